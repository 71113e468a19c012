//! Tests of each kind.
