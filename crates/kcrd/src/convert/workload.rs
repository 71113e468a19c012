//! `--native`: Kubernetes' own workloads as Kruise's kinds.

use k8s_openapi::api::apps::v1 as apps;
use kcrd_core::{ConversionError, Convert, Converted};
use kruise_apps::{v1alpha1, v1beta1};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The workload as its type writes it back, and as Kruise's kind.
pub(super) type Move = fn(&Value) -> Result<(Value, Converted<Value>), ConversionError>;

pub(super) fn mover(object: &Value) -> Option<Move> {
    match (object["apiVersion"].as_str()?, object["kind"].as_str()?) {
        ("apps/v1", "Deployment") => Some(moved::<apps::Deployment, v1alpha1::CloneSet>),
        ("apps/v1", "StatefulSet") => Some(moved::<apps::StatefulSet, v1beta1::StatefulSet>),
        ("apps/v1", "DaemonSet") => Some(moved::<apps::DaemonSet, v1alpha1::DaemonSet>),
        _ => None,
    }
}

fn moved<From, To>(object: &Value) -> Result<(Value, Converted<Value>), ConversionError>
where
    From: Convert<To> + DeserializeOwned + Serialize,
    To: Serialize,
{
    let workload = From::deserialize(object)?;
    let Converted { object, lost, .. } = workload.convert()?;
    let object = serde_json::to_value(object)?;
    Ok((
        serde_json::to_value(workload)?,
        Converted::new(object, lost),
    ))
}
