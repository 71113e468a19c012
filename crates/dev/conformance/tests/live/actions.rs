//! Each action, from a fresh copy and from a stale one, and waiting for its outcome.

use std::fmt::Debug;

use kcrd_core::{DeletePod, Pause, Progress, Restart, SetImage, Verdict, has_verdict, is_settled};
use kruise_apps::v1alpha1::CloneSet;
use kruise_rollouts::v1beta1::Rollout;
use kube::Api;
use kube::api::{Patch, PatchParams, PostParams};
use kube::runtime::wait::await_condition;
use serde_json::{Value, json};
use testkit::{assert_same, edit, edited, object, yaml};

use crate::cluster::{Cluster, to_json, within_a_minute};

const CLONE_SET: &str = include_str!("../../../../kruise-apps/tests/fixtures/clone_set.yaml");
const ROLLOUT: &str = include_str!("../../../../kruise-rollouts/tests/fixtures/rollout.yaml");

#[track_caller]
fn assert_refused(result: kube::Result<impl Debug>, code: u16) {
    match result {
        Err(kube::Error::Api(status)) => assert_eq!(status.code, code, "{status:?}"),
        other => panic!("expected {code}, got {other:?}"),
    }
}

async fn send(api: &Api<CloneSet>, patch: &Patch<Value>) -> kube::Result<CloneSet> {
    api.patch("web", &PatchParams::default(), patch).await
}

#[tokio::test]
#[ignore = "needs an API server"]
async fn live_a_workload_action_changes_one_thing_and_conflicts_when_stale() {
    let cluster = Cluster::with::<CloneSet>().await;
    let api = cluster.api::<CloneSet>();
    let newer = "spec.template.spec.containers[0].novelty=1; \
        spec.template.spec.containers[1]={name: logs, env: [{name: A, novelty: 2}]}";
    let stale = api
        .create(&PostParams::default(), &object(CLONE_SET, newer))
        .await
        .unwrap();
    let mut expected = edited(CLONE_SET, newer);

    // A pause depends on nothing that was read, so the first copy serves for both.
    for (patch, paused) in [(stale.pause(), true), (stale.resume(), false)] {
        let set = send(&api, &patch.unwrap()).await.unwrap();
        expected["spec"]["updateStrategy"]["paused"] = paused.into();
        assert_same(&expected["spec"], &to_json(&set)["spec"], "pause");
    }

    let restarted = |time: &str| {
        let variable = format!("{{name: RESTARTED_AT, value: '{time}'}}");
        let containers = "spec.template.spec.containers";
        format!("{containers}[0].env[0]={variable}; {containers}[1].env[1]={variable}")
    };
    let (first, second) = ("2025-03-01T10:00:00Z", "2025-03-02T10:00:00Z");
    type Action<'a> = &'a dyn Fn(&CloneSet) -> Patch<Value>;
    let actions: [(Action<'_>, &str); 4] = [
        (
            &|it| it.set_image("logs", "logs:2").unwrap(),
            "spec.template.spec.containers[1].image='logs:2'",
        ),
        (
            &|it| it.restart(first.parse().unwrap()).unwrap(),
            &restarted(first),
        ),
        (
            &|it| it.restart(second.parse().unwrap()).unwrap(),
            &restarted(second),
        ),
        (
            &|it| it.delete_pod("web-x").unwrap(),
            "spec.scaleStrategy.podsToDelete=[web-x]",
        ),
    ];
    for (action, change) in actions {
        assert_refused(send(&api, &action(&stale)).await, 409);
        let fresh = api.get("web").await.unwrap();
        let set = send(&api, &action(&fresh)).await.unwrap();
        edit(&mut expected, change);
        assert_same(&expected["spec"], &to_json(&set)["spec"], change);
    }

    // The server applies a patch before it compares versions, as the docs of `SetImage` say.
    let mut set = api.get("web").await.unwrap();
    let late = set.set_image("logs", "logs:3").unwrap();
    set.spec.template.spec.as_mut().unwrap().containers.pop();
    api.replace("web", &PostParams::default(), &set)
        .await
        .unwrap();
    assert_refused(send(&api, &late).await, 422);
}

#[tokio::test]
#[ignore = "needs an API server"]
async fn live_a_late_approval_or_jump_is_a_conflict() {
    let cluster = Cluster::with::<Rollout>().await;
    let (api, params) = (cluster.api::<Rollout>(), PatchParams::default());
    let rollout = object(ROLLOUT, "metadata.namespace=null");
    api.create(&PostParams::default(), &rollout).await.unwrap();
    let send = async |patch: Patch<Value>| api.patch_status("storefront", &params, &patch).await;
    let wait_at = async |step: i32| {
        let mut status = yaml(
            "{phase: Progressing, observedGeneration: 1, currentStepState: StepPaused,
              conditions: [{type: Progressing, status: 'True', reason: InRolling, message: ''}],
              canaryStatus: {currentStepState: StepPaused, podTemplateHash: a, finalisingStep: '',
                             canaryRevision: a, canaryReplicas: 1, canaryReadyReplicas: 1}}",
        );
        status["currentStepIndex"] = step.into();
        status["canaryStatus"]["currentStepIndex"] = step.into();
        status["canaryStatus"]["nextStepIndex"] = (step + 1).into();
        send(Patch::Merge(json!({ "status": status })))
            .await
            .unwrap()
    };

    let (stale, fresh) = (wait_at(1).await, wait_at(2).await);
    assert_refused(send(stale.approve().unwrap()).await, 409);
    assert_refused(send(stale.jump_to(3).unwrap()).await, 409);

    let mut expected = to_json(&fresh.status);
    let approved = send(fresh.approve().unwrap()).await.unwrap();
    edit(&mut expected, "canaryStatus.currentStepState=StepReady");
    assert_same(&expected, &to_json(&approved.status), "approve");
    let jumped = send(approved.jump_to(1).unwrap()).await.unwrap();
    edit(&mut expected, "canaryStatus.nextStepIndex=1");
    assert_same(&expected, &to_json(&jumped.status), "jump");
}

#[tokio::test]
#[ignore = "needs an API server"]
async fn live_a_wait_outlasts_a_stale_status_and_ends_on_a_deletion() {
    let cluster = Cluster::with::<CloneSet>().await;
    let api = cluster.api::<CloneSet>();
    api.create(&PostParams::default(), &object(CLONE_SET, ""))
        .await
        .unwrap();
    let report_done = async |generation: i64| {
        let mut status = yaml(
            "{replicas: 10, readyReplicas: 10, availableReplicas: 10, updatedReplicas: 10,
              updatedReadyReplicas: 10, updatedAvailableReplicas: 10,
              currentRevision: a, updateRevision: a}",
        );
        status["observedGeneration"] = generation.into();
        let patch = Patch::Merge(json!({ "status": status }));
        api.patch_status("web", &PatchParams::default(), &patch)
            .await
            .unwrap()
    };
    let done = report_done(1).await;
    assert_eq!(done.progress().verdict, Verdict::Complete);
    let changed = send(&api, &done.set_image("web", "web:2").unwrap())
        .await
        .unwrap();
    assert_eq!(changed.progress().verdict, Verdict::Stale);

    let wait = await_condition(api.clone(), "web", has_verdict(Verdict::Complete));
    let (seen, done) = tokio::join!(within_a_minute(wait), report_done(2));
    assert_eq!(seen.unwrap(), Some(done.clone()));

    send(&api, &done.set_image("web", "web:3").unwrap())
        .await
        .unwrap();
    let wait = await_condition(api.clone(), "web", is_settled());
    let params = Default::default();
    let (seen, deleted) = tokio::join!(within_a_minute(wait), api.delete("web", &params));
    deleted.unwrap();
    assert_eq!(seen.unwrap(), None);
}
