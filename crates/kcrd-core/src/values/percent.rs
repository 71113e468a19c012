//! Fields that hold a count or a percentage.

use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

/// Which way a percentage of a total goes when it is not whole.
#[derive(Clone, Copy, PartialEq)]
pub enum Rounding {
    /// To the next integer above.
    Up,
    /// To the next integer below.
    Down,
}

/// The number of a string such as `25%` or `-5%`. A fraction, a space or no `%` gives `None`.
pub fn parse(text: &str) -> Option<i64> {
    text.strip_suffix('%')?.parse().ok()
}

/// A count as it is, or a percentage of `total`; `None` for any other string. It saturates.
pub fn scaled(value: &IntOrString, total: i32, rounding: Rounding) -> Option<i32> {
    let hundredths = match value {
        IntOrString::Int(count) => return Some(*count),
        IntOrString::String(text) => i128::from(parse(text)?) * i128::from(total),
    };
    let bias = if rounding == Rounding::Up { 99 } else { 0 };
    let count = (hundredths + bias).div_euclid(100);
    Some(i32::try_from(count).unwrap_or(if count < 0 { i32::MIN } else { i32::MAX }))
}

/// The value as a message should quote it: `3` or `"25%"`.
pub fn quoted(value: &IntOrString) -> String {
    match value {
        IntOrString::Int(count) => count.to_string(),
        IntOrString::String(text) => format!("{text:?}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(text: &str, total: i32) -> [Option<i32>; 2] {
        [Rounding::Up, Rounding::Down]
            .map(|way| scaled(&IntOrString::String(text.into()), total, way))
    }

    #[test]
    fn rounds_each_way() {
        assert_eq!(of("25%", 10), [Some(3), Some(2)]);
        assert_eq!(of("+050%", 10), [Some(5), Some(5)]);
        assert_eq!(of("-25%", 10), [Some(-2), Some(-3)]);
    }

    #[test]
    fn refuses_other_strings() {
        for text in ["5", "", "%", "2.5%", " 5%", "5%%", "99999999999999999999%"] {
            assert_eq!(of(text, 10), [None, None], "{text}");
        }
    }

    #[test]
    fn saturates() {
        assert_eq!(of("9223372036854775807%", i32::MAX), [Some(i32::MAX); 2]);
        assert_eq!(of("9223372036854775807%", i32::MIN), [Some(i32::MIN); 2]);
    }
}
