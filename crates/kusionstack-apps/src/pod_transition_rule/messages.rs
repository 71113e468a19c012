//! What Kuperator and a rule's webhook send each other.

use std::collections::BTreeMap;

use kcrd_core::internal::api;

use super::status::TransitionStage;

/// The JSON body that Kuperator posts to a rule's webhook: all pods that wait for its approval.
///
/// Answer within 30 seconds, with any 2xx status and a [`WebhookResponse`]. Any other answer
/// rejects the pods, whatever `failurePolicy` says, and **no answer makes Kuperator 0.7 exit**. It asks
/// about a rejected pod again after about 5 seconds, and never again about one that has passed in this
/// stage.
///
/// ```
/// use kusionstack_apps::v1alpha1::{WebhookRequest, WebhookResponse};
///
/// fn answer(request: &WebhookRequest) -> WebhookResponse {
///     let idle = request.resources.iter().filter(|pod| pod.parameter("sessions") == Some("0"));
///     WebhookResponse::approve_only(idle.map(|pod| &pod.name), "the pod still has sessions")
/// }
///
/// let request = serde_json::from_str(r#"{"ruleName": "drained", "resources": [
///     {"name": "web-a", "parameters": {"sessions": "0"}},
///     {"name": "web-b", "parameters": {"sessions": "7"}}
/// ]}"#)?;
/// let response = answer(&request);
/// assert!(response.approves("web-a") && !response.approves("web-b"));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[api(whole)]
pub struct WebhookRequest {
    /// A new UUID for each call.
    pub trace_id: String,
    /// The rule's name. That of its PodTransitionRule is not sent.
    pub rule_name: String,
    /// The rule's own `stage`. Absent means `PreCheck`.
    pub stage: Option<TransitionStage>,
    /// The pods, in no fixed order.
    pub resources: Vec<ResourceParameter>,
}

/// One pod in a [`WebhookRequest`].
#[api(whole)]
pub struct ResourceParameter {
    /// Always `core/v1`, which is not a pod's true `apiVersion`.
    pub api_version: String,
    /// Always `Pod`.
    pub kind: String,
    /// The pod's name. For its namespace, give the rule a parameter from `metadata.namespace`.
    pub name: String,
    /// The values of the rule's `parameters` for this pod, by key.
    pub parameters: Option<BTreeMap<String, String>>,
}

impl ResourceParameter {
    /// The value of the parameter with this key. It is empty if the pod lacks the field or label.
    pub fn parameter(&self, key: &str) -> Option<&str> {
        self.parameters.as_ref()?.get(key).map(String::as_str)
    }
}

/// A webhook's answer to a [`WebhookRequest`].
///
/// Prefer the constructors: with `success` set and no task, every pod passes, whatever
/// `finishedNames` says.
#[api(whole)]
pub struct WebhookResponse {
    /// Without a task: all pods pass. When false, only those in `finishedNames` do.
    pub success: bool,
    /// Why the other pods have not passed.
    pub message: String,
    /// Pods that pass now. A pod outside the request cannot be approved.
    pub finished_names: Option<Vec<String>>,
    /// With `success`: the other pods wait for a task, which Kuperator polls.
    pub poll: bool,
    /// The same as `poll`. Upstream has deprecated it.
    pub async_: bool,
    /// The task's id.
    pub task_id: String,
    /// The task's id if `taskId` is empty. It need not repeat the request's.
    pub trace_id: String,
}

impl WebhookResponse {
    /// Every pod of the request passes.
    pub fn approve_all() -> Self {
        Self {
            success: true,
            ..Self::default()
        }
    }

    /// These pods pass. The others are rejected for this reason, and asked about again.
    pub fn approve_only(
        pods: impl IntoIterator<Item: Into<String>>,
        reason: impl Into<String>,
    ) -> Self {
        Self {
            finished_names: names(pods),
            ..Self::reject_all(reason)
        }
    }

    /// No pod passes now. They are asked about again.
    pub fn reject_all(reason: impl Into<String>) -> Self {
        Self {
            message: reason.into(),
            ..Self::default()
        }
    }

    /// The pods wait for a task, about which Kuperator asks at the rule's `poll.url`.
    ///
    /// The id must be unique among the tasks of all rules in the cluster, and is put into the URL
    /// unescaped: a UUID will do. With an empty id, or in a rule without `poll`, all are rejected.
    ///
    /// Kuperator 0.7 exits on each start if it restarts while the task is open. Where you can, answer
    /// with [`approve_only`](Self::approve_only) until the pods are ready: it asks again.
    pub fn start_task(id: impl Into<String>) -> Self {
        Self {
            poll: true,
            task_id: id.into(),
            ..Self::approve_all()
        }
    }

    /// Whether this answer lets a pod of the request pass at once. If it starts a task, the rule is
    /// assumed to have `poll`.
    pub fn approves(&self, pod: &str) -> bool {
        match (self.success, self.poll || self.async_) {
            (true, false) => true,
            (true, true) if self.task().is_none() => false,
            _ => lists(&self.finished_names, pod),
        }
    }

    /// The id of the task that this answer starts, if it does.
    pub fn task(&self) -> Option<&str> {
        let ids = [self.task_id.as_str(), self.trace_id.as_str()];
        let id = ids.into_iter().find(|id| !id.is_empty());
        id.filter(|_| self.success && (self.poll || self.async_))
    }
}

/// The query of Kuperator's GET to `poll.url`, for a rule that sets no `rawQueryKey`.
#[api(whole)]
pub struct PollQuery {
    /// The id that the [`WebhookResponse`] gave.
    #[api(rename = "task-id")]
    pub task_id: String,
}

/// A webhook's answer about a task. Send it with any 2xx status.
///
/// After any other status Kuperator polls on, until `timeoutSeconds` have passed. So answer a task
/// that you no longer know with [`stop`](Self::stop()), and its pods come in a new request.
#[api(whole)]
pub struct PollResponse {
    /// With `finished`: all pods of the task pass.
    pub success: bool,
    /// How the task is doing.
    pub message: String,
    /// It means nothing without `success`.
    pub finished: bool,
    /// Pods that pass now, even without `success`. Those of earlier answers need not be repeated.
    pub finished_names: Option<Vec<String>>,
    /// Ends the polling. Pods that have not passed come in a new request.
    pub stop: bool,
}

impl PollResponse {
    /// The task is done, and all its pods pass.
    pub fn approve_all() -> Self {
        Self {
            success: true,
            finished: true,
            ..Self::default()
        }
    }

    /// These pods pass. The others wait for this reason, and the polling goes on.
    pub fn approve_only(
        pods: impl IntoIterator<Item: Into<String>>,
        reason: impl Into<String>,
    ) -> Self {
        Self {
            finished_names: names(pods),
            ..Self::wait(reason)
        }
    }

    /// No more pods pass yet, and the polling goes on.
    pub fn wait(reason: impl Into<String>) -> Self {
        Self {
            success: true,
            message: reason.into(),
            ..Self::default()
        }
    }

    /// The task is given up. Its remaining pods come in a new [`WebhookRequest`].
    pub fn stop(reason: impl Into<String>) -> Self {
        Self {
            stop: true,
            message: reason.into(),
            ..Self::default()
        }
    }

    /// Whether this answer lets a pod of the task pass.
    pub fn approves(&self, pod: &str) -> bool {
        (self.success && self.finished) || lists(&self.finished_names, pod)
    }

    /// Whether Kuperator stops polling after this answer.
    pub fn ends_task(&self) -> bool {
        (self.success && self.finished) || self.stop
    }
}

/// Left out when empty, as in Go.
fn names(pods: impl IntoIterator<Item: Into<String>>) -> Option<Vec<String>> {
    let names: Vec<String> = pods.into_iter().map(Into::into).collect();
    Some(names).filter(|it| !it.is_empty())
}

fn lists(names: &Option<Vec<String>>, pod: &str) -> bool {
    names.iter().flatten().any(|name| name == pod)
}
