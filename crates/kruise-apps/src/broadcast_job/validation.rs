use k8s_openapi::api::core::v1::PodTemplateSpec;
use kcrd_admission::checks::{self, Name};
use kcrd_admission::{Check, Rule, Rules, SPEC, rules};
use kcrd_core::internal::{Path, each_version};

use super::common::{CompletionPolicy, CompletionPolicyType};
use crate::keys::{BROADCAST_JOB_CONTROLLER_UID_LABEL, BROADCAST_JOB_NAME_LABEL};
use crate::shared::own_keys;

rules! {
    /// The metadata is valid, and the name has at most 63 letters, digits and hyphens.
    Object METADATA = "broadcastjob.metadata";
    /// A job with the completion policy `Never` has no `ttlSecondsAfterFinished`.
    Object NEVER_NO_TTL = "broadcastjob.never-no-ttl";
    /// A job with the completion policy `Never` has no `activeDeadlineSeconds`.
    Object NEVER_NO_DEADLINE = "broadcastjob.never-no-deadline";
    /// The pod's `restartPolicy` is set, to `OnFailure` or `Never`.
    Object RESTART_POLICY = "broadcastjob.restart-policy";
    /// The template gives no value to the labels `broadcastjob-name` and
    /// `broadcastjob-controller-uid`.
    Object RESERVED_LABELS = "broadcastjob.reserved-labels";
    /// `spec.template` is a valid pod template.
    Object TEMPLATE_CORE = "broadcastjob.template-core";
    /// `spec.parallelism` is an unquoted count from 0 up, or a whole percentage.
    Warning PARALLELISM_USABLE = "broadcastjob.parallelism-usable";
    /// Each of Kruise's own labels, annotations and variables is where Kruise reads it, with a value
    /// that it knows. `apps.kruise.io/container-launch-priority`, for one, is an annotation of the pod.
    Warning KEY_IGNORED = "broadcastjob.key-ignored";
}

#[each_version]
impl Rules for version::BroadcastJob {
    fn on_create(&self, check: &mut Check<'_>) {
        let spec = &self.spec;
        checks::metadata(&self.metadata, Name::DnsLabel, METADATA, check);
        if let Some(policy) = &spec.completion_policy {
            endless_job_has_no_limits(policy, [NEVER_NO_DEADLINE, NEVER_NO_TTL], SPEC, check);
        }
        let at = SPEC.field("template");
        pod_can_end(&spec.template, RESTART_POLICY, at, check);
        reserved_labels_are_free(&spec.template, RESERVED_LABELS, at, check);
        checks::pod_template(&spec.template, TEMPLATE_CORE, at, check);
        let job = ("BroadcastJob", &self.metadata);
        own_keys::take_effect(job, &spec.template, KEY_IGNORED, at, check);
        if let Some(parallelism) = &spec.parallelism {
            let at = SPEC.field("parallelism");
            checks::count_or_percent(parallelism, PARALLELISM_USABLE, at, check);
        }
    }
}

/// `rules` are those for the deadline and for the time to live. `spec` is the path of the job's
/// spec.
pub(crate) fn endless_job_has_no_limits(
    policy: &CompletionPolicy,
    rules: [Rule; 2],
    spec: Path<'_>,
    check: &mut Check<'_>,
) {
    if policy.type_ != Some(CompletionPolicyType::Never) {
        return;
    }
    let limits = [
        (
            "completionPolicy.activeDeadlineSeconds",
            policy.active_deadline_seconds.is_some(),
        ),
        (
            "completionPolicy.ttlSecondsAfterFinished",
            policy.ttl_seconds_after_finished.is_some(),
        ),
    ];
    for ((field, is_set), rule) in limits.into_iter().zip(rules) {
        if is_set {
            let message =
                "a job of the type Never does not finish; remove this, or use the type Always";
            check.fail(rule, spec.field(field), message);
        }
    }
}

pub(crate) fn pod_can_end(
    template: &PodTemplateSpec,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let policy = template
        .spec
        .as_ref()
        .and_then(|it| it.restart_policy.as_deref());
    let problem = match policy.unwrap_or_default() {
        "OnFailure" | "Never" => return,
        "" => "it is unset and so Always, which a job's pod cannot have".to_owned(),
        other => format!("a job's pod cannot have {other:?}"),
    };
    let message = format!("{problem}; use OnFailure or Never");
    check.fail(rule, at.field("spec.restartPolicy"), message);
}

pub(crate) fn reserved_labels_are_free(
    template: &PodTemplateSpec,
    rule: Rule,
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    let Some(labels) = template.metadata.as_ref().and_then(|it| it.labels.as_ref()) else {
        return;
    };
    for key in [BROADCAST_JOB_NAME_LABEL, BROADCAST_JOB_CONTROLLER_UID_LABEL] {
        if labels.get(key).is_some_and(|it| !it.is_empty()) {
            let message = "Kruise sets this label on a BroadcastJob's pods itself; remove it";
            check.fail(rule, at.field("metadata.labels").key(key), message);
        }
    }
}
