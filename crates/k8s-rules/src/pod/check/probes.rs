//! Probes and lifecycle hooks.

use crate::node::Node;
use crate::pod::rules::PodRules;

pub(super) fn check(container: Node, spec: Node, rules: &PodRules) {
    for field in ["livenessProbe", "readinessProbe", "startupProbe"] {
        if let Some(probe) = container.given(field) {
            let grpc = rules.since(23).then_some("grpc");
            has_one_action(probe, grpc);
            timing_is_valid(probe, field == "readinessProbe");
        }
    }
    for field in ["lifecycle.postStart", "lifecycle.preStop"] {
        if let Some(hook) = container.given(field) {
            let can_sleep = rules.since(if rules.is_server() { 30 } else { 29 });
            has_one_action(hook, can_sleep.then_some("sleep"));
            if let Some(sleep) = hook.given("sleep") {
                ends_within_grace(sleep.get("seconds"), spec, rules);
            }
        }
    }
}

/// `fourth` is the action that only this kind of handler has, if the version knows it.
fn has_one_action(handler: Node, fourth: Option<&str>) {
    match fourth {
        Some(fourth) => handler.exactly_one(&["exec", "httpGet", "tcpSocket", fourth]),
        None => handler.exactly_one(&["exec", "httpGet", "tcpSocket"]),
    }
    if let Some(exec) = handler.given("exec") {
        exec.get("command").require("give the command to run");
    }
    if let Some(request) = handler.given("httpGet") {
        request_is_valid(request);
    }
    if let Some(socket) = handler.given("tcpSocket") {
        socket.get("port").port();
    }
    if let Some(call) = handler.given("grpc").filter(|_| fourth == Some("grpc")) {
        call.get("port").within(1..=65535);
    }
}

fn request_is_valid(request: Node) {
    request.get("path").require("give a path such as /healthz");
    request.get("port").port();
    request.get("scheme").one_of(&["HTTP", "HTTPS"]);
    for header in request.items("httpHeaders") {
        let name = header.get("name");
        let is_plain = |it: u8| it.is_ascii_alphanumeric() || it == b'-';
        if name.require("name the header") && !name.text().bytes().all(is_plain) {
            name.refuse("is not a header's name; use letters, digits and hyphens");
        }
    }
}

fn timing_is_valid(probe: Node, is_readiness: bool) {
    for field in [
        "initialDelaySeconds",
        "timeoutSeconds",
        "periodSeconds",
        "failureThreshold",
    ] {
        probe.get(field).at_least(0);
    }
    let successes = probe.get("successThreshold");
    let grace = probe.get("terminationGracePeriodSeconds");
    if is_readiness {
        successes.at_least(0);
        grace.forbid("a readiness probe stops no container");
        return;
    }
    if successes.number() != 1 {
        successes.fail("only a readiness probe can count several successes; use 1");
    }
    if grace.is_set() {
        grace.at_least(1);
    }
}

fn ends_within_grace(seconds: Node, spec: Node, rules: &PodRules) {
    let grace = spec.get("terminationGracePeriodSeconds");
    let (least, most) = (i64::from(!rules.has_gate(33)), grace.number());
    if !(least..=most).contains(&seconds.number()) && (grace.is_set() || !rules.since(32)) {
        seconds.fail(format!(
            "{} is out of range; use {least} or more, up to terminationGracePeriodSeconds ({most})",
            seconds.number()
        ));
    }
}
