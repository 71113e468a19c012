//! Runs an expression, and counts its cost as the server does.

use super::budget::{Budget, Stop, error};
use super::code::{Call, Code, Step};
use super::expression::{Literal, Operator};
use super::value::{List, Text, Val};
use super::{cost, library, operators};
use crate::structural::wording::quoted;

pub(super) type Outcome<'a> = Result<Val<'a>, Stop>;

pub(super) struct Evaluator<'a, 'b> {
    /// By their number in [`Step::Variable`]. One that holds an error fails only if it is read.
    pub variables: Vec<Outcome<'a>>,
    pub budget: &'b mut Budget,
}

impl<'a, 'b> Evaluator<'a, 'b> {
    pub(super) fn new(budget: &'b mut Budget) -> Self {
        let variables = Vec::new();
        Self { variables, budget }
    }

    /// A variable, or a chain of fields and indexes, costs 1 on top of its steps.
    pub(super) fn value(&mut self, code: &'a Code) -> Outcome<'a> {
        let start = std::iter::successors(Some(code), |it| it.holder()).last();
        let has_price = match start.map(|it| &it.step) {
            Some(Step::Variable(_)) => true,
            Some(Step::Choice(_)) => false,
            _ => code.holder().is_some(),
        };
        self.budget.charge(has_price.into())?;
        self.part(code)
    }

    /// The value of a part of such a chain, of an index, or of a branch.
    fn part(&mut self, code: &'a Code) -> Outcome<'a> {
        self.budget.spend(1)?;
        match &code.step {
            Step::Literal(it) => Ok(literal(it)),
            Step::Type(name) => Ok(Val::Type(name)),
            Step::Variable(index) => self.variables[*index].clone(),
            Step::List(items) => self.list(items, code.is_constant),
            Step::Map(keys, values) => self.map(keys, values, code.is_constant),
            Step::Field(of, name, is_optional) => self.field(of, name, *is_optional),
            Step::Has(of, name) => self.has(of, name),
            Step::Index(call, is_optional) => self.index(&call.arguments, *is_optional),
            Step::Binary(operator, call) => self.binary(*operator, call),
            Step::Vote(deciding, terms) => self.vote(*deciding, terms),
            Step::Choice(parts) => self.choice(parts),
            Step::Call(call) => self.call(call, code.is_constant),
            Step::Loop(each) => self.each(each),
        }
    }

    fn list(&mut self, items: &'a [(Code, bool)], is_constant: bool) -> Outcome<'a> {
        self.budget
            .charge(if is_constant { 0 } else { cost::LIST })?;
        let mut list = Vec::new();
        for item in items {
            list.extend(self.entry(item)?);
        }
        Ok(Val::list(list))
    }

    fn map(
        &mut self,
        keys: &'a [Code],
        values: &'a [(Code, bool)],
        is_constant: bool,
    ) -> Outcome<'a> {
        self.budget
            .charge(if is_constant { 0 } else { cost::MAP })?;
        let mut entries = Vec::new();
        for (key, value) in keys.iter().zip(values) {
            let key = self.value(key)?;
            self.budget.spend_bytes(key.bytes())?;
            entries.extend(self.entry(value)?.map(|value| (key, value)));
        }
        Val::map(entries)
    }

    /// A value in a literal list or map, unless it is optional and absent.
    fn entry(&mut self, (code, is_optional): &'a (Code, bool)) -> Result<Option<Val<'a>>, Stop> {
        Ok(match self.value(code)? {
            Val::Optional(value) if *is_optional => value.as_deref().cloned(),
            value => Some(value),
        })
    }

    /// When a chain starts at an optional, the server reads on without the schema.
    fn holder(&mut self, code: &'a Code) -> Outcome<'a> {
        Ok(match self.part(code)? {
            Val::Optional(Some(value)) if code.holder().is_none() => {
                Val::optional(Some(value.without_schema()))
            }
            other => other,
        })
    }

    fn field(&mut self, of: &'a Code, name: &'a str, is_optional: bool) -> Outcome<'a> {
        let of = self.holder(of)?;
        self.member(&of, &Val::Text(Text::Borrowed(name)), is_optional)
    }

    fn has(&mut self, of: &'a Code, name: &'a str) -> Outcome<'a> {
        let of = self.holder(of)?;
        let found = self.member(&of, &Val::Text(Text::Borrowed(name)), true)?;
        let is_there = matches!(found, Val::Optional(Some(_)));
        let was_missed = !is_there && !matches!(of, Val::Optional(_));
        self.budget.charge(was_missed.into())?;
        Ok(Val::Bool(is_there))
    }

    fn index(&mut self, sides: &'a [Code], is_optional: bool) -> Outcome<'a> {
        match self.holder(&sides[0])? {
            Val::Optional(None) => Ok(Val::Optional(None)),
            of => {
                let key = self.part(&sides[1])?;
                if !Val::is_index(key.type_name()) {
                    return error(format!("a {} is no index", key.type_name()));
                }
                self.budget.spend_bytes(key.bytes())?;
                self.member(&of, &key, is_optional)
            }
        }
    }

    /// A field, an entry or an item. Once one step is optional, so are the later ones.
    fn member(&mut self, of: &Val<'a>, key: &Val<'a>, is_optional: bool) -> Outcome<'a> {
        let found = match (of, key.whole_number()) {
            (Val::Optional(Some(inner)), _) => return self.member(inner, key, true),
            (Val::Optional(None), _) => return Ok(Val::Optional(None)),
            (Val::Map(map), _) => map.get(key)?,
            (Val::List(list), Some(index))
                if is_optional || matches!((list, key), (List::Made(..), _) | (_, Val::Int(_))) =>
            {
                let item = usize::try_from(index).ok().and_then(|it| list.get(it));
                item.transpose()?
            }
            (Val::List(_), _) => return error("the index of a list must be an integer"),
            _ => None,
        };
        self.budget
            .charge((found.is_some() || !is_optional).into())?;
        match (found, key) {
            (found, _) if is_optional => Ok(Val::optional(found)),
            (Some(value), _) => Ok(value),
            (None, Val::Text(name)) => error(format!("{} is not set", quoted(name))),
            (None, _) => error("an index is out of range"),
        }
    }

    fn binary(&mut self, operator: Operator, call: &'a Call) -> Outcome<'a> {
        let is_empty = matches!(&call.arguments[1].step, Step::List(it) if it.is_empty());
        if operator == Operator::In && is_empty {
            return Ok(Val::Bool(false));
        }
        let sides = [
            self.value(&call.arguments[0])?,
            self.value(&call.arguments[1])?,
        ];
        self.pay(call, &sides)?;
        operators::apply(operator, &sides[0], &sides[1], self.budget)
    }

    fn vote(&mut self, deciding: bool, terms: &'a [Code]) -> Outcome<'a> {
        let mut vote = Vote::new(deciding);
        let settled = terms.iter().find_map(|term| vote.count(self.value(term)));
        settled.unwrap_or_else(|| vote.result())
    }

    fn choice(&mut self, parts: &'a [Code]) -> Outcome<'a> {
        let branch = if self.value(&parts[0])?.truth()? {
            1
        } else {
            2
        };
        match &parts[branch].step {
            // As a branch, this gives the server an optional in place of true or false.
            Step::Has(of, _) if of.ty.name() == "optional" => {
                error("the server cannot use `has` on an optional as a branch; use hasValue()")
            }
            _ => self.part(&parts[branch]),
        }
    }

    fn call(&mut self, call: &'a Call, is_constant: bool) -> Outcome<'a> {
        // These two are free, and evaluate their argument only if it is needed.
        if let (name @ ("or" | "orValue"), [optional, fallback]) =
            (call.overload.name, call.arguments.as_slice())
        {
            return match self.value(optional)? {
                Val::Optional(None) => self.value(fallback),
                Val::Optional(Some(value)) if name == "orValue" => Ok(Val::clone(&value)),
                present => Ok(present),
            };
        }
        let mut values = Vec::new();
        for argument in &call.arguments {
            values.push(self.value(argument)?);
        }
        if !is_constant {
            self.pay(call, &values)?;
        }
        library::call(call, &values, self.budget)
    }

    fn pay(&mut self, call: &Call, values: &[Val<'a>]) -> Result<(), Stop> {
        let cost = cost::of_call(call, values, self.budget)?;
        self.budget.charge(cost)?;
        self.budget.spend_bytes(values.iter().map(Val::bytes).sum())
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
    pub(super) fn count<'a>(&mut self, term: Outcome<'a>) -> Option<Outcome<'a>> {
        match term.and_then(|it| it.truth()) {
            Ok(truth) if truth == self.deciding => return Some(Ok(Val::Bool(truth))),
            Ok(_) => {}
            Err(end @ (Stop::TooCostly | Stop::Crash(_))) => return Some(Err(end)),
            // What is unknown here may be the deciding value, so it outranks an error.
            Err(unknown @ Stop::Unsupported(_)) => self.stop = Some(unknown),
            Err(failure) => drop(self.stop.get_or_insert(failure)),
        }
        None
    }

    pub(super) fn result<'a>(self) -> Outcome<'a> {
        self.stop.map_or(Ok(Val::Bool(!self.deciding)), Err)
    }
}
