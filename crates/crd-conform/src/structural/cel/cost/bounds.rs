//! The server's estimate for one call: the most that it costs, and how large its result may be.

use super::{LIST, enclosing, matching, per_pair, reading, scaled};
use crate::structural::cel::expression::Literal;
use crate::structural::cel::signatures::Overload;
use crate::structural::cel::types::Ty;

/// Of a string, a list or a map.
#[derive(Clone, Copy)]
pub(super) struct Size {
    least: u64,
    pub most: u64,
}

impl Size {
    pub(super) const ANY: Self = Self::up_to(u64::MAX);

    pub(super) const fn up_to(most: u64) -> Self {
        Self { least: 0, most }
    }

    pub(super) fn exactly(most: u64) -> Self {
        Self { least: most, most }
    }

    pub(super) fn union(self, other: Self) -> Self {
        let (least, most) = (self.least.min(other.least), self.most.max(other.most));
        Self { least, most }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            least: self.least.saturating_add(other.least),
            most: self.most.saturating_add(other.most),
        }
    }
}

pub(super) struct Argument<'a> {
    pub ty: Ty,
    pub literal: Option<&'a Literal>,
    pub size: Option<Size>,
    /// The bound of its items.
    pub item: u64,
}

/// A result without a size counts as endless, unless it is a number or the like.
type Bounds = (u64, Option<Size>);

pub(super) fn of_call(overload: &Overload, arguments: &[Argument<'_>]) -> Bounds {
    let Some(subject) = arguments.first() else {
        return (1, None);
    };
    let size = |index: usize| arguments.get(index).and_then(|it| it.size);
    let [first, second, third] = [0, 1, 2].map(|index| size(index).unwrap_or(Size::ANY));
    let (most, other) = (first.most, second.most);
    let number = |index: usize| match arguments.get(index)?.literal? {
        Literal::Int(number) => Some(*number),
        _ => None,
    };
    let count = |index: usize| number(index).map(|it| it.max(0).cast_unsigned());
    let takes = |index: usize| overload.parameters.get(index).map_or("", Ty::name);
    let cost = |cost: u64| (cost, None);
    let making = |cost: u64, most: u64| (cost, Some(Size::up_to(most)));
    match (overload.name, takes(0)) {
        ("dyn", _) => (1, subject.size),
        ("==", _) if arguments.iter().all(|it| it.ty == subject.ty) => match subject.ty.name() {
            "IP" | "CIDR" | "quantity" | "version" => cost(1),
            "format" => cost(7),
            "URL" => cost(reading(size(1).map_or(1, |it| it.most))),
            _ => cost(reading(most.min(other))),
        },
        ("==" | "!=", _) | ("<" | "<=" | ">" | ">=", "string" | "bytes") => {
            cost(reading(most.min(other)))
        }
        ("+", "string" | "bytes") => (reading(first.plus(second).most), Some(first.plus(second))),
        ("+", "list") => (1, Some(first.plus(second))),
        ("in", _) if takes(1) == "list" => cost(other),
        ("startsWith" | "endsWith", _) => cost(reading(other)),
        ("contains", _) => cost(reading(most).saturating_mul(reading(other))),
        ("matches", _) if overload.is_method => cost(matching(most, other)),
        ("find" | "findAll", _) => making(matching(most, other), most),
        ("bytes", "string") => making(reading(most), most.saturating_mul(4)),
        ("strings.quote", _) => making(reading(most), most.saturating_add(1).saturating_mul(2)),
        ("string", "bytes") => making(reading(most), most),
        ("lowerAscii" | "upperAscii" | "substring" | "trim" | "url", _) => {
            (reading(most), Some(first))
        }
        (
            "format" | "ip" | "isIP" | "cidr" | "isCIDR" | "quantity" | "isQuantity" | "semver"
            | "isSemver",
            "string",
        ) => cost(reading(most)),
        ("ip.isCanonical", _) => cost(scaled(most, 0.2)),
        ("containsIP" | "containsCIDR", _) => {
            let text = if takes(1) == "string" { other } else { 0 };
            cost(enclosing(overload.name, 16, text))
        }
        ("validate", _) => cost(scaled(reading(other), 32.0)),
        ("replace", _) => making(scaled(most, 0.2), replaced(most, second.least, third.most)),
        ("split", _) => making(
            scaled(most, 0.2),
            number(2).map_or(most, i64::cast_unsigned),
        ),
        ("join", _) => {
            let item = if subject.ty == Ty::Dyn {
                0
            } else {
                subject.item
            };
            let separator = if arguments.len() > 1 { other } else { 0 };
            let separators = separator.saturating_mul(most.saturating_sub(1));
            let joined = most.saturating_mul(item).saturating_add(separators);
            making(reading(joined), joined)
        }
        ("isSorted" | "sum" | "min" | "max" | "indexOf" | "lastIndexOf", _) => {
            cost(match subject.ty.parts().1.first().map(Ty::name) {
                Some("string" | "bytes") => most.saturating_mul(1 + reading(subject.item)),
                Some(_) => most,
                None => reading(most),
            })
        }
        ("sets.contains" | "sets.intersects", _) => {
            cost(most.saturating_mul(other).saturating_add(1))
        }
        ("sets.equivalent", _) => cost(scaled(most.saturating_mul(other), 2.0).saturating_add(1)),
        ("distinct", _) => of_sorting(most, ""),
        ("sort", _) => of_sorting(most, overload.result.parts().1.first().map_or("", Ty::name)),
        ("reverse", _) => new_list(most, 1.0),
        ("lists.range", _) => new_list(count(0).unwrap_or(u64::MAX), 1.0),
        ("flatten", _) if arguments.len() == 1 => new_list(most, 1.0),
        ("flatten", _) => new_list(most, count(1).unwrap_or(u64::MAX) as f64),
        ("slice", _) => {
            let (from, to) = (count(1).unwrap_or(0), count(2).unwrap_or(most));
            new_list(to.wrapping_sub(from), 1.0)
        }
        _ => cost(1),
    }
}

pub(super) fn of_sorting(items: u64, item_type: &str) -> Bounds {
    new_list(items.saturating_mul(items), per_pair(item_type))
}

fn new_list(items: u64, per_item: f64) -> Bounds {
    let cost = scaled(items, per_item).saturating_add(LIST + 1);
    (cost, Some(Size::up_to(items)))
}

/// How long a text can become when each `old` in it is replaced.
fn replaced(text: u64, old: u64, new: u64) -> u64 {
    match old {
        0 => (text.saturating_add(1).saturating_mul(new)).saturating_add(text),
        _ if new <= old => text,
        _ => text.div_ceil(old).saturating_mul(new),
    }
}
