//! A fault, before and after it is tied to a place in a file.

use std::fmt;

use crd_conform::manifest::{Document, DuplicateKey, Error, ErrorKind, Location, Source};
use crd_conform::structural;
use k8s_rules::{FieldPath, Segment};
use kcrd_admission::{ObjectName, Severity};
use serde::Serialize;
use serde_json::Value;

use super::secrecy::{self, Placement};
use crate::index::Entry;
use crate::render::Origin;

pub(super) const REPEATED_KEY: &str = "input.duplicate-key";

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
    /// What is wrong, and what would be right. It quotes no value of a Secret or an environment.
    pub message: String,
    /// The second object, if the rule is about two.
    pub other: Option<Box<ObjectName>>,
    /// The path in segments, unless it was given as text.
    pub(crate) field: Option<FieldPath>,
    /// Whether its place is in a Secret or an environment, so that its line is never shown.
    pub(crate) is_secret: bool,
    /// Whether it is about an unknown field whose name is like that of a known one beside it.
    pub(crate) is_typo: bool,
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
            is_secret: false,
            is_typo: false,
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
        let message = format!("the operator cannot decode this object: {error}");
        Self::error("operator.decode", "", message)
    }

    pub(crate) fn into_warning(self) -> Self {
        Self {
            severity: Severity::Warning,
            ..self
        }
    }

    fn locate(&self, document: &Document<'_>) -> Location {
        match &self.field {
            Some(field) if !field.segments().iter().any(is_text) => document.locate_field(field),
            Some(field) => document.locate(&field.to_string()),
            None => document.locate(&self.path),
        }
    }

    /// The path as fields and indexes, in whichever way it was given.
    pub(super) fn steps(&self) -> Vec<Segment> {
        fn parsed(text: &str) -> Vec<Segment> {
            let step = |it: &str| match it.strip_suffix(']').map(|it| (it, it.parse())) {
                Some((_, Ok(index))) => Segment::Index(index),
                Some((key, _)) => Segment::Field(key.to_owned()),
                None => Segment::Field(it.to_owned()),
            };
            let steps = text.split(['.', '[']).filter(|it| !it.is_empty());
            steps.map(step).collect()
        }
        let Some(field) = &self.field else {
            return parsed(&self.path);
        };
        let steps = |it: &Segment| match it.name() {
            Some(text) if is_text(it) => parsed(text),
            Some(name) => vec![Segment::Field(name.to_owned())],
            None => vec![it.clone()],
        };
        field.segments().iter().flat_map(steps).collect()
    }

    /// Whether it is about an unknown field for which there is no hint.
    pub(super) fn is_like_no_field(&self) -> bool {
        self.rule.ends_with(".unknown-field") && !self.is_typo && !self.message.contains(';')
    }

    /// Whether a cluster would refuse the object for it.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// Some rules take their path from a report that has it as text, indexes and all.
fn is_text(segment: &Segment) -> bool {
    let Segment::Field(name) = segment else {
        return false;
    };
    let item = name.strip_suffix(']').and_then(|it| it.rsplit_once('['));
    item.is_some_and(|(_, index)| index.parse::<usize>().is_ok())
}

impl From<structural::Unevaluated> for Problem {
    fn from(it: structural::Unevaluated) -> Self {
        let message = format!(
            "kcrd cannot evaluate `{}`, so a cluster may refuse this object: {}",
            it.constraint, it.reason
        );
        Self::at("schema.unevaluated", it.field, message)
    }
}

impl From<&DuplicateKey> for Problem {
    fn from(key: &DuplicateKey) -> Self {
        let problem = |cause: &str| {
            let message = format!("this key is written twice{cause}; keep one");
            Self::at(REPEATED_KEY, key.field.clone(), message)
        };
        match key.is_same {
            true => problem(" with one value, which only some tools accept").into_warning(),
            false => problem(", and kubectl would drop its earlier value"),
        }
    }
}

impl From<structural::SchemaFinding> for Problem {
    fn from(finding: structural::SchemaFinding) -> Self {
        let message = match finding.suggestion {
            Some(suggestion) => format!("{}; {suggestion}", finding.message),
            None => finding.message,
        };
        Self::at(finding.rule.id(), finding.field, message)
    }
}

impl From<kcrd_admission::Finding> for Problem {
    fn from(finding: kcrd_admission::Finding) -> Self {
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
    /// Left out where it may hold the value of a Secret or of an environment variable.
    pub(super) source_line: Option<String>,
    /// Where the second object of a rule about two is.
    pub other: Option<Box<Place>>,
    /// The file to edit, if it is not the one that was read.
    pub file: Option<String>,
    /// The overlays or the charts whose output has the fault.
    pub produced_by: Vec<String>,
}

impl Finding {
    pub(crate) fn new(
        problem: Problem,
        location: Option<Location>,
        source: Option<&Source>,
    ) -> Self {
        Self::placed(problem, location, source, Placement::Unknown)
    }

    fn placed(
        mut problem: Problem,
        location: Option<Location>,
        source: Option<&Source>,
        placement: Placement,
    ) -> Self {
        let place = source.zip(location);
        if let Some((source, at)) = place {
            secrecy::hide_slipped(&mut problem, source, at);
        }
        let place = place.filter(|_| !problem.is_secret);
        let line = place.and_then(|(source, at)| secrecy::shown_line(source, at, placement));
        Self {
            problem,
            location,
            source_line: line.map(String::from),
            other: None,
            file: None,
            produced_by: Vec::new(),
        }
    }

    /// Points it at another file, whose text is `source`.
    pub(crate) fn move_to(
        &mut self,
        file: String,
        location: Option<Location>,
        source: Option<&Source>,
    ) {
        let moved = Self::new(self.problem.clone(), location, source);
        (self.problem, self.source_line) = (moved.problem, moved.source_line);
        (self.file, self.location) = (Some(file), location);
    }

    /// Points a finding about a rendered document at the file to edit.
    pub(crate) fn trace(&mut self, origin: &Origin<'_>) {
        // The path may stop before a key that is hidden.
        let whole = self.problem.field.as_ref().map(FieldPath::to_string);
        let site = origin.site(whole.as_ref().unwrap_or(&self.problem.path));
        self.move_to(site.file, site.location, site.source);
        self.produced_by = Vec::from_iter(origin.unit.map(|it| it.label.clone()));
    }

    /// The file that it is about, when it was found in `read`.
    pub(crate) fn file_or<'a>(&'a self, read: &'a str) -> &'a str {
        self.file.as_deref().unwrap_or(read)
    }

    /// The problems of a document and its repeated keys, in the order of the text.
    pub(crate) fn all_of(
        problems: Vec<Problem>,
        document: &Document<'_>,
        source: &Source,
    ) -> Vec<Self> {
        let mut findings = Self::all_judged(problems, &document.value, document, source);
        // An edit would change only one of the two.
        for Self { problem, .. } in &mut findings {
            if problem.rule == REPEATED_KEY {
                problem.severity = Severity::Error;
            }
        }
        findings
    }

    /// As [`Self::all_of`], for `check`. `object` stands for the document's value, which it has taken.
    pub(super) fn all_judged(
        mut problems: Vec<Problem>,
        object: &Value,
        document: &Document<'_>,
        source: &Source,
    ) -> Vec<Self> {
        let keys = document.duplicate_keys();
        let mut repeats: Vec<Problem> = keys.iter().map(Problem::from).collect();
        secrecy::hide_values(&mut repeats, object);
        secrecy::hide_values(&mut problems, object);
        // Two documents have run into one, and the first may be a Secret.
        if keys.iter().any(|it| it.path == "kind") {
            secrecy::hide_values_of_secret(&mut problems, object);
        }
        let repeats = keys.iter().map(|it| it.location).zip(repeats);
        let located = problems.into_iter().map(|it| (it.locate(document), it));
        let finding = |(at, problem): (Location, Problem)| {
            // A line that has lost its indentation reads as a field that is like no other.
            let placement = match keys.is_empty() && !problem.is_like_no_field() {
                true => Placement::Open,
                false => Placement::Unknown,
            };
            Self::placed(problem, Some(at), Some(source), placement)
        };
        let mut findings: Vec<Self> = repeats.chain(located).map(finding).collect();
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
        let problem = Problem::error(rule, "", &error.message);
        Self::new(problem, error.location, source)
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
    pub api_version: String,
    pub kind: String,
    pub namespace: Option<String>,
    pub name: Option<String>,
}

impl Subject {
    /// `None` for a document that does not say what it is.
    pub(crate) fn of(object: &Value) -> Option<Self> {
        // An open quote swallows the lines below it, and their values.
        let text = |value: &Value| {
            let text = value.as_str()?;
            let end = text.find(' ').filter(|_| text.contains(": "));
            text.get(..end.unwrap_or(text.len())).map(String::from)
        };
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
