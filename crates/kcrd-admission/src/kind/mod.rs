//! Kinds and versions as values, for tools that handle all of them as JSON.

mod pipeline;
mod version;

use std::fmt;

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceSubresources;
use kcrd_core::internal::{Crd, Definition};
use kcrd_core::{ConversionError, Converted, Release};
use serde_json::Value;

pub use self::version::Version;
use crate::Rule;
use crate::common_rules;

/// One kind, with all its versions. Each API crate lists its own in `KINDS`.
pub struct Kind {
    definition: &'static Definition,
    versions: &'static [Version],
    rules: &'static [Rule],
}

impl Kind {
    /// The rules that apply to every kind, beside its own.
    pub const COMMON_RULES: &'static [Rule] = common_rules::RULES;

    #[doc(hidden)]
    pub const fn new(
        definition: &'static Definition,
        versions: &'static [Version],
        rules: &'static [Rule],
    ) -> Self {
        Self {
            definition,
            versions,
            rules,
        }
    }

    /// The name, such as `SidecarSet`.
    pub fn name(&self) -> &'static str {
        self.definition.names().kind
    }

    /// The API group, such as `apps.kruise.io`.
    pub fn group(&self) -> &'static str {
        self.definition.names().group()
    }

    /// The name in URLs, such as `sidecarsets`.
    pub fn plural(&self) -> &'static str {
        self.definition.names().plural()
    }

    /// The versions of all releases, oldest first. A release stores the last that it serves.
    pub fn versions(&self) -> &'static [Version] {
        self.versions
    }

    /// A version by its name, such as `v1beta1`.
    pub fn version(&self, name: &str) -> Option<&'static Version> {
        self.versions.iter().find(|version| version.name == name)
    }

    /// Whether its objects live in a namespace.
    pub fn is_namespaced(&self) -> bool {
        let head = self
            .versions
            .iter()
            .find_map(|it| self.definition.head(it.name));
        head.is_some_and(|crd| crd.spec.scope == "Namespaced")
    }

    /// The subresources of a version. Unlike [`crd`](Self::crd), this builds no schema.
    pub fn subresources(&self, version: &str) -> Option<CustomResourceSubresources> {
        self.definition
            .head(version)?
            .spec
            .versions
            .pop()?
            .subresources
    }

    /// The admission rules of all releases. [`Rule::holds_in`] says which has which.
    pub fn rules(&self) -> &'static [Rule] {
        self.rules
    }

    /// The releases that have this kind, oldest first.
    pub fn releases(&self) -> impl DoubleEndedIterator<Item = Release> + use<> {
        self.definition.releases()
    }

    /// Its operator's current release, unless that lacks this kind.
    pub fn current_release(&self) -> Option<Release> {
        self.definition.current_release()
    }

    /// Whether a release has this version of the kind.
    pub fn is_served(&self, version: &str, release: Release) -> bool {
        self.definition.is_served(version, release)
    }

    /// The CRD of the current release.
    pub fn crd(&self) -> Crd {
        self.definition.crd()
    }

    /// The CRD of a release, if that has the kind.
    pub fn crd_for(&self, release: Release) -> Option<Crd> {
        self.definition.crd_for(release)
    }

    /// The same without the conversion webhook, as in upstream's `config/crd/bases`. A cluster with
    /// this form loses each field that one of two versions lacks.
    pub fn base_crd_for(&self, release: Release) -> Option<Crd> {
        self.definition.base_crd_for(release)
    }

    /// The schema of a version in a release, if that serves it, without descriptions.
    ///
    /// It says more than the CRD's: where that only preserves unknown fields, the keyword `x-holds`
    /// has the schema of the Kubernetes type that the operator reads from them. Inside it, a
    /// quantity has the format `quantity` and no type. A string that the CRD leaves open lists the
    /// values that mean something under `x-known-values`.
    pub fn schema(&self, version: &str, release: Release) -> Option<Value> {
        self.definition.typed_schema(version, release)
    }

    /// Converts an object of this kind to the version named `to`.
    ///
    /// A field that the types do not know stays in its struct, if both versions have that. Upstream's
    /// webhook would drop it, and [`Version::unknown_fields`] lists them. An object that is in that version already is returned as
    /// it is.
    pub fn convert(&self, object: &Value, to: &str) -> Result<Converted<Value>, ConversionError> {
        let (from, to) = (self.version_of(object)?, self.find(to)?);
        match from.convert {
            Some(convert) if from.name != to.name => convert(object),
            _ => Ok(Converted::new(object.clone(), Vec::new())),
        }
    }

    fn version_of(&self, object: &Value) -> Result<&'static Version, ConversionError> {
        let api_version = object["apiVersion"].as_str().unwrap_or_default();
        let name = api_version.strip_prefix(self.group());
        self.find(
            name.and_then(|it| it.strip_prefix('/'))
                .unwrap_or(api_version),
        )
    }

    fn find(&self, name: &str) -> Result<&'static Version, ConversionError> {
        self.version(name)
            .ok_or_else(|| ConversionError::UnknownVersion {
                kind: self.name(),
                version: name.to_owned(),
            })
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.name(), self.group())
    }
}
