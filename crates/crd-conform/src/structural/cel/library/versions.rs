//! Functions on quantities and semantic versions, which share their comparisons.

use std::cmp::Ordering;

use k8s_rules::quantity::{self, NANOS};

use crate::structural::cel::budget::{Stop, error};
use crate::structural::cel::value::Val;
use crate::structural::wording::quoted;

pub(super) fn call<'a>(name: &str, arguments: &[Val<'a>]) -> Result<Option<Val<'a>>, Stop> {
    let compared = |order: Ordering| match name {
        "isLessThan" => Some(Val::Bool(order.is_lt())),
        "isGreaterThan" => Some(Val::Bool(order.is_gt())),
        "compareTo" => Some(Val::Int(order as i64)),
        _ => None,
    };
    Ok(match (name, arguments) {
        ("isQuantity", [Val::Text(text)]) => Some(Val::Bool(quantity::nanos(text).is_some())),
        ("quantity", [Val::Text(text)]) => match quantity::nanos(text) {
            Some(nanos) => Some(Val::Quantity(nanos)),
            None => return error(format!("{} is not a quantity", quoted(text))),
        },
        ("sign", [Val::Quantity(nanos)]) => Some(Val::Int(nanos.signum() as i64)),
        ("asApproximateFloat", [Val::Quantity(nanos)]) => Some(Val::Double(*nanos as f64 / 1e9)),
        ("isInteger", [Val::Quantity(nanos)]) => Some(Val::Bool(whole(*nanos).is_some())),
        ("asInteger", [Val::Quantity(nanos)]) => match whole(*nanos) {
            Some(integer) => Some(Val::Int(integer)),
            None => return error("a quantity is not an integer"),
        },
        ("add" | "sub", [Val::Quantity(left), right]) => {
            let right = match right {
                Val::Quantity(nanos) => *nanos,
                Val::Int(integer) => i128::from(*integer) * NANOS,
                _ => return Ok(None),
            };
            let result = if name == "add" {
                left.checked_add(right)
            } else {
                left.checked_sub(right)
            };
            result.map(Val::Quantity)
        }
        (_, [Val::Quantity(left), Val::Quantity(right)]) => compared(left.cmp(right)),
        ("isSemver", [Val::Text(text)]) => Some(Val::Bool(Semver::parse(text).is_some())),
        ("semver", [Val::Text(text)]) => match Semver::parse(text) {
            Some(_) => Some(Val::Semver(text.clone())),
            None => return error(format!("{} is not a semantic version", quoted(text))),
        },
        (_, [Val::Semver(text)]) => Semver::parse(text).and_then(|version| {
            let index = ["major", "minor", "patch"]
                .iter()
                .position(|it| *it == name)?;
            Some(Val::Int(version.numbers.get(index)?.cast_signed()))
        }),
        (_, [Val::Semver(left), Val::Semver(right)]) => {
            compared(Semver::parse(left).cmp(&Semver::parse(right)))
        }
        _ => None,
    })
}

fn whole(nanos: i128) -> Option<i64> {
    (nanos / NANOS)
        .try_into()
        .ok()
        .filter(|_| nanos % NANOS == 0)
}

/// The derived order is that of the standard.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Semver<'a> {
    numbers: [u64; 3],
    is_release: bool,
    pre_release: Vec<Identifier<'a>>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Identifier<'a> {
    Number(u64),
    Word(&'a str),
}

impl<'a> Semver<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let is_word =
            |it: &str| !it.is_empty() && it.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        let number = |it: &str| {
            it.parse::<u64>()
                .ok()
                .filter(|number| number.to_string() == it)
        };
        let identifier = |it: &'a str| match it.bytes().all(|byte| byte.is_ascii_digit()) {
            true => number(it).map(Identifier::Number),
            false => is_word(it).then_some(Identifier::Word(it)),
        };
        let (text, build) = text.split_once('+').unwrap_or((text, "0"));
        let (core, pre_release) = text.split_once('-').unzip();
        let numbers: Option<Vec<_>> = core.unwrap_or(text).split('.').map(number).collect();
        let identifiers = pre_release.into_iter().flat_map(|it| it.split('.'));
        let version = Self {
            numbers: numbers?.try_into().ok()?,
            is_release: pre_release.is_none(),
            pre_release: identifiers.map(identifier).collect::<Option<_>>()?,
        };
        build.split('.').all(is_word).then_some(version)
    }
}
