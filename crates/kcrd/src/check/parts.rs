//! Reads the inputs as their turn comes, and cuts them into jobs for the cores.

use std::sync::Arc;

use crd_conform::manifest::Source;

use super::file::{Event, File, Policy};
use crate::repository::Listed;

/// How much text is worth handing to another core.
const JOB_BYTES: usize = 32 << 10;

/// A step in reading the inputs.
#[derive(Clone)]
pub(crate) enum Part {
    Known(Event),
    Text(Arc<File>, Arc<Source>),
}

impl Part {
    pub(super) fn text(&self) -> Option<&Source> {
        match self {
            Self::Text(_, source) => Some(source),
            Self::Known(_) => None,
        }
    }
}

/// Reads a long input piece by piece.
pub(super) fn parts(inputs: &[Listed], policy: &Policy) -> impl Iterator<Item = Part> {
    inputs.iter().flat_map(|listed| {
        let (file, pieces) = (policy.listed(listed), listed.pieces());
        let heading = match &pieces {
            Ok(_) => Event::File(Arc::clone(&file)),
            Err(reason) => Event::LeftOut(file.name.clone(), *reason),
        };
        let part = move |piece| match piece {
            Ok(source) => Part::Text(Arc::clone(&file), Arc::new(source)),
            Err(error) => Part::Known(Event::Document(file.unreadable(&error, None))),
        };
        std::iter::once(Part::Known(heading)).chain(pieces.into_iter().flatten().map(part))
    })
}

/// Gathers small parts, so that a repository of short files does not spend its time in queues.
pub(super) fn jobs(mut parts: impl Iterator<Item = Part>) -> impl Iterator<Item = Vec<Part>> {
    std::iter::from_fn(move || {
        let (mut job, mut bytes) = (Vec::new(), 0);
        while bytes < JOB_BYTES
            && let Some(part) = parts.next()
        {
            if let Part::Text(_, source) = &part {
                bytes += source.text().len();
            }
            job.push(part);
        }
        (!job.is_empty()).then_some(job)
    })
}
