//! `--kubernetes`.

use super::change::DEPLOYMENT;
use super::{assert_clean, assert_one, edited};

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
        assert_clean(&[], &manifest);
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
            r#"data: {a: "YW\nJj", b: "", c: YR==, d: null}"#,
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
    let finding = assert_one(&NEWEST, &secret, "schema.format", "data[key]", "stringData");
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
