//! The programs are in `src/bin`. This library only has the docs' code compiled and run.
#![doc(test(attr(deny(warnings), allow(dead_code))))]

#[cfg(doctest)]
#[doc = include_str!("../../../docs/controllers.md")]
struct Guide;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/reference/actions.md")]
struct Actions;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/reference/progress.md")]
struct Progress;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/reference/rollouts.md")]
struct Rollouts;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/reference/types.md")]
struct Types;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/reference/workloads.md")]
struct Workloads;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/objects.md")]
struct Writing;

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
