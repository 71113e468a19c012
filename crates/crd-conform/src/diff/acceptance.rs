//! The file of accepted differences.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::difference::{one_line, place};
use super::{Change, Difference};

/// One entry in a file of accepted differences:
///
/// ```yaml
/// accepted:
///   - kind: Widget
///     version: v1
///     path: .spec.colour
///     change: field-removed
///     reason: No release ever read it.
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an entry with kind, path and reason")]
#[non_exhaustive]
pub struct Acceptance {
    /// The kind, or the CRD's name.
    pub kind: String,
    /// `None` accepts the difference in every version.
    pub version: Option<String>,
    /// Exactly as the report prints it; fields below it are not covered. Empty for a whole CRD
    /// or version that came or went.
    #[serde(default)]
    pub path: String,
    /// `None` accepts any change at the path.
    pub change: Option<Change>,
    /// Why the difference is harmless, or worth it. Must not be blank.
    pub reason: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    accepted: Option<Vec<Value>>,
}

impl Acceptance {
    /// The entries of one document of the file.
    pub(super) fn parse_all(document: &Value) -> Result<Vec<Self>, String> {
        let file = File::deserialize(document).map_err(|error| error.to_string())?;
        let numbered = file.accepted.iter().flatten().zip(1..);
        let parse = |(entry, number): (_, u64)| {
            Self::parse(entry).map_err(|cause| format!("entry {number}: {cause}"))
        };
        numbered.map(parse).collect()
    }

    fn parse(entry: &Value) -> Result<Self, String> {
        let mut entry = entry.clone();
        if let Some(keys) = entry.as_object_mut() {
            // An empty value then reads as missing, and that error names the key.
            keys.retain(|_, value| !value.is_null());
        }
        let entry = Self::deserialize(entry).map_err(|error| error.to_string())?;
        if entry.reason.trim().is_empty() {
            return Err("the reason is blank; say why the difference is accepted".to_owned());
        }
        Ok(entry)
    }

    pub(super) fn covers(&self, difference: &Difference) -> bool {
        (self.kind == difference.kind || self.kind == difference.crd)
            && (self.version.is_none() || self.version == difference.version)
            && self.path == difference.path
            && self.change.is_none_or(|change| change == difference.change)
    }
}

impl fmt::Display for Acceptance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = place(&self.kind, self.version.as_deref(), &self.path);
        f.write_str(&one_line(&place))
    }
}
