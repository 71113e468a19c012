//! Findings as JSON, for the status of a user's own resource.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use k8s_rules::{FieldPath, Segment};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Finding, Findings, Severity};
use crate::ObjectName;

/// How many bytes of rule ids a process keeps. All rules together take a fiftieth of that.
const ID_BYTES: usize = 1 << 20;

/// One rule that does not hold, at one place.
#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Written {
    /// Whether a cluster would refuse the object for it.
    severity: Severity,
    /// The JSON path of the place.
    path: String,
    /// The id of the rule.
    rule: String,
    /// What is wrong and what would be right.
    message: String,
    /// The second object, if the rule is about two.
    #[serde(skip_serializing_if = "Option::is_none")]
    other: Option<Box<ObjectName>>,
}

impl Serialize for Finding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let written = Written {
            severity: self.severity,
            path: self.path.clone(),
            rule: self.rule.to_owned(),
            message: self.message.clone(),
            other: self.other.clone(),
        };
        written.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Finding {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = Written::deserialize(deserializer)?;
        let full = || D::Error::custom("this process has read over 1 MiB of different rule ids");
        Ok(Self {
            severity: written.severity,
            field: FieldPath::from_iter([Segment::Field(written.path.clone())]),
            path: written.path,
            rule: kept_for_good(written.rule).ok_or_else(full)?,
            message: written.message,
            other: written.other,
        })
    }
}

/// A finding's rule is a `&'static str`, so each id that is read is kept once.
fn kept_for_good(id: String) -> Option<&'static str> {
    static IDS: Mutex<(BTreeSet<&'static str>, usize)> = Mutex::new((BTreeSet::new(), 0));
    let (ids, bytes) = &mut *IDS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = ids.get(id.as_str()) {
        return Some(known);
    }
    *bytes = Some(*bytes + id.len()).filter(|total| *total <= ID_BYTES)?;
    let id: &'static str = id.leak();
    ids.insert(id);
    Some(id)
}

impl Serialize for Findings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Findings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self)
    }
}

#[cfg(feature = "schema")]
mod schema {
    use std::borrow::Cow;

    use schemars::{JsonSchema, Schema, SchemaGenerator};

    use super::{Finding, Findings, Written};

    impl JsonSchema for Finding {
        fn schema_name() -> Cow<'static, str> {
            "Finding".into()
        }

        fn json_schema(generator: &mut SchemaGenerator) -> Schema {
            Written::json_schema(generator)
        }
    }

    impl JsonSchema for Findings {
        fn schema_name() -> Cow<'static, str> {
            "Findings".into()
        }

        fn json_schema(generator: &mut SchemaGenerator) -> Schema {
            Vec::<Finding>::json_schema(generator)
        }
    }
}
