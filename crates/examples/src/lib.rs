//! The programs are in `src/bin`. This library only has the guide's code compiled and run.

#[cfg(doctest)]
#[doc = include_str!("../../../docs/controllers.md")]
struct Guide;
