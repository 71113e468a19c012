//! Keeps users' text from steering a terminal or a CI runner.

/// The text with each unsafe character escaped, on one line.
pub fn escaped(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match is_unsafe(character) {
            true => shown.extend(character.escape_default()),
            false => shown.push(character),
        }
    }
    defused(&shown)
}

/// Breaks up the commands that GitHub's and Azure's runners obey in the middle of a line too.
pub fn defused(text: &str) -> String {
    text.replace("##[", r"##\[").replace("##vso[", r"##vso\[")
}

/// Whether a terminal, a log, or a reader of YAML or XML would take it for more than text.
pub fn is_unsafe(character: char) -> bool {
    // The two ranges hold the line separators and the marks that reorder text.
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}
