use crd_support::Rule;
use crd_support::internal::checks::{self, Name};
use crd_support::internal::{Check, Path, Rules, SPEC, rules};
use k8s_openapi::api::core::v1::PodTemplateSpec;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::common::DaemonSetUpdateStrategyType::RollingUpdate;
use super::common::RollingUpdateType::InPlaceIfPossible;
use super::common::{DaemonSetUpdateStrategy, RollingUpdateDaemonSet};
use super::{v1alpha1, v1beta1};
use crate::shared::types::Lifecycle;
use crate::shared::workload_checks::{TEMPLATE, is_unchanged, runs_for_ever};

rules! {
    /// On a create, the name is a DNS subdomain, and the rest of the metadata is valid.
    Object METADATA = "daemonset.metadata";
    /// The selector is valid, and has a label or an expression.
    Object SELECTOR_VALID = "daemonset.selector-valid";
    /// The pods that the template makes have the labels that the selector asks for.
    Object SELECTOR_MATCHES_TEMPLATE = "daemonset.selector-matches-template";
    /// The template is a valid pod.
    Object TEMPLATE_CORE = "daemonset.template-core";
    /// The pods' `restartPolicy` is `Always`, or unset.
    Object RESTART_POLICY = "daemonset.restart-policy";
    /// The pods have no `activeDeadlineSeconds`.
    Object NO_ACTIVE_DEADLINE = "daemonset.no-active-deadline";
    /// `minReadySeconds` is 0 or more.
    Object MIN_READY_SECONDS_NONNEGATIVE = "daemonset.min-ready-seconds-nonnegative";
    /// `revisionHistoryLimit` is 0 or more.
    Object REVISION_HISTORY_NONNEGATIVE = "daemonset.revision-history-nonnegative";
    /// `lifecycle` has no `inPlaceUpdate` hook.
    Object NO_IN_PLACE_HOOK = "daemonset.no-in-place-hook";
    /// The update type is `RollingUpdate` or `OnDelete`.
    Object UPDATE_TYPE = "daemonset.update-type";
    /// `maxUnavailable` is an integer from 0 up, or a whole percentage up to 100.
    Object MAX_UNAVAILABLE_VALID = "daemonset.max-unavailable-valid";
    /// `maxSurge` is an integer from 0 up, or a whole percentage up to 100.
    Object MAX_SURGE_VALID = "daemonset.max-surge-valid";
    /// Either `maxUnavailable` or `maxSurge` is above 0, but not both.
    Object UNAVAILABLE_XOR_SURGE = "daemonset.unavailable-xor-surge";
    /// `rollingUpdateType` is `Standard` or `InPlaceIfPossible`, or in v1alpha1 `Surging`.
    Object ROLLING_UPDATE_TYPE = "daemonset.rolling-update-type";
    /// `InPlaceIfPossible` has no `maxSurge` above 0.
    Object IN_PLACE_NO_SURGE = "daemonset.in-place-no-surge";
    /// `partition` is an integer from 0 up, or a whole percentage up to 100.
    Object PARTITION_VALID = "daemonset.partition-valid";
    /// The name, namespace and uid are unchanged, and no deletion is started by setting its fields.
    Update UPDATE_METADATA = "daemonset.update-metadata";
    /// `spec.selector` is unchanged.
    Update UPDATE_SELECTOR_IMMUTABLE = "daemonset.update-selector-immutable";
    /// `maxUnavailable` and `maxSurge` are counts or whole percentages. Kruise admits any other
    /// string, such as `2.5%`, as if it were 0.
    Warning COUNT_UNREADABLE = "daemonset.count-unreadable";
    /// `RollingUpdate` has its `rollingUpdate`. It cannot fail, since defaulting adds one.
    Unchecked ROLLING_UPDATE_REQUIRED = "daemonset.rolling-update-required";
    /// In v1alpha1, `Surging` has no `maxUnavailable` above 0. It cannot fail, since defaulting
    /// turns `Surging` into `Standard`.
    Unchecked SURGING_NO_UNAVAILABLE = "daemonset.surging-no-unavailable";
}

const ROLLING: Path<'static> = Path::root("spec.updateStrategy.rollingUpdate");

/// The two specs are different types with the same rules.
macro_rules! spec_rules {
    ($spec:expr, $check:expr) => {
        has_valid_template(&$spec.selector, &$spec.template, $check);
        has_no_negative_limit(
            $spec.min_ready_seconds,
            $spec.revision_history_limit,
            $check,
        );
        has_no_in_place_hook($spec.lifecycle.as_deref(), $check);
        has_valid_strategy($spec.update_strategy.as_ref(), $check);
    };
}

macro_rules! version_rules {
    ($($set:ty),*) => {$(
        impl Rules for $set {
            fn on_create(&self, check: &mut Check<'_>) {
                checks::metadata(&self.metadata, Name::DnsSubdomain, METADATA, check);
                spec_rules!(self.spec, check);
            }

            fn on_update(&self, old: &Self, check: &mut Check<'_>) {
                checks::metadata_update(&self.metadata, &old.metadata, UPDATE_METADATA, check);
                spec_rules!(self.spec, check);
                let (new, old) = (&self.spec.selector, &old.spec.selector);
                is_unchanged(new, old, UPDATE_SELECTOR_IMMUTABLE, SPEC.field("selector"), check);
            }
        }
    )*};
}

version_rules!(v1alpha1::DaemonSet, v1beta1::DaemonSet);

fn has_valid_template(selector: &LabelSelector, template: &PodTemplateSpec, check: &mut Check<'_>) {
    checks::nonempty_selector(selector, SELECTOR_VALID, SPEC.field("selector"), check);
    checks::selects_template(
        selector,
        template,
        SELECTOR_MATCHES_TEMPLATE,
        TEMPLATE,
        check,
    );
    checks::pod_template(template, TEMPLATE_CORE, TEMPLATE, check);
    runs_for_ever(
        template,
        RESTART_POLICY,
        NO_ACTIVE_DEADLINE,
        TEMPLATE,
        check,
    );
}

fn has_no_negative_limit(min_ready: Option<i32>, history: Option<i32>, check: &mut Check<'_>) {
    checks::at_least(
        min_ready,
        0,
        MIN_READY_SECONDS_NONNEGATIVE,
        SPEC.field("minReadySeconds"),
        check,
    );
    checks::at_least(
        history,
        0,
        REVISION_HISTORY_NONNEGATIVE,
        SPEC.field("revisionHistoryLimit"),
        check,
    );
}

fn has_no_in_place_hook(lifecycle: Option<&Lifecycle>, check: &mut Check<'_>) {
    if lifecycle.is_some_and(|it| it.in_place_update.is_some()) {
        let message = "a DaemonSet does not support this hook; remove it";
        check.fail(
            NO_IN_PLACE_HOOK,
            SPEC.field("lifecycle.inPlaceUpdate"),
            message,
        );
    }
}

/// Defaulting has made `rollingUpdate`, and has replaced v1alpha1's `Surging`.
fn has_valid_strategy(strategy: Option<&DaemonSetUpdateStrategy>, check: &mut Check<'_>) {
    let Some(strategy) = strategy else { return };
    let (types, at) = (
        ["RollingUpdate", "OnDelete"],
        SPEC.field("updateStrategy.type"),
    );
    checks::one_of(strategy.type_.as_ref(), &types, UPDATE_TYPE, at, check);
    if let (Some(RollingUpdate), Some(rolling)) = (&strategy.type_, &strategy.rolling_update) {
        let (types, at) = (
            ["Standard", "InPlaceIfPossible"],
            ROLLING.field("rollingUpdateType"),
        );
        checks::one_of(
            rolling.rolling_update_type.as_ref(),
            &types,
            ROLLING_UPDATE_TYPE,
            at,
            check,
        );
        replaces_pods_one_way(rolling, check);
        if let Some(partition) = &rolling.partition {
            checks::count_or_percent_to_100(
                partition,
                PARTITION_VALID,
                ROLLING.field("partition"),
                check,
            );
        }
    }
}

fn replaces_pods_one_way(rolling: &RollingUpdateDaemonSet, check: &mut Check<'_>) {
    let at = ROLLING.field("maxUnavailable");
    let unavailable =
        checked_is_nonzero(&rolling.max_unavailable, MAX_UNAVAILABLE_VALID, at, check);
    let at = ROLLING.field("maxSurge");
    let surge = checked_is_nonzero(&rolling.max_surge, MAX_SURGE_VALID, at, check);
    if unavailable && surge {
        let message = "maxUnavailable and maxSurge are both in use; set one of them to 0";
        check.fail(UNAVAILABLE_XOR_SURGE, ROLLING, message);
    } else if !unavailable && !surge {
        let message = "no pod could ever be updated; raise maxUnavailable or maxSurge above 0";
        check.fail(UNAVAILABLE_XOR_SURGE, ROLLING, message);
    }
    if surge && rolling.rolling_update_type == Some(InPlaceIfPossible) {
        let message =
            "InPlaceIfPossible makes no extra pods; use maxUnavailable, or the type Standard";
        check.fail(IN_PLACE_NO_SURGE, at, message);
    }
}

/// Whether Kruise reads a limit as other than 0. Only then does it hold the limit to `rule`.
fn checked_is_nonzero(
    limit: &Option<IntOrString>,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) -> bool {
    let Some(limit) = limit else { return false };
    let is_nonzero = match limit {
        IntOrString::Int(count) => *count != 0,
        IntOrString::String(text) => {
            let digits = text
                .strip_suffix('%')
                .or(text.strip_prefix(['+', '-']))
                .unwrap_or(text);
            digits.bytes().all(|it| it.is_ascii_digit()) && digits.bytes().any(|it| it != b'0')
        }
    };
    let rule = if is_nonzero { rule } else { COUNT_UNREADABLE };
    checks::count_or_percent_to_100(limit, rule, at, check);
    is_nonzero
}
