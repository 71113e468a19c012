//! Which fields of an object a release would drop.

use std::fmt;

use serde::Serialize;
use serde_json::Value;

use super::{Definition, PRESERVE};
use crate::release::Release;

/// A field that a release would drop, with all that it holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg(feature = "schema")]
pub struct DroppedField {
    /// Its JSON path, such as `spec.containers[0].resourcesPolicy`.
    pub path: String,
    /// The oldest supported release that keeps it. For a field that upstream removed, that is an
    /// older one than was asked about.
    pub first_kept_by: Option<Release>,
}

impl fmt::Display for DroppedField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.first_kept_by {
            Some(release) => write!(f, "{} (first kept by {release})", self.path),
            None => write!(f, "{} (kept by no supported release)", self.path),
        }
    }
}

/// The release does not have this version of the kind, so it would refuse the whole object.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{release} does not serve {kind} {version}{}",
    .first_served_by.map(|it| format!("; {it} is the first that does")).unwrap_or_default()
)]
#[non_exhaustive]
#[cfg(feature = "schema")]
pub struct NotServed {
    /// The kind's name.
    pub kind: &'static str,
    /// The object's version.
    pub version: &'static str,
    /// The release that was asked about.
    pub release: Release,
    /// The oldest supported release that serves the version.
    pub first_served_by: Option<Release>,
}

/// The schemas of one place in each release that has it, oldest first.
type Schemas<'a> = Vec<(Release, &'a Value)>;

impl Definition {
    /// The fields of `object` that `release` does not know.
    pub fn dropped_by(
        &'static self,
        version: &'static str,
        object: &impl Serialize,
        release: Release,
    ) -> Result<Vec<DroppedField>, NotServed> {
        // API types hold nothing that JSON cannot.
        let object = serde_json::to_value(object).unwrap_or_default();
        let schema = |release| Some((release, self.typed_schema(version, release)?));
        let schemas: Vec<(Release, Value)> = self.releases().filter_map(schema).collect();
        if !self.is_served(version, release) {
            let first_served_by = schemas.first().map(|(first, _)| *first);
            return Err(NotServed {
                kind: self.names().kind,
                version,
                release,
                first_served_by,
            });
        }
        let schemas: Schemas<'_> = schemas.iter().map(|(it, schema)| (*it, schema)).collect();
        let mut search = Search {
            release,
            dropped: Vec::new(),
        };
        for name in ["spec", "status"] {
            search.walk(
                &object[name],
                &below(&schemas, |it| it["properties"].get(name)),
                name,
            );
        }
        Ok(search.dropped)
    }
}

struct Search {
    release: Release,
    dropped: Vec<DroppedField>,
}

impl Search {
    fn walk(&mut self, value: &Value, schemas: &Schemas<'_>, path: &str) {
        let Some(&(_, schema)) = schemas.iter().find(|(it, _)| *it == self.release) else {
            if !value.is_null() {
                let first_kept_by = schemas.first().map(|(first, _)| *first);
                self.dropped.push(DroppedField {
                    path: path.to_owned(),
                    first_kept_by,
                });
            }
            return;
        };
        match value {
            Value::Array(items) if schema.get("items").is_some() => {
                let schemas = below(schemas, |it| it.get("items"));
                for (index, item) in items.iter().enumerate() {
                    self.walk(item, &schemas, &format!("{path}[{index}]"));
                }
            }
            Value::Object(entries) if schema.get("additionalProperties").is_some() => {
                let schemas = below(schemas, |it| it.get("additionalProperties"));
                for (key, entry) in entries {
                    self.walk(entry, &schemas, &format!("{path}[{key}]"));
                }
            }
            Value::Object(fields) => {
                for (name, field) in fields {
                    let schemas = below(schemas, |it| it["properties"].get(name));
                    // The API server preserves a newer release's field here, but the operator's
                    // webhook drops it when it rewrites the object.
                    if schema.get(PRESERVE).is_none() || !schemas.is_empty() {
                        self.walk(field, &schemas, &format!("{path}.{name}"));
                    }
                }
            }
            _ => {}
        }
    }
}

fn below<'a>(schemas: &Schemas<'a>, step: impl Fn(&'a Value) -> Option<&'a Value>) -> Schemas<'a> {
    let below = |&(release, schema): &(Release, &'a Value)| Some((release, step(schema)?));
    schemas.iter().filter_map(below).collect()
}
