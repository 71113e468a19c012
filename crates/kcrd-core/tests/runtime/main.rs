//! `Lossless`, progress and actions, on Kubernetes' own types. Each API crate tests its kinds.
#![cfg(test)]

mod actions;
mod lossless;
mod lossless_lists;
mod native;
mod progress;
#[cfg(feature = "schema")]
mod resource;

fn yaml<T: serde::de::DeserializeOwned>(text: &str) -> T {
    let value: serde_json::Value = serde_saphyr::from_str(text).unwrap();
    T::deserialize(value).unwrap()
}

fn json(value: &impl serde::Serialize) -> serde_json::Value {
    serde_json::to_value(value).unwrap()
}
