//! Takes out of a recording what differs from run to run, and the operators' own sentences.

use k8s_openapi::jiff::Timestamp;
use serde_json::Value;

/// The start of 2000, from which recorded times count.
const EPOCH: i64 = 946_684_800;

/// Numbers uids, resource versions and times in the order in which they appear, so that equal ones
/// stay equal.
#[derive(Default)]
pub(super) struct Scrubber {
    uids: Vec<String>,
    versions: Vec<String>,
    times: Vec<String>,
}

impl Scrubber {
    pub(super) fn scrub(&mut self, value: &mut Value) {
        for item in value
            .get_mut("items")
            .and_then(Value::as_array_mut)
            .into_iter()
            .flatten()
        {
            item["metadata"]
                .as_object_mut()
                .unwrap()
                .remove("managedFields");
        }
        if !has_newer_version(value)
            && !is_applied(value)
            && let Some(Value::Object(metadata)) = value.get_mut("metadata")
        {
            metadata.remove("managedFields");
        }
        self.field("", value);
    }

    fn field(&mut self, name: &str, value: &mut Value) {
        match value {
            Value::Object(fields) => {
                let is_guard = fields
                    .get("path")
                    .is_some_and(|it| it == "/metadata/resourceVersion");
                // `managedFields` names an owner by its uid.
                let owners = fields.keys().filter(|it| it.starts_with(r#"k:{"uid""#));
                for key in Vec::from_iter(owners.cloned()) {
                    let mut item: Value = key[2..].parse().unwrap();
                    self.field("", &mut item);
                    let owned = fields.remove(&key).unwrap();
                    fields.insert(format!("k:{item}"), owned);
                }
                for (name, value) in fields {
                    let name = if is_guard && name == "value" {
                        "resourceVersion"
                    } else {
                        name
                    };
                    self.field(name, value);
                }
            }
            Value::Array(items) => items.iter_mut().for_each(|item| self.field(name, item)),
            Value::String(text) if name == "message" => text.clear(),
            Value::String(text) if name == "uid" => {
                *text = number(&mut self.uids, text).to_string()
            }
            Value::String(text) if name == "resourceVersion" => {
                *text = number(&mut self.versions, text).to_string();
            }
            Value::String(text) if text.parse::<Timestamp>().is_ok() => {
                let second = EPOCH + i64::try_from(number(&mut self.times, text)).unwrap();
                *text = Timestamp::from_second(second).unwrap().to_string();
            }
            // Annotations that hold JSON, with an owner's uid.
            Value::String(text) if text.starts_with('{') => {
                if let Ok(mut inner) = text.parse::<Value>() {
                    let before = inner.clone();
                    self.field("", &mut inner);
                    if inner != before {
                        *text = inner.to_string();
                    }
                }
            }
            _ => {}
        }
    }
}

fn number(seen: &mut Vec<String>, text: &str) -> usize {
    let place = seen.iter().position(|it| it == text);
    1 + place.unwrap_or_else(|| {
        seen.push(text.to_owned());
        seen.len() - 1
    })
}

/// `would_change` and `patch_over` read the `managedFields` of such an object.
fn is_applied(object: &Value) -> bool {
    let mut entries = object["metadata"]["managedFields"]
        .as_array()
        .into_iter()
        .flatten();
    entries.any(|it| it["operation"] == "Apply" || it["manager"] == "kubectl-client-side-apply")
}

/// So does an action through an older version.
fn has_newer_version(object: &Value) -> bool {
    kcrd::kinds().any(|kind| {
        let older = kind.versions().iter().rev().skip(1);
        object["kind"] == kind.name()
            && older
                .into_iter()
                .any(|it| object["apiVersion"] == it.api_version())
    })
}
