use kruise_apps::v1alpha1::ContainerRecreateRequest as Request;

use super::V1ALPHA1;
use crate::job_support::assert_defaults;

const ACTIVE: &str = "metadata.labels[crr.apps.kruise.io/active]='true'";

#[test]
fn a_new_request_is_marked_active_and_gets_a_failure_policy() {
    let added = format!("{ACTIVE}; spec.strategy.failurePolicy=Fail");
    assert_defaults::<Request>(V1ALPHA1, "spec.strategy=null", &added);
    assert_defaults::<Request>(V1ALPHA1, "spec.strategy.failurePolicy=Ignore", ACTIVE);
}

#[test]
fn a_stored_request_gets_only_the_crds_default() {
    assert_defaults::<Request>(
        V1ALPHA1,
        "metadata.resourceVersion='7'; spec.containers[0].ports=[{containerPort: 80}]",
        "spec.containers[0].ports[0].protocol=TCP",
    );
}
