//! `--kubernetes`.

use super::change::DEPLOYMENT;
use super::{CLONE_SET, assert_clean, assert_one, edited};

const NEWEST: [&str; 1] = ["--kubernetes=1.34"];

fn object(api_version: &str, kind: &str, fields: &str) -> String {
    format!("{{apiVersion: {api_version}, kind: {kind}, metadata: {{name: a}}, {fields}}}")
}

#[test]
fn an_object_is_decoded_strictly() {
    assert_clean(&NEWEST, DEPLOYMENT);
    let container = "spec.template.spec.containers[0]";
    for (field, value, rule, words) in [
        (
            format!("{container}.comand"),
            "[a]",
            "schema.unknown-field",
            "`command`",
        ),
        (
            format!("{container}.resources.limits.memory"),
            "1GB",
            "schema.format",
            "1GB",
        ),
        ("spec.replicas".into(), "two", "schema.type", "integer"),
        (
            "spec.replicas".into(),
            "3000000000",
            "schema.format",
            "32 bits",
        ),
        (
            "metadata.lables".into(),
            "{}",
            "schema.unknown-field",
            "`labels`",
        ),
        ("specs".into(), "{}", "schema.unknown-field", "unknown"),
    ] {
        let manifest = edited(DEPLOYMENT, &format!("{field}={value}"));
        assert_one(&NEWEST, &manifest, rule, &field, words);
        assert_one(&[], &manifest, rule, &field, words);
    }
    assert_one(
        &NEWEST,
        &object("v1", "ConfigMap", "data: {port: 80}"),
        "schema.type",
        "data.port",
        "quote",
    );
}

#[test]
fn what_go_reads_leniently_is_accepted() {
    let resources = "spec.template.spec.containers[0].resources={limits: {cpu: 0.5, memory: null}}";
    assert_clean(&NEWEST, &edited(DEPLOYMENT, resources));
    assert_clean(
        &NEWEST,
        &object(
            "v1",
            "Secret",
            r#"data: {a: "YW\nJj", b: "", c: YR==, d: null, e: [1]}"#,
        ),
    );
    assert_clean(
        &NEWEST,
        "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: 'shop:View'}}",
    );
}

#[test]
fn a_secret_that_is_not_base64_is_refused_without_quoting_it() {
    let secret = object("v1", "Secret", "data: {key: 'open sesame'}");
    let finding = assert_one(
        &NEWEST,
        &secret,
        "kubernetes.invalid",
        "data[key]",
        "base64",
    );
    assert!(!finding.to_string().contains("sesame"));
}

#[test]
fn a_version_that_is_too_new_is_an_error() {
    let scaler = object("autoscaling/v2", "HorizontalPodAutoscaler", "");
    assert_one(
        &["--kubernetes=1.22"],
        &scaler,
        "kind.not-in-release",
        "apiVersion",
        "1.23",
    );
}

#[test]
fn a_removed_version_is_an_error_from_its_removal_on() {
    let job = object("batch/v1beta1", "CronJob", "");
    assert_clean(
        &["--kubernetes=1.24", "--ignore=input.nothing-checked"],
        &job,
    );
    for options in [&["--kubernetes=1.25"][..], &[]] {
        let finding = assert_one(
            options,
            &job,
            "kind.removed-version",
            "apiVersion",
            "use batch/v1",
        );
        assert_eq!(finding["severity"], "error");
    }
}

#[test]
fn the_servers_rules_run_once_for_each_mistake() {
    for (right, wrong, rule, path) in [
        (
            "name: search\n  namespace",
            "name: Search\n  namespace",
            "kubernetes.invalid",
            "metadata.name",
        ),
        (
            "      labels: {app: search}",
            "      labels: {app: other}",
            "kubernetes.invalid",
            "spec.template.metadata.labels",
        ),
        (
            "  selector:",
            "  selecter:",
            "schema.unknown-field",
            "spec.selecter",
        ),
        (
            "image:",
            "imgae:",
            "schema.unknown-field",
            "spec.template.spec.containers[0].imgae",
        ),
        (
            "image: example.com/search:1.0",
            "image: 1",
            "schema.type",
            "spec.template.spec.containers[0].image",
        ),
        (
            "      containers:",
            "      readinessGates: [{conditionType: InPlaceUpdateReady}]\n      containers:",
            "kubernetes.readiness-gate",
            "spec.template.spec.readinessGates[0]",
        ),
    ] {
        assert_one(&NEWEST, &DEPLOYMENT.replace(right, wrong), rule, path, "");
    }
}

#[test]
fn valid_objects_of_each_depth_pass() {
    let summary =
        &super::report(&NEWEST, include_str!("../../fixtures/check/native.yaml"))["summary"];
    assert_eq!(
        [
            &summary["checked"],
            &summary["errors"],
            &summary["warnings"]
        ],
        [12, 0, 0]
    );
}

#[test]
fn a_field_is_known_in_the_versions_that_have_it() {
    let pod = "spec.template.spec";
    let claim = format!("{pod}.resourceClaims[0]");
    for (edits, field, has, lacks, words) in [
        (
            format!("{pod}.securityContext.appArmorProfile.type=RuntimeDefault"),
            format!("{pod}.securityContext.appArmorProfile"),
            "1.30",
            "1.29",
            "1.30 is the first",
        ),
        (
            format!("{pod}.resourceClaims=[{{name: a, source: {{resourceClaimName: a}}}}]"),
            format!("{claim}.source"),
            "1.30",
            "1.31",
            "1.30 is the last",
        ),
        (
            format!("{pod}.resourceClaims=[{{name: a, resourceClaimName: a}}]"),
            format!("{claim}.resourceClaimName"),
            "1.34",
            "1.30",
            "1.31 is the first",
        ),
        (
            format!("{pod}.containers[0].env=[{{name: A, valueFrom: {{fileKeyRef: {{key: a}}}}}}]"),
            format!("{pod}.containers[0].env[0].valueFrom.fileKeyRef"),
            "1.35",
            "1.33",
            "1.34 is the first",
        ),
        (
            format!("{pod}.schedulingGroup.podGroupName=a"),
            format!("{pod}.schedulingGroup"),
            "1.36",
            "1.34",
            "1.36 is the first",
        ),
        (
            "status.terminatingReplicas=1".to_owned(),
            "status.terminatingReplicas".to_owned(),
            "1.33",
            "1.32",
            "1.33 is the first",
        ),
    ] {
        let manifest = edited(DEPLOYMENT, &edits);
        assert_clean(&[], &manifest);
        assert_clean(&["--kubernetes", has], &manifest);
        let flags = ["--kubernetes", lacks];
        assert_one(&flags, &manifest, "schema.unknown-field", &field, words);
    }
}

#[test]
fn without_a_version_a_field_behind_a_feature_gate_is_taken() {
    for edits in [
        "C.volumeMounts=[{name: a, mountPath: /a}]; P.volumes=[{name: a, image: {reference: a}}]",
        "P.volumes=[{name: a, projected: {sources: [{clusterTrustBundle: {name: a, path: a}}]}}]",
        "P.volumes=[{name: a, projected: {sources: [{podCertificate: {signerName: a.io/b, keyType: ED25519, keyPath: a}}]}}]",
        "C.restartPolicy=Never; C.restartPolicyRules=[{action: Restart, exitCodes: {operator: In, values: [1]}}]",
        "P.os.name=linux; C.lifecycle.stopSignal=SIGINT",
        "P.hostnameOverride=a; P.workloadRef={name: a, podGroup: b}",
    ] {
        let edits = edits.replace("C.", "P.containers[0].");
        assert_clean(
            &[],
            &edited(DEPLOYMENT, &edits.replace("P.", "spec.template.spec.")),
        );
    }
}

#[test]
fn an_older_kruise_takes_a_claims_source() {
    let claim = "spec.template.spec.resourceClaims[0]";
    let with = |fields: &str| {
        let claims = format!("spec.template.spec.resourceClaims=[{{name: gpu, {fields}}}]");
        edited(CLONE_SET, &claims)
    };
    let (old, new) = (
        with("source: {resourceClaimName: a}"),
        with("resourceClaimName: a"),
    );
    for release in ["--release=kruise-v1.7.3", "--release=kruise-v1.8.4"] {
        assert_clean(&[release], &old);
        let at = format!("{claim}.source");
        assert_one(
            &[release],
            &new,
            "cloneset.template-core",
            &at,
            "exactly one",
        );
    }
    let (flags, at) = (
        ["--ignore=cloneset.template-core"],
        format!("{claim}.source"),
    );
    assert_one(
        &flags,
        &old,
        "schemaless.unknown-field",
        &at,
        "unknown field",
    );
}

#[test]
fn a_crd_is_judged_by_the_version() {
    let schema = "{type: object, x-kubernetes-validations: [{rule: \"isCIDR('::/0')\"}]}";
    let crd = format!(
        "{{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, \
         metadata: {{name: nets.example.com}}, spec: {{group: example.com, scope: Cluster, \
         names: {{kind: Net, plural: nets}}, versions: [{{name: v1, served: true, storage: true, \
         schema: {{openAPIV3Schema: {schema}}}}}]}}}}"
    );
    assert_clean(&[], &crd);
    assert_clean(&["--kubernetes=1.31"], &crd);
    let at = "spec.versions[0].schema.openAPIV3Schema.x-kubernetes-validations[0].rule";
    assert_one(
        &["--kubernetes=1.30"],
        &crd,
        "crd.cel",
        at,
        "1.31 is the first",
    );
    let selectable = "spec.versions[0].selectableFields";
    let crd = edited(
        &crd,
        &format!("spec.versions[0].schema.openAPIV3Schema={{type: object}}; {selectable}=[]"),
    );
    assert_clean(&["--kubernetes=1.30"], &crd);
    assert_one(
        &["--kubernetes=1.29"],
        &crd,
        "schema.unknown-field",
        selectable,
        "1.30 is the first",
    );
}
