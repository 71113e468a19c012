use k8s_rules::pod::{self, Part, PodDefaults, PodRules};
use k8s_rules::{Kubernetes, Path, Problems};
use serde_json::json;
use testkit::{edited, value_at, yaml};

use crate::paths;

const SPEC: &str = "containers: [{name: web, image: example.com/web:1}]";

fn library(minor: u16) -> PodRules {
    PodRules::library(Kubernetes::v1(minor))
}

/// What a program finds in the spec after these edits, once it has decoded and defaulted it.
fn wrong(rules: PodRules, edits: &str) -> Vec<String> {
    let mut spec = edited(SPEC, edits);
    rules.decode(&mut spec, Part::Spec);
    PodDefaults::server(rules.version).spec(&mut spec);
    let mut problems = Problems::default();
    rules.check_spec(&spec, Path::TOP, &mut problems);
    paths(&problems)
}

#[test]
fn a_program_judges_with_the_version_that_it_was_built_on() {
    for (edits, lenient, strict, path) in [
        (
            "containers[0].livenessProbe.grpc.port=1",
            28,
            22,
            "containers[0].livenessProbe",
        ),
        (
            "containers[0].lifecycle.preStop.sleep.seconds=1",
            30,
            28,
            "containers[0].lifecycle.preStop",
        ),
        (
            "containers[0].securityContext.procMount=Unmasked",
            28,
            30,
            "containers[0].securityContext.procMount",
        ),
        (
            "securityContext.supplementalGroupsPolicy=Any",
            30,
            32,
            "securityContext.supplementalGroupsPolicy",
        ),
        (
            "resourceClaims=[{name: a, resourceClaimName: b}]",
            32,
            30,
            "resourceClaims[0].source",
        ),
        (
            "volumes=[{name: a, image: {reference: b}}]",
            30,
            32,
            "volumes[0].image.pullPolicy",
        ),
        (
            "volumes=[{name: a, projected: {sources: [{clusterTrustBundle: {signerName: b, path: c}}]}}]",
            28,
            30,
            "volumes[0].projected.sources[0].clusterTrustBundle.signerName",
        ),
    ] {
        assert_eq!(wrong(library(lenient), edits), [""; 0], "{edits}");
        assert_eq!(wrong(library(strict), edits), [path], "{edits}");
    }
}

#[test]
fn each_option_changes_one_verdict() {
    let with = |set: fn(&mut PodRules)| {
        let mut rules = library(32);
        set(&mut rules);
        rules
    };
    let pages = "containers[0].resources.limits={cpu: 1, hugepages-2Mi: 3Mi}";
    let spread = "topologySpreadConstraints=[{maxSkew: 1, topologyKey: a, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {a: b c}}}]";
    let ports = "hostNetwork=true; containers[0].ports=[{containerPort: 80}]";
    for (edits, lenient, strict) in [
        (
            pages,
            with(|it| it.tolerates_partial_huge_pages = true),
            library(32),
        ),
        (
            spread,
            with(|it| it.tolerates_selectors = true),
            library(32),
        ),
        (ports, library(32), with(|it| it.is_pod = true)),
        (
            "containers[0].env=[{name: 1A}]",
            PodRules::server(Kubernetes::v1(32)),
            library(32),
        ),
    ] {
        assert_eq!(
            [lenient, strict].map(|it| wrong(it, edits).len()),
            [0, 1],
            "{edits}"
        );
    }
}

#[test]
fn the_pull_policy_follows_the_tag() {
    for (image, expected) in [
        ("web", "Always"),
        ("localhost:5000/web", "Always"),
        ("web:latest@sha256:ab", "Always"),
        ("web:1", "IfNotPresent"),
        ("web@sha256:ab", "IfNotPresent"),
        ("Web", "IfNotPresent"),
    ] {
        let mut container = json!({ "image": image });
        PodDefaults::server(Kubernetes::RECORDED).container(&mut container);
        assert_eq!(container["imagePullPolicy"], expected, "{image}");
    }
}

#[test]
fn a_volume_gets_the_defaults_of_its_source() {
    for (volume, path, value) in [
        ("{}", "emptyDir", json!({})),
        ("{hostPath: {}}", "hostPath.type", json!("")),
        ("{secret: {}}", "secret.defaultMode", json!(0o644)),
        (
            "{downwardAPI: {items: [{fieldRef: {}}]}}",
            "downwardAPI.items[0].fieldRef.apiVersion",
            json!("v1"),
        ),
        (
            "{projected: {sources: [{serviceAccountToken: {}}]}}",
            "projected.sources[0].serviceAccountToken.expirationSeconds",
            json!(3600),
        ),
        (
            "{ephemeral: {volumeClaimTemplate: {}}}",
            "ephemeral.volumeClaimTemplate.spec.volumeMode",
            json!("Filesystem"),
        ),
        ("{rbd: {}}", "rbd.user", json!("admin")),
        ("{azureDisk: {}}", "azureDisk.kind", json!("Shared")),
    ] {
        let mut volume = yaml(volume);
        PodDefaults::server(Kubernetes::RECORDED).volume(&mut volume);
        assert_eq!(value_at(&volume, path), Some(&value), "{volume}");
    }
}

#[test]
fn a_pod_gets_more_defaults_than_a_template() {
    let edits = "hostNetwork=true; containers[0].ports=[{containerPort: 80}]; \
                 containers[0].resources.limits.cpu=0.5";
    let mut template = edited(SPEC, edits);
    let mut pod = json!({ "spec": template });
    PodDefaults::server(Kubernetes::RECORDED).spec(&mut template);
    pod::default_pod(&mut pod, Kubernetes::RECORDED);
    for (path, value) in [
        ("enableServiceLinks", json!(true)),
        ("containers[0].ports[0].hostPort", json!(80)),
        ("containers[0].resources.requests.cpu", json!("500m")),
    ] {
        assert_eq!(value_at(&template, path), None);
        assert_eq!(value_at(&pod["spec"], path), Some(&value));
    }
    assert_eq!(template["containers"][0]["ports"][0]["protocol"], "TCP");
}

#[test]
fn a_part_is_written_as_go_writes_it() {
    let mut container = yaml(
        "{tty: false, args: [], command: [null], restartPolicy: Always, securityContext: {runAsUser: 0},
          env: [{name: A, value: '', valueFrom: {resourceFieldRef: {resource: limits.cpu}}}]}",
    );
    library(22).reencode(&mut container, Part::Container);
    let expected = "{name: '', command: [''], resources: {}, securityContext: {runAsUser: 0},
        env: [{name: A, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: '0'}}}]}";
    assert_eq!(container, yaml(expected));
}

#[test]
fn a_zero_is_a_change_only_behind_a_pointer() {
    let old = edited(SPEC, "containers[0].resources.limits.memory=1Gi");
    for (edits, expected) in [
        (
            "hostPID=false; volumes=[]; nodeSelector={}; hostnameOverride=a",
            None,
        ),
        ("containers[0].resources.limits.memory=1073741824", None),
        (
            "containers[0].resources.limits.memory=1G",
            Some("containers[0].resources.limits[memory]"),
        ),
        (
            "automountServiceAccountToken=false",
            Some("automountServiceAccountToken"),
        ),
        ("affinity={}", Some("affinity")),
        ("nodeSelector[a.io/b]=''", Some("nodeSelector[a.io/b]")),
    ] {
        let mut new = old.clone();
        testkit::edit(&mut new, edits);
        let found = library(32).differences(&new, &old, Part::Spec, Path::TOP);
        let found: Vec<_> = found.iter().map(ToString::to_string).collect();
        assert_eq!(found, Vec::from_iter(expected), "{edits}");
    }
}
