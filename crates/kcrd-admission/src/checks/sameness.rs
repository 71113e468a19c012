//! Whether an update changed a value, as the operator sees it after decoding.
//!
//! No defaults are applied here. Kubernetes' own types are compared by `k8s-rules`, and the tables
//! below say how Go holds the operators' fields around them.

use k8s_rules::{FieldPath, Segment};
use kcrd_core::Release;
use kcrd_core::internal::pods::{self, Part, PodRules};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::{Check, Path};

/// Scalars that Go holds by pointer, so that zero differs from absent.
const POINTERS: &[&str] = &[
    "activeDeadlineSeconds",
    "maxUnavailable",
    "parallelism",
    "replicas",
    "revisionHistoryLimit",
    "terminationGracePeriodSeconds",
    "tolerationSeconds",
    "ttlSecondsAfterFinished",
    "unreadyGracePeriodSeconds",
];

/// Structs that Go holds by value, so that `{}` is the same as absent.
const VALUES: &[&str] = &[
    "completionPolicy",
    "failurePolicy",
    "metadata",
    "nodeSelectorTerm",
    "spec",
    "template",
    "updateStrategy",
    "volumeClaimUpdateStrategy",
];

const MAPS: &[&str] = &["labelsHandler", "matchLabels"];

/// Whether two values that hold no pod are equal. An empty list or map differs from none.
pub fn identical<T: Serialize + PartialEq>(new: &T, old: &T) -> bool {
    compare(
        new,
        old,
        Path::TOP,
        kcrd_core::Operator::Kruise.current(),
        true,
    )
    .is_empty()
}

/// The places where the two values at `at` differ. An empty list or map is as good as none. They
/// may hold pods and claims, in which quantities count by value and fields that the operator lacks
/// do not count. A list that changed its length is one place.
pub fn changed_fields<T: Serialize + PartialEq>(
    new: &T,
    old: &T,
    at: Path<'_>,
    check: &Check<'_>,
) -> Vec<FieldPath> {
    compare(new, old, at, check.release, false)
}

fn compare<T: Serialize + PartialEq>(
    new: &T,
    old: &T,
    at: Path<'_>,
    release: Release,
    is_strict: bool,
) -> Vec<FieldPath> {
    let mut comparison = Comparison {
        rules: pods::rules(release),
        is_strict,
        changed: Vec::new(),
    };
    if new != old {
        let [new, old] = [new, old].map(|it| serde_json::to_value(it).unwrap_or_default());
        let path = at.to_owned_path();
        let names = path.segments().iter().filter_map(Segment::name);
        let names = names.fold(["", ""], |[_, parent], name| [parent, name]);
        comparison.walk(&new, &old, names, at);
    }
    comparison.changed
}

struct Comparison {
    rules: PodRules,
    is_strict: bool,
    changed: Vec<FieldPath>,
}

impl Comparison {
    /// `names` are those of the value's parent and of the value.
    fn walk(&mut self, new: &Value, old: &Value, names: [&str; 2], at: Path<'_>) {
        let [parent, name] = names;
        let is_map = MAPS.contains(&name);
        let empty = Value::Object(Map::new());
        let is_value = VALUES.contains(&name) || (is_map && !self.is_strict);
        let [new, old] = [new, old].map(|it| if it.is_null() && is_value { &empty } else { it });
        match (new, old, core_part(names)) {
            _ if new == old => {}
            (_, _, Some(part)) => self
                .changed
                .extend(self.rules.differences(new, old, part, at)),
            (Value::Array(new), Value::Array(old), _) if new.len() == old.len() => {
                for (index, (new, old)) in new.iter().zip(old).enumerate() {
                    self.walk(new, old, names, at.index(index));
                }
            }
            (Value::Object(fields), Value::Object(others), _) => {
                let removed = others.keys().filter(|it| !fields.contains_key(*it));
                for key in fields.keys().chain(removed) {
                    let at = if is_map { at.key(key) } else { at.member(key) };
                    self.walk(&new[key], &old[key], [name, key], at);
                }
            }
            (only, Value::Null, _) | (Value::Null, only, _)
                if self.is_zero(only) && !POINTERS.contains(&name) && !MAPS.contains(&parent) => {}
            _ => self.changed.push(at.into()),
        }
    }

    fn is_zero(&self, value: &Value) -> bool {
        match value {
            Value::Array(items) => items.is_empty() && !self.is_strict,
            _ => value == false || value == 0 || value == "",
        }
    }
}

fn core_part(names: [&str; 2]) -> Option<Part> {
    match names {
        [parent, _] if MAPS.contains(&parent) => None,
        ["template", "spec"] => Some(Part::Spec),
        [_, "jobTemplate"] => Some(Part::JobTemplate),
        [_, "metadata"] => Some(Part::Metadata),
        [_, "volumeClaimTemplates"] => Some(Part::Claim),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::SPEC;
    use kcrd_core::OperatorConfig;

    fn changes(new: &Value, old: &Value) -> Vec<String> {
        let config = OperatorConfig::default();
        let changed = changed_fields(new, old, SPEC, &Check::new(&config));
        changed.iter().map(FieldPath::to_string).collect()
    }

    #[test]
    fn a_zero_counts_only_behind_a_pointer() {
        let new = json!({
            "paused": false, "failurePolicy": {}, "reserveOrdinals": [],
            "lifecycle": {}, "revisionHistoryLimit": 0, "selector": { "matchLabels": { "a.io/b": "" } },
        });
        let mut changed = changes(&new, &json!({ "selector": {} }));
        changed.sort();
        let selector = "spec.selector.matchLabels[a.io/b]";
        assert_eq!(
            changed,
            ["spec.lifecycle", "spec.revisionHistoryLimit", selector]
        );
    }

    #[test]
    fn a_pod_is_compared_as_the_operator_decodes_it() {
        let job = |container| json!({ "template": { "spec": { "containers": [container] } } });
        let old = job(json!({ "resources": { "limits": { "cpu": "0.5" } }, "lifecycle": {} }));
        let new = job(json!({
            "resources": { "limits": { "cpu": "500m" } },
            "lifecycle": { "stopSignal": "SIGTERM" },
            "securityContext": {},
        }));
        assert_eq!(
            changes(&new, &old),
            ["spec.template.spec.containers[0].securityContext"]
        );
    }

    #[test]
    fn only_the_strict_comparison_sees_an_empty_list() {
        let (new, old) = (json!({ "matchExpressions": [] }), json!({}));
        assert!(changes(&new, &old).is_empty() && !identical(&new, &old));
    }
}
