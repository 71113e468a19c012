//! SARIF 2.1.0, which code scanning services read.

use std::collections::BTreeSet;
use std::io::{self, Write};

use serde_json::{Value, json};

use super::Writer;
use super::json::{Items, encoded};
use super::text::{printable, sentence};
use crate::check::file::Report;
use crate::check::summary::Summary;
use crate::rules;

#[derive(Default)]
pub(super) struct Sarif {
    results: Items,
    rules: BTreeSet<&'static str>,
}

impl Sarif {
    pub(super) fn begin(out: &mut dyn Write) -> io::Result<Self> {
        let schema = "https://json.schemastore.org/sarif-2.1.0.json";
        write!(
            out,
            r#"{{"$schema": "{schema}", "version": "2.1.0", "runs": [{{"#
        )?;
        write!(
            out,
            "\n  \"columnKind\": \"unicodeCodePoints\",\n  \"results\": ["
        )?;
        Ok(Self::default())
    }
}

impl Writer for Sarif {
    fn document(&mut self, out: &mut dyn Write, file: &str, report: &Report) -> io::Result<()> {
        for finding in &report.findings {
            let (line, column) = finding.location.map_or((1, 1), |at| (at.line, at.column));
            let mut result = json!({
                "ruleId": finding.problem.rule,
                "level": finding.problem.severity.to_string(),
                "message": message(&sentence(report.subject.as_ref(), finding)),
                "locations": [location(finding.file_or(file), line, column)],
            });
            if let Some(other) = &finding.other {
                result["relatedLocations"] = json!([location(&other.file, other.line, 1)]);
            }
            self.rules.insert(finding.problem.rule);
            self.results.write(out, &result)?;
        }
        Ok(())
    }

    /// Changes and caveats are notifications, so that they open no alert.
    fn end(&mut self, out: &mut dyn Write, summary: &Summary) -> io::Result<()> {
        let rule = |id: &&str| {
            let text = rules::find(id).map_or_else(|| id.to_string(), |it| it.text);
            json!({"id": id, "shortDescription": {"text": text}})
        };
        let rules: Vec<_> = self.rules.iter().map(rule).collect();
        let tool = json!({"driver": {"name": "kcrd", "version": env!("CARGO_PKG_VERSION"), "rules": rules}});
        let changes = summary.changes.iter().map(|it| {
            let (text, place) = (it.sentence(), location(&it.file, it.line, 1));
            json!({"level": "note", "message": message(&text), "locations": [place]})
        });
        let caveats = summary.caveats().into_iter().chain(summary.assumptions());
        let caveats = caveats.map(|it| json!({"level": "note", "message": message(&it)}));
        let notes: Vec<_> = changes.chain(caveats).collect();
        let run = json!([{"executionSuccessful": true, "toolExecutionNotifications": notes}]);
        let (tool, run) = (encoded(&tool)?, encoded(&run)?);
        writeln!(
            out,
            "\n  ],\n  \"tool\": {tool},\n  \"invocations\": {run}\n}}]}}"
        )
    }
}

/// A viewer would turn `[text](target)` into a link, and take `{0}` for a placeholder.
fn message(text: &str) -> Value {
    let text = printable(text).replace("](", r"\](");
    json!({"text": text.replace('{', "{{").replace('}', "}}")})
}

fn location(file: &str, line: usize, column: usize) -> Value {
    json!({"physicalLocation": {
        "artifactLocation": {"uri": uri(file)},
        "region": {"startLine": line, "startColumn": column},
    }})
}

fn uri(file: &str) -> String {
    let file = file.replace(std::path::MAIN_SEPARATOR, "/");
    let encode = |byte: u8| match byte {
        _ if byte.is_ascii_alphanumeric() || b"/-._~".contains(&byte) => {
            char::from(byte).to_string()
        }
        _ => format!("%{byte:02X}"),
    };
    let path: String = file.trim_start_matches("./").bytes().map(encode).collect();
    if path.starts_with('/') {
        format!("file://{path}")
    } else {
        path
    }
}
