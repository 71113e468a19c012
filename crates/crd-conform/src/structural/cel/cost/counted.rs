//! What the server counts for one call when a rule runs.

use std::net::IpAddr;

use super::{LIST, enclosing, matching, per_pair, reading, scaled};
use crate::structural::cel::budget::{Budget, Stop};
use crate::structural::cel::code::{Call, Code};
use crate::structural::cel::library::formats;
use crate::structural::cel::value::Val;

pub(in crate::structural::cel) fn of_call(
    call: &Call,
    arguments: &[Val<'_>],
    budget: &mut Budget,
) -> Result<u64, Stop> {
    // CEL's own functions cost 1 if their overload is found only when they run.
    let is_known = call.rivals.is_empty();
    let natural = |number: &i64| (*number).max(0).cast_unsigned();
    Ok(match (call.overload.name, arguments) {
        ("==", [Val::Ip(_) | Val::Cidr(..), _]) => 1,
        ("==" | "!=", [left, right]) => reading(size(left).min(size(right))),
        ("<" | "<=" | ">" | ">=", [left @ (Val::Text(_) | Val::Bytes(_)), right]) if is_known => {
            reading(size(left).min(size(right)))
        }
        ("+", [left @ (Val::Text(_) | Val::Bytes(_)), right]) if is_known => {
            reading(size(left) + size(right))
        }
        ("in", [_, Val::List(_)]) if is_known && call.arguments.last().is_some_and(is_table) => 0,
        ("in", [_, list @ Val::List(_)]) if is_known => size(list),
        ("bytes", [text @ Val::Text(_)]) | ("string", [text @ Val::Bytes(_)]) if is_known => {
            reading(size(text))
        }
        ("contains", [text, part]) => reading(size(text)) * reading(size(part)),
        ("matches" | "find" | "findAll", [text, pattern, ..]) if call.overload.is_method => {
            matching(size(text), size(pattern))
        }
        (
            "startsWith" | "endsWith" | "format" | "strings.quote" | "lowerAscii" | "upperAscii"
            | "substring" | "trim" | "url" | "ip" | "isIP" | "cidr" | "isCIDR" | "quantity"
            | "isQuantity" | "semver" | "isSemver",
            [text @ Val::Text(_), ..],
        ) => reading(size(text)),
        ("replace" | "split" | "ip.isCanonical", [text, ..]) => scaled(size(text), 0.2),
        ("join", [Val::List(list), separator @ ..]) => {
            let separators =
                separator.first().map_or(0, size) * list.len().saturating_sub(1) as u64;
            let items: u64 = list.iter().flatten().map(|it| size(&it)).sum();
            scaled(items + separators, 0.2)
        }
        ("isSorted" | "sum" | "min" | "max" | "indexOf" | "lastIndexOf", [all, ..]) => {
            passing(all, budget)?
        }
        (name @ ("containsIP" | "containsCIDR"), [range, other]) => {
            let is_text = is_known && matches!(other, Val::Text(_));
            enclosing(name, size(range), if is_text { size(other) } else { 0 })
        }
        ("validate", [Val::Format(format), text]) => {
            matching(size(text), formats::pattern_length(format))
        }
        ("sets.contains" | "sets.intersects", [one, other]) => 1 + size(one) * size(other),
        ("sets.equivalent", [one, other]) => 1 + 2 * size(one) * size(other),
        ("sort" | "distinct", [Val::List(list)]) if is_known => {
            of_sorting(list.len(), list.iter().flatten().next().as_ref())
        }
        ("reverse" | "flatten", [list]) => new_list(size(list)),
        ("flatten", [list, Val::Int(depth)]) => new_list(size(list).saturating_mul(natural(depth))),
        ("lists.range", [Val::Int(end)]) => new_list(natural(end)),
        ("slice", [list, Val::Int(from), Val::Int(to)]) => {
            new_list(natural(to).min(size(list)).saturating_sub(natural(from)))
        }
        _ => 1,
    })
}

pub(in crate::structural::cel) fn of_sorting(items: usize, first: Option<&Val<'_>>) -> u64 {
    let pairs = items as f64 * items as f64;
    new_list((pairs * per_pair(first.map_or("", Val::type_name))) as u64)
}

fn new_list(cost: u64) -> u64 {
    cost.saturating_add(LIST + 1)
}

/// Whether the server turns this list into a hash table when it compiles the rule.
fn is_table(list: &Code) -> bool {
    let item = list.ty.parts().1.first().map(|it| it.name());
    list.is_constant
        && matches!(
            item,
            Some("bool" | "double" | "dyn" | "int" | "string" | "uint")
        )
}

fn size(value: &Val<'_>) -> u64 {
    (match value {
        Val::Text(text) => text.chars().count(),
        Val::Bytes(bytes) => bytes.len(),
        Val::List(list) => list.len(),
        Val::Map(map) => map.len(),
        Val::Optional(Some(value)) => return size(value),
        Val::Ip(IpAddr::V4(_)) => 4,
        Val::Ip(IpAddr::V6(_)) => 16,
        Val::Cidr(_, bits) => bits.div_ceil(8).into(),
        _ => 1,
    }) as u64
}

/// For going through all of a value. This one rounds down.
fn passing(value: &Val<'_>, budget: &mut Budget) -> Result<u64, Stop> {
    budget.spend(1)?;
    match value {
        Val::Text(_) | Val::Bytes(_) => Ok(value.bytes() as u64 / 10),
        Val::List(list) => list.iter().map(|it| passing(&it?, budget)).sum(),
        Val::Map(map) => {
            let both = |(key, value)| Ok(passing(&key, budget)? + passing(&value, budget)?);
            map.entries().flatten().map(both).sum()
        }
        _ => Ok(1),
    }
}
