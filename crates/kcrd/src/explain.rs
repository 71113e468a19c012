//! `kcrd explain`: what a rule demands, or what a field means.

use std::io::{self, Write};

use anyhow::{Context, Result, bail};
use crd_conform::structural::closest;
use kcrd_admission::{Kind, RuleClass};
use kcrd_core::Release;
use serde_json::Value;

use crate::rules::{self, Known};
use crate::schema::{described, release_of};
use crate::{Outcome, print};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kcrd explain schema.unknown-field
  kcrd explain CloneSet.spec.updateStrategy.partition
  kcrd explain --api-version v1alpha1 'Rollout.spec.strategy.canary.steps[0]'")]
pub(crate) struct Args {
    /// A rule's id, or a kind and the path of a field [default: list all rule ids]
    #[arg(value_name = "RULE|KIND.PATH")]
    topic: Option<String>,

    /// The kind's version, such as v1alpha1 [default: the newest that has the field]
    #[arg(long, value_name = "VERSION")]
    api_version: Option<String>,

    /// Explain the field in this release, such as kruise-v1.7.3, and not in the newest
    #[arg(long, value_name = "NAME")]
    release: Option<Release>,
}

pub(crate) fn run(args: Args, out: &mut dyn Write) -> Result<Outcome> {
    let Some(topic) = &args.topic else {
        rules::all().try_for_each(|rule| writeln!(out, "{}: {}", rule.id, rule.text))?;
        return Ok(Outcome::Clean);
    };
    let (name, path) = topic.split_once('.').unwrap_or((topic, ""));
    // A rule's id starts with its kind too, in lower case.
    let is_field = name.starts_with(char::is_uppercase) || !path.contains('-');
    match (rules::find(topic), print::find(name)) {
        (Some(rule), _) => write_rule(&rule, out)?,
        (None, Ok(kind)) if is_field => args.write_field(kind, path, out)?,
        (None, Err(error)) if name.starts_with(char::is_uppercase) => return Err(error),
        (None, _) => bail!("{}", rules::complaint(topic).unwrap_or_default()),
    }
    Ok(Outcome::Clean)
}

fn write_rule(known: &Known, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}\n\n{}", known.id, known.text)?;
    let Some((rule, kind)) = known.admission else {
        return Ok(());
    };
    let class = match rule.class() {
        RuleClass::Update => "an error in an update, which --base finds",
        RuleClass::Conflict => "an error between two objects, which --together finds",
        RuleClass::Warning => "a warning; the cluster accepts the object",
        RuleClass::Unchecked => "not checked by kcrd",
        _ => "an error; the cluster refuses the object",
    };
    writeln!(
        out,
        "\nKind:     {}",
        kind.map_or("every built-in kind", Kind::name)
    )?;
    writeln!(out, "Class:    {class}")?;
    if let Some(kind) = kind {
        let releases = kind.releases().filter(|it| rule.holds_in(*it));
        writeln!(
            out,
            "Releases: {}",
            Vec::from_iter(releases.map(Release::name)).join(", ")
        )?;
    }
    Ok(())
}

impl Args {
    fn write_field(&self, kind: &Kind, path: &str, out: &mut dyn Write) -> Result<()> {
        let release = release_of(kind, self.release.as_slice())?;
        let wanted = self.api_version.as_deref();
        let versions = kind.versions().iter().rev();
        let versions = versions
            .filter(|it| wanted.is_none_or(|name| name == it.name() || name == it.api_version()));
        let mut refusal = None;
        for version in versions {
            let Some(schema) = described(kind, version.name(), release) else {
                continue;
            };
            match descend(&schema, path) {
                Ok(field) => {
                    writeln!(
                        out,
                        "{} {} in {release}",
                        kind.name(),
                        version.api_version()
                    )?;
                    return Ok(write_schema(path, field, out)?);
                }
                Err(error) => refusal = refusal.or(Some(error)),
            }
        }
        let missing = || {
            format!(
                "{release} has no {} {}",
                kind.name(),
                wanted.unwrap_or("in any version")
            )
        };
        Err(refusal.with_context(missing)?)
    }
}

/// A list or a map is passed through, with or without an index or a key in brackets.
fn descend<'a>(mut schema: &'a Value, path: &str) -> Result<&'a Value> {
    let outside_brackets = path
        .split(']')
        .map(|it| it.split('[').next().unwrap_or_default());
    for name in outside_brackets
        .flat_map(|it| it.split('.'))
        .filter(|it| !it.is_empty())
    {
        let fields = fields(schema);
        schema = match fields.clone().find(|(known, _)| *known == name) {
            Some((_, field)) => field,
            None => match closest(name, fields.map(|(known, _)| known.as_str())) {
                Some(likely) => bail!("there is no field {name:?} there; did you mean `{likely}`?"),
                None => {
                    bail!("there is no field {name:?} there; leave it out to see those that exist")
                }
            },
        };
    }
    Ok(schema)
}

/// What one item or entry looks like, or else the schema itself.
fn element(schema: &Value) -> &Value {
    let inner = schema
        .get("items")
        .or_else(|| schema.get("additionalProperties"));
    inner.map_or(schema, element)
}

fn fields(schema: &Value) -> impl Iterator<Item = (&String, &Value)> + Clone {
    element(schema)["properties"]
        .as_object()
        .into_iter()
        .flatten()
}

fn write_schema(path: &str, schema: &Value, out: &mut dyn Write) -> io::Result<()> {
    if !path.is_empty() {
        writeln!(out, "{path}: {}", type_name(schema))?;
    }
    if let Some(text) = schema["description"].as_str() {
        writeln!(out, "\n{text}")?;
    }
    let element = element(schema);
    let facts = [
        ("Default", &schema["default"]),
        ("One of", &element["enum"]),
        ("Known values", &element["x-known-values"]),
    ];
    for (label, value) in facts.iter().filter(|(_, value)| !value.is_null()) {
        writeln!(out, "\n{label}: {value}")?;
    }
    for (number, (name, field)) in fields(schema).enumerate() {
        let mut required = element["required"].as_array().into_iter().flatten();
        let mark = if required.any(|it| it == name) {
            ", required"
        } else {
            ""
        };
        let heading = if number == 0 { "\nFields:\n" } else { "" };
        writeln!(out, "{heading}  {name}: {}{mark}", type_name(field))?;
        if let Some(text) = field["description"]
            .as_str()
            .and_then(|it| it.lines().next())
        {
            writeln!(
                out,
                "      {}",
                text.split_inclusive(". ").next().unwrap_or(text).trim_end()
            )?;
        }
    }
    Ok(())
}

fn type_name(schema: &Value) -> String {
    match (schema.get("items"), schema.get("additionalProperties")) {
        (Some(item), _) => format!("list of {}", type_name(item)),
        (_, Some(entry)) => format!("map of {}", type_name(entry)),
        _ if schema["format"] == "quantity" => "quantity".into(),
        _ if schema["x-kubernetes-int-or-string"] == true => "integer or string".into(),
        _ => schema["type"].as_str().unwrap_or("any value").into(),
    }
}
