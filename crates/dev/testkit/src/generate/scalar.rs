//! Seeded strings, numbers and booleans.

use serde_json::{Value, json};

use super::Generator;

const QUANTITIES: &[&str] = &["0", "1", "250m", "1.5", "512Mi", "2Gi", "1e3"];
const ODD_QUANTITIES: &[&str] = &["", "-1", "1e999999999999", "9999999999999999999999Ei", "."];
const ODD_PERCENTAGES: &[&str] = &[
    "0%",
    "100%",
    "101%",
    "-5%",
    "+5%",
    "%",
    "5",
    "1.5%",
    " 5%",
    "５%",
    "2147483647%",
    "9223372036854775807%",
    "-9223372036854775808%",
    "99999999999999999999999%",
    "",
];
const ODD_TIMES: &[&str] = &[
    "0001-01-01T00:00:00Z",
    "1970-01-01T00:00:00Z",
    "2024-02-29T23:59:59.999999999+05:30",
    "9999-01-01T00:00:00-08:00",
];
const ODD_STRINGS: &[&str] = &[
    "",
    " ",
    "a",
    "main",
    "/",
    "a/b/c",
    "../..",
    "-",
    ".",
    "*",
    ":",
    "@",
    "é",
    "日本語",
    "a\nb",
    "\0",
    "%s",
    "100%",
    "null",
    "{",
    "{}",
    "[1]",
    "((((",
    "1/0",
    "-1",
    "9223372036854775808",
    "99999999999h",
    "* * * * *",
    "TZ=",
    "@every",
    "http://",
    "x:y@sha256:",
];

/// Strings that are not enums, but whose value decides which rules run.
const BY_NAME: &[(&str, &[&str])] = &[
    (
        "apiVersion",
        &[
            "apps/v1",
            "apps.kruise.io/v1alpha1",
            "apps.kruise.io/v1beta1",
        ],
    ),
    ("kind", &["CloneSet", "Deployment", "StatefulSet", "Job"]),
    ("operator", &["In", "NotIn", "Exists", "Equal", "Gt"]),
    ("restartPolicy", &["Always", "Never", "OnFailure"]),
];

impl Generator {
    /// A value, if the schema is a scalar's.
    pub(super) fn scalar(&mut self, name: &str, schema: &Value) -> Option<Value> {
        let format = schema["format"].as_str().unwrap_or_default();
        let int_or_string = schema["x-kubernetes-int-or-string"] == true;
        if format == "quantity" || int_or_string && schema.get("pattern").is_some() {
            return Some(self.quantity());
        }
        if int_or_string {
            return Some(self.int_or_percentage());
        }
        Some(match (schema["type"].as_str()?, format) {
            ("boolean", _) => self.rng.bool().into(),
            ("integer" | "number", _) => self.integer(format, schema["minimum"].as_i64()),
            ("string", "date-time") => self.time(),
            ("string", "byte") => self.pick(&["YQ==", "Ynl0ZXM="]).into(),
            ("string", _) => self.string(name, schema),
            _ => return None,
        })
    }

    /// A key for a map.
    pub(super) fn key(&mut self) -> String {
        match self.one_in_hostile(3) {
            true => self.pick(ODD_STRINGS).into(),
            false => format!("{}{}", self.pick(&["", "example.com/"]), self.word()),
        }
    }

    /// A DNS label that is most unlikely to come twice.
    pub(super) fn word(&mut self) -> String {
        format!("v-{:x}", self.rng.u32(..))
    }

    fn string(&mut self, name: &str, schema: &Value) -> Value {
        if self.one_in_hostile(80) {
            return "é-".repeat(200).into();
        }
        if self.one_in_hostile(4) {
            return self.pick(ODD_STRINGS).into();
        }
        let listed = match (&schema["enum"], &schema["x-known-values"]) {
            (Value::Array(values), _) => self.rng.choice(values),
            (_, Value::Array(values)) if self.rng.u8(..8) > 0 => self.rng.choice(values),
            _ => None,
        };
        match (listed, BY_NAME.iter().find(|(field, _)| *field == name)) {
            (Some(value), _) => value.clone(),
            (None, Some((_, values))) => self.pick(values).into(),
            // The reason of a standard condition may have no hyphen.
            (None, None) if name == "reason" && schema.get("pattern").is_some() => {
                self.word().replace('-', "").into()
            }
            (None, None) => self.word().into(),
        }
    }

    fn integer(&mut self, format: &str, least: Option<i64>) -> Value {
        if !self.one_in_hostile(2) {
            return self.rng.i64(0..=12).max(least.unwrap_or(0)).into();
        }
        let (min, max) = match format {
            "int32" => (i32::MIN.into(), i32::MAX.into()),
            "uint64" => (0, i64::MAX),
            _ => (i64::MIN, i64::MAX),
        };
        self.pick(&[min, min.max(-1), 0, 101, max - 1, max]).into()
    }

    fn int_or_percentage(&mut self) -> Value {
        if self.rng.bool() {
            self.integer("int32", None)
        } else if self.one_in_hostile(2) {
            self.pick(ODD_PERCENTAGES).into()
        } else {
            format!("{}%", self.rng.u8(..=100)).into()
        }
    }

    fn quantity(&mut self) -> Value {
        if self.one_in_hostile(4) {
            json!([1, 0.5, -3, i64::MAX])[self.rng.usize(..4)].clone()
        } else if self.one_in_hostile(3) {
            self.pick(ODD_QUANTITIES).into()
        } else {
            self.pick(QUANTITIES).into()
        }
    }

    fn time(&mut self) -> Value {
        if self.one_in_hostile(2) {
            return self.pick(ODD_TIMES).into();
        }
        let (month, second) = (self.rng.u8(1..=12), self.rng.u8(..60));
        format!("2025-{month:02}-17T08:30:{second:02}Z").into()
    }

    fn pick<T: Copy>(&mut self, values: &[T]) -> T {
        values[self.rng.usize(..values.len())]
    }
}
