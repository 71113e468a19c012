//! Flux's variables and SOPS's ciphertexts.

use serde_json::{Value, json};

use super::change::DEPLOYMENT;
use super::{CLONE_SET, assert_one, brief, edited, report, report_in};

const SERVICE: &str =
    "{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {ports: [{port: 80}]}}";

/// Checks the manifests in one folder, each after its edits, and compares the paths of the findings.
/// `C` stands for the first container.
#[track_caller]
fn assert_found(cases: &[(&str, &str, &[&str])]) {
    let expanded = |text: &str| text.replace("C.", "spec.template.spec.containers[0].");
    let file = |(number, (manifest, edits, _)): (usize, &(&str, &str, _))| {
        (format!("{number}.json"), edited(manifest, &expanded(edits)))
    };
    let files = Vec::from_iter(cases.iter().enumerate().map(file));
    let named = Vec::from_iter(files.iter().map(|(a, b)| (&**a, &**b)));
    let report = report_in(&named, ".");
    for ((name, _), (_, edits, expected)) in files.iter().zip(cases) {
        let findings = report["findings"].as_array().unwrap().iter();
        let own = findings.filter(|it| it["file"].as_str().unwrap()[2..] == *name);
        let paths = Vec::from_iter(own.map(|it| it["path"].as_str().unwrap()));
        assert_eq!(
            paths,
            Vec::from_iter(expected.iter().map(|it| expanded(it))),
            "{edits}"
        );
    }
}

#[test]
fn a_value_that_substitution_could_make_valid_is_excused() {
    let of_workloads = [
        "metadata.name='web-${STAGE}'; metadata.namespace='${SPACE:=shop}'",
        "spec.replicas='${COUNT}'; spec.minReadySeconds='${MINUTES}0'",
        "spec.selector.matchLabels.app='${APP}'",
        "metadata.labels={'${KEY}': '${A}.${B}'}",
        "spec.template.spec.tolerations='${TOLERATIONS}'; C.tty='${TTY}'",
        "C.imagePullPolicy='${POLICY}'",
        "C.imagePullPolicy='If${POLICY}'",
        "C.resources={requests: {memory: 64Mi}, limits: {memory: '${SIZE}Gi'}}",
        "C.resources={requests: {cpu: 500m}, limits: {cpu: '${CORES}m'}}",
        "C.volumeMounts=[{name: '${APP}-data', mountPath: /data}]; \
         spec.template.spec.volumes=[{name: web-data}]",
    ];
    let others = [
        (
            CLONE_SET,
            "spec.updateStrategy={maxUnavailable: 0, maxSurge: '${SURGE}'}",
        ),
        (CLONE_SET, "apiVersion='apps.kruise.io/${VERSION}'"),
        (
            SERVICE,
            "spec.type='${TYPE}'; spec.externalTrafficPolicy=Local",
        ),
        (
            SERVICE,
            "spec.ports=[{name: a, port: '${A}'}, {name: b, port: '${B}'}]",
        ),
        (
            SERVICE,
            "spec.type=LoadBalancer; spec.loadBalancerSourceRanges=['${IP}/${BITS}', '${NET}.0/24']",
        ),
    ];
    let workloads = of_workloads
        .into_iter()
        .flat_map(|it| [(DEPLOYMENT, it), (CLONE_SET, it)]);
    let cases = workloads
        .chain(others)
        .map(|(manifest, edits)| (manifest, edits, &[][..]));
    assert_found(&Vec::from_iter(cases));
}

#[test]
fn what_no_substitution_mends_is_found_beside_a_variable() {
    const LABELS: &str = "spec.template.metadata.labels";
    let cases: [(&str, &[&str]); 11] = [
        ("C.command='run ${FLAGS}'", &["C.command"]),
        ("C.env=['HOME=${HOME}']", &["C.env[0]"]),
        ("C.workingDri='${HOME}'", &["C.workingDri"]),
        (
            "C.resources={limits: {memory: '${SIZE}GB'}}",
            &["C.resources.limits.memory"],
        ),
        ("metadata.name='Web_${STAGE}'", &["metadata.name"]),
        ("metadata.name='${APP}_${STAGE}'", &["metadata.name"]),
        ("metadata.name='$${STAGE}'", &["metadata.name"]),
        ("spec.replicas='${{ inputs.count }}'", &["spec.replicas"]),
        (
            "spec.replicas='${COUNT}'; spec.template.metadata.labels.app=other",
            &[LABELS],
        ),
        (
            "spec.selector.matchLabels.stage='${S}'; spec.template.metadata.labels={app: other, stage: '${S}'}",
            &[LABELS],
        ),
        (
            "spec.replicas='${COUNT}'; metadata.labels={kustomize.toolkit.fluxcd.io/substitute: disabled}",
            &["spec.replicas"],
        ),
    ];
    for manifest in [DEPLOYMENT, CLONE_SET] {
        assert_found(&cases.map(|(edits, paths)| (manifest, edits, paths)));
    }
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

#[test]
fn a_placeholder_of_the_vault_plugin_is_excused_as_a_variable_is() {
    const SECRET: &str = "{apiVersion: v1, kind: Secret, metadata: {name: a}}";
    let annotated = |key: &str, edits: &str| {
        format!("metadata.annotations={{avp.kubernetes.io/{key}: 'true'}}; {edits}")
    };
    let named = annotated(
        "path",
        "spec.replicas='<count>'; metadata.name='web-<stage>'",
    );
    let wrong = annotated("path", "metadata.name='Web_<stage>'");
    let ignored = annotated("ignore", "spec.replicas='<path:kv/a#b>'");
    assert_found(&[
        (
            SECRET,
            "data={a: '<path:kv/shop#word | base64encode>'}",
            &[],
        ),
        (SECRET, "data={a: '<path:kv/${STAGE}#word#2>'}", &[]),
        (
            SECRET,
            "type=kubernetes.io/dockerconfigjson; data={.dockerconfigjson: PHBhdGg6YSNiPg==}",
            &[],
        ),
        (DEPLOYMENT, "spec.replicas='<path:kv/a#b>'", &[]),
        (DEPLOYMENT, &named, &[]),
        (DEPLOYMENT, &wrong, &["metadata.name"]),
        (DEPLOYMENT, &ignored, &["spec.replicas"]),
        (DEPLOYMENT, "spec.replicas='<count>'", &["spec.replicas"]),
        (DEPLOYMENT, "spec.replicas='<path:a>'", &["spec.replicas"]),
        (DEPLOYMENT, "C.tyt='<path:kv/a#b>'", &["C.tyt"]),
        (
            DEPLOYMENT,
            "metadata.labels={'<path:kv/a#b>': c}",
            &["metadata.labels[<path:kv/a#b>]"],
        ),
    ]);
    // Helm's output still has them.
    let piped = report(&[], &edited(SECRET, "data={a: '<path:kv/a#b>'}"));
    assert_eq!(piped["summary"]["withVariables"], json!({"v1 Secret": 1}));
}

#[test]
fn the_objects_of_an_openshift_template_are_judged_with_its_parameters() {
    let template = |version: &str, edits: &str| {
        let route = "{apiVersion: v1, kind: Route, metadata: {name: a}}";
        let web = edited(DEPLOYMENT, edits);
        format!(
            "{{apiVersion: {version}, kind: Template, metadata: {{name: a}}, objects: [{route}, {web}]}}"
        )
    };
    for version in ["v1", "template.openshift.io/v1"] {
        let sound = template(
            version,
            "metadata.name='${NAME}-a'; spec.replicas='${{COUNT}}'",
        );
        let sound = report(&[], &sound);
        assert!(brief(&sound).is_empty(), "{sound}");
        assert_eq!(
            sound["summary"]["withVariables"][format!("{version} Template")],
            1
        );

        let faulty = template(version, "spec.replicas='${COUNT}'");
        assert_one(&[], &faulty, "schema.type", "objects[1].spec.replicas", "");
    }
}
