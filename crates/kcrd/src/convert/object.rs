//! Converts one object, and says what that loses.

use crd_conform::manifest::Document;
use crd_conform::structural::SchemaRule;
use kcrd_admission::{Kind, Severity, Version};
use kcrd_core::{ConversionError, Converted, OperatorConfig};
use serde_json::{Map, Value};

use super::workload;
use crate::check::{Checker, Problem, Subject, decode_native};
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
    pub(super) fn new(to: String, native: bool, loss: Severity, config: OperatorConfig) -> Self {
        let checker = Checker::new(config).status(true);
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
        // An object may come from a version that the chosen release does not serve.
        let Some((kind, from)) = own_type(written) else {
            let slip = self.checker.catalog.target(written).err();
            let slip = slip.filter(|_| Subject::of(written).is_some());
            return (None, Vec::from_iter(slip));
        };
        if from.name() == to {
            return (None, Vec::new());
        }
        if !self.is_served(kind) {
            let release = self.checker.config.release(kind.group());
            let place = release.map(|it| format!(" in {it}")).unwrap_or_default();
            let message = format!(
                "{} has no version {to}{place}, so it stays as it is",
                kind.name()
            );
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
        let is_unknown = |it: &Problem| it.rule == SchemaRule::UnknownField.id();
        let (unknown, faults): (Vec<_>, Vec<_>) = problems.partition(is_unknown);
        if !faults.is_empty() {
            return (None, not_converted(faults));
        }
        let unknown: Vec<_> = unknown.into_iter().map(|it| it.path).collect();
        let attempt = || {
            let (decoded, mut moved) = mover(&nulls::resolved(written))?;
            if let Some((kind, _)) = own_type(&moved.object).filter(|it| self.is_served(it.0)) {
                let in_version = kind.convert(&moved.object, &self.to)?;
                moved.object = in_version.object;
                moved.lost.extend(in_version.lost);
            }
            Ok((decoded, moved))
        };
        match attempt() {
            Ok((decoded, converted)) => self.done(written, &decoded, &unknown, converted),
            Err(error) => (None, self.refusal(written, error)),
        }
    }

    /// Whether the cluster would take this kind in the wanted version.
    fn is_served(&self, kind: &Kind) -> bool {
        let release = self.checker.config.release(kind.group());
        release.is_some_and(|it| kind.is_served(&self.to, it))
    }

    fn done(
        &self,
        written: &Value,
        decoded: &Value,
        unknown: &[String],
        converted: Converted<Value>,
    ) -> (Option<Conversion>, Vec<Problem>) {
        let message = "the field is unknown, so it is not converted";
        let unknown = (unknown.iter()).map(|it| self.loss("convert.unknown-field", it, message));
        let lost = (converted.lost.iter())
            .map(|it| self.loss("convert.lost", &it.path, &format!("lost: {}", it.reason)));
        let problems = unknown.chain(lost).collect();
        let conversion = Conversion {
            as_written: as_written(written, decoded, &converted.object),
            object: converted.object,
        };
        (Some(conversion), problems)
    }

    /// Whether a text that cannot be parsed as whole objects names a version that would be converted.
    pub(super) fn may_concern(&self, text: &str) -> bool {
        let convertible = kinds().filter(|it| self.is_served(it) && text.contains(it.name()));
        let mut versions = convertible.flat_map(Kind::versions);
        self.native && text.contains("apps/v1")
            || versions.any(|it| it.name() != self.to && text.contains(it.api_version()))
    }

    fn loss(&self, rule: &'static str, path: &str, message: &str) -> Problem {
        Problem {
            severity: self.loss,
            ..Problem::error(rule, path, message)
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

fn own_type(object: &Value) -> Option<(&'static Kind, &'static Version)> {
    let named = kinds().filter(|it| object["kind"] == it.name());
    let mut types = named.flat_map(|kind| kind.versions().iter().map(move |it| (kind, it)));
    types.find(|(_, version)| object["apiVersion"] == version.api_version())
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
            for (key, value) in written {
                if value.is_null() && !decoded.contains_key(key) {
                    fields.entry(key).or_insert(Value::Null);
                }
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
