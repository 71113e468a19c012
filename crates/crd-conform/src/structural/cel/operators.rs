//! Equality, order, membership and arithmetic.

use std::cmp::Ordering;

use super::budget::{Budget, Stop, error, unsupported};
use super::value::{List, Map, Val, json_field};
use crate::structural::cel::expression::Operator;
use crate::structural::node::Node;

pub(super) fn apply<'a>(
    operator: Operator,
    left: &Val<'a>,
    right: &Val<'a>,
    budget: &mut Budget,
) -> Result<Val<'a>, Stop> {
    let truth = match operator {
        Operator::Equal => equal(left, right, budget)?,
        Operator::Unequal => !equal(left, right, budget)?,
        Operator::Less => compare(left, right, budget)?.is_lt(),
        Operator::AtMost => compare(left, right, budget)?.is_le(),
        Operator::Greater => compare(left, right, budget)?.is_gt(),
        Operator::AtLeast => compare(left, right, budget)?.is_ge(),
        Operator::In => match right {
            Val::List(list) => position(list, left, budget)?.is_some(),
            Val::Map(map) => entry(map, left, budget)?.is_some(),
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

pub(super) fn equal<'a>(
    left: &Val<'a>,
    right: &Val<'a>,
    budget: &mut Budget,
) -> Result<bool, Stop> {
    budget.spend(1)?;
    Ok(match (left, right) {
        (Val::Null, Val::Null) => true,
        (Val::List(left), Val::List(right)) => equal_lists(left, right, budget)?,
        (Val::Map(left), Val::Map(right)) => equal_maps(left, right, budget)?,
        (Val::Optional(Some(left)), Val::Optional(Some(right))) => equal(left, right, budget)?,
        (Val::Optional(None), Val::Optional(None)) => true,
        (Val::Type(left), Val::Type(right)) => left == right,
        (Val::Quantity(left), Val::Quantity(right)) => left == right,
        (Val::Ip(left), Val::Ip(right)) => left == right,
        (Val::Cidr(a, a_bits), Val::Cidr(b, b_bits)) => (a, a_bits) == (b, b_bits),
        (Val::Url(left), Val::Url(right)) | (Val::Format(left), Val::Format(right)) => {
            **left == **right
        }
        (Val::Semver(left), Val::Semver(right)) => {
            left.split('+').next() == right.split('+').next()
        }
        _ => order(left, right, budget)? == Some(Ordering::Equal),
    })
}

fn equal_lists<'a>(left: &List<'a>, right: &List<'a>, budget: &mut Budget) -> Result<bool, Stop> {
    if left.len() != right.len() {
        return Ok(false);
    }
    for (ours, theirs) in left.iter().zip(right.iter()) {
        let theirs = theirs?;
        let is_there = equal(&ours?, &theirs, budget)?
            || left.is_unordered() && position(left, &theirs, budget)?.is_some();
        if !is_there {
            return Ok(false);
        }
    }
    Ok(true)
}

fn equal_maps<'a>(left: &Map<'a>, right: &Map<'a>, budget: &mut Budget) -> Result<bool, Stop> {
    if left.len() != right.len() {
        return Ok(false);
    }
    budget.spend(left.len())?;
    for (key, ours) in left.entries()? {
        let theirs = match (right, &key) {
            // These keys are not escaped, and a null counts.
            (Map::Json(fields, node), Val::Text(key)) => {
                let node = node.field(key).unwrap_or(Node::empty());
                fields.get(&**key).map(|it| Val::of(it, node)).transpose()?
            }
            _ => entry(right, &key, budget)?,
        };
        if !theirs.map_or(Ok(false), |theirs| equal(&ours, &theirs, budget))? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The index of the first item that equals `wanted`.
pub(super) fn position<'a>(
    list: &List<'a>,
    wanted: &Val<'a>,
    budget: &mut Budget,
) -> Result<Option<usize>, Stop> {
    for (index, item) in list.iter().enumerate() {
        if equal(&item?, wanted, budget)? {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

/// The value under `key`.
pub(super) fn entry<'a>(
    map: &Map<'a>,
    key: &Val<'a>,
    budget: &mut Budget,
) -> Result<Option<Val<'a>>, Stop> {
    match (map, key) {
        (Map::Json(fields, node), Val::Text(name)) => json_field(fields, node, name),
        (Map::Json(..), _) => Ok(None),
        (Map::Made(entries), _) => {
            for (candidate, value) in entries.iter() {
                if equal(candidate, key, budget)? {
                    return Ok(Some(value.clone()));
                }
            }
            Ok(None)
        }
    }
}

pub(super) fn compare(
    left: &Val<'_>,
    right: &Val<'_>,
    budget: &mut Budget,
) -> Result<Ordering, Stop> {
    order(left, right, budget)?.map_or_else(|| mismatch("<", left, right), Ok)
}

/// `None` for values that have no order between them.
fn order(left: &Val<'_>, right: &Val<'_>, budget: &mut Budget) -> Result<Option<Ordering>, Stop> {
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
        (Val::Timestamp(left), Val::Timestamp(right)) => Some(left.cmp(right)),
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
            exactly(time, span.into()).map(Val::Timestamp)
        }
        (&Val::Timestamp(left), Operator::Subtract, &Val::Timestamp(right)) => {
            signed(left, right).map(Val::Duration)
        }
        (Val::Text(left), Operator::Add, Val::Text(right)) => {
            budget.spend_bytes(left.len() + right.len())?;
            Some(Val::text([&**left, &**right].concat()))
        }
        (Val::Bytes(left), Operator::Add, Val::Bytes(right)) => {
            budget.spend_bytes(left.len() + right.len())?;
            Some(Val::Bytes([&**left, &**right].concat().into()))
        }
        (Val::List(left), Operator::Add, Val::List(right)) => Some(join(left, right, budget)?),
        _ => return mismatch(operator.symbol(), left, right),
    };
    result.map_or_else(|| error("a number overflows, or is divided by zero"), Ok)
}

fn join<'a>(left: &List<'a>, right: &List<'a>, budget: &mut Budget) -> Result<Val<'a>, Stop> {
    if left.is_unordered() {
        return unsupported("`+` on a set or a list-map");
    }
    budget.spend(left.len() + right.len())?;
    Ok(Val::list([left.to_vec()?, right.to_vec()?].concat()))
}
