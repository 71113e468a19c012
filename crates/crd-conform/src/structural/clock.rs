//! Go's durations and RFC 3339 times, in nanoseconds.

use std::fmt;
use std::sync::LazyLock;

use regex::Regex;

pub(super) const SECOND: i64 = 1_000_000_000;
pub(super) const DAY: i64 = 86_400 * SECOND;

/// A duration such as `-1h30.5m`.
pub(super) fn duration(text: &str) -> Option<i64> {
    let mut rest = text.strip_prefix(['+', '-']).unwrap_or(text);
    if rest == "0" {
        return Some(0);
    }
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.';
    let mut total = 0_i128;
    loop {
        let (number, after) = rest.split_at_checked(rest.find(|c| !is_numeric(c))?)?;
        let (unit, after) =
            after.split_at_checked(after.find(is_numeric).unwrap_or(after.len()))?;
        let unit = match unit {
            "ns" => 1,
            "us" | "\u{b5}s" | "\u{3bc}s" => 1000,
            "ms" => 1_000_000,
            "s" => SECOND,
            "m" => 60 * SECOND,
            "h" => 3600 * SECOND,
            _ => return None,
        };
        total = total.checked_add(scaled(number, unit)?)?;
        rest = after;
        if rest.is_empty() {
            return i64::try_from(if text.starts_with('-') { -total } else { total }).ok();
        }
    }
}

/// The value of `format: duration`. If it is not Go's, it is the sum of each whole number with a known
/// unit, anywhere in the text, as in `2d` or `3 weeks`.
pub(super) fn any_duration(text: &str) -> Option<i64> {
    static TERM: LazyLock<Option<Regex>> =
        LazyLock::new(|| Regex::new(r"([0-9]+)[\t\n\f\r ]*([A-Za-zµ]+)").ok());
    const UNITS: [(&[&str], &str, i64); 8] = [
        (&["ns"], "nano", 1),
        (&["us", "µs"], "micro", 1000),
        (&["ms"], "milli", 1_000_000),
        (&["s"], "sec", SECOND),
        (&["m"], "min", 60 * SECOND),
        (&["h", "hr"], "hour", 3600 * SECOND),
        (&["d"], "day", DAY),
        (&["w", "wk"], "week", 7 * DAY),
    ];
    duration(text).or_else(|| {
        let mut total = None;
        for (_, [count, word]) in TERM.as_ref()?.captures_iter(text).map(|it| it.extract()) {
            let (count, word) = (count.parse::<i64>().ok()?, word.to_ascii_lowercase());
            let is_meant =
                |it: &&(&[&str], &str, _)| it.0.contains(&&*word) || word.starts_with(it.1);
            if let Some((.., unit)) = UNITS.iter().find(is_meant) {
                total = Some(count.wrapping_mul(*unit).wrapping_add(total.unwrap_or(0)));
            }
        }
        total
    })
}

/// A decimal number without a sign, times `unit`.
fn scaled(number: &str, unit: i64) -> Option<i128> {
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let fraction = fraction.get(..18).unwrap_or(fraction);
    let digits: i128 = format!("{whole}{fraction}").parse().ok()?;
    Some(digits.checked_mul(unit.into())? / 10_i128.pow(fraction.len() as u32))
}

/// The number that `text` spells with exactly `digits` digits.
pub(super) fn fixed(text: &str, digits: usize) -> Option<u32> {
    let plain = text.len() == digits && text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| plain)
}

pub(super) fn three_numbers(
    text: &str,
    separator: char,
    first_digits: usize,
) -> Option<(u32, u32, u32)> {
    let (first, rest) = text.split_once(separator)?;
    let (second, third) = rest.split_once(separator)?;
    Some((
        fixed(first, first_digits)?,
        fixed(second, 2)?,
        fixed(third, 2)?,
    ))
}

fn month_lengths(year: i64) -> [i64; 12] {
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    [
        31,
        28 + i64::from(is_leap),
        31,
        30,
        31,
        30,
        31,
        31,
        30,
        31,
        30,
        31,
    ]
}

/// The days from 1970 to the first of January of `year`.
fn days_before(year: i64) -> i64 {
    let leap_days = |year: i64| year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
    (year - 1970) * 365 + leap_days(year - 1) - leap_days(1969)
}

/// An instant, with the zone that it was written in.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Time {
    /// Since 1970.
    pub nanos: i128,
    /// The seconds by which the zone is ahead of UTC.
    ahead: i32,
}

impl Time {
    pub(super) fn seconds(self) -> i64 {
        self.nanos.div_euclid(SECOND.into()) as i64
    }

    /// Another instant in the same zone. `None` outside the years 1 to 9999.
    pub(super) fn moved_to(self, nanos: i128) -> Option<Self> {
        let [first, end] = [1, 10_000].map(|year| i128::from(days_before(year)) * i128::from(DAY));
        (first..end)
            .contains(&nanos)
            .then_some(Self { nanos, ..self })
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let local = self.seconds() + i64::from(self.ahead);
        let (day, clock) = (Day::at(local.div_euclid(86_400)), local.rem_euclid(86_400));
        write!(
            f,
            "{:04}-{:02}-{:02}T",
            day.year,
            day.month + 1,
            day.of_month + 1
        )?;
        write!(
            f,
            "{:02}:{:02}:{:02}",
            clock / 3600,
            clock / 60 % 60,
            clock % 60
        )?;
        let fraction = format!(".{:09}", self.nanos.rem_euclid(SECOND.into()));
        f.write_str(fraction.trim_end_matches(['0', '.']))?;
        let (sign, minutes) = (
            if self.ahead < 0 { '-' } else { '+' },
            self.ahead.abs() / 60,
        );
        match minutes {
            0 => f.write_str("Z"),
            _ => write!(f, "{sign}{:02}:{:02}", minutes / 60, minutes % 60),
        }
    }
}

/// The start of a day such as `2025-01-31`.
pub(super) fn date(text: &str) -> Option<Time> {
    let (year, month, day) = three_numbers(text, '-', 4)?;
    let (year, day, lengths) = (i64::from(year), i64::from(day), month_lengths(year.into()));
    let (length, earlier) = lengths.get(..month as usize)?.split_last()?;
    let days = days_before(year) + earlier.iter().sum::<i64>() + day - 1;
    let nanos = i128::from(days) * i128::from(DAY);
    (1..=*length)
        .contains(&day)
        .then_some(Time { nanos, ahead: 0 })
}

/// A time such as `2025-01-31T12:00:00.5+01:00`.
pub(super) fn timestamp(text: &str) -> Option<Time> {
    let (day, time) = text.split_once('T')?;
    let (clock, rest) = time.split_at_checked(8)?;
    let (hours @ ..24, minutes @ ..60, seconds @ ..60) = three_numbers(clock, ':', 2)? else {
        return None;
    };
    let (fraction, zone) = rest.split_at_checked(rest.find(['Z', '+', '-'])?)?;
    let fraction = match fraction {
        "" => 0,
        _ => scaled(&format!(".{}", fraction.strip_prefix(['.', ','])?), SECOND)?,
    };
    let ahead = offset(zone)?;
    let seconds = i64::from(hours * 3600 + minutes * 60 + seconds) - i64::from(ahead);
    let nanos = date(day)?.nanos + i128::from(seconds * SECOND) + fraction;
    Some(Time { nanos, ahead })
}

/// The seconds by which a zone such as `Z` or `-08:00` is ahead of UTC.
fn offset(zone: &str) -> Option<i32> {
    if zone == "Z" {
        return Some(0);
    }
    let (hours, minutes) = zone.strip_prefix(['+', '-'])?.split_once(':')?;
    let (hours @ ..=24, minutes @ ..=60) = (fixed(hours, 2)?, fixed(minutes, 2)?) else {
        return None;
    };
    let sign = if zone.starts_with('-') { -1 } else { 1 };
    Some(sign * (hours * 3600 + minutes * 60).cast_signed())
}

/// A day in the calendar. All but the year count from 0.
pub(super) struct Day {
    pub year: i64,
    pub month: i64,
    pub of_month: i64,
    pub of_year: i64,
}

impl Day {
    /// The day that is so many after the first of 1970.
    pub(super) fn at(days: i64) -> Self {
        let mut year = 1970 + (days * 400).div_euclid(146_097) + 1;
        while days_before(year) > days {
            year -= 1;
        }
        let of_year = days - days_before(year);
        let (mut month, mut of_month) = (0, of_year);
        for length in month_lengths(year) {
            if of_month < length {
                break;
            }
            (month, of_month) = (month + 1, of_month - length);
        }
        Self {
            year,
            month,
            of_month,
            of_year,
        }
    }
}
