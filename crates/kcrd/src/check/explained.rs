//! Keeps one mistake from giving several findings.

use std::collections::HashSet;

use crd_conform::structural::{self, Suggestion};

/// The places where a later finding would only repeat an earlier one.
#[derive(Default)]
pub(super) struct Explained {
    faulty: HashSet<String>,
    /// Where unknown fields were meant to be.
    intended: HashSet<String>,
}

impl Explained {
    pub(super) fn by(findings: &[structural::Finding]) -> Self {
        let mut explained = Self::default();
        for finding in findings {
            let path = dotted(&finding.path);
            match &finding.suggestion {
                Some(Suggestion::Spelling(name)) => {
                    let parent = path
                        .rsplit_once('.')
                        .map(|(parent, _)| format!("{parent}."));
                    explained.intended.insert(parent.unwrap_or_default() + name);
                }
                Some(Suggestion::Elsewhere(place)) => {
                    explained.intended.insert(dotted(place));
                }
                _ => {}
            }
            explained.faulty.insert(path);
        }
        explained
    }

    /// Whether an unknown field was meant to be at `path`.
    pub(super) fn intends(&self, path: &str) -> bool {
        self.intended.contains(&dotted(path))
    }

    /// Whether `path` is at or below such a place.
    pub(super) fn covers(&self, path: &str) -> bool {
        let path = dotted(path);
        let ancestors = path
            .match_indices('.')
            .filter_map(|(end, _)| path.get(..end));
        let mut places = ancestors.chain([path.as_str()]);
        places.any(|place| self.faulty.contains(place) || self.intended.contains(place))
    }
}

/// One spelling for `labels[app]` and `labels.app`.
fn dotted(path: &str) -> String {
    path.replace('[', ".").replace(']', "")
}

/// Whether `path` is `ancestor` or lies below it.
pub(super) fn is_within(path: &str, ancestor: &str) -> bool {
    let (path, ancestor) = (dotted(path), dotted(ancestor));
    let rest = path.strip_prefix(&ancestor);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}
