//! An object as a cluster would store it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use kube_core::Resource;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::version::Order;
use super::{Kind, Version};
use crate::wire::shape::Shape;
use crate::{ConversionError, OperatorConfig, Release};

/// What a cluster makes of an object that it admits. Needs the features `schema` and `validate`.
///
/// A cluster adds defaults, respells quantities and drops zero values, so an object that you built
/// never equals the one that you read back. [`as_stored`](Self::as_stored) and
/// [`Apply::would_change`](crate::Apply::would_change) take all of that into account.
pub trait Stored: Resource<DynamicType = ()> + DeserializeOwned + Serialize {
    #[doc(hidden)]
    fn described_by() -> &'static Kind;

    /// The object as a create would store it, read back in this version.
    ///
    /// Beyond [`Defaults`](crate::Defaults), it has Kubernetes' defaults for pods and claims,
    /// canonical quantities and a SidecarSet's hashes. It lacks what the release or the stored
    /// version cannot hold. The server's own stamps, such as `uid`, are not added.
    fn as_stored(&self, config: &OperatorConfig) -> Result<Self, ConversionError> {
        let stored = Self::described_by().stored(&serde_json::to_value(self)?, None, config)?;
        Ok(serde_json::from_value(stored)?)
    }
}

impl Kind {
    /// An object of this kind as a cluster would store it, read back in its own version. `old` is
    /// the object that an update replaces, in that version too. See [`Stored::as_stored`].
    pub fn stored(
        &self,
        object: &Value,
        old: Option<&Value>,
        config: &OperatorConfig,
    ) -> Result<Value, ConversionError> {
        let version = self.version_of(object)?;
        let written = self.written(object, old, config)?;
        if written["apiVersion"] == version.api_version() {
            return Ok(written);
        }
        self.through_webhook(&written, version, config)
    }

    /// Like [`stored`](Self::stored), in the version that the release stores.
    #[doc(hidden)]
    pub fn written(
        &self,
        object: &Value,
        old: Option<&Value>,
        config: &OperatorConfig,
    ) -> Result<Value, ConversionError> {
        let version = self.version_of(object)?;
        let mut object = self.accepted(version, object.clone(), config);
        if let Some(fields) = object.as_object_mut() {
            // Only a write to the subresource can set a status.
            fields.remove("status");
        }
        if version.has_webhook
            && let Some(answer) =
                (version.in_release(config).mutate)(&object, old, config, Order::Sorted)?
        {
            object = self.accepted(version, answer, config);
        }
        if let (Some(fields), Some(status)) =
            (object.as_object_mut(), old.and_then(|it| it.get("status")))
        {
            fields.insert("status".to_owned(), status.clone());
        }
        match self.storage(config).filter(|it| it.name != version.name) {
            Some(storage) => self.through_webhook(&object, storage, config),
            None => Ok(object),
        }
    }

    /// Whether the operator decodes an object of this version before the cluster stores it. If it
    /// does not, a value that it cannot decode is stored, and stops its controller later.
    #[doc(hidden)]
    pub fn is_decoded_on_admission(&self, version: &Version, config: &OperatorConfig) -> bool {
        version.has_webhook
            || self
                .storage(config)
                .is_some_and(|it| it.name != version.name)
    }

    fn storage(&self, config: &OperatorConfig) -> Option<&'static Version> {
        let release = config.release(self.group())?;
        self.versions
            .iter()
            .rfind(|it| self.is_served(it.name, release))
    }

    /// The stored forms of an update and of the object that it replaces, spelt alike.
    pub(crate) fn comparable(
        &self,
        new: &Value,
        live: &Value,
        config: &OperatorConfig,
    ) -> Result<[Value; 2], ConversionError> {
        let version = self.version_of(live)?;
        let spelt = |object: &Value| {
            let mut object = self.stored(object, Some(live), config)?;
            version.rewrite(&mut object, config);
            Ok::<_, ConversionError>(object)
        };
        Ok([spelt(new)?, spelt(live)?])
    }

    /// An object as the operator's conversion webhook hands it to the API server.
    #[doc(hidden)]
    pub fn through_webhook(
        &self,
        object: &Value,
        to: &Version,
        config: &OperatorConfig,
    ) -> Result<Value, ConversionError> {
        let mut read = object.clone();
        self.version_of(object)?.rewrite(&mut read, config);
        let mut converted = self.convert(&read, to.name)?.object;
        to.rewrite(&mut converted, config);
        Ok(self.accepted(to, converted, config))
    }

    /// The version's schema in the configured release, which is built once.
    pub(crate) fn cached_schema(
        &self,
        version: &Version,
        config: &OperatorConfig,
    ) -> Option<Arc<Option<Value>>> {
        type Schemas = BTreeMap<[&'static str; 3], Arc<Option<Value>>>;
        static SCHEMAS: Mutex<Schemas> = Mutex::new(BTreeMap::new());

        let release = config.release(self.group())?;
        let mut schemas = SCHEMAS.lock().unwrap_or_else(PoisonError::into_inner);
        let built = schemas.entry([self.name(), version.api_version(), release.name()]);
        let built = built.or_insert_with(|| Arc::new(self.schema(version.name, release)));
        Some(Arc::clone(built))
    }

    /// What the API server keeps of an object: the release's fields, with the CRD's defaults.
    fn accepted(&self, version: &Version, mut object: Value, config: &OperatorConfig) -> Value {
        let schema = self.cached_schema(version, config);
        if let Some(metadata) = object.get_mut("metadata") {
            Shape::Kubernetes("ObjectMeta").rewrite(metadata, Release::KRUISE);
        }
        if let (Some(Some(schema)), Some(spec)) = (schema.as_deref(), object.get_mut("spec")) {
            settle(spec, &schema["properties"]["spec"]);
        }
        object
    }
}

/// Drops the fields that a schema lacks and those that are `null`, and sets its defaults.
fn settle(value: &mut Value, schema: &Value) {
    match value {
        Value::Array(items) if schema.get("items").is_some() => {
            items.iter_mut().for_each(|it| settle(it, &schema["items"]));
        }
        Value::Object(fields) => {
            let of = |name: &str| {
                schema["properties"]
                    .get(name)
                    .or(schema.get("additionalProperties"))
            };
            let preserves = schema["x-kubernetes-preserve-unknown-fields"] == true;
            fields.retain(|name, field| of(name).map_or(preserves, |_| !field.is_null()));
            for (name, property) in schema["properties"].as_object().into_iter().flatten() {
                if let Some(default) = property.get("default") {
                    fields.entry(name).or_insert_with(|| default.clone());
                }
            }
            for (name, field) in fields {
                if let Some(schema) = of(name) {
                    settle(field, schema);
                }
            }
        }
        _ => {}
    }
}
