//! Each command sees the same files of a repository.

use crate::run::{folder, kcrd_in};

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/repository");
const WORKLOAD: &str = include_str!("../fixtures/repository/deploy/checkout.yaml");
const ROLLOUT: &str = include_str!("../fixtures/repository/deploy/release.yaml");
const SIDECARS: &str = include_str!("../fixtures/repository/platform/logging.yaml");

#[test]
fn plan_and_inject_take_no_patch_and_no_template_for_an_object() {
    let plan = kcrd_in(EXAMPLE.as_ref(), &["plan", "."], "");
    assert!(
        plan.code == 0 && plan.stdout.contains("replicas 10,"),
        "{plan}"
    );
    assert!(
        plan.stderr.contains("and 1 more: kustomize patches"),
        "{plan}"
    );

    let inject = kcrd_in(EXAMPLE.as_ref(), &["inject", "."], "");
    assert_eq!(inject.code, 0, "{inject}");
    assert_eq!(inject.stdout.matches("kind: Pod").count(), 2, "{inject}");
}

#[test]
fn plan_and_inject_leave_out_what_is_excluded() {
    let files = [
        ("kcrd.toml", "exclude = ['old/']"),
        ("old/release.yaml", ROLLOUT),
        ("old/logging.yaml", SIDECARS),
        ("draft/release.yaml", ROLLOUT),
        ("draft/logging.yaml", SIDECARS),
        ("web.yaml", WORKLOAD),
    ];
    let folder = folder(&files);
    for (command, lack) in [("plan", "no Rollout"), ("inject", "no SidecarSet")] {
        assert_eq!(kcrd_in(folder.path(), &[command, "."], "").code, 0);
        let run = kcrd_in(folder.path(), &[command, "--exclude=draft", "."], "");
        assert!(run.code == 2 && run.stderr.contains(lack), "{run}");
    }
}

#[test]
fn convert_reads_what_check_does() {
    let old = |name: &str| {
        SIDECARS
            .replace("v1beta1", "v1alpha1")
            .replace("logging", name)
    };
    let files = [
        ("team.toml", "exclude = ['old/']"),
        ("old/a.yaml", &old("excluded")),
        ("draft/a.yaml", &old("drafted")),
        (".cache/a.yaml", &old("hidden")),
        ("chart/Chart.yaml", "name: a"),
        ("chart/templates/a.yaml", &old("{{ .Release.Name }}")),
        ("package.json", "{\"name\": \"a\"}"),
        ("a.yaml", &old("wanted")),
    ];
    let folder = folder(&files);
    let args = [
        "convert",
        "--to=v1beta1",
        "--config=team.toml",
        "--exclude=draft",
        ".",
    ];
    let stream = kcrd_in(folder.path(), &args, "");
    assert_eq!(
        stream.stdout,
        format!("---\n{}", SIDECARS.replace("logging", "wanted")),
        "{stream}"
    );

    let run = kcrd_in(folder.path(), &[&args[..], &["--in-place"]].concat(), "");
    let is_changed =
        |it: &&(&str, &str)| std::fs::read_to_string(folder.path().join(it.0)).unwrap() != it.1;
    assert_eq!(
        Vec::from_iter(files.iter().filter(is_changed).map(|it| it.0)),
        ["a.yaml"],
        "{run}"
    );
}

#[test]
fn the_configurations_namespace_is_each_commands() {
    let workload = WORKLOAD.replace("  namespace: shop\n", "");
    let files = [
        ("kcrd.toml", "namespace = 'shop'\ntogether = true"),
        ("web.yaml", &workload),
        ("release.yaml", ROLLOUT),
        ("logging.yaml", SIDECARS),
    ];
    let folder = folder(&files);
    let run = |args: &[&str]| kcrd_in(folder.path(), args, "");
    assert_eq!(run(&["plan", "."]).code, 0);
    assert_eq!(run(&["check", "--strict", "."]).code, 0);
    let elsewhere = run(&["check", "--strict", "--namespace=other", "."]);
    assert!(
        elsewhere.stdout.contains("[rollout.workload"),
        "{elsewhere}"
    );

    std::fs::write(folder.path().join("kcrd.toml"), "namespace = 'kube-system'").unwrap();
    let skipped = run(&["inject", "."]);
    assert!(skipped.stderr.contains("\"kube-system\""), "{skipped}");
}

#[test]
#[ignore = "needs helm and kustomize"]
fn tools_plan_and_inject_render_each_overlay_and_chart() {
    let plan = kcrd_in(EXAMPLE.as_ref(), &["plan", "--render", "."], "");
    let titles: Vec<_> = plan
        .stdout
        .lines()
        .filter(|it| it.starts_with("Rollout"))
        .collect();
    let expected = [
        "Rollout shop/checkout of overlays/prod: CloneSet checkout, replicas 20, style Partition",
        "Rollout shop-stage/checkout of overlays/stage: CloneSet checkout, replicas 5, style Partition",
    ];
    assert_eq!(
        (plan.code, titles.as_slice()),
        (0, expected.as_slice()),
        "{plan}"
    );

    let inject = kcrd_in(
        EXAMPLE.as_ref(),
        &["inject", "--render", "chart", "platform"],
        "",
    );
    assert_eq!(
        inject.stdout.matches("image: example.com/shipper").count(),
        2,
        "{inject}"
    );
    let line =
        "\"mailer\" of chart as mailer in shop with values/prod.yaml: injected by [\"logging\"]";
    assert!(inject.code == 0 && inject.stderr.contains(line), "{inject}");
}
