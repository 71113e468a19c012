//! The cases of a [`RuleSuite`](crate::RuleSuite) as data, with the operators' verdicts on them.
//!
//! A kind has one file, with a JSON object on each line. A line with `base` holds the object that
//! the cases below it edit.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use kcrd_admission::Kind;
use kcrd_core::{OperatorConfig, Release, SettingError};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::fixture::edit;

/// With a folder in this environment variable, each suite writes its cases there.
pub const EXPORT_VARIABLE: &str = "EXPORT_RULE_CASES";

/// One request to a cluster, written as edits.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Case {
    /// The object that is edited.
    #[serde(skip_serializing)]
    pub base: Value,
    /// The id of the rule that it is about, if any.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub rule: String,
    /// Whether it breaks that rule.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub fails: bool,
    /// For an update, the edits that make the old object from the base.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub old: Option<String>,
    /// The edits that then make the object.
    pub edits: String,
    /// What else the cluster holds, where that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub others: Option<Vec<Value>>,
    /// The feature gates and flags that differ from a bare binary's.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub settings: BTreeMap<String, String>,
    /// Each release's verdict, by its tag. It is `None` where the cluster would not take the old
    /// object or a neighbour.
    pub accepted: BTreeMap<String, Option<bool>>,
}

/// An object to send to a cluster, and what the cluster holds by then.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Question {
    /// What is sent.
    pub object: Value,
    /// What it replaces.
    pub old: Option<Value>,
    /// Its neighbours.
    pub others: Vec<Value>,
}

/// What a cluster says to a [`Question`]. Its words help to find a cause, and are never recorded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// It would store the object.
    Accepted,
    /// It would not.
    Refused(String),
    /// It would not take the old object or a neighbour.
    Unprepared(String),
}

impl Answer {
    /// The verdict, as [`Case::accepted`] holds it.
    pub fn is_accepted(&self) -> Option<bool> {
        match self {
            Self::Accepted => Some(true),
            Self::Refused(_) => Some(false),
            Self::Unprepared(_) => None,
        }
    }
}

impl Case {
    /// The objects after the edits.
    pub fn question(&self) -> Question {
        let mut object = self.base.clone();
        let old = self.old.as_ref().map(|old| {
            edit(&mut object, "metadata.resourceVersion='1'");
            edit(&mut object, old);
            object.clone()
        });
        edit(&mut object, &self.edits);
        let others = self.others.clone().unwrap_or_default();
        Question {
            object,
            old,
            others,
        }
    }

    /// Whether a release serves the object's version.
    pub fn is_served(&self, kind: &Kind, release: Release) -> bool {
        let api_version = self.base["apiVersion"].as_str().unwrap_or_default();
        let version = api_version.rsplit('/').next().unwrap_or_default();
        kind.is_served(version, release)
    }

    /// The operator that the case is put to.
    pub fn config(&self, release: Release) -> Result<OperatorConfig, SettingError> {
        let mut config = OperatorConfig::bare();
        config.set_release(release);
        for (name, value) in &self.settings {
            config.set(name, value)?;
        }
        Ok(config)
    }

    /// Whether the two send the same request to the same cluster.
    pub fn asks_the_same_as(&self, other: &Self) -> bool {
        (&self.edits, &self.old, &self.settings) == (&other.edits, &other.old, &other.settings)
            && (&self.base, &self.others) == (&other.base, &other.others)
    }

    /// A kind's cases in the folder `dir`. There are none if it has no file there.
    pub fn read(dir: &Path, kind: &Kind) -> io::Result<Vec<Self>> {
        let file = file(dir, kind);
        if !file.exists() {
            return Ok(Vec::new());
        }
        let (mut base, mut cases) = (Value::Null, Vec::new());
        for (index, line) in fs::read_to_string(&file)?.lines().enumerate() {
            let case: Self = serde_json::from_str(line).map_err(|error| {
                io::Error::other(format!("{}:{}: {error}", file.display(), index + 1))
            })?;
            if case.base.is_null() {
                let base = base.clone();
                cases.push(Self { base, ..case });
            } else {
                base = case.base;
            }
        }
        Ok(cases)
    }

    /// Writes a kind's cases into the folder `dir`, each of them once.
    pub fn write(dir: &Path, kind: &Kind, cases: &[Self]) -> io::Result<()> {
        let mut groups: Vec<(&Value, Vec<&Self>)> = Vec::new();
        for case in cases {
            match groups.iter_mut().find(|(base, _)| **base == case.base) {
                Some((_, group)) if group.contains(&case) => {}
                Some((_, group)) => group.push(case),
                None => groups.push((&case.base, vec![case])),
            }
        }
        let mut text = String::new();
        for (base, group) in groups {
            text += &format!("{}\n", json!({ "base": base }));
            for case in group {
                text += &format!("{}\n", serde_json::to_string(case)?);
            }
        }
        fs::create_dir_all(dir)?;
        fs::write(file(dir, kind), text)
    }
}

fn file(dir: &Path, kind: &Kind) -> PathBuf {
    dir.join(format!("{}.jsonl", kind.plural()))
}
