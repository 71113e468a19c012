//! The kinds of the four API groups.

use crd_support::Kind;

pub(crate) fn all() -> impl Iterator<Item = &'static Kind> + Clone {
    let groups = [
        kruise_apps::KINDS,
        kruise_policy::KINDS,
        kruise_rollouts::KINDS,
        kusionstack_apps::KINDS,
    ];
    groups.into_iter().flatten().copied()
}
