//! An object as a cluster would store it.

use std::sync::Arc;

use kube_core::Resource;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{ConversionError, OperatorConfig};

/// What a cluster makes of an object that it admits. Each kind has it with the features `schema`
/// and `validate`.
///
/// A cluster adds defaults, respells quantities and drops zero values, so an object that you built
/// never equals the one that you read back. [`as_stored`](Self::as_stored) and
/// [`Apply::would_change`](crate::Apply::would_change) take all of that into account.
pub trait Stored: Resource<DynamicType = ()> + DeserializeOwned + Serialize + InStore {
    /// The object as a create would store it, read back in this version.
    ///
    /// Beyond [`Defaults`](crate::Defaults), it has Kubernetes' defaults for pods and claims,
    /// canonical quantities and a SidecarSet's hashes. It lacks what the release or the stored
    /// version cannot hold. The server's own stamps, such as `uid`, are not added.
    fn as_stored(&self, config: &OperatorConfig) -> Result<Self, ConversionError> {
        let stored = Self::store().read_back(&serde_json::to_value(self)?, config)?;
        Ok(serde_json::from_value(stored)?)
    }
}

impl<K: Resource<DynamicType = ()> + DeserializeOwned + Serialize + InStore> Stored for K {}

/// Leads from a version to its kind.
pub trait InStore {
    /// How the kind is stored.
    fn store() -> &'static dyn Store;
}

/// How a cluster stores the objects of one kind, in the version that each names.
pub trait Store {
    /// The object after a create.
    fn read_back(&self, object: &Value, config: &OperatorConfig) -> Result<Value, ConversionError>;

    /// Whether an update of `live` to `new` would store what is stored already.
    fn stores_alike(&self, new: &Value, live: &Value, config: &OperatorConfig) -> Option<bool>;

    /// The object's schema, if the configured release serves its version.
    fn schema_of(&self, object: &Value, config: &OperatorConfig) -> Option<Arc<Value>>;

    /// The paths of the object's fields that the type does not know.
    fn unknown_fields(&self, object: &Value) -> Option<Vec<String>>;
}
