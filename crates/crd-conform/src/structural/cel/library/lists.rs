//! Functions on lists, and on lists taken as sets.

use std::cmp::Ordering;

use crate::structural::cel::budget::{Budget, Stop, error};
use crate::structural::cel::expression::Operator;
use crate::structural::cel::operators::{apply, compare, contains, equal, order, position};
use crate::structural::cel::signatures::{ORDERED, Overload};
use crate::structural::cel::value::{List, Val};
use crate::structural::node::Node;

pub(super) fn call<'a>(
    overload: &Overload,
    arguments: &[Val<'a>],
    budget: &mut Budget,
) -> Result<Option<Val<'a>>, Stop> {
    let name = overload.name;
    let (list, rest) = match (name, arguments) {
        ("size", [Val::List(list)]) => return Ok(Some(Val::count(list.len()))),
        ("first" | "last", [Val::List(list)]) => {
            let index = if name == "first" {
                0
            } else {
                list.len().saturating_sub(1)
            };
            return Ok(Some(Val::optional(list.get(index).transpose()?)));
        }
        ("lists.range", [Val::Int(end)]) => return Ok(Some(Val::list((0..*end).map(Val::Int)))),
        (_, [Val::List(list), rest @ ..]) => (list, rest),
        _ => return Ok(None),
    };
    budget.spend(list.len())?;
    let items = list.to_vec()?;
    Ok(Some(match (name, rest) {
        ("reverse", []) => Val::list(items.into_iter().rev()),
        ("sort", []) => sorted_by_keys(
            items.into_iter().map(|it| (it.clone(), it)).collect(),
            budget,
        )?,
        ("isSorted" | "min" | "max", []) if !items.iter().all(has_order) => {
            return error(format!("`{name}` takes only items that have an order"));
        }
        ("isSorted", []) => {
            let mut is_sorted = true;
            for (earlier, later) in items.iter().zip(items.iter().skip(1)) {
                is_sorted &= order(earlier, later, budget)? != Some(Ordering::Greater);
            }
            Val::Bool(is_sorted)
        }
        ("min", []) => extreme(items, Ordering::Less, budget)?,
        ("max", []) => extreme(items, Ordering::Greater, budget)?,
        ("sum", []) => sum(items, overload.result.name(), budget)?,
        ("indexOf", [wanted]) => position(list, wanted, budget)?.map_or(Val::Int(-1), Val::count),
        ("lastIndexOf", [wanted]) => {
            let backwards = List::Made(items.into_iter().rev().map(Ok).collect(), Node::empty());
            let found = position(&backwards, wanted, budget)?;
            found.map_or(Val::Int(-1), |it| Val::count(list.len() - 1 - it))
        }
        ("slice", [Val::Int(from), Val::Int(to)]) => {
            let range = usize::try_from(*from).ok().zip(usize::try_from(*to).ok());
            match range.and_then(|(from, to)| items.get(from..to)) {
                Some(slice) => Val::list(slice.iter().cloned()),
                None => return error("a slice is out of range"),
            }
        }
        ("flatten", []) => Val::list(flatten(items, 1, budget)?),
        ("flatten", [Val::Int(depth @ 0..)]) => Val::list(flatten(items, *depth, budget)?),
        ("flatten", [Val::Int(_)]) => return error("the depth of `flatten` is negative"),
        ("distinct", []) => distinct(items, budget)?,
        ("join", []) => join(&items, "", budget)?,
        ("join", [Val::Text(separator)]) => join(&items, separator, budget)?,
        ("optional.unwrap" | "unwrapOpt", []) => {
            let value = |it: &Val<'a>| match it {
                Val::Optional(value) => value.as_deref().cloned().map(Ok),
                other => Some(error(format!("a {} is no optional", other.type_name()))),
            };
            Val::list(
                items
                    .iter()
                    .filter_map(value)
                    .collect::<Result<Vec<_>, _>>()?,
            )
        }
        ("sets.contains", [Val::List(part)]) => {
            Val::Bool(shared(list, part, budget)? == part.len())
        }
        ("sets.intersects", [Val::List(other)]) => Val::Bool(shared(list, other, budget)? > 0),
        ("sets.equivalent", [Val::List(other)]) => Val::Bool(
            shared(list, other, budget)? == other.len()
                && shared(other, list, budget)? == list.len(),
        ),
        _ => return Ok(None),
    }))
}

/// The first of each pair, in the order of the second.
pub(in crate::structural::cel) fn sorted_by_keys<'a>(
    pairs: Vec<(Val<'a>, Val<'a>)>,
    budget: &mut Budget,
) -> Result<Val<'a>, Stop> {
    // Insertion, since a comparison may fail or run out of budget, which `sort_by` cannot bear.
    let mut sorted: Vec<(Val<'a>, Val<'a>)> = Vec::new();
    for pair in pairs {
        let (mut low, mut high) = (0_usize, sorted.len());
        while let Some((_, key)) = sorted.get(low.midpoint(high)).filter(|_| low < high) {
            match compare(key, &pair.1, budget)? {
                Ordering::Greater => high = low.midpoint(high),
                _ => low = low.midpoint(high) + 1,
            }
        }
        budget.spend_bytes(sorted.len() - low)?;
        sorted.insert(low, pair);
    }
    Ok(Val::list(sorted.into_iter().map(|(item, _)| item)))
}

fn has_order(value: &Val<'_>) -> bool {
    ORDERED.split(' ').any(|it| it == value.type_name())
}

fn extreme<'a>(
    items: Vec<Val<'a>>,
    wanted: Ordering,
    budget: &mut Budget,
) -> Result<Val<'a>, Stop> {
    let mut items = items.into_iter();
    let Some(first) = items.next() else {
        return error("an empty list has no least or greatest item");
    };
    items.try_fold(first, |best, item| {
        Ok(if order(&item, &best, budget)? == Some(wanted) {
            item
        } else {
            best
        })
    })
}

/// `of` is the type of the items, which an empty list cannot show.
fn sum<'a>(items: Vec<Val<'a>>, of: &'static str, budget: &mut Budget) -> Result<Val<'a>, Stop> {
    let zero = match items.first().map_or(of, Val::type_name) {
        "uint" => Val::Uint(0),
        "double" => Val::Double(0.0),
        "duration" => Val::Duration(0),
        _ => Val::Int(0),
    };
    (items.iter()).try_fold(zero, |sum, item| apply(Operator::Add, &sum, item, budget))
}

fn flatten<'a>(items: Vec<Val<'a>>, depth: i64, budget: &mut Budget) -> Result<Vec<Val<'a>>, Stop> {
    let mut flat = Vec::new();
    for item in items {
        match item {
            Val::List(inner) if depth > 0 => {
                budget.spend(4 * inner.len())?;
                flat.extend(flatten(inner.to_vec()?, depth - 1, budget)?);
            }
            other => flat.push(other),
        }
    }
    Ok(flat)
}

fn distinct<'a>(items: Vec<Val<'a>>, budget: &mut Budget) -> Result<Val<'a>, Stop> {
    let mut kept = Vec::new();
    'items: for item in items {
        for earlier in &kept {
            if equal(earlier, &item, budget)? {
                continue 'items;
            }
        }
        kept.push(item);
    }
    Ok(Val::list(kept))
}

fn join<'a>(items: &[Val<'a>], separator: &str, budget: &mut Budget) -> Result<Val<'a>, Stop> {
    let mut parts = Vec::new();
    for item in items {
        let Val::Text(text) = item else {
            return error(format!("`join` does not take {}", item.type_name()));
        };
        budget.spend_bytes(text.len() + separator.len())?;
        parts.push(&**text);
    }
    Ok(Val::text(parts.join(separator)))
}

/// How many items of `part` are in `whole`.
fn shared<'a>(whole: &List<'a>, part: &List<'a>, budget: &mut Budget) -> Result<usize, Stop> {
    part.iter().try_fold(0, |count, item| {
        budget.spend(1)?;
        Ok(count + usize::from(contains(whole, &item?, budget)?))
    })
}
