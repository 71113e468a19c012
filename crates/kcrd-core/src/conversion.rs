//! Moving an object between the two versions of its kind.

use std::collections::BTreeMap;
use std::fmt;

use k8s_rules::Segment;
use serde_json::Value;

use crate::Unknown;
use crate::wire::field::{Field, Slot, View};
use crate::wire::notes::Notes;
use crate::wire::read::fill;
use crate::wire::write::Written;

/// Gives what upstream's conversion webhook would, and says what that loses.
pub trait Convert<To> {
    /// The object in the other version. Fails where upstream would panic or return an empty object.
    fn convert(&self) -> Result<Converted<To>, ConversionError>;
}

/// The result of a conversion.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Converted<T> {
    /// The object in the other version.
    pub object: T,
    /// The values of the input that `object` does not hold.
    pub lost: Vec<Loss>,
}

impl<T> Converted<T> {
    #[doc(hidden)]
    pub fn new(object: T, lost: Vec<Loss>) -> Self {
        Self { object, lost }
    }
}

/// A value that a conversion did not carry over.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loss {
    /// Its JSON path in the input.
    pub path: String,
    /// Why it was lost.
    pub reason: &'static str,
}

impl Loss {
    #[doc(hidden)]
    pub fn new(path: impl Into<String>, reason: &'static str) -> Self {
        Self {
            path: path.into(),
            reason,
        }
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path, self.reason)
    }
}

/// Why an object was not converted.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ConversionError {
    /// The other version has no form for the object.
    #[error("{path}: {reason}")]
    #[non_exhaustive]
    Unconvertible {
        /// The JSON path of the cause.
        path: String,
        /// What stands in the way.
        reason: String,
    },
    /// The kind has no version of this name.
    #[error("{kind} has no version {version:?}")]
    UnknownVersion {
        /// The kind's name.
        kind: &'static str,
        /// What was asked for.
        version: String,
    },
    /// The JSON does not fit the types.
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

impl ConversionError {
    #[doc(hidden)]
    pub fn unconvertible(path: impl Into<String>, reason: impl Into<String>) -> Self {
        Self::Unconvertible {
            path: path.into(),
            reason: reason.into(),
        }
    }
}

/// Copies the fields that two types share by JSON name, and leaves out those that only one knows.
/// What neither knows goes along.
pub fn recast<To: Field, From: Field>(from: &From) -> Result<To, ConversionError> {
    let mut json = serde_json::to_value(Written::whole(from.view()))?;
    let [mut own, mut theirs] = [Notes::keeping(), Notes::keeping()];
    let mut to = To::zero();
    fill(&mut From::zero(), &json, &mut own)?;
    fill(&mut to, &json, &mut theirs)?;
    let [own, theirs] = [own, theirs]
        .map(|notes| BTreeMap::from_iter(notes.list.into_iter().map(|it| (it.at, it.expected))));
    let mut is_whole = true;
    for (notes, others) in [(&theirs, &own), (&own, &theirs)] {
        for (at, expected) in notes.iter().filter(|(at, _)| !others.contains_key(at)) {
            if let Some(expected) = expected {
                let reason =
                    format!("one of the two versions cannot read this value; write {expected}");
                return Err(ConversionError::unconvertible(at.to_string(), reason));
            }
            remove(&mut json, at.segments());
            is_whole = false;
        }
    }
    if !is_whole {
        to = To::zero();
        fill(&mut to, &json, &mut Notes::keeping())?;
    }
    // A spec also holds what the top level of its object kept.
    if let View::Record(from) = from.view()
        && let Some(root) = from.rest().and_then(Unknown::root)
        && let Slot::Record(to) = to.slot()
        && let Some(rest) = to.rest_mut()
    {
        rest.keep_root(root.clone());
    }
    Ok(to)
}

fn remove(value: &mut Value, at: &[Segment]) {
    match (value, at) {
        (Value::Object(fields), [Segment::Field(name)]) => drop(fields.remove(name)),
        (Value::Object(fields), [Segment::Field(name) | Segment::Key(name), rest @ ..]) => {
            fields
                .get_mut(name)
                .into_iter()
                .for_each(|it| remove(it, rest));
        }
        (Value::Array(items), [Segment::Index(index), rest @ ..]) => {
            items
                .get_mut(*index)
                .into_iter()
                .for_each(|it| remove(it, rest));
        }
        _ => {}
    }
}
