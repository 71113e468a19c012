//! What the other releases, versions and groups say about a name that is unknown here.

use crd_conform::structural::{SchemaRule, closest};
use k8s_rules::{FieldPath, Segment};
use kcrd_core::OperatorConfig;
use serde_json::Value;

use super::catalog::{BuiltIn, Catalog};
use super::finding::Problem;
use crate::repository::child;

/// The release or the API version that has the field at `path`.
pub(super) fn where_field_exists(
    catalog: &Catalog,
    own: &BuiltIn,
    path: &FieldPath,
) -> Option<String> {
    let has_field = |other: &&BuiltIn| other.schema().is_some_and(|schema| schema.describes(path));
    // The server also prunes inside a mistyped value, whatever the names there.
    if has_field(&own) {
        return None;
    }
    let variants = catalog.variants(own.kind);
    let same_version = variants
        .clone()
        .filter(|it| it.version.name() == own.version.name());
    let judged = own.release;
    if let Some(first) = same_version
        .clone()
        .filter(|it| it.release > judged)
        .find(has_field)
    {
        return Some(format!(
            "{} is the first release that has it",
            first.release
        ));
    }
    if let Some(other) = variants.filter(|it| it.release >= judged).find(has_field) {
        let version = other.version.api_version();
        return Some(match other.release {
            release if release == judged => format!("it exists in {version}"),
            release => format!("it exists in {version}, from {release} on"),
        });
    }
    let last = same_version.filter(has_field).last()?;
    Some(format!("{} is the last release that has it", last.release))
}

/// Whether the finding is an unknown field that another API version has in the same release.
pub(super) fn is_of_another_version(catalog: &Catalog, own: &BuiltIn, problem: &Problem) -> bool {
    let Some(path) = problem.field.as_ref() else {
        return false;
    };
    let has_field = |it: &BuiltIn| it.schema().is_some_and(|schema| schema.describes(path));
    let mut versions = catalog
        .variants(own.kind)
        .filter(|it| it.release == own.release);
    problem.rule == SchemaRule::UnknownField.id() && !has_field(own) && versions.any(has_field)
}

/// Adds what the user can do outside the manifest. `object` has lost its unknown fields by now.
pub(super) fn add_advice(problem: &mut Problem, object: &Value) {
    problem.is_typo =
        problem.rule.ends_with(".unknown-field") && is_like_a_neighbour(problem, object);
    mention_template(problem);
    mention_variable(problem);
    mention_settings(problem);
}

/// A field that is set already gets no hint, as when a patch misspells the `image` of its base.
fn is_like_a_neighbour(problem: &Problem, object: &Value) -> bool {
    let mut steps = problem.steps();
    let key = steps.pop();
    let key = key.as_ref().and_then(Segment::name).unwrap_or_default();
    let map = steps
        .iter()
        .try_fold(object, child)
        .and_then(Value::as_object);
    map.is_some_and(|it| closest(key, it.keys().map(String::as_str)).is_some_and(|it| it != key))
}

/// A quoted `{{ ... }}` is valid YAML, so it first shows as a bad value.
fn mention_template(problem: &mut Problem) {
    if problem.message.contains("{{") {
        problem.message += "; if this is an unrendered template, render it first";
    }
}

/// Flux and envsubst fill in `${...}`, which until then is a string.
fn mention_variable(problem: &mut Problem) {
    if problem.message.contains("${") && !problem.message.contains("${{") {
        problem.message += "; if this is a variable, substitute it first";
    }
}

/// A cluster's gates are often not upstream's defaults, and kcrd cannot see them.
fn mention_settings(problem: &mut Problem) {
    if !problem.rule.ends_with(".gate") {
        return;
    }
    let after = problem
        .message
        .rsplit("feature gate")
        .next()
        .unwrap_or_default();
    let mut words = after.split(|c: char| !c.is_ascii_alphanumeric());
    if let Some(gate) = words.find(|it| OperatorConfig::SETTINGS.contains(it)) {
        problem.message += &format!(", and tell kcrd with --set {gate}=true");
    }
}
