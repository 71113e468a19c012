//! `--render`, with the real helm and kustomize.

use std::path::Path;

use serde_json::{Value, json};

use super::earlier::{committed, git};
use super::report_in;
use crate::run::{folder, kcrd_in};

const WEB: &str = "\
apiVersion: apps.kruise.io/v1alpha1
kind: CloneSet
metadata:
  name: web
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web
          image: example.com/web:1
        - name: proxy
          image: example.com/proxy:1
";

const ROLLOUT: &str = "\
apiVersion: rollouts.kruise.io/v1beta1
kind: Rollout
metadata: {name: first}
spec:
  workloadRef: {apiVersion: apps.kruise.io/v1alpha1, kind: CloneSet, name: web}
  strategy: {canary: {steps: [{replicas: 20%}, {replicas: 100%}]}}
";

const CHART: &str = "{apiVersion: v2, name: shop, version: 1.0.0}";
const PATCH: &str = "apiVersion: apps.kruise.io/v1alpha1\nkind: CloneSet\nmetadata: {name: web}\n";

/// Each finding as `file:line rule (produced by)`.
fn sites(report: &Value) -> Vec<String> {
    let line = |it: &Value| {
        let units = it["producedBy"].as_array().into_iter().flatten();
        let units = Vec::from_iter(units.map(|it| it.as_str().unwrap())).join(", ");
        let [file, rule] = ["file", "rule"].map(|key| it[key].as_str().unwrap());
        format!("{file}:{} {rule} ({units})", it["line"]).replace('\\', "/")
    };
    report["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(line)
        .collect()
}

/// A base with `web`, and the overlays `prod` and `stage`. `more` replaces or adds files.
fn overlays(web: &str, more: &[(&str, &str)]) -> Vec<String> {
    let files = [
        ("base/kustomization.yaml", "resources: [web.yaml]"),
        ("base/web.yaml", web),
        (
            "prod/kustomization.yaml",
            "{resources: [../base], namespace: prod}",
        ),
        (
            "stage/kustomization.yaml",
            "{resources: [../base], namePrefix: stage-}",
        ),
    ];
    sites(&report_in(&[&files, more].concat(), "--render ."))
}

#[test]
#[ignore = "needs kustomize"]
fn tools_a_fault_in_a_base_is_one_finding_in_that_file() {
    assert_eq!(overlays(WEB, &[]), [""; 0]);
    let typo = WEB.replace("image: example.com/proxy", "imgae: example.com/proxy");
    let shifted = r#"{resources: [../base], patches: [{target: {kind: CloneSet},
        patch: '[{"op": "remove", "path": "/spec/template/spec/containers/0"}]'}]}"#;
    assert_eq!(
        overlays(&typo, &[("prod/kustomization.yaml", shifted)]),
        ["base/web.yaml:16 schemaless.unknown-field (prod, stage)"]
    );
}

#[test]
#[ignore = "needs kustomize"]
fn tools_a_base_that_does_not_build_is_one_finding_in_that_file() {
    let repeated = format!("{WEB}          image: again\n");
    assert_eq!(
        overlays(&repeated, &[]),
        ["base/web.yaml:17 render.failed (prod, stage)"]
    );
    assert_eq!(
        overlays(WEB, &[("base/kustomization.yaml", "resorces: [web.yaml]")]),
        ["base/kustomization.yaml:null render.failed (prod, stage)"]
    );
}

#[test]
#[ignore = "needs kustomize"]
fn tools_a_patch_that_replaces_the_annotations_hides_no_origin() {
    let patch = "- {op: add, path: /metadata/annotations, value: {a: b}}";
    let kustomization = "{resources: [../base], patches: [{path: a.yaml, target: {name: web}}]}";
    let files = [
        ("prod/kustomization.yaml", kustomization),
        ("prod/a.yaml", patch),
    ];
    assert_eq!(
        overlays(&WEB.replace("image: example.com/proxy", "imgae: a"), &files),
        ["base/web.yaml:16 schemaless.unknown-field (prod, stage)"]
    );
}

#[test]
#[ignore = "needs kustomize"]
fn tools_a_finding_lands_on_what_set_the_field() {
    let merge = format!("{PATCH}spec:\n  replicas: 2\n  updateStrategy:\n    partiton: 2\n");
    let replaced =
        format!("{PATCH}spec:\n  template:\n    spec:\n      containers:\n        - name: web\n");
    let operations = "- {op: add, path: /spec/replicas, value: 2}\n- op: add\n  path: /spec/template/spec/containers/-\n  value:\n    name: log\n    imgae: a\n";
    let filed = "patches: [{path: a.yaml}]";
    for (settings, patch, expected) in [
        (filed, merge.as_str(), "prod/a.yaml:7 schema.unknown-field"),
        (filed, &replaced, "prod/a.yaml:8 cloneset.template-core"),
        (
            "patches: [{path: a.yaml, target: {kind: CloneSet}}]",
            operations,
            "prod/a.yaml:6 schemaless.unknown-field",
        ),
        (
            "patches:\n  - target: {name: web}\n    patch: |\n      - op: add\n        path: /spec/replcias\n        value: 2",
            "",
            "prod/kustomization.yaml:6 schema.unknown-field",
        ),
        (
            "\nnamespace: Prod",
            "",
            "prod/kustomization.yaml:3 schema.metadata",
        ),
        (
            "namePrefix: Prod_",
            "",
            "prod/kustomization.yaml:2 schema.metadata",
        ),
        (
            "images:\n  - {name: other}\n  - {name: example.com/web, newName: ' web'}",
            "",
            "prod/kustomization.yaml:4 ",
        ),
        (
            "configMapGenerator:\n  - name: a\n  - name: B_",
            "",
            "prod/kustomization.yaml:4 ",
        ),
    ] {
        let kustomization = format!("resources: [../base]\n{settings}\n");
        let found = overlays(
            WEB,
            &[
                ("prod/kustomization.yaml", &kustomization),
                ("prod/a.yaml", patch),
            ],
        );
        let is_right = |it: &String| it.starts_with(expected) && it.ends_with("(prod)");
        assert!(
            !found.is_empty() && found.iter().all(is_right),
            "{expected}: {found:?}"
        );
    }
}

#[test]
#[ignore = "needs kustomize"]
fn tools_each_overlay_is_a_cluster_of_its_own() {
    let second = ROLLOUT.replace("first", "second");
    let mut files = vec![
        ("base/kustomization.yaml", "resources: [web.yaml]"),
        ("base/web.yaml", WEB),
        ("a/kustomization.yaml", "resources: [../base, release.yaml]"),
        ("a/release.yaml", ROLLOUT),
        ("b/kustomization.yaml", "resources: [../base, release.yaml]"),
        ("b/release.yaml", &second),
    ];
    let report = report_in(&files, "--render --together .");
    assert_eq!(
        (&report["findings"], &report["summary"]["checked"]),
        (&json!([]), &json!(4))
    );

    files.push(("b/kustomization.yaml", "resources: [../a, release.yaml]"));
    let report = report_in(&files, "--render .");
    assert_eq!(
        sites(&report),
        ["b/release.yaml:5 rollout.workload-conflict (b)"]
    );
    assert_eq!(report["findings"][0]["other"]["file"], "a/release.yaml");
}

#[test]
#[ignore = "needs kustomize"]
fn tools_a_renamed_namespace_and_the_plain_files_beside_it() {
    let files = [
        ("kcrd.toml", "render = true"),
        (
            "app/kustomization.yaml",
            "{namespace: shop, resources: [ns.yaml]}",
        ),
        (
            "app/ns.yaml",
            "{apiVersion: v1, kind: Namespace, metadata: {name: _}}",
        ),
        (
            "plain.yaml",
            &WEB.replace("spec:\n  sel", "spec:\n  pasued: true\n  sel"),
        ),
    ];
    let report = report_in(&files, ".");
    assert_eq!(sites(&report), ["./plain.yaml:6 schema.unknown-field ()"]);
    assert_eq!(report["summary"]["notes"], json!(["rendered 1 overlay"]));
}

#[test]
#[ignore = "needs kustomize"]
fn tools_a_crd_of_one_overlay_judges_the_objects_of_another() {
    let widget = "apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: a}\nspce: {}";
    let files = [
        ("app/kustomization.yaml", "resources: [a.yaml]"),
        ("app/a.yaml", widget),
        ("crds/kustomization.yaml", "resources: [a.yaml]"),
        (
            "crds/a.yaml",
            include_str!("../../fixtures/check/crds/widget.yaml"),
        ),
    ];
    let found = sites(&report_in(&files, "--render ."));
    assert!(
        found.contains(&"app/a.yaml:4 schema.unknown-field (app)".into()),
        "{found:?}"
    );
}

fn template() -> String {
    let service = "apiVersion: v1\nkind: Service\nmetadata:\n  name: web\nspec:\n  ports: [{port: 80}]\n---\n";
    let workload = WEB
        .replace(
            "example.com/web:1",
            "{{ .Values.image }}\n          imagePullPolicy: {{ .Values.pull }}",
        )
        .replace(
            "example.com/proxy:1",
            "{{ .Values.image }}\n          imagePullPolicy: {{ .Values.proxy }}",
        );
    format!("{service}{workload}")
}

const VALUES: &str = "{image: example.com/web:1, pull: Always, proxy: Always}";

#[test]
#[ignore = "needs helm"]
fn tools_a_chart_is_built_for_each_environment() {
    let config = r#"
        [[chart]]
        path = "-c, $(x)"
        [[chart]]
        path = "-c, $(x)"
        release = "shop"
        namespace = "prod"
        values = ['--set=a,"b".yaml']
    "#;
    let typo = template().replace("name: proxy", "name: proxy\n          tyt: true");
    let files = [
        ("kcrd.toml", config),
        ("-c, $(x)/Chart.yaml", CHART),
        ("-c, $(x)/values.yaml", VALUES),
        ("-c, $(x)/templates/web.yaml", &typo),
        (
            "-c, $(x)/charts/part/Chart.yaml",
            "{apiVersion: v2, name: part, version: 1.0.0}",
        ),
        (
            "-c, $(x)/charts/part/templates/a.yaml",
            "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndtaa: {}",
        ),
        (
            "helpers/Chart.yaml",
            "{apiVersion: v2, name: helpers, version: 1.0.0, type: library}",
        ),
        ("--set=a,\"b\".yaml", "proxy: Sometimes"),
    ];
    let (chart, prod) = (
        "-c, $(x)",
        "-c, $(x) as shop in prod with --set=a,\"b\".yaml",
    );
    let found = sites(&report_in(&files, "--render ."));
    assert_eq!(found.len(), 3, "{found:#?}");
    assert_eq!(
        found[0],
        format!("{chart}/charts/part/templates/a.yaml:4 schema.unknown-field ({chart}, {prod})")
    );
    assert_eq!(
        found[1],
        format!("{chart}/templates/web.yaml:24 schemaless.unknown-field ({chart}, {prod})")
    );
    let place = format!("{chart}/templates/web.yaml:26 ");
    assert!(
        found[2].starts_with(&place) && found[2].ends_with(&format!("({prod})")),
        "{found:#?}"
    );
}

#[test]
#[ignore = "needs helm and kustomize"]
fn tools_a_named_file_builds_what_it_belongs_to() {
    let config =
        "[[chart]]\npath = 'chart'\nvalues = ['live/shop.yaml']\n[[chart]]\npath = 'chart'";
    let template = WEB.replace(
        "  name: web\nspec",
        "  name: web\n  namespace: {{ .Release.Namespace }}\nspec",
    );
    let files = [
        ("kcrd.toml", config),
        ("chart/Chart.yaml", CHART),
        (
            "chart/templates/web.yaml",
            &template.replace("image:", "imgae:"),
        ),
        ("live/shop.yaml", "a: b"),
        ("app/kustomization.yaml", "resources: [web.yaml]"),
        ("app/web.yaml", WEB),
    ];
    for (path, expected) in [
        ("live", "1 chart"),
        ("live/shop.yaml", "1 chart"),
        ("chart/Chart.yaml", "2 charts"),
        ("app/kustomization.yaml", "1 overlay"),
    ] {
        let report = report_in(&files, &format!("--render {path}"));
        assert_eq!(
            report["summary"]["notes"],
            json!([format!("rendered {expected}")])
        );
    }
    let report = report_in(&files, "--render --namespace=till live");
    assert_eq!(
        report["findings"][0]["object"]["namespace"], "till",
        "{report}"
    );
}

#[test]
#[ignore = "needs helm"]
fn tools_a_packaged_chart_of_the_configuration_is_built() {
    let folder = folder(&[
        ("kcrd.toml", "[[chart]]\npath = 'vendor/shop-1.0.0.tgz'"),
        ("web.yaml", WEB),
        (".source/Chart.yaml", CHART),
        (
            ".source/templates/web.yaml",
            &WEB.replace("image:", "imgae:"),
        ),
    ]);
    let mut helm = std::process::Command::new("helm");
    let helm = helm.args(["package", ".source", "--destination=vendor"]);
    assert!(
        helm.current_dir(folder.path())
            .output()
            .unwrap()
            .status
            .success()
    );
    let run = kcrd_in(folder.path(), &["check", "--render", "."], "");
    assert!(
        run.code == 1
            && run
                .stdout
                .starts_with("vendor/shop-1.0.0.tgz/templates/web.yaml: error"),
        "{run}"
    );
}

#[test]
#[ignore = "needs git and kustomize"]
fn tools_the_base_has_its_submodules_and_the_data_that_git_ignores() {
    let shared = committed(&[
        ("kustomization.yaml", "resources: [web.yaml]"),
        ("web.yaml", WEB),
    ]);
    let overlay = "{resources: [../shared], secretGenerator: [{name: a, envs: [a.env]}]}";
    let folder = committed(&[
        (".gitignore", "*.env"),
        ("live/a.env", "A=b"),
        ("live/kustomization.yaml", overlay),
    ]);
    let source = shared.path().to_str().unwrap();
    git(folder.path(), &["clone", "--quiet", source, "shared"]);
    git(folder.path(), &["add", "shared"]);
    git(folder.path(), &["commit", "--quiet", "--message=Share"]);
    std::fs::write(
        folder.path().join("shared/web.yaml"),
        WEB.replace("app: web", "app: till"),
    )
    .unwrap();
    let run = kcrd_in(
        folder.path(),
        &["check", "--render", "--base-ref=HEAD", "."],
        "",
    );
    assert!(
        run.code == 1 && run.stdout.starts_with("shared/web.yaml:6:"),
        "{run}"
    );
}

#[test]
#[ignore = "needs git, helm and kustomize"]
fn tools_an_overlay_or_a_chart_that_moves_keeps_its_base() {
    let folder = committed(&[
        ("old/app/kustomization.yaml", "resources: [web.yaml]"),
        ("old/app/web.yaml", WEB),
        ("old/chart/Chart.yaml", CHART),
        ("old/chart/templates/web.yaml", WEB),
    ]);
    git(folder.path(), &["mv", "old", "new"]);
    let run = kcrd_in(
        folder.path(),
        &["check", "--format=json", "--render", "--base-ref=HEAD", "."],
        "",
    );
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(report["summary"]["updates"], 2, "{run}");
}

#[test]
fn piped_helm_output_gets_the_file_of_its_source_line() {
    let typo = WEB.replace("image: example.com/proxy", "imgae: example.com/proxy");
    let template = format!("{{{{- if true }}}}\n{typo}{{{{- end }}}}\n");
    let folder = folder(&[
        ("charts/web/Chart.yaml", CHART),
        ("charts/web/templates/web.yaml", &template),
    ]);
    let annotation = |source: &str| {
        let output = format!("---\n# Source: {source}\n{typo}");
        kcrd_in(folder.path(), &["check", "--format=github", "-"], &output)
            .stdout
            .replace('\\', "/")
    };
    for (source, expected) in [
        (
            "shop/templates/web.yaml",
            "::error file=charts/web/templates/web.yaml,line=17,",
        ),
        (
            "other/templates/web.yaml",
            "::error file=other/templates/web.yaml,title=",
        ),
        ("shop/templates/../../../x.yaml", "::error title="),
    ] {
        assert!(
            annotation(source).starts_with(expected),
            "{}",
            annotation(source)
        );
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs kubectl"]
fn tools_kubectl_builds_an_overlay_if_kustomize_is_missing() {
    let typo = WEB.replace("image: example.com/proxy", "imgae: a");
    let folder = folder(&[
        ("kustomization.yaml", "resources: [web.yaml]"),
        ("web.yaml", &typo),
    ]);
    let path = std::env::var_os("PATH").unwrap();
    let kubectl = std::env::split_paths(&path)
        .map(|it| it.join("kubectl"))
        .find(|it| it.is_file());
    std::os::unix::fs::symlink(kubectl.unwrap(), folder.path().join("kubectl")).unwrap();
    let output = render_with_programs_of(folder.path());
    assert!(output.stdout.starts_with(b"web.yaml:16:"), "{output:?}");
}

/// Checks a folder that is also the whole `PATH`.
fn render_with_programs_of(folder: &Path) -> std::process::Output {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_kcrd"));
    command.args(["check", "--render", "."]).current_dir(folder);
    command.env("PATH", folder).output().unwrap()
}

#[test]
fn a_missing_program_is_named() {
    for (file, text, program) in [
        ("Chart.yaml", CHART, "helm"),
        ("kustomization.yaml", "{}", "kubectl"),
    ] {
        let folder = folder(&[(file, text)]);
        let output = render_with_programs_of(folder.path());
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && error.contains(&format!("{program} on the PATH")),
            "{error}"
        );
    }
}

#[test]
#[ignore = "needs helm and kustomize"]
fn tools_a_failed_build_shows_its_error_and_the_others_go_on() {
    let files = [
        ("a/kustomization.yaml", "resources: [gone.yaml]"),
        ("b/Chart.yaml", CHART),
        (
            "b/templates/a.yaml",
            "a: {{ required \"Set an image tag\" .Values.tag }}",
        ),
        ("c/kustomization.yaml", "resources: [web.yaml]"),
        ("c/web.yaml", WEB),
        ("d/kustomization.yaml", "helmCharts: [{name: b}]"),
    ];
    let report = report_in(&files, "--render .");
    let expected = [
        "a/kustomization.yaml:null render.failed (a)",
        "b/templates/a.yaml:1 render.failed (b)",
        "d/kustomization.yaml:null render.failed (d)",
    ];
    assert_eq!(sites(&report), expected);
    for (index, words) in [
        "a/gone.yaml: no such file",
        "Set an image tag",
        "give kcrd --enable-helm",
    ]
    .iter()
    .enumerate()
    {
        let message = report["findings"][index]["message"].as_str().unwrap();
        assert!(message.contains(words), "{message}");
    }
    assert_eq!(report["summary"]["checked"], 1);
}

#[test]
#[ignore = "needs git and kustomize"]
fn tools_an_overlay_reads_any_file_of_its_repository_and_none_outside() {
    let reading = |file: &str| format!("resources: [{file:?}]");
    let outside = folder(&[("web.yaml", WEB)]);
    let foreign = reading(&outside.path().join("web.yaml").to_string_lossy());
    let near = reading("../../shared/web.yaml");
    let work = committed(&[
        ("apps/live/kustomization.yaml", &near),
        ("shared/web.yaml", WEB),
    ]);
    let check = |line: &str| {
        let line = format!("check --render --format=json {line}");
        super::parsed(&kcrd_in(work.path(), &Vec::from_iter(line.split(' ')), ""))
    };
    let report = check("--base-ref HEAD apps");
    let warning = "apps/live/kustomization.yaml:null render.outside-folder (apps/live)";
    assert_eq!(sites(&report), [warning]);
    assert_eq!(
        [&report["summary"]["errors"], &report["summary"]["updates"]],
        [0, 1]
    );

    std::fs::write(work.path().join("apps/live/kustomization.yaml"), foreign).unwrap();
    let report = check("apps");
    assert_eq!(
        sites(&report),
        [warning.replace("outside-folder", "failed")]
    );
    assert!(
        report.to_string().contains("into the repository"),
        "{report}"
    );
}

#[test]
#[ignore = "needs helm and kustomize"]
fn tools_an_overlays_chart_is_built_with_its_values_if_helm_is_enabled() {
    let template = WEB.replace(
        "image: example.com/web:1",
        "{{ required \"No key\" .Values.key }}: a",
    );
    let overlay = "namespace: a\nhelmCharts: [{name: shop, valuesInline: {key: imgae}}]";
    let files = [
        ("live/kustomization.yaml", overlay),
        ("live/charts/shop/Chart.yaml", CHART),
        ("live/charts/shop/values.yaml", "key: ''"),
        ("live/charts/shop/templates/web.yaml", &template),
    ];
    assert_eq!(
        sites(&report_in(&files, "--render --enable-helm .")),
        ["live/kustomization.yaml:2 schemaless.unknown-field (live)"]
    );
    assert_eq!(
        sites(&report_in(&files, "--render .")),
        ["live/kustomization.yaml:null render.failed (live)"]
    );
}

#[test]
#[ignore = "needs kustomize"]
fn tools_a_build_that_fails_on_a_locked_file_says_so() {
    let files = [
        ("kustomization.yaml", "resources: [a.yaml]"),
        ("a.yaml", "\0GITCRYPT\0a"),
    ];
    let report = report_in(&files, "--render .").to_string();
    assert!(report.contains("git-crypt has locked a.yaml"), "{report}");
}

#[test]
#[ignore = "needs helm and kustomize"]
fn tools_no_secret_is_in_a_finding_or_in_a_programs_error() {
    const MARK: &str = "Zq7xK";
    let secret = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: a\nstringData:\n  a: Zq7xKone\n  b: |\n    Zq7xKtwo and Zq7xKthree\n";
    let workload =
        format!("{WEB}          env:\n            - name: TOKEN\n              value: Zq7xKfour\n");
    let kustomization = "resources: [secret.yaml, web.yaml]
secretGenerator:
  - name: b
    literals:
      - a=Zq7xKfive
    envs: [a.env]
patches:
  - target: {kind: Secret, name: a}
    patch: |
      - op: add
        path: /stringData/c
        value: Zq7xKsix
";
    let templated = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: a\nstringData:\n  a: {{ .Values.db.pass }}\n  b: {{ .Values.db.old | default \"Zq7xKseven\" }}\n";
    let whole = [
        ("k/kustomization.yaml", kustomization),
        ("k/secret.yaml", secret),
        ("k/web.yaml", &workload),
        ("k/a.env", "B=Zq7xKeight\n"),
        ("c/Chart.yaml", CHART),
        ("c/values.yaml", "db:\n  pass: Zq7xKnine\n"),
        ("c/templates/a.yaml", templated),
    ];
    let failing = |text: &str| ("c/templates/a.yaml", format!("a: {{{{ fail ({text}) }}}}"));
    let mut cases = vec![
        failing("printf \"weak: %s\" .Values.db.pass"),
        failing(".Values.db.pass | b64enc"),
        failing("toJson .Values.db"),
    ];
    // Each line with a value, broken in each of these ways.
    for (file, text) in whole {
        for line in text.lines().filter(|it| it.contains(MARK)) {
            let broken = [
                line.replacen(MARK, &format!("*{MARK}"), 1),
                line.replacen(MARK, &format!("!!int {MARK}"), 1),
                line.replacen(MARK, &format!("[{MARK}"), 1),
                line.replacen([':', '='], "", 1),
                line.trim_start().to_owned(),
                format!("{line}\n{line}"),
            ];
            cases.extend(broken.map(|it| (file, text.replace(line, &it))));
        }
    }
    let mut failures = 0;
    for (file, text) in &cases {
        let folder = folder(&[whole.as_slice(), &[(file, text)]].concat());
        let unit = file.split('/').next().unwrap();
        let run = kcrd_in(folder.path(), &["check", "--render", unit], "").to_string();
        assert!(
            !run.to_lowercase().contains("zq7") && !run.contains("WnE3"),
            "{text}\n{run}"
        );
        failures += usize::from(run.contains("[render.failed]"));
    }
    assert!(failures > cases.len() / 2, "{failures} of {}", cases.len());
}

#[test]
#[ignore = "needs git, helm and kustomize"]
fn tools_the_base_is_rendered_in_the_same_way() {
    let config = "[[chart]]\npath = 'chart'\nvalues = ['prod.yaml']";
    let folder = committed(&[
        ("kcrd.toml", config),
        ("chart/Chart.yaml", CHART),
        ("chart/values.yaml", VALUES),
        (
            "chart/templates/web.yaml",
            &template().replace("app: web", "app: {{ .Values.app }}"),
        ),
        ("prod.yaml", "app: shop"),
        ("base/kustomization.yaml", "resources: [web.yaml]"),
        ("base/web.yaml", &WEB.replace("app: web", "app: other")),
        ("a/kustomization.yaml", "resources: [../base]"),
    ]);
    let write = |name: &str, text: &str| {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    };
    let check = |dir: &Path| {
        let run = kcrd_in(
            dir,
            &["check", "--format=json", "--render", "--base-ref=HEAD", "."],
            "",
        );
        serde_json::from_str::<Value>(&run.stdout).unwrap_or_else(|_| panic!("{run}"))
    };
    let report = check(folder.path());
    assert_eq!(
        (sites(&report), report["summary"].get("changes")),
        (vec![], None)
    );

    write("prod.yaml", "app: till");
    write(
        "base/web.yaml",
        &WEB.replace("app: web", "app: other")
            .replace("proxy:1", "proxy:2"),
    );
    write("new/kustomization.yaml", "resources: [web.yaml]");
    write("new/web.yaml", WEB);
    let report = check(folder.path());
    let found = sites(&report);
    assert!(
        found.len() == 1 && found[0].starts_with("chart/templates/web.yaml:"),
        "{found:?}"
    );
    let changes = report["summary"]["changes"].as_array().unwrap();
    let changes = Vec::from_iter(
        changes
            .iter()
            .map(|it| json!([it["file"], it["producedBy"]])),
    );
    assert_eq!(changes, [json!(["base/web.yaml", "a"])]);
}
