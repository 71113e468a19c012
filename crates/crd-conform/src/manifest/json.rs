//! Tells where a JSON document ends.

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use super::error::Fault;

/// The end of the JSON value that starts at `start`, if it is valid.
pub(super) fn end_of_value(text: &str, start: usize) -> Result<usize, Fault> {
    let json = text.get(start..).unwrap_or_default();
    let mut values = Deserializer::from_str(json).into_iter::<IgnoredAny>();
    let Some(Err(error)) = values.next() else {
        return Ok(start + values.byte_offset());
    };
    let lines_above = json
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1));
    let at = lines_above.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    let at = text.floor_char_boundary(start + at);
    Err(Fault::syntax(at, format!("invalid JSON: {cause}")))
}

/// Where to go on after broken JSON: at a brace in the first column, from the faulty line on.
pub(super) fn next_object(text: &str, start: usize, fault: usize) -> usize {
    let blanks = |it: &str| it.len() - it.trim_start().len();
    let brace = start + text.get(start..).map_or(0, blanks);
    let faulty_line = text.get(brace..fault).and_then(|read| read.rfind('\n'));
    let from = brace + faulty_line.unwrap_or(0);
    let next = text.get(from..).and_then(|rest| rest.find("\n{"));
    next.map_or(text.len(), |line_end| from + line_end + 1)
}
