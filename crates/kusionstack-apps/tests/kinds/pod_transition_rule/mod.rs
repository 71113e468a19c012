mod availability;
mod client_config;
mod messages;
mod rules;
mod selection;
mod wire;

/// Its rules are `budget`, `warmed-up` (a label check in `PostCheck`) and `drained` (a webhook).
const FIXTURE: &str = include_str!("../../fixtures/pod_transition_rule.yaml");
