//! Evaluates the tree of an expression.

use super::budget::{Budget, Stop, error, unsupported};
use super::loops::{Round, Vote, gather};
use super::value::{Map, TYPE_NAMES, Text, Val};
use super::{library, operators};
use crate::structural::cel::expression::{Expr, Literal, Loop};
use crate::structural::wording::quoted;

pub(super) struct Evaluator<'a, 'b> {
    /// The innermost last.
    pub variables: Vec<(&'a str, Val<'a>)>,
    pub budget: &'b mut Budget,
}

impl<'a> Evaluator<'a, '_> {
    pub(super) fn value(&mut self, tree: &'a Expr) -> Result<Val<'a>, Stop> {
        self.budget.spend(1)?;
        match tree {
            Expr::Literal(it) => Ok(literal(it)),
            Expr::Variable(name) => self.variable(name),
            Expr::List(items) => self.list(items),
            Expr::Map(entries) => self.map(entries),
            Expr::Field {
                of,
                name,
                is_optional,
            } => {
                let of = self.value(of)?;
                self.member(&of, &Val::Text(Text::Borrowed(name)), *is_optional)
            }
            Expr::Index {
                of,
                key,
                is_optional,
            } => {
                let (of, key) = (self.value(of)?, self.value(key)?);
                self.member(&of, &key, *is_optional)
            }
            Expr::Has(of, name) => {
                let of = self.value(of)?;
                let found = self.member(&of, &Val::Text(Text::Borrowed(name)), true)?;
                Ok(Val::Bool(matches!(found, Val::Optional(Some(_)))))
            }
            Expr::Not(term) => Ok(Val::Bool(!self.value(term)?.truth()?)),
            Expr::Negate(term) => negate(&self.value(term)?),
            Expr::Binary(operator, sides) => {
                let (left, right) = (self.value(&sides[0])?, self.value(&sides[1])?);
                operators::apply(*operator, &left, &right, self.budget)
            }
            Expr::All(terms) => self.vote(false, terms),
            Expr::Any(terms) => self.vote(true, terms),
            Expr::Choice(parts) => match self.value(&parts[0])?.truth()? {
                true => self.value(&parts[1]),
                false => self.value(&parts[2]),
            },
            Expr::Call(name, arguments) => self.call(name, arguments),
            Expr::Loop {
                kind,
                over,
                variables,
                filter,
                body,
            } => {
                let over = self.value(over)?;
                self.repeat(*kind, over, variables, filter.as_deref(), body)
            }
        }
    }

    fn variable(&self, name: &str) -> Result<Val<'a>, Stop> {
        let bound = self.variables.iter().rev().find(|(it, _)| *it == name);
        let type_name = || TYPE_NAMES.into_iter().find(|it| *it == name).map(Val::Type);
        let value = bound.map(|(_, value)| value.clone()).or_else(type_name);
        value.map_or_else(|| unsupported(format!("the name `{name}`")), Ok)
    }

    fn list(&mut self, items: &'a [(Expr, bool)]) -> Result<Val<'a>, Stop> {
        let mut list = Vec::new();
        for (item, is_optional) in items {
            list.extend(self.entry(item, *is_optional)?);
        }
        Ok(Val::list(list))
    }

    fn map(&mut self, entries: &'a [(Expr, Expr, bool)]) -> Result<Val<'a>, Stop> {
        let mut map = Vec::new();
        for (key, value, is_optional) in entries {
            let key = self.value(key)?;
            map.extend(self.entry(value, *is_optional)?.map(|value| (key, value)));
        }
        Ok(Val::Map(Map::Made(map.into())))
    }

    /// A value in a literal list or map, unless it is optional and absent.
    fn entry(&mut self, tree: &'a Expr, is_optional: bool) -> Result<Option<Val<'a>>, Stop> {
        Ok(match self.value(tree)? {
            Val::Optional(value) if is_optional => value.as_deref().cloned(),
            value => Some(value),
        })
    }

    /// A field, an entry or an item. Once one step is optional, so are the later ones.
    fn member(&mut self, of: &Val<'a>, key: &Val<'a>, is_optional: bool) -> Result<Val<'a>, Stop> {
        let found = match (of, key) {
            (Val::Optional(Some(inner)), _) => return self.member(inner, key, true),
            (Val::Optional(None), _) => return Ok(Val::Optional(None)),
            (Val::Map(map), _) => operators::entry(map, key, self.budget)?,
            (Val::List(list), Val::Int(index)) => {
                let item = usize::try_from(*index).ok().and_then(|it| list.get(it));
                item.transpose()?
            }
            (Val::Null, _) if !is_optional => None,
            _ => return unsupported(format!("this member of a {}", of.type_name())),
        };
        match (found, key) {
            (found, _) if is_optional => Ok(Val::optional(found)),
            (Some(value), _) => Ok(value),
            (None, Val::Text(name)) => error(format!("{} is not set", quoted(name))),
            (None, _) => error("an index is out of range"),
        }
    }

    fn vote(&mut self, deciding: bool, terms: &'a [Expr]) -> Result<Val<'a>, Stop> {
        let mut vote = Vote::new(deciding);
        let settled = terms.iter().find_map(|term| vote.count(self.value(term)));
        settled.unwrap_or_else(|| vote.result())
    }

    fn call(&mut self, name: &str, arguments: &'a [Expr]) -> Result<Val<'a>, Stop> {
        // These two evaluate their argument only if it is needed.
        if let ("or" | "orValue", [optional, fallback]) = (name, arguments) {
            return match self.value(optional)? {
                Val::Optional(None) => self.value(fallback),
                Val::Optional(Some(value)) if name == "orValue" => Ok(Val::clone(&value)),
                present => Ok(present),
            };
        }
        let values = arguments.iter().map(|argument| self.value(argument));
        let values: Vec<_> = values.collect::<Result<_, _>>()?;
        let pattern = match arguments.get(1) {
            Some(Expr::Literal(Literal::Text(pattern))) => Some(&**pattern),
            _ => None,
        };
        library::call(name, &values, pattern, self.budget)
    }

    fn repeat(
        &mut self,
        kind: Loop,
        over: Val<'a>,
        names: &'a [String],
        filter: Option<&'a Expr>,
        body: &'a Expr,
    ) -> Result<Val<'a>, Stop> {
        let entries: Box<dyn Iterator<Item = Result<_, Stop>>> = match (kind, &over) {
            (Loop::Bind, _) => return self.with(names, &[&over], body),
            (Loop::OptMap | Loop::OptFlatMap, Val::Optional(None)) => return Ok(over),
            (Loop::OptFlatMap, Val::Optional(Some(value))) => {
                return self.with(names, &[value], body);
            }
            (Loop::OptMap, Val::Optional(Some(value))) => {
                return Ok(Val::optional(Some(self.with(names, &[value], body)?)));
            }
            (_, Val::List(list)) => Box::new(
                (0..)
                    .zip(list.iter())
                    .map(|(index, item)| Ok((Val::Int(index), item?))),
            ),
            (_, Val::Map(map)) => {
                self.budget.spend(map.len())?;
                Box::new(map.entries()?.into_iter().map(Ok))
            }
            _ => return error(format!("a {} has no items to go through", over.type_name())),
        };
        let mut vote =
            matches!(kind, Loop::All | Loop::Exists).then(|| Vote::new(kind == Loop::Exists));
        let mut rounds = Vec::new();
        for entry in entries {
            let (key, value) = entry?;
            let element = if let Val::Map(_) = over { &key } else { &value };
            let bound: &[_] = if names.len() == 2 {
                &[&key, &value]
            } else {
                &[element]
            };
            if let Some(filter) = filter
                && !self.with(names, bound, filter)?.truth()?
            {
                continue;
            }
            let outcome = self.with(names, bound, body);
            let Some(vote) = &mut vote else {
                let (element, outcome) = (element.clone(), outcome?);
                rounds.push(Round {
                    key,
                    element,
                    outcome,
                });
                continue;
            };
            if let Some(settled) = vote.count(outcome) {
                return settled;
            }
        }
        vote.map_or_else(|| gather(kind, rounds, self.budget), Vote::result)
    }

    fn with(
        &mut self,
        names: &'a [String],
        values: &[&Val<'a>],
        body: &'a Expr,
    ) -> Result<Val<'a>, Stop> {
        let outer = self.variables.len();
        let values = values.iter().copied().cloned();
        self.variables
            .extend(names.iter().map(String::as_str).zip(values));
        let value = self.value(body);
        self.variables.truncate(outer);
        value
    }
}

fn literal(literal: &Literal) -> Val<'_> {
    match literal {
        Literal::Null => Val::Null,
        Literal::Bool(value) => Val::Bool(*value),
        Literal::Int(value) => Val::Int(*value),
        Literal::Uint(value) => Val::Uint(*value),
        Literal::Double(value) => Val::Double(*value),
        Literal::Text(text) => Val::Text(Text::Borrowed(&text.source)),
        Literal::Bytes(bytes) => Val::Bytes(bytes.as_slice().into()),
    }
}

fn negate<'a>(value: &Val<'a>) -> Result<Val<'a>, Stop> {
    let negated = match value {
        Val::Int(value) => value.checked_neg().map(Val::Int),
        Val::Duration(value) => value.checked_neg().map(Val::Duration),
        Val::Double(value) => Some(Val::Double(-value)),
        _ => None,
    };
    negated.map_or_else(
        || error(format!("this {} has no negative", value.type_name())),
        Ok,
    )
}
