//! The result of a comparison, as text, Markdown and JSON.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;

use serde::Serialize;
use serde_json::json;

use super::acceptance::{Acceptance, blank_entry};
use super::difference::{Change, Difference, one_line};
use super::path::ancestors;

/// How many consequences of one difference are shown, unless all is.
const SHOWN_CONSEQUENCES: usize = 10;

/// From how many places on a change that repeats in one CRD takes one line.
const FOLDED_REPEATS: usize = 3;

/// Which differences a [`Report`] shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Show {
    /// Only those that are breaking and not accepted. The summary still counts the others.
    Breaking,
    /// All, but in text and Markdown the list and map markers that only spell out the default
    /// share one line, as does a change that repeats in a CRD, and a long list of lost fields is cut.
    #[default]
    Folded,
    /// Each on a line of its own.
    All,
}

/// The differences between two sets of CRDs, and the verdict on them.
///
/// It displays as text, with the breaking differences first, and serializes as the JSON report.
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
    #[serde(skip)]
    fails_on_any: bool,
    #[serde(skip)]
    show: Show,
    /// How many compatible and accepted differences [`Show::Breaking`] has taken out.
    #[serde(skip)]
    left_out: [usize; 2],
}

impl Report {
    pub(super) fn new(
        compared: usize,
        differences: Vec<Difference>,
        unused_acceptances: Vec<Acceptance>,
        fails_on_any: bool,
    ) -> Self {
        Self {
            passed: !differences.iter().any(|it| fails(it, fails_on_any)),
            compared,
            differences,
            unused_acceptances,
            fails_on_any,
            show: Show::default(),
            left_out: [0; 2],
        }
    }

    /// Chooses what the report shows. It does not change whether it passed.
    #[must_use]
    pub fn showing(mut self, show: Show) -> Self {
        if show == Show::Breaking {
            let [_, compatible, accepted] = self.counts();
            self.left_out = [compatible, accepted];
            self.differences.retain(|it| verdict(it) == "breaking");
        }
        Self { show, ..self }
    }

    /// A file of accepted differences, with an entry for each difference that fails the gate.
    ///
    /// Each reason is blank, and the file is refused until a person has filled it in.
    pub fn to_acceptances(&self) -> String {
        let failing = self
            .labelled()
            .filter(|(_, it)| fails(it, self.fails_on_any));
        let mut seen = HashSet::new();
        let entries = failing.map(|(kind, difference)| blank_entry(kind, difference));
        let entries: String = entries.filter(|entry| seen.insert(entry.clone())).collect();
        format!("accepted:\n{entries}")
    }

    /// The lines of the text report that show differences, without unused entries and the summary.
    pub fn lines(&self) -> Vec<String> {
        let (rows, markers) = self.rows();
        let mut lines = Vec::new();
        for (kind, difference, repeats) in rows {
            let reason = difference.accepted.as_deref();
            let reason = reason.map_or_else(String::new, |it| format!(" ({})", one_line(it)));
            lines.push(format!(
                "{:<10}  {}{reason}",
                verdict(difference),
                difference.line(kind)
            ));
            lines.extend(
                self.remarks(difference, repeats)
                    .map(|it| format!("{:<12}- {it}", "")),
            );
        }
        lines.extend(markers.map(|markers| format!("compatible  {markers}")));
        lines
    }

    /// A summary and a table, for a pull request or a CI job's summary page.
    pub fn to_markdown(&self) -> String {
        let mut lines = vec![format!("**{}**", self.summary())];
        if !self.differences.is_empty() {
            lines.push("\n| Verdict | Kind | Version | Path | Change | Old | New |".to_owned());
            lines.push("|---|---|---|---|---|---|---|".to_owned());
        }
        let (rows, markers) = self.rows();
        for (kind, difference, repeats) in rows {
            let verdict = match &difference.accepted {
                Some(reason) => format!("accepted: {}", code(reason)),
                None if difference.breaking => "**breaking**".to_owned(),
                None => "compatible".to_owned(),
            };
            let version = difference.version.as_deref().unwrap_or_default();
            let (subject, [old, new]) = (difference.subject(), difference.values());
            let mut cells = [kind, version, &difference.path, &subject, &old, &new].map(code);
            cells[3].extend(
                self.remarks(difference, repeats)
                    .map(|it| format!("<br>{}", code(&it))),
            );
            let cells = cells.map(|text| cell(&text)).join(" | ");
            lines.push(format!("| {} | {cells} |", cell(&verdict)));
        }
        lines.extend(markers.map(|markers| format!("| compatible | | | | {markers} | | |")));
        for unused in &self.unused_acceptances {
            lines.push(format!(
                "\nAccepted, but not found: {}",
                code(&unused.to_string())
            ));
        }
        lines.join("\n") + "\n"
    }

    /// The breaking differences and then the others, and the sentence for the folded markers.
    fn rows(&self) -> (Vec<Row<'_>>, Option<String>) {
        let is_harmless_marker =
            |it: &Difference| it.change == Change::Marker && verdict(it) == "compatible";
        let markers = self
            .differences
            .iter()
            .filter(|it| is_harmless_marker(it))
            .count();
        let folds = markers > 1 && self.show != Show::All;
        let mut rows: Vec<_> = self.labelled().map(|(kind, it)| (kind, it, 0)).collect();
        rows.retain(|(_, it, _)| !(folds && is_harmless_marker(it)));
        if self.show == Show::Folded {
            fold_repeats(&mut rows);
        }
        rows.sort_by_key(|(_, it, _)| verdict(it) != "breaking");
        let sentence = || format!("{markers} list and map markers only spell out the default");
        (rows, folds.then(sentence))
    }

    /// The lines under a difference.
    fn remarks(&self, difference: &Difference, repeats: usize) -> impl Iterator<Item = String> {
        let all = &difference.consequences;
        let shown = if self.show == Show::Folded {
            SHOWN_CONSEQUENCES
        } else {
            all.len()
        };
        let more = (all.len() > shown).then(|| format!("and {} more", all.len() - shown));
        let repeats = (repeats > 0).then(|| format!("the same at {repeats} more places"));
        let shown = all.iter().take(shown).map(|it| one_line(it));
        shown.chain(more).chain(repeats)
    }

    /// How many differences are breaking, compatible and accepted.
    fn counts(&self) -> [usize; 3] {
        let count = |word| {
            self.differences
                .iter()
                .filter(|it| verdict(it) == word)
                .count()
        };
        let [compatible, accepted] = self.left_out;
        [
            count("breaking"),
            count("compatible") + compatible,
            count("accepted") + accepted,
        ]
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

    /// The last line of the text report, which counts the differences.
    pub fn summary(&self) -> String {
        let crds = match self.compared {
            1 => "1 CRD".to_owned(),
            count => format!("{count} CRDs"),
        };
        match self.counts() {
            [0, 0, 0] => format!("{crds} compared: no differences"),
            [breaking, compatible, accepted] => format!(
                "{crds} compared: {breaking} breaking, {compatible} compatible, {accepted} accepted"
            ),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in self.lines() {
            writeln!(f, "{line}")?;
        }
        for unused in &self.unused_acceptances {
            writeln!(f, "{:<10}  {unused}: accepted, but not found", "unused")?;
        }
        writeln!(f, "{}", self.summary())
    }
}

/// A difference, the name of its CRD, and how many more it stands for.
type Row<'a> = (&'a str, &'a Difference, usize);

/// Keeps the first of the same change to fields of one name, as in a type that a CRD uses often.
fn fold_repeats(rows: &mut Vec<Row<'_>>) {
    let likeness = |it: &Difference| {
        let parent = ancestors(it.path.trim_end_matches("[]")).nth(1);
        let name = it.path.get(parent.map_or(0, str::len)..);
        let change = (it.change, &it.keyword, &it.old, &it.new, &it.consequences);
        json!([it.crd, name, it.breaking, it.accepted, change]).to_string()
    };
    let mut alike = HashMap::<String, Vec<usize>>::new();
    for (index, (_, difference, _)) in rows.iter().enumerate() {
        alike.entry(likeness(difference)).or_default().push(index);
    }
    let mut folded = HashSet::<usize>::new();
    for indexes in alike.values().filter(|it| it.len() >= FOLDED_REPEATS) {
        rows[indexes[0]].2 = indexes.len() - 1;
        folded.extend(&indexes[1..]);
    }
    let mut indexes = 0..;
    rows.retain(|_| indexes.next().is_some_and(|it| !folded.contains(&it)));
}

fn fails(difference: &Difference, fails_on_any: bool) -> bool {
    difference.accepted.is_none() && (difference.breaking || fails_on_any)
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
