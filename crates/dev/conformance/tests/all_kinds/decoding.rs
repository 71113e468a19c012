//! Inputs that stop a watch in other type libraries, tried at every place of every kind.

use serde_json::{Value, json};
use testkit::{assert_none, differences};

use crate::cases::{Case, current_and_next};

/// Calls `change` on each value of a full object with its schema, parents first.
fn walk(value: &mut Value, schema: &Value, change: &mut impl FnMut(&mut Value, &Value)) {
    change(value, schema);
    match value {
        Value::Array(items) => items
            .iter_mut()
            .for_each(|it| walk(it, &schema["items"], change)),
        Value::Object(fields) => {
            for (name, field) in fields {
                if let Some(schema) = schema["properties"].get(name) {
                    walk(field, schema, change);
                } else if let Some(schema) = schema.get("additionalProperties") {
                    walk(field, schema, change);
                }
            }
        }
        _ => {}
    }
}

/// Each kind's full object after `change`, with what the type writes back for it.
fn changed(mut change: impl FnMut(&mut Value, &Value)) -> Vec<(&'static Case, Value, Value)> {
    let mut results = Vec::new();
    for case in current_and_next() {
        let original = case.version.round_trip(&case.valid(0)).unwrap();
        let mut object = original.clone();
        walk(&mut object, &case.schema, &mut change);
        if object != original {
            let written = case.version.round_trip(&object);
            results.push((
                case,
                object,
                written.unwrap_or_else(|it| panic!("{case}: {it}")),
            ));
        }
    }
    assert!(
        results.len() > 20,
        "the change met {} versions",
        results.len()
    );
    results
}

#[test]
fn an_unknown_enum_value_is_written_back() {
    let results = changed(|value, schema| {
        if schema
            .get("enum")
            .or(schema.get("x-known-values"))
            .is_some()
        {
            *value = "Sideways".into();
        }
    });
    for (case, object, written) in results {
        assert_none(&differences(&object, &written), case);
    }
}

#[test]
fn a_required_field_may_be_missing_or_null() {
    // Only leaves, so that the fields below a required struct get their turn.
    let leaves = |schema: &Value| -> Vec<String> {
        let names = schema["required"].as_array().into_iter().flatten();
        let names = names.map(|it| it.as_str().unwrap().to_owned());
        names
            .filter(|it| schema["properties"][it].get("properties").is_none())
            .collect()
    };
    let missing = changed(|value, schema| {
        for name in leaves(schema) {
            value.as_object_mut().unwrap().remove(&name);
        }
    });
    let null = changed(|value, schema| {
        for name in leaves(schema) {
            value[name] = Value::Null;
        }
    });
    for (case, object, written) in missing.into_iter().chain(null) {
        assert_none(&differences(&object, &written), case);
    }
}

#[test]
fn a_time_may_be_null() {
    let results = changed(|value, schema| {
        let properties = schema["properties"].as_object().into_iter().flatten();
        for (name, _) in properties.filter(|(_, it)| it["format"] == "date-time") {
            value[name] = Value::Null;
        }
    });
    for (case, object, written) in results {
        assert_none(&differences(&object, &written), case);
    }
}

#[test]
fn an_object_may_lack_its_spec() {
    for case in current_and_next() {
        let written = case.version.round_trip(&json!({ "status": null })).unwrap();
        assert_eq!(written["apiVersion"], case.version.api_version());
        assert_eq!(written["kind"], case.kind.name());
        assert_eq!(written.get("spec"), None, "{case}");
    }
}

#[test]
fn another_version_or_kind_is_an_error_that_names_both() {
    for case in current_and_next() {
        let wrong = [
            (
                "apiVersion",
                format!("{}/v9", case.kind.group()),
                case.version.api_version(),
            ),
            ("kind", "Widget".to_owned(), case.kind.name()),
        ];
        for (field, given, wanted) in wrong {
            let error = case
                .version
                .round_trip(&json!({ field: given }))
                .unwrap_err()
                .to_string();
            assert!(error.contains(&given) && error.contains(wanted), "{error}");
        }
    }
}

#[test]
fn numbers_decode_as_quantities_in_a_pod_template() {
    let limits = json!({ "nvidia.com/gpu": 1, "cpu": 0.5 });
    let pod = json!({ "containers": [{ "name": "a", "resources": { "limits": limits } }] });
    let object = json!({ "spec": { "template": { "spec": pod } } });
    let has_pod = |it: &&Case| {
        let template = &it.schema["properties"]["spec"]["properties"]["template"];
        template
            .pointer("/x-holds/properties/spec/properties/containers")
            .is_some()
    };
    let cases: Vec<&Case> = current_and_next().filter(has_pod).collect();
    assert!(cases.len() >= 8, "only {} have a pod template", cases.len());
    for case in cases {
        let written = case.version.round_trip(&object).unwrap();
        let container = &written["spec"]["template"]["spec"]["containers"][0];
        assert_eq!(container["resources"]["limits"], limits, "{case}");
        assert!(
            case.version.check(&object, &Default::default()).is_ok(),
            "{case}"
        );
    }
}
