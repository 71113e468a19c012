//! What the other releases, versions and groups say about a name that is unknown here.

use crd_conform::structural::closest;
use serde_json::Value;

use super::catalog::{BuiltIn, Catalog};
use super::finding::Problem;
use crate::kinds;

/// The release or the API version that has the field at `path`.
pub(super) fn where_field_exists(catalog: &Catalog, own: &BuiltIn, path: &str) -> Option<String> {
    let has_field = |other: &&BuiltIn| other.schema().is_some_and(|schema| schema.has_field(path));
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

/// A warning for an object that would be skipped, perhaps only for a slip in its group's name.
pub(super) fn misspelt_group(object: &Value) -> Option<Problem> {
    let (group, _) = object["apiVersion"].as_str()?.split_once('/')?;
    let namesakes = kinds().filter(|kind| object["kind"] == kind.name());
    let likely = closest(group, namesakes.map(|kind| kind.group()))?;
    let message = format!("skipped, because the group is unknown; did you mean `{likely}`?");
    Some(Problem::error("kind.similar-group", "apiVersion", message).into_warning())
}

/// A quoted `{{ ... }}` is valid YAML, so it first shows as a bad value.
pub(super) fn mention_template(problem: &mut Problem) {
    if problem.message.contains("{{") {
        problem.message += "; if this is an unrendered template, render it first";
    }
}

/// A cluster's gates are often not upstream's defaults, and kcrd cannot see them.
pub(super) fn mention_settings(problem: &mut Problem) {
    if problem.rule.ends_with(".gate") {
        problem.message += ", and tell kcrd with --set NAME=true";
    }
}
