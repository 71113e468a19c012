use kruise_rollouts::Convert;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use testkit::{Difference, object};

/// The edited object in the other version, and the paths that this loses.
#[track_caller]
pub(crate) fn converted<From, To>(base: &str, edits: &str) -> (Value, Vec<String>)
where
    From: Convert<To> + DeserializeOwned,
    To: Serialize,
{
    let converted = object::<From>(base, edits).convert().unwrap();
    let lost = converted.lost.into_iter().map(|it| it.path).collect();
    (serde_json::to_value(converted.object).unwrap(), lost)
}

/// Go reads an absent field as its zero value, so leaving one out loses nothing.
pub(crate) fn drops_a_zero(change: &Difference) -> bool {
    let zeros = [json!(""), json!(false), json!([]), json!({})];
    change.after.is_none() && change.before.as_ref().is_some_and(|it| zeros.contains(it))
}
