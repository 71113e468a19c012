//! Runs the tasks in a temporary checkout, with one kind in two releases.

mod bump;
mod check;
mod dist;
mod fetch;
mod generate;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Parser;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::catalog::{Catalog, Kind, Origin, Release};
use crate::project::Project;
use crate::{Outcome, Task, files, git};

const FILE: &str = "example.com_widgets.yaml";
const SPEC: &str = "/spec/versions/0/schema/openAPIV3Schema/properties/spec";

/// The older release has no `.spec.ports`.
fn widget(current: bool) -> Value {
    let mut fields = json!({
        "colour": {"type": "string", "enum": ["on", "off"], "default": "on"},
        "size": {"type": "integer", "format": "int32", "minimum": 1},
    });
    if current {
        fields["ports"] = json!({"type": "array", "items": {"type": "integer"}});
    }
    let spec = json!({"type": "object", "required": ["size"], "properties": fields});
    json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": "widgets.example.com"},
        "spec": {
            "group": "example.com",
            "names": {"kind": "Widget", "listKind": "WidgetList", "plural": "widgets"},
            "scope": "Namespaced",
            "versions": [{
                "name": "v1",
                "served": true,
                "storage": true,
                "additionalPrinterColumns": [{"name": "Size", "type": "integer", "jsonPath": ".spec.size"}],
                "schema": {"openAPIV3Schema": {"type": "object", "properties": {"spec": spec}}},
            }],
        },
    })
}

fn widget_kind(build: impl Fn(&Release) -> Value + 'static) -> Kind {
    Kind {
        name: "Widget",
        group: "example.com",
        plural: "widgets",
        build: Box::new(move |release| Some(serde_json::from_value(build(release)).unwrap())),
    }
}

struct Checkout {
    dir: TempDir,
    project: Project,
    catalog: Catalog,
}

impl Checkout {
    /// With upstream's files in `upstream/`, pinned, and `schemas/` generated.
    fn new() -> Self {
        let dir = tempfile::tempdir().unwrap();
        let release = |tag: &str, is_current| {
            let name = format!("acme-{tag}");
            let file = [(FILE.to_owned(), widget(is_current).to_string())];
            files::write_all(&dir.path().join("upstream").join(&name), &file).unwrap();
            let origin = Origin {
                repository: dir.path().join("remote").display().to_string(),
                tag: Some(tag.to_owned()),
                commit: "0".repeat(40),
            };
            Release {
                name,
                is_current,
                origin,
            }
        };
        let catalog = Catalog {
            releases: vec![release("v2", true), release("v1", false)],
            kinds: vec![widget_kind(|release| widget(release.is_current))],
        };
        let project = Project {
            root: dir.path().to_owned(),
            target: dir.path().join("target"),
        };
        let checkout = Self {
            dir,
            project,
            catalog,
        };
        checkout.expect(0, "pin --upstream ./upstream");
        checkout.expect(0, "generate");
        checkout
    }

    fn path(&self, relative: &str) -> PathBuf {
        self.dir.path().join(relative)
    }

    /// Stands for an edit of the Rust types: sets `key` of the object at `pointer`, or with a
    /// null removes it.
    fn edit_types(&mut self, pointer: &str, key: &'static str, value: Value) {
        let pointer = pointer.to_owned();
        self.catalog.kinds = vec![widget_kind(move |release| {
            let mut crd = widget(release.is_current);
            if let Some(Value::Object(object)) = crd.pointer_mut(&pointer) {
                object.insert(key.to_owned(), value.clone());
                object.retain(|_, value| !value.is_null());
            }
            crd
        })];
    }

    /// Runs a command line, in which `./` is the checkout, and checks its exit code. Returns
    /// both output streams, with paths relative to the checkout.
    #[track_caller]
    fn expect(&self, code: u8, line: &str) -> String {
        let root = format!("{}/", self.dir.path().display());
        let args = line.split(' ').map(|word| word.replace("./", &root));
        let task = Task::parse_from(std::iter::once("xtask".to_owned()).chain(args));
        let mut out = Vec::new();
        let (found, end) = match crate::run(task, &self.project, &self.catalog, &mut out) {
            Ok(Outcome::Clean) => (0, String::new()),
            Ok(Outcome::Failed) => (1, String::new()),
            Ok(Outcome::GoesOnIn(program)) => (0, format!("goes on in {program}")),
            Err(error) => (2, format!("error: {error:#}\n")),
        };
        let text = (String::from_utf8(out).unwrap() + &end).replace(&root, "");
        assert_eq!(found, code, "{line}:\n{text}");
        text
    }

    /// Checks that the command cannot run, says `cause`, and leaves `schemas/` alone.
    #[track_caller]
    fn expect_error(&self, line: &str, cause: &str) {
        let before = self.schemas();
        assert_contains(&self.expect(2, line), cause);
        assert_eq!(self.schemas(), before);
    }

    fn schemas(&self) -> BTreeMap<PathBuf, Option<String>> {
        let entries = fs::read_dir(self.project.schemas()).unwrap();
        let paths = entries.map(|entry| entry.unwrap().path());
        paths
            .map(|path| (path.clone(), fs::read_to_string(path).ok()))
            .collect()
    }
}

/// Commits all of `dir`, which need not be a repository yet, and returns the commit.
fn commit(dir: &Path) -> String {
    let settings = "-c user.name=Test -c user.email=test@example.com -c commit.gpgSign=false";
    for command in [
        "init --object-format=sha1",
        "add --all",
        "commit --message=test",
    ] {
        let args: Vec<&str> = settings.split(' ').chain(command.split(' ')).collect();
        git::text(dir, &args).unwrap();
    }
    git::text(dir, &["rev-parse", "HEAD"]).unwrap()
}

#[track_caller]
fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is not in:\n{text}");
}
