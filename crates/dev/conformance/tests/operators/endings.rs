//! Waits that could end too early, or never.

use kcrd_core::{Progress, ProgressReport, SetImage, Verdict};
use kruise_apps::v1alpha1::{CloneSet, ContainerRecreateRequest, EphemeralJob};
use kruise_apps::v1beta1::{ImageListPullJob, ImagePullJob, SidecarSet};
use kruise_rollouts::v1beta1::Rollout;
use kube::api::Patch;
use serde_json::json;

use crate::fixtures::{WEB, running, settles};
use crate::rollouts::{POLL, put_under_rollout, settled};
use crate::scene::{Object, Scene, play};

fn create<K: Object>(scene: &mut Scene, name: &str, spec: &str) -> K {
    let (api_version, kind) = (K::api_version(&()), K::kind(&()));
    let head = format!("{{apiVersion: {api_version}, kind: {kind}, metadata: {{name: {name}}}}}");
    scene.create(&head, &format!("spec={spec}"))
}

fn fails<K: Object + Progress>(scene: &mut Scene, spec: &str) -> ProgressReport {
    let job: K = create(scene, WEB, spec);
    let report = settles(scene, job, Verdict::Failed).progress();
    assert!(report.is_over, "{report}");
    report
}

#[test]
fn scenario_a_job_that_does_nothing_is_not_complete() {
    play("idle-jobs", |scene| {
        let nowhere = "{image: 'web:1', selector: {matchLabels: {pool: none}}, completionPolicy: {type: Always}}";
        let line = "failed: 0 of 0 nodes have the image (its selector matches no node)";
        assert_eq!(fails::<ImagePullJob>(scene, nowhere).to_string(), line);

        // No daemon runs on the nodes, so the next two come to their deadlines.
        let late = "{images: ['web:1', 'web:2'], pullPolicy: {timeoutSeconds: 1, backoffLimit: 1}, \
                    completionPolicy: {type: Always, activeDeadlineSeconds: 3}}";
        let report = fails::<ImageListPullJob>(scene, late);
        assert_eq!((report.done, report.failed, report.desired), (0, 2, 2));

        running::<CloneSet>(scene, "spec.replicas=1");
        let (pod, _) = scene.pods().pop_first().unwrap();
        let late =
            format!("{{podName: {pod}, containers: [{{name: web}}], activeDeadlineSeconds: 3}}");
        let report = fails::<ContainerRecreateRequest>(scene, &late);
        assert_eq!((report.done, report.desired), (0, 1));

        let probe = "{name: probe, image: 'probe:1', imagePullPolicy: IfNotPresent, terminationMessagePolicy: File}";
        let nobody = format!(
            "{{selector: {{matchLabels: {{app: none}}}}, activeDeadlineSeconds: 5, template: {{ephemeralContainers: [{probe}]}}}}"
        );
        let job: EphemeralJob = create(scene, WEB, &nobody);
        let job = scene.wait(job, |it| it.unwrap().progress().verdict != Verdict::Stale);
        assert_eq!(job.progress().blocked.as_deref(), Some("no pod matches"));
        settles(scene, job, Verdict::Failed);
    });
}

#[test]
fn scenario_a_new_sidecar_set_has_no_pod_and_a_deleted_workload_is_not_complete() {
    play("late-sidecars", |scene| {
        let edits =
            "metadata.finalizers=[example.com/keep]; spec.template.metadata.labels.sidecars=late";
        running::<CloneSet>(scene, edits);
        let spec = "{selector: {matchLabels: {sidecars: late}}, containers: [{name: latecomer, image: 'late:1'}]}";
        let sidecars: SidecarSet = create(scene, "late", spec);
        let report = settles(scene, sidecars, Verdict::Complete).progress();
        assert!(
            report.to_string().contains("no pod has its sidecars"),
            "{report}"
        );
        assert_eq!(scene.tally(), "4 web:1");

        scene.delete::<CloneSet>(WEB);
        let set: CloneSet = scene.get(WEB);
        for version in scene.observe(set, 2) {
            let report = version.progress();
            assert_eq!(report.verdict, Verdict::Progressing);
            assert_eq!(report.detail.as_deref(), Some("it is being deleted"));
        }
        let let_go = Patch::Merge(json!({"metadata": {"finalizers": null}}));
        scene.patch::<CloneSet>(WEB, &let_go).unwrap();
    });
}

#[test]
fn scenario_a_wait_ends_on_a_sidecar_set_that_never_updates() {
    play("fixed-sidecars", |scene| {
        let spec = "{selector: {matchLabels: {sidecars: fixed}}, updateStrategy: {type: NotUpdate}, \
                    containers: [{name: fixture, image: 'fixed:1'}]}";
        let sidecars: SidecarSet = create(scene, "fixed", spec);
        let sidecars = settles(scene, sidecars, Verdict::Complete);
        running::<CloneSet>(scene, "spec.template.metadata.labels.sidecars=fixed");
        let report = scene.observe(sidecars, 3).pop().unwrap().progress();
        assert_eq!(report.to_string(), "complete: 4 of 4 pods updated");
    });
}

#[test]
fn scenario_a_wait_on_a_rollout_sees_its_release_begin_and_a_rollback_end() {
    play("rollout-wait", |scene| {
        running::<CloneSet>(scene, "");
        let idle = put_under_rollout::<CloneSet>(
            scene,
            "{canary: {steps: [{replicas: 2}, {replicas: 4}]}}",
        );
        let changed = scene.act(WEB, |it: &CloneSet| it.set_image(WEB, "web:2"));
        assert_eq!(idle.progress().verdict, Verdict::Complete);
        assert_eq!(idle.progress_with(&changed).verdict, Verdict::Progressing);
        assert_eq!(settled::<CloneSet>(scene).1, Verdict::Paused);
        assert_eq!(scene.tally(), "2 web:1, 2 web:2");

        scene.act(WEB, |it: &CloneSet| it.set_image(WEB, "web:1"));
        let report = loop {
            let rollout: Rollout = scene.get(WEB);
            let report = rollout.progress_with(&scene.get::<CloneSet>(WEB));
            if report.is_over {
                break report;
            }
            scene.rest(POLL);
        };
        assert_eq!(report.verdict, Verdict::Failed);
        assert_eq!(scene.tally(), "4 web:1");
    });
}
