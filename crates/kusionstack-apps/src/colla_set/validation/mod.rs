mod rules;
mod warnings;

use std::collections::HashMap;

use kcrd_admission::{Check, Lookup, Rules, SPEC, checks};
use kcrd_core::internal::Path;
use kcrd_core::internal::open_enum::OpenEnum;
use kcrd_core::internal::pods::Part;

#[cfg(feature = "schema")]
pub(super) use self::rules::RULES;
use super::v1alpha1::{
    CollaSet, CollaSetSpec, PodNamingSuffixPolicy, PodUpdateStrategyType, ScaleStrategy,
    UpdateStrategy,
};
use crate::newer_fields::are_kept;

const SCALE: Path<'static> = Path::root("spec.scaleStrategy");
const UPDATE: Path<'static> = Path::root("spec.updateStrategy");

impl Rules for CollaSet {
    fn on_create(&self, check: &mut Check<'_>) {
        let spec = &self.spec;
        checks::at_least(
            spec.replicas,
            0,
            rules::REPLICAS,
            SPEC.field("replicas"),
            check,
        );
        template_is_valid(spec, check);
        selector_matches_template(spec, check);
        naming_is_possible(spec, check);
        if let Some(scale) = &spec.scale_strategy {
            let at = SCALE.field("operationDelaySeconds");
            checks::at_least(
                scale.operation_delay_seconds,
                0,
                rules::SCALE_DELAY,
                at,
                check,
            );
            pod_lists_are_disjoint(scale, check);
        }
        if let Some(update) = &spec.update_strategy {
            update_strategy_is_valid(update, check);
        }
        warnings::can_work(self, check);
    }

    fn among(&self, others: &dyn Lookup, check: &mut Check<'_>) {
        warnings::decorations_fit(self, others, check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        if context(self) != context(old) {
            let message = format!("an update cannot change it; keep {:?}", context(old));
            check.fail(rules::UPDATE_CONTEXT, SCALE.field("context"), message);
        }
    }
}

fn context(set: &CollaSet) -> &str {
    let scale = set.spec.scale_strategy.as_ref();
    scale
        .and_then(|it| it.context.as_deref())
        .unwrap_or_default()
}

fn template_is_valid(spec: &CollaSetSpec, check: &mut Check<'_>) {
    let blank = Default::default();
    let template = spec.template.as_ref().unwrap_or(&blank);
    let claims = spec.volume_claim_templates.as_deref().unwrap_or_default();
    checks::pod_template_with_claims(template, claims, rules::TEMPLATE, check);
    let rule = rules::TEMPLATE_FIELD_DROPPED;
    let at = SPEC.field("template");
    are_kept(template, Part::Template, rule, at, check);
    let at = SPEC.field("volumeClaimTemplates");
    are_kept(&claims, Part::Claim, rule, at, check);
}

fn selector_matches_template(spec: &CollaSetSpec, check: &mut Check<'_>) {
    let template = spec.template.as_ref().filter(|template| {
        let labels = template.metadata.as_ref().and_then(|it| it.labels.as_ref());
        labels.is_some_and(|it| !it.is_empty())
    });
    if template.is_none() {
        let message = "the template has no labels; give it those that the selector asks for";
        let at = SPEC.field("template.metadata.labels");
        check.fail(rules::TEMPLATE_LABELS, at, message);
    }
    let Some(selector) = &spec.selector else {
        let message = "there is no selector; add one that matches the template's labels";
        return check.fail(rules::SELECTOR_REQUIRED, SPEC.field("selector"), message);
    };
    let errors = check.errors();
    let at = SPEC.field("selector");
    checks::selector(selector, rules::SELECTOR_VALID, at, check);
    if let Some(template) = template.filter(|_| check.errors() == errors) {
        let at = SPEC.field("template");
        checks::selects_template(selector, template, rules::SELECTOR_MATCHES, at, check);
    }
}

fn naming_is_possible(spec: &CollaSetSpec, check: &mut Check<'_>) {
    let naming = spec.naming_strategy.as_ref();
    let policy = naming.and_then(|it| it.pod_naming_suffix_policy.as_ref());
    let at = SPEC.field("namingStrategy.podNamingSuffixPolicy");
    checks::one_of(
        policy.map(AsRef::as_ref),
        PodNamingSuffixPolicy::KNOWN,
        rules::NAMING_POLICY,
        at,
        check,
    );
    if policy != Some(&PodNamingSuffixPolicy::PersistentSequence) {
        return;
    }
    let lists = spec
        .scale_strategy
        .iter()
        .flat_map(ScaleStrategy::membership_lists);
    for (field, _) in lists.filter(|(_, pods)| !pods.is_empty()) {
        let message =
            "pods with PersistentSequence names cannot leave or join the set; empty this list";
        let at = SCALE.field(field);
        check.fail(rules::SEQUENCE_NO_EXCLUDE_INCLUDE, at, message);
    }
}

fn pod_lists_are_disjoint(scale: &ScaleStrategy, check: &mut Check<'_>) {
    let deleted = (
        "podToDelete",
        scale.pod_to_delete.as_deref().unwrap_or_default(),
    );
    let mut listed_in = HashMap::new();
    for (field, pods) in scale.membership_lists().into_iter().chain([deleted]) {
        for (index, pod) in pods.iter().enumerate() {
            let first = *listed_in.entry(pod).or_insert(field);
            if first != field {
                let message = format!("{pod:?} is also in {first}; keep it in one list");
                check.fail(rules::POD_LISTS_DISJOINT, SCALE.item(field, index), message);
            }
        }
    }
}

fn update_strategy_is_valid(update: &UpdateStrategy, check: &mut Check<'_>) {
    let policy = update.pod_upgrade_policy.as_ref().map(AsRef::as_ref);
    let at = UPDATE.field("podUpgradePolicy");
    checks::one_of(
        policy,
        PodUpdateStrategyType::KNOWN,
        rules::UPDATE_POLICY,
        at,
        check,
    );
    let at = UPDATE.field("operationDelaySeconds");
    checks::at_least(
        update.operation_delay_seconds,
        0,
        rules::UPDATE_DELAY,
        at,
        check,
    );

    let Some(rolling) = &update.rolling_update else {
        return;
    };
    let partition = rolling.by_partition.as_ref().and_then(|it| it.partition);
    let at = UPDATE.field("rollingUpdate.byPartition.partition");
    checks::at_least(partition, 0, rules::PARTITION, at, check);
    if rolling.by_label.is_some() && partition > Some(0) {
        let message = "byLabel wins, so the partition holds no pod back; remove one of the two";
        check.fail(rules::PARTITION_IGNORED, at, message);
    }
}
