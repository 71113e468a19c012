//! Functions on semantic versions.

use super::compared;
use crate::structural::cel::budget::{Stop, error};
use crate::structural::cel::value::{Text, Val};
use crate::structural::wording::quoted;

pub(super) fn call<'a>(name: &str, arguments: &[Val<'a>]) -> Result<Option<Val<'a>>, Stop> {
    Ok(match (name, arguments) {
        ("isSemver" | "semver", [Val::Text(text), rest @ ..]) => {
            let version = match rest {
                [] | [Val::Bool(false)] => text.clone(),
                [Val::Bool(true)] => Text::Made(normalized(text).into()),
                _ => return Ok(None),
            };
            match Semver::parse(&version).is_some() {
                is_valid if name == "isSemver" => Some(Val::Bool(is_valid)),
                true => Some(Val::Semver(version)),
                false => return error(format!("{} is not a semantic version", quoted(text))),
            }
        }
        (_, [Val::Semver(text)]) => Semver::parse(text).and_then(|version| {
            let index = ["major", "minor", "patch"]
                .iter()
                .position(|it| *it == name)?;
            Some(Val::Int(version.numbers.get(index)?.cast_signed()))
        }),
        (_, [Val::Semver(left), Val::Semver(right)]) => {
            compared(name, Semver::parse(left).cmp(&Semver::parse(right)))
        }
        _ => None,
    })
}

/// Without a `v` and leading zeros, and with three numbers.
fn normalized(text: &str) -> String {
    let parts = text.strip_prefix('v').unwrap_or(text).splitn(3, '.');
    let mut parts = Vec::from_iter(parts.map(|part| match part.trim_start_matches('0') {
        _ if part.len() < 2 => part.to_owned(),
        rest if rest.starts_with(|it: char| it.is_ascii_digit()) => rest.to_owned(),
        rest => format!("0{rest}"),
    }));
    parts.resize(3, "0".to_owned());
    parts.join(".")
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
