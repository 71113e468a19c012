//! Equality, order, membership and arithmetic.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::budget::{Budget, Stop, error};
use super::declared::escape;
use super::expression::Operator;
use super::library::normal_url;
use super::value::{List, Map, Text, Val};
use crate::structural::node::{Node, Type};

pub(super) fn apply<'a>(
    operator: Operator,
    left: &Val<'a>,
    right: &Val<'a>,
    budget: &mut Budget,
) -> Result<Val<'a>, Stop> {
    let truth = match operator {
        Operator::Equal => equal(left, right, budget)?,
        Operator::Unequal => !or(equal(left, right, budget), false)?,
        Operator::Less => compare(left, right, budget)?.is_lt(),
        Operator::AtMost => compare(left, right, budget)?.is_le(),
        Operator::Greater => compare(left, right, budget)?.is_gt(),
        Operator::AtLeast => compare(left, right, budget)?.is_ge(),
        Operator::In => match right {
            Val::List(list) => contains(list, left, budget)?,
            Val::Map(map) => map.get(left)?.is_some(),
            _ => return mismatch("in", left, right),
        },
        _ => return calculate(operator, left, right, budget),
    };
    Ok(Val::Bool(truth))
}

fn mismatch<T>(symbol: &str, left: &Val<'_>, right: &Val<'_>) -> Result<T, Stop> {
    let (left, right) = (left.type_name(), right.type_name());
    error(format!("there is no {left} {symbol} {right}"))
}

/// In several places the server takes a comparison that fails for true, or for false.
fn or(comparison: Result<bool, Stop>, instead: bool) -> Result<bool, Stop> {
    match comparison {
        Err(Stop::Error(_)) => Ok(instead),
        other => other,
    }
}

pub(super) fn equal<'a>(
    left: &Val<'a>,
    right: &Val<'a>,
    budget: &mut Budget,
) -> Result<bool, Stop> {
    budget.spend(1)?;
    Ok(match (left, right) {
        (Val::Null, other) | (other, Val::Null) => matches!(other, Val::Null),
        (Val::List(left), Val::List(right)) => equal_lists(left, right, budget)?,
        (Val::Map(left), Val::Map(right)) => equal_maps(left, right, budget)?,
        (Val::Optional(Some(left)), Val::Optional(Some(right))) => equal(left, right, budget)?,
        (Val::Optional(None), Val::Optional(None)) => true,
        (Val::Type(left), Val::Type(right)) => left == right,
        (Val::Quantity(left), Val::Quantity(right)) => left.equals(*right)?,
        (Val::Ip(left), Val::Ip(right)) => left == right,
        (Val::Cidr(a, a_bits), Val::Cidr(b, b_bits)) => (a, a_bits) == (b, b_bits),
        (Val::Url(left), Val::Url(right)) => normal_url(left) == normal_url(right),
        (Val::Format(left), Val::Format(right)) => **left == **right,
        (Val::Semver(left), Val::Semver(right)) => {
            left.split('+').next() == right.split('+').next()
        }
        (Val::List(List::Json(..)) | Val::Map(Map::Json(..)) | Val::Quantity(_), _)
        | (Val::Ip(_) | Val::Cidr(..) | Val::Url(_) | Val::Semver(_) | Val::Format(_), _) => {
            return mismatch("==", left, right);
        }
        _ => order(left, right, budget)? == Some(Ordering::Equal),
    })
}

fn equal_lists<'a>(left: &List<'a>, right: &List<'a>, budget: &mut Budget) -> Result<bool, Stop> {
    if left.len() != right.len() {
        return Ok(false);
    }
    let (places, is_made) = (places(left, budget)?, matches!(left, List::Made(..)));
    for (index, theirs) in right.iter().enumerate() {
        let theirs = theirs?;
        let place = match &places {
            Some(places) => places
                .get(&identity(&theirs, left.node(), budget)?)
                .copied(),
            None => Some(index),
        };
        let ours = place.and_then(|it| left.get(it)).transpose()?;
        let is_equal = ours.map_or(Ok(false), |ours| equal(&ours, &theirs, budget));
        if !if is_made {
            or(is_equal, true)
        } else {
            is_equal
        }? {
            return Ok(false);
        }
    }
    Ok(true)
}

type Places = HashMap<Vec<String>, usize>;

/// Where each item of a set or a list-map is. `None` for a list whose order counts.
fn places(list: &List<'_>, budget: &mut Budget) -> Result<Option<Places>, Stop> {
    let node = list.node();
    if !node.is_set() && node.map_keys().is_empty() {
        return Ok(None);
    }
    let place = |(index, item): (_, Result<_, _>)| Ok((identity(&item?, node, budget)?, index));
    // The server looks among the items as they are written, so it finds no time, and not 1.0 as 1.
    let written = match list {
        List::Json(items, _) => &List::Json(items, Node::empty()),
        made => made,
    };
    let places: Result<_, _> = written.iter().enumerate().map(place).collect();
    places.map(Some)
}

fn identity(item: &Val<'_>, list: &Node, budget: &mut Budget) -> Result<Vec<String>, Stop> {
    let mut key = |value: &Val<'_>| budget.spend_bytes(16 + value.bytes()).and(value.key());
    match (item, list.map_keys()) {
        (Val::Map(Map::Json(fields, _)), names @ [_, ..]) => {
            // It also looks for a key under its name in CEL, and so passes over `namespace`.
            let field = |name: &String| match fields.get(&escape(name)) {
                Some(value) => key(&Val::of(value, Node::empty())?),
                None => key(&Val::Null),
            };
            names.iter().map(field).collect()
        }
        (_, [_, ..]) => Ok(Vec::new()),
        _ => Ok(vec![key(item)?]),
    }
}

fn equal_maps<'a>(left: &Map<'a>, right: &Map<'a>, budget: &mut Budget) -> Result<bool, Stop> {
    if left.len() != right.len() {
        return Ok(false);
    }
    let Map::Json(fields, own) = left else {
        for entry in left.entries() {
            let (key, ours) = entry?;
            let theirs = right.get(&key)?;
            if !theirs.map_or(Ok(false), |it| or(equal(&ours, &it, budget), true))? {
                return Ok(false);
            }
        }
        return Ok(true);
    };
    for (name, written) in *fields {
        let key = Val::Text(Text::Borrowed(name));
        let sides = match (own.of_key(name), right) {
            (Some(_), _) => [left.get(&key)?, right.get(&key)?],
            // The server passes over a field without a schema that the other side lacks.
            (None, Map::Json(others, _)) => match others.get(name) {
                Some(other) => [written, other].map(|it| Val::of(it, Node::empty()).ok()),
                None => continue,
            },
            (None, Map::Made(_)) => return error("a field without a schema cannot be compared"),
        };
        match sides {
            [Some(ours), Some(theirs)] if equal(&ours, &theirs, budget)? => {}
            [None, None] => {}
            _ => return Ok(false),
        }
    }
    Ok(true)
}

/// A list of the object asks its items whether they equal `wanted`, and any other list asks `wanted`.
pub(super) fn contains<'a>(
    list: &List<'a>,
    wanted: &Val<'a>,
    budget: &mut Budget,
) -> Result<bool, Stop> {
    let mut otherwise = Ok(false);
    for item in list.iter() {
        let is_equal = item.and_then(|item| match list {
            List::Json(..) => equal(&item, wanted, budget),
            List::Made(..) => or(equal(wanted, &item, budget), false),
        });
        match is_equal {
            Ok(false) => {}
            Err(Stop::Error(_)) => otherwise = is_equal,
            settled => return settled,
        }
    }
    otherwise
}

/// The index of the first item that equals `wanted`.
pub(super) fn position<'a>(
    list: &List<'a>,
    wanted: &Val<'a>,
    budget: &mut Budget,
) -> Result<Option<usize>, Stop> {
    for (index, item) in list.iter().enumerate() {
        if or(item.and_then(|it| equal(&it, wanted, budget)), false)? {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

pub(super) fn compare(
    left: &Val<'_>,
    right: &Val<'_>,
    budget: &mut Budget,
) -> Result<Ordering, Stop> {
    order(left, right, budget)?.map_or_else(|| mismatch("<", left, right), Ok)
}

/// `None` for values that have no order between them.
pub(super) fn order(
    left: &Val<'_>,
    right: &Val<'_>,
    budget: &mut Budget,
) -> Result<Option<Ordering>, Stop> {
    let integer = |value: &Val<'_>| match value {
        Val::Int(value) => Some(i128::from(*value)),
        Val::Uint(value) => Some(i128::from(*value)),
        _ => None,
    };
    Ok(match (left, right) {
        (Val::Text(left), Val::Text(right)) => {
            budget.spend_bytes(left.len().min(right.len()))?;
            Some(str::cmp(left, right))
        }
        (Val::Bytes(left), Val::Bytes(right)) => {
            budget.spend_bytes(left.len().min(right.len()))?;
            Some(left.cmp(right))
        }
        (Val::Bool(left), Val::Bool(right)) => Some(left.cmp(right)),
        (Val::Duration(left), Val::Duration(right)) => Some(left.cmp(right)),
        (Val::Timestamp(left), Val::Timestamp(right)) => Some(left.nanos.cmp(&right.nanos)),
        (Val::Double(left), Val::Double(right)) => left.partial_cmp(right),
        (Val::Double(left), _) => integer(right).and_then(|it| left.partial_cmp(&(it as f64))),
        (_, Val::Double(right)) => integer(left).and_then(|it| (it as f64).partial_cmp(right)),
        _ => integer(left).zip(integer(right)).map(|(a, b)| a.cmp(&b)),
    })
}

fn calculate<'a>(
    operator: Operator,
    left: &Val<'a>,
    right: &Val<'a>,
    budget: &mut Budget,
) -> Result<Val<'a>, Stop> {
    let exactly = |left: i128, right: i128| match operator {
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => left.checked_mul(right),
        Operator::Divide => left.checked_div(right),
        _ => left.checked_rem(right),
    };
    let signed = |left: i128, right: i128| i64::try_from(exactly(left, right)?).ok();
    let result = match (left, operator, right) {
        (Val::Int(i64::MIN), Operator::Remainder, Val::Int(-1)) => None,
        (&Val::Int(left), _, &Val::Int(right)) => signed(left.into(), right.into()).map(Val::Int),
        (&Val::Uint(left), _, &Val::Uint(right)) => {
            exactly(left.into(), right.into()).and_then(|it| it.try_into().ok().map(Val::Uint))
        }
        (Val::Double(left), Operator::Add, Val::Double(right)) => Some(Val::Double(left + right)),
        (Val::Double(left), Operator::Subtract, Val::Double(right)) => {
            Some(Val::Double(left - right))
        }
        (Val::Double(left), Operator::Multiply, Val::Double(right)) => {
            Some(Val::Double(left * right))
        }
        (Val::Double(left), Operator::Divide, Val::Double(right)) => {
            Some(Val::Double(left / right))
        }
        (&Val::Duration(left), Operator::Add | Operator::Subtract, &Val::Duration(right)) => {
            signed(left.into(), right.into()).map(Val::Duration)
        }
        (&Val::Timestamp(time), Operator::Add | Operator::Subtract, &Val::Duration(span))
        | (&Val::Duration(span), Operator::Add, &Val::Timestamp(time)) => {
            let moved = exactly(time.nanos, span.into()).and_then(|it| time.moved_to(it));
            moved.map(Val::Timestamp)
        }
        (&Val::Timestamp(left), Operator::Subtract, &Val::Timestamp(right)) => {
            signed(left.nanos, right.nanos).map(Val::Duration)
        }
        (Val::Text(left), Operator::Add, Val::Text(right)) => {
            Some(Val::text([&**left, &**right].concat()))
        }
        (Val::Bytes(left), Operator::Add, Val::Bytes(right)) => {
            Some(Val::Bytes([&**left, &**right].concat().into()))
        }
        (Val::List(left), Operator::Add, Val::List(right)) => Some(join(left, right, budget)?),
        _ => return mismatch(operator.symbol(), left, right),
    };
    result.map_or_else(
        || error("a number or a time overflows, or is divided by zero"),
        Ok,
    )
}

/// A set takes only new items, and in a list-map an item replaces the one with its keys.
fn join<'a>(left: &List<'a>, right: &List<'a>, budget: &mut Budget) -> Result<Val<'a>, Stop> {
    let node = left.node();
    if left.len() == 0 && node.items.is_none() {
        return Ok(Val::List(right.clone()));
    }
    budget.spend(4 * (left.len() + right.len()))?;
    let (mut items, mut places) = (Vec::from_iter(left.iter()), places(left, budget)?);
    for item in right.iter() {
        let mut place = items.len();
        if let (Some(places), Ok(item)) = (&mut places, &item) {
            let identity = identity(item, node, budget)?;
            place = match node.is_set() {
                true => *places.entry(identity).or_insert(place),
                false => places.get(&identity).copied().unwrap_or(place),
            };
        }
        let item = item.and_then(|it| added_to(node, it));
        match items.get_mut(place) {
            Some(earlier) => *earlier = item,
            None => items.push(item),
        }
    }
    Ok(Val::List(List::Made(items.into(), node)))
}

/// The server reads what is added to a list of the object as if it were JSON, by that list's schema.
fn added_to<'a>(list: &Node, item: Val<'a>) -> Result<Val<'a>, Stop> {
    match (list.items.as_ref().map(|it| it.json_type), &item) {
        (Some(Type::Number), Val::Int(number)) => Ok(Val::Double(*number as f64)),
        (None, _)
        | (Some(Type::Boolean), Val::Bool(_))
        | (Some(Type::Integer | Type::IntOrString), Val::Int(_))
        | (Some(Type::Number), Val::Double(_))
        | (Some(Type::String | Type::IntOrString), Val::Text(_))
        | (Some(Type::Object), Val::Map(Map::Json(..))) => Ok(item),
        (Some(Type::Array), Val::List(inner)) if inner.node().items.is_some() => Ok(item),
        _ => error(format!(
            "the server cannot read a {} that was added to a list of the object",
            item.type_name()
        )),
    }
}
