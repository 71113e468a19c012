//! Names the usual causes behind a parser's complaint.

use super::error::{ErrorKind, Fault, Location};

/// The fault in `text`, reworded if the text shows how it came about.
pub(super) fn blame(fault: Fault, text: &str) -> Fault {
    if fault.kind != ErrorKind::Syntax {
        return fault;
    }
    if let Some(at) = template_action(text, fault.at.line) {
        let message = "this is an unrendered template; render it first, as with `helm template`";
        return Fault::new(ErrorKind::Template, at, message);
    }
    match bad_paste(text, fault.at.line) {
        Some((at, cause)) => Fault::syntax(at, format!("{}; {cause}", fault.message)),
        None => fault,
    }
}

/// A complaint about `{{ ... }}` would send the user looking for a slip in the YAML.
fn template_action(text: &str, faulty_line: usize) -> Option<Location> {
    text.lines()
        .zip(1..=faulty_line)
        .find_map(|(line, number)| {
            let (before, after) = line.split_once("{{")?;
            let guilty = number == faulty_line || before.is_empty() || after.starts_with("- ");
            guilty.then(|| place(number, before))
        })
}

/// What copying from a web page or another editor leaves, at or above the faulty line.
fn bad_paste(text: &str, faulty_line: usize) -> Option<(Location, &'static str)> {
    text.lines()
        .zip(1..=faulty_line)
        .find_map(|(line, number)| {
            // The parser may notice a bad space only on the next line.
            let is_near = number + 1 >= faulty_line;
            let (before, cause) = if line.starts_with("```") {
                ("", "remove this Markdown fence")
            } else if line.starts_with("//") {
                ("", "neither JSON nor YAML has `//` comments")
            } else if let Some((before, _)) = line.split_once("\r---") {
                (before, "save the file with LF or CRLF line ends, not CR")
            } else {
                let (before, _) = line.split_once('\u{a0}').filter(|_| is_near)?;
                (before, "replace this no-break space with a plain one")
            };
            Some((place(number, before), cause))
        })
}

fn place(line: usize, before: &str) -> Location {
    Location {
        line,
        ..Location::after(before)
    }
}
