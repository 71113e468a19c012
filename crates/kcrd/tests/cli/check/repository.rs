//! A repository as it is, its `kcrd.toml`, and the job that the manual opens with.

use serde_json::{Value, json};

use super::earlier::{committed, git};
use super::{CLONE_SET, brief, report_in};
use crate::run::{folder, kcrd_in};

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/repository");

#[test]
fn what_is_no_manifest_is_left_out_and_summed_up() {
    let run = kcrd_in(EXAMPLE.as_ref(), &["check", "--strict", "."], "");
    insta::assert_snapshot!(run.to_string().replace('\\', "/"));
}

#[test]
fn a_file_that_is_named_is_always_checked() {
    let files = [
        "chart/templates/service.yaml",
        "deploy/patches/more-replicas.yaml",
        "mkdocs.yml",
    ];
    for file in files {
        assert_eq!(
            kcrd_in(EXAMPLE.as_ref(), &["check", file], "").code,
            1,
            "{file}"
        );
    }
}

#[test]
fn rendered_output_and_manifests_with_slips_are_not_left_out() {
    let faulty = CLONE_SET.replace("image:", "imgae:");
    let files = [
        (".gitignore", "rendered/\n"),
        ("rendered/chart/templates/web.yaml", &faulty),
        ("chart/Chart.yaml", "name: a"),
        ("chart/crds/web.yaml", &faulty),
        (
            "both/kustomization.yaml",
            "{resources: [web.yaml], patches: [{path: web.yaml}]}",
        ),
        ("both/web.yaml", &faulty),
        ("slip.yaml", &CLONE_SET.replace("apiVersion", "apiversion")),
        (
            "torn.yaml",
            &CLONE_SET.replace("replicas: 3", "replicas: ["),
        ),
        (
            "tsconfig.json",
            "{\n  // A comment.\n  \"strict\": true,\n  \"a\" \"b\"\n}",
        ),
    ];
    let expected = [
        "./both/web.yaml error schemaless.unknown-field",
        "./chart/crds/web.yaml error schemaless.unknown-field",
        "./rendered/chart/templates/web.yaml error schemaless.unknown-field",
        "./slip.yaml error kind.missing",
        "./torn.yaml error input.syntax",
    ];
    assert_eq!(brief(&report_in(&files, ".")), expected);
}

#[test]
fn what_helm_reads_outside_the_templates_is_no_manifest() {
    let faulty = CLONE_SET.replace("image:", "imgae:");
    let template = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ .Release.Name }}\n";
    let files = [
        ("Chart.yaml", "name: a"),
        ("ci/small-values.yaml", "kind: DaemonSet\nmetadata: {}\n"),
        ("files/settings.yaml", template),
        ("crds/never-rendered.yaml", template),
        ("examples/with-values.yaml", &faulty),
    ];
    let expected = [
        "./crds/never-rendered.yaml error input.template",
        "./examples/with-values.yaml error schemaless.unknown-field",
    ];
    assert_eq!(brief(&report_in(&files, ".")), expected);
}

#[test]
fn values_that_look_like_an_object_are_left_out() {
    let values = "apiVersion: apps/v1\nkind: Deployment\nreplicaCount: 2\n";
    let files = [
        ("chart/Chart.yaml", "name: a"),
        (
            "chart/ci/a-values.yaml",
            &*format!("{values}metadata: {{}}"),
        ),
        ("chart/prod.yaml", values),
        ("stage/values.yaml", values),
        ("values/prod.yaml", "kind: StatefulSet\nspec: {}\n"),
        ("stage/web.yaml", values),
        (
            "stage/web-values.yaml",
            "kind: ConfigMap\nmetadata: {name: a}\ndata: {}",
        ),
        ("values/web.yaml", &CLONE_SET.replace("kind:", "knid:")),
    ];
    let report = report_in(&files, ".");
    assert_eq!(
        report["summary"]["leftOut"]["helmSettings"]
            .as_array()
            .unwrap()
            .len(),
        5
    );
    let mut judged = Vec::from_iter(
        brief(&report)
            .into_iter()
            .map(|it| it.split(' ').next().unwrap().to_owned()),
    );
    judged.dedup();
    assert_eq!(
        judged,
        [
            "./stage/web-values.yaml",
            "./stage/web.yaml",
            "./values/web.yaml"
        ]
    );
}

#[test]
fn what_git_crypt_has_locked_is_left_out_and_named() {
    let folder = folder(&[("web.yaml", CLONE_SET), ("short.yaml", "\0GITCRYPT\0ab")]);
    std::fs::write(
        folder.path().join("login.yaml"),
        b"\0GITCRYPT\0\xff\xfe\x80",
    )
    .unwrap();
    let kcrd = |line: &str| kcrd_in(folder.path(), &Vec::from_iter(line.split(' ')), "");
    let report = super::parsed(&kcrd("check --format=json ."));
    assert!(brief(&report).is_empty(), "{report}");
    assert_eq!(
        report["summary"]["leftOut"],
        json!({"encrypted": ["./login.yaml", "./short.yaml"]})
    );
    assert!(
        kcrd("check login.yaml")
            .stdout
            .contains("[input.nothing-checked]")
    );
    assert_eq!(kcrd("convert --to v1beta1 --in-place .").code, 0);
}

#[test]
fn local_configuration_is_left_out_and_counted() {
    let settings = |mark: &str| {
        format!(
            "{{apiVersion: v1, kind: ConfigMap, data: {{count: 3}},
              metadata: {{name: a, annotations: {{config.kubernetes.io/local-config: '{mark}'}}}}}}"
        )
    };
    let (local, applied) = (settings("true"), settings("false"));
    let files = [
        ("web.yaml", CLONE_SET),
        ("a/set.yaml", &local),
        ("b/set.yaml", &local),
    ];
    let report = report_in(&files, "--together --strict .");
    assert!(brief(&report).is_empty(), "{report}");
    assert_eq!(report["summary"]["localConfig"], json!({"v1 ConfigMap": 2}));
    assert_eq!(
        brief(&report_in(&files, "a")),
        ["a error input.nothing-checked"]
    );
    assert_eq!(
        brief(&report_in(&[("a.yaml", &applied)], ".")),
        ["./a.yaml error schema.type"]
    );
}

#[test]
fn a_finding_in_a_subchart_is_on_its_source_whatever_helm_calls_it() {
    let faulty = CLONE_SET.replace("image:", "imgae:");
    let parent = "name: shop\ndependencies:\n- {name: store, alias: cache}\n\
                  - {name: common, repository: 'file://../common'}\n";
    let folder = folder(&[
        ("shop/Chart.yaml", parent),
        ("shop/charts/store-2/Chart.yaml", "name: store"),
        ("shop/charts/store-2/templates/a.yaml", &faulty),
        ("common/Chart.yaml", "name: common"),
        ("common/templates/a.yaml", &faulty),
    ]);
    for (name, source) in [("cache", "shop/charts/store-2"), ("common", "common")] {
        let output = format!("---\n# Source: shop/charts/{name}/templates/a.yaml\n{faulty}");
        let run = kcrd_in(folder.path(), &["check", "-"], &output);
        let place = format!("{source}/templates/a.yaml:");
        assert!(run.stdout.replace('\\', "/").starts_with(&place), "{run}");
    }
}

#[test]
fn a_kustomization_that_does_not_parse_is_an_error_also_without_a_kind() {
    let files = [
        ("kustomization.yaml", "resources:\n- web.yaml\nimages: [\n"),
        ("web.yaml", CLONE_SET),
    ];
    let expected = ["./kustomization.yaml error input.syntax"];
    assert_eq!(brief(&report_in(&files, ".")), expected);
}

#[test]
fn an_array_of_objects_is_an_error_and_a_hidden_manifest_is_named() {
    let array = format!("[{}]", super::edited(CLONE_SET, ""));
    let files = [
        ("web.yaml", CLONE_SET),
        ("array.json", &array),
        ("operations.json", r#"[{"op": "remove", "path": "/spec"}]"#),
        (".deploy/prod/web.yaml", CLONE_SET),
        (".web.yaml", CLONE_SET),
        (".github/workflows/ci.yaml", "on: push\njobs: {}\n"),
    ];
    let report = report_in(&files, ".");
    assert_eq!(brief(&report), ["./array.json error input.not-an-object"]);
    let expected =
        json!({"hidden": ["./.deploy", "./.web.yaml"], "notAManifest": ["./operations.json"]});
    assert_eq!(report["summary"]["leftOut"], expected);
    assert_eq!(report_in(&files, ".deploy")["summary"]["checked"], 1);
}

#[test]
fn a_variable_is_no_error_in_a_folder_and_is_one_in_rendered_output() {
    let files = [(
        "web.yaml",
        &*CLONE_SET.replace("replicas: 3", "replicas: ${COUNT}"),
    )];
    let report = report_in(&files, ".");
    assert_eq!(report["findings"], json!([]));
    assert_eq!(
        report["summary"]["withVariables"]
            .as_object()
            .unwrap()
            .len(),
        1
    );
    assert_eq!(
        brief(&report_in(&files, "web.yaml")),
        ["web.yaml error schema.type"]
    );
}

#[test]
fn excludes_and_ignores_follow_paths_from_the_configurations_folder() {
    let faulty = CLONE_SET.replace("image:", "imgae:");
    let config = r#"
        exclude = ["/apps/vendor"]
        [[ignore]]
        rule = "schemaless.unknown-field"
        paths = ["apps/old/*.yaml"]
        reason = "They are deleted next week."
    "#;
    let mut files = vec![("kcrd.toml", config)];
    let names = [
        "apps/vendor/a.yaml",
        "apps/old/a.yaml",
        "apps/new/a.yaml",
        "apps/new/a.gen.yaml",
    ];
    files.extend(names.map(|name| (name, faulty.as_str())));
    let args = ["check", "--format=json", "--exclude=*.gen.yaml", "."];
    let run = kcrd_in(&folder(&files).path().join("apps"), &args, "");
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(
        brief(&report),
        ["./new/a.yaml error schemaless.unknown-field"]
    );
    assert_eq!(
        report["summary"]["leftOut"],
        json!({"excluded": ["./new/a.gen.yaml", "./vendor/a.yaml"]})
    );
}

#[test]
fn the_command_line_outranks_the_configuration() {
    let job = "{apiVersion: apps.kruise.io/v1beta1, kind: ImagePullJob, metadata: {name: a}, spec: {image: 'a:1'}}";
    let config = "releases = ['kruise-v1.8.4']\nset.ImagePullJobGate = false";
    let files = [("kcrd.toml", config), ("a.yaml", job)];
    let rules = |line| brief(&report_in(&files, line));
    assert_eq!(rules("."), ["./a.yaml error kind.not-in-release"]);
    assert_eq!(
        rules(". --release kruise-v1.9.0"),
        ["./a.yaml error imagepulljob.gate"]
    );
    assert!(rules(". --release kruise-v1.9.0 --set ImagePullJobGate=true").is_empty());
}

#[test]
fn a_stage_of_gates_is_set_as_its_release_has_it() {
    let copies = "{apiVersion: apps.kruise.io/v1alpha1, kind: ResourceDistribution, metadata: {name: a},
        spec: {targets: {allNamespaces: true}, resource: {apiVersion: v1, kind: ConfigMap, metadata: {name: a}}}}";
    for (options, is_on) in [
        ("--set AllBeta=true", true),
        ("--set AllAlpha=true", false),
        ("--set AllAlpha=True --release kruise-v1.7.3", true),
        ("--set AllBeta=true --release kruise-v1.7.3", false),
        ("--set ResourceDistributionGate=false,AllBeta=true", false),
        ("--set ResourceDistributionGate=1,AllBeta=false", true),
        ("--set ForceDeleteTimeoutExpectationGate=true", false),
    ] {
        let report = report_in(&[("a.yaml", copies)], &format!("{options} ."));
        assert_eq!(brief(&report).is_empty(), is_on, "{options}: {report}");
    }
}

#[test]
fn a_bad_configuration_is_an_error_with_its_line() {
    for (text, cause) in [
        ("exlude = []", "unknown field `exlude`"),
        ("strict = 'yes'", "expected a boolean"),
        ("releases = ['kruise-v0.1']", "unknown release"),
        (
            "releases = ['kruise-v1.7.3', 'kruise-v1.8.4']",
            "one operator",
        ),
        ("kubernetes = 'latest'", "not a Kubernetes version"),
        ("crds = ['nowhere']", "cannot read nowhere"),
        ("exclude = ['[a']", "[a"),
        ("set.Gate = true", "unknown setting"),
        (
            "ignore = [{rule = 'schema.type'}]",
            "missing field `reason`",
        ),
        (
            "ignore = [{rule = 'schema.type', reason = ' '}]",
            "the reason is empty",
        ),
        (
            "ignore = [{rule = 'schema.typo', reason = 'a'}]",
            "`schema.type`",
        ),
        ("strict =", ""),
        ("namespace = '--shop'", "is no name"),
        ("chart = [{path = '.'}]", "has no Chart.yaml"),
        (
            "chart = [{path = 'kcrd.toml', values = ['a']}]",
            "cannot read a",
        ),
    ] {
        let folder = folder(&[("kcrd.toml", &format!("# Ours.\n\n{text}\n"))]);
        let run = kcrd_in(folder.path(), &["check", "-"], CLONE_SET);
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{run}");
        assert!(
            run.stderr.starts_with("error: kcrd.toml:3: ") && run.stderr.contains(cause),
            "{run}"
        );
    }
}

/// Runs the manual's first command, word for word, on a pull request to the example.
#[test]
#[ignore = "needs git, helm and kustomize"]
fn tools_the_manuals_pull_request_job_passes_a_good_change_and_fails_a_bad_one() {
    let manual = include_str!("../../../../../docs/checking.md");
    let command = manual.split("```").nth(1).unwrap();
    let args = Vec::from_iter(
        command
            .strip_prefix("sh\nkcrd ")
            .unwrap()
            .split_whitespace(),
    );
    let entries = walkdir::WalkDir::new(EXAMPLE).into_iter().flatten();
    let files = Vec::from_iter(entries.filter_map(|it| {
        let name = it.path().strip_prefix(EXAMPLE).ok()?.to_str()?.to_owned();
        Some((name, std::fs::read_to_string(it.path()).ok()?))
    }));
    let pull_request = |file: &str, old: &str, new: &str| {
        let work = committed(&Vec::from_iter(files.iter().map(|it| (&*it.0, &*it.1))));
        git(
            work.path(),
            &["update-ref", "refs/remotes/origin/main", "HEAD"],
        );
        let file = work.path().join(file);
        std::fs::write(
            &file,
            std::fs::read_to_string(&file).unwrap().replace(old, new),
        )
        .unwrap();
        kcrd_in(work.path(), &args, "")
    };
    let good = pull_request("deploy/search.yaml", ":1.0", ":1.1");
    assert!(
        good.code == 0 && good.stdout.contains("running pods are recreated"),
        "{good}"
    );
    for (file, old, new) in [
        ("deploy/checkout.yaml", "app: checkout", "app: till"),
        ("chart/templates/workload.yaml", "app: ", "app: new-"),
    ] {
        let bad = pull_request(file, old, new);
        assert!(
            bad.code == 1 && bad.stdout.contains(&format!("{file}:")),
            "{bad}"
        );
    }
}
