//! The kinds of all four API crates. The `live` tests use this file too.

use crd_support::Kind;

pub(crate) fn kinds() -> impl Iterator<Item = &'static Kind> {
    let lists = [
        kruise_apps::KINDS,
        kruise_policy::KINDS,
        kruise_rollouts::KINDS,
        kusionstack_apps::KINDS,
    ];
    lists.into_iter().flatten().copied()
}
