//! The API server's verdict on Kubernetes' own kinds.

mod kinds;
mod schema;

use crd_conform::structural::{Options, Rule};
use k8s_rules::Kubernetes;
use serde_json::Value;

use crate::check::Problem;
pub(crate) use kinds::{NATIVES, Native, find, names};
pub(crate) use schema::{Descriptions, inlined};

impl Native {
    /// Leaves the object without its unknown fields.
    pub(crate) fn check(
        &self,
        object: &mut Value,
        _old: Option<&Value>,
        kubernetes: Kubernetes,
    ) -> Vec<Problem> {
        if kubernetes < self.since {
            let (kind, since) = (self.kind, self.since);
            let message = format!(
                "Kubernetes {kubernetes} does not serve this version of {kind}; {since} is the first that does"
            );
            return vec![Problem::error("kind.not-in-release", "apiVersion", message)];
        }
        self.decode(object)
    }

    /// What Go's strict decoder finds.
    pub(crate) fn decode(&self, object: &mut Value) -> Vec<Problem> {
        let options = Options::default().schemaless(true).mend(true);
        let verdict = self.decoder().map(|it| it.prune(object, options));
        let problem = |finding: crd_conform::structural::Finding| {
            // Here it is the API server that decodes, and not an operator.
            let rule = match finding.rule {
                Rule::SchemalessUnknownField => Rule::UnknownField,
                Rule::SchemalessType => Rule::Type,
                Rule::SchemalessFormat => Rule::Format,
                other => other,
            };
            Problem {
                rule: rule.id(),
                ..finding.into()
            }
        };
        let findings = verdict.unwrap_or_default().findings.into_iter();
        findings
            .map(problem)
            .chain(self.undecodable_bytes(object))
            .collect()
    }

    /// The message leaves the value out, since it may be a secret.
    fn undecodable_bytes(&self, object: &Value) -> impl Iterator<Item = Problem> {
        let (field, plain) = match self.kind {
            "Secret" => ("data", "stringData"),
            _ => ("binaryData", "data"),
        };
        let entries = object[field].as_object().into_iter().flatten();
        let is_faulty = |(_, value): &(_, &Value)| value.as_str().is_some_and(|it| !is_base64(it));
        entries.filter(is_faulty).map(move |(key, _)| {
            let message = format!("must be base64; encode it, or move it to `{plain}`");
            Problem::error(Rule::Format.id(), format!("{field}[{key}]"), message)
        })
    }
}

/// As Go reads it: line breaks do not count, and the last digit may have bits to spare.
fn is_base64(text: &str) -> bool {
    let text = text.replace(['\r', '\n'], "");
    let digits = text.trim_end_matches('=');
    text.len().is_multiple_of(4)
        && text.len() - digits.len() <= 2
        && digits
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || c == '+' || c == '/')
}
