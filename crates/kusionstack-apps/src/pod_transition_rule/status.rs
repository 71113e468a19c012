use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use kcrd_core::internal::api;

/// A point in a pod's operation at which rules run.
#[api]
pub enum TransitionStage {
    /// Before the pod is taken out of service.
    PreCheck,
    /// After the operation, before the pod serves again.
    PostCheck,
}

/// The verdicts of a PodTransitionRule.
#[api]
pub struct PodTransitionRuleStatus {
    /// The `metadata.generation` that the verdicts are for.
    pub observed_generation: Option<i64>,
    /// When Kuperator last changed this status.
    pub update_time: Option<Time>,
    /// The names of all selected pods, sorted.
    pub targets: Option<Vec<String>>,
    /// The tasks of the webhook rules.
    pub rule_states: Option<Vec<RuleState>>,
    /// A verdict for each target that is in a stage now, sorted by name.
    pub details: Option<Vec<PodTransitionDetail>>,
}

/// What Kuperator remembers about one rule.
#[api]
pub struct RuleState {
    /// The rule's name.
    pub name: Option<String>,
    /// Its tasks, if it is a webhook.
    pub webhook_status: Option<WebhookStatus>,
}

/// The tasks that a rule's webhook has started.
#[api]
pub struct WebhookStatus {
    /// Tasks that are being polled.
    pub task_states: Option<Vec<TaskInfo>>,
    /// Tasks that have ended. Each stays until 10 minutes after its `lastTime`.
    pub history: Option<Vec<TaskInfo>>,
}

/// One task of a webhook.
#[api]
pub struct TaskInfo {
    /// The id that the webhook gave it.
    pub task_id: Option<String>,
    /// The pods that wait for it. In the history of a stopped task, Kuperator 0.7 repeats the
    /// approved pods here instead.
    pub processing: Option<Vec<String>>,
    /// The pods that it has approved.
    pub approved: Option<Vec<String>>,
    /// When it started. `timeoutSeconds` counts from here.
    pub begin_time: Option<Time>,
    /// When it was last polled.
    pub last_time: Option<Time>,
    /// The latest message about it.
    pub message: Option<String>,
}

/// The verdict on one pod in one stage.
#[api]
pub struct PodTransitionDetail {
    /// The pod's name. The copy in the pod's annotation lacks it.
    pub name: Option<String>,
    /// The pod's stage. In the pod's annotation it is `Unknown` while the pod is in none.
    pub stage: Option<TransitionStage>,
    /// Whether no rule rejects the pod.
    pub passed: bool,
    /// The rules that the pod has passed; a rule that skips it is not among them. The copy in the
    /// pod's annotation lacks them.
    pub passed_rules: Option<Vec<String>>,
    /// One rule that holds the pod back. Others may too, once that one lets it pass.
    pub reject_info: Option<Vec<RejectInfo>>,
}

/// Why a rule holds a pod back.
#[api]
pub struct RejectInfo {
    /// The rule's name.
    pub rule_name: Option<String>,
    /// A sentence for people.
    pub reason: Option<String>,
}
