mod availability;
mod client_config;
mod messages;
mod rules;
mod selection;
mod wire;

/// Its rules are `budget`, `warmed-up` (a label check in `PostCheck`) and `drained` (a webhook).
const FIXTURE: &str = include_str!("../../fixtures/pod_transition_rule.yaml");

/// The fixture, with a webhook that starts tasks.
fn polling() -> String {
    let poll = "{url: 'http://drainer.shop.svc:8080/tasks', intervalSeconds: 2}";
    let edit = format!("spec.rules[2].webhook.clientConfig.poll={poll}");
    testkit::edited(FIXTURE, &edit).to_string()
}
