//! A `Lossless<K>` has the schema and the CRD of its `K`.

use std::borrow::Cow;

use kube_core::{ApiResource, CustomResourceExt};
use schemars::{JsonSchema, Schema, SchemaGenerator};

use super::Lossless;
use crate::schema::Crd;
use crate::{DroppedField, History, NotServed, Release};

impl<K: JsonSchema> JsonSchema for Lossless<K> {
    fn inline_schema() -> bool {
        K::inline_schema()
    }

    fn schema_name() -> Cow<'static, str> {
        K::schema_name()
    }

    fn schema_id() -> Cow<'static, str> {
        K::schema_id()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        K::json_schema(generator)
    }
}

impl<K: CustomResourceExt> CustomResourceExt for Lossless<K> {
    fn crd() -> Crd {
        K::crd()
    }

    fn crd_name() -> &'static str {
        K::crd_name()
    }

    fn api_resource() -> ApiResource {
        K::api_resource()
    }

    fn shortnames() -> &'static [&'static str] {
        K::shortnames()
    }
}

/// Only the fields that `K` knows are listed as dropped.
impl<K: History> History for Lossless<K> {
    fn crd_for(release: Release) -> Option<Crd> {
        K::crd_for(release)
    }

    fn dropped_by(&self, release: Release) -> Result<Vec<DroppedField>, NotServed> {
        K::dropped_by(self, release)
    }
}
