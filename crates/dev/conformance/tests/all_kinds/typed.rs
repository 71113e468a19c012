//! What `Kind` does not offer for JSON, by way of each root type.

use garde::Validate;
use kcrd_core::internal::Root;
use kcrd_core::{DroppedField, History, Lossless, NotServed, OperatorConfig, Release};
use kube::Resource;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::cases::{Case, current_and_next};

pub(crate) struct Typed {
    pub case: &'static Case,
    pub dropped_by: fn(&Value, Release) -> Result<Vec<DroppedField>, NotServed>,
    pub validate: fn(&Value) -> Result<(), garde::Report>,
    /// The object as `Lossless` writes it after a change of its name.
    pub renamed: fn(&Value, &str) -> Value,
}

pub(crate) fn case_of<K: Root>() -> &'static Case {
    Case::of(K::API_VERSION, K::KIND)
}

impl Typed {
    fn of<K>() -> Self
    where
        K: Root + History + Validate<Context = OperatorConfig>,
        K: DeserializeOwned + Serialize,
    {
        Self {
            case: case_of::<K>(),
            dropped_by: |object, release| K::deserialize(object).unwrap().dropped_by(release),
            validate: |object| K::deserialize(object).unwrap().validate(),
            renamed: |object, name| {
                let mut object: Lossless<K> = serde::Deserialize::deserialize(object).unwrap();
                object.meta_mut().name = Some(name.into());
                serde_json::to_value(&object).unwrap()
            },
        }
    }
}

macro_rules! roots {
    ($($group:ident::$version:ident: $($kind:ident),+;)*) => {
        vec![$($(Typed::of::<$group::$version::$kind>()),+),*]
    };
}

pub(crate) fn all() -> Vec<Typed> {
    with_roots!(roots, unreleased)
}

#[test]
fn every_version_is_exported_under_its_name() {
    let listed = all();
    for case in current_and_next() {
        let is_case = |it: &Typed| std::ptr::eq(it.case.version, case.version);
        assert!(listed.iter().any(is_case), "add {case} to roots.rs");
    }
}
