//! Runs each block's `kcrd` command lines in a clone of the example repository.
//!
//! A line must exit with 0, unless it ends in `# exits with 1`. In a `console` block it may exit with
//! either, and must print the lines that the block shows.

use std::path::Path;
use std::process::Command;

use crate::page::{Block, Page, checkout, manual};

const CLONE: &str = r#"cp -R "$EXAMPLE/." . && git init --quiet && git add --all &&
    git -c user.name=CI -c user.email=ci@example.com commit --quiet --message Example &&
    git update-ref refs/remotes/origin/main HEAD"#;

#[derive(Clone, Copy, PartialEq)]
enum Needs {
    Nothing,
    Tools,
    Cluster,
}

struct Line {
    command: String,
    shown: Vec<String>,
}

impl Line {
    fn runs_kcrd(&self) -> bool {
        let mut commands = self.command.split(['|', '&', ';', '(']);
        !self.command.starts_with('#') && commands.any(|it| it.trim_start().starts_with("kcrd "))
    }

    /// What is wrong with it, if anything.
    fn fault_in(&self, dir: &Path) -> Option<String> {
        let (code, output) = bash(dir, &self.command);
        let is_right = match code {
            Some(0 | 1) if !self.shown.is_empty() => true,
            _ => code == Some(self.command.ends_with("# exits with 1").into()),
        };
        let mut printed = output.lines().map(str::trim);
        let mut shown = self
            .shown
            .iter()
            .filter(|it| !["", "..."].contains(&&***it));
        let fault = match shown.find(|line| !printed.any(|it| it == *line)) {
            _ if !is_right => format!("exits with {code:?}"),
            missing => format!("does not print `{}`", missing?),
        };
        let start = Vec::from_iter(output.lines().take(30)).join("\n");
        Some(format!("`{}` {fault}:\n{start}\n", self.command))
    }
}

/// Those that run kcrd, and those before them that write a file.
fn lines_of(block: &Block) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for text in &block.lines {
        let command = match block.language.as_str() {
            "console" => text.strip_prefix("$ "),
            "sh" => Some(text.as_str()),
            "yaml" => Some(text.trim_start_matches("- ").trim_start_matches("run: ")),
            _ => None,
        };
        match (lines.last_mut(), command) {
            (Some(last), _) if last.command.ends_with('\\') => last.command += &format!("\n{text}"),
            (_, Some(command)) => lines.push(Line {
                command: command.to_owned(),
                shown: Vec::new(),
            }),
            (Some(last), None) => last.shown.push(text.clone()),
            (None, None) => {}
        }
    }
    lines.truncate(
        lines
            .iter()
            .rposition(Line::runs_kcrd)
            .map_or(0, |at| at + 1),
    );
    lines.retain(|it| it.runs_kcrd() || it.command.contains(" > "));
    lines
}

fn needs(lines: &[Line]) -> Needs {
    let names = |word: &str| lines.iter().any(|it| it.command.contains(word));
    if names("kubectl ") {
        Needs::Cluster
    } else if ["--render", "helm ", "kustomize "].into_iter().any(names) {
        Needs::Tools
    } else {
        Needs::Nothing
    }
}

/// The exit code, and both streams. Nothing of the user's environment but `PATH` gets through.
fn bash(dir: &Path, command: &str) -> (Option<i32>, String) {
    let variable = |name| std::env::var_os(name);
    let programs = [
        Some(env!("CARGO_BIN_EXE_kcrd").into()),
        variable("E2E_KUBECTL"),
    ];
    let programs = programs.iter().flatten();
    let folders = programs.map(|it| Path::new(it).parent().unwrap().to_owned());
    let path = variable("PATH").unwrap();
    let path = std::env::join_paths(folders.chain(std::env::split_paths(&path))).unwrap();
    let home = tempfile::tempdir().unwrap();
    let output = Command::new("bash")
        .args(["-o", "pipefail", "-c", &format!("exec 2>&1\n{command}")])
        .current_dir(dir)
        .env_clear()
        .env("PATH", path)
        .env("HOME", home.path())
        .env(
            "EXAMPLE",
            checkout().join("crates/kcrd/tests/fixtures/repository"),
        )
        .envs(variable("E2E_KUBECONFIG").map(|it| ("KUBECONFIG", it)))
        .output()
        .unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

/// The faults of the page's blocks that need just this, and how many lines were run.
fn run(page: &Page, available: Needs) -> (Vec<String>, usize) {
    let (mut faults, mut count) = (Vec::new(), 0);
    for lines in page.blocks.iter().map(lines_of) {
        if lines.is_empty() || needs(&lines) != available {
            continue;
        }
        let parent = tempfile::tempdir().unwrap();
        let dir = parent.path().join("shop");
        std::fs::create_dir(&dir).unwrap();
        assert_eq!(bash(&dir, CLONE), (Some(0), String::new()));
        let found = lines.iter().filter_map(|it| it.fault_in(&dir));
        faults.extend(found.map(|it| format!("{}: {it}", page.path.display())));
        count += lines.len();
    }
    (faults, count)
}

fn run_manual(available: Needs) {
    let results: Vec<_> = manual().iter().map(|it| run(it, available)).collect();
    let count: usize = results.iter().map(|it| it.1).sum();
    let faults = Vec::from_iter(results.into_iter().flat_map(|it| it.0)).join("\n");
    println!("Ran {count} lines");
    assert!(count > 0 && faults.is_empty(), "{faults}");
}

#[test]
fn each_command_line_does_what_the_manual_says() {
    run_manual(Needs::Nothing);
}

#[test]
#[ignore = "needs helm and kustomize"]
fn tools_each_command_line_that_renders_does_what_the_manual_says() {
    run_manual(Needs::Tools);
}

#[test]
#[ignore = "needs an API server: cargo xtask e2e"]
fn live_each_command_line_with_kubectl_does_what_the_manual_says() {
    let clear = || testkit::kubectl_ok(&["delete", "crd", "--all", "--timeout=600s"], "");
    clear();
    let outcome = std::panic::catch_unwind(|| run_manual(Needs::Cluster));
    clear();
    assert!(outcome.is_ok());
}

#[test]
fn a_wrong_exit_code_or_output_is_a_fault() {
    let text = "```sh\necho 'a: [' > a.yaml\nkcrd check a.yaml # exits with 1\nkcrd chcek\n```\n\
                ```console\n$ kcrd print \\\n  CloneSet\n...\nspec:\n$ kcrd --version\nkcrd 0.0.0\n```\n\
                ```yaml\n- run: kcrd --version # exits with 1\n```";
    let (faults, count) = run(&Page::new(Path::new("a.md"), text), Needs::Nothing);
    let expected = [
        "a.md: `kcrd chcek` exits with Some(2):",
        "a.md: `kcrd --version` does not print `kcrd 0.0.0`:",
        "a.md: `kcrd --version # exits with 1` exits with Some(0):",
    ];
    let found = Vec::from_iter(faults.iter().filter_map(|it| it.lines().next()));
    assert_eq!((found, count), (expected.to_vec(), 6));
}
