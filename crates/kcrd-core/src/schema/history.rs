//! Which releases have a version, a column, a field or a keyword.
//!
//! The types hold those of every release. `since` and `until` in their attributes become a [`Span`].

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceColumnDefinition;
use serde::{Deserialize, Serialize};

use crate::release::Release;

/// A run of one operator's releases. An end that is `None` is open.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub struct Span {
    /// The first.
    pub since: Option<Release>,
    /// The last.
    pub until: Option<Release>,
}

impl Span {
    /// Reads the marker that `#[api]` left in a schema. Without one, both ends are open.
    pub(super) fn of(marked: &serde_json::Value) -> Self {
        let read = |span| Self::deserialize(span).ok();
        marked.get("x-span").and_then(read).unwrap_or_default()
    }

    /// Whether it has this release.
    pub fn has(self, release: Release) -> bool {
        self.since.is_none_or(|it| it <= release) && self.until.is_none_or(|it| release <= it)
    }

    /// Whether it has its operator's current release.
    pub(super) fn is_current(self) -> bool {
        let Some(end) = self.since.or(self.until) else {
            return true;
        };
        let mut current = Release::ALL.iter().filter(|it| it.is_current());
        current.any(|&it| it.groups() == end.groups() && self.has(it))
    }
}

/// What `#[resource]` and `#[column]` say of one version of a kind.
pub trait Served {
    /// The releases that serve it.
    const SPAN: Span;
    /// What `kubectl get` shows.
    const COLUMNS: &'static [Column];
}

/// A printer column, as `#[column]` states it.
#[allow(missing_docs, reason = "they are the parts of that attribute")]
pub struct Column {
    pub name: &'static str,
    pub type_: &'static str,
    pub json_path: &'static str,
    pub description: Option<&'static str>,
    pub is_wide: bool,
    pub span: Span,
}

impl Column {
    pub(super) fn in_release(&self, release: Release) -> Option<CustomResourceColumnDefinition> {
        self.span
            .has(release)
            .then(|| CustomResourceColumnDefinition {
                name: self.name.to_owned(),
                type_: self.type_.to_owned(),
                json_path: self.json_path.to_owned(),
                description: self.description.map(str::to_owned),
                priority: self.is_wide.then_some(1),
                format: None,
            })
    }
}
