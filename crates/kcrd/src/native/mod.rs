//! Kubernetes' own kinds: their names, and their schemas from k8s-openapi.

mod history;
mod kinds;
mod schema;

pub(crate) use history::Dated;
pub(crate) use kinds::{NATIVES, Native, find, names};
pub(crate) use schema::{Descriptions, inlined};
