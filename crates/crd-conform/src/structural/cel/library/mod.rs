//! The functions that Kubernetes gives a rule.
//!
//! Each file answers `None` for a call that is not one of its own.

mod conversions;
pub(super) mod formats;
mod lists;
mod network;
pub(super) mod quantities;
mod strings;
pub(super) mod template;
mod time;
mod versions;

use std::cmp::Ordering;

use super::budget::{Budget, Stop, error};
use super::code::Call;
use super::expression::Literal;
use super::value::Val;

pub(super) use lists::sorted_by_keys;
pub(super) use network::normal_url;

pub(super) fn call<'a>(
    call: &Call,
    arguments: &[Val<'a>],
    budget: &mut Budget,
) -> Result<Val<'a>, Stop> {
    let name = call.overload.name;
    let pattern = match call.arguments.get(1).and_then(|it| it.literal()) {
        Some(Literal::Text(pattern)) => Some(&**pattern),
        _ => None,
    };
    if let Some(value) = conversions::call(name, arguments)? {
        return Ok(value);
    }
    if let Some(value) = strings::call(name, arguments, pattern, budget)? {
        return Ok(value);
    }
    if let Some(value) = lists::call(call.overload, arguments, budget)? {
        return Ok(value);
    }
    let others = [
        time::call,
        network::call,
        quantities::call,
        versions::call,
        formats::call,
    ];
    let answer = others
        .iter()
        .find_map(|call| call(name, arguments).transpose());
    // Only a value whose type the schema leaves open gets here, such as an int-or-string.
    answer.unwrap_or_else(|| {
        let types = Vec::from_iter(arguments.iter().map(Val::type_name));
        error(format!("`{name}` does not take {}", types.join(" and ")))
    })
}

/// The comparisons that quantities and versions share.
fn compared<'a>(name: &str, order: Ordering) -> Option<Val<'a>> {
    match name {
        "isLessThan" => Some(Val::Bool(order.is_lt())),
        "isGreaterThan" => Some(Val::Bool(order.is_gt())),
        "compareTo" => Some(Val::Int(order as i64)),
        _ => None,
    }
}
