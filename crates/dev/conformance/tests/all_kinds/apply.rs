//! An `Apply` sends what was set, and knows when that would change nothing.

use kcrd_core::build::{Build, container, percent};
use kcrd_core::{ActionError, Apply, OperatorConfig, Release, Stored, adopt};
use kruise_apps::v1alpha1::{CloneSet, NodeImage};
use kruise_rollouts::v1beta1::{Rollout, RolloutSpec};
use kube::api::Patch;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use testkit::{edit, object, yaml};

/// What is sent, beside the type and the name.
fn sent(apply: impl Serialize) -> Value {
    let mut body = json!(apply);
    assert!(body["apiVersion"].is_string() && body["kind"].is_string());
    assert_eq!(body["metadata"], json!({"name": "web"}));
    edit(&mut body, "apiVersion=null; kind=null; metadata=null");
    body
}

fn web() -> CloneSet {
    CloneSet::running("web", &[("app", "web")], container("web", "web:1"))
}

#[test]
fn required_fields_that_were_not_set_stay_out() {
    let partition = Apply::<CloneSet>::new("web")
        .spec(|spec| spec.update_strategy.get_or_insert_default().partition = Some(percent(80)));
    assert_eq!(
        sent(partition),
        yaml("spec: {updateStrategy: {partition: 80%}}")
    );

    let node = Apply::<CloneSet>::new("web")
        .spec(|spec| spec.template.spec.get_or_insert_default().node_name = Some("a".into()));
    assert_eq!(sent(node), yaml("spec: {template: {spec: {nodeName: a}}}"));

    let whole = Apply::<CloneSet>::new("web").spec(|spec| {
        *spec = Default::default();
        spec.template.spec.get_or_insert_default().node_name = Some("a".into());
    });
    assert_eq!(sent(whole), yaml("spec: {template: {spec: {nodeName: a}}}"));

    let spec = RolloutSpec {
        disabled: Some(false),
        ..RolloutSpec::default()
    };
    let moved = spec.clone();
    let assigned = Apply::<Rollout>::new("web").spec(|it| *it = moved);
    for apply in [Apply::from(Rollout::new("web", spec)), assigned] {
        assert_eq!(sent(apply), yaml("spec: {disabled: false}"));
    }
}

#[test]
fn an_object_of_any_kind_with_only_a_name_sends_only_that() {
    macro_rules! each {
        ($($group:ident::$version:ident: $($kind:ident),+;)*) => {
            [$($(json!($group::$version::$kind::new("web", Default::default()))),+),*]
        };
    }
    let mut blanks = Vec::new();
    for object in with_roots!(each, unreleased) {
        let leaves = testkit::differences(&json!({}), &json!({"spec": object["spec"]}));
        blanks.extend(
            leaves
                .into_iter()
                .map(|it| it.path)
                .filter(|it| it != "spec"),
        );
    }
    // The CRD requires this flag, so a create would be refused without it.
    assert_eq!(blanks, ["spec.releasePlan.enableExtraWorkloadForCanary"]);
}

#[test]
fn a_required_zero_is_sent_only_if_it_was_assigned() {
    let counts = Apply::<CloneSet>::new("web")
        .status(|status| status.ready_replicas = 0)
        .status(|status| status.replicas = 3);
    assert_eq!(
        sent(counts),
        yaml("status: {readyReplicas: 0, replicas: 3}")
    );

    let nested = Apply::<Rollout>::new("web").status(|status| {
        let canary = status.canary_status.get_or_insert_default();
        canary.canary_replicas = 0;
        canary.canary_revision = String::new();
    });
    let expected = "status: {canaryStatus: {canaryReplicas: 0, canaryRevision: ''}}";
    assert_eq!(sent(nested), yaml(expected));
}

#[test]
fn a_specs_empty_list_is_sent_only_if_it_was_itself_assigned() {
    type Job = kruise_apps::v1beta1::ImageListPullJob;
    let emptied = Apply::<Job>::new("web").spec(|it| it.images = Vec::new());
    assert_eq!(sent(emptied), yaml("spec: {images: []}"));
    let blank = Apply::<Job>::new("web").spec(|it| *it = Default::default());
    for apply in [blank, Job::new("web", Default::default()).into()] {
        assert_eq!(sent(apply)["spec"]["images"], Value::Null);
    }
}

#[test]
fn a_whole_object_is_sent_without_what_is_the_servers() {
    let mut read = web();
    read.metadata.resource_version = Some("7".into());
    read.metadata.uid = Some("u".into());
    read.status = Some(Default::default());
    assert_eq!(sent(Apply::from(read)), json!({"spec": web().spec}));
}

/// `web()` as a cluster holds it after the manager `me` applied it, and `hpa` set its replicas.
fn live() -> CloneSet {
    let stored = web().as_stored(&OperatorConfig::default()).unwrap();
    let mut stored = json!(stored);
    let entry = |manager: &str, fields: &str| {
        json!({
            "manager": manager, "operation": "Apply", "apiVersion": "apps.kruise.io/v1alpha1",
            "fieldsV1": yaml(fields),
        })
    };
    let template = "{f:metadata: {f:labels: {f:app: {}}}, f:spec: {f:containers: {}}}";
    stored["metadata"]["managedFields"] = json!([
        entry(
            "me",
            &format!("f:spec: {{f:selector: {{}}, f:template: {template}}}")
        ),
        entry("hpa", "f:spec: {f:replicas: {}}"),
    ]);
    stored["spec"]["replicas"] = 7.into();
    serde_json::from_value(stored).unwrap()
}

#[test]
fn an_apply_changes_nothing_once_the_cluster_has_it() {
    let config = OperatorConfig::default();
    let changes = |set: CloneSet, by| Apply::from(set).would_change(&live(), by, &config);
    assert!(!changes(web(), "me"));
    assert!(!changes(
        web().with(|it| it.min_ready_seconds = Some(0)),
        "me"
    ));
    assert!(!changes(web().with(|it| it.replicas = Some(7)), "me"));

    assert!(changes(web(), "newcomer"));
    assert!(changes(web().with(|it| it.replicas = Some(0)), "me"));
    let other = CloneSet::running("web", &[("app", "web")], container("web", "web:2"));
    assert!(changes(other, "me"));
    // The manager gives a field up, so the server removes it.
    assert!(changes(web().with(|it| it.template.metadata = None), "me"));
    let labelled =
        Apply::from(web()).metadata(|it| it.labels = Some([("a".into(), "b".into())].into()));
    assert!(labelled.would_change(&live(), "me", &config));
}

#[test]
fn a_field_that_the_release_drops_is_no_change() {
    let deadline = web().with(|it| it.progress_deadline_seconds = Some(60));
    let mut config = OperatorConfig::default();
    let deadline = Apply::from(deadline);
    assert!(deadline.would_change(&live(), "me", &config));
    config.set_release(Release::KruiseV1_8_4);
    assert!(!deadline.would_change(&live(), "me", &config));
}

#[test]
fn a_field_that_the_types_do_not_know_may_be_a_change() {
    let with = |set: CloneSet, edits: &str| -> CloneSet { object(&json!(set).to_string(), edits) };
    let changes = |wanted, live| {
        let apply = Apply::from(with(web(), wanted));
        apply.would_change(&with(self::live(), live), "me", &OperatorConfig::default())
    };
    assert!(changes("spec.novelty=2", "spec.novelty=1"));
    // The apply replaces the list, and so takes the field away.
    assert!(changes("", "spec.template.spec.containers[0].novelty=1"));
    assert!(changes("spec.minReadySeconds=x", ""));
    assert!(!changes("", "spec.novelty=1"));

    // So it is in a list whose schema we have, and would prune by.
    let steps = "spec: {strategy: {canary: {steps: [{replicas: 1}]}}}";
    let owned = "metadata.managedFields=[{manager: me, operation: Apply, \
        apiVersion: rollouts.kruise.io/v1beta1, fieldsV1: {f:spec: {f:strategy: {}}}}]";
    let apply = Apply::from(object::<Rollout>(steps, ""));
    for (edit, is_change) in [
        ("", false),
        ("spec.strategy.canary.steps[0].novelty=1", true),
    ] {
        let live = object(steps, &format!("{owned}; {edit}"));
        assert_eq!(
            apply.would_change(&live, "me", &OperatorConfig::default()),
            is_change
        );
    }
}

#[test]
fn without_managed_fields_an_apply_may_change_anything() {
    let mut lean = live();
    for record in [None, Some(Vec::new())] {
        lean.metadata.managed_fields = record;
        assert!(Apply::from(web()).would_change(&lean, "me", &OperatorConfig::default()));
    }
}

#[derive(Clone, Debug, Default, Deserialize, Serialize, kube::CustomResource)]
#[kube(
    group = "example.com",
    version = "v1",
    kind = "Shop",
    schema = "disabled"
)]
#[kube(status = "ShopStatus", derive = "Default")]
struct ShopSpec {
    aisles: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
struct ShopStatus {
    tills: Vec<Till>,
    stock: std::collections::BTreeMap<String, i32>,
    open: bool,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
struct Till {
    number: u16,
    verdict: kcrd_core::Verdict,
    since: k8s_openapi::apimachinery::pkg::apis::meta::v1::Time,
}

#[test]
fn an_empty_required_list_or_map_is_sent_only_if_it_was_assigned() {
    let shop = || Apply::<Shop>::new("web");
    for (apply, expected) in [
        (shop().status(|it| it.open = true), "status: {open: true}"),
        (
            shop().status(|it| it.tills = Vec::new()),
            "status: {tills: []}",
        ),
        (shop().status(|it| it.stock.clear()), "status: {stock: {}}"),
        (
            shop().status(|it| *it = ShopStatus::default()),
            "status: {tills: [], stock: {}, open: false}",
        ),
        (
            shop().spec(|it| it.aisles = Vec::new()),
            "spec: {aisles: []}",
        ),
        (
            Shop::new("web", ShopSpec::default()).into(),
            "spec: {aisles: []}",
        ),
    ] {
        assert_eq!(sent(apply), yaml(expected));
    }
}

#[test]
fn an_apply_through_v1alpha1_is_sent_only_over_an_object_that_loses_nothing() {
    let wrote = |version: &str| -> NodeImage {
        let fields = "{f:spec: {f:images: {f:web: {f:pullSecrets: {}}}}}";
        let entry =
            format!("{{manager: other, apiVersion: apps.kruise.io/{version}, fieldsV1: {fields}}}");
        object(
            "metadata: {resourceVersion: '7'}",
            &format!("metadata.managedFields=[{entry}]"),
        )
    };
    let apply = Apply::<NodeImage>::new("web");
    assert!(apply.patch_over(None, "me").is_ok());
    assert!(apply.patch_over(Some(&wrote("v1alpha1")), "me").is_ok());
    let at_risk = wrote("v1beta1");
    for refusal in [
        apply.patch_over(Some(&at_risk), "me").err(),
        adopt(&at_risk, &["other"], "me").err(),
    ] {
        assert!(
            matches!(refusal, Some(ActionError::WouldErase { .. })),
            "{refusal:?}"
        );
    }

    let rollout = Apply::<kruise_rollouts::v1alpha1::Rollout>::new("web");
    let (request, params) = (
        kube::core::Request::new("/"),
        kube::api::PatchParams::apply("me"),
    );
    for blind in [
        request.patch("web", &params, &apply.patch()),
        request.patch("web", &params, &rollout.patch()),
    ] {
        let error = blind.unwrap_err();
        assert!(error.to_string().contains("patch_over"), "{error}");
    }
}

#[test]
fn a_field_of_the_next_release_is_not_erased_once_someone_has_set_it() {
    use kcrd_core::{DeletePod, Pause, Restart, SetImage, SetPartition, Workload};
    use kruise_policy::v1alpha1::PodUnavailableBudget;

    let written = |group: &str, field: &str| {
        let entry =
            format!("{{apiVersion: {group}.kruise.io/v1beta1, fieldsV1: {{'f:spec': {field}}}}}");
        format!("metadata.uid=a1; metadata.resourceVersion='7'; metadata.managedFields=[{entry}]")
    };
    let erases = |it: Result<_, _>| matches!(it, Err(ActionError::WouldErase { .. }));
    let excludes = written(
        "apps",
        "{'f:scaleStrategy': {'f:excludePreparingDelete': {}}}",
    );
    let label = "metadata.labels[apps.kruise.io/cloneset-scaling-exclude-preparing-delete]='true'";
    for (edits, is_refused) in [
        (excludes.clone(), true),
        (format!("{excludes}; {label}"), false),
        (format!("{excludes}; metadata.managedFields=null"), false),
        (written("apps", "{'f:replicas': {}}"), false),
    ] {
        let set: CloneSet = object(&json!(live()).to_string(), &edits);
        let writes = [
            Apply::<CloneSet>::new("web").patch_over(Some(&set), "me"),
            set.scale(1),
            set.pause(),
            set.set_partition(percent(50)),
            set.set_image("web", "web:2"),
            set.restart(Default::default()),
            set.delete_pod("web-a"),
        ];
        assert_eq!(writes.map(erases), [is_refused; 7], "{edits}");
    }
    for (field, is_refused) in [("ignoredPodSelector", true), ("selector", false)] {
        let budget = object("{}", &written("policy", &format!("{{'f:{field}': {{}}}}")));
        let write = Apply::<PodUnavailableBudget>::new("web").patch_over(Some(&budget), "me");
        assert_eq!(erases(write), is_refused);
    }
}

#[test]
fn a_patch_over_a_held_workload_has_its_partition_and_its_version() {
    let held = |annotation: &str| -> CloneSet {
        let edits = format!(
            "spec.updateStrategy.partition=3; metadata.resourceVersion='7'; metadata.annotations[{annotation}]='{{}}'"
        );
        object(&json!(live()).to_string(), &edits)
    };
    let unheld =
        web().with(|it| it.update_strategy.get_or_insert_default().partition = Some(percent(0)));
    for (wanted, annotation, partition) in [
        (&unheld, "rollouts.kruise.io/in-progressing", json!(3)),
        (
            &unheld,
            "batchrelease.rollouts.kruise.io/control-info",
            json!(3),
        ),
        (&unheld, "example.com/other", json!("0%")),
        (&web(), "rollouts.kruise.io/in-progressing", Value::Null),
    ] {
        let patch = Apply::from(wanted.clone()).patch_over(Some(&held(annotation)), "me");
        let Ok(Patch::Apply(body)) = patch else {
            panic!("{patch:?}")
        };
        assert_eq!(
            body["spec"]["updateStrategy"]["partition"], partition,
            "{annotation}"
        );
        assert_eq!(body["metadata"]["resourceVersion"], "7");
    }
}

#[test]
fn the_next_clone_set_keeps_its_partition_in_its_own_place() {
    type Next = kruise_apps::v1beta1::CloneSet;
    let at = "spec.updateStrategy.rollingUpdate.partition";
    let held =
        "metadata: {resourceVersion: '7', annotations: {rollouts.kruise.io/in-progressing: '{}'}}";
    let live: Next = object(held, &format!("{at}=3"));
    let apply = Apply::from(object::<Next>("{}", &format!("{at}=0")));
    let Ok(Patch::Apply(body)) = apply.patch_over(Some(&live), "me") else {
        panic!()
    };
    assert_eq!(body["spec"], json!(live)["spec"]);
}

#[test]
fn an_adoption_unites_the_named_managers_fields_with_ours() {
    let entries = "[
        {manager: kubectl, operation: Apply, fieldsV1: {f:spec: {f:replicas: {}, f:updateStrategy: {f:paused: {}}}}},
        {manager: kubectl, operation: Update, subresource: status, fieldsV1: {f:status: {}}},
        {manager: hpa, operation: Update, fieldsV1: {f:spec: {f:replicas: {}}}},
        {manager: me, operation: Apply, fieldsV1: {f:spec: {f:updateStrategy: {}}}}]";
    let mut set: CloneSet = object(
        "metadata: {resourceVersion: '7'}",
        &format!("metadata.managedFields={entries}"),
    );
    assert_eq!(adopt(&set, &["helm"], "me"), Ok(None));
    let Ok(Some(Patch::Json(patch))) = adopt(&set, &["kubectl"], "me") else {
        panic!()
    };
    let united = "{manager: me, operation: Apply, fieldsV1: {f:spec: {f:replicas: {}, f:updateStrategy: {.: {}, f:paused: {}}}}}";
    let others = yaml(entries);
    assert_eq!(
        json!(patch)[1]["value"],
        json!([others[1], others[2], yaml(united)])
    );

    set.metadata.managed_fields = None;
    assert!(adopt(&set, &["kubectl"], "me").is_err());
}

#[test]
fn a_built_rollout_sends_only_its_pause() {
    let mut only = Rollout::new("web", RolloutSpec::default());
    only.spec.strategy.paused = Some(true);
    assert_eq!(sent(only), yaml("spec: {strategy: {paused: true}}"));
}

#[test]
fn a_plain_check_admits_an_image_pull_job_as_the_chart_does() {
    use kruise_apps::Admission;

    let job = "{metadata: {name: web}, spec: {image: 'web:1', completionPolicy: {type: Always}}}";
    let job: kruise_apps::v1beta1::ImagePullJob = object(job, "");
    assert!(job.check().is_accepted(), "{:?}", job.check());
    assert!(!job.check_with(&OperatorConfig::bare()).is_accepted());
}
