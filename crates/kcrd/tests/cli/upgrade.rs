//! `kcrd diff --objects`, and `kcrd check` for the release that a cluster really runs.

use serde_json::{Value, json};
use testkit::{edit, edited, yaml};

use crate::run::{Run, folder, kcrd, kcrd_in};

const CRD: &str = include_str!("../fixtures/diff/old.yaml");
const SPEC: &str = "spec.versions[0].schema.openAPIV3Schema.properties.spec";

const POOL: &str = "\
apiVersion: apps.kruise.io/v1alpha1
kind: UnitedDeployment
metadata: {name: pool}
spec:
  replicas: 2
  selector: {matchLabels: {app: pool}}
  topology:
    subsets: [{name: east}]
  template:
    cloneSetTemplate:
      metadata: {labels: {app: pool}}
      spec:
        selector: {matchLabels: {app: pool}}
        updateStrategy:
          paused: true
        template:
          metadata: {labels: {app: pool}}
          spec: {containers: [{name: pool, image: example.com/pool:1}]}
";

fn run(files: &[(&str, &str)], line: &str, stdin: &str) -> Run {
    kcrd_in(
        folder(files).path(),
        &Vec::from_iter(line.split(' ')),
        stdin,
    )
}

fn widget(name: &str, spec: &str) -> String {
    format!(
        "---\napiVersion: example.com/v1\nkind: Widget\nmetadata: {{name: {name}}}\nspec: {spec}\n"
    )
}

/// Runs on `objects` with the fixture as the old side, and `new` as the new.
fn upgrade(new: &Value, objects: &str, options: &str) -> Run {
    let new = new.to_string();
    let files = [("old.yaml", CRD), ("new.json", &new), ("a/w.yaml", objects)];
    let line = format!("diff old.yaml new.json --objects a {options}");
    run(&files, line.trim(), "")
}

/// Each finding as `name:line severity rule`.
fn findings(run: &Run) -> Vec<String> {
    let report: Value = run.stdout.parse().unwrap_or_else(|_| panic!("{run}"));
    assert_eq!(report["passed"], run.code == 0, "{run}");
    let line = |it: &Value| {
        let (name, line) = (&it["object"]["name"], &it["line"]);
        format!("{name}:{line} {} {}", it["severity"], it["rule"]).replace('"', "")
    };
    let findings = report["objects"]["findings"].as_array().unwrap();
    findings.iter().map(line).collect()
}

#[test]
fn only_an_object_that_passed_and_now_fails_gives_exit_code_1() {
    let rule = "x-kubernetes-validations=[{rule: '!has(self.size) || self.size < 5'}]";
    let new = edited(
        CRD,
        &format!("{SPEC}.properties.colour=null; {SPEC}.{rule}"),
    );
    let harmless = widget("small", "{size: 1}") + &widget("faulty", "{shape: round, colour: red}");
    let run = upgrade(&new, &harmless, "--format=json");
    assert_eq!(findings(&run), ["faulty:10 warning schema.unknown-field"]);
    assert_eq!(run.code, 0);

    let all = widget("red", "{colour: red}") + &widget("large", "{size: 7}") + &harmless;
    assert_eq!(
        findings(&upgrade(&new, &all, "--format=json"))[..2],
        [
            "red:5 error schema.unknown-field",
            "large:10 error schema.cel"
        ]
    );
    insta::assert_snapshot!("text", upgrade(&new, &all, ""));
    let markdown = upgrade(&new, &all, "--format=markdown --show=all").stdout;
    assert!(markdown.contains("|\n\n    a/w.yaml:5:"), "{markdown}");
}

#[test]
fn an_object_breaks_when_its_version_or_its_crd_goes_or_a_default_spoils_it() {
    let default = format!("{SPEC}.maxProperties=1; {SPEC}.properties.size.default=1");
    for (edits, expected) in [
        ("spec.versions[0].name=v2", "a:2 error kind.unknown-version"),
        ("spec.names.kind=Gadget", "a:3 error kind.unknown"),
        (&default, "a:5 error schema.length"),
    ] {
        let object = widget("a", "{colour: red}");
        let run = upgrade(&edited(CRD, edits), &object, "--format=json");
        assert_eq!(findings(&run), [expected]);
    }
}

#[test]
fn a_field_that_the_new_stored_version_lacks_is_lost_unless_a_webhook_converts() {
    let edits = format!("{SPEC}.properties.colour=null; spec.versions[0].name=v2");
    let mut new = edited(CRD, &edits);
    let v1 = edited(CRD, "spec.versions[0].storage=false")["spec"]["versions"][0].take();
    new["spec"]["versions"].as_array_mut().unwrap().push(v1);
    let objects = widget("red", "{colour: red}") + &widget("small", "{size: 1}");
    let run = upgrade(&new, &objects, "--format=json");
    assert_eq!(findings(&run), ["red:5 error convert.lost"]);

    edit(&mut new, "spec.conversion.strategy=Webhook");
    assert_eq!(upgrade(&new, &objects, "").code, 0);
}

#[test]
fn a_variable_does_not_hide_what_breaks() {
    let new = edited(CRD, &format!("{SPEC}.properties.colour=null"));
    let object = widget("a", "\n  colour: red\n  size: ${SIZE}");
    let run = upgrade(&new, &object, "--format=json");
    assert_eq!(findings(&run), ["a:6 error schema.unknown-field"]);
}

#[test]
fn the_next_release_of_kruise_prunes_the_strategy_of_a_clone_set_template() {
    let run = run(
        &[],
        "diff kruise-v1.9.0 kruise-next --objects - --format=json",
        POOL,
    );
    assert_eq!(findings(&run), ["pool:15 error schema.unknown-field"]);
}

#[test]
fn a_warning_that_only_the_new_side_gives_is_shown_and_does_not_fail() {
    let job = "{apiVersion: apps.kruise.io/v1alpha1, kind: EphemeralJob, metadata: {name: a}}";
    let container =
        "{name: a, image: 'a:1', imagePullPolicy: Always, terminationMessagePolicy: File}";
    let spec =
        format!("spec.selector.matchLabels.a=b; spec.template.ephemeralContainers=[{container}]");
    let job = edited(job, &spec).to_string();
    for (old, expected) in [
        ("1.9", &["a:1 warning kind.not-in-chart"][..]),
        ("1.7", &[]),
    ] {
        let run = run(
            &[],
            &format!("diff {old} 1.8 --objects - --format=json"),
            &job,
        );
        assert_eq!(findings(&run), expected);
        let counted = format!("\"warned\": {}", expected.len());
        assert!(run.code == 0 && run.stdout.contains(&counted), "{run}");
    }
}

#[test]
fn a_value_that_the_operators_webhook_cannot_store_is_lost() {
    let mut set = edited(POOL, "kind=DaemonSet");
    set["spec"] = set["spec"]["template"]["cloneSetTemplate"]["spec"].take();
    let surging = "spec.updateStrategy={rollingUpdate: {rollingUpdateType: Surging}}";
    edit(&mut set, surging);
    let line = "diff 1.8 1.9 --objects - --format=json";
    let run = run(&[], line, &set.to_string());
    assert_eq!(findings(&run), ["pool:1 error convert.lost"]);
}

#[test]
#[ignore = "needs kustomize"]
fn tools_a_field_that_breaks_is_found_in_the_patch_that_sets_it() {
    let new = edited(CRD, &format!("{SPEC}.properties.colour=null")).to_string();
    let (base, patch) = (widget("a", "{size: 1}"), widget("a", "{colour: red}"));
    let kustomization = "resources: [w.yaml]\npatches: [{path: red.yaml}]";
    let files = [
        ("old.yaml", CRD),
        ("new.json", &new),
        ("a/kustomization.yaml", kustomization),
        ("a/w.yaml", &base),
        ("a/red.yaml", &patch),
    ];
    let run = run(&files, "diff old.yaml new.json --objects a --render", "");
    let is_placed = run.stdout.contains("a/red.yaml:5:8: error: unknown field");
    assert!(run.code == 1 && is_placed, "{run}");
}

#[test]
fn a_base_is_judged_as_its_overlays_complete_it() {
    let required = format!("{SPEC}.required=[size]");
    let old = edited(CRD, &required).to_string();
    let new = edited(CRD, &format!("{required}; {SPEC}.properties.colour=null")).to_string();
    let broken = &["a:5 error schema.unknown-field"][..];
    for (base, [dev, prod], expected) in [
        ("{colour: red}", ["{size: 1}", "{size: 2}"], broken),
        ("{colour: red}", ["{}", "{size: 2}"], broken),
        ("{}", ["{size: 1}", "{size: 2, colour: red}"], broken),
        ("{size: 1, colour: red}", ["{colour: null}"; 2], &[]),
    ] {
        let [base, dev, prod] = [base, dev, prod].map(|it| widget("a", it));
        let overlay = "resources: [../base]\npatches: [{path: patch.yaml}]";
        let files = [
            ("old.json", old.as_str()),
            ("new.json", &new),
            ("a/base/kustomization.yaml", "resources: [w.yaml]"),
            ("a/base/w.yaml", &base),
            ("a/dev/kustomization.yaml", overlay),
            ("a/dev/patch.yaml", &dev),
            ("a/prod/kustomization.yaml", overlay),
            ("a/prod/patch.yaml", &prod),
        ];
        let line = "diff old.json new.json --objects a --format=json";
        let run = run(&files, line, "");
        assert_eq!(findings(&run), expected, "{run}");
        assert_eq!(run.code, i32::from(!expected.is_empty()), "{run}");
    }
}

#[test]
fn what_cannot_be_judged_exits_with_2() {
    let new = yaml(CRD);
    for (objects, options, cause) in [
        ("{apiVersion: v1, kind: Pod}", "", "found no object"),
        ("apiVersion: v1\nkind: [", "", "w.yaml:2:"),
        ("", "--fail-on=any", "cannot be used with"),
    ] {
        let run = upgrade(&new, objects, options);
        assert!(run.code == 2 && run.stderr.contains(cause), "{run}");
    }
    let run = kcrd(&["diff", "-", "kruise-next", "--objects=-"], "");
    assert!(run.code == 2 && run.stderr.contains("only once"), "{run}");
}

#[test]
fn the_value_of_a_variable_of_a_broken_object_is_not_shown() {
    let env = json!({"type": "array", "items": {"type": "object", "properties": {
        "name": {"type": "string"}, "value": {"type": "string"},
    }}});
    let old = edited(CRD, &format!("{SPEC}.properties.env={env}"));
    let mut new = old.clone();
    edit(
        &mut new,
        &format!("{SPEC}.properties.env.items.properties.value.enum=[a]"),
    );
    let (old, new) = (old.to_string(), new.to_string());
    let object = widget("a", "{env: [{name: TOKEN, value: hunter2}]}");
    for format in ["text", "markdown", "json"] {
        let line = format!("diff old.json new.json --objects - --format={format}");
        let run = run(&[("old.json", &old), ("new.json", &new)], &line, &object);
        assert!(
            run.code == 1 && !run.to_string().contains("hunter2"),
            "{run}"
        );
    }
}

/// Kruise 1.8 takes it, and 1.9 wants a number.
const PULL: &str = "\
apiVersion: apps.kruise.io/v1alpha1
kind: ImagePullJob
metadata: {name: warm}
spec: {image: example.com/web:1, parallelism: 25%}
";

#[test]
fn the_crds_of_a_release_bring_its_admission_rules() {
    let crds = kcrd(&["print", "--release=kruise-v1.8.4"], "").stdout;
    let files = [("crds.yaml", crds.as_str()), ("pull.yaml", PULL)];
    for old in ["kruise-v1.8.4", "crds.yaml"] {
        let line = format!("diff {old} kruise-v1.9.0 --objects pull.yaml --format=json");
        let found = findings(&run(&files, &line, ""));
        assert_eq!(found, ["warm:4 error imagepulljob.parallelism-valid"]);
    }
    let check = run(&files, "check --crds crds.yaml pull.yaml", "");
    let is_named = check.stdout.contains("Assumed kruise-v1.8.4");
    assert!(check.code == 0 && is_named, "{check}");
    let check = run(&files, "check --crds crds.yaml --release 1.9 pull.yaml", "");
    assert_eq!(check.code, 1, "{check}");
}

#[test]
fn the_crds_beside_the_objects_choose_the_release() {
    let [old, new] = ["1.8", "1.9"].map(|it| kcrd(&["print", "--release", it], "").stdout);
    let mut stub = yaml(&kcrd(&["print", "ImagePullJob", "--no-operator"], "").stdout);
    let schema = json!({"type": "object", "description": "a stand-in ".repeat(300)});
    for version in stub["spec"]["versions"].as_array_mut().unwrap() {
        version["schema"]["openAPIV3Schema"] = schema.clone();
    }
    let (stub, piped) = (stub.to_string(), format!("{PULL}---\n{old}"));
    for (crds, line, stdin, release) in [
        ([&old, &old], "check .", "", "1.8.4"),
        ([&old, &old], "check --together .", "", "1.8.4"),
        ([&new, &new], "check -", &piped, "1.8.4"),
        ([&old, &old], "check --release 1.9 .", "", "1.9.0"),
        ([&old, &old], "check --exclude vendor .", "", "1.9.0"),
        ([&old, &new], "check .", "", "1.9.0"),
        ([&stub, &stub], "check .", "", "1.9.0"),
    ] {
        let files = [
            ("app/pull.yaml", PULL),
            ("vendor/a.yaml", crds[0]),
            ("vendor/b.yaml", crds[1]),
        ];
        let run = run(&files, line, stdin);
        let is_named = run.stdout.contains(&format!("Assumed kruise-v{release}"));
        let is_refused = run.stdout.contains("imagepulljob.parallelism-valid");
        assert!(
            is_named && is_refused == (release == "1.9.0"),
            "{line}: {run}"
        );
        let is_in_doubt = run.stdout.contains("several releases of Kruise");
        assert_eq!(is_in_doubt, crds[0] != crds[1], "{line}: {run}");
    }
}

#[test]
fn a_later_patch_is_judged_as_its_line_and_the_summary_says_so() {
    let project = [("kcrd.toml", "releases = ['kruise-v1.8.9']")];
    for (files, line, is_noted) in [
        (&[][..], "check --release kruise-v1.8.9 -", true),
        (&project, "check -", true),
        (&project, "check --release 1.8.3 -", false),
    ] {
        let run = run(files, line, PULL);
        let note = "kruise-v1.8.9 is taken as kruise-v1.8.4";
        assert_eq!(
            (run.code, run.stdout.contains(note)),
            (0, is_noted),
            "{run}"
        );
    }
}

#[test]
fn a_version_number_means_the_chart() {
    let job = "{apiVersion: apps.kruise.io/v1alpha1, kind: EphemeralJob, metadata: {name: a}}";
    for (release, is_warned) in [("1.8.3", true), ("1.9.0", false)] {
        let run = kcrd(&["check", "--release", release, "-"], job);
        let warning = "warning: the Helm chart of kruise-v1.8.4 has no CRD for EphemeralJob";
        assert_eq!(run.stdout.contains(warning), is_warned, "{run}");
    }
    let edits = "apiVersion=apps.kruise.io/v1beta1; kind=StatefulSet";
    let mut set = edited(POOL, edits);
    set["spec"] = set["spec"]["template"]["cloneSetTemplate"]["spec"].take();
    let edits = "spec.updateStrategy=null; spec.volumeClaimUpdateStrategy.type=OnDelete";
    edit(&mut set, edits);
    for (release, code) in [("1.7.5", 1), ("1.8.0", 0)] {
        let run = kcrd(&["check", "--release", release, "-"], &set.to_string());
        assert_eq!(run.code, code, "{run}");
    }
}
