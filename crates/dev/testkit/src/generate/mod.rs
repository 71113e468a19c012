//! Seeded values for a schema.

mod scalar;

use fastrand::Rng;
use kcrd_admission::{Kind, Version};
use kcrd_core::Release;
use serde_json::{Map, Value, json};

/// Makes values for a schema of [`Kind::schema`]. The same seed gives the same values.
///
/// By default every field is set, and the value is valid for the schema, though not for the
/// operator's webhooks. It holds nothing that k8s-openapi would spell differently.
pub struct Generator {
    rng: Rng,
    /// The chance that an optional field is set.
    density: f32,
    hostile: bool,
}

impl Generator {
    /// A generator that sets every field.
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            density: 1.0,
            hostile: false,
        }
    }

    /// The generator for one turn of a loop over seeds: full for 0, and sparse after that.
    pub fn nth(seed: u64) -> Self {
        match seed {
            0 => Self::new(seed),
            _ => Self::new(seed).sparse(),
        }
    }

    /// Leaves out optional fields: most of them inside pod templates, some of them elsewhere.
    #[must_use]
    pub fn sparse(mut self) -> Self {
        self.density = 0.35 + 0.6 * self.rng.f32();
        self
    }

    /// Adds extreme numbers, odd strings, percentages and times, numeric quantities, empty lists,
    /// repeated names and `null`s. The result still decodes, but the schema may refuse it.
    #[must_use]
    pub fn hostile(self) -> Self {
        Self {
            hostile: true,
            ..self
        }
    }

    /// A whole object named `object`, with a spec and a status. Panics if it is not served.
    pub fn object(&mut self, kind: &Kind, version: &Version, release: Release) -> Value {
        let schema = kind.schema(version.name(), release);
        self.object_of(kind, version, &schema.expect("a served version"))
    }

    /// [`object`](Self::object) with the schema at hand, which is much quicker in a loop.
    pub fn object_of(&mut self, kind: &Kind, version: &Version, schema: &Value) -> Value {
        let mut object = json!({
            "apiVersion": version.api_version(),
            "kind": kind.name(),
            "metadata": { "name": "object" },
        });
        for name in ["labels", "annotations"] {
            if self.rng.f32() < self.density {
                let strings = json!({ "additionalProperties": { "type": "string" } });
                object["metadata"][name] = self.value(&strings);
            }
        }
        for name in ["spec", "status"] {
            if let Some(part) = schema["properties"].get(name) {
                object[name] = self.value(part);
            }
        }
        object
    }

    /// A value for any part of such a schema.
    pub fn value(&mut self, schema: &Value) -> Value {
        self.field("", schema, false)
    }

    /// `held` is true inside a Kubernetes type at a schemaless path.
    fn field(&mut self, name: &str, schema: &Value, held: bool) -> Value {
        if let Some(holds) = schema.get("x-holds") {
            let mut value = self.field(name, holds, true);
            if let Value::Object(fields) = &mut value {
                fields.extend(self.properties(schema, held));
            }
            return value;
        }
        if schema.get("properties").is_some() {
            return self.properties(schema, held).into();
        }
        if let Some(entry) = schema.get("additionalProperties") {
            let entries = (0..self.length(held)).map(|_| (self.key(), self.field("", entry, held)));
            return entries.collect();
        }
        if schema.get("items").is_some() {
            return self.list(name, schema, held);
        }
        if let Some(scalar) = self.scalar(name, schema) {
            return scalar;
        }
        if schema["type"] == "object" && schema["x-kubernetes-preserve-unknown-fields"] != true {
            return json!({});
        }
        self.free_form()
    }

    fn properties(&mut self, schema: &Value, held: bool) -> Map<String, Value> {
        let density = match self.density {
            density if held && density < 1.0 => density / 2.5,
            density => density,
        };
        let mut fields = Map::new();
        for (name, property) in schema["properties"].as_object().into_iter().flatten() {
            let needed = lists(&schema["required"], name);
            if self.one_in_hostile(30) {
                fields.insert(name.clone(), Value::Null);
            } else if needed || held && name == "spec" || self.rng.f32() < density {
                fields.insert(name.clone(), self.field(name, property, held));
            }
        }
        // The only CEL rules in these CRDs demand an absolute path.
        if schema.get("x-kubernetes-validations").is_some()
            && let Some(Value::String(path)) = fields.get_mut("value")
        {
            path.insert(0, '/');
        }
        // k8s-openapi refuses a claim that says it is something else.
        if schema
            .pointer("/properties/spec/properties/accessModes")
            .is_some()
        {
            for (name, value) in [("apiVersion", "v1"), ("kind", "PersistentVolumeClaim")] {
                fields.entry(name).and_modify(|it| *it = value.into());
            }
        }
        fields
    }

    fn list(&mut self, name: &str, schema: &Value, held: bool) -> Value {
        let keys = schema["x-kubernetes-list-map-keys"].as_array();
        let mut items: Vec<Value> = Vec::new();
        for _ in 0..self.length(held) {
            let item = self.field(name, &schema["items"], held);
            let clashes = |other: &Value| {
                let mut keys = keys.into_iter().flatten().filter_map(Value::as_str);
                keys.any(|key| other[key] == item[key] && !item[key].is_null())
            };
            if self.hostile || !items.iter().any(clashes) {
                items.push(item);
            }
        }
        items.into()
    }

    /// Lists inside a full pod template get one item, or it would take hundreds of kilobytes.
    fn length(&mut self, held: bool) -> usize {
        match (self.one_in_hostile(6), held && self.density == 1.0) {
            (true, _) => 0,
            (false, true) => 1,
            (false, false) => self.rng.usize(1..=2),
        }
    }

    /// JSON of the kind that a patch holds. It is also a valid embedded resource.
    fn free_form(&mut self) -> Value {
        json!({
            "apiVersion": "v1",
            "kind": "ConfigMap",
            "metadata": { "name": self.word() },
            "nested": { "list": [self.rng.i64(..), { "half": 0.5 }], "gone": null },
        })
    }

    fn one_in_hostile(&mut self, times: u32) -> bool {
        self.hostile && self.rng.u32(..times) == 0
    }
}

fn lists(names: &Value, name: &str) -> bool {
    names.as_array().into_iter().flatten().any(|it| it == name)
}
