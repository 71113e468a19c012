use crd_testkit::{Generator, kind_named, object, yaml};
use k8s_openapi::api::core::v1::{Namespace, Pod};
use kruise_apps::inject::{Preview, Refusal, preview, preview_with};
use kruise_apps::v1beta1::SidecarSet;
use kruise_apps::{OperatorConfig, Release};
use serde_json::Value;

fn set(edits: &str) -> SidecarSet {
    object(
        "{metadata: {name: extras}, spec: {selector: {matchLabels: {app: web}}, containers: [{name: side}]}}",
        edits,
    )
}

fn pod(edits: &str) -> Pod {
    object(
        "{metadata: {labels: {app: web}}, spec: {containers: [{name: web}]}}",
        edits,
    )
}

fn run(sets: &[&str], pod_edits: &str) -> Result<Preview, Refusal> {
    let sets: Vec<SidecarSet> = sets.iter().map(|edits| set(edits)).collect();
    preview(
        &sets,
        &pod(pod_edits),
        &object("metadata: {name: shop}", ""),
    )
}

fn injected(set_edits: &str, pod_edits: &str) -> Value {
    serde_json::to_value(run(&[set_edits], pod_edits).unwrap().pod).unwrap()
}

fn each<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|it| it[field].as_str().unwrap_or("-"))
        .collect()
}

#[test]
fn orders_sidecars_around_the_pods_own() {
    let sidecars = "spec.initContainers=[{name: warm}, {name: certs}, {name: net, podInjectPolicy: BeforeAppContainer}]; \
        spec.containers=[{name: proxy}, {name: log, image: theirs, podInjectPolicy: AfterAppContainer}, {name: stats, podInjectPolicy: AfterAppContainer}, {name: auth}]";
    let own = "spec.initContainers=[{name: setup}]; spec.containers[1]={name: log, image: ours}";
    let spec = &injected(sidecars, own)["spec"];
    assert_eq!(
        each(&spec["initContainers"], "name"),
        ["net", "setup", "certs", "warm"]
    );
    assert_eq!(
        each(&spec["containers"], "name"),
        ["proxy", "auth", "web", "log", "stats"]
    );
    assert_eq!(spec["containers"][2], yaml("{name: web}"));
    assert_eq!(
        spec["containers"][3],
        yaml("{name: log, image: theirs, env: [{name: IS_INJECTED, value: 'true'}]}")
    );

    let mut config = OperatorConfig::default();
    config.sort_sidecar_containers_gate = true;
    let sorted = preview_with([&set(sidecars)], &pod(own), &Namespace::default(), &config).unwrap();
    assert_eq!(sorted.pod.spec.unwrap().containers[0].name, "auth");
}

#[test]
fn shares_mounts_and_transfers_variables() {
    let spec = &injected(
        "spec.volumes=[{name: spare}, {name: scratch}, {name: data, emptyDir: {}}]; \
         spec.containers=[{name: ship, env: [{name: MODE, value: 'y'}], shareVolumePolicy: {type: enabled}, \
           volumeMounts: [{name: scratch, mountPath: /tmp}, {name: data, mountPath: /in}], \
           transferEnv: [{sourceContainerName: app, envNames: [ZONE, MODE, NONE]}]}]",
        "spec.volumes=[{name: data}, {name: cache}]; \
         spec.containers=[{name: app, env: [{name: ZONE, value: a}, {name: POD, value: p1}, {name: MODE, value: x}], \
           volumeMounts: [{name: data, mountPath: /data, subPathExpr: $(POD)}, {name: cache, mountPath: /tmp}]}]",
    )["spec"];
    assert_eq!(each(&spec["containers"], "name"), ["ship", "app"]);
    assert_eq!(
        spec["volumes"],
        yaml("[{name: data}, {name: cache}, {name: scratch}]")
    );
    let ship = &spec["containers"][0];
    assert_eq!(
        each(&ship["env"], "name"),
        ["MODE", "IS_INJECTED", "ZONE", "POD"]
    );
    assert_eq!(each(&ship["env"], "value"), ["y", "true", "a", "p1"]);
    assert_eq!(
        each(&ship["volumeMounts"], "mountPath"),
        ["/tmp", "/in", "/data"]
    );
    assert_eq!(
        each(&ship["volumeMounts"], "subPathExpr"),
        ["-", "-", "$(POD)"]
    );
}

#[test]
fn takes_devices_from_the_pods_own_containers_only() {
    let side = &injected(
        "spec.containers[0]={name: side, shareVolumeDevicePolicy: {type: enabled}, volumeMounts: [{name: a, mountPath: /a}], \
           transferEnv: [{sourceContainerName: web, envName: KEY, sourceContainerNameFrom: {fieldRef: {fieldPath: \"metadata.labels['from']\"}}}]}",
        "metadata.labels.from=old; spec.containers[0].volumeDevices=[{name: a, devicePath: /a}, {name: b, devicePath: /b}]; \
         spec.containers[1]={name: old, volumeDevices: [{name: c, devicePath: /c}], \
           env: [{name: IS_INJECTED, value: 'true'}, {name: KEY, value: first}, {name: KEY, value: last}]}",
    )["spec"]["containers"][0];
    assert_eq!(each(&side["volumeDevices"], "devicePath"), ["/b"]);
    assert_eq!(each(&side["env"], "value"), ["true", "last"]);
}

const GATE: &str = "spec.containers=[{name: gate, image: 'gate:2', podInjectPolicy: AfterAppContainer, \
    upgradeStrategy: {upgradeType: HotUpgrade, hotUpgradeEmptyImage: 'idle:1'}, \
    resourcesPolicy: {targetContainersMode: sum, resourcesExpr: { \
      limits: {cpu: cpu*25%, memory: memory/4}, requests: {cpu: 'max(cpu/10, 100m)', memory: memory+32Mi}}}}]";
const API_AND_JOB: &str = "spec.containers=[ \
    {name: api, resources: {limits: {cpu: 2, memory: 1Gi}, requests: {cpu: 500m}}}, {name: job, resources: {limits: {cpu: 1}}}]";

#[test]
fn builds_a_pair_with_computed_resources() {
    let pod = injected(GATE, API_AND_JOB);
    let containers = &pod["spec"]["containers"];
    assert_eq!(each(containers, "name"), ["api", "job", "gate-1", "gate-2"]);
    assert_eq!(each(containers, "image"), ["-", "-", "gate:2", "idle:1"]);
    for half in [&containers[2], &containers[3]] {
        assert_eq!(
            half["resources"],
            yaml("{limits: {cpu: 750m}, requests: {cpu: 100m, memory: 32Mi}}")
        );
        assert_eq!(
            each(&half["env"], "name"),
            [
                "IS_INJECTED",
                "SIDECARSET_VERSION",
                "SIDECARSET_VERSION_ALT"
            ]
        );
    }
    assert_eq!(
        containers[3]["env"][2]["valueFrom"]["fieldRef"]["fieldPath"],
        "metadata.annotations['versionalt.sidecarset.kruise.io/gate-2']"
    );
    let annotations = r#"
        kruise.io/sidecarset-injected-list: extras
        kruise.io/sidecarset-working-hotupgrade-container: '{"gate":"gate-1"}'
        version.sidecarset.kruise.io/gate-1: "1"
        version.sidecarset.kruise.io/gate-2: "0"
        versionalt.sidecarset.kruise.io/gate-1: "0"
        versionalt.sidecarset.kruise.io/gate-2: "1""#;
    assert_eq!(pod["metadata"]["annotations"], yaml(annotations));
}

#[test]
fn chooses_and_combines_target_containers() {
    let limits = |policy: &str| {
        let pod = injected(
            &format!("{GATE}; spec.containers[0].resourcesPolicy.{policy}"),
            API_AND_JOB,
        );
        pod["spec"]["containers"][2]["resources"]["limits"].clone()
    };
    assert_eq!(limits("targetContainersMode=max"), yaml("{cpu: 500m}"));
    assert_eq!(
        limits("targetContainersNameRegex=p"),
        yaml("{cpu: 500m, memory: 256Mi}")
    );
}

#[test]
fn patches_annotations_by_policy() {
    let pod = injected(
        r#"spec.patchPodMetadata=[{annotations: {kept: new, added: new}}, {patchPolicy: Overwrite, annotations: {replaced: new}},
            {patchPolicy: MergePatchJson, annotations: {merged: '{"b":2,"c":null}', blank: text}}, {patchPolicy: Never, annotations: {absent: new}}]"#,
        r#"metadata.annotations={kept: '', replaced: old, merged: '{"a":1,"c":3}', blank: '', kruise.io/sidecarset-injected-list: 'zeta,extras'}"#,
    );
    let expected = r#"{kept: '', added: new, replaced: new, merged: '{"a":1,"b":2}', blank: text, kruise.io/sidecarset-injected-list: 'extras,zeta'}"#;
    assert_eq!(pod["metadata"]["annotations"], yaml(expected));
}

#[test]
fn sets_that_name_the_namespace_go_first() {
    let preview = run(
        &[
            "spec.imagePullSecrets=[{name: b}, {name: a}]",
            "metadata.name=paused; spec.injectionStrategy.paused=true",
            "metadata.name=local; spec.namespaceSelector.matchLabels[kubernetes.io/metadata.name]=shop; spec.imagePullSecrets=[{name: c}]",
        ],
        "spec.imagePullSecrets=[{name: a}, {name: a}]",
    )
    .unwrap();
    assert_eq!(preview.injected, ["local", "extras"]);
    let spec = serde_json::to_value(preview.pod.spec).unwrap();
    assert_eq!(each(&spec["imagePullSecrets"], "name"), ["a", "c", "b"]);
}

#[test]
fn leaves_other_pods_alone() {
    for edits in [
        "metadata.labels.app=db",
        "status.phase=Failed",
        "metadata.deletionTimestamp='2026-01-01T00:00:00Z'",
    ] {
        assert_eq!(run(&[""], edits).unwrap().pod, pod(edits));
    }
}

#[test]
fn says_when_an_earlier_revision_could_be_injected() {
    let cases = [
        ("{}", "{}", false),
        ("{revisionName: r}", "{}", true),
        (
            "{revisionName: r, policy: Partial}",
            "{partition: 5}",
            false,
        ),
        (
            "{revisionName: r, policy: Partial}",
            "{partition: 5%}",
            true,
        ),
        ("{revisionName: r, policy: Partial}", "{paused: true}", true),
        (
            "{revisionName: r, policy: Partial}",
            "{selector: {matchLabels: {app: db}}}",
            true,
        ),
    ];
    for (revision, update, pinned) in cases {
        let edits =
            format!("spec.injectionStrategy.revision={revision}; spec.updateStrategy={update}");
        assert_eq!(
            run(&[&edits], "").unwrap().pinned.len(),
            usize::from(pinned),
            "{edits}"
        );
    }
}

#[test]
fn says_why_a_pod_is_refused() {
    let policy = |edit: &str| format!("{GATE}; spec.containers[0].resourcesPolicy.{edit}");
    let cases = [
        (
            "spec.selector.matchExpressions=[{key: a, operator: Near}]".into(),
            "spec.selector is not valid",
        ),
        (
            "spec.patchPodMetadata=[{patchPolicy: MergePatchJson, annotations: {a: '{}'}}]".into(),
            "must be JSON",
        ),
        (
            policy("targetContainersNameRegex=db"),
            "none of the pod's containers matches",
        ),
        (
            policy("resourcesExpr.requests.memory=MEMORY/2"),
            "\"MEMORY\" is unknown",
        ),
        (policy("resourcesExpr.requests.cpu=cpu - 1"), "negative"),
    ];
    for (edits, reason) in cases {
        let refusal = run(&[&edits], "metadata.annotations.a=text").unwrap_err();
        assert!(
            refusal.sidecar_set == "extras" && refusal.reason.contains(reason),
            "{refusal}"
        );
    }
}

#[test]
fn no_set_panics() {
    let kind = kind_named(kruise_apps::KINDS, "SidecarSet");
    let schema = kind.schema("v1beta1", Release::KruiseV1_9_0).unwrap();
    let mut previews = 0;
    for seed in 0..60 {
        let json = Generator::nth(seed)
            .hostile()
            .object_of(kind, &kind.versions()[1], &schema);
        let Ok(mut odd) = serde_json::from_value::<SidecarSet>(json) else {
            continue;
        };
        (odd.spec.selector, odd.spec.namespace_selector) = (set("").spec.selector, None);
        previews += preview([&odd], &pod(API_AND_JOB), &Namespace::default())
            .map_or(0, |it| it.injected.len());
    }
    assert!(previews > 5, "only {previews} sets were injected");
}
