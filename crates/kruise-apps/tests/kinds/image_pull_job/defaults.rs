use kruise_apps::{v1alpha1, v1beta1};

use super::V1BETA1;
use crate::job_support::{as_v1alpha1, assert_defaults};

#[track_caller]
fn in_both_versions(given: &str, added: &str) {
    assert_defaults::<v1beta1::ImagePullJob>(V1BETA1, given, added);
    assert_defaults::<v1alpha1::ImagePullJob>(&as_v1alpha1(V1BETA1), given, added);
}

#[test]
fn absent_fields_are_filled() {
    in_both_versions(
        "metadata.resourceVersion='1'; spec.completionPolicy={}",
        "spec.completionPolicy.type=Always; spec.pullPolicy={timeoutSeconds: 600, backoffLimit: 3}; spec.imagePullPolicy=IfNotPresent",
    );
}

#[test]
fn given_values_stay() {
    in_both_versions(
        "metadata.resourceVersion='1'; spec.imagePullPolicy=Always; spec.pullPolicy={timeoutSeconds: 0, backoffLimit: 0}; spec.pullSecrets=[]",
        "",
    );
}

#[test]
fn a_default_takes_the_empty_lists_away() {
    in_both_versions(
        "metadata.resourceVersion='1'; spec.pullSecrets=[]; spec.selector.names=[]",
        "spec.pullPolicy={timeoutSeconds: 600, backoffLimit: 3}; spec.imagePullPolicy=IfNotPresent; spec.pullSecrets=null; spec.selector.names=null",
    );
}

#[test]
fn only_a_new_v1alpha1_job_gains_the_finalizer() {
    let given = "metadata.finalizers=[example.com/audit]; spec.imagePullPolicy=Always; spec.pullPolicy={timeoutSeconds: 600, backoffLimit: 3}";
    let added = "metadata.finalizers[1]=apps.kruise.io/deletion-protection";
    assert_defaults::<v1beta1::ImagePullJob>(V1BETA1, given, "");
    assert_defaults::<v1alpha1::ImagePullJob>(&as_v1alpha1(V1BETA1), given, added);
    in_both_versions(&format!("{given}; {added}"), "");
}

#[test]
fn v1beta1_stores_the_retry_settings_only_beside_another_default() {
    let given = "metadata.resourceVersion='1'; spec.pullPolicy={backoffLimit: 1}";
    let added = "spec.pullPolicy.timeoutSeconds=600; spec.imagePullPolicy=IfNotPresent";
    in_both_versions(given, added);
    let given = format!("{given}; spec.imagePullPolicy=IfNotPresent");
    assert_defaults::<v1beta1::ImagePullJob>(V1BETA1, &given, "");
    assert_defaults::<v1alpha1::ImagePullJob>(&as_v1alpha1(V1BETA1), &given, added);
}
