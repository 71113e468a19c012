//! Whether an update changed a value, as Go sees it after defaulting.
//!
//! Go cannot tell most absent scalars from their zero value, and compares pod templates only after
//! filling in Kubernetes' defaults. Both comparisons therefore err towards "unchanged".

use serde::Serialize;
use serde_json::{Map, Value};

use crate::validation::Path;
use crate::values::quantity::thousandths;

/// Whether the two mean the same: `0.5` is `500m`, and `[]` or `{}` is as good as nothing.
pub fn same<T: Serialize + PartialEq>(new: &T, old: &T) -> bool {
    changed_paths(new, old, Path::root("")).is_empty()
}

/// Stricter than [`same`]: quantities must be spelt alike, and `[]` or `{}` counts as a value.
pub fn identical<T: Serialize + PartialEq>(new: &T, old: &T) -> bool {
    compare(new, old, Path::root(""), false).is_empty()
}

/// The places below `at` where two values are not the [`same`]. A list that changed its length is
/// one place.
pub fn changed_paths<T: Serialize + PartialEq>(new: &T, old: &T, at: Path<'_>) -> Vec<String> {
    compare(new, old, at, true)
}

fn compare<T: Serialize + PartialEq>(
    new: &T,
    old: &T,
    at: Path<'_>,
    semantic: bool,
) -> Vec<String> {
    let mut comparison = Comparison {
        semantic,
        changed: Vec::new(),
    };
    if new != old {
        let json = |value: &T| serde_json::to_value(value).unwrap_or_default();
        comparison.walk(&json(new), &json(old), ["", ""], at);
    }
    comparison.changed
}

struct Comparison {
    semantic: bool,
    changed: Vec<String>,
}

impl Comparison {
    /// `keys` are those of the value's parent and of the value.
    fn walk(&mut self, new: &Value, old: &Value, keys: [&str; 2], at: Path<'_>) {
        let nothing = Map::new();
        let is_equal = match (new, old) {
            (Value::Array(new), Value::Array(old)) if new.len() == old.len() => {
                for (index, (new, old)) in new.iter().zip(old).enumerate() {
                    self.walk(new, old, [keys[1], ""], at.index(index));
                }
                true
            }
            (Value::Object(new), Value::Object(old)) => self.fields(new, old, keys[1], at),
            (Value::Object(only), Value::Null) | (Value::Null, Value::Object(only))
                if self.semantic =>
            {
                self.fields(only, &nothing, keys[1], at)
            }
            (only, Value::Null) | (Value::Null, only) => self.stands_for_absent(only, keys),
            (Value::String(new), Value::String(old)) if self.semantic && is_quantity(keys) => {
                new == old || thousandths(new).is_some_and(|it| Some(it) == thousandths(old))
            }
            _ => new == old || defaults_to(new, old, keys) || defaults_to(old, new, keys),
        };
        if !is_equal {
            self.changed.push(at.to_string());
        }
    }

    fn fields(
        &mut self,
        new: &Map<String, Value>,
        old: &Map<String, Value>,
        parent: &str,
        at: Path<'_>,
    ) -> bool {
        for key in new
            .keys()
            .chain(old.keys().filter(|it| !new.contains_key(*it)))
        {
            let [new, old] = [new, old].map(|it| it.get(key).unwrap_or(&Value::Null));
            let at = if is_map(parent) {
                at.key(key)
            } else {
                at.field(key)
            };
            self.walk(new, old, [parent, key], at);
        }
        true
    }

    fn stands_for_absent(&self, value: &Value, [parent, key]: [&str; 2]) -> bool {
        match value {
            Value::Null => true,
            _ if is_map(parent) => false,
            Value::Array(items) => self.semantic && items.is_empty(),
            _ => value == false || value == 0 || value == "" || is_core_default(key, value),
        }
    }
}

/// Whether `zero` is a value that Go takes for an absent one, and replaces with `default`.
fn defaults_to(zero: &Value, default: &Value, [parent, key]: [&str; 2]) -> bool {
    let keeps_zero = matches!(
        key,
        "defaultMode" | "expirationSeconds" | "terminationGracePeriodSeconds"
    );
    (zero == "" || zero == 0) && !keeps_zero && !is_map(parent) && is_core_default(key, default)
}

fn is_map(key: &str) -> bool {
    matches!(
        key,
        "annotations" | "labels" | "matchLabels" | "nodeSelector"
    ) || is_quantity([key, ""])
}

fn is_quantity([parent, key]: [&str; 2]) -> bool {
    matches!(parent, "capacity" | "limits" | "overhead" | "requests")
        || matches!(key, "divisor" | "sizeLimit")
}

fn is_core_default(key: &str, value: &Value) -> bool {
    match key {
        "apiVersion" => value == "v1",
        "defaultMode" => value == 0o644,
        "divisor" => value == "0",
        "dnsPolicy" => value == "ClusterFirst",
        "enableServiceLinks" => value == true,
        "expirationSeconds" => value == 3600,
        "failureThreshold" => value == 3,
        "imagePullPolicy" => value == "Always" || value == "IfNotPresent",
        "path" => value == "/",
        "periodSeconds" => value == 10,
        "phase" => value == "Pending",
        "protocol" => value == "TCP",
        "restartPolicy" => value == "Always",
        "schedulerName" => value == "default-scheduler",
        "scheme" => value == "HTTP",
        "successThreshold" | "timeoutSeconds" => value == 1,
        "terminationGracePeriodSeconds" => value == 30,
        "terminationMessagePath" => value == "/dev/termination-log",
        "terminationMessagePolicy" => value == "File",
        "volumeMode" => value == "Filesystem",
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::validation::SPEC;

    #[test]
    fn a_stored_pod_is_the_same_as_its_manifest() {
        let manifest =
            json!({ "containers": [{ "resources": { "limits": { "cpu": "0.5" } }, "env": [] }] });
        let stored = json!({
            "containers": [{ "resources": { "limits": { "cpu": "500m" } }, "imagePullPolicy": "Always" }],
            "securityContext": {},
            "dnsPolicy": "ClusterFirst",
        });
        assert!(same(&manifest, &stored));
        assert!(!identical(&manifest, &stored));
    }

    #[test]
    fn names_each_change() {
        let old =
            json!({ "containers": [{ "image": "1", "args": ["a"] }], "labels": { "a.io/b": "" } });
        let new =
            json!({ "containers": [{ "image": "1.0", "args": ["a", "b"] }], "dnsPolicy": "None" });
        assert_eq!(
            changed_paths(&new, &old, SPEC),
            [
                "spec.containers[0].args",
                "spec.containers[0].image",
                "spec.dnsPolicy",
                "spec.labels[a.io/b]"
            ]
        );
    }
}
