//! `kcrd convert --in-place`.

use std::fs;

use crd_conform::manifest::{Source, find_files};

use crate::run::{Run, folder, kcrd, kcrd_in};

const ROLLOUT: &str = r#"# Owned by the shop.
kind: Rollout
apiVersion: "rollouts.kruise.io/v1alpha1"   # Old.
metadata:
    name: 'web'
    annotations: {rollouts.kruise.io/rolling-style: partition}
spec:
    objectRef:
        # The target.
        workloadRef:
            name: web # {"$imagepolicy": "flux-system:web:name"}
            kind: Deployment
            apiVersion: apps/v1

    strategy:
        canary:
            steps:
            # Ask first.
            -   weight: 10 # Little.
                pause: {}
            - {replicas: 100%, weight: 100} # All.
---
# Not ours.
{apiVersion: v1,   kind: Service}
"#;

/// The run, and the file's text after it.
fn convert(to: &str, options: &[&str], text: &str) -> (Run, String) {
    let folder = folder(&[("a.yaml", text)]);
    let args = [&["convert", "--in-place", "--to", to, "a.yaml"], options].concat();
    let run = kcrd_in(folder.path(), &args, "");
    assert_eq!(
        fs::read_dir(folder.path()).unwrap().count(),
        2,
        "a file was left over"
    );
    (
        run,
        fs::read_to_string(folder.path().join("a.yaml")).unwrap(),
    )
}

#[track_caller]
fn converted(to: &str, text: &str) -> String {
    let (run, text) = convert(to, &[], text);
    assert_eq!(run.code, 0, "{run}");
    text
}

#[test]
fn comments_order_quoting_and_other_documents_stay() {
    let there = converted("v1beta1", ROLLOUT);
    insta::assert_snapshot!(there);
    // The way back keeps the replicas that the weight stood for.
    let expected = ROLLOUT.replace("pause: {}\n", "pause: {}\n                replicas: 10%\n");
    assert_eq!(converted("v1alpha1", &there), expected);
}

#[test]
fn line_ends_and_a_byte_order_mark_stay() {
    let windows = |text: &str| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"));
    assert_eq!(
        converted("v1beta1", &windows(ROLLOUT)),
        windows(&converted("v1beta1", ROLLOUT))
    );
}

#[test]
fn json_stays_json_and_a_list_stays_a_list() {
    let object = Source::new("", ROLLOUT).objects().unwrap().remove(0);
    let expected = kcrd(&["convert", "--to=v1beta1", "-"], &object.to_string()).stdout;
    let expected = Source::new("", expected).objects().unwrap().remove(0);
    for text in [format!("{object}"), format!("{object:#}\n")] {
        assert_eq!(
            converted("v1beta1", &text)
                .parse::<serde_json::Value>()
                .unwrap(),
            expected
        );
    }
    let list = |text: &str| {
        let item = Vec::from_iter(text.lines().skip(1).take_while(|it| *it != "---")).join("\n  ");
        format!("apiVersion: v1\nkind: List\nitems:\n- {item}\n# Again.\n- {item}\n")
            .replace("\n  \n", "\n\n")
    };
    assert_eq!(
        converted("v1beta1", &list(ROLLOUT)),
        list(&converted("v1beta1", ROLLOUT))
    );
}

#[test]
fn a_file_that_would_lose_a_value_or_has_an_error_stays_whole() {
    let lossy = ROLLOUT.replace("spec:\n", "spec:\n    rolloutID: '7' # Bump me.\n");
    let anchored = ROLLOUT
        .replace("apiVersion: \"", "apiVersion: &version \"")
        .replace(
            "    name: 'web'",
            "    name: 'web'\n    labels: {a: *version}",
        );
    for (text, rule) in [
        (format!("{ROLLOUT}---\n{lossy}"), "[convert.lost]"),
        (format!("{ROLLOUT}---\na: [\n"), "[input.syntax]"),
        (anchored, "[convert.not-editable]"),
    ] {
        let (run, after) = convert("v1beta1", &[], &text);
        assert!(run.code == 1 && run.stderr.contains(rule), "{run}");
        assert_eq!(after, text);
    }
    let (run, after) = convert("v1beta1", &["--allow-loss"], &lossy);
    assert!(
        run.code == 0 && !after.contains("rolloutID") && after.contains("    # Bump me.\n"),
        "{run}{after}"
    );
}

#[cfg(unix)]
#[test]
fn a_link_and_a_mode_stay_and_a_template_is_named() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let files = [
        ("a.txt", ROLLOUT),
        ("Chart.yaml", "name: a"),
        ("templates/a.yaml", ROLLOUT),
    ];
    let folder = folder(&files);
    let path = |name| folder.path().join(name);
    symlink("a.txt", path("link.yaml")).unwrap();
    fs::set_permissions(path("a.txt"), PermissionsExt::from_mode(0o640)).unwrap();
    let run = kcrd_in(
        folder.path(),
        &["convert", "--in-place", "--to=v1beta1", "."],
        "",
    );
    assert!(
        run.code == 0 && run.stdout.contains("Left ./templates/a.yaml for you"),
        "{run}"
    );
    assert!(
        path("link.yaml").is_symlink()
            && fs::read_to_string(path("a.txt"))
                .unwrap()
                .contains("v1beta1")
    );
    assert_eq!(
        path("a.txt").metadata().unwrap().permissions().mode() & 0o777,
        0o640
    );
    assert_eq!(
        fs::read_to_string(path("templates/a.yaml")).unwrap(),
        ROLLOUT
    );
}

fn in_place(folder: &std::path::Path, path: &str) -> Run {
    kcrd_in(folder, &["convert", "--in-place", "--to=v1beta1", path], "")
}

#[test]
fn one_file_that_cannot_be_converted_or_written_leaves_all_as_they_are() {
    let lossy = ROLLOUT.replace("spec:\n", "spec:\n    rolloutID: '7'\n");
    for (text, is_read_only, code) in [(&*lossy, false, 1), ("a: [", false, 1), (ROLLOUT, true, 2)]
    {
        let folder = folder(&[("a.yaml", ROLLOUT), ("b.yaml", text), ("c.yaml", ROLLOUT)]);
        let path = |name| folder.path().join(name);
        let mut permissions = path("b.yaml").metadata().unwrap().permissions();
        permissions.set_readonly(is_read_only);
        fs::set_permissions(path("b.yaml"), permissions).unwrap();
        let run = in_place(folder.path(), ".");
        assert!(
            run.code == code && run.to_string().contains("o file was changed"),
            "{run}"
        );
        let texts = ["a.yaml", "b.yaml", "c.yaml"].map(|it| fs::read_to_string(path(it)).unwrap());
        assert_eq!(texts, [ROLLOUT, text, ROLLOUT]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
    }
}

#[cfg(unix)]
#[test]
fn no_link_leads_a_write_out_of_the_paths_or_to_an_excluded_file() {
    use std::os::unix::fs::symlink;

    let names = ["tree/own.yaml", "tree/old/a.yaml", "far/a.yaml", "far.yaml"];
    let folder = folder(
        &[
            &names.map(|it| (it, ROLLOUT))[..],
            &[("kcrd.toml", "exclude = ['old/']")],
        ]
        .concat(),
    );
    let path = |name| folder.path().join(name);
    for (target, link) in [
        ("../far", "tree/folder"),
        ("../far.yaml", "tree/file.yaml"),
        ("old/a.yaml", "tree/revived.yaml"),
        ("own.yaml", "tree/twin.yaml"),
    ] {
        symlink(target, path(link)).unwrap();
    }
    let run = in_place(folder.path(), "tree");
    let is_converted = names.map(|it| fs::read_to_string(path(it)).unwrap() != ROLLOUT);
    assert_eq!(
        (run.code, is_converted),
        (0, [true, false, false, false]),
        "{run}"
    );
    assert_eq!(run.stdout.matches("a link leads to it").count(), 2, "{run}");
}

/// Only root can give a file away. Anyone else proves this with a second group, if they have one.
#[cfg(unix)]
#[test]
fn the_owner_stays() {
    use std::os::unix::fs::{MetadataExt, chown};

    let folder = folder(&[("a.yaml", ROLLOUT)]);
    let path = folder.path().join("a.yaml");
    let owner = || path.metadata().map(|it| (it.uid(), it.gid())).unwrap();
    let own_group = owner().1;
    let mut groups = (1..1000).filter(|it| *it != own_group);
    groups.any(|it| chown(&path, None, Some(it)).is_ok());
    chown(&path, Some(4321), None).ok();
    let before = owner();
    assert_eq!(in_place(folder.path(), ".").stdout, "Converted ./a.yaml.\n");
    assert_eq!(owner(), before);
}

/// Puts a numbered comment behind each line that holds a whole key and scalar.
fn with_comments(text: &str) -> String {
    let objects = |text: &str| Source::new("", text).objects().ok();
    let comment = |(number, line): (usize, &str)| match line.split_once(": ") {
        Some((_, value)) if !value.contains(['#', '{', '}', '[', ']', '|', '>']) => {
            format!("{line} # c{number}.\n")
        }
        _ => format!("{line}\n"),
    };
    let commented: String = text.lines().enumerate().map(comment).collect();
    if objects(&commented) == objects(text) {
        commented
    } else {
        text.to_owned()
    }
}

#[test]
fn the_projects_fixtures_go_there_and_back_with_each_comment_where_it_was() {
    let crates = [
        "dev/benchmarks/benches",
        "kruise-apps/tests",
        "kruise-policy/tests",
        "kruise-rollouts/tests",
    ];
    let folders = crates.map(|it| format!("{}/../{it}/fixtures", env!("CARGO_MANIFEST_DIR")));
    let (mut files, mut comments) = (0, 0);
    for file in folders.iter().flat_map(find_files).flatten() {
        let text = with_comments(&fs::read_to_string(&file).unwrap());
        let objects = Source::new("", text.as_str()).objects().unwrap_or_default();
        let version =
            |it: &serde_json::Value| it["apiVersion"].as_str().map(|it| it.ends_with("v1beta1"));
        let (from, to) = match objects.first().and_then(version) {
            Some(true) => ("v1beta1", "v1alpha1"),
            _ => ("v1alpha1", "v1beta1"),
        };
        let (run, there) = convert(to, &["--allow-loss"], &text);
        assert!(
            !run.stderr.contains("not-editable"),
            "{}: {run}",
            file.display()
        );
        if there == text {
            continue;
        }
        let (way_back, back) = convert(from, &["--allow-loss"], &there);
        assert_eq!(way_back.code, 0, "{}: {way_back}", file.display());
        let in_order = |text: &str| {
            Vec::from_iter(
                text.lines()
                    .filter_map(|it| Some(it.split_once('#')?.1.to_owned())),
            )
        };
        assert_eq!(in_order(&back), in_order(&text), "{}", file.display());
        for line in text.lines().filter(|it| it.contains('#')) {
            // The other version may lack the field, whose comment then has the line to itself.
            let comment = &line[line.find('#').unwrap()..];
            let is_alone = |text: &str| text.lines().any(|it| it.trim() == comment);
            // In JSON, a new last field gives the one before it a comma.
            let is_kept = back
                .replace(", #", " #")
                .contains(&line.replace(", #", " #"))
                || is_alone(&there) && is_alone(&back);
            assert!(is_kept, "{}: {line}\n{back}", file.display());
            comments += 1;
        }
        files += 1;
    }
    println!("{comments} comments in {files} files");
    assert!(files >= 15 && comments >= 300);
}

#[test]
fn a_deployment_becomes_a_clone_set_only_on_request() {
    let deployment = include_str!("../fixtures/repository/deploy/search.yaml").replace(
        "  replicas: 2\n",
        "  strategy: # Gently.\n    rollingUpdate:\n      maxSurge: 1 # One.\n",
    );
    assert_eq!(converted("v1beta1", &deployment), deployment);
    let (run, after) = convert("v1beta1", &["--native"], &deployment);
    assert_eq!(run.code, 0, "{run}");
    assert_eq!(kcrd(&["check", "--strict", "-"], &after).code, 0, "{after}");
    insta::assert_snapshot!(after);
    for (right, wrong, rule) in [
        (
            "rollingUpdate:\n      maxSurge: 1",
            "type: Recreate",
            "[convert.lost]",
        ),
        ("image:", "imgae:", "[convert.unknown-field]"),
        ("maxSurge: 1", "maxSurge: []", "[schema.type]"),
    ] {
        let (run, _) = convert("v1alpha1", &["--native"], &deployment.replace(right, wrong));
        assert!(run.code == 1 && run.stderr.contains(rule), "{run}");
    }
}

#[test]
fn escapes_and_a_last_line_without_a_break_stay() {
    let json = r#"{"apiVersion": "apps.kruise.io/v1alpha1", "kind": "SidecarSet", "spec": {},
        "metadata": {"annotations": {"a": "\ud83c\udf89"}}}"#;
    let yaml = "apiVersion: apps.kruise.io/v1alpha1\nkind: SidecarSet\nspec: {}\n\
                metadata:\n  annotations:\n    a: | # Kept.\n      # No comment.";
    let tagged = yaml.replace(
        "spec: {}",
        "spec: {containers: [{name: a, args: [!!str 1, go!]}]}",
    );
    for text in [json, yaml, &tagged] {
        assert_eq!(
            converted("v1beta1", text),
            text.replace("v1alpha1", "v1beta1")
        );
    }
}
