//! `kcrd schema`: JSON Schemas for editors and other validators, and a component for kustomize.

mod described;
mod field_specs;
mod kustomize;
mod merge_keys;

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kcrd_admission::Kind;
use kcrd_core::Release;
use serde_json::{Map, Value, json};

use crate::project::refuse_rivals;
use crate::{Outcome, kinds, print};
use described::Described;
pub(crate) use described::described;
use described::{PRESERVES, children};

#[derive(clap::Args)]
#[command(after_help = "\
Each version of a kind becomes FOLDER/GROUP/KIND_VERSION.json, in lower case. FOLDER/kustomize is a
component that teaches kustomize all the kinds; name it under `components:` in your base.

Examples:
  kcrd schema --out schemas
  kubeconform -schema-location 'schemas/{{.Group}}/{{.ResourceKind}}_{{.ResourceAPIVersion}}.json' deploy/
  # yaml-language-server: $schema=schemas/apps.kruise.io/cloneset_v1alpha1.json")]
pub(crate) struct Args {
    /// Such as CloneSet, clonesets or clonesets.apps.kruise.io [default: all]
    #[arg(value_name = "KIND")]
    kinds: Vec<String>,

    /// The folder to write to
    #[arg(long, short, value_name = "FOLDER")]
    out: PathBuf,

    /// The schemas of this release, such as kruise-v1.7.3, and not the newest; once for each operator
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    release: Vec<Release>,
}

pub(crate) fn run(args: Args, out: &mut dyn Write) -> Result<Outcome> {
    refuse_rivals(&args.release)?;
    let named = args.kinds.iter().map(|name| print::find(name));
    let named = named.collect::<Result<Vec<_>>>()?;
    for kind in &named {
        let release = release_of(kind, &args.release)?;
        ensure!(
            kind.releases().any(|it| it == release),
            "{release} has no {}",
            kind.name()
        );
    }
    let (mut all, mut written) = (Vec::new(), 0);
    for kind in kinds() {
        let release = release_of(kind, &args.release)?;
        let is_wanted = named.is_empty() || named.iter().any(|it| std::ptr::eq(*it, kind));
        let mut schemas = BTreeMap::new();
        for version in kind.versions() {
            let Some(schema) = described(kind, version.name(), release) else {
                continue;
            };
            if is_wanted {
                let name = format!("{}_{}.json", kind.name().to_lowercase(), version.name());
                let schema = json_schema(schema.clone(), kind, version.api_version(), release);
                write(
                    &args.out.join(kind.group()),
                    &name,
                    &format!("{schema:#}\n"),
                )?;
                written += 1;
            }
            schemas.insert(version.api_version(), schema);
        }
        all.push(Described { kind, schemas });
    }
    let component = args.out.join("kustomize");
    for (name, text) in kustomize::files(&all)? {
        write(&component, name, &text)?;
    }
    let (folder, component) = (args.out.display(), component.display());
    writeln!(out, "Wrote {written} schemas to {folder}.")?;
    writeln!(out, "Wrote a kustomize component to {component}.")?;
    Ok(Outcome::Clean)
}

fn write(folder: &Path, name: &str, text: &str) -> Result<()> {
    let path = folder.join(name);
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, text));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// The chosen release of a kind's operator, or else the current one.
pub(crate) fn release_of(kind: &Kind, chosen: &[Release]) -> Result<Release> {
    let chosen = chosen.iter().find(|it| it.groups().contains(&kind.group()));
    let release = chosen.copied().or_else(|| kind.current_release());
    release.with_context(|| format!("no release has {}", kind.name()))
}

fn json_schema(mut schema: Value, kind: &Kind, api_version: &str, release: Release) -> Value {
    translate(&mut schema);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = format!("{} {api_version} in {release}", kind.name()).into();
    schema["properties"]["apiVersion"] = json!({"type": "string", "enum": [api_version]});
    schema["properties"]["kind"] = json!({"type": "string", "enum": [kind.name()]});
    schema
}

/// Says in plain JSON Schema what Kubernetes' dialect means.
fn translate(schema: &mut Value) {
    let Value::Object(keywords) = schema else {
        return;
    };
    allow_defaults_and_nulls(keywords);
    children(keywords).for_each(translate);
    let is_set =
        |keywords: &Map<String, Value>, name| keywords.get(name) == Some(&Value::Bool(true));
    let mut types = Vec::from_iter(keywords.remove("type"));
    if keywords.get("format").is_some_and(|it| it == "quantity") {
        keywords.insert("pattern".into(), k8s_rules::quantity::PATTERN.into());
        types = vec!["number".into(), "string".into()];
    } else if is_set(keywords, "x-kubernetes-int-or-string") {
        keywords.remove("anyOf");
        types = vec!["integer".into(), "string".into()];
    }
    if is_set(keywords, "nullable") && !types.is_empty() {
        types.push("null".into());
        if let Some(Value::Array(choices)) = keywords.get_mut("enum") {
            choices.push(Value::Null);
        }
    }
    match types.as_slice() {
        [] => None,
        [only] => keywords.insert("type".into(), only.clone()),
        _ => keywords.insert("type".into(), types.into()),
    };
    if keywords.contains_key("properties") && !is_set(keywords, PRESERVES) {
        keywords
            .entry("additionalProperties")
            .or_insert(false.into());
    }
    // An editor offers these, and a validator does not insist on them.
    if let Some(values) = keywords.remove("x-known-values") {
        keywords.insert("examples".into(), values);
    }
    keywords.retain(|keyword, value| match keyword.as_str() {
        "format" => value == "date-time",
        keyword => keyword != "nullable" && !keyword.starts_with("x-"),
    });
}

/// The server drops a `null` and sets defaults before it looks for required fields.
fn allow_defaults_and_nulls(keywords: &mut Map<String, Value>) {
    let mut required = match keywords.remove("required") {
        Some(Value::Array(names)) => names,
        _ => Vec::new(),
    };
    if let Some(Value::Object(fields)) = keywords.get_mut("properties") {
        for (name, field) in fields {
            required.retain(|it| it != name || field.get("default").is_none());
            if !required.iter().any(|it| it == name) {
                field["nullable"] = true.into();
            }
        }
    }
    if !required.is_empty() {
        keywords.insert("required".into(), required.into());
    }
}
