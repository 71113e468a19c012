//! The file of accepted differences.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::difference::{Change, Difference, one_line, place};
use crate::printable::is_unsafe;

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
    /// Exactly as the report prints it. Empty for a whole CRD or version that came or went.
    #[serde(default)]
    pub path: String,
    /// Whether it also covers all that lies below the path. Below the empty path lies everything.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub subtree: bool,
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
}

/// The lines of an entry that covers `difference`. Its blank reason must be filled in.
pub(super) fn blank_entry(kind: &str, difference: &Difference) -> String {
    let mut entry = format!("  - kind: {}\n", quoted(kind));
    let path = Some(&difference.path).filter(|path| !path.is_empty());
    for (key, text) in [("version", difference.version.as_ref()), ("path", path)] {
        entry.extend(text.map(|text| format!("    {key}: {}\n", quoted(text))));
    }
    entry + &format!("    change: {}\n    reason: \"\"\n", difference.change)
}

/// A YAML string, whatever `text` holds.
fn quoted(text: &str) -> String {
    let mut out = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => out.extend(['\\', character]),
            _ if is_unsafe(character) => out += &format!("\\u{:04x}", u32::from(character)),
            _ => out.push(character),
        }
    }
    out + "\""
}

impl fmt::Display for Acceptance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = place(&self.kind, self.version.as_deref(), &self.path);
        f.write_str(&one_line(&place))
    }
}
