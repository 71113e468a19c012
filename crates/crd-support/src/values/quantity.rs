//! The value of a Kubernetes quantity.

/// Billionths in one unit. Kubernetes keeps nothing finer.
pub const NANOS: i128 = 1_000_000_000;

/// The value of a quantity such as `250m`, `1.5Gi` or `1e3`, in billionths.
///
/// As in Kubernetes, it rounds away from zero, and a number with no digits is 0. It saturates.
pub fn nanos(text: &str) -> Option<i128> {
    let text = Some(text.trim()).filter(|it| !it.is_empty())?;
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (whole, rest) = digits(unsigned);
    let (fraction, suffix) = rest.strip_prefix('.').map_or(("", rest), digits);
    let (binary, exponent) = scale(suffix)?;

    // Nineteen digits times 2^60 still fit; later ones only make the value round up.
    let all = || {
        whole
            .bytes()
            .chain(fraction.bytes())
            .skip_while(|&it| it == b'0')
    };
    let mut mantissa = all()
        .take(19)
        .fold(0, |sum, it| sum * 10 + i128::from(it - b'0'));
    mantissa += i128::from(all().skip(19).any(|it| it != b'0'));
    let cut = i64::try_from(all().skip(19).count()).ok()?;
    let shift = i64::from(exponent) + 9 + cut - i64::try_from(fraction.len()).ok()?;

    let power = 10_i128.saturating_pow(u32::try_from(shift.unsigned_abs()).unwrap_or(u32::MAX));
    let value = mantissa << binary;
    let value = match shift {
        0.. => value.saturating_mul(power),
        _ => value / power + i128::from(value % power != 0),
    };
    Some(if text.starts_with('-') { -value } else { value })
}

/// The value in thousandths, rounded up, as a pod's defaults round its resources.
pub fn thousandths(text: &str) -> Option<i128> {
    let step = NANOS / 1000;
    Some(nanos(text)?.saturating_add(step - 1).div_euclid(step))
}

fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// A suffix as a power of two and a power of ten.
fn scale(suffix: &str) -> Option<(u32, i32)> {
    Some(match suffix {
        "Ki" => (10, 0),
        "Mi" => (20, 0),
        "Gi" => (30, 0),
        "Ti" => (40, 0),
        "Pi" => (50, 0),
        "Ei" => (60, 0),
        "n" => (0, -9),
        "u" => (0, -6),
        "m" => (0, -3),
        "" => (0, 0),
        "k" => (0, 3),
        "M" => (0, 6),
        "G" => (0, 9),
        "T" => (0, 12),
        "P" => (0, 15),
        "E" => (0, 18),
        _ => (0, suffix.strip_prefix(['e', 'E'])?.parse().ok()?),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_each_notation() {
        let cases = [
            ("250m", NANOS / 4),
            ("0.25", NANOS / 4),
            ("-.5", -NANOS / 2),
            ("1.5Ki", 1536 * NANOS),
            ("2k", 2000 * NANOS),
            ("2E3", 2000 * NANOS),
            ("1E", NANOS.pow(3)),
            ("0.1n", 1),
            ("1e-2000000000", 1),
            ("0e2000000000", 0),
            ("9e2000000000", i128::MAX),
            ("99999999999999999999999999Ei", i128::MAX),
        ];
        for (text, expected) in cases {
            assert_eq!(nanos(text), Some(expected), "{text}");
        }
    }

    #[test]
    fn refuses_the_rest() {
        for text in [
            "", "1K", "1GB", "1mi", "1 Gi", "1.1.1", "1e", "--1", "lots", "１",
        ] {
            assert_eq!(nanos(text), None, "{text}");
        }
    }
}
