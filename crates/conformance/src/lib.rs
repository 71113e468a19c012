//! The tests over all kinds are in `tests`.
