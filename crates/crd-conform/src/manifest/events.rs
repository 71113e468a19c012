//! The YAML parser's events, with this module's locations and errors.

use serde_saphyr::granit_parser::{self as granit, Event, Marker, Parser, ScanError, StrInput};

use super::error::{ErrorKind, Fault, Location};
use super::limits::Exceeded;

pub(super) struct Events<'a>(Parser<'a, StrInput<'a>>);

impl<'a> Events<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let options = granit::options! { emit_comments: false };
        Self(Parser::new_from_str_with_options(text, options))
    }

    /// The next event and where it starts.
    pub(super) fn next(&mut self) -> Result<(Event<'a>, Location), Fault> {
        match self.0.next_event() {
            Some(Ok((event, span))) => Ok((event, location(&span.start))),
            Some(Err(error)) => Err(fault(&error)),
            None => Err(Fault::syntax(Location::START, "the YAML ends too early")),
        }
    }

    /// The first event of the next document's content, or `None` at the end of the text.
    pub(super) fn next_root(&mut self) -> Result<Option<(Event<'a>, Location)>, Fault> {
        loop {
            match self.next()? {
                (Event::StreamEnd { .. }, _) => return Ok(None),
                (event, at) if event.is_node() => return Ok(Some((event, at))),
                _ => {}
            }
        }
    }

    /// The first event of the next child, or `None` where the open map or list ends.
    pub(super) fn next_child(&mut self) -> Result<Option<(Event<'a>, Location)>, Fault> {
        Ok(Some(self.next()?).filter(|(event, _)| event.is_node()))
    }
}

fn location(marker: &Marker) -> Location {
    Location {
        line: marker.line(),
        column: marker.col() + 1,
    }
}

fn fault(error: &ScanError) -> Fault {
    let at = location(error.marker());
    match error.kind() {
        granit::ErrorKind::RecursionLimitExceeded => {
            Fault::new(ErrorKind::Limit, at, Exceeded::Depth.to_string())
        }
        _ => Fault::syntax(at, format!("invalid YAML: {}", error.info())),
    }
}
