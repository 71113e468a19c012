//! The structural module.
