//! Flux's variables and SOPS's ciphertexts.

use serde_json::{Value, json};

use super::change::DEPLOYMENT;
use super::{CLONE_SET, assert_one, brief, edited, report, report_in};

const CONTAINER: &str = "spec.template.spec.containers[0]";
const SERVICE: &str =
    "{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {ports: [{port: 80}]}}";

/// The paths of the findings on each manifest, when they are all in one folder.
fn paths(cases: &[(&str, String)]) -> Vec<Vec<String>> {
    let file = |(number, (manifest, edits)): (usize, &(&str, String))| {
        (format!("{number}.json"), edited(manifest, edits))
    };
    let files = Vec::from_iter(cases.iter().enumerate().map(file));
    let report = report_in(
        &Vec::from_iter(files.iter().map(|(a, b)| (&**a, &**b))),
        ".",
    );
    let of = |(name, _): &(String, String)| {
        let findings = report["findings"].as_array().unwrap().iter();
        let own = findings.filter(|it| it["file"].as_str().unwrap()[2..] == *name);
        own.map(|it| it["path"].as_str().unwrap().to_owned())
            .collect()
    };
    files.iter().map(of).collect()
}

#[test]
fn a_value_that_substitution_could_make_valid_is_excused() {
    let cases = [
        (
            DEPLOYMENT,
            "metadata.name='web-${STAGE}'; metadata.namespace='${SPACE:=shop}'".into(),
        ),
        (
            DEPLOYMENT,
            "spec.replicas='${COUNT}'; spec.paused='${PAUSED}'".into(),
        ),
        (DEPLOYMENT, "spec.selector.matchLabels.app='${APP}'".into()),
        (DEPLOYMENT, "metadata.labels={'${KEY}': '${A}.${B}'}".into()),
        (
            DEPLOYMENT,
            "spec.template.spec.tolerations='${TOLERATIONS}'".into(),
        ),
        (
            DEPLOYMENT,
            format!("{CONTAINER}.imagePullPolicy='${{POLICY}}'"),
        ),
        (
            DEPLOYMENT,
            format!(
                "{CONTAINER}.resources={{requests: {{memory: 64Mi}}, limits: {{memory: '${{SIZE}}Gi'}}}}"
            ),
        ),
        (
            CLONE_SET,
            "spec.updateStrategy={maxUnavailable: 0, maxSurge: '${SURGE}'}".into(),
        ),
        (
            SERVICE,
            "spec.type='${TYPE}'; spec.externalTrafficPolicy=Local".into(),
        ),
        (
            SERVICE,
            "spec.ports=[{name: a, port: '${A}'}, {name: b, port: '${B}'}]".into(),
        ),
    ];
    for (found, (_, edits)) in paths(&cases).iter().zip(&cases) {
        assert_eq!(*found, [""; 0], "{edits}");
    }
}

#[test]
fn what_no_substitution_mends_is_found_beside_a_variable() {
    let labels = "spec.template.metadata.labels";
    let cases = [
        (DEPLOYMENT, format!("{CONTAINER}.command='run ${{FLAGS}}'")),
        (DEPLOYMENT, format!("{CONTAINER}.env=['HOME=${{HOME}}']")),
        (DEPLOYMENT, "metadata.name='Web_${STAGE}'".into()),
        (DEPLOYMENT, "metadata.name='$${STAGE}'".into()),
        (DEPLOYMENT, "spec.replicas='${{ inputs.count }}'".into()),
        (DEPLOYMENT, format!("spec.replicas='${{COUNT}}'; {labels}.app=other")),
        (CLONE_SET, format!("spec.replicas='${{COUNT}}'; {labels}.app=other")),
        (DEPLOYMENT, format!("spec.selector.matchLabels.stage='${{S}}'; {labels}={{app: other, stage: '${{S}}'}}")),
        (DEPLOYMENT, "spec.replicas='${COUNT}'; metadata.labels={kustomize.toolkit.fluxcd.io/substitute: disabled}".into()),
    ];
    let expected = [
        &format!("{CONTAINER}.command"),
        &format!("{CONTAINER}.env[0]"),
        "metadata.name",
        "metadata.name",
        "spec.replicas",
        labels,
        labels,
        labels,
        "spec.replicas",
    ];
    assert_eq!(paths(&cases), expected.map(|it| vec![it]));
}

#[test]
fn a_finding_quotes_the_variable_as_it_is_written() {
    let manifest = edited(DEPLOYMENT, "metadata.name='Web_${STAGE}'");
    let report = report_in(&[("a.json", &manifest)], ".");
    let message = report["findings"][0]["message"].as_str().unwrap();
    assert!(message.contains("\"Web_${STAGE}\""), "{message}");
}

#[test]
fn an_update_with_a_variable_still_meets_the_update_rules() {
    let old = edited(DEPLOYMENT, "spec.replicas='${COUNT}'");
    let new = edited(
        &old,
        "spec.selector.matchLabels.app=b; spec.template.metadata.labels.app=b",
    );
    let found = |new| {
        brief(&report_in(
            &[("old/a.json", &old), ("new/a.json", new)],
            "--base old new",
        ))
    };
    assert!(found(&old).is_empty());
    assert_eq!(found(&new), ["new/a.json error kubernetes.invalid"]);
}

#[test]
fn what_sops_has_encrypted_is_a_note_and_the_rest_is_judged() {
    let text = "ENC[AES256_GCM,data:Qk8=,iv:Qk8=,tag:Qk8=,type:str]";
    let secret = json!({
        "apiVersion": "v1", "kind": "Secret", "metadata": {"name": "registry"},
        "type": "kubernetes.io/dockerconfigjson", "data": {".dockerconfigjson": text},
        "sops": {"mac": text, "version": "3.10.2"},
    });
    let with = |edits| edited(&secret.to_string(), edits);
    let whole = json!({"apiVersion": text, "kind": text, "sops": {"mac": text}});
    for manifest in [with(""), whole.to_string()] {
        let report: Value = report(&[], &manifest);
        assert_eq!(report["findings"], json!([]));
        assert_eq!(report["summary"]["encrypted"].as_object().unwrap().len(), 1);
    }
    assert_one(
        &[],
        &with("metadata.name=A"),
        "kubernetes.invalid",
        "metadata.name",
        "",
    );
    assert_eq!(
        report(&[], &with("sops=null"))["summary"]["encrypted"],
        Value::Null
    );
}
