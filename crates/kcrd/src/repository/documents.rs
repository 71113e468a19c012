//! Lenient reading, for files whose faults are reported elsewhere.

use std::path::Path;

use crd_conform::manifest::Source;
use k8s_rules::Segment;
use serde_json::Value;

/// The documents of a file, as far as it can be read.
pub(crate) fn read_values(file: &Path) -> Vec<Value> {
    // Opening a pipe would wait for ever.
    let source = file.is_file().then(|| Source::open(file).ok()).flatten();
    source.as_ref().map(values).unwrap_or_default()
}

pub(crate) fn values(source: &Source) -> Vec<Value> {
    source.documents().flatten().map(|it| it.value).collect()
}

/// The items of a list, where one value may stand for a list of it.
pub(crate) fn items(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null => &[],
        one => std::slice::from_ref(one),
    }
}

pub(crate) fn child<'a>(value: &'a Value, step: &Segment) -> Option<&'a Value> {
    match step {
        Segment::Index(index) => value.get(index),
        named => value.get(named.name()?),
    }
}
