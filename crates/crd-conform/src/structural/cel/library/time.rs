//! Functions on durations and timestamps.

use crate::structural::cel::budget::{Stop, error};
use crate::structural::cel::value::Val;
use crate::structural::clock::{self, DAY, Day, SECOND};
use crate::structural::wording::quoted;

pub(super) fn call<'a>(name: &str, arguments: &[Val<'a>]) -> Result<Option<Val<'a>>, Stop> {
    Ok(match (name, arguments) {
        ("duration" | "timestamp", [Val::Text(text)]) => {
            let parsed = match name {
                "duration" => clock::duration(text).map(Val::Duration),
                _ => clock::timestamp(text).map(Val::Timestamp),
            };
            if parsed.is_none() {
                return error(format!("{} is not a {name}", quoted(text)));
            }
            parsed
        }
        ("timestamp", [Val::Int(seconds)]) => {
            Some(Val::Timestamp(i128::from(*seconds) * i128::from(SECOND)))
        }
        ("int", [Val::Duration(span)]) => Some(Val::Int(*span)),
        ("int", [Val::Timestamp(time)]) => {
            time.div_euclid(SECOND.into()).try_into().ok().map(Val::Int)
        }
        ("string", [Val::Duration(span)]) => Some(Val::text(format!("{}s", *span as f64 / 1e9))),
        ("getHours", [Val::Duration(span)]) => Some(Val::Int(span / (3600 * SECOND))),
        ("getMinutes", [Val::Duration(span)]) => Some(Val::Int(span / (60 * SECOND))),
        ("getSeconds", [Val::Duration(span)]) => Some(Val::Int(span / SECOND)),
        ("getMilliseconds", [Val::Duration(span)]) => Some(Val::Int(span / 1_000_000)),
        (_, [Val::Timestamp(time)]) => part(name, *time),
        // A zone by name is not supported.
        (_, [Val::Timestamp(time), Val::Text(zone)]) => {
            clock::offset(zone).and_then(|ahead| part(name, time + i128::from(ahead * SECOND)))
        }
        _ => None,
    })
}

fn part<'a>(name: &str, time: i128) -> Option<Val<'a>> {
    let days = i64::from(i32::try_from(time.div_euclid(DAY.into())).ok()?);
    let nanos = i64::try_from(time.rem_euclid(DAY.into())).ok()?;
    let day = Day::at(days);
    Some(Val::Int(match name {
        "getFullYear" => day.year,
        "getMonth" => day.month,
        "getDayOfYear" => day.of_year,
        "getDayOfMonth" => day.of_month,
        "getDate" => day.of_month + 1,
        // 1970 began on a Thursday.
        "getDayOfWeek" => (days + 4).rem_euclid(7),
        "getHours" => nanos / (3600 * SECOND),
        "getMinutes" => nanos / (60 * SECOND) % 60,
        "getSeconds" => nanos / SECOND % 60,
        "getMilliseconds" => nanos / 1_000_000 % 1000,
        _ => return None,
    }))
}
