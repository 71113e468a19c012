//! The API server's verdict on objects of Kubernetes' own kinds.
//!
//! ```
//! use k8s_rules::{Kubernetes, native};
//!
//! let service = serde_json::json!({
//!     "apiVersion": "v1",
//!     "kind": "Service",
//!     "metadata": { "name": "web" },
//!     "spec": { "ports": [{ "port": 80, "nodePort": 30080 }] },
//! });
//! let problems = native::check(&service, None, Kubernetes::v1(34));
//! let paths: Vec<_> = problems.iter().map(|it| it.path.to_string()).collect();
//! assert_eq!(paths, ["spec.ports[0].nodePort"]);
//! ```

mod autoscaler;
mod budget;
mod data;
mod ingress;
mod jobs;
mod kinds;
mod network_policy;
mod range;
mod removed;
mod request;
mod roles;
mod service;
mod workloads;

use serde_json::Value;

pub use self::kinds::Depth;
use self::kinds::Kind;
pub use self::removed::{Removal, removal};
use self::request::Request;
use crate::json::text;
use crate::metadata::Metadata;
use crate::name::Name;
use crate::node::judge;
use crate::path::Path;
use crate::problem::Problems;
use crate::version::Kubernetes;

/// How much of a kind [`check`] judges. It is `None` for a kind that it passes over.
pub fn depth(api_version: &str, kind: &str) -> Option<Depth> {
    Kind::find(api_version, kind).map(|it| it.depth)
}

/// What the API server refuses in an object, as an update of `old` if there is one.
///
/// `old` may be a manifest or the stored object. Unknown fields and values of the wrong type are a
/// schema's business, and [`removal`] tells whether the version is still served.
pub fn check(object: &Value, old: Option<&Value>, version: Kubernetes) -> Problems {
    let mut problems = Problems::default();
    let Some(kind) = Kind::find(text(&object["apiVersion"]), text(&object["kind"])) else {
        return problems;
    };
    let (mut metadata, at) = (
        Metadata::from_json(&object["metadata"]),
        Path::root("metadata"),
    );
    if !kind.is_namespaced {
        metadata.namespace = "";
    }
    // An update cannot change the name, so a name that older rules allowed may stay.
    let form = old.map_or(kind.name_form(version), |_| Name::PathSegment);
    metadata.check(form, at, &mut problems);
    if old.is_none() && kind.name != "PodDisruptionBudget" {
        metadata.check_finalizer_domains(at, &mut problems);
    }
    let request = Request::new(old, version);
    judge(object, Path::TOP, &mut problems, |it| {
        (kind.rules)(it, &request)
    });
    problems
}
