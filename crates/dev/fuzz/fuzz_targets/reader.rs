//! Any bytes give documents or errors. Each value has a place, and reads back from its JSON.
#![no_main]

use crd_conform::manifest::{Document, Source};
use crd_conform::{FieldPath, Segment};
use serde_json::{Value, json};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(source) = Source::read("input", bytes) else {
        return;
    };
    for document in source.documents() {
        let at = match document {
            Ok(document) => {
                check_spans(&document, &document.value, &FieldPath::default(), &source);
                check_json(&document.value);
                document.duplicate_keys();
                document.locate("a[0].b")
            }
            Err(error) => error.location.expect("a document's error has a place"),
        };
        assert!(source.line(at.line).is_some());
    }
});

/// Follows the last child of each value, which keeps the cost linear.
fn check_spans(document: &Document, value: &Value, field: &FieldPath, source: &Source) {
    if let Some(span) = document.span(field) {
        let mut ranges = span.key.into_iter().chain([span.value]);
        assert!(ranges.all(|range| source.text().get(range).is_some()));
    }
    let last = match value {
        Value::Array(items) => items.last().map(|it| (Segment::Index(items.len() - 1), it)),
        Value::Object(fields) => {
            (fields.iter().next_back()).map(|(key, it)| (Segment::Field(key.clone()), it))
        }
        _ => None,
    };
    if let Some((segment, child)) = last {
        let mut field = field.clone();
        field.push(segment);
        check_spans(document, child, &field, source);
    }
}

fn check_json(value: &Value) {
    let wrapped = json!({"value": value});
    match Source::new("json", wrapped.to_string()).objects() {
        Ok(objects) => assert_eq!(objects, [wrapped]),
        // The wrapper is one level more.
        Err(error) => assert!(error.message.contains("deeper"), "{error}"),
    }
}
