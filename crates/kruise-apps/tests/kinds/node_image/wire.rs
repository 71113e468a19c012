use kruise_apps::{History, Release, v1alpha1};
use testkit::object;

use super::V1BETA1;
use crate::job_support::as_v1alpha1;

#[test]
fn an_older_release_drops_the_waiting_count() {
    let node: v1alpha1::NodeImage =
        object(&as_v1alpha1(V1BETA1), "status={desired: 1, waiting: 1}");
    assert_eq!(node.dropped_by(Release::KruiseV1_9_0), Ok(vec![]));
    let dropped = node.dropped_by(Release::KruiseV1_8_4).unwrap();
    assert_eq!(
        dropped.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["status.waiting (first kept by kruise-v1.9.0)"]
    );
}
