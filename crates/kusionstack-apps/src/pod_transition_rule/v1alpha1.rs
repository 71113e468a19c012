use k8s_openapi::api::core::v1::ObjectFieldSelector;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::{LabelSelector, ObjectMeta};
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::{api, resource};

use super::status::{PodTransitionRuleStatus, TransitionStage};

/// Checks that pods must pass before Kuperator takes them out of service, or puts them back in.
///
/// ```
/// use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
/// use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
/// use kusionstack_apps::v1alpha1::{
///     AvailableRule, PodTransitionRule, PodTransitionRuleSpec, TransitionRule,
/// };
///
/// let budget = TransitionRule {
///     name: Some("budget".into()),
///     available_policy: Some(AvailableRule {
///         max_unavailable_value: Some(IntOrString::String("25%".into())),
///         ..Default::default()
///     }),
///     ..Default::default()
/// };
/// let rules = PodTransitionRule::new("checkout", PodTransitionRuleSpec {
///     selector: Some(LabelSelector {
///         match_labels: Some([("app".into(), "checkout".into())].into()),
///         ..Default::default()
///     }),
///     rules: Some(vec![budget]),
///     ..Default::default()
/// });
///
/// let json = serde_json::to_value(&rules)?;
/// assert_eq!(json["spec"]["rules"][0]["availablePolicy"]["maxUnavailableValue"], "25%");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[resource("apps.kusionstack.io/v1alpha1")]
#[kube(plural = "podtransitionrules", shortname = "ptr", namespaced)]
pub struct PodTransitionRule {
    /// The rules select pods of this namespace. But Kuperator finds a pod's rules by its name alone,
    /// so they block a pod of the same name in any other. With a name of more than 63 characters,
    /// nothing is guarded.
    pub metadata: ObjectMeta,
    /// The pods and their rules.
    pub spec: PodTransitionRuleSpec,
    /// Which pods have passed, and why the others have not.
    pub status: Option<PodTransitionRuleStatus>,
}

/// The pods that a PodTransitionRule guards, and its rules.
#[api]
pub struct PodTransitionRuleSpec {
    /// The pods to guard, called targets. Kuperator demands it; `{}` selects the whole namespace.
    pub selector: Option<LabelSelector>,
    /// A pod must pass each rule of its stage. Availability policies run first, then label checks,
    /// then webhooks, whatever their order here.
    pub rules: Option<Vec<TransitionRule>>,
}

/// One check. Set one of `availablePolicy`, `labelCheck` and `webhook`: only the first of them runs.
#[api]
pub struct TransitionRule {
    /// Kuperator demands it, and records verdicts under it, so keep it unique.
    pub name: Option<String>,
    /// Switches the rule off. It is still validated.
    pub disabled: Option<bool>,
    /// When the rule runs. Kuperator assumes `PreCheck` when it is absent, but never runs a rule
    /// whose stage is empty or unknown.
    #[api(pointer)]
    pub stage: Option<TransitionStage>,
    /// Limits the rule to pods that meet one of these named conditions. Stock Kuperator defines
    /// none, so there a rule that lists any skips every pod.
    pub conditions: Option<Vec<String>>,
    /// Limits the rule to some of the targets. The others are not held back by it, but an
    /// `availablePolicy` still counts them.
    pub filter: Option<TransitionRuleFilter>,
    /// Lets a pod pass while enough targets stay available. In `PostCheck` every pod passes it,
    /// since a pod that is out of service always does.
    pub available_policy: Option<AvailableRule>,
    /// Lets a pod pass while it has certain labels.
    pub label_check: Option<LabelCheckRule>,
    /// Lets a pod pass once an HTTP server approves it.
    pub webhook: Option<Box<TransitionRuleWebhook>>,
}

/// The targets that one rule is for.
#[api]
pub struct TransitionRuleFilter {
    /// All targets when absent. On one that is invalid, Kuperator 0.7 panics and exits.
    pub label_selector: Option<LabelSelector>,
}

/// Limits on how many targets may be out of service. Kuperator demands one of the two values, and
/// applies both if both are set.
///
/// A pod is available while it has the label `podopslifecycle.kusionstack.io/service-available`.
#[api]
pub struct AvailableRule {
    /// The most targets that may be unavailable: a count, or a percentage of all targets rounded
    /// up. Pods that a CollaSet still lacks count as unavailable. With 0, no available pod passes.
    pub max_unavailable_value: Option<IntOrString>,
    /// Kuperator 0.7 never reads it.
    pub max_unavailable_policy: Option<Box<AdaptivePolicy>>,
    /// The fewest targets that must stay available: a count, or a percentage of all targets rounded
    /// down. With `100%`, no available pod passes.
    pub min_available_value: Option<IntOrString>,
    /// Kuperator 0.7 never reads it.
    pub min_available_policy: Option<Box<AdaptivePolicy>>,
}

/// A limit given as a formula. Kuperator 0.7 never reads it.
#[api]
pub struct AdaptivePolicy {
    /// A power function.
    pub exp_func: Option<ExpFunc>,
}

/// The function `coeff * x ^ pow`. Upstream defines neither `x` nor the rounding.
#[api]
pub struct ExpFunc {
    /// The factor, as a decimal number in a string.
    #[api(pointer)]
    pub coeff: Option<String>,
    /// The exponent, as a decimal number in a string.
    #[api(pointer)]
    pub pow: Option<String>,
}

/// Labels that a pod must have. Unlike the other checks, it can reject a pod that it once passed.
#[api]
pub struct LabelCheckRule {
    /// Pods that it matches pass. Kuperator demands it; `{}` passes every pod.
    #[api(required)]
    pub requires: Option<LabelSelector>,
}

/// An HTTP server that approves pods. Kuperator sends no credentials, and waits 30 seconds.
///
/// **The server must always answer.** On a refused connection, a TLS error or a timeout, Kuperator 0.7
/// panics and exits, with all its controllers and admission webhooks, and does so again after each
/// start for as long as a pod waits for this rule.
#[api]
pub struct TransitionRuleWebhook {
    /// Where the server is.
    #[api(always_written)]
    pub client_config: Option<ClientConfigBeta1>,
    /// Kuperator stores `Ignore` when it is absent, but 0.7 never reads it. An answer that is not
    /// 2xx or not JSON rejects the pods, and is asked for again. No answer at all ends the operator.
    #[api(pointer)]
    pub failure_policy: Option<FailurePolicyType>,
    /// What to tell the server about each pod besides its name. The namespace is not sent unless a
    /// parameter asks for it.
    pub parameters: Option<Vec<Parameter>>,
}

/// What is meant to happen when a webhook call fails. Kuperator 0.7 never reads it.
#[api]
pub enum FailurePolicyType {
    /// The pods pass.
    Ignore,
    /// The pods are rejected.
    Fail,
}

/// The addresses of a rule's webhook.
#[api]
pub struct ClientConfigBeta1 {
    /// Kuperator posts its requests here. It refuses the object unless it can connect to this host.
    pub url: String,
    /// A PEM certificate, in base64. Kuperator 0.7 checks its form but does not trust it: HTTPS
    /// needs a certificate that the operator's system roots accept, and any other ends the operator.
    pub ca_bundle: Option<String>,
    /// Where to ask about a task that the webhook has started. Without it, pods that the webhook
    /// leaves to a task are rejected.
    pub poll: Option<Poll>,
}

/// How Kuperator asks about a webhook's task.
///
/// **Prefer a webhook that starts no task.** Kuperator 0.7 keeps a task in its memory only. If it
/// restarts while `status.ruleStates` lists one whose pods still wait, it panics and exits, on each
/// start, until that entry or the rule is removed.
#[api]
pub struct Poll {
    /// Kuperator appends `?KEY=ID` as plain text, so the URL must have no query of its own.
    pub url: String,
    /// A PEM certificate, in base64. Kuperator 0.7 neither checks nor trusts it, but each poll fails
    /// if it is not base64.
    pub ca_bundle: Option<String>,
    /// The query key that carries the task's id. Kuperator assumes `task-id`.
    pub raw_query_key: Option<String>,
    /// Seconds between polls, and before the first, so none is sent unless it is below
    /// `timeoutSeconds`. Kuperator stores 5 when it is absent.
    pub interval_seconds: Option<i64>,
    /// Seconds after which the task is given up, and its remaining pods go into a new request.
    /// Kuperator stores 60 when it is absent.
    pub timeout_seconds: Option<i64>,
}

/// A value that a webhook gets with each pod. It needs `value` or `valueFrom.fieldRef`: with neither,
/// Kuperator 0.7 panics and exits.
#[api]
pub struct Parameter {
    /// Its name in the request. Of two with the same key, the last wins.
    pub key: Option<String>,
    /// A fixed value. It wins over `valueFrom` unless it is empty.
    pub value: Option<String>,
    /// A value taken from the pod.
    pub value_from: Option<ParameterSource>,
}

/// Where in the pod a parameter's value is.
#[api]
pub struct ParameterSource {
    /// Kuperator 0.7 never reads it.
    pub type_: Option<String>,
    /// A dotted path such as `status.podIP`, or `metadata.labels['KEY']`, or the same for
    /// annotations. What is not a string is sent as JSON, and a missing last field as an empty string.
    /// On a path through a list, or through an object that the pod lacks, Kuperator 0.7 panics and
    /// exits. It never reads `apiVersion`.
    pub field_ref: Option<ObjectFieldSelector>,
}
