//! Runs the macros that bind variables.
//!
//! The server turns each into a loop that gathers a result, and counts that loop's steps too. Those
//! are the constant costs here.

use super::budget::{Stop, error};
use super::code::{Code, Each};
use super::cost::{self, LIST};
use super::eval::{Evaluator, Outcome, Vote};
use super::expression::Loop;
use super::library::sorted_by_keys;
use super::value::Val;

/// The index or the key, and the item or the value.
type Entry<'a> = Result<(Val<'a>, Val<'a>), Stop>;

impl<'a> Evaluator<'a, '_> {
    pub(super) fn each(&mut self, each: &'a Each) -> Outcome<'a> {
        let before = self.budget.cost[0];
        let over = self.value(&each.over)?;
        if matches!(each.kind, Loop::OptMap | Loop::OptFlatMap) {
            return self.map_optional(each, &over, self.budget.cost[0] - before);
        }
        let entries: Box<dyn Iterator<Item = Entry<'a>>> = match &over {
            Val::List(list) => {
                let items = (0..).zip(list.iter());
                Box::new(items.map(|(index, item)| Ok((Val::Int(index), item?))))
            }
            Val::Map(map) => Box::new(map.entries()),
            _ => return error(format!("a {} has no items to go through", over.type_name())),
        };
        let is_list = matches!(over, Val::List(_));
        let rounds = entries.map(|entry| {
            entry.map(|(key, value)| match is_list && !each.has_two_variables {
                true => (value, None),
                false => (key, Some(value).filter(|_| each.has_two_variables)),
            })
        });
        match each.kind {
            Loop::All | Loop::Exists => self.poll(each, rounds),
            _ => self.gather(each, rounds),
        }
    }

    /// The server evaluates the optional twice.
    fn map_optional(&mut self, each: &'a Each, over: &Val<'a>, its_cost: u64) -> Outcome<'a> {
        self.budget.charge(2)?;
        let value = match over {
            Val::Optional(Some(value)) => Val::clone(value),
            Val::Optional(None) => return Ok(Val::Optional(None)),
            _ => return error(format!("a {} is not an optional", over.type_name())),
        };
        let wraps = each.kind == Loop::OptMap;
        self.budget.charge(its_cost + u64::from(wraps))?;
        let mapped = self.with(&(value, None), &each.body)?;
        Ok(if wraps {
            Val::optional(Some(mapped))
        } else {
            mapped
        })
    }

    fn poll(
        &mut self,
        each: &'a Each,
        mut rounds: impl Iterator<Item = Result<Round<'a>, Stop>>,
    ) -> Outcome<'a> {
        let deciding = each.kind == Loop::Exists;
        let (mut vote, asking) = (Vote::new(deciding), 2 + u64::from(deciding));
        self.budget.charge(1)?;
        while let Some(round) = rounds.next() {
            self.budget.charge(asking + 1)?;
            if let Some(settled) = vote.count(round.and_then(|it| self.with(&it, &each.body))) {
                self.budget.charge(rounds.next().map_or(0, |_| asking))?;
                return settled;
            }
        }
        vote.result()
    }

    fn gather(
        &mut self,
        each: &'a Each,
        rounds: impl Iterator<Item = Result<Round<'a>, Stop>>,
    ) -> Outcome<'a> {
        // Each first variable, with what the body gave for it.
        let mut kept = Vec::new();
        for round in rounds {
            let round = round?;
            if let Some(filter) = &each.filter
                && !self.with(&round, filter)?.truth()?
            {
                continue;
            }
            let outcome = self.with(&round, &each.body)?;
            self.budget.charge(match each.kind {
                Loop::ExistsOne if !outcome.truth()? => continue,
                Loop::Map | Loop::SortBy if !each.body.is_constant => LIST + 2,
                Loop::TransformMap => 3,
                _ => 2,
            })?;
            kept.push((round.0, outcome));
        }
        self.budget.charge(match each.kind {
            Loop::ExistsOne => 2,
            Loop::SortBy => 3 + cost::of_sorting(kept.len(), kept.first().map(|it| &it.1)),
            _ => 1,
        })?;
        match each.kind {
            Loop::ExistsOne => Ok(Val::Bool(kept.len() == 1)),
            Loop::SortBy => sorted_by_keys(kept, self.budget),
            Loop::TransformMap => Val::map(kept),
            Loop::TransformMapEntry => self.merge(kept.into_iter().map(|(_, map)| map)),
            _ => Ok(Val::list(kept.into_iter().map(|(_, outcome)| outcome))),
        }
    }

    fn merge(&mut self, maps: impl Iterator<Item = Val<'a>>) -> Outcome<'a> {
        let mut entries = Vec::new();
        for map in maps {
            let Val::Map(map) = map else {
                return error("transformMapEntry needs a map from each round");
            };
            for entry in map.entries() {
                let (key, value) = entry?;
                self.budget.spend_bytes(64 + key.bytes())?;
                entries.push((key, value));
            }
        }
        let count = entries.len();
        match Val::map(entries)? {
            Val::Map(map) if map.len() < count => error("transformMapEntry gives one key twice"),
            merged => Ok(merged),
        }
    }

    fn with(&mut self, (first, second): &Round<'a>, body: &'a Code) -> Outcome<'a> {
        let outer = self.variables.len();
        let values = [first].into_iter().chain(second);
        self.variables.extend(values.cloned().map(Ok));
        let value = self.value(body);
        self.variables.truncate(outer);
        value
    }
}

/// The values of a macro's one or two variables.
type Round<'a> = (Val<'a>, Option<Val<'a>>);
