//! A pod's containers, init containers and sidecars.

use std::collections::HashSet;

use super::volumes::{PULL_POLICIES, Volumes};
use super::{env, mounts, network, probes, resources, security};
use crate::name::Name;
use crate::node::Node;
use crate::pod::rules::PodRules;

pub(super) fn check(spec: Node, volumes: &Volumes, rules: &PodRules) {
    if spec.get("containers").count() == 0 {
        spec.get("containers")
            .fail("the pod has no container; add one");
    }
    let claims = resources::claim_names(spec);
    let mut names = HashSet::new();
    for container in spec.containers() {
        container.get("name").name(Name::DnsLabel);
        container.get("name").unique(&mut names, "container");
        container.get("image").require("name the container's image");
        container.get("imagePullPolicy").one_of(PULL_POLICIES);
        let policy = container.get("terminationMessagePolicy");
        policy.one_of(&["File", "FallbackToLogsOnError"]);
        network::ports_are_valid(container);
        env::variables(container.get("env"), rules);
        env::sources(container.get("envFrom"), rules);
        mounts::check(container, volumes, rules);
        resources::of_container(container.get("resources"), &claims, rules);
        resize_policy_is_valid(container, spec, rules);
        let has_host_users = *spec.get("hostUsers").value != false;
        security::of_container(container.get("securityContext"), has_host_users, rules);
    }
    for container in spec.items("containers") {
        probes::check(container, spec, rules);
        let policy = container.get("restartPolicy");
        policy.forbid("only an init container can have a restart policy");
    }
    for container in spec.items("initContainers") {
        init_container_is_valid(container, spec, rules);
    }
    let ephemeral = spec.get("ephemeralContainers");
    ephemeral.forbid("only a running pod can get ephemeral containers");
}

fn init_container_is_valid(container: Node, spec: Node, rules: &PodRules) {
    let policy = container.get("restartPolicy");
    policy.optional_one_of(&["Always"]);
    if policy.text() == "Always" {
        probes::check(container, spec, rules);
    } else {
        let reason = if rules.since(28) {
            "an init container needs restartPolicy: Always for this"
        } else {
            "an init container cannot have this"
        };
        for field in [
            "lifecycle",
            "livenessProbe",
            "readinessProbe",
            "startupProbe",
        ] {
            container.get(field).forbid(reason);
        }
    }
    if !rules.has_gate(33) {
        container
            .get("resizePolicy")
            .forbid("an init container cannot be resized");
    }
}

fn resize_policy_is_valid(container: Node, spec: Node, rules: &PodRules) {
    let mut resources = HashSet::new();
    for entry in container.items("resizePolicy") {
        entry.get("resourceName").one_of(&["cpu", "memory"]);
        entry
            .get("resourceName")
            .unique(&mut resources, "resize policy");
        let policy = entry.get("restartPolicy");
        policy.one_of(&["NotRequired", "RestartContainer"]);
        if rules.since(30)
            && policy.text() == "RestartContainer"
            && spec.get("restartPolicy").text() == "Never"
        {
            policy.fail("the pod's restartPolicy is Never; use NotRequired");
        }
    }
}
