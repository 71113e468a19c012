//! A manifest as the update of what a cluster has stored for it.

use crd_testkit::object;
use kruise_apps::Admission;
use kruise_apps::v1alpha1::CloneSet;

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
