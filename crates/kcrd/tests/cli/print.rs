use std::fs;

use crd_conform::diff::CrdStructure;
use crd_conform::manifest::Source;
use kcrd_core::Release;
use serde_json::{Value, json};
use testkit::{Installed, kubectl, kubectl_ok};

use crate::run::{Run, kcrd, kcrd_in};

fn print(line: &str) -> Run {
    let args: Vec<&str> = ["print"]
        .into_iter()
        .chain(line.split_whitespace())
        .collect();
    kcrd(&args, "")
}

fn crds(run: &Run) -> Vec<Value> {
    assert_eq!(run.code, 0, "{}", run.stderr);
    Source::new("stdout", &run.stdout).objects().unwrap()
}

#[test]
fn each_kind_with_two_versions_has_its_own_operators_webhook() {
    let run = print("");
    let crds = crds(&run);
    assert_eq!((crds.len(), run.stderr.as_str()), (27, ""));
    for spec in crds.iter().map(|crd| &crd["spec"]) {
        let (service, reviews) = match spec["group"].as_str().unwrap() {
            _ if spec["versions"][1].is_null() => {
                assert_eq!(spec.get("conversion"), None);
                continue;
            }
            "rollouts.kruise.io" => (
                ["kruise-rollout", "kruise-rollout-webhook-service"],
                json!(["v1beta1"]),
            ),
            _ => (
                ["kruise-system", "kruise-webhook-service"],
                json!(["v1", "v1beta1"]),
            ),
        };
        let service = json!({"namespace": service[0], "name": service[1], "path": "/convert"});
        let webhook =
            json!({"clientConfig": {"service": service}, "conversionReviewVersions": reviews});
        assert_eq!(
            spec["conversion"],
            json!({"strategy": "Webhook", "webhook": webhook})
        );
    }
}

#[test]
fn a_cluster_without_an_operator_serves_only_the_stored_version() {
    for crd in crds(&print("--no-operator")) {
        let versions = crd["spec"]["versions"].as_array().unwrap();
        assert!(versions.len() == 1 && versions[0]["storage"] == true);
        assert_eq!(crd["spec"].get("conversion"), None);
    }
}

#[test]
fn a_kind_has_three_spellings_and_its_base_form_a_warning() {
    let run = print("sidecarset SidecarSets sidecarsets.apps.kruise.io --base");
    let [crd] = &crds(&run)[..] else {
        panic!("{run}")
    };
    assert!(crd["spec"]["conversion"].is_null() && crd["spec"]["versions"][1].is_object());
    insta::assert_snapshot!("warning", run.stderr);
}

#[test]
fn a_release_gives_the_crds_of_its_day() {
    let run = print("SidecarSet --release kruise-v1.7.3");
    let kind = kruise_apps::KINDS
        .iter()
        .find(|it| it.name() == "SidecarSet")
        .unwrap();
    let built = CrdStructure::exact(kind.crd_for(Release::KruiseV1_7_3).unwrap()).unwrap();
    assert_eq!(
        CrdStructure::exact(&crds(&run)[0])
            .unwrap()
            .differences(&built),
        []
    );
    assert_eq!(run.stderr, "");

    let all = print("--release kruise-v1.8.4").stdout;
    let compared = kcrd(&["diff", "-", "kruise-v1.8.4", "--fail-on=any"], &all);
    assert_eq!(compared.code, 0, "{compared}");
}

#[test]
fn the_webhook_is_added_only_where_there_are_two_versions() {
    let run = print("SidecarSet --conversion-service system/hook:9443");
    let service = json!({"namespace": "system", "name": "hook", "port": 9443, "path": "/convert"});
    let webhook = json!({"clientConfig": {"service": service}, "conversionReviewVersions": ["v1"]});
    assert_eq!(
        crds(&run)[0]["spec"]["conversion"],
        json!({"strategy": "Webhook", "webhook": webhook})
    );
    assert_eq!(run.stderr, "");

    let run = print("SidecarSet --release kruise-v1.7.3 --conversion-service system/hook");
    assert_eq!(crds(&run)[0]["spec"].get("conversion"), None);
}

#[test]
fn the_bundle_takes_certificates_and_nothing_else() {
    let dir = tempfile::tempdir().unwrap();
    let with = |pem: &str| {
        fs::write(dir.path().join("ca.pem"), pem).unwrap();
        let line = "print SidecarSet --conversion-service=a/b --conversion-path=/v2 --conversion-ca=ca.pem";
        kcrd_in(dir.path(), &line.split(' ').collect::<Vec<_>>(), "")
    };
    let certificate = "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n";
    let saved_on_windows = format!("\u{feff}{}", certificate.replace('\n', "\r\n"));
    let crd = crds(&with(&saved_on_windows)).remove(0);
    let config = &crd["spec"]["conversion"]["webhook"]["clientConfig"];
    assert_eq!(
        config["caBundle"],
        json!(k8s_openapi::ByteString(certificate.into()))
    );
    assert_eq!(config["service"]["path"], "/v2");

    let with_key = certificate.to_owned() + &certificate.replace("CERTIFICATE", "EC PRIVATE KEY");
    for (pem, cause) in [
        ("AAAA", "ca.pem holds no PEM"),
        (&with_key, "ca.pem holds a private key"),
    ] {
        let run = with(pem);
        assert!(
            run.code == 2 && run.stdout.is_empty() && run.stderr.contains(cause),
            "{run}"
        );
    }
}

#[test]
fn bad_arguments_exit_with_2_and_print_nothing() {
    for (line, cause) in [
        (
            "SidecarSet Sidecar",
            "unknown kind \"Sidecar\"; the kinds are ",
        ),
        (
            "SidecarSet --release rollouts-v0.6.2",
            "SidecarSet is only in kruise-v1.7.3, ",
        ),
        ("--release 1.2", "the releases are kruise-v1.7.3"),
        (
            "--conversion-service hook",
            "expected a namespace and a name",
        ),
        (
            "--conversion-service a/b/c",
            "expected a namespace and a name",
        ),
        ("--conversion-service a/b:0", "from 1 to 65535"),
        (
            "--conversion-service a/b --conversion-path x",
            "start with a slash",
        ),
        (
            "--conversion-service a/b --conversion-ca none.pem",
            "none.pem: ",
        ),
        ("--conversion-path /x", "--conversion-service"),
        (
            "Rollout --conversion-service kruise-system/kruise-webhook-service",
            "is the webhook of Kruise, which cannot convert a Rollout",
        ),
        (
            "--conversion-service a/kruise-rollout-webhook-service",
            "is the webhook of Kruise Rollouts, which cannot convert",
        ),
        ("--conversion-service a/b", "only its own kinds"),
        ("--base --no-operator", "cannot be used with"),
    ] {
        let run = print(line);
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{line}: {run}");
        assert!(run.stderr.contains(cause), "{line}: {run}");
    }
}

/// A dry run, in groups of its own, so that other tests keep the real names.
#[test]
#[ignore = "needs an API server"]
fn live_kubectl_applies_the_output_and_the_server_changes_nothing() {
    let dir = tempfile::tempdir().unwrap();
    for options in ["", "--base", "--no-operator"] {
        let printed = print(options)
            .stdout
            .replace("kruise.io\n", "kruise.test\n");
        let printed = printed.replace("kusionstack.io\n", "kusionstack.test\n");
        let stored = kubectl_ok(
            &["apply", "--dry-run=server", "--output=yaml", "--filename=-"],
            &printed,
        );
        fs::write(dir.path().join("stored.yaml"), stored).unwrap();
        let run = kcrd_in(
            dir.path(),
            &["diff", "-", "stored.yaml", "--fail-on=any"],
            &printed,
        );
        assert_eq!(run.code, 0, "{run}");
    }
}

#[test]
#[ignore = "needs an API server"]
fn live_with_no_operator_only_the_base_form_loses_a_field() {
    for (number, options) in ["", "--no-operator", "--base"].into_iter().enumerate() {
        let group = format!("form{number}.example.com");
        let mut crd = crds(&print(&format!("SidecarSet {options}"))).remove(0);
        crd["metadata"]["name"] = format!("sidecarsets.{group}").into();
        crd["spec"]["group"] = group.as_str().into();
        // No object of it is ever stored, so it needs no webhook to be deleted.
        let _installed = Installed::crd(&crd);
        let read_back = |version: &str, spec: &Value| {
            let object = json!({
                "apiVersion": format!("{group}/{version}"), "kind": "SidecarSet",
                "metadata": {"name": "logs"}, "spec": spec,
            });
            let create = ["create", "--dry-run=server", "-o=json", "-f=-"];
            let output = kubectl(&create, &object.to_string());
            let read = serde_json::from_slice::<Value>(&output.stdout).ok();
            read.map(|it| it["spec"].clone())
        };
        let lost = (options == "--base").then(|| json!({}));
        assert_eq!(read_back("v1alpha1", &json!({"namespace": "shop"})), lost);
        let spec = json!({"namespaceSelector": {"matchLabels": {"a": "b"}}});
        assert_eq!(read_back("v1beta1", &spec), Some(spec), "{options}");
    }
}
