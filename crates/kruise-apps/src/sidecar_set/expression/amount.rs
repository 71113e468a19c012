//! Arithmetic on plain numbers and quantities. Where Go's integers would wrap, it saturates.

use crd_support::internal::quantity;

use self::Amount::{Number, Quantity};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Amount {
    Number(f64),
    /// In thousandths of a core or a byte.
    Quantity(i64),
}

impl Amount {
    /// A Kubernetes quantity, rounded up to thousandths.
    pub(crate) fn parse_quantity(text: &str) -> Option<Self> {
        let amount = quantity::thousandths(text)?.clamp(i64::MIN.into(), i64::MAX.into());
        Some(Quantity(amount as i64))
    }

    pub(crate) fn thousandths(self) -> i64 {
        match self {
            Number(number) => (number * 1000.0) as i64,
            Quantity(thousandths) => thousandths,
        }
    }

    pub(super) fn is_negative(self) -> bool {
        match self {
            Number(number) => number < 0.0,
            Quantity(thousandths) => thousandths < 0,
        }
    }

    pub(super) fn negated(self) -> Self {
        match self {
            Number(number) => Number(-number),
            Quantity(thousandths) => Quantity(thousandths.saturating_neg()),
        }
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        self.combine(other, |a, b| a + b, i64::saturating_add)
    }

    pub(crate) fn max(self, other: Self) -> Self {
        self.combine(other, f64::max, i64::max)
    }

    pub(super) fn min(self, other: Self) -> Self {
        self.combine(other, f64::min, i64::min)
    }

    pub(super) fn times(self, other: Self) -> Result<Self, &'static str> {
        match (self, other) {
            (Number(a), Number(b)) => Ok(Number(a * b)),
            (Quantity(a), Number(b)) | (Number(b), Quantity(a)) => {
                Ok(Quantity((a as f64 * b) as i64))
            }
            (Quantity(_), Quantity(_)) => Err("it multiplies two quantities"),
        }
    }

    pub(super) fn over(self, divisor: Self) -> Result<Self, &'static str> {
        match (self, divisor) {
            (_, Quantity(_)) => Err("it divides by a quantity"),
            (_, Number(0.0)) => Err("it divides by zero"),
            (Number(a), Number(b)) => Ok(Number(a / b)),
            (Quantity(a), Number(b)) => Ok(Quantity((a as f64 / b) as i64)),
        }
    }

    fn combine(
        self,
        other: Self,
        numbers: fn(f64, f64) -> f64,
        quantities: fn(i64, i64) -> i64,
    ) -> Self {
        match (self, other) {
            (Number(a), Number(b)) => Number(numbers(a, b)),
            _ => Quantity(quantities(self.thousandths(), other.thousandths())),
        }
    }
}
