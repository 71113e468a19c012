//! Arithmetic on plain numbers and quantities, with the overflows of Go on amd64.

use k8s_rules::quantity::{self, NANOS, Notation};

use self::Amount::{Number, Quantity};

const MILLI: i128 = NANOS / 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Amount {
    Number(f64),
    /// In billionths of a core or a byte, with the notation in which a result is written.
    Quantity(i128, Notation),
}

impl Amount {
    #[cfg(any(feature = "inject", test))]
    pub(crate) const ZERO: Self = Quantity(0, Notation::Decimal);

    pub(crate) fn parse_quantity(text: &str) -> Option<Self> {
        Some(Quantity(quantity::nanos(text)?, quantity::notation(text)?))
    }

    /// The whole part of a number, as a quantity.
    pub(crate) fn whole(number: f64) -> Self {
        Quantity(truncated(number) * NANOS, Notation::Decimal)
    }

    /// The text of the quantity, in Kubernetes' canonical form.
    #[cfg(any(feature = "inject", test))]
    pub(crate) fn spelt(self) -> String {
        let (nanos, notation) = self.as_quantity();
        quantity::from_nanos(nanos, notation)
    }

    pub(super) fn is_negative(self) -> bool {
        match self {
            Number(number) => number < 0.0,
            Quantity(nanos, _) => nanos < 0,
        }
    }

    pub(super) fn negated(self) -> Self {
        match self {
            Number(number) => Number(-number),
            Quantity(nanos, notation) => Quantity(nanos.saturating_neg(), notation),
        }
    }

    /// A sum has the notation of its left side, unless that is zero.
    pub(crate) fn plus(self, other: Self) -> Self {
        if let (Number(left), Number(right)) = (self, other) {
            return Number(left + right);
        }
        let ((left, own), (right, others)) = (self.as_quantity(), other.as_quantity());
        Quantity(
            left.saturating_add(right),
            if left == 0 { others } else { own },
        )
    }

    pub(crate) fn max(self, other: Self) -> Self {
        self.choose(other, f64::ge, i128::ge)
    }

    pub(super) fn min(self, other: Self) -> Self {
        self.choose(other, f64::le, i128::le)
    }

    pub(super) fn times(self, other: Self) -> Result<Self, &'static str> {
        match (self, other) {
            (Number(left), Number(right)) => Ok(Number(left * right)),
            (quantity, Number(factor)) | (Number(factor), quantity) => {
                Ok(quantity.scaled(|it| it * factor))
            }
            _ => Err("it multiplies two quantities"),
        }
    }

    pub(super) fn over(self, divisor: Self) -> Result<Self, &'static str> {
        match (self, divisor) {
            (_, Quantity(..)) => Err("it divides by a quantity"),
            (_, Number(0.0)) => Err("it divides by zero"),
            (Number(left), Number(right)) => Ok(Number(left / right)),
            (quantity, Number(divisor)) => Ok(quantity.scaled(|it| it / divisor)),
        }
    }

    /// Beside a quantity, a number keeps three decimals.
    fn as_quantity(self) -> (i128, Notation) {
        match self {
            Number(number) => (truncated(number * 1000.0) * MILLI, Notation::Decimal),
            Quantity(nanos, notation) => (nanos, notation),
        }
    }

    /// Kruise scales a quantity's thousandths, as a float.
    fn scaled(self, scale: impl Fn(f64) -> f64) -> Self {
        let (nanos, notation) = self.as_quantity();
        let thousandths = (nanos / MILLI + (nanos % MILLI).signum()) as i64;
        Quantity(truncated(scale(thousandths as f64)) * MILLI, notation)
    }

    fn choose(
        self,
        other: Self,
        left_number_wins: fn(&f64, &f64) -> bool,
        left_quantity_wins: fn(&i128, &i128) -> bool,
    ) -> Self {
        if let (Number(left), Number(right)) = (self, other) {
            return if left_number_wins(&left, &right) {
                self
            } else {
                other
            };
        }
        let (left, right) = (self.as_quantity(), other.as_quantity());
        let (nanos, notation) = if left_quantity_wins(&left.0, &right.0) {
            left
        } else {
            right
        };
        Quantity(nanos, notation)
    }
}

/// A float that 64 bits cannot hold becomes the lowest integer, so an overflow reads as negative.
fn truncated(number: f64) -> i128 {
    let fits = number.abs() < i64::MAX as f64;
    i128::from(if fits { number as i64 } else { i64::MIN })
}
