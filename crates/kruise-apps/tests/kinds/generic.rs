//! What holds for any kind through its traits: `Lossless`, and telling a release from its CRD.

use kruise_apps::Release::{KruiseV1_7_3, KruiseV1_8_4, KruiseV1_9_0};
use kruise_apps::{Admission, Convert, Defaults, History, Lossless, Release, v1alpha1, v1beta1};
use kube_core::CustomResourceExt;
use serde_json::json;
use testkit::{object, shared_dir, yaml};

const RELEASES: [Release; 3] = [KruiseV1_7_3, KruiseV1_8_4, KruiseV1_9_0];

#[test]
fn lossless_meets_the_bounds_that_the_plain_type_does() {
    fn use_all<K>(set: &mut K) -> (bool, usize, Option<i32>, &'static str)
    where
        K: Admission + Convert<v1alpha1::SidecarSet> + CustomResourceExt + Defaults + History,
    {
        set.apply_defaults();
        let limit = set.convert().unwrap().object.spec.revision_history_limit;
        let served = RELEASES.iter().filter(|it| set.dropped_by(**it).is_ok());
        (
            set.check_update(set).is_accepted(),
            served.count(),
            limit,
            K::crd_name(),
        )
    }
    let text = "{metadata: {name: mesh}, spec: {novelty: 1}}";
    let mut plain: v1beta1::SidecarSet = object(text, "");
    let mut lossless: Lossless<v1beta1::SidecarSet> = object(text, "");
    assert_eq!(use_all(&mut lossless), use_all(&mut plain));
    assert_eq!(json!(lossless)["spec"]["novelty"], 1);
}

#[test]
fn a_crd_tells_its_release() {
    for release in RELEASES {
        let mut crd = v1alpha1::UnitedDeployment::crd_for(release).unwrap();
        crd.metadata.annotations = Some([("installed-by".into(), "helm".into())].into());
        assert_eq!(v1alpha1::UnitedDeployment::releases_of(&crd), [release]);
        assert_eq!(v1alpha1::CloneSet::releases_of(&crd), []);
        crd.spec.versions[0].name = "v2".into();
        assert_eq!(v1alpha1::UnitedDeployment::releases_of(&crd), []);
    }
}

#[test]
#[ignore = "needs upstream's CRDs"]
fn shared_upstreams_crd_tells_its_release() {
    for release in RELEASES {
        let file = format!("upstream/{release}/apps.kruise.io_uniteddeployments.yaml");
        let text = std::fs::read_to_string(shared_dir().join(file)).unwrap();
        let crd = serde_json::from_value(yaml(&text)).unwrap();
        assert_eq!(v1alpha1::UnitedDeployment::releases_of(&crd), [release]);
    }
}
