//! Kubernetes' defaulting and validation of pods, on JSON.
//!
//! [`check_pod`] gives the API server's verdict on a Pod:
//!
//! ```
//! use k8s_rules::{Kubernetes, pod};
//!
//! let pod = serde_json::json!({
//!     "metadata": { "name": "web" },
//!     "spec": { "containers": [{ "name": "web", "image": "nginx", "livenessProbe": {} }] },
//! });
//! let problems = pod::check_pod(pod, Kubernetes::v1(34));
//! let paths: Vec<_> = problems.iter().map(|it| it.path.to_string()).collect();
//! assert_eq!(paths, ["spec.containers[0].livenessProbe"]);
//! ```
//!
//! An operator runs the same code as a library, at the version that it was built on and with
//! options of its own. To follow one, take the three steps yourself: [`PodRules::decode`], then
//! [`PodDefaults`], then one of the checks of [`PodRules`].

pub(crate) mod amounts;
pub(crate) mod check;
mod defaults;
pub(crate) mod edit;
mod encoding;
mod rules;
mod sameness;
pub(crate) mod server;
mod shape;

pub use defaults::PodDefaults;
pub use rules::PodRules;
pub use server::{add_claim_volumes, check_claim, check_pod, default_pod};
pub use shape::Part;
