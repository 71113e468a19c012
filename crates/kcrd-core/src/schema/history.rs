//! How a kind changed from release to release.
//!
//! The types hold every field of every release, with today's keywords. A release's schema is that
//! one with the later changes undone, and without the fields that had been removed by then.

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceColumnDefinition as Column;
use serde_json::Value;

use super::{Object, property, remove_property, set_required};
use crate::release::Release;

/// Something that a supported release did first. List a kind's changes newest first.
///
/// A path is as in JSON, with `[]` for the items of a list: `spec.containers[].resourcesPolicy`.
#[derive(Clone, Copy)]
pub struct Change {
    release: Release,
    version: Option<&'static str>,
    subject: &'static str,
    event: Event,
}

#[derive(Clone, Copy)]
enum Event {
    VersionAdded,
    FieldAdded,
    FieldRemoved,
    KeywordsAdded(&'static [&'static str]),
    Required(bool),
    BecameIntOrString { format: Option<&'static str> },
    ColumnAdded,
    ColumnMoved { from: &'static str },
}

impl Change {
    /// A version arrived. A kind is absent from the releases before its first version.
    pub const fn version_added(release: Release, version: &'static str) -> Self {
        Self::new(release, version, Event::VersionAdded).only(version)
    }

    /// A field arrived.
    pub const fn field_added(release: Release, path: &'static str) -> Self {
        Self::new(release, path, Event::FieldAdded)
    }

    /// A field left. Its Rust field stays.
    pub const fn field_removed(release: Release, path: &'static str) -> Self {
        Self::new(release, path, Event::FieldRemoved)
    }

    /// A field gained schema keywords, such as `default` or `enum`.
    pub const fn keywords_added(
        release: Release,
        path: &'static str,
        keywords: &'static [&'static str],
    ) -> Self {
        Self::new(release, path, Event::KeywordsAdded(keywords))
    }

    /// An optional field became required.
    pub const fn made_required(release: Release, path: &'static str) -> Self {
        Self::new(release, path, Event::Required(true))
    }

    /// A required field became optional.
    pub const fn made_optional(release: Release, path: &'static str) -> Self {
        Self::new(release, path, Event::Required(false))
    }

    /// An integer of this format began to take strings too.
    pub const fn became_int_or_string(
        release: Release,
        path: &'static str,
        format: Option<&'static str>,
    ) -> Self {
        Self::new(release, path, Event::BecameIntOrString { format })
    }

    /// A printer column arrived.
    pub const fn column_added(release: Release, name: &'static str) -> Self {
        Self::new(release, name, Event::ColumnAdded)
    }

    /// A printer column stopped showing the JSON path `from`.
    pub const fn column_moved(release: Release, name: &'static str, from: &'static str) -> Self {
        Self::new(release, name, Event::ColumnMoved { from })
    }

    /// Limits the change to one version.
    pub const fn only(mut self, version: &'static str) -> Self {
        self.version = Some(version);
        self
    }

    const fn new(release: Release, subject: &'static str, event: Event) -> Self {
        Self {
            release,
            version: None,
            subject,
            event,
        }
    }

    /// Whether `version` in `release` differs from the types because of this change.
    fn matters(&self, version: &str, release: Release) -> bool {
        let happened = self.release <= release;
        let is_removal = matches!(self.event, Event::FieldRemoved);
        self.version.is_none_or(|it| it == version) && happened == is_removal
    }

    fn edit(&self, root: &mut Object) -> Option<()> {
        match self.event {
            Event::FieldAdded | Event::FieldRemoved => {
                let (parent, name) = parent(root, self.subject)?;
                remove_property(parent, name);
            }
            Event::Required(now) => {
                let (parent, name) = parent(root, self.subject)?;
                property(parent, name)?;
                set_required(parent, name, !now);
            }
            Event::KeywordsAdded(keywords) => {
                find(root, self.subject)?.retain(|it, _| !keywords.contains(&it.as_str()));
            }
            Event::BecameIntOrString { format } => {
                let field = find(root, self.subject)?;
                field.retain(|keyword, _| keyword == "description");
                field.insert("type".into(), "integer".into());
                field.extend(format.map(|format| ("format".to_owned(), Value::from(format))));
            }
            Event::VersionAdded | Event::ColumnAdded | Event::ColumnMoved { .. } => {}
        }
        Some(())
    }
}

/// One version of a kind in one release.
#[derive(Clone, Copy)]
pub(super) struct Past<'a> {
    pub history: &'a [Change],
    pub version: &'a str,
    pub release: Release,
}

impl Past<'_> {
    pub(super) fn is_served(self) -> bool {
        !self
            .changes()
            .any(|it| matches!(it.event, Event::VersionAdded))
    }

    /// A change to a path that this version lacks is skipped: it concerns the other version.
    pub(super) fn restore_schema(self, schema: &mut Object) {
        for change in self.changes() {
            change.edit(schema);
        }
    }

    pub(super) fn restore_columns(self, columns: &mut Vec<Column>) {
        for change in self.changes() {
            match change.event {
                Event::ColumnAdded => columns.retain(|it| it.name != change.subject),
                Event::ColumnMoved { from } => {
                    for column in columns.iter_mut().filter(|it| it.name == change.subject) {
                        from.clone_into(&mut column.json_path);
                    }
                }
                _ => {}
            }
        }
    }

    fn changes(self) -> impl Iterator<Item = Change> {
        let changes = self.history.iter().copied();
        changes.filter(move |it| it.matters(self.version, self.release))
    }
}

fn parent<'a>(root: &'a mut Object, path: &'a str) -> Option<(&'a mut Object, &'a str)> {
    let (parent, name) = path.rsplit_once('.')?;
    Some((find(root, parent)?, name))
}

fn find<'a>(root: &'a mut Object, path: &str) -> Option<&'a mut Object> {
    path.split('.')
        .try_fold(root, |schema, step| match step.strip_suffix("[]") {
            Some(list) => property(schema, list)?.get_mut("items")?.as_object_mut(),
            None => property(schema, step),
        })
}
