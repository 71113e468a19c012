//! Puts a kind's versions together into the CRD of a release.

use std::collections::BTreeSet;

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::{
    CustomResourceDefinitionVersion, CustomResourceValidation,
};
use kube_core::CustomResourceExt;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::Value;

use super::resolve::{Purpose, Resolver};
use super::{Column, Crd, Object, Served, Span, embed, installed};
use crate::release::Release;
use crate::root::Root;

/// All that a kind's CRDs are made from.
pub struct Definition {
    /// Oldest first. Of two with one name, a release that has both serves the second.
    versions: &'static [VersionSchema],
    /// The types have what only unreleased commits have.
    has_unreleased: bool,
    names: Names,
}

/// What one version adds to a [`Definition`].
pub struct VersionSchema {
    name: &'static str,
    names: Names,
    span: Span,
    columns: &'static [Column],
    head: fn() -> Crd,
    schema: fn(&mut SchemaGenerator) -> Schema,
}

#[derive(Clone, Copy)]
pub struct Names {
    pub kind: &'static str,
    crd_name: fn() -> &'static str,
}

impl Names {
    pub fn group(self) -> &'static str {
        (self.crd_name)()
            .split_once('.')
            .map_or("", |(_, group)| group)
    }

    pub fn plural(self) -> &'static str {
        (self.crd_name)()
            .split_once('.')
            .map_or("", |(plural, _)| plural)
    }
}

impl VersionSchema {
    /// The version that `K` is the root of.
    pub const fn of<K: Root + Served + JsonSchema>() -> Self {
        Self {
            name: K::VERSION,
            names: Names {
                kind: K::KIND,
                crd_name: K::Head::crd_name,
            },
            span: K::SPAN,
            columns: K::COLUMNS,
            head: K::Head::crd,
            schema: K::json_schema,
        }
    }
}

impl Definition {
    /// A kind with at least one version, oldest first.
    pub const fn new(versions: &'static [VersionSchema], has_unreleased: bool) -> Self {
        Self {
            versions,
            has_unreleased,
            names: versions[0].names,
        }
    }

    /// The CRD of the current release.
    pub fn crd(&'static self) -> Crd {
        let current = self.current_release();
        current.and_then(|it| self.crd_for(it)).unwrap_or_default()
    }

    /// The CRD as a release's Helm chart installs it.
    pub fn crd_for(&self, release: Release) -> Option<Crd> {
        let mut crd = self.base_crd_for(release)?;
        if crd.spec.versions.len() > 1 {
            crd.spec.conversion = installed::conversion(release.operator());
        }
        Some(crd)
    }

    /// The CRD in a release's repository, which stores the newest version that it serves.
    pub fn base_crd_for(&self, release: Release) -> Option<Crd> {
        let names = BTreeSet::from_iter(self.versions.iter().map(|it| it.name));
        let served = names.iter().filter_map(|name| self.served(name, release));
        let mut crd = (served.clone().next_back()?.head)();
        crd.spec.versions = served.map(|it| self.crd_version(it, release)).collect();
        crd.spec.versions.last_mut()?.storage = true;
        let names = &mut crd.spec.names;
        names.list_kind = Some(format!("{}List", names.kind));
        names.categories.take_if(|it| it.is_empty());
        names.short_names.take_if(|it| it.is_empty());
        Some(crd)
    }

    /// The kind's names.
    pub fn names(&self) -> Names {
        self.names
    }

    /// A CRD of one version, without its schema.
    pub fn head(&self, version: &str) -> Option<Crd> {
        let version = self.versions.iter().find(|it| it.name == version)?;
        Some((version.head)())
    }

    /// The releases that have the kind, oldest first.
    pub fn releases(&'static self) -> impl DoubleEndedIterator<Item = Release> {
        let serves = |&release: &Release| {
            self.versions
                .iter()
                .any(|it| self.is_served(it.name, release))
        };
        Release::ALL.iter().copied().filter(serves)
    }

    /// Its operator's current release, unless that lacks the kind.
    pub fn current_release(&'static self) -> Option<Release> {
        self.releases().find(|it| it.is_current())
    }

    /// Whether a release has this version.
    pub fn is_served(&self, version: &str, release: Release) -> bool {
        self.served(version, release).is_some()
    }

    fn served(&self, name: &str, release: Release) -> Option<&VersionSchema> {
        let is_known = release.groups().contains(&self.names.group())
            && (release.is_released() || self.has_unreleased);
        let mut versions = self.versions.iter();
        versions.rfind(|it| is_known && it.name == name && it.span.has(release))
    }

    /// The schema of a version in a release, with the Kubernetes types that it holds.
    pub fn typed_schema(&self, version: &str, release: Release) -> Option<Value> {
        let version = self.served(version, release)?;
        Some(self.schema(version, release, Purpose::Checking).into())
    }

    fn crd_version(
        &self,
        version: &VersionSchema,
        release: Release,
    ) -> CustomResourceDefinitionVersion {
        let head = (version.head)().spec.versions.pop().unwrap_or_default();
        let columns: Vec<_> = version
            .columns
            .iter()
            .filter_map(|it| it.in_release(release))
            .collect();
        // The pass writes only keywords that `JSONSchemaProps` has; `cargo xtask check` proves it.
        let schema =
            serde_json::from_value(self.schema(version, release, Purpose::Crd).into()).ok();
        CustomResourceDefinitionVersion {
            name: version.name.to_owned(),
            served: true,
            additional_printer_columns: Some(columns).filter(|it| !it.is_empty()),
            schema: Some(CustomResourceValidation {
                open_api_v3_schema: schema,
            }),
            subresources: head.subresources.filter(|it| *it != Default::default()),
            selectable_fields: head.selectable_fields.filter(|it| !it.is_empty()),
            storage: false,
            ..head
        }
    }

    fn schema(&self, version: &VersionSchema, release: Release, purpose: Purpose) -> Object {
        let mut generator = embed::marking_generator();
        let root = (version.schema)(&mut generator);
        let definitions = generator.definitions();
        let resolver = Resolver {
            definitions,
            release: Some(release),
            version: version.name,
            purpose,
        };
        resolver.resolve(root.as_value())
    }
}
