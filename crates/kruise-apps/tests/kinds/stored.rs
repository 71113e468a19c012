//! A manifest as the update of what a cluster has stored for it.

use kruise_apps::v1alpha1::CloneSet;
use kruise_apps::{Admission, KINDS, OperatorConfig};
use serde_json::Value;
use testkit::{edited, kind_named, object, yaml};

const WEB: &str = include_str!("../fixtures/clone_set.yaml");
const STORED: &str = "metadata={name: web, namespace: shop, uid: 4f1c, resourceVersion: '7', generation: 3, \
                      creationTimestamp: '2025-03-01T10:00:00Z'}";

/// The paths of the findings, after these edits to the stored object and to the manifest.
fn findings(old: &str, new: &str) -> Vec<String> {
    let old: CloneSet = object(WEB, &format!("{STORED}; {old}"));
    let findings = object::<CloneSet>(WEB, new).check_update(&old);
    findings.into_iter().map(|it| it.path).collect()
}

/// The verdicts are those of kube-apiserver 1.34.
#[test]
fn metadata_may_differ_where_the_api_server_restores_it() {
    let read = "metadata.resourceVersion='7'";
    let terminating =
        "metadata.deletionTimestamp='2025-03-02T10:00:00Z'; metadata.deletionGracePeriodSeconds=0";
    for (old, field, value, is_accepted) in [
        ("", "generation", "1", true),
        ("", "creationTimestamp", "'2001-01-01T00:00:00Z'", true),
        ("", "namespace", "''", true),
        ("", "uid", "''", true),
        (
            terminating,
            "deletionTimestamp",
            "'2001-01-01T00:00:00Z'",
            true,
        ),
        (terminating, "deletionGracePeriodSeconds", "null", true),
        ("", "namespace", "other", false),
        ("", "uid", "other", false),
        ("", "deletionTimestamp", "'2001-01-01T00:00:00Z'", false),
        ("", "deletionGracePeriodSeconds", "5", false),
        (terminating, "deletionGracePeriodSeconds", "5", false),
    ] {
        let path = format!("metadata.{field}");
        let found = findings(old, &format!("{read}; {path}={value}"));
        let expected = Vec::from_iter((!is_accepted).then_some(path));
        assert_eq!(found, expected, "{field}: {value}");
    }
}

#[test]
fn a_manifest_leaves_the_resource_version_to_kubectl() {
    assert_eq!(findings("", "spec.replicas=2"), [""; 0]);
}

#[test]
fn a_value_that_defaulting_replaces_is_no_change() {
    let fixed = "metadata.resourceVersion='7'; spec.updateStrategy.type=InPlaceOnly; \
                 spec.template.spec.containers[0].readinessProbe.tcpSocket.port=80";
    for (field, stored, written, is_change) in [
        ("dnsPolicy", "ClusterFirst", "''", false),
        ("containers[0].ports[0].protocol", "TCP", "''", false),
        (
            "containers[0].readinessProbe.periodSeconds",
            "10",
            "0",
            false,
        ),
        (
            "containers[0].resources.limits.memory",
            "357878989m",
            "0.3413Mi",
            false,
        ),
        ("dnsPolicy", "Default", "''", true),
        ("terminationGracePeriodSeconds", "30", "0", true),
    ] {
        let edits = |value| format!("{fixed}; spec.template.spec.{field}={value}");
        let found = findings(&edits(stored), &edits(written));
        assert_eq!(found.len(), usize::from(is_change), "{field}: {found:?}");
    }
}

fn stored(object: &Value, old: Option<&Value>, config: &OperatorConfig) -> Value {
    let kind = kind_named(KINDS, object["kind"].as_str().unwrap());
    kind.stored(object, old, config).unwrap()
}

#[test]
fn only_some_templates_are_stored_with_defaults() {
    let united = include_str!("../fixtures/united_deployment.yaml");
    let stateful = united.replace("cloneSetTemplate", "statefulSetTemplate");
    let mut without = OperatorConfig::default();
    without.template_no_defaults_gate = true;
    for (manifest, member, has_defaults) in [
        (WEB, "", true),
        (include_str!("../fixtures/stateful_set.yaml"), "", true),
        (include_str!("../fixtures/broadcast_job.yaml"), "", true),
        (
            include_str!("../fixtures/advanced_cron_job.yaml"),
            "/template/jobTemplate/spec",
            true,
        ),
        (&stateful, "/template/statefulSetTemplate/spec", true),
        (united, "/template/cloneSetTemplate/spec", false),
        (include_str!("../fixtures/daemon_set.yaml"), "", false),
    ] {
        let has_them = |config: &OperatorConfig| {
            let object = stored(&yaml(manifest), None, config);
            let pod = object.pointer(&format!("/spec{member}/template/spec"));
            pod.unwrap()["schedulerName"] == "default-scheduler"
        };
        assert_eq!(
            has_them(&OperatorConfig::default()),
            has_defaults,
            "{manifest}"
        );
        assert!(!has_them(&without), "{manifest}");
    }
}

#[test]
fn an_update_adds_defaults_only_to_a_template_that_it_changes() {
    let live = edited(WEB, STORED);
    let has_defaults = |edits: &str, old: &Value| {
        let object = stored(&edited(WEB, edits), Some(old), &OperatorConfig::default());
        object["spec"]["volumeClaimTemplates"][0]["status"]["phase"] == "Pending"
    };
    assert!(!has_defaults("spec.replicas=3", &live));
    assert!(has_defaults(
        "spec.template.spec.containers[0].image=b",
        &live
    ));
    // An old manifest was stored with its defaults, which the same manifest then lacks.
    assert!(has_defaults("spec.replicas=3", &yaml(WEB)));
}
