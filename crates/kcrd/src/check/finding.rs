//! A fault, before and after it is tied to a place in a file.

use std::fmt;

use crd_conform::manifest::{Document, Error, ErrorKind, Location, Source};
use crd_conform::structural;
use k8s_rules::{FieldPath, Segment};
use kcrd_core::{ObjectName, Severity};
use serde::Serialize;
use serde_json::Value;

use crate::index::Entry;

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
    /// The path in segments, unless it was given as text.
    pub(crate) field: Option<FieldPath>,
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
            field: None,
        }
    }

    pub(crate) fn at(rule: &'static str, field: FieldPath, message: impl Into<String>) -> Self {
        let problem = Self::error(rule, field.to_string(), message);
        Self {
            field: Some(field),
            ..problem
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

    fn locate(&self, document: &Document<'_>) -> Location {
        // Some rules take their path from a report that has it as text, indexes and all.
        let is_text = |it: &Segment| matches!(it, Segment::Field(name) if name.ends_with(']'));
        match &self.field {
            Some(field) if !field.segments().iter().any(is_text) => document.locate_field(field),
            _ => document.locate(&self.path),
        }
    }

    pub(super) fn is_about_a_variable(&self) -> bool {
        self.message.contains("${") && !self.message.contains("${{")
    }

    /// Whether a cluster would refuse the object for it.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl From<structural::Finding> for Problem {
    fn from(finding: structural::Finding) -> Self {
        let message = match finding.suggestion {
            Some(suggestion) => format!("{}; {suggestion}", finding.message),
            None => finding.message,
        };
        Self::at(finding.rule.id(), finding.field, message)
    }
}

impl From<kcrd_core::Finding> for Problem {
    fn from(finding: kcrd_core::Finding) -> Self {
        Self {
            severity: finding.severity,
            other: finding.other,
            ..Self::at(finding.rule, finding.field, finding.message)
        }
    }
}

/// A [`Problem`] with its place.
#[derive(Clone)]
pub(crate) struct Finding {
    pub problem: Problem,
    /// `None` when the whole file is at fault.
    pub location: Option<Location>,
    pub source_line: Option<String>,
    /// Where the second object of a rule about two is.
    pub other: Option<Box<Place>>,
}

impl Finding {
    pub(crate) fn new(
        problem: Problem,
        location: Option<Location>,
        source: Option<&Source>,
    ) -> Self {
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
            other: None,
        }
    }

    /// The problems of a document and its repeated keys, in the order of the text.
    pub(crate) fn all_of(
        problems: Vec<Problem>,
        document: &Document<'_>,
        source: &Source,
    ) -> Vec<Self> {
        let repeated = document.duplicate_keys().into_iter().map(|key| {
            let message =
                "this key is written twice, and kubectl would drop its earlier value; keep one";
            (
                key.location,
                Problem::error("input.duplicate-key", key.path, message),
            )
        });
        let located = problems
            .into_iter()
            .map(|problem| (problem.locate(document), problem));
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

/// An object of the input. Displays as `CloneSet shop/web at web.yaml:3`.
#[derive(Clone, Serialize)]
pub(crate) struct Place {
    pub file: String,
    pub line: usize,
    object: Subject,
}

impl Place {
    pub(crate) fn of(entry: &Entry<'_>) -> Option<Self> {
        Some(Self {
            file: entry.source.name().to_owned(),
            line: entry.document.locate("").line,
            object: Subject::of(entry.object())?,
        })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}:{}", self.object, self.file, self.line)
    }
}

/// The object that findings are about. Displays as `CloneSet shop/web`.
#[derive(Clone, Serialize)]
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
