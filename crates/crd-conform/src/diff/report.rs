//! The result of a comparison, as text, Markdown and JSON.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::difference::one_line;
use super::{Acceptance, Difference};

/// The differences between two sets of CRDs, and the verdict on them.
///
/// It displays as text, one line for each difference, and serializes as the JSON report.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Report {
    /// Whether every difference that the gate fails on is accepted.
    pub passed: bool,
    /// How many CRDs stand on either side.
    pub compared: usize,
    /// Ordered by the CRD's name. Accepted differences are listed too.
    pub differences: Vec<Difference>,
    /// Accepted differences that did not occur. They do not fail the gate.
    pub unused_acceptances: Vec<Acceptance>,
}

impl Report {
    /// A summary and a table, for a pull request or a CI job's summary page.
    pub fn to_markdown(&self) -> String {
        let mut lines = vec![format!("**{}**", self.summary())];
        if !self.differences.is_empty() {
            lines.push("\n| Verdict | Kind | Version | Path | Change | Old | New |".to_owned());
            lines.push("|---|---|---|---|---|---|---|".to_owned());
        }
        for (kind, difference) in self.labelled() {
            let verdict = match &difference.accepted {
                Some(reason) => format!("accepted: {}", code(reason)),
                None if difference.breaking => "**breaking**".to_owned(),
                None => "compatible".to_owned(),
            };
            let version = difference.version.as_deref().unwrap_or_default();
            let (subject, [old, new]) = (difference.subject(), difference.values());
            let cells = [kind, version, &difference.path, &subject, &old, &new];
            let cells = cells.map(|text| cell(&code(text))).join(" | ");
            lines.push(format!("| {} | {cells} |", cell(&verdict)));
        }
        for unused in &self.unused_acceptances {
            lines.push(format!(
                "\nAccepted, but not found: {}",
                code(&unused.to_string())
            ));
        }
        lines.join("\n") + "\n"
    }

    /// Each difference with its kind, or with the CRD's name where two CRDs share a kind.
    fn labelled(&self) -> impl Iterator<Item = (&str, &Difference)> {
        let mut sole_crd = BTreeMap::new();
        for Difference { kind, crd, .. } in &self.differences {
            let sole = sole_crd.entry(kind).or_insert(Some(crd));
            sole.take_if(|first| *first != crd);
        }
        self.differences
            .iter()
            .map(move |it| match sole_crd.get(&it.kind) {
                Some(Some(_)) => (it.kind.as_str(), it),
                _ => (it.crd.as_str(), it),
            })
    }

    fn summary(&self) -> String {
        let crds = match self.compared {
            1 => "1 CRD".to_owned(),
            count => format!("{count} CRDs"),
        };
        if self.differences.is_empty() {
            return format!("{crds} compared: no differences");
        }
        let counts = ["breaking", "compatible", "accepted"].map(|word| {
            let count = self
                .differences
                .iter()
                .filter(|it| verdict(it) == word)
                .count();
            format!("{count} {word}")
        });
        format!("{crds} compared: {}", counts.join(", "))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (kind, difference) in self.labelled() {
            write!(f, "{:<10}  {}", verdict(difference), difference.line(kind))?;
            match &difference.accepted {
                Some(reason) => writeln!(f, " ({})", one_line(reason))?,
                None => writeln!(f)?,
            }
        }
        for unused in &self.unused_acceptances {
            writeln!(f, "{:<10}  {unused}: accepted, but not found", "unused")?;
        }
        writeln!(f, "{}", self.summary())
    }
}

fn verdict(difference: &Difference) -> &'static str {
    match difference {
        Difference {
            accepted: Some(_), ..
        } => "accepted",
        Difference { breaking: true, .. } => "breaking",
        _ => "compatible",
    }
}

/// A code span, in which links, mentions and HTML stay text. Its fence is longer than any run of
/// backticks inside.
fn code(text: &str) -> String {
    let text = one_line(text);
    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 1);
    match longest_run {
        _ if text.is_empty() => text,
        0 => format!("`{text}`"),
        _ => format!("{fence} {text} {fence}"),
    }
}

/// A table splits at a bar even inside a code span.
fn cell(markdown: &str) -> String {
    markdown.replace('|', "\\|")
}
