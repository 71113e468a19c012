//! Claim templates that are written back with or without `apiVersion` and `kind`, as they were read.
//!
//! k8s-openapi writes both in every claim. To a UnitedDeployment that is a new revision or a
//! forbidden change, and a CollaSet answers it with new claims. The type has no place to record that
//! they were absent, so an empty `metadata.selfLink` stands for that while the claim is in memory.
//! Kubernetes no longer uses that field, and reads an empty one as absent.

use serde::de::{self, DeserializeOwned, MapAccess};
use serde::ser::{self, Serialize, Serializer};
use serde_json::{Map, Value};

use crate::field::Field;

const TYPE_KEYS: [&str; 2] = ["apiVersion", "kind"];
const MARK: &str = "selfLink";

/// Reads a list of claims, or a spec that has `volumeClaimTemplates`; `null` is the zero value.
pub fn read<'de, A: MapAccess<'de>, T: Default + DeserializeOwned + Field>(
    field: &mut T,
    map: &mut A,
) -> Result<(), A::Error> {
    let mut value: Value = map.next_value()?;
    for claim in claims(&mut value) {
        if !TYPE_KEYS.iter().any(|key| claim.contains_key(*key))
            && let Some(Value::Object(metadata)) = claim.get_mut("metadata")
        {
            metadata.entry(MARK).or_insert_with(|| "".into());
        }
    }
    let decoded: Option<T> = serde_json::from_value(value).map_err(de::Error::custom)?;
    *field = decoded.unwrap_or_default();
    field.trim();
    Ok(())
}

/// Writes what [`read`] reads.
pub fn write<T: Serialize, S: Serializer>(field: &T, serializer: S) -> Result<S::Ok, S::Error> {
    let mut value = serde_json::to_value(field).map_err(ser::Error::custom)?;
    for claim in claims(&mut value) {
        if let Some(Value::Object(metadata)) = claim.get_mut("metadata")
            && metadata.get(MARK).is_some_and(|it| it == "")
        {
            metadata.retain(|key, _| key != MARK);
            claim.retain(|key, _| !TYPE_KEYS.contains(&key.as_str()));
        }
    }
    value.serialize(serializer)
}

fn claims(value: &mut Value) -> impl Iterator<Item = &mut Map<String, Value>> {
    let list = match value {
        Value::Object(spec) => spec.get_mut("volumeClaimTemplates"),
        list => Some(list),
    };
    let items = list.and_then(Value::as_array_mut).into_iter().flatten();
    items.filter_map(Value::as_object_mut)
}
