//! Quantities such as `250m`, `1.5Gi` and `1e3`.

/// Billionths in one unit. Kubernetes keeps nothing finer.
pub const NANOS: i128 = 1_000_000_000;

/// The pattern that controller-gen writes for a quantity in a CRD.
///
/// It is not what Kubernetes parses: `1e1.5` matches but has no value, and `Mi` is the reverse.
pub const PATTERN: &str = r"^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$";

const MILLI: i128 = NANOS / 1000;

/// The suffixes for the powers of 1000 from -3 up.
const DECIMAL: [&str; 10] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];

/// The suffixes for the powers of 1024 from 1 up.
const BINARY: [&str; 6] = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];

/// The value in billionths, or `None` if Kubernetes cannot read the text.
///
/// As in Kubernetes, it rounds away from zero, and a number with no digits is 0. It saturates.
pub fn nanos(text: &str) -> Option<i128> {
    Some(Written::read(text)?.nanos())
}

/// The value in thousandths, rounded away from zero, as a pod's defaults round its resources.
pub fn thousandths(text: &str) -> Option<i128> {
    Some(Written::read(text)?.thousandths())
}

/// The text that Kubernetes writes after reading this one: `0.5` gives `500m`, and `1.5Gi` gives
/// `1536Mi`. The notation is kept, so compare [`nanos`] to learn whether two are equal.
pub fn canonical(text: &str) -> Option<String> {
    let written = Written::read(text)?;
    Some(written.respell(written.nanos()))
}

/// Like [`canonical`], after rounding to [`thousandths`].
pub fn rounded(text: &str) -> Option<String> {
    let written = Written::read(text)?;
    if written.is_usual() {
        return Some(text.trim().to_owned());
    }
    let nanos = written.thousandths().saturating_mul(MILLI);
    Some(match written.last_digit_power() {
        ..-3 => spell(nanos, written.notation()).unwrap_or_else(|| written.text.to_owned()),
        _ => written.respell(nanos),
    })
}

/// The digits and the power of ten, if Kubernetes holds this text in that form: `1.5k` is 15 and 2.
///
/// It holds a long, a very fine or a fractional binary one as a big number of billionths.
pub fn in_64_bits(text: &str) -> Option<(i64, i32)> {
    let written = Written::read(text).filter(Written::fits_64_bits)?;
    let digits = written.digits().fold(0, |sum, it| sum * 10 + i64::from(it));
    let digits = if text.starts_with('-') {
        -digits
    } else {
        digits
    };
    match written.suffix {
        Suffix::Binary(power) => Some((digits << (10 * power), 0)),
        _ => Some((digits, written.last_digit_power().try_into().ok()?)),
    }
}

/// How a quantity is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notation {
    /// With no suffix, or one such as `m` or `G`.
    Decimal,
    /// With a suffix such as `Mi`.
    Binary,
    /// With a power of ten, as in `1e3`.
    Exponent,
}

/// The notation that Kubernetes remembers for this text, and writes sums and products in.
pub fn notation(text: &str) -> Option<Notation> {
    Some(Written::read(text)?.notation())
}

/// The canonical text of so many billionths. A value that the notation cannot hold gets another.
pub fn from_nanos(nanos: i128, notation: Notation) -> String {
    let spelt = spell(nanos, notation).or_else(|| spell(nanos, Notation::Exponent));
    spelt.unwrap_or_else(|| format!("{nanos}n"))
}

/// Whether `text` matches [`PATTERN`], without the cost of compiling it.
pub fn matches_pattern(text: &str) -> bool {
    fn after_number(text: &str) -> Option<&str> {
        let (whole, fraction, rest) = number(text);
        (!whole.is_empty() || !fraction.is_empty()).then_some(rest)
    }
    after_number(text).is_some_and(|suffix| {
        DECIMAL.contains(&suffix)
            || BINARY.contains(&suffix)
            || suffix.strip_prefix(['e', 'E']).and_then(after_number) == Some("")
    })
}

#[derive(Clone, Copy)]
enum Suffix {
    /// A letter for this power of ten.
    Decimal(i32),
    /// `e` and this power of ten.
    Exponent(i32),
    /// Letters for this power of 1024.
    Binary(i32),
}

impl Suffix {
    fn read(text: &str) -> Option<Self> {
        let power = |suffixes: &[&str], first| {
            let mut powers = (first..).zip(suffixes);
            powers.find_map(|(power, it)| (*it == text).then_some(power))
        };
        let exponent = || text.strip_prefix(['e', 'E'])?.parse().ok();
        power(&DECIMAL, -3)
            .map(|power| Self::Decimal(3 * power))
            .or_else(|| power(&BINARY, 1).map(Self::Binary))
            .or_else(|| exponent().map(Self::Exponent))
    }
}

struct Written<'a> {
    text: &'a str,
    /// Without leading zeros.
    whole: &'a str,
    fraction: &'a str,
    suffix: Suffix,
}

impl<'a> Written<'a> {
    fn read(text: &'a str) -> Option<Self> {
        let text = Some(text.trim()).filter(|it| !it.is_empty())?;
        let (whole, fraction, suffix) = number(text);
        Some(Self {
            text,
            whole: whole.trim_start_matches('0'),
            fraction,
            suffix: Suffix::read(suffix)?,
        })
    }

    fn notation(&self) -> Notation {
        match self.suffix {
            Suffix::Binary(_) if !(1..NANOS).contains(&self.nanos().abs()) => Notation::Binary,
            Suffix::Exponent(_) => Notation::Exponent,
            _ => Notation::Decimal,
        }
    }

    fn digits(&self) -> impl Iterator<Item = u8> {
        let all = self.whole.bytes().chain(self.fraction.bytes());
        all.map(|it| it - b'0').skip_while(|&it| it == 0)
    }

    /// The power of ten that the last digit stands for.
    fn last_digit_power(&self) -> i64 {
        let power = match self.suffix {
            Suffix::Decimal(power) | Suffix::Exponent(power) => power,
            Suffix::Binary(_) => 0,
        };
        i64::from(power) - self.fraction.len() as i64
    }

    fn nanos(&self) -> i128 {
        // Nineteen digits times 2^60 still fit; later ones only make the value round up.
        let (kept, bits, most) = match self.suffix {
            Suffix::Binary(power) => (19, 10 * power, i128::from(i64::MAX) * NANOS),
            _ => (37, 0, i128::MAX),
        };
        let mut digits = self.digits();
        let first = digits.by_ref().take(kept);
        let mantissa = first.fold(0, |sum, it| sum * 10 + i128::from(it));
        let (more, rounds_up) = digits.fold((0, false), |(n, any), it| (n + 1, any || it != 0));
        let mantissa = mantissa + i128::from(rounds_up);
        let shift = self.last_digit_power() + 9 + more;
        let power = 10_i128.saturating_pow(u32::try_from(shift.unsigned_abs()).unwrap_or(u32::MAX));
        let value = mantissa << bits;
        let value = match shift {
            0.. => value.saturating_mul(power),
            _ => value / power + i128::from(value % power != 0),
        };
        value.min(most) * if self.text.starts_with('-') { -1 } else { 1 }
    }

    fn thousandths(&self) -> i128 {
        let nanos = self.nanos();
        nanos / MILLI + (nanos % MILLI).signum()
    }

    fn fits_64_bits(&self) -> bool {
        let length = self.whole.len().max(1) + self.fraction.len();
        match self.suffix {
            _ if length > 18 => false,
            Suffix::Binary(power) => self.fraction.is_empty() && length as i32 + 3 * power < 15,
            _ => self.last_digit_power() >= -9,
        }
    }

    /// Kubernetes keeps a short text that looks canonical, even one such as `1.500` or `+1`.
    fn is_kept(&self) -> bool {
        let number = || self.digits().fold(0, |sum, it| sum * 10 + u64::from(it));
        match self.suffix {
            _ if self.whole.is_empty() || !self.fits_64_bits() => false,
            Suffix::Binary(_) => number() % 8 != 0,
            _ => self.last_digit_power() % 3 == 0 && number() % 1000 != 0,
        }
    }

    /// Whether it is like `250m` or `512Mi`, which neither rounding nor respelling changes.
    fn is_usual(&self) -> bool {
        let is_bare = self.text.starts_with(self.whole) && !self.text.contains('.');
        let number = self.whole.parse::<u16>().ok().filter(|_| is_bare);
        matches!(
            (number, self.suffix),
            (
                Some(1..1000),
                Suffix::Decimal(-3..=12) | Suffix::Binary(..=4)
            )
        )
    }

    fn respell(&self, nanos: i128) -> String {
        let spelt = (!self.is_kept()).then(|| spell(nanos, self.notation()));
        spelt.flatten().unwrap_or_else(|| self.text.to_owned())
    }
}

/// The whole number and the largest suffix of the same notation. It is `None` beyond the suffixes.
fn spell(nanos: i128, notation: Notation) -> Option<String> {
    let factor = |mut number: i128, base: i128| {
        let mut power = 0;
        while number % base == 0 {
            (number, power) = (number / base, power + 1);
        }
        (number, power)
    };
    match notation {
        _ if nanos == 0 => Some("0".to_owned()),
        _ if nanos.unsigned_abs() >= i128::MAX.unsigned_abs() => None,
        Notation::Binary if nanos % NANOS == 0 && nanos.abs() >= 1024 * NANOS => {
            Some(match factor(nanos / NANOS, 1024) {
                (number, 0) => number.to_string(),
                (number, power) => format!("{number}{}", BINARY.get(power - 1)?),
            })
        }
        Notation::Exponent => Some(match factor(nanos, 1000) {
            (number, 3) => number.to_string(),
            (number, power) => format!("{number}e{}", 3 * power as i64 - 9),
        }),
        _ => {
            let (number, power) = factor(nanos, 1000);
            Some(format!("{number}{}", DECIMAL.get(power)?))
        }
    }
}

/// The digits before and after the point of the signed number at the start, and the rest.
fn number(text: &str) -> (&str, &str, &str) {
    fn digits(text: &str) -> (&str, &str) {
        text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
    }
    let (whole, rest) = digits(text.strip_prefix(['+', '-']).unwrap_or(text));
    let (fraction, rest) = rest.strip_prefix('.').map_or(("", rest), digits);
    (whole, fraction, rest)
}
