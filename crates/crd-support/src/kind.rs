//! Kinds and versions as values, for tools that handle all of them as JSON.

use std::fmt;

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceSubresources;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::defaults::{Defaults, WebhookDefaults};
use crate::lossless::overlay;
use crate::root::Root;
use crate::schema::{Crd, Definition};
use crate::validation::{Rules, admit, common_rules};
use crate::{ConversionError, Convert, Converted, Findings, Lookup, OperatorConfig, Release, Rule};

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

    /// The versions of the current release, oldest first. The last is the one that is stored.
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

    /// The releases that have this kind, oldest first. The last is the current one.
    pub fn releases(&self) -> impl DoubleEndedIterator<Item = Release> + use<> {
        self.definition.releases()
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
    /// Fields that the types do not know are dropped and are not in `lost`, so ask
    /// [`Version::unknown_fields`] first. An object that is in that version already is returned as
    /// it is.
    pub fn convert(&self, object: &Value, to: &str) -> Result<Converted<Value>, ConversionError> {
        let find = |name: &str| {
            let (kind, version) = (self.name(), name.to_owned());
            self.version(name)
                .ok_or(ConversionError::UnknownVersion { kind, version })
        };
        let api_version = object
            .get("apiVersion")
            .and_then(Value::as_str)
            .unwrap_or_default();
        let from = api_version
            .strip_prefix(self.group())
            .and_then(|it| it.strip_prefix('/'));
        let (from, to) = (find(from.unwrap_or(api_version))?, find(to)?);
        match from.convert {
            Some(convert) if from.name != to.name => convert(object),
            _ => Ok(Converted::new(object.clone(), Vec::new())),
        }
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.name(), self.group())
    }
}

type Json<T> = Result<T, serde_json::Error>;
type Admit = fn(&Value, Option<&Value>, Option<&dyn Lookup>, &OperatorConfig) -> Json<Findings>;
type Conversion = fn(&Value) -> Result<Converted<Value>, ConversionError>;

/// One version of a [`Kind`]. Each method decodes the object into the version's type first.
pub struct Version {
    name: &'static str,
    api_version: &'static str,
    recode: fn(&Value, Option<&OperatorConfig>) -> Json<Value>,
    admit: Admit,
    convert: Option<Conversion>,
}

impl Version {
    #[doc(hidden)]
    pub const fn only<K>() -> Self
    where
        K: Root + Rules + Defaults + WebhookDefaults + DeserializeOwned + Serialize,
    {
        Self {
            name: K::VERSION,
            api_version: K::API_VERSION,
            recode: |object, config| {
                let mut object = K::deserialize(object)?;
                if let Some(config) = config {
                    object.apply_defaults_with(config);
                }
                serde_json::to_value(&object)
            },
            admit: |new, old, others, config| {
                let old = old.map(K::deserialize).transpose()?;
                Ok(admit(K::deserialize(new)?, old, others, config))
            },
            convert: None,
        }
    }

    #[doc(hidden)]
    pub const fn paired<K, Other: Serialize>() -> Self
    where
        K: Root + Rules + Defaults + WebhookDefaults + DeserializeOwned + Serialize,
        K: Convert<Other>,
    {
        let convert: Conversion = |object| {
            let Converted { object, lost } = K::deserialize(object)?.convert()?;
            Ok(Converted::new(serde_json::to_value(&object)?, lost))
        };
        Self {
            convert: Some(convert),
            ..Self::only::<K>()
        }
    }

    /// The name, such as `v1beta1`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The group and the name, such as `apps.kruise.io/v1beta1`.
    pub fn api_version(&self) -> &'static str {
        self.api_version
    }

    /// The object as the type writes it back.
    pub fn round_trip(&self, object: &Value) -> Result<Value, serde_json::Error> {
        (self.recode)(object, None)
    }

    /// The JSON paths of the fields that the type does not know, and so would not write back.
    /// Those that are `null` do not count.
    pub fn unknown_fields(&self, object: &Value) -> Result<Vec<String>, serde_json::Error> {
        let mut paths = Vec::new();
        find_unknown(object, &self.round_trip(object)?, "", &mut paths);
        Ok(paths)
    }

    /// The object after [`Defaults`]. All else stays as it is, unknown fields included, as in
    /// a [`Lossless`](crate::Lossless).
    pub fn with_defaults(
        &self,
        object: &Value,
        config: &OperatorConfig,
    ) -> Result<Value, serde_json::Error> {
        let defaulted = (self.recode)(object, Some(config))?;
        overlay(object, &self.round_trip(object)?, &defaulted)
    }

    /// What [`Admission::check_with`](crate::Admission::check_with) finds.
    pub fn check(
        &self,
        object: &Value,
        config: &OperatorConfig,
    ) -> Result<Findings, serde_json::Error> {
        (self.admit)(object, None, None, config)
    }

    /// What [`Admission::check_update_with`](crate::Admission::check_update_with) finds.
    pub fn check_update(
        &self,
        object: &Value,
        old: &Value,
        config: &OperatorConfig,
    ) -> Result<Findings, serde_json::Error> {
        (self.admit)(object, Some(old), None, config)
    }

    /// What [`Admission::check_among`](crate::Admission::check_among) finds.
    pub fn check_among(
        &self,
        object: &Value,
        old: Option<&Value>,
        others: Option<&dyn Lookup>,
        config: &OperatorConfig,
    ) -> Result<Findings, serde_json::Error> {
        (self.admit)(object, old, others, config)
    }
}

impl fmt::Debug for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.api_version)
    }
}

/// Adds the path of each field of `written` that is gone from `known`.
fn find_unknown(written: &Value, known: &Value, path: &str, paths: &mut Vec<String>) {
    match (written, known) {
        (Value::Object(written), Value::Object(known)) => {
            for (key, value) in written {
                let dot = if path.is_empty() { "" } else { "." };
                let path = format!("{path}{dot}{key}");
                match known.get(key) {
                    Some(known) => find_unknown(value, known, &path, paths),
                    None if value.is_null() => {}
                    None => paths.push(path),
                }
            }
        }
        (Value::Array(written), Value::Array(known)) => {
            for (index, (written, known)) in written.iter().zip(known).enumerate() {
                find_unknown(written, known, &format!("{path}[{index}]"), paths);
            }
        }
        _ => {}
    }
}
