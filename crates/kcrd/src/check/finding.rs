//! A fault, before and after it is tied to a place in a file.

use std::fmt;

use crd_conform::manifest::{Document, Error, ErrorKind, Location, Source};
use crd_support::{ObjectName, Severity};
use serde::Serialize;
use serde_json::Value;

/// A longer line is minified, and showing a piece of it helps nobody.
const LONGEST_SHOWN_LINE: usize = 2000;

/// An error or a warning about one object.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// An error if the cluster would refuse the object or lose a value of it.
    pub severity: Severity,
    /// The rule's stable id, such as `schema.unknown-field`.
    pub rule: &'static str,
    /// As in `spec.containers[0].name`. Empty for the whole object.
    pub path: String,
    /// What is wrong, and what would be right.
    pub message: String,
    /// The second object, if the rule is about two.
    pub other: Option<Box<ObjectName>>,
}

impl Problem {
    pub(crate) fn error(
        rule: &'static str,
        path: impl Into<String>,
        message: impl Into<String>,
    ) -> Self {
        Self {
            severity: Severity::Error,
            rule,
            path: path.into(),
            message: message.into(),
            other: None,
        }
    }

    /// For an object that fits its schema and not its type.
    pub(crate) fn undecodable(error: &serde_json::Error) -> Self {
        Self::error(
            "operator.decode",
            "",
            format!("the operator cannot decode this object: {error}"),
        )
    }

    pub(crate) fn into_warning(self) -> Self {
        Self {
            severity: Severity::Warning,
            ..self
        }
    }

    /// Whether a cluster would refuse the object for it.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// A [`Problem`] with its place.
pub(crate) struct Finding {
    pub problem: Problem,
    /// `None` when the whole file is at fault.
    pub location: Option<Location>,
    pub source_line: Option<String>,
}

impl Finding {
    fn new(problem: Problem, location: Option<Location>, source: Option<&Source>) -> Self {
        let line = source
            .zip(location)
            .and_then(|(source, at)| source.line(at.line));
        let source_line = line
            .filter(|line| line.len() <= LONGEST_SHOWN_LINE)
            .map(String::from);
        Self {
            problem,
            location,
            source_line,
        }
    }

    /// The problems of a document and its repeated keys, in the order of the text.
    pub(crate) fn all_of(
        problems: Vec<Problem>,
        document: &Document<'_>,
        source: &Source,
    ) -> Vec<Self> {
        let repeated = document.duplicate_keys().into_iter().map(|key| {
            let message = "this key is written twice; keep one";
            (
                key.location,
                Problem::error("input.duplicate-key", key.path, message),
            )
        });
        let located = problems
            .into_iter()
            .map(|problem| (document.locate(&problem.path), problem));
        let all = repeated.chain(located);
        let mut findings: Vec<_> = all
            .map(|(at, problem)| Self::new(problem, Some(at), Some(source)))
            .collect();
        findings.sort_by_key(|finding| finding.location);
        findings
    }

    /// For a file or a document that could not be read.
    pub(crate) fn unreadable(error: &Error, source: Option<&Source>) -> Self {
        let rule = match error.kind {
            ErrorKind::Io => "input.unreadable",
            ErrorKind::Encoding => "input.encoding",
            ErrorKind::Template => "input.template",
            ErrorKind::Limit => "input.limit",
            _ => "input.syntax",
        };
        Self::new(
            Problem::error(rule, "", &error.message),
            error.location,
            source,
        )
    }
}

/// The object that findings are about. Displays as `CloneSet shop/web`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Subject {
    api_version: String,
    kind: String,
    namespace: Option<String>,
    name: Option<String>,
}

impl Subject {
    /// `None` for a document that does not say what it is.
    pub(crate) fn of(object: &Value) -> Option<Self> {
        let text = |value: &Value| value.as_str().map(String::from);
        let metadata = &object["metadata"];
        Some(Self {
            api_version: text(&object["apiVersion"])?,
            kind: text(&object["kind"])?,
            namespace: text(&metadata["namespace"]),
            name: text(&metadata["name"]).or_else(|| text(&metadata["generateName"])),
        })
    }

    /// As in `apps/v1 Deployment`.
    pub(crate) fn type_name(&self) -> String {
        format!("{} {}", self.api_version, self.kind)
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.namespace, &self.name) {
            (Some(namespace), Some(name)) => write!(f, "{} {namespace}/{name}", self.kind),
            (None, Some(name)) => write!(f, "{} {name}", self.kind),
            (_, None) => f.write_str(&self.kind),
        }
    }
}
