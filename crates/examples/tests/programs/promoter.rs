//! The guide's controller. The `conformance` crate runs it against Kruise.

use testkit::object;

#[allow(dead_code, reason = "only its decision is called here")]
#[path = "../../src/bin/promoter.rs"]
mod source;

/// One of four pods runs a new revision, and is available.
const CANARY: &str = "
metadata: {resourceVersion: '7'}
spec: {replicas: 4, updateStrategy: {partition: 3}}
status:
  {replicas: 4, updatedReplicas: 1, updatedAvailableReplicas: 1, currentRevision: a, updateRevision: b}
";

#[test]
fn it_promotes_only_a_good_canary() {
    let promotes = |edits| source::promotion(&object(CANARY, edits)).is_ok_and(|it| it.is_some());
    assert!(promotes(""));
    for (case, edits) in [
        (
            "a restart",
            "status.updateRevision=a; status.updatedReplicas=4; status.updatedAvailableReplicas=3",
        ),
        (
            "a revert",
            "status.updateRevision=a; status.updatedReplicas=3; status.updatedAvailableReplicas=3",
        ),
        ("paused", "spec.updateStrategy.paused=true"),
        (
            "a Rollout",
            "metadata.annotations[rollouts.kruise.io/in-progressing]='{}'",
        ),
    ] {
        assert!(!promotes(edits), "{case}");
    }
}

#[test]
fn the_guide_shows_this_program() {
    let guide = include_str!("../../../../docs/controllers.md");
    assert!(guide.contains(include_str!("../../src/bin/promoter.rs")));
}
