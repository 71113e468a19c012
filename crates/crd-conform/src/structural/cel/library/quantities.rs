//! Functions on quantities.

use super::compared;
use crate::structural::cel::budget::{Stop, error};
use crate::structural::cel::quantity::Quantity;
use crate::structural::cel::value::Val;
use crate::structural::wording::quoted;

pub(super) fn call<'a>(name: &str, arguments: &[Val<'a>]) -> Result<Option<Val<'a>>, Stop> {
    Ok(Some(match (name, arguments) {
        ("isQuantity", [Val::Text(text)]) => Val::Bool(Quantity::read(text).is_some()),
        ("quantity", [Val::Text(text)]) => match Quantity::read(text) {
            Some(quantity) => Val::Quantity(quantity),
            None => return error(format!("{} is not a quantity", quoted(text))),
        },
        ("sign", [Val::Quantity(it)]) => Val::Int(it.digits.signum() as i64),
        ("asApproximateFloat", [Val::Quantity(it)]) => Val::Double(it.float()),
        ("isInteger", [Val::Quantity(it)]) => Val::Bool(it.integer().is_some()),
        ("asInteger", [Val::Quantity(it)]) => match it.integer() {
            Some(integer) => Val::Int(integer),
            None => return error("a quantity is not written as an integer"),
        },
        ("add" | "sub", [Val::Quantity(left), right]) => {
            let mut right = match *right {
                Val::Quantity(quantity) => quantity,
                Val::Int(integer) => Quantity::small((integer, 0)),
                _ => return Ok(None),
            };
            right.digits *= if name == "add" { 1 } else { -1 };
            Val::Quantity(
                left.plus(right)
                    .ok_or(Stop::Unsupported("so large a sum"))?,
            )
        }
        (_, [Val::Quantity(left), Val::Quantity(right)]) => {
            return Ok(compared(name, left.order(*right)));
        }
        _ => return Ok(None),
    }))
}
