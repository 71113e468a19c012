//! PodOpsLifecycle: the labels that take a pod out of service for an operation, and back in.

pub(crate) mod keys;
