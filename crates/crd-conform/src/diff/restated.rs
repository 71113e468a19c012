//! New keywords that only say what an old CEL rule said, on the same value or on one above it.

use serde_json::json;

use super::walk::{Node, Step, is_true};
use crate::structural::{always_holds, field_of};

/// Whether the old rules prove the new `keyword`.
pub(super) fn keyword(keyword: &str, node: &Node) -> bool {
    let [Some(old), Some(new)] = node.pair.sides() else {
        return false;
    };
    // No rule runs on `null`, and a format can change the type and the size that a rule sees.
    let is_seen_as_written =
        old["nullable"] != true && (old["type"] != "string" || old["format"].is_null());
    let exclusive = |flag| if is_true(new.get(flag)) { "" } else { "=" };
    let (before, after) = match keyword {
        "enum" => ("", format!(" in {}", new[keyword])),
        "pattern" => ("", format!(".matches({})", new[keyword])),
        "maxLength" | "maxItems" | "maxProperties" => ("size(", format!(") <= {}", new[keyword])),
        "minLength" | "minItems" | "minProperties" => ("size(", format!(") >= {}", new[keyword])),
        "maximum" | "exclusiveMaximum" => {
            let order = exclusive("exclusiveMaximum");
            ("", format!(" <{order} {}", new["maximum"]))
        }
        "minimum" | "exclusiveMinimum" => {
            let order = exclusive("exclusiveMinimum");
            ("", format!(" >{order} {}", new["minimum"]))
        }
        _ => return false,
    };
    is_seen_as_written
        && old["properties"].is_null()
        && is_proven(node, &|it| Some(format!("{before}{it}{after}")))
}

/// Whether the old rules demand the field `name` of the node.
pub(super) fn required(name: &str, node: &Node) -> bool {
    node.pair.get("nullable").old.is_none()
        && is_proven(node, &|it| Some(format!("has({})", field_of(it, name)?)))
}

/// `rule` writes a rule about the value that its argument names.
fn is_proven(node: &Node, rule: &dyn Fn(&str) -> Option<String>) -> bool {
    if let (Some(old), Some(new), Some(rule)) = (node.pair.old, node.pair.new, rule("self"))
        && old.get("x-kubernetes-validations").is_some()
        && always_holds(&json!({"rule": rule}), old, new)
    {
        return true;
    }
    match node.above {
        Some((above, _)) if above.pair.get("nullable").old.is_some() => false,
        Some((above, Step::Field(name))) => is_proven(above, &|it| {
            let field = field_of(it, name)?;
            Some(format!("!has({field}) || {}", rule(&field)?))
        }),
        Some((above, Step::Item)) => {
            is_proven(above, &|it| Some(format!("{it}.all(x, {})", rule("x")?)))
        }
        Some((_, Step::Entry)) | None => false,
    }
}
