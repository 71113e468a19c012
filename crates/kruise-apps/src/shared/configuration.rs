//! The ConfigMap `kruise-configuration`, in which an installation widens what Kruise admits.

use kcrd_admission::checks::Target;
use kcrd_admission::{Check, Lookup, Rule, SPEC};
use serde_json::Value;

const NAME: &str = "kruise-configuration";
const NAMESPACE: &str = "kruise-system";

/// The ConfigMap, if it is among the others.
pub(crate) fn config_map(others: &dyn Lookup) -> Option<&Value> {
    others.get("", "ConfigMap", Some(NAMESPACE), NAME)
}

/// The entry `key` lists the kind of a target that is none of those in `built_in`.
pub(crate) fn lists_workload(
    key: &str,
    target: Target<'_>,
    built_in: &str,
    others: &dyn Lookup,
    rule: Rule,
    check: &mut Check<'_>,
) {
    let place = format!("{key} in the ConfigMap {NAMESPACE}/{NAME}");
    let entry = config_map(others).and_then(|it| it["data"][key].as_str());
    let list: Value = match entry.map(serde_json::from_str).transpose() {
        Ok(list) => list.unwrap_or_default(),
        Err(error) => {
            let message = format!("Kruise cannot read {place}; make it JSON: {error}");
            return check.fail(rule, SPEC.field("targetRef.kind"), message);
        }
    };
    let Target { group, kind, .. } = target;
    let text = |entry, name| field(entry, name).as_str().unwrap_or_default();
    let mut listed = field(&list, "workloads").as_array().into_iter().flatten();
    if !listed.any(|it| text(it, "group") == group && text(it, "kind") == kind) {
        let message = format!(
            "Kruise does not know the kind {kind:?} of the group {group:?}; use {built_in}, or list it under {place}, and check that ConfigMap together with this"
        );
        check.fail(rule, SPEC.field("targetRef.kind"), message);
    }
}

/// Go matches a field's name in any case.
fn field<'a>(object: &'a Value, name: &str) -> &'a Value {
    let mut fields = object.as_object().into_iter().flatten();
    let found = fields.find(|(key, _)| key.eq_ignore_ascii_case(name));
    found.map_or(&Value::Null, |(_, value)| value)
}
