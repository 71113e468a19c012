//! Names the usual causes behind a parser's complaint.

use super::error::{ErrorKind, Fault};

/// The fault in the document at `start`, reworded if the text shows how it came about.
pub(super) fn blame(fault: Fault, text: &str, start: usize) -> Fault {
    if fault.kind() != ErrorKind::Syntax {
        return fault;
    }
    let lines = lines_through(fault.at(), text, start);
    if let Some(at) = lines.clone().find_map(template_action) {
        let message = "this is an unrendered template; render it first, as with `helm template`";
        return Fault::new(ErrorKind::Template, at, message);
    }
    match lines.clone().find_map(bad_paste) {
        Some((at, cause)) => Fault::syntax(at, format!("this is not valid YAML or JSON; {cause}")),
        None => fault,
    }
}

struct Line<'a> {
    start: usize,
    text: &'a str,
    /// How many lines further down the fault is.
    distance: usize,
}

fn lines_through(fault: usize, text: &str, start: usize) -> impl Iterator<Item = Line<'_>> + Clone {
    let above = text.as_bytes().get(start..fault).unwrap_or_default();
    let above = above.iter().filter(|byte| **byte == b'\n').count();
    let lines = text.get(start..).unwrap_or_default().split_inclusive('\n');
    let distances = (0..=above).rev();
    distances.zip(lines).scan(start, |next, (distance, text)| {
        let start = std::mem::replace(next, *next + text.len());
        Some(Line {
            start,
            text,
            distance,
        })
    })
}

/// A complaint about `{{ ... }}` would send the user looking for a slip in the YAML.
fn template_action(line: Line<'_>) -> Option<usize> {
    let (before, after) = line.text.split_once("{{")?;
    let guilty = line.distance == 0 || before.is_empty() || after.starts_with("- ");
    guilty.then_some(line.start + before.len())
}

/// What copying from a web page or another editor leaves.
fn bad_paste(line: Line<'_>) -> Option<(usize, &'static str)> {
    let (offset, cause) = if line.text.starts_with("```") {
        (0, "remove this Markdown fence")
    } else if line.text.starts_with("//") {
        (0, "neither JSON nor YAML has `//` comments")
    } else if let Some(offset) = line.text.find("\r---") {
        (offset, "save the file with LF or CRLF line ends, not CR")
    } else {
        // The parser may notice a bad space only on the next line.
        let offset = line.text.find('\u{a0}').filter(|_| line.distance < 2)?;
        (offset, "replace this no-break space with a plain one")
    };
    Some((line.start + offset, cause))
}
