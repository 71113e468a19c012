//! The keys above each line, by indentation alone, for a template or a text that does not parse.

pub(super) struct Line<'a> {
    /// Both start at 1. The column is that of the text after any `- `.
    pub number: usize,
    pub column: usize,
    /// How many `---` stand above it.
    pub document: usize,
    /// From the top of the document down, with the line's own last if it has one.
    pub keys: Vec<&'a str>,
    pub has_key: bool,
    pub text: &'a str,
    /// The text after the key.
    pub value: &'a str,
}

/// Leaves out blank lines and comments.
pub(super) fn outline(text: &str) -> Vec<Line<'_>> {
    let (mut lines, mut document) = (Vec::new(), 0);
    let mut open: Vec<(usize, &str)> = Vec::new();
    for (number, whole) in (1..).zip(text.lines()) {
        if whole.starts_with("---") {
            document += 1;
            open.clear();
            continue;
        }
        let text = without_dashes(whole);
        if text.is_empty() || text.starts_with('#') {
            continue;
        }
        let column = 1 + whole.trim_end().len() - text.len();
        // An action stands at any depth, whatever it gives.
        if !text.starts_with("{{") {
            open.retain(|it| it.0 < column);
        }
        let entry = key_and_value(text);
        open.extend(entry.map(|(key, _)| (column, key)));
        lines.push(Line {
            number,
            column,
            document,
            keys: open.iter().map(|it| it.1).collect(),
            has_key: entry.is_some(),
            text,
            value: entry.map_or(text, |it| it.1),
        });
    }
    lines
}

pub(super) fn without_dashes(line: &str) -> &str {
    let mut text = line.trim();
    while let Some(item) = text.strip_prefix("- ") {
        text = item.trim_start();
    }
    text
}

fn key_and_value(text: &str) -> Option<(&str, &str)> {
    let (key, value) = text
        .split_once(": ")
        .or(text.strip_suffix(':').zip(Some("")))?;
    let is_plain = !key.contains([' ', '{', '[', '=']);
    is_plain.then(|| (key.trim_matches(['"', '\'']), value.trim()))
}
