//! Conversion for the kinds whose two versions share their spec and status types.

use kcrd_core::Converted;
use kube_core::Resource;
use kube_core::object::{HasSpec, HasStatus};

/// The same object in the other version, which loses nothing.
pub(crate) fn copy<From, To>(from: &From) -> Converted<To>
where
    From: Resource + HasSpec<Spec: Clone> + HasStatus<Status: Clone>,
    To: Resource + HasSpec<Spec = From::Spec> + HasStatus<Status = From::Status> + Default,
{
    let mut to = To::default();
    to.meta_mut().clone_from(from.meta());
    to.spec_mut().clone_from(from.spec());
    *to.status_mut() = from.status().cloned();
    Converted::new(to, Vec::new())
}
