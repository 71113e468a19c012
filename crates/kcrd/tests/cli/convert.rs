//! `kcrd convert`.

use crd_conform::manifest::Source;
use serde_json::{Map, Value};
use testkit::edited;

use crate::run::{Run, kcrd};

const ROLLOUT: &str = include_str!("../fixtures/convert/rollout.yaml");

const SIDECAR_SET: &str = "apiVersion: apps.kruise.io/v1alpha1
kind: SidecarSet
metadata: {name: logging}
spec:
  containers:
    - name: shipper
";

fn convert(to: &str, stdin: &str) -> Run {
    kcrd(&["convert", "--to", to, "-"], stdin)
}

fn objects(text: &str) -> Vec<Value> {
    Source::new("output", text).objects().unwrap()
}

#[test]
fn losses_and_unknown_fields_are_reported_and_other_documents_pass() {
    insta::assert_snapshot!(kcrd(
        &["convert", "--to=v1beta1", "fixtures/convert/rollout.yaml"],
        ""
    ));
}

#[test]
fn the_output_checks_clean_and_converts_no_further() {
    let output = convert("v1beta1", &ROLLOUT.replace("  owner: shop\n", "")).stdout;
    // The fixture's Service is only a stub.
    let checked = kcrd(&["check", "--ignore=kubernetes.invalid", "-"], &output);
    assert_eq!(checked.code, 0, "{checked}");
    let again = convert("v1beta1", &output);
    assert_eq!(
        (again.code, again.stdout, again.stderr),
        (0, output, String::new())
    );
}

#[test]
fn strict_fails_on_a_loss_only() {
    let strict = |stdin| kcrd(&["convert", "--to=v1beta1", "--strict", "-"], stdin).code;
    assert_eq!((strict(ROLLOUT), strict(SIDECAR_SET)), (1, 0));
}

#[test]
fn an_unknown_field_inside_a_kubernetes_type_is_reported() {
    let run = convert(
        "v1beta1",
        &format!("{SIDECAR_SET}      securityContext: {{newer: 1}}\n"),
    );
    assert!(
        run.stderr
            .contains("at spec.containers[0].securityContext.newer"),
        "{run}"
    );
    assert_eq!(run.code, 0);
}

#[test]
fn what_cannot_be_converted_stays_as_it_is_and_names_the_cause() {
    let blue_green = "apiVersion: rollouts.kruise.io/v1beta1\nkind: Rollout\nspec:\n  strategy:\n    blueGreen: {}\n";
    let one_version = SIDECAR_SET.replace("SidecarSet", "PodProbeMarker");
    for (to, text, code, cause) in [
        ("v1alpha1", blue_green, 1, "at spec.strategy.blueGreen"),
        (
            "v1beta1",
            &format!("{SIDECAR_SET}      image: 1\n"),
            1,
            "at spec.containers[0].image",
        ),
        (
            "v1beta1",
            &format!("{SIDECAR_SET}      name: other\n"),
            1,
            "written twice",
        ),
        (
            "v1beta1",
            &SIDECAR_SET.replace("v1alpha1", "v2"),
            1,
            "no version \"v2\"",
        ),
        ("v1beta1", &one_version, 0, "no version v1beta1"),
    ] {
        let run = convert(to, text);
        assert_eq!(
            (run.code, &run.stdout),
            (code, &format!("---\n{text}")),
            "{run}"
        );
        assert!(run.stderr.contains(cause), "{run}");
    }
}

#[test]
fn a_broken_document_does_not_stop_the_rest() {
    let run = convert("v1beta1", &format!("a: [\n---\n{SIDECAR_SET}"));
    assert_eq!((run.code, objects(&run.stdout).len()), (1, 1), "{run}");
    assert_eq!(convert("v2", SIDECAR_SET).code, 2);
}

#[test]
fn no_version_is_written_that_the_release_does_not_serve() {
    let clone_set = include_str!("../fixtures/check/deploy/clean.yaml");
    let deployment = include_str!("../fixtures/repository/deploy/search.yaml");
    let newer = SIDECAR_SET.replace("v1alpha1", "v1beta1");
    for (text, options, expected) in [
        (clone_set, "--to=v1beta1", "v1alpha1"),
        (clone_set, "--to=v1beta1 --release=kruise-next", "v1beta1"),
        (deployment, "--to=v1beta1 --native", "v1alpha1"),
        (
            deployment,
            "--to=v1beta1 --native --release=kruise-next",
            "v1beta1",
        ),
        (
            SIDECAR_SET,
            "--to=v1beta1 --release=kruise-v1.8.4",
            "v1alpha1",
        ),
        (&newer, "--to=v1alpha1 --release=kruise-v1.8.4", "v1alpha1"),
    ] {
        let args = ["convert", "-"].into_iter().chain(options.split(' '));
        let run = kcrd(&Vec::from_iter(args), text);
        let written = &objects(&run.stdout)[0]["apiVersion"];
        assert_eq!(
            *written,
            format!("apps.kruise.io/{expected}"),
            "{options}: {run}"
        );
    }
}

#[test]
fn comments_outside_a_document_stay() {
    let script = format!("{SIDECAR_SET}      args:\n        - |+\n          # Mine.\n");
    let list = "# c5\napiVersion: v1 # c6\nkind: List\nitems:\n# c7\n- {apiVersion: v1, kind: Service}\n- {apiVersion: v1, kind: Pod}\n";
    let text = format!(
        "# c0\n--- # c1\n{script}---\n          # c2\n---\n# c3\n{{a: '# No.'}} # c4\n---\n{list}---\n# c8\n"
    );
    for text in [text.replace('\n', "\r\n"), text] {
        let run = convert("v1beta1", &text);
        let marks = run.stdout.split("# c").skip(1);
        assert_eq!(
            String::from_iter(marks.map(|it| &it[..1])),
            "012345678",
            "{run}"
        );
        let read = objects(&run.stdout);
        assert_eq!(read.len(), 4, "{run}");
        assert_eq!(read[0]["spec"], objects(&script)[0]["spec"]);
    }
}

#[test]
fn text_that_looks_like_yaml_stays_text() {
    let mut texts: Vec<String> =
        "y N on ~ null 0644 0o7 0X1f 1_000 1e3 .5 +.inf 08 1_.0 << = - --- ... ? 12:30 2025-01-31"
            .split(' ')
            .map(String::from)
            .collect();
    texts.extend(
        [
            "",
            " a",
            "a\n",
            "a\n\n",
            "\n a",
            "a\n---\nb",
            "a\r\nb",
            "a: b",
            "a #b",
        ]
        .map(String::from),
    );
    let mut rng = fastrand::Rng::with_seed(3);
    let marks: Vec<_> = "01e_.x-+ :#\n\t\r'\"\\|&é\u{85}\u{2028}\u{feff}\u{7f}"
        .chars()
        .collect();
    for _ in 0..3000 {
        let length = rng.usize(1..6);
        let text: String = (0..length).map(|_| rng.choice(&marks).unwrap()).collect();
        texts.push(if rng.u32(..8) == 0 {
            text.repeat(40)
        } else {
            text
        });
    }
    let annotations: Map<_, _> = texts
        .into_iter()
        .map(|it| (it.clone(), it.into()))
        .collect();
    let mut object = edited(SIDECAR_SET, "");
    object["metadata"]["annotations"] = annotations.into();
    let run = convert("v1beta1", &object.to_string());
    testkit::assert_same(
        &object["metadata"],
        &objects(&run.stdout)[0]["metadata"],
        "metadata",
    );
}
