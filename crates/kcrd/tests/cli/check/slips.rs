//! A slip in a group or a kind is never skipped in silence, and someone else's object is.

use serde_json::json;

use super::{assert_one, findings, report};

const SKIPPING: &str = "--ignore=input.nothing-checked";

/// The findings on a bare object of this type, as `severity rule`.
fn verdict(options: &[&str], api_version: &str, kind: &str) -> String {
    let object = json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": "a"}});
    let line =
        |it: &serde_json::Value| format!("{} {}", it["severity"], it["rule"]).replace('"', "");
    let options = &[options, &[SKIPPING]].concat();
    Vec::from_iter(findings(options, &object.to_string()).iter().map(line)).join(", ")
}

#[test]
fn each_of_our_kinds_is_noticed_under_a_wrong_group() {
    let (mut stream, mut expected) = (String::new(), Vec::new());
    for kind in kcrd::kinds() {
        let group = kind.group();
        for (api_version, finding) in [
            (
                format!("{}/v1alpha1", group.replacen('.', ":", 1)),
                "error kind.malformed-group",
            ),
            (format!("{group}.v1alpha1"), "error kind.malformed-group"),
            (
                format!("{}/v1alpha1", group.split_once('.').unwrap().1),
                "warning kind.similar-group",
            ),
            (
                format!("{}/v1alpha1", group.replace(".io", ".oi")),
                "warning kind.similar-group",
            ),
            ("batch/v1".into(), "error kind.unknown"),
            ("v1alpha1".into(), "error kind.unknown"),
        ] {
            stream += &format!(
                "{}\n",
                json!({"apiVersion": api_version, "kind": kind.name()})
            );
            expected.push(format!("{api_version} {} {finding}", kind.name()));
        }
    }
    let line = |it: &serde_json::Value| {
        let (object, severity, rule) = (&it["object"], &it["severity"], &it["rule"]);
        format!(
            "{} {} {severity} {rule}",
            object["apiVersion"], object["kind"]
        )
        .replace('"', "")
    };
    let found = findings(&[], &stream);
    for (number, expected) in expected.into_iter().enumerate() {
        assert_eq!(found.get(number).map(line), Some(expected));
    }
}

#[test]
fn a_slip_in_one_of_kubernetes_own_kinds_is_an_error() {
    for (api_version, kind, rule) in [
        ("apps/v1", "Deploymnet", "kind.unknown"),
        ("app/v1", "Deployment", "kind.unknown"),
        ("v1", "Deployment", "kind.unknown"),
        ("core/v1", "Service", "kind.unknown"),
        ("apps/v1", "Gadget", "kind.unknown"),
        ("apps/v2", "Deployment", "kind.unknown-version"),
        ("apps/v1alpha1", "StatefulSet", "kind.unknown-version"),
    ] {
        assert_eq!(verdict(&[], api_version, kind), format!("error {rule}"));
        assert_eq!(
            verdict(&["--kubernetes=1.34"], api_version, kind),
            format!("error {rule}")
        );
    }
    assert_eq!(
        verdict(&[], "rbac.k8s.io/v1", "Role"),
        "warning kind.similar-group"
    );
}

#[test]
fn other_projects_objects_are_skipped_in_silence() {
    for (api_version, kind) in [
        ("argoproj.io/v1alpha1", "Rollout"),
        ("rollout.kusionstack.io/v1alpha1", "Rollout"),
        ("apps.pingcap.com/v1", "StatefulSet"),
        ("game.kruise.io/v1alpha1", "GameServerSet"),
        ("serving.knative.dev/v1", "Service"),
        ("gateway.networking.k8s.io/v1", "HTTPRoute"),
        ("skaffold/v4beta11", "Config"),
        ("v1", "Config"),
        ("v1", "Policy"),
        ("builtin", "PatchTransformer"),
        ("storage.k8s.io/v1", "CSIDriver"),
        ("apps.kruise.io/v1alpha1", "ResourceDistributionGenerator"),
    ] {
        assert_eq!(
            verdict(&["--kubernetes=1.34"], api_version, kind),
            "",
            "{api_version} {kind}"
        );
    }
}

#[test]
fn a_slip_in_a_given_crds_kind_or_group_names_the_likely_one() {
    let crds = ["--crds", "fixtures/check/crds", SKIPPING];
    let slip = "{apiVersion: example.com/v1, kind: Wigdet}";
    assert_one(&crds, slip, "kind.similar-kind", "kind", "`Widget`");
    assert_eq!(report(&crds, slip)["summary"]["skipped"], 1);
    let slip = "{apiVersion: exmaple.com/v1, kind: Widget}";
    assert_one(
        &crds,
        slip,
        "kind.similar-group",
        "apiVersion",
        "`example.com`",
    );
}

#[test]
fn ignoring_what_is_no_object_does_not_hide_a_slip() {
    let options = ["--ignore=input.not-an-object"];
    let stream = "replicas: 2\n---\napiVersion: v1\nKind: Service\n";
    assert_one(&options, stream, "kind.missing", "Kind", "`kind`");
    assert_one(
        &options,
        "{kind: Service, metadata: {}}",
        "kind.missing",
        "",
        "apiVersion",
    );
}

#[test]
fn a_field_of_the_other_version_and_the_gap_that_it_leaves_are_one_finding() {
    let web = "{apiVersion: apps/v1, kind: Deployment, name: web}";
    let (old, new) = (
        format!("objectRef: {{workloadRef: {web}}}"),
        format!("workloadRef: {web}"),
    );
    let rollout = |version: &str, workload: &str, steps: &str| {
        format!(
            "{{apiVersion: rollouts.kruise.io/{version}, kind: Rollout, metadata: {{name: web}}, \
             spec: {{{workload}, strategy: {{canary: {{steps: [{steps}]}}}}}}}}"
        )
    };
    let weight = rollout("v1beta1", &new, "{weight: 20}");
    for (input, endings) in [
        (weight.clone(), &["this version needs `replicas`"][..]),
        (
            rollout("v1alpha1", &old, "{traffic: 20%}"),
            &["add weight or replicas"],
        ),
        (
            rollout("v1beta1", &old, "{replicas: 1}"),
            &["this version needs `workloadRef`"],
        ),
        // A fault of another step, or of a field that is there, is a mistake of its own.
        (
            rollout("v1beta1", &new, "{weight: 20, replicas: 1}, {}"),
            &["rollouts.kruise.io/v1alpha1", "a count or a percentage"],
        ),
        (
            rollout("v1beta1", &new, "{weight: 20, replicas: 0}"),
            &["rollouts.kruise.io/v1alpha1", "to 100%"],
        ),
    ] {
        let report = super::report(&[], &input);
        let findings = report["findings"].as_array().unwrap();
        assert_eq!(findings.len(), endings.len(), "{report:#}");
        for (finding, ending) in findings.iter().zip(endings) {
            let message = finding["message"].as_str().unwrap();
            assert!(message.ends_with(ending), "{message}");
        }
    }
    let run = crate::run::kcrd(&["check", "--ignore=schema.unknown-field", "-"], &weight);
    assert!(run.to_string().contains("rules did not run"), "{run}");
}
