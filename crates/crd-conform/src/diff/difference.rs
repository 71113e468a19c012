//! One difference, and the classes that it can fall in.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::printable::escaped;

/// One place where two CRDs differ.
///
/// It displays as one line: kind, version, path, what changed, and the old and new value.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// The CRD's `metadata.name`, by which the two sides were paired.
    pub crd: String,
    /// The kind that the CRD defines; the old one, if it changed.
    pub kind: String,
    /// `None` for what concerns all versions, such as the scope.
    pub version: Option<String>,
    /// With a leading dot, a field of the objects: `.spec.ports[].name`, `.spec.labels.*`.
    /// Without one, a setting of the CRD or of the version: `spec.scope`, `subresources.scale`.
    /// Empty when a whole CRD or version came or went.
    pub path: String,
    /// The schema keyword that differs at `path`, such as `maxLength`.
    pub keyword: Option<String>,
    /// What sort of difference this is.
    pub change: Change,
    /// Whether a client of the old CRD may stop working.
    pub breaking: bool,
    /// `None` if the old side has nothing here.
    pub old: Option<Value>,
    /// `None` if the new side has nothing here.
    pub new: Option<Value>,
    /// The reason given in the file of accepted differences.
    pub accepted: Option<String>,
    /// What the old and new value do not show, such as each field that would be lost.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub consequences: Vec<String>,
}

/// The class of a [`Difference`]. Reports and accepted differences spell it in kebab case.
///
/// No change breaks a version that was neither served nor stored. Nor does a keyword that narrows
/// the values break if the old schema or its CEL rules prove that every old value satisfies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Change {
    /// Never breaking.
    CrdAdded,
    /// Always breaking.
    CrdRemoved,
    /// Namespaced or cluster-wide. Always breaking.
    Scope,
    /// Breaking, unless short names or categories were only added.
    Names,
    /// Labels and annotations of the CRD itself. Never breaking.
    Metadata,
    /// Breaking when the conversion webhook is dropped.
    Conversion,
    /// Breaking when, with no conversion webhook, its fields are not those of the stored version.
    VersionAdded,
    /// Breaking, unless the version was neither served nor stored, nor in `storedVersions`.
    VersionRemoved,
    /// Breaking when the version is no longer served, or when serving it loses fields.
    Served,
    /// Breaking when storage moves, with no conversion webhook, to a version that lacks fields or
    /// has them with another type.
    Storage,
    /// A version's deprecation or its warning. Never breaking.
    Deprecation,
    /// Breaking, unless `scale` or its selector path was added. Adding `status` breaks, because
    /// the server then ignores the status in an ordinary write.
    Subresource,
    /// A printer column. Never breaking.
    Column,
    /// Breaking when a field can no longer be used in a field selector.
    SelectableFields,
    /// The order of versions, columns or CEL rules. Never breaking.
    Order,
    /// Breaking where unknown fields were preserved, since any value was allowed there, where its
    /// default can make an old object invalid, and where another version, with no conversion webhook
    /// between them, loses it.
    FieldAdded,
    /// Always breaking.
    FieldRemoved,
    /// `type`, int-or-string or embedded-resource. Always breaking.
    Type,
    /// Always breaking, since clients choose their types by it.
    Format,
    /// Breaking when a field without a default becomes required.
    Required,
    /// Breaking when a value is no longer allowed.
    Enum,
    /// Always breaking.
    Default,
    /// Breaking, unless the pattern was removed or matches every string that the old schema allowed.
    Pattern,
    /// Breaking when `null` is no longer allowed.
    Nullable,
    /// A limit on a number, length or count. Breaking when it is tighter.
    Bound,
    /// `allOf`, `anyOf`, `oneOf` or `not`. Breaking, unless removed.
    Combinator,
    /// A list or map marker. Breaking, unless it only spells out the default.
    Marker,
    /// Breaking when unknown fields are no longer preserved.
    UnknownFields,
    /// A CEL rule. Breaking, unless it was removed, only its message changed, or the old schema and
    /// its rules prove that it holds. That proof needs the feature `cel`.
    Rule,
    /// `title`, `example` or `externalDocs`. Never breaking.
    Documentation,
    /// Anything else, unknown keywords included. Always breaking.
    Unclassified,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// How much is shown of a value that only one side has. It may be a whole pod template.
const PREVIEW_CHARS: usize = 120;

impl Difference {
    /// The keyword if there is one, else the class.
    pub(super) fn subject(&self) -> String {
        let class = || self.change.to_string();
        self.keyword.clone().unwrap_or_else(class)
    }

    /// The old and new value as JSON, or the two CEL rules. Only JSON with no counterpart is cut
    /// short, so the part that differs is never hidden.
    pub(super) fn values(&self) -> [String; 2] {
        let rules = [&self.old, &self.new].map(|it| it.as_ref()?.get("rule")?.as_str());
        if self.change == Change::Rule && rules[0] != rules[1] {
            let words = |rule: &str| Vec::from_iter(rule.split_whitespace()).join(" ");
            return rules.map(|it| it.map_or("absent".to_owned(), words));
        }
        let one_sided = self.old.is_none() || self.new.is_none();
        [&self.old, &self.new].map(|value| match value.as_ref().map(Value::to_string) {
            None => "absent".to_owned(),
            Some(json) if one_sided && json.chars().count() > PREVIEW_CHARS => json
                .chars()
                .take(PREVIEW_CHARS)
                .chain("...".chars())
                .collect(),
            Some(json) => json,
        })
    }

    /// The line of text, with `kind` as the name of the CRD.
    pub(super) fn line(&self, kind: &str) -> String {
        let place = place(kind, self.version.as_deref(), &self.path);
        let [old, new] = self.values();
        one_line(&format!("{place}: {}: {old} -> {new}", self.subject()))
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.line(&self.kind))
    }
}

pub(super) fn place(kind: &str, version: Option<&str>, path: &str) -> String {
    let parts = [kind, version.unwrap_or_default(), path];
    let parts: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(" ")
}

/// Keeps text from a CRD from starting a line of its own, or steering a terminal or a CI runner.
pub(super) fn one_line(text: &str) -> String {
    escaped(&text.trim().replace(['\n', '\r', '\t'], " "))
}
