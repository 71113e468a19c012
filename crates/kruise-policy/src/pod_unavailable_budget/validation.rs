use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_admission::checks::{self, Target};
use kcrd_admission::{Check, Index, Lookup, Rule, Rules, SPEC, rules};
use kcrd_core::Release::{KruiseNext, KruiseV1_9_0};
use kcrd_core::internal::{Path, each_version};

use super::keys::{
    POD_UNAVAILABLE_BUDGET_PROTECT_OPERATIONS_ANNOTATION as OPERATIONS,
    POD_UNAVAILABLE_BUDGET_PROTECT_TOTAL_REPLICAS_ANNOTATION as TOTAL_REPLICAS,
};
use super::operations::trimmed;
use super::overlap;
use super::v1alpha1::{self, PubOperation, TargetReference};

rules! {
    /// The feature gate `PodUnavailableBudgetDeleteGate` or `PodUnavailableBudgetUpdateGate` is on.
    /// By default the first is. `PodWebhook` is on too.
    Object GATE = "podunavailablebudget.gate";
    /// The annotation `kruise.io/pub-protect-operations` lists only `UPDATE`, `DELETE`, `EVICT` and,
    /// since 1.9, `RESIZE`, separated by commas. Up to 1.9 it has no space and no empty item.
    Object OPERATIONS_ANNOTATION = "podunavailablebudget.operations-annotation";
    /// The annotation `pub.kruise.io/protect-total-replicas` is a 32-bit integer. After 1.9 it has
    /// no `+` and no leading zero, and agrees with `protectTotalReplicas`.
    Object TOTAL_REPLICAS_ANNOTATION = "podunavailablebudget.total-replicas-annotation";
    /// Exactly one of `selector` and `targetRef` is present.
    Object SELECTOR_XOR_TARGET = "podunavailablebudget.selector-xor-target";
    /// `targetRef` has a `kind`, a `name`, and an `apiVersion` with at most one `/`.
    Object TARGET_VALID = "podunavailablebudget.target-valid";
    /// `selector` is valid and not empty.
    Object SELECTOR_VALID = "podunavailablebudget.selector-valid";
    /// Exactly one of `maxUnavailable` and `minAvailable` is present.
    Object MAX_XOR_MIN = "podunavailablebudget.max-xor-min";
    /// That one is a count from 0 up, or a whole percentage up to 100%.
    Object BUDGET_VALID = "podunavailablebudget.budget-valid";
    /// `selector` and `targetRef` are unchanged, the target's version included.
    Update UPDATE_TARGET_IMMUTABLE = "podunavailablebudget.update-target-immutable";
    /// The feature gate of at least one listed operation is on. `UPDATE` and `RESIZE` need
    /// `PodUnavailableBudgetUpdateGate`, which is off by default.
    Warning OPERATIONS_ENFORCED = "podunavailablebudget.operations-enforced";
    /// No other budget in the namespace has the same target, or a selector on the same keys that
    /// can match the same pod.
    Conflict NO_OVERLAP = "podunavailablebudget.no-overlap";
    /// The target is among the other objects.
    Warning TARGET_EXISTS = "podunavailablebudget.target-exists";
    /// In v1beta1, `protectOperations` lists only known ones, `protectTotalReplicas` is 1 or more,
    /// and `ignoredPodSelector` is valid and not empty.
    Object PROTECTION_VALID = "podunavailablebudget.protection-valid", since KruiseNext;
}

const BY_TARGET: Index = Index {
    name: "podunavailablebudget.target",
    group: "policy.kruise.io",
    kind: "PodUnavailableBudget",
    keys: Target::keys,
};

const ANNOTATIONS: Path<'static> = Path::root("metadata.annotations");
const DELETE_GATE: &str = "PodUnavailableBudgetDeleteGate";
const UPDATE_GATE: &str = "PodUnavailableBudgetUpdateGate";

#[each_version(unreleased)]
impl Rules for version::PodUnavailableBudget {
    fn on_create(&self, check: &mut Check<'_>) {
        checks::gate_is_on(check.config.pod_webhook_gate, "PodWebhook", GATE, check);
        self.settings_are_valid(check);
        let spec = &self.spec;
        pods_are_chosen(&spec.selector, &spec.target_ref, check);
        budget_is_valid(&spec.max_unavailable, &spec.min_available, check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        let (new, old) = (&self.spec, &old.spec);
        let fields = [
            ("selector", checks::identical(&new.selector, &old.selector)),
            (
                "targetRef",
                checks::identical(&new.target_ref, &old.target_ref),
            ),
        ];
        for (field, _) in fields.into_iter().filter(|(_, is_unchanged)| !is_unchanged) {
            let message = "it cannot change; keep the old value, or make a new budget";
            check.fail(UPDATE_TARGET_IMMUTABLE, SPEC.field(field), message);
        }
    }

    fn among(&self, others: &dyn Lookup, check: &mut Check<'_>) {
        if let Some(reference) = &self.spec.target_ref {
            let target = Target::new(self.metadata.namespace.as_deref(), parts(reference));
            target.is_unclaimed(&self.metadata, &BY_TARGET, others, NO_OVERLAP, check);
            target.exists(others, TARGET_EXISTS, check);
        } else if let Some(selector) = &self.spec.selector
            && let Some(other) = overlap::find(&self.metadata, selector, others)
        {
            let name = &other["metadata"]["name"];
            let message = format!(
                "the budget {name} can select the same pods; make the two selectors disjoint, or keep one"
            );
            check.fail_beside(NO_OVERLAP, SPEC.field("selector"), other, message);
        }
    }
}

impl v1alpha1::PodUnavailableBudget {
    /// The operations and the total, which the versions keep in different places.
    fn settings_are_valid(&self, check: &mut Check<'_>) {
        let is_next = check.config.is_at_least(KruiseNext);
        let annotation = |key| self.metadata.annotations.as_ref()?.get(key);
        let operations = match annotation(OPERATIONS) {
            Some(list) if is_next => trimmed(list),
            _ => self.protected_operations(),
        };
        operations_are_enforced(&operations, ANNOTATIONS.key(OPERATIONS), check);
        operations_are_known(&operations, check);
        // The next release compares the text with the field that it has just made from it.
        let total = annotation(TOTAL_REPLICAS).and_then(|it| it.parse().ok());
        total_is_an_integer(&self.metadata, total.filter(|_| is_next), check);
    }
}

#[cfg(feature = "unreleased")]
impl super::v1beta1::PodUnavailableBudget {
    fn settings_are_valid(&self, check: &mut Check<'_>) {
        let (spec, at) = (&self.spec, SPEC.field("protectOperations"));
        operations_are_enforced(&self.protected_operations(), at, check);
        for (index, operation) in checks::items(&spec.protect_operations) {
            if let PubOperation::Other(text) = operation {
                let message =
                    format!("{text:?} is not an operation; use UPDATE, DELETE, EVICT or RESIZE");
                check.fail(PROTECTION_VALID, at.index(index), message);
            }
        }
        let (total, at) = (
            spec.protect_total_replicas,
            SPEC.field("protectTotalReplicas"),
        );
        checks::at_least(total, 1, PROTECTION_VALID, at, check);
        total_is_an_integer(&self.metadata, total, check);
        if let Some(selector) = &spec.ignored_pod_selector {
            let at = SPEC.field("ignoredPodSelector");
            checks::nonempty_selector(selector, PROTECTION_VALID, at, check);
        }
    }
}

fn operations_are_enforced(operations: &[PubOperation], at: Path<'_>, check: &mut Check<'_>) {
    use PubOperation::{Delete, Evict, Resize, Update};
    let (gate, its_operations) = match (
        check.config.pod_unavailable_budget_delete_gate,
        check.config.pod_unavailable_budget_update_gate,
    ) {
        (true, true) => return,
        (true, false) => (UPDATE_GATE, [Update, Resize]),
        (false, true) => (DELETE_GATE, [Delete, Evict]),
        (false, false) => {
            let either = format!("{DELETE_GATE} or {UPDATE_GATE}");
            return checks::gate_is_on(false, &either, GATE, check);
        }
    };
    if !operations.is_empty() && operations.iter().all(|it| its_operations.contains(it)) {
        let message = format!(
            "the budget guards nothing; turn on Kruise's feature gate {gate}, or list other operations"
        );
        check.fail(OPERATIONS_ENFORCED, at, message);
    }
}

fn operations_are_known(operations: &[PubOperation], check: &mut Check<'_>) {
    for operation in operations {
        let message = match operation {
            PubOperation::Other(text) => format!(
                "{text:?} is not an operation; use UPDATE, DELETE, EVICT or RESIZE, separated by commas with no spaces"
            ),
            PubOperation::Resize if !check.config.is_at_least(KruiseV1_9_0) => {
                "RESIZE needs Kruise 1.9; use UPDATE, DELETE or EVICT".to_owned()
            }
            _ => continue,
        };
        check.fail(OPERATIONS_ANNOTATION, ANNOTATIONS.key(OPERATIONS), message);
    }
}

/// The annotation also spells `field`, if there is one.
fn total_is_an_integer(metadata: &ObjectMeta, field: Option<i32>, check: &mut Check<'_>) {
    let Some(text) = metadata
        .annotations
        .as_ref()
        .and_then(|it| it.get(TOTAL_REPLICAS))
    else {
        return;
    };
    let message = match field.map(|it| it.to_string()) {
        _ if text.parse::<i32>().is_err() => {
            format!("{text:?} is not a 32-bit integer; give a number of pods, such as \"12\"")
        }
        Some(total) if total != *text => {
            format!("{text:?} is not how the total is spelt; write {total:?}")
        }
        _ => return,
    };
    let at = ANNOTATIONS.key(TOTAL_REPLICAS);
    check.fail(TOTAL_REPLICAS_ANNOTATION, at, message);
}

fn pods_are_chosen(
    selector: &Option<LabelSelector>,
    target: &Option<TargetReference>,
    check: &mut Check<'_>,
) {
    match (selector, target) {
        (Some(selector), None) => {
            checks::nonempty_selector(selector, SELECTOR_VALID, SPEC.field("selector"), check);
        }
        (None, Some(target)) => target_is_valid(target, check),
        (first, _) => not_one_of(
            ["selector", "targetRef"],
            first.is_some(),
            SELECTOR_XOR_TARGET,
            check,
        ),
    }
}

fn parts(target: &TargetReference) -> [&str; 3] {
    [&target.api_version, &target.kind, &target.name].map(|it| it.as_deref().unwrap_or_default())
}

fn target_is_valid(target: &TargetReference, check: &mut Check<'_>) {
    let at = SPEC.field("targetRef");
    let values @ [api_version, ..] = parts(target);
    checks::complete_target(values, TARGET_VALID, at, check);
    checks::api_version(api_version, TARGET_VALID, at.field("apiVersion"), check);
}

fn budget_is_valid(most: &Option<IntOrString>, least: &Option<IntOrString>, check: &mut Check<'_>) {
    let fields @ [max, min] = ["maxUnavailable", "minAvailable"];
    let (field, value) = match (most, least) {
        (Some(value), None) => (max, value),
        (None, Some(value)) => (min, value),
        (first, _) => return not_one_of(fields, first.is_some(), MAX_XOR_MIN, check),
    };
    checks::count_or_percent_to_100(value, BUDGET_VALID, SPEC.field(field), check);
}

/// Reports that the spec has both of two fields, or neither.
fn not_one_of([first, second]: [&str; 2], has_both: bool, rule: Rule, check: &mut Check<'_>) {
    if has_both {
        let message = format!("it cannot go with {first}; keep one of the two");
        check.fail(rule, SPEC.field(second), message);
    } else {
        let message = format!("there is neither {first} nor {second}; add one");
        check.fail(rule, SPEC.field(first), message);
    }
}
