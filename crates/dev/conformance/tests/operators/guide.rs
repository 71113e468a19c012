//! The controller of the guide in `docs/controllers.md`.
//!
//! On running operators the program itself runs. On the recording, its decision is held against
//! every state that it could have seen.

#[allow(dead_code, reason = "only its decision is called here")]
#[path = "../../../../examples/src/bin/promoter.rs"]
mod promoter;

use k8s_openapi::api::core::v1::Pod;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString::Int;
use kcrd_core::{SetImage, Verdict, Workload};
use kruise_apps::v1alpha1::CloneSet;

use crate::example::Example;
use crate::fixtures::{WEB, running, settles};
use crate::scene::{Scene, play};

fn has_good_canary(set: &CloneSet) -> bool {
    promoter::promotion(set).unwrap().is_some()
}

fn stays_held(scene: &mut Scene, set: CloneSet) {
    for version in scene.observe(set, 8) {
        assert!(!has_good_canary(&version), "{:#?}", version.status);
        assert_eq!(version.partition(), Some(Int(3)));
    }
}

#[test]
fn scenario_the_guides_controller_holds_a_bad_canary_and_promotes_a_good_one() {
    play("guide", |scene| {
        let edits = "metadata.labels[example.com/promote]='true'; spec.updateStrategy.partition=3";
        let set: CloneSet = running(scene, edits);
        let _promoter = scene.is_live().then(|| Example::start("promoter", "web: "));

        // A pod that is replaced is no canary.
        let (pod, _) = scene.pods().pop_first().unwrap();
        scene.delete::<Pod>(&pod);
        stays_held(scene, set);
        assert_eq!(scene.tally(), "4 web:1");

        let set = scene.act(WEB, |it: &CloneSet| it.set_image(WEB, "web:unready"));
        stays_held(scene, set);
        assert_eq!(scene.tally(), "3 web:1, 1 web:unready (not ready)");

        let set = scene.act(WEB, |it: &CloneSet| it.set_image(WEB, "web:2"));
        let canary = scene.wait(set, |it| {
            let set = it.unwrap();
            assert_eq!(set.partition(), Some(Int(3)), "it is promoted too soon");
            has_good_canary(set)
        });
        let promoted = scene.wait(canary, |it| it.unwrap().partition() == Some(Int(0)));
        settles(scene, promoted, Verdict::Complete);
        assert_eq!(scene.tally(), "4 web:2");
    });
}
