//! A quantity as a value of CEL.

use std::cmp::Ordering;

use k8s_rules::quantity;

use super::budget::{Stop, error};

/// `digits` times ten to the `power`, as the server holds it. The answers depend on that form:
/// `1000m` is no integer, and `700m` is not quite 0.7.
#[derive(Clone, Copy, Debug)]
pub(super) struct Quantity {
    pub digits: i128,
    power: i32,
    /// Whether the server holds the digits in 64 bits.
    is_small: bool,
    /// Whether `add` or `sub` made it.
    is_sum: bool,
}

impl Quantity {
    pub(super) fn small((digits, power): (i64, i32)) -> Self {
        Self {
            digits: digits.into(),
            power,
            is_small: true,
            is_sum: false,
        }
    }

    pub(super) fn read(text: &str) -> Option<Self> {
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

    pub(super) fn integer(self) -> Option<i64> {
        let digits = self
            .digits_at(0)
            .filter(|_| self.is_small && self.power >= 0);
        digits?.try_into().ok()
    }

    pub(super) fn float(self) -> f64 {
        let scale = 10_f64.powi(self.power.saturating_abs());
        self.digits as f64 * if self.power < 0 { 1.0 / scale } else { scale }
    }

    pub(super) fn plus(self, other: Self) -> Option<Self> {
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

    pub(super) fn order(self, other: Self) -> Ordering {
        let power = self.power.min(other.power);
        match (self.digits_at(power), other.digits_at(power)) {
            (Some(ours), Some(theirs)) => ours.cmp(&theirs),
            (None, _) => self.digits.cmp(&0),
            (_, None) => 0.cmp(&other.digits),
        }
    }

    pub(super) fn equals(self, other: Self) -> Result<bool, Stop> {
        match other.is_sum {
            true => error("the server takes no sum of quantities after `==`; use compareTo"),
            false => Ok(self.order(other).is_eq()),
        }
    }
}
