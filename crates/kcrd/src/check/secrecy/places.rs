//! The places of an object that hold secret values.

use k8s_rules::Segment;
use serde_json::Value;

use super::{is_variable_name, names_a_value, names_an_environment, resembles};
use crate::repository::child;

/// Maps in which `env` is a label and no environment.
const LABELS: [&str; 5] = [
    "annotations",
    "labels",
    "matchLabels",
    "nodeSelector",
    "selector",
];

pub(super) const SECRET_FIELDS: [&str; 5] =
    ["apiVersion", "data", "kind", "metadata", "stringData"];

/// The fields of an item of `env` or `envFrom`, and two usual slips for them.
const VARIABLE_FIELDS: [&str; 8] = [
    "configMap",
    "configMapRef",
    "name",
    "prefix",
    "secret",
    "secretRef",
    "value",
    "valueFrom",
];

/// What a place is part of.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Open,
    Labels,
    /// A Secret, or a document that does not say what it is.
    Secret,
    SecretMetadata,
    /// The `data` or the `stringData` of a Secret.
    Entries,
    /// A list of variables or of their sources, or one of them.
    Environment,
    VariableName,
    /// A `valueFrom`, and then one of its references, whose fields are open.
    Source,
    Reference,
    /// All from here down is a secret value, keys included.
    Hidden,
}

impl Place {
    pub(super) fn of_document(object: &Value) -> Self {
        match object.get("kind") {
            Some(Value::String(_)) => Self::Open.holding(object),
            _ => Self::Secret,
        }
    }

    /// A Secret may stand inside another object, such as a ResourceDistribution.
    fn holding(self, value: &Value) -> Self {
        let is_kind = |it: &str| resembles(it, "Secret") || it == "SecretList";
        let is_secret =
            value["kind"].as_str().is_some_and(is_kind) || value.get("stringData").is_some();
        match self {
            Self::Open if is_secret => Self::Secret,
            _ => self,
        }
    }

    /// The place of `child`, which `parent` has under `key`, or as an item if there is no key.
    pub(super) fn below(self, parent: &Value, key: Option<&str>, child: &Value) -> Self {
        let Some(key) = key else {
            return match self {
                Self::Open | Self::Labels => Self::Open.holding(child),
                Self::Environment => self,
                _ => Self::Hidden,
            };
        };
        match (self, key) {
            (Self::Open, _) if names_an_environment(key) => Self::Environment,
            // A variable that has lost its list, or a header, which may hold a token too.
            (Self::Open, _) if names_a_value(key) && parent.get("name").is_some() => Self::Hidden,
            // As in a ConfigMap that `envFrom` reads.
            (Self::Open, _) if is_variable_name(key) && !child.is_object() => Self::Hidden,
            (Self::Open, _) if resembles(key, "stringData") => Self::Entries,
            (Self::Open, _) if LABELS.contains(&key) => Self::Labels,
            (Self::Open, _) => Self::Open.holding(child),
            (Self::Labels | Self::Reference, _)
            | (Self::Secret, "apiVersion" | "kind")
            | (Self::SecretMetadata, "name" | "generateName" | "namespace") => Self::Open,
            (Self::Secret, "metadata") => Self::SecretMetadata,
            (Self::Secret, "data" | "stringData")
            | (Self::SecretMetadata, "labels" | "annotations") => Self::Entries,
            (Self::Environment, "name" | "prefix") => Self::VariableName,
            (Self::Environment, "valueFrom") => Self::Source,
            (Self::Environment | Self::Source, _) if key.ends_with("Ref") => Self::Reference,
            _ => Self::Hidden,
        }
    }

    pub(super) fn is_open(self) -> bool {
        matches!(self, Self::Open | Self::Labels)
    }

    /// Whether a key here is a name. After a slip such as `{value: a,b}` it is a piece of a value.
    fn shows_key(self, key: &str, value: &Value) -> bool {
        let is_word = key.starts_with(|it: char| it.is_ascii_lowercase())
            && key.chars().all(|it| it.is_ascii_alphabetic());
        match self {
            Self::Open | Self::Labels => is_word || !key.starts_with("value") && !key.contains('='),
            Self::Secret if SECRET_FIELDS.iter().any(|it| resembles(key, it)) => true,
            Self::Secret | Self::SecretMetadata | Self::Source | Self::Reference => is_word,
            Self::Entries => !key.contains([':', '=']) && !value.is_null() && value != "",
            Self::Environment => {
                let is_slip = |it: &&str| resembles(key, it);
                is_word && (key.ends_with("Ref") || VARIABLE_FIELDS.iter().any(is_slip))
            }
            Self::VariableName | Self::Hidden => false,
        }
    }

    /// Calls `found` with each secret scalar at or below `value`, which stands here.
    pub(super) fn each_secret<'a>(self, value: &'a Value, found: &mut impl FnMut(&'a Value)) {
        let is_name = |it: &str| {
            it.chars()
                .all(|it| it.is_alphanumeric() || "_-.".contains(it))
        };
        match value {
            Value::Object(fields) => {
                for (key, child) in fields {
                    self.below(value, Some(key), child)
                        .each_secret(child, found);
                }
            }
            Value::Array(items) => {
                for item in items {
                    self.below(value, None, item).each_secret(item, found);
                }
            }
            Value::String(name) if self == Self::VariableName && is_name(name) => {}
            Value::Null => {}
            _ if self.is_open() => {}
            _ => found(value),
        }
    }
}

/// The place that a path leads to, the value there or `null`, and how many steps can be printed.
pub(super) fn follow<'a>(
    object: &'a Value,
    top: Place,
    steps: &[Segment],
) -> (Place, &'a Value, usize) {
    let (mut place, mut value, mut shown) = (top, object, steps.len());
    for (depth, step) in steps.iter().enumerate() {
        let child = child(value, step).unwrap_or(&Value::Null);
        // A rule names a key that it needs, such as `tls.key`.
        let is_missing = |key| place == Place::Entries && value.get(key).is_none();
        let is_shown = |key| place.shows_key(key, child) || is_missing(key) && is_file_name(key);
        if !step.name().is_none_or(is_shown) {
            shown = shown.min(depth);
        }
        (place, value) = (place.below(value, step.name(), child), child);
    }
    (place, value, shown)
}

fn is_file_name(key: &str) -> bool {
    key.chars()
        .all(|it| it.is_ascii_lowercase() || "./-".contains(it))
}
