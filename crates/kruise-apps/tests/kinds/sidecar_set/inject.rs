use k8s_openapi::api::core::v1::{Namespace, Pod};
use kruise_apps::inject::{Injector, Preview, Refusal, preview, preview_with};
use kruise_apps::v1beta1::{SidecarSet, SidecarSetPodState};
use kruise_apps::{OperatorConfig, Release};
use serde_json::Value;
use testkit::{Generator, kind_named, object, yaml};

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
            yaml("{limits: {cpu: 750m}, requests: {cpu: 150m, memory: 1056Mi}}")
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
    for edits in ["metadata.labels.app=db", "status.phase=Failed"] {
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

/// Edits after which the API server takes both the pod and the sidecar.
const WHOLE_SET: &str = "spec.containers[0].image=side:1";
const WHOLE_POD: &str = "metadata.name=web; spec.containers[0].image=web:1";

fn under(config: &OperatorConfig, set_edits: &str, pod_edits: &str, namespace: &str) -> Preview {
    let namespace = object(&format!("metadata: {namespace}"), "");
    let sets = [set(set_edits)];
    Injector::new(&sets, config)
        .preview(&pod(pod_edits), &namespace)
        .unwrap()
}

#[test]
fn the_stored_pod_has_defaults_and_hashes() {
    let old_form = r#"metadata.annotations[kruise.io/sidecarset-hash]='{"gone":"4w"}'"#;
    let edits = format!(
        "{GATE}; spec.containers[0].upgradeStrategy.hotUpgradeEmptyImage=idle; status.latestRevision=extras-7"
    );
    let preview = run(&[&edits], &format!("{WHOLE_POD}; {old_form}")).unwrap();
    assert_eq!(preview.invalid, []);

    let state = SidecarSetPodState::from_metadata(&preview.stored.metadata).unwrap();
    let hashes = set(&edits).hashes();
    let (entry, bare) = (
        &state.revisions["extras"],
        &state.revisions_without_image["extras"],
    );
    assert_eq!(
        [&entry.hash, &bare.hash],
        [&hashes.hash, &hashes.without_image]
    );
    assert_eq!(entry.sidecar_list, ["gate"]);
    assert_eq!(
        (
            entry.controller_revision.as_deref(),
            &bare.controller_revision
        ),
        (Some("extras-7"), &None)
    );
    assert_eq!(state.revisions["gone"].hash, "4w");

    // The idle half keeps the policy that the sidecar's own image gave it.
    let spec = serde_json::to_value(preview.stored.spec).unwrap();
    assert_eq!(
        each(&spec["containers"], "imagePullPolicy"),
        ["IfNotPresent"; 3]
    );
    assert_eq!(spec["dnsPolicy"], "ClusterFirst");
}

#[test]
fn gives_the_servers_verdict_on_the_injected_pod() {
    let port = "spec.containers[0].ports=[{containerPort: 9090}]";
    let paths = |network| {
        let pod = format!("{WHOLE_POD}; {port}; spec.hostNetwork={network}");
        let preview = run(&[&format!("{WHOLE_SET}; {port}")], &pod).unwrap();
        Vec::from_iter(preview.invalid.into_iter().map(|it| it.path))
    };
    assert_eq!(paths(false), [""; 0]);
    assert_eq!(paths(true), ["spec.containers[1].ports[0].hostPort"]);
}

#[test]
fn a_deletion_timestamp_does_not_stop_a_new_pods_injection() {
    let preview = run(&[""], "metadata.deletionTimestamp='2026-01-01T00:00:00Z'").unwrap();
    assert_eq!(preview.injected, ["extras"]);
    assert_eq!(preview.stored.metadata.deletion_timestamp, None);
}

#[test]
fn skips_the_namespaces_that_the_installation_does() {
    let mut off = OperatorConfig::helm();
    off.pod_webhook_gate = false;
    let configs = [OperatorConfig::bare(), OperatorConfig::default(), off];
    for (namespace, expected) in [
        ("{name: shop}", [false, false, true]),
        ("{name: kube-system}", [false, true, true]),
        (
            "{name: mesh, labels: {control-plane: mesh}}",
            [true, false, true],
        ),
    ] {
        let previews = configs
            .each_ref()
            .map(|config| under(config, "", "", namespace));
        assert_eq!(
            previews.each_ref().map(|it| it.is_skipped),
            expected,
            "{namespace}"
        );
        assert_eq!(
            previews.map(|it| it.pod == pod("")),
            expected,
            "{namespace}"
        );
    }
}

#[test]
fn a_limit_counts_as_the_request_where_there_is_none() {
    let policy = "spec.containers[0].resourcesPolicy={targetContainersMode: max, resourcesExpr: {requests: {cpu: cpu/4, memory: memory/4}}}";
    let pod = injected(
        policy,
        "spec.containers[0].resources.limits={cpu: 3, memory: 2G}",
    );
    let requests = |index: usize| &pod["spec"]["containers"][index]["resources"]["requests"];
    assert_eq!(*requests(0), yaml("{cpu: 750m, memory: 500M}"));
    assert_eq!(*requests(1), yaml("{cpu: '3', memory: 2G}"));
}

#[test]
fn containers_of_different_priority_wait_for_a_barrier() {
    let barriers = |set: &str, pod: &str| {
        let pod = injected(set, &format!("metadata.generateName=web-; {pod}"));
        let containers = pod["spec"]["containers"].as_array().unwrap().iter();
        let last = containers.filter_map(|it| it["env"].as_array()?.last());
        Value::from_iter(last.filter_map(|it| it["valueFrom"].get("configMapKeyRef").cloned()))
    };
    let priority = |value| {
        format!("spec.containers[0].env=[{{name: KRUISE_CONTAINER_PRIORITY, value: '{value}'}}]")
    };
    let keys = |a, b| {
        yaml(&format!(
            "[{{name: web-xxxxx-barrier, key: {a}}}, {{name: web-xxxxx-barrier, key: {b}}}]"
        ))
    };
    assert_eq!(
        barriers(&priority("7"), &priority("-2")),
        keys("p_7", "p_-2")
    );
    assert_eq!(barriers(&priority("7"), &priority("+7")), yaml("[]"));
    let ordered = "metadata.annotations[apps.kruise.io/container-launch-priority]=Ordered";
    assert_eq!(barriers(&priority("first"), ordered), keys("p_0", "p_-1"));

    assert_eq!(
        run(&[&priority("first")], "").unwrap_err().sidecar_set,
        "extras"
    );
    let refusal = run(&[""], &priority("first")).unwrap_err().to_string();
    assert!(
        refusal.starts_with("Kruise refuses the pod: the launch priority"),
        "{refusal}"
    );
}

#[test]
fn kruises_own_pods_get_its_readiness_gate_and_may_hand_over_their_probes() {
    let probed = "metadata.annotations[apps.kruise.io/using-enhanced-liveness]='true'; spec.containers[0].livenessProbe.tcpSocket.port=80";
    let owned = format!(
        "{probed}; metadata.ownerReferences=[{{apiVersion: apps.kruise.io/v1beta1, kind: StatefulSet, name: a, uid: b, controller: true}}]"
    );
    let mut config = OperatorConfig::default();
    let stored = |config: &OperatorConfig, edits| {
        serde_json::to_value(under(config, "", edits, "{}").stored).unwrap()
    };
    let gate = yaml("[{conditionType: KruisePodReady}]");
    let context = "apps.kruise.io/container-probe-context";

    assert_eq!(
        stored(&config, probed)["spec"]["readinessGates"],
        Value::Null
    );
    assert_eq!(stored(&config, &owned)["spec"]["readinessGates"], gate);
    assert_eq!(
        stored(&config, &owned)["metadata"]["annotations"][context],
        Value::Null
    );
    (
        config.kruise_pod_readiness_gate,
        config.enhanced_liveness_probe_gate,
    ) = (true, true);
    assert_eq!(stored(&config, probed)["spec"]["readinessGates"], gate);
    let pod = stored(&config, &owned);
    assert_eq!(pod["spec"]["containers"][1]["livenessProbe"], Value::Null);
    assert_eq!(
        pod["metadata"]["annotations"][context],
        r#"[{"name":"web","livenessProbe":{"tcpSocket":{"port":80},"timeoutSeconds":1,"periodSeconds":10,"successThreshold":1,"failureThreshold":3}}]"#
    );
}

#[test]
fn an_older_release_knows_neither_devices_nor_formulas_nor_sorting() {
    let sidecars = "spec.volumes=[{name: raw}]; spec.containers=[{name: b, shareVolumeDevicePolicy: {type: enabled}, \
        volumeDevices: [{name: raw, devicePath: /raw}], resourcesPolicy: {targetContainersMode: sum, resourcesExpr: {requests: {cpu: '1'}}}}, {name: a}]";
    let mut config = OperatorConfig::default();
    config.sort_sidecar_containers_gate = true;
    let summary = |config: &OperatorConfig| {
        let preview = under(
            config,
            sidecars,
            "spec.containers[0].volumeDevices=[{name: d, devicePath: /d}]",
            "{}",
        );
        let spec = preview.pod.spec.unwrap();
        let position = spec
            .containers
            .iter()
            .position(|it| it.name == "b")
            .unwrap();
        let b = &spec.containers[position];
        (
            position,
            b.volume_devices.iter().flatten().count(),
            b.resources.is_some(),
            spec.volumes.is_some(),
        )
    };
    assert_eq!(summary(&config), (1, 2, true, true));
    config.set_release(Release::KruiseV1_8_4);
    assert_eq!(summary(&config), (0, 1, false, false));
}

#[test]
fn a_pods_own_records_can_make_kruise_fail() {
    for (key, value) in [
        ("hash", "'[]'"),
        ("hash-without-image", "'null'"),
        ("working-hotupgrade-container", "'null'"),
    ] {
        let edits = format!("metadata.annotations[kruise.io/sidecarset-{key}]={value}");
        let refusal = run(&[GATE], &edits).unwrap_err();
        assert!(refusal.reason.contains(key), "{refusal}");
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
