//! How the outcomes of a loop's rounds, or of the terms of `&&` and `||`, make one value.

use super::budget::{Budget, Stop, error};
use super::library::sorted_by_keys;
use super::operators::equal;
use super::value::{Map, Val};
use crate::structural::cel::expression::Loop;

/// One term with the deciding value settles `&&` or `||`, even if an earlier one failed.
pub(super) struct Vote {
    /// `false` for `&&`, and `true` for `||`.
    deciding: bool,
    stop: Option<Stop>,
}

impl Vote {
    pub(super) fn new(deciding: bool) -> Self {
        let stop = None;
        Self { deciding, stop }
    }

    /// The result, if this term settles it.
    pub(super) fn count<'a>(
        &mut self,
        term: Result<Val<'a>, Stop>,
    ) -> Option<Result<Val<'a>, Stop>> {
        match term.and_then(|it| it.truth()) {
            Ok(truth) if truth == self.deciding => return Some(Ok(Val::Bool(truth))),
            Ok(_) => {}
            Err(Stop::TooCostly) => return Some(Err(Stop::TooCostly)),
            // What is unknown here may be the deciding value, so it outranks an error.
            Err(unknown @ Stop::Unsupported(_)) => self.stop = Some(unknown),
            Err(failure) => drop(self.stop.get_or_insert(failure)),
        }
        None
    }

    pub(super) fn result<'a>(self) -> Result<Val<'a>, Stop> {
        self.stop.map_or(Ok(Val::Bool(!self.deciding)), Err)
    }
}

/// One pass of a loop that keeps all its outcomes.
pub(super) struct Round<'a> {
    /// The index, or the key.
    pub key: Val<'a>,
    /// What a single variable stands for: the item, or the key.
    pub element: Val<'a>,
    pub outcome: Val<'a>,
}

pub(super) fn gather<'a>(
    kind: Loop,
    rounds: Vec<Round<'a>>,
    budget: &mut Budget,
) -> Result<Val<'a>, Stop> {
    let rounds = rounds.into_iter();
    match kind {
        Loop::ExistsOne | Loop::Filter => {
            let chosen =
                |it: Round<'a>| it.outcome.truth().map(|truth| truth.then_some(it.element));
            let chosen = rounds.filter_map(|it| chosen(it).transpose());
            let chosen: Vec<_> = chosen.collect::<Result<_, _>>()?;
            Ok(match kind {
                Loop::Filter => Val::list(chosen),
                _ => Val::Bool(chosen.len() == 1),
            })
        }
        Loop::SortBy => sorted_by_keys(rounds.map(|it| (it.outcome, it.element)).collect(), budget),
        Loop::TransformMap => {
            let entries = rounds.map(|it| (it.key, it.outcome));
            Ok(Val::Map(Map::Made(entries.collect())))
        }
        Loop::TransformMapEntry => {
            let mut entries: Vec<(Val<'a>, Val<'a>)> = Vec::new();
            for round in rounds {
                let Val::Map(map) = round.outcome else {
                    return error("transformMapEntry needs a map from each round");
                };
                for (key, value) in map.entries()? {
                    for (earlier, _) in &entries {
                        if equal(earlier, &key, budget)? {
                            return error("transformMapEntry gives one key twice");
                        }
                    }
                    entries.push((key, value));
                }
            }
            Ok(Val::Map(Map::Made(entries.into())))
        }
        _ => Ok(Val::list(rounds.map(|it| it.outcome))),
    }
}
