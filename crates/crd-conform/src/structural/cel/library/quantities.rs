//! Functions on quantities.

use std::cmp::Ordering;

use k8s_rules::quantity;

use super::compared;
use crate::structural::cel::budget::{Stop, error};
use crate::structural::cel::value::Val;
use crate::structural::wording::quoted;

/// `digits` times ten to the `power`, as the server holds it. The answers depend on that form:
/// `1000m` is no integer, and `700m` is not quite 0.7.
#[derive(Clone, Copy, Debug)]
pub(in crate::structural::cel) struct Quantity {
    digits: i128,
    power: i32,
    /// Whether the server holds the digits in 64 bits.
    is_small: bool,
    /// Whether `add` or `sub` made it.
    is_sum: bool,
}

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

impl Quantity {
    fn small((digits, power): (i64, i32)) -> Self {
        Self {
            digits: digits.into(),
            power,
            is_small: true,
            is_sum: false,
        }
    }

    fn read(text: &str) -> Option<Self> {
        let digits = quantity::nanos(text).filter(|_| text.trim() == text)?;
        let large = Self {
            digits,
            is_small: false,
            ..Self::small((0, -9))
        };
        Some(quantity::in_64_bits(text).map_or(large, Self::small))
    }

    /// The digits that it has with a power no higher than its own.
    fn digits_at(self, power: i32) -> Option<i128> {
        match self.digits {
            0 => Some(0),
            digits => digits.checked_mul(10_i128.checked_pow(self.power.abs_diff(power))?),
        }
    }

    fn integer(self) -> Option<i64> {
        let digits = self
            .digits_at(0)
            .filter(|_| self.is_small && self.power >= 0);
        digits?.try_into().ok()
    }

    fn float(self) -> f64 {
        let scale = 10_f64.powi(self.power.saturating_abs());
        self.digits as f64 * if self.power < 0 { 1.0 / scale } else { scale }
    }

    fn plus(self, other: Self) -> Option<Self> {
        let is_small = self.is_small && other.is_small;
        let power = match (self.digits, other.digits) {
            (_, 0) if is_small => self.power,
            (0, _) if is_small => other.power,
            _ => self.power.min(other.power),
        };
        let digits = (self.digits_at(power)?).checked_add(other.digits_at(power)?)?;
        Some(Self {
            digits: digits.max(-i128::MAX),
            power,
            is_small: is_small && i64::try_from(digits).is_ok(),
            is_sum: true,
        })
    }

    fn order(self, other: Self) -> Ordering {
        let power = self.power.min(other.power);
        match (self.digits_at(power), other.digits_at(power)) {
            (Some(ours), Some(theirs)) => ours.cmp(&theirs),
            (None, _) => self.digits.cmp(&0),
            (_, None) => 0.cmp(&other.digits),
        }
    }

    pub(in crate::structural::cel) fn equals(self, other: Self) -> Result<bool, Stop> {
        match other.is_sum {
            true => error("the server takes no sum of quantities after `==`; use compareTo"),
            false => Ok(self.order(other).is_eq()),
        }
    }
}
