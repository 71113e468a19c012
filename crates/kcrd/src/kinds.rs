//! The list of all kinds.

use kcrd_admission::Kind;

/// Every kind of OpenKruise, Kruise Rollouts and KusionStack, group by group.
pub fn kinds() -> impl Iterator<Item = &'static Kind> + Clone {
    let groups = [
        kruise_apps::KINDS,
        kruise_policy::KINDS,
        kruise_rollouts::KINDS,
        kusionstack_apps::KINDS,
    ];
    groups.into_iter().flatten().copied()
}
