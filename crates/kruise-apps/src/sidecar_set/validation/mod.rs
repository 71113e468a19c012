mod canary;
mod clashes;
mod overlap;
mod patches;
mod resources;
mod rules;
mod selectors;
mod sidecars;
mod strategy;
mod whitelist;

use kcrd_admission::checks::{self, Name};
use kcrd_admission::{Check, Lookup, Rules};
use kcrd_core::internal::each_version;

#[cfg(feature = "schema")]
pub(super) use self::rules::RULES;
use super::reach;

#[each_version]
impl Rules for version::SidecarSet {
    fn on_create(&self, check: &mut Check<'_>) {
        let set = self.view();
        checks::metadata(set.metadata, Name::DnsLabel, rules::METADATA, check);
        canary::is_valid(set, check);
        selectors::are_valid(set, check);
        sidecars::are_valid(set, check);
        strategy::update_is_valid(set, check);
        strategy::revision_is_valid(set, check);
        patches::are_valid(set.patches, check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        let (set, old) = (self.view(), old.view());
        canary::keeps_its_base(set, old, check);
        sidecars::keep_names_and_upgrade_types(set, old, check);
        if check.errors() == 0
            && set.updates_pods()
            && let Some(change) = reach::left_out(set, old, check.config)
        {
            let at = change.path.as_path();
            check.fail(rules::UPDATE_REACHES_PODS, at, change.message);
        }
    }

    fn among(&self, others: &dyn Lookup, check: &mut Check<'_>) {
        let set = self.view();
        selectors::labelled_namespaces_are_served(set, others, check);
        whitelist::allows_the_patches(set, others, check);
        canary::has_its_base(set, others, check);
        clashes::are_absent(set, others, check);
    }
}
