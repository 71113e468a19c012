//! The pieces that messages are made of.

use serde_json::Value;

/// A value as a message shows it: short, and on one line.
pub(super) fn shown(value: &Value) -> String {
    match value {
        Value::Array(_) => "a list".into(),
        Value::Object(_) => "a map".into(),
        Value::String(text) => quoted(text),
        scalar => scalar.to_string(),
    }
}

pub(super) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(64).collect();
    let cut = if start.len() < text.len() { "..." } else { "" };
    format!("{start:?}{cut}")
}

/// The candidate that `word` is most likely a misspelling of, if any is close. Case is ignored.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // The distance takes quadratic time, and nobody types a longer word.
    if word.len() > 256 {
        return None;
    }
    let word = word.to_ascii_lowercase().replace(['_', '-'], "");
    let allowed = (word.len() / 4).clamp(1, 3);
    let distance = |candidate: &'a str| {
        let comparable = candidate.len().abs_diff(word.len()) <= allowed;
        let edits =
            comparable.then(|| strsim::osa_distance(&word, &candidate.to_ascii_lowercase()))?;
        (edits <= allowed).then_some((edits, candidate))
    };
    let best = candidates.into_iter().filter_map(distance).min();
    best.map(|(_, candidate)| candidate)
}

/// The end of a message that names the [`closest`] candidate, or nothing.
pub(super) fn did_you_mean<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> String {
    let likely = closest(word, candidates).filter(|_| !word.is_empty());
    likely.map_or_else(String::new, |likely| format!("; did you mean `{likely}`?"))
}
