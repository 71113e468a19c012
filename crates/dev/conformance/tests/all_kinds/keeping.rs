//! Unknown keys, nulls and mistyped values, anywhere in an object, stay where they were.

use std::any::Any;

use fastrand::Rng;
use k8s_openapi::api::core::v1::{Container, PodTemplateSpec};
use kcrd_core::Lossless;
use kcrd_core::internal::field::{AnyField, Atom, Record, Slot, View};
use kcrd_core::internal::shape::Zero;
use kcrd_core::internal::{Root, encode, unreadable};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use testkit::assert_same;

use crate::typed::case_of;

/// Puts things that the types cannot hold below `value`. Each is unlike the others.
fn spoil(value: &mut Value, rng: &mut Rng) {
    let spoil_one = |inner: &mut Value, rng: &mut Rng| {
        let mark = rng.u32(..);
        match rng.u8(..90) {
            0 | 1 => *inner = Value::Null,
            2 => *inner = json!(mark),
            3 => *inner = json!(format!("odd-{mark}")),
            4 => *inner = json!([mark, null]),
            5 => *inner = json!({ "odd": f64::from(mark) + 0.5 }),
            _ => spoil(inner, rng),
        }
    };
    match value {
        Value::Array(items) => items.iter_mut().for_each(|it| spoil_one(it, rng)),
        Value::Object(fields) => {
            fields.values_mut().for_each(|it| spoil_one(it, rng));
            if rng.bool() {
                fields.insert("novelty".into(), json!({ "mark": [rng.u32(..)] }));
            }
        }
        _ => {}
    }
}

/// Makes the same edits to a typed value and to its JSON, and counts them.
#[derive(Default)]
struct Editor {
    edits: usize,
    moves: usize,
}

impl Editor {
    fn field(&mut self, field: &mut dyn AnyField, json: &mut Value) {
        let any: &mut dyn Any = field;
        if let Some(template) = any.downcast_mut::<Lossless<PodTemplateSpec>>() {
            return self.template(template, json);
        }
        if let Some(container) = any.downcast_mut::<Lossless<Container>>() {
            return self.container(container, json);
        }
        let is_text = match field.viewed() {
            View::Absent => return,
            View::Atom(Atom::Text(text)) => json == text,
            _ => false,
        };
        match (field.opened(), json) {
            (Slot::Scalar(scalar), Value::String(text)) if is_text => {
                text.push_str("-edited");
                scalar.set(Atom::Text(text)).unwrap();
                self.edits += 1;
            }
            (Slot::Record(record), json @ Value::Object(_)) => self.record(record, json),
            (Slot::List(list), Value::Array(items)) => {
                for (index, item) in items.iter_mut().enumerate() {
                    self.field(list.item_mut(index).unwrap(), item);
                }
                let written = |index| {
                    encode(list.item(index).unwrap(), serde_json::value::Serializer).unwrap()
                };
                if differ((0..items.len()).map(written).collect()) {
                    list.turn();
                    items.reverse();
                    self.moves += 1;
                }
            }
            _ => {}
        }
    }

    fn record(&mut self, record: &mut dyn Record, json: &mut Value) {
        for (index, member) in record.members().iter().enumerate() {
            let field = record.member_mut(index).unwrap();
            if member.zero == Zero::Inline {
                self.field(field, json);
            } else if let Some(json) = json.get_mut(member.name) {
                self.field(field, json);
            }
        }
    }

    fn template(&mut self, template: &mut PodTemplateSpec, json: &mut Value) {
        let (Some(spec), Some(json)) = (&mut template.spec, json.get_mut("spec")) else {
            return;
        };
        self.list(
            &mut spec.containers,
            json.get_mut("containers"),
            |it| it.name.clone(),
            Self::container,
        );
        // A toleration has no name.
        let tolerations = spec.tolerations.as_deref_mut().unwrap_or_default();
        let key = |it: &k8s_openapi::api::core::v1::Toleration| it.key.clone().unwrap_or_default();
        self.list(
            tolerations,
            json.get_mut("tolerations"),
            key,
            |editor, it, json| {
                editor.text(&mut it.effect, json, "effect");
            },
        );
    }

    fn container(&mut self, container: &mut Container, json: &mut Value) {
        self.text(&mut container.image, json, "image");
        let env = container.env.as_deref_mut().unwrap_or_default();
        self.list(
            env,
            json.get_mut("env"),
            |it| it.name.clone(),
            |editor, it, json| {
                editor.text(&mut it.value, json, "value");
            },
        );
    }

    /// Edits and moves the items, if each has something of its own to be known by.
    fn list<T>(
        &mut self,
        items: &mut [T],
        json: Option<&mut Value>,
        mark: fn(&T) -> String,
        edit: fn(&mut Self, &mut T, &mut Value),
    ) {
        let marks: Vec<String> = items.iter().map(mark).collect();
        if let Some(Value::Array(json)) = json
            && !marks.contains(&String::new())
            && differ(marks)
        {
            items
                .iter_mut()
                .zip(&mut *json)
                .for_each(|(it, json)| edit(self, it, json));
            items.reverse();
            json.reverse();
            self.moves += 1;
        }
    }

    fn text(&mut self, field: &mut Option<String>, json: &mut Value, key: &str) {
        if let Some(json) = json.as_object_mut() {
            *field = Some("edited".into());
            json.insert(key.into(), "edited".into());
            self.edits += 1;
        }
    }
}

fn differ<T: PartialEq>(items: Vec<T>) -> bool {
    items.len() > 1 && (0..items.len()).all(|it| !items[..it].contains(&items[it]))
}

fn keeps<K: Root<Spec: Clone> + DeserializeOwned + Serialize>(editor: &mut Editor) {
    let case = case_of::<K>();
    for seed in 1..13 {
        let context = format!("{case}, seed {seed}");
        let mut json = case.valid(seed);
        spoil(&mut json, &mut Rng::with_seed(seed));
        json["apiVersion"] = K::API_VERSION.into();
        json["kind"] = K::KIND.into();
        let mut object: K = match seed % 3 {
            0 => serde_json::from_str(&json.to_string()).expect(&context),
            1 => K::deserialize(&json).expect(&context),
            _ => serde_saphyr::from_str(&serde_saphyr::to_string(&json).unwrap()).expect(&context),
        };
        let yaml: Value =
            serde_saphyr::from_str(&serde_saphyr::to_string(&object).unwrap()).unwrap();
        assert_same(&json, &yaml, &context);

        editor.field(object.meta_mut(), &mut json["metadata"]);
        editor.field(object.spec_mut(), &mut json["spec"]);
        if let (Some(status), Some(json)) = (object.status_slot(), json.get_mut("status")) {
            editor.field(status, json);
        }
        assert_same(&json, &json!(object), &context);

        let mut other = K::default();
        *other.spec_mut() = object.spec().clone();
        assert_same(&json["spec"], &json!(other)["spec"], &context);
    }
}

/// Makes a list of each string, number and flag that the schema describes, and counts them.
fn mistype(value: &mut Value, schema: &Value) -> usize {
    let schema = schema.get("x-holds").unwrap_or(schema);
    let of = |name: &str| {
        schema["properties"]
            .get(name)
            .or(schema.get("additionalProperties"))
    };
    match value {
        Value::Array(items) => items
            .iter_mut()
            .map(|it| mistype(it, &schema["items"]))
            .sum(),
        Value::Object(fields) => fields
            .iter_mut()
            .filter_map(|(name, it)| Some(mistype(it, of(name)?)))
            .sum(),
        _ if schema.get("type").is_some() => {
            *value = json!([[]]);
            1
        }
        _ => 0,
    }
}

fn reports<K: Root + DeserializeOwned + Serialize>(total: &mut usize) {
    let case = case_of::<K>();
    let mut json = case.valid(1);
    assert_eq!(unreadable(&K::deserialize(&json).unwrap()), [], "{case}");
    let count = mistype(&mut json["spec"], &case.schema["properties"]["spec"]);
    let object = K::deserialize(&json).unwrap();
    assert_eq!(unreadable(&object).len(), count, "{case}");
    assert_same(&json, &json!(object), case);
    *total += count;
}

#[test]
fn nothing_is_lost_or_moved_by_a_read_an_edit_and_a_write() {
    let mut editor = Editor::default();
    macro_rules! each {
        ($($group:ident::$version:ident: $($kind:ident),+;)*) => {
            $($(keeps::<$group::$version::$kind>(&mut editor);)+)*
        };
    }
    with_roots!(each, unreleased);
    assert!(
        editor.edits > 3000 && editor.moves > 500,
        "{} edits, {} moves",
        editor.edits,
        editor.moves
    );
}

#[test]
fn each_mistyped_value_is_reported() {
    let mut total = 0;
    macro_rules! each {
        ($($group:ident::$version:ident: $($kind:ident),+;)*) => {
            $($(reports::<$group::$version::$kind>(&mut total);)+)*
        };
    }
    with_roots!(each, unreleased);
    assert!(total > 500, "only {total} values");
}
