//! Kruise's own updates, driven by the crates' actions and waits.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString::{Int, String as Percent};
use kcrd_core::{Pause, Progress, SetImage, SetPartition, Verdict, Workload};
use kruise_apps::v1alpha1::CloneSet;
use kruise_apps::v1beta1::SidecarSet;

use crate::fixtures::{WEB, running, settles};
use crate::scene::{Scene, play};

const SIDECAR_SET: &str = "
apiVersion: apps.kruise.io/v1beta1
kind: SidecarSet
spec:
  initContainers: [{name: setup, image: 'setup:1'}]
  containers: [{name: tailer, image: 'shipper:1'}]
";

/// A set has no namespace, so it selects the pods of its scenario by a label. Kruise refuses any
/// other scenario's set that has a container of the same name and selects by another label.
fn with_sidecars(scene: &mut Scene, name: &str) {
    let edits = format!("metadata.name={name}; spec.selector.matchLabels.sidecars={name}");
    let set: SidecarSet = scene.create(SIDECAR_SET, &edits);
    settles(scene, set, Verdict::Complete);
    running::<CloneSet>(
        scene,
        &format!("spec.template.metadata.labels.sidecars={name}"),
    );
    let set: SidecarSet = scene.get(name);
    scene.wait(set, |it| it.is_some_and(|it| it.progress().done == 4));
    assert_eq!(scene.tally(), "4 setup:1+shipper:1+web:1");
}

#[test]
fn scenario_a_sidecar_set_upgrades_running_pods_in_stages() {
    play("sidecar-set-upgrade", |scene| {
        const SET: &str = "upgrade";
        let uids = |scene: &mut Scene| Vec::from_iter(scene.pods().into_values().map(|it| it.uid));
        with_sidecars(scene, SET);
        let before = uids(scene);

        scene.act(SET, |set: &SidecarSet| set.set_partition(Int(3)));
        let set = scene.act(SET, |set: &SidecarSet| set.set_image("tailer", "shipper:2"));
        let progress = settles(scene, set, Verdict::AtPartition).progress();
        let canary = "3 setup:1+shipper:1+web:1, 1 setup:1+shipper:2+web:1";
        assert_eq!(scene.tally(), canary);
        assert_eq!((progress.done, progress.held), (1, 3));

        scene.act(SET, SidecarSet::pause);
        let set = scene.act(SET, |set: &SidecarSet| set.set_partition(Int(0)));
        let set = settles(scene, set, Verdict::Paused);
        scene.observe(set, 2);
        assert_eq!(scene.tally(), canary);

        let set = scene.act(SET, SidecarSet::resume);
        settles(scene, set, Verdict::Complete);
        assert_eq!(scene.tally(), "4 setup:1+shipper:2+web:1");
        assert_eq!(uids(scene), before, "the pods are updated in place");
    });
}

#[test]
fn scenario_only_new_pods_get_a_sidecar_sets_init_container() {
    play("sidecar-set-init-container", |scene| {
        const SET: &str = "init-container";
        with_sidecars(scene, SET);
        let set = scene.act(SET, |set: &SidecarSet| set.set_image("setup", "setup:2"));
        settles(scene, set, Verdict::Complete);
        let workload = scene.act(WEB, |it: &CloneSet| it.scale(5));
        settles(scene, workload, Verdict::Complete);
        let mixed = "4 setup:1+shipper:1+web:1, 1 setup:2+shipper:1+web:1";
        assert_eq!(scene.tally(), mixed);
    });
}

#[test]
fn scenario_a_clone_set_canary_scales_and_is_promoted() {
    play("clone-set-canary", |scene| {
        running::<CloneSet>(scene, "spec.updateStrategy.type=InPlaceIfPossible");
        assert_eq!(scene.tally(), "4 web:1");

        let most = || Percent("75%".into());
        let set = scene.act(WEB, |set: &CloneSet| set.set_partition(most()));
        settles(scene, set, Verdict::Complete);
        let set = scene.act(WEB, |set: &CloneSet| set.set_image(WEB, "web:2"));
        let progress = settles(scene, set, Verdict::AtPartition).progress();
        assert_eq!(scene.tally(), "3 web:1, 1 web:2");
        assert_eq!((progress.done, progress.held), (1, 3));

        let set = scene.act(WEB, |set: &CloneSet| set.scale(8));
        let progress = settles(scene, set, Verdict::AtPartition).progress();
        assert_eq!(scene.tally(), "6 web:1, 2 web:2");
        assert_eq!((progress.done, progress.held), (2, 6));

        let set = scene.act(WEB, |set: &CloneSet| set.set_partition(Int(0)));
        settles(scene, set, Verdict::Complete);
        assert_eq!(scene.tally(), "8 web:2");
    });
}
