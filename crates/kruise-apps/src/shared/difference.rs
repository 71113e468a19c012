//! Where two JSON values differ.

use k8s_rules::{FieldPath, Path};
use serde_json::Value;

pub(crate) struct Difference {
    pub(crate) path: FieldPath,
    /// Both sides have a value there.
    pub(crate) is_replacement: bool,
}

/// The innermost places, by key and then by index. `null` counts as absent.
pub(crate) fn differences(new: &Value, old: &Value, at: Path<'_>) -> Vec<Difference> {
    let difference = |it: k8s_rules::Difference<'_>| {
        let [new, old] = it.values.map(|it| it.is_some_and(|it| !it.is_null()));
        (new || old).then_some(Difference {
            path: it.path,
            is_replacement: new && old,
        })
    };
    let all = k8s_rules::differences(new, old, at).into_iter();
    all.filter_map(difference).collect()
}
