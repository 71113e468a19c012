//! The way of a write through a cluster, from the request to the stored object.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use kcrd_core::internal::Store;
use kcrd_core::internal::shape::Shape;
use kcrd_core::{ConversionError, OperatorConfig};
use serde_json::Value;

use super::version::Order;
use super::{Kind, Version};

impl Kind {
    /// What a write leaves in etcd, in the version that the release stores. `old` is the object that
    /// an update replaces, in the version of the write.
    pub fn written(
        &self,
        object: &Value,
        old: Option<&Value>,
        config: &OperatorConfig,
    ) -> Result<Value, ConversionError> {
        let version = self.version_of(object)?;

        // The API server prunes and defaults. Only a write to the subresource can set a status.
        let mut object = self.pruned(version, object.clone(), true, config);
        if let Some(fields) = object.as_object_mut() {
            fields.remove("status");
        }

        // The mutating webhook may answer with an object, which is pruned in its turn.
        let mutate = version.in_release(config).mutate;
        if version.has_webhook
            && let Some(answer) = mutate(&object, old, config, Order::Sorted)?
        {
            object = self.pruned(version, answer, true, config);
        }

        // An update keeps the status that was there.
        if let (Some(fields), Some(status)) =
            (object.as_object_mut(), old.and_then(|it| it.get("status")))
        {
            fields.insert("status".to_owned(), status.clone());
        }

        // The conversion webhook turns it into the stored version.
        match self.storage(config).filter(|it| it.name != version.name) {
            Some(storage) => self.through_webhook(&object, storage, config),
            None => Ok(object),
        }
    }

    /// What is [`written`](Self::written), read back in the version of the write. See
    /// [`Stored::as_stored`](kcrd_core::Stored::as_stored).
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
        // The API server defaults what it decodes, and not what it converts for an answer.
        let converted = self.webhook_answer(&written, version, config)?;
        Ok(self.pruned(version, converted, false, config))
    }

    /// An object as the operator's conversion webhook hands it to the API server.
    #[doc(hidden)]
    pub fn through_webhook(
        &self,
        object: &Value,
        to: &Version,
        config: &OperatorConfig,
    ) -> Result<Value, ConversionError> {
        let converted = self.webhook_answer(object, to, config)?;
        Ok(self.pruned(to, converted, true, config))
    }

    fn webhook_answer(
        &self,
        object: &Value,
        to: &Version,
        config: &OperatorConfig,
    ) -> Result<Value, ConversionError> {
        let mut read = object.clone();
        self.version_of(object)?.rewrite(&mut read, config);
        let mut converted = self.convert(&read, to.name)?.object;
        to.rewrite(&mut converted, config);
        Ok(converted)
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

    /// The version's schema in the configured release, which is built once.
    fn cached_schema(&self, version: &Version, config: &OperatorConfig) -> Option<Arc<Value>> {
        type Schemas = BTreeMap<[&'static str; 3], Option<Arc<Value>>>;
        static SCHEMAS: Mutex<Schemas> = Mutex::new(BTreeMap::new());

        let release = config.release(self.group())?;
        let mut schemas = SCHEMAS.lock().unwrap_or_else(PoisonError::into_inner);
        let built = schemas.entry([self.name(), version.api_version(), release.name()]);
        built
            .or_insert_with(|| self.schema(version.name, release).map(Arc::new))
            .clone()
    }

    /// What the API server keeps of an object: the release's fields, and perhaps its `defaults`.
    fn pruned(
        &self,
        version: &Version,
        mut object: Value,
        defaults: bool,
        config: &OperatorConfig,
    ) -> Value {
        let schema = self.cached_schema(version, config);
        if let Some(metadata) = object.get_mut("metadata") {
            Shape::Kubernetes("ObjectMeta")
                .rewrite(metadata, kcrd_core::Operator::Kruise.current());
        }
        if let (Some(schema), Some(spec)) = (schema, object.get_mut("spec")) {
            prune(spec, &schema["properties"]["spec"], defaults);
        }
        object
    }
}

#[doc(hidden)]
impl Store for Kind {
    fn read_back(&self, object: &Value, config: &OperatorConfig) -> Result<Value, ConversionError> {
        self.stored(object, None, config)
    }

    fn stores_alike(&self, new: &Value, live: &Value, config: &OperatorConfig) -> Option<bool> {
        let version = self.version_of(live).ok()?;
        let spelt = |object: &Value| {
            let mut object = self.stored(object, Some(live), config).ok()?;
            version.rewrite(&mut object, config);
            Some(object)
        };
        Some(spelt(new)? == spelt(live)?)
    }

    fn schema_of(&self, object: &Value, config: &OperatorConfig) -> Option<Arc<Value>> {
        self.cached_schema(self.version_of(object).ok()?, config)
    }

    fn unknown_fields(&self, object: &Value) -> Option<Vec<String>> {
        self.version_of(object).ok()?.unknown_fields(object).ok()
    }
}

/// Drops the fields that a schema lacks and those that are `null`, and may set its defaults.
fn prune(value: &mut Value, schema: &Value, defaults: bool) {
    match value {
        Value::Array(items) if schema.get("items").is_some() => {
            items
                .iter_mut()
                .for_each(|it| prune(it, &schema["items"], defaults));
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
                if let Some(default) = property.get("default").filter(|_| defaults) {
                    fields.entry(name).or_insert_with(|| default.clone());
                }
            }
            for (name, field) in fields {
                if let Some(schema) = of(name) {
                    prune(field, schema, defaults);
                }
            }
        }
        _ => {}
    }
}
