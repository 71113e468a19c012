//! The programs are in `src/bin`. This library only has the docs' code compiled and run.

#[cfg(doctest)]
#[doc = include_str!("../../../docs/controllers.md")]
struct Guide;

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
