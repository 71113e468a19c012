//! The paths of a report: `.spec.ports[].name`, `.spec.labels.*`, `spec.scope`.

use serde_json::Value;

/// `parent.name`, or `parent["name"]` for a name that would read as more than one step.
pub(super) fn child(parent: &str, name: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || "_-$".contains(c);
    if name.is_empty() || !name.chars().all(plain) {
        format!("{parent}[{}]", Value::from(name))
    } else if parent.is_empty() || parent == "." {
        format!("{parent}{name}")
    } else {
        format!("{parent}.{name}")
    }
}

/// The path of a map's values.
pub(super) fn values_of(map: &str) -> String {
    format!("{}.*", map.trim_end_matches('.'))
}

/// `path` itself, then each path that it lies below, down to the empty one.
pub(super) fn ancestors(path: &str) -> impl Iterator<Item = &str> {
    let (mut ends, mut is_quoted, mut is_escaped) = (vec![0], false, false);
    for (at, mark) in path.char_indices() {
        match mark {
            _ if std::mem::take(&mut is_escaped) => {}
            '\\' => is_escaped = true,
            '"' => is_quoted = !is_quoted,
            // The first dot stands for the whole object.
            '.' | '[' if !is_quoted => ends.push(at.max(1)),
            _ => {}
        }
    }
    ends.push(path.len());
    ends.dedup();
    ends.into_iter().rev().filter_map(|end| path.get(..end))
}
