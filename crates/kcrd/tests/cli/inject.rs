use crate::run::kcrd;

const SET: &str = "
apiVersion: apps.kruise.io/v1alpha1
kind: SidecarSet
metadata: {name: logging}
spec:
  namespaceSelector: {matchLabels: {team: shop}}
  selector: {matchLabels: {app: web}}
  containers:
    - name: shipper
      image: example.com/shipper:2.1
      shareVolumePolicy: {type: enabled}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop, labels: {team: shop}}
---
";

const CRON_JOB: &str = "
apiVersion: batch/v1
kind: CronJob
metadata: {name: report}
spec:
  jobTemplate:
    spec:
      template:
        metadata: {labels: {app: web}}
        spec:
          fromANewerKubernetes: true
          restartPolicy: Never
          volumes: [{name: logs}]
          containers:
            - name: web
              image: web
              args: ['on', '0644']
              volumeMounts: [{name: logs, mountPath: /logs}]
";

const POD: &str = "{apiVersion: v1, kind: Pod, metadata: {name: web, namespace: shop, labels: {app: web}}, spec: {containers: [{name: web, image: web}]}}";

#[test]
fn previews_a_workloads_template() {
    insta::assert_snapshot!(kcrd(
        &["inject", "-n", "shop", "-"],
        &format!("{SET}{CRON_JOB}")
    ));
}

#[test]
fn a_pod_in_another_namespace_is_left_alone() {
    let run = kcrd(&["inject", "-"], &format!("{SET}{CRON_JOB}---\n{POD}"));
    assert_eq!(
        run.stderr,
        "CronJob \"report\": no SidecarSet applies\nPod \"web\": injected by [\"logging\"]\n"
    );
    assert_eq!(
        (run.code, run.stdout.matches("name: shipper").count()),
        (0, 1)
    );
}

#[test]
fn a_refused_pod_is_a_finding() {
    let policy = "resourcesPolicy: {targetContainersMode: max, targetContainersNameRegex: db, resourcesExpr: {limits: {cpu: cpu}}}";
    let set = SET.replace("shareVolumePolicy: {type: enabled}", policy);
    insta::assert_snapshot!(kcrd(&["inject", "-"], &format!("{set}{POD}")));
}

#[test]
fn a_refused_set_is_a_finding_and_injects_nothing() {
    let (set, _) = SET.split_once("---").unwrap();
    let second = set
        .replace("logging", "tracing")
        .replace("shipper:2.1", "tracer:1");
    let run = kcrd(&["inject", "-"], &format!("{SET}{second}---\n{POD}"));
    assert_eq!(run.code, 1, "{run}");
    assert_eq!(
        run.stderr
            .matches("[sidecarset.no-container-clash]")
            .count(),
        1,
        "{run}"
    );
    assert!(
        run.stderr.contains("refuses SidecarSet \"tracing\""),
        "{run}"
    );
    assert!(
        run.stdout.contains("shipper:2.1") && !run.stdout.contains("tracer"),
        "{run}"
    );
}

#[test]
fn the_injected_pod_gets_the_servers_verdict() {
    let pod = POD.replace(
        "spec: {",
        "spec: {initContainers: [{name: shipper, image: own}], ",
    );
    let run = kcrd(&["inject", "-"], &format!("{SET}{pod}"));
    let error = "the API server refuses the injected pod: spec.initContainers[0].name";
    assert!(run.code == 1 && run.stderr.contains(error), "{run}");
}

#[test]
fn the_whitelist_counts_only_if_the_files_hold_one() {
    let set = SET.replace(
        "  containers:",
        "  patchPodMetadata: [{annotations: {shipped: 'yes'}}]\n  containers:",
    );
    let whitelist = |namespace| {
        format!(
            "{{apiVersion: v1, kind: ConfigMap, metadata: {{name: kruise-configuration, namespace: {namespace}}}, \
        data: {{SidecarSet_PatchPodMetadata_WhiteList: '{{\"rules\": [{{\"allowedAnnotationKeyExprs\": [\"ship\"]}}]}}'}}}}\n---\n"
        )
    };
    for (configuration, code, is_mentioned) in [
        (String::new(), 0, true),
        (whitelist("kruise-system"), 0, false),
        (whitelist("shop"), 1, true),
    ] {
        let run = kcrd(&["inject", "-"], &format!("{set}{configuration}{POD}"));
        assert_eq!(
            (run.code, run.stderr.contains("patch-allowed")),
            (code, is_mentioned),
            "{run}"
        );
        assert_eq!(run.stdout.contains("shipped:"), code == 0, "{run}");
    }
}

#[test]
fn assumes_the_namespaces_that_helm_skips() {
    let input = format!("{SET}{POD}")
        .replace("name: shop", "name: kube-system")
        .replace("namespace: shop", "namespace: kube-system");
    let run = kcrd(&["inject", "-"], &input);
    assert!(run.code == 0 && !run.stdout.contains("shipper"), "{run}");
    assert!(
        run.stderr
            .contains("does not see the namespace \"kube-system\""),
        "{run}"
    );
    let run = kcrd(&["inject", "--set", "helm-namespaces=false", "-"], &input);
    assert!(run.stdout.contains("shipper"), "{run}");
}

#[test]
fn follows_the_release_and_can_write_the_stored_pod() {
    let input = format!("{SET}{POD}").replace("v1alpha1", "v1beta1");
    let run = kcrd(&["inject", "--stored", "-"], &input);
    assert!(
        run.code == 0
            && run.stdout.contains("kruise.io/sidecarset-hash:")
            && run.stdout.contains("dnsPolicy"),
        "{run}"
    );
    let run = kcrd(&["inject", "--release", "kruise-v1.8.4", "-"], &input);
    assert!(run.code == 1 && !run.stdout.contains("shipper"), "{run}");
}

#[test]
fn a_kruise_workloads_pod_has_its_claims_and_readiness_gates() {
    let clone_set = "{apiVersion: apps.kruise.io/v1alpha1, kind: CloneSet, metadata: {name: web, namespace: shop}, spec: {\
        volumeClaimTemplates: [{metadata: {name: data}}], template: {metadata: {labels: {app: web}}, \
        spec: {containers: [{name: web, image: web, volumeMounts: [{name: data, mountPath: /data}]}]}}}}";
    let run = kcrd(&["inject", "-"], &format!("{SET}{clone_set}"));
    assert_eq!(run.code, 0, "{run}");
    for part in [
        "claimName: data-web-xxxxx",
        "InPlaceUpdateReady",
        "KruisePodReady",
    ] {
        assert!(run.stdout.contains(part), "{part}: {run}");
    }
    assert!(!run.stdout.contains("ownerReferences"), "{run}");
}

#[test]
fn users_text_stays_on_its_line() {
    let set = SET.replace("{app: web}", "{\"a\\n::error::b\\e\": web}");
    let run = kcrd(&["inject", "-"], &format!("{set}{POD}"));
    assert!(run.code == 1 && run.stderr.contains("::error::b"), "{run}");
    assert!(
        !run.stderr.contains("\n::error") && !run.stderr.contains('\x1b'),
        "{run}"
    );
}

#[test]
fn incomplete_or_broken_input_could_not_run() {
    let cases = [
        (POD.to_owned(), "no SidecarSet"),
        (SET.to_owned(), "no Pod"),
        (
            SET.replace("SidecarSet", "Sidecarset"),
            "skipped objects of the kinds [\"Sidecarset\"]",
        ),
        (
            format!("{SET}{}", POD.replace("[{name: web, image: web}]", "web")),
            "<stdin>:17: cannot read the object",
        ),
        (format!("{SET}kind: ["), "<stdin>:17"),
    ];
    for (input, cause) in cases {
        let run = kcrd(&["inject", "-"], &input);
        assert!(run.code == 2 && run.stderr.contains(cause), "{run}");
    }
}

#[test]
fn a_colla_sets_pod_gets_its_decorations_and_then_its_sidecars() {
    let colla_set = include_str!("../../../kusionstack-apps/tests/fixtures/colla_set.yaml");
    let decoration = include_str!("../../../kusionstack-apps/tests/fixtures/pod_decoration.yaml");
    let inject = |edits: &str, more: &str| {
        let decoration = testkit::edited(decoration, edits);
        let input = format!("{more}{colla_set}---\n{decoration}");
        kcrd(&["inject", "-n", "shop", "-"], &input)
    };
    // The set selects by a label that the decoration adds.
    let set = SET
        .replace("{app: web}", "{logs: shipped}")
        .replace("name: shipper", "name: tracer");
    for (edits, more, code, said, containers) in [
        (
            "metadata.namespace=null",
            "",
            0,
            "decorated by [\"logging\"]",
            "shipper server",
        ),
        (
            "",
            &*set,
            0,
            "injected by [\"logging\"]",
            "tracer shipper server",
        ),
        (
            "metadata.namespace=other",
            "",
            0,
            "no PodDecoration applies",
            "server",
        ),
        (
            "spec.template.runtimeClassName=a",
            "",
            0,
            "[poddecoration.runtime-class-ignored]",
            "shipper server",
        ),
        (
            "spec.template.containers[0].name=server",
            "",
            1,
            "cannot be created: spec.containers[1].name",
            "server server",
        ),
        (
            "spec.template.volumes[0].name=A",
            "",
            1,
            "the cluster refuses PodDecoration",
            "server",
        ),
    ] {
        let run = inject(edits, more);
        assert!(run.code == code && run.stderr.contains(said), "{run}");
        let pod = testkit::yaml(&run.stdout);
        let names = pod["spec"]["containers"].as_array().unwrap().iter();
        let names = Vec::from_iter(names.map(|it| it["name"].as_str().unwrap()));
        assert_eq!(names.join(" "), containers, "{run}");
    }
}
