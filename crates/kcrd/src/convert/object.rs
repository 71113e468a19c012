//! Converts one object, and says what that loses.

use crd_conform::manifest::Document;
use crd_conform::structural::Rule;
use kcrd_admission::{Kind, Severity};
use kcrd_core::{ConversionError, Converted, OperatorConfig};
use serde_json::{Map, Value};

use super::workload;
use crate::check::{Checker, Problem, Subject, Target, decode_native};
use crate::{kinds, native, nulls};

pub(super) struct Conversion {
    /// As the conversion webhook gives it.
    pub object: Value,
    /// The same, but with each value that the conversion left alone as the user wrote it.
    pub as_written: Value,
}

pub(super) struct Converter {
    to: String,
    native: bool,
    loss: Severity,
    pub checker: Checker,
}

impl Converter {
    pub(super) fn new(to: String, native: bool, loss: Severity) -> Self {
        let checker = Checker::new(OperatorConfig::default()).status(true);
        Self {
            to,
            native,
            loss,
            checker,
        }
    }

    /// The object in the other version, unless the document is to stay as it is.
    pub(super) fn convert(&self, document: &Document<'_>) -> (Option<Conversion>, Vec<Problem>) {
        // Converting would settle, unasked, which of two equal keys counts.
        match document.duplicate_keys().is_empty() {
            true => self.convert_value(&document.value),
            false => (None, Vec::new()),
        }
    }

    pub(super) fn convert_value(&self, written: &Value) -> (Option<Conversion>, Vec<Problem>) {
        let to = self.to.as_str();
        if let Some(mover) = workload::mover(written).filter(|_| self.native) {
            return self.move_workload(written, mover);
        }
        let (kind, from) = match self.checker.catalog.target(written) {
            Ok(Target {
                built_in: Some(own),
                ..
            }) => (own.kind, own.version),
            Err(problem) if Subject::of(written).is_some() => return (None, vec![problem]),
            _ => return (None, Vec::new()),
        };
        if from.name() == to {
            return (None, Vec::new());
        }
        if kind.version(to).is_none() {
            let message = format!("{} has no version {to}, so it stays as it is", kind.name());
            let problem = Problem::error("convert.no-such-version", "apiVersion", message);
            return (None, vec![problem.into_warning()]);
        }
        let object = nulls::resolved(written);
        let attempt = || {
            Ok((
                from.round_trip(&object)?,
                from.unknown_fields(&object)?,
                kind.convert(&object, to)?,
            ))
        };
        match attempt() {
            Ok((decoded, unknown, converted)) => self.done(written, &decoded, &unknown, converted),
            Err(error) => (None, self.refusal(written, error)),
        }
    }

    fn move_workload(
        &self,
        written: &Value,
        mover: workload::Move,
    ) -> (Option<Conversion>, Vec<Problem>) {
        let text = |key| written[key].as_str().unwrap_or_default();
        let native = native::find(text("apiVersion"), text("kind"));
        let findings = native.map(|it| decode_native(it, &mut written.clone()));
        let problems = findings.into_iter().flatten().map(Problem::from);
        let is_unknown = |it: &Problem| it.rule == Rule::UnknownField.id();
        let (unknown, faults): (Vec<_>, Vec<_>) = problems.partition(is_unknown);
        if !faults.is_empty() {
            return (None, not_converted(faults));
        }
        let unknown: Vec<_> = unknown.into_iter().map(|it| it.path).collect();
        match mover(&nulls::resolved(written), &self.to) {
            Ok((decoded, converted)) => self.done(written, &decoded, &unknown, converted),
            Err(error) => (None, self.refusal(written, error)),
        }
    }

    fn done(
        &self,
        written: &Value,
        decoded: &Value,
        unknown: &[String],
        converted: Converted<Value>,
    ) -> (Option<Conversion>, Vec<Problem>) {
        let unknown = unknown
            .iter()
            .map(|path| self.loss("convert.unknown-field", path, "the field is unknown"));
        let lost = converted
            .lost
            .iter()
            .map(|it| self.loss("convert.lost", &it.path, it.reason));
        let problems = unknown.chain(lost).collect();
        let conversion = Conversion {
            as_written: as_written(written, decoded, &converted.object),
            object: converted.object,
        };
        (Some(conversion), problems)
    }

    /// Whether a text that cannot be parsed as whole objects names a version that would be converted.
    pub(super) fn may_concern(&self, text: &str) -> bool {
        let convertible =
            kinds().filter(|it| it.version(&self.to).is_some() && text.contains(it.name()));
        let mut versions = convertible.flat_map(Kind::versions);
        self.native && text.contains("apps/v1")
            || versions.any(|it| it.name() != self.to && text.contains(it.api_version()))
    }

    fn loss(&self, rule: &'static str, path: &str, reason: &str) -> Problem {
        Problem {
            severity: self.loss,
            ..Problem::error(rule, path, format!("lost: {reason}"))
        }
    }

    fn refusal(&self, object: &Value, error: ConversionError) -> Vec<Problem> {
        let (path, reason) = match error {
            ConversionError::Unconvertible { path, reason, .. } => (path, reason),
            other => (String::new(), other.to_string()),
        };
        // A decoder's error has no path, but the schemas can point at its cause.
        let mut problems = Vec::new();
        if path.is_empty() {
            (_, problems) = self.checker.check(&mut object.clone());
            problems.retain(|it| it.rule.ends_with(".type") || it.rule.ends_with(".format"));
        }
        if problems.is_empty() {
            problems.push(Problem::error("convert.impossible", path, reason));
        }
        not_converted(problems)
    }
}

fn not_converted(mut problems: Vec<Problem>) -> Vec<Problem> {
    for problem in &mut problems {
        problem.message.insert_str(0, "not converted: ");
    }
    problems
}

/// Makes in `written` the changes that turn `decoded` into `converted`.
///
/// Decoding alone respells some values and adds zero ones, which is no reason to touch a file.
fn as_written(written: &Value, decoded: &Value, converted: &Value) -> Value {
    match (written, decoded, converted) {
        (Value::Object(written), Value::Object(decoded), Value::Object(converted)) => {
            let mut fields = Map::new();
            for (key, new) in converted {
                let value = match (written.get(key), decoded.get(key)) {
                    (Some(written), Some(old)) => as_written(written, old, new),
                    (None, Some(old)) if old == new => continue,
                    _ => new.clone(),
                };
                fields.insert(key.clone(), value);
            }
            for (key, _) in written
                .iter()
                .filter(|(key, it)| it.is_null() && !decoded.contains_key(*key))
            {
                fields.entry(key).or_insert(Value::Null);
            }
            fields.into()
        }
        (Value::Array(written), Value::Array(decoded), Value::Array(converted))
            if written.len() == converted.len() && decoded.len() == converted.len() =>
        {
            let items = written.iter().zip(decoded).zip(converted);
            items
                .map(|((written, old), new)| as_written(written, old, new))
                .collect()
        }
        _ if decoded == converted => written.clone(),
        _ => converted.clone(),
    }
}
