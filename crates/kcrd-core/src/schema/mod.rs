//! From the Rust types to the CRD of any release.

mod core_tables;
mod core_types;
mod definition;
mod dropped;
pub mod embed;
mod history;
mod installed;
mod resolve;
mod root;

pub use definition::{Definition, VersionSchema};
pub use dropped::{DroppedField, NotServed};
pub use history::{Column, Served, Span};
pub use installed::{Conformance, Deviation};
pub use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition as Crd;
pub use root::root_schema;

use self::installed::Places;
use crate::release::Release;

type Object = serde_json::Map<String, serde_json::Value>;

const PRESERVE: &str = "x-kubernetes-preserve-unknown-fields";

/// A kind across the releases of its operator.
///
/// The same types serve them all, but an API server silently drops each field that the installed
/// CRD lacks.
#[cfg(feature = "schema")]
pub trait History {
    /// The CRD as a release installs it, with all its versions and the conversion webhook between
    /// them; `None` if the release lacks the kind.
    fn crd_for(release: Release) -> Option<Crd>;

    /// The fields of this object that a cluster with that release would drop.
    ///
    /// It does not look for values that the release would refuse, nor inside pod templates and
    /// other schemaless fields.
    fn dropped_by(&self, release: Release) -> Result<Vec<DroppedField>, NotServed>;

    /// The supported releases, oldest first, whose CRD of this kind has the same versions and
    /// fields as `installed`, a CRD that you read from a cluster.
    ///
    /// A kind that did not change gives several, and a release that is not supported usually none.
    /// UnitedDeployment tells Kruise's releases apart, and Rollout those of Kruise Rollouts.
    fn releases_of(installed: &Crd) -> Vec<Release> {
        let places = Places::of(installed);
        let fits = |&release: &Release| {
            Self::crd_for(release).is_some_and(|it| {
                it.metadata.name == installed.metadata.name
                    && Places::of(&it).has_same_paths(&places)
            })
        };
        Release::ALL.iter().copied().filter(fits).collect()
    }

    /// The nearest release to `installed`, a CRD that you read from a cluster, and how it differs
    /// from that release's. `None` if it is the CRD of another kind.
    fn conformance(installed: &Crd) -> Option<Conformance> {
        Conformance::nearest(std::slice::from_ref(installed), |_, it| Self::crd_for(it))
    }
}

/// Makes a property required or optional. An empty `required` list is left out.
fn set_required(schema: &mut Object, name: &str, required: bool) {
    let mut names = match schema.remove("required") {
        Some(serde_json::Value::Array(names)) => names,
        _ => Vec::new(),
    };
    names.retain(|it| it != name);
    names.extend(required.then(|| name.into()));
    if !names.is_empty() {
        schema.insert("required".into(), names.into());
    }
}

fn properties(schema: &mut Object) -> Option<&mut Object> {
    schema.get_mut("properties")?.as_object_mut()
}

fn property<'a>(schema: &'a mut Object, name: &str) -> Option<&'a mut Object> {
    properties(schema)?.get_mut(name)?.as_object_mut()
}

fn remove_property(schema: &mut Object, name: &str) -> Option<serde_json::Value> {
    set_required(schema, name, false);
    properties(schema)?.remove(name)
}
