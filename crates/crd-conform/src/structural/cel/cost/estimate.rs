//! The most that an expression may cost, by the server's estimate.

use super::bounds::{self, Argument, Size};
use super::trail::Trail;
use super::{LIST, MAP};
use crate::structural::cel::code::{Call, Code, Each, Step};
use crate::structural::cel::declared::Declared;
use crate::structural::cel::expression::{Literal, Loop};
use crate::structural::cel::types::{Bindings, Ty};

pub(in crate::structural::cel) fn estimate(
    code: &Code,
    own: Declared<'_>,
    types: &Bindings,
) -> u64 {
    let variables = vec![Estimate::of_name(), Estimate::of_name()];
    let mut walk = Walk {
        own,
        types,
        variables,
    };
    walk.code(code).cost
}

/// Of the three sources of a size, the first that has one counts.
#[derive(Clone, Default)]
struct Estimate<'a> {
    cost: u64,
    size: Option<Size>,
    trail: Trail<'a>,
    fallback: Option<Size>,
    /// Of a list or a map that the expression makes.
    entries: Option<Entries>,
}

#[derive(Clone, Copy)]
struct Entries {
    is_list: bool,
    keys: Size,
    values: Size,
}

impl Estimate<'_> {
    fn costing(cost: u64, size: Option<Size>) -> Self {
        Self {
            cost,
            size,
            ..Self::default()
        }
    }

    fn of_name() -> Self {
        let trail = Trail::default().then("self");
        Self {
            trail,
            ..Self::costing(1, None)
        }
    }

    fn size_or_any(&self) -> Size {
        self.size.unwrap_or(Size::ANY)
    }
}

struct Walk<'a> {
    own: Declared<'a>,
    types: &'a Bindings,
    variables: Vec<Estimate<'a>>,
}

impl<'a> Walk<'a> {
    fn code(&mut self, code: &'a Code) -> Estimate<'a> {
        let mut found = match &code.step {
            Step::Literal(literal) => Estimate::costing(0, Some(literal_size(literal))),
            Step::Type(_) => Estimate::of_name(),
            Step::Variable(index) => self.variables[*index].clone(),
            Step::List(items) => self.literal(None, items),
            Step::Map(keys, values) => self.literal(Some(keys), values),
            Step::Field(of, name, is_optional) => self.field(of, name, *is_optional),
            Step::Has(of, _) => Estimate::costing(self.code(of).cost, None),
            Step::Vote(_, terms) => Estimate::costing(total(&self.all(terms)), None),
            Step::Choice(parts) => self.choice(parts),
            Step::Index(call, _) | Step::Binary(_, call) | Step::Call(call) => self.call(call),
            Step::Loop(each) => self.each(each),
        };
        if is_scalar(&self.types.known(&code.ty)) {
            found.fallback = Some(Size::exactly(1));
        }
        found
    }

    fn size(&self, of: &Estimate<'_>) -> Option<Size> {
        let declared = || of.trail.most(self.own).map(Size::up_to);
        of.size.or_else(declared).or(of.fallback)
    }

    /// Each with its size, which is looked up before the next can overwrite its trail.
    fn all(&mut self, codes: impl IntoIterator<Item = &'a Code>) -> Vec<Estimate<'a>> {
        let mut all = Vec::new();
        for code in codes {
            let mut found = self.code(code);
            found.size = self.size(&found);
            all.push(found);
        }
        all
    }

    fn literal(&mut self, keys: Option<&'a [Code]>, values: &'a [(Code, bool)]) -> Estimate<'a> {
        let is_list = keys.is_none();
        let keys = self.all(keys.unwrap_or_default());
        let values = self.all(values.iter().map(|(value, _)| value));
        let cost = sum([
            if is_list { LIST } else { MAP },
            total(&keys),
            total(&values),
        ]);
        let size = Size::exactly(values.len() as u64);
        let [keys, values] = [keys, values].map(|it| widest(&it));
        Estimate {
            entries: Some(Entries {
                is_list,
                keys,
                values,
            }),
            ..Estimate::costing(cost, Some(size))
        }
    }

    fn field(&mut self, of: &'a Code, name: &'a str, is_optional: bool) -> Estimate<'a> {
        let Estimate { cost, trail, .. } = self.code(of);
        let has_price = is_optional || matches!(of.ty.name(), "map" | "object");
        let found = Estimate::costing(sum([cost, has_price.into()]), None);
        match is_optional {
            true => found,
            false => Estimate {
                trail: trail.then(name),
                ..found
            },
        }
    }

    fn choice(&mut self, parts: &'a [Code]) -> Estimate<'a> {
        let parts = self.all(parts);
        let (condition, branches) = parts.split_at(1);
        let dearer = branches.iter().map(|it| it.cost).max().unwrap_or(0);
        Estimate {
            entries: shared_entries(branches),
            ..Estimate::costing(sum([total(condition), dearer]), Some(widest(branches)))
        }
    }

    fn call(&mut self, call: &'a Call) -> Estimate<'a> {
        // What a method is called on comes last.
        let (receiver, rest) = call.arguments.split_at(call.overload.is_method.into());
        let mut given = self.all(rest.iter().chain(receiver));
        given.rotate_right(receiver.len());
        let argument = |(code, found): (&'a Code, &Estimate<'_>)| Argument {
            ty: self.types.settled(&code.ty),
            literal: code.literal(),
            size: found.size,
            item: found.trail.most_of_item(self.own).unwrap_or(u64::MAX),
        };
        let arguments = Vec::from_iter(call.arguments.iter().zip(&given).map(argument));
        let mut found = Estimate::default();
        for overload in [call.overload].iter().chain(&call.rivals) {
            let (cost, size) = bounds::of_call(overload, &arguments);
            found.cost = found.cost.max(cost);
            found.size = found.size.into_iter().chain(size).reduce(Size::union);
            let holder = overload.parameters.first().map(Ty::name);
            match (overload.name, holder, given.as_slice()) {
                ("dyn", _, [only]) => found.entries = only.entries,
                ("+", ..) => found.entries = shared_entries(&given),
                ("[]", Some("list" | "map"), [of, _]) => {
                    found.trail = of.trail.then("@items");
                    found.size = of.entries.map(|it| it.values).or(self.size(&found));
                }
                _ => {}
            }
        }
        found.cost = sum([found.cost, total(&given)]);
        found
    }

    /// The constants are what the server spends on the loop that it writes for each macro.
    fn each(&mut self, each: &'a Each) -> Estimate<'a> {
        let over = self.code(&each.over);
        let outer = self.variables.len();
        self.bind(each, &over);
        let filter = total(&self.all(&each.filter));
        let body = self.all([&each.body]);
        self.variables.truncate(outer);
        let (once, per_round) = match each.kind {
            Loop::OptMap | Loop::OptFlatMap => {
                let wrapping = u64::from(each.kind == Loop::OptMap);
                let cost = sum([over.cost, over.cost, total(&body), LIST + 2 + wrapping]);
                return Estimate::costing(cost, None);
            }
            Loop::All => (1, 3),
            Loop::Exists => (1, 4),
            Loop::ExistsOne => (2, 2),
            Loop::Filter | Loop::Map => (LIST + 1, LIST + 2),
            Loop::SortBy => (2 * LIST + 3, LIST + 2),
            Loop::TransformMap => (MAP + 1, 3),
            Loop::TransformMapEntry => (MAP + 1, 2),
        };
        let count = self.size(&over).unwrap_or(Size::ANY);
        let rounds = sum([per_round, filter, total(&body)]).saturating_mul(count.most);
        let mut found = Estimate::costing(sum([over.cost, once, rounds]), Some(count));
        match each.kind {
            Loop::All | Loop::Exists | Loop::ExistsOne => found.size = None,
            Loop::Map => {
                found.entries = Some(Entries {
                    is_list: true,
                    keys: Size::exactly(1),
                    values: Size::up_to(widest(&body).most),
                });
            }
            Loop::SortBy => {
                let (cost, size) = bounds::of_sorting(count.most, each.body.ty.name());
                found = Estimate::costing(sum([found.cost, cost]), size);
            }
            _ => {}
        }
        found
    }

    fn bind(&mut self, each: &Each, over: &Estimate<'a>) {
        if matches!(each.kind, Loop::OptMap | Loop::OptFlatMap) {
            return self.variables.push(Estimate::costing(1, None));
        }
        let is_list = (over.entries).map_or(each.over.ty.name() == "list", |it| it.is_list);
        let key = ("@keys", over.entries.map(|it| it.keys));
        let value = ("@items", over.entries.map(|it| it.values));
        let variables = match (each.has_two_variables, is_list) {
            (true, _) => &[key, value][..],
            (false, true) => &[value],
            (false, false) => &[key],
        };
        for &(step, fallback) in variables {
            self.variables.push(Estimate {
                trail: over.trail.then(step),
                fallback,
                ..Estimate::costing(1, None)
            });
        }
    }
}

fn sum(costs: impl IntoIterator<Item = u64>) -> u64 {
    costs.into_iter().fold(0, u64::saturating_add)
}

fn total(parts: &[Estimate<'_>]) -> u64 {
    sum(parts.iter().map(|it| it.cost))
}

fn widest(parts: &[Estimate<'_>]) -> Size {
    let sizes = parts.iter().map(Estimate::size_or_any);
    sizes.reduce(Size::union).unwrap_or(Size::exactly(0))
}

fn shared_entries(parts: &[Estimate<'_>]) -> Option<Entries> {
    let (one, other) = (parts.first()?.entries?, parts.last()?.entries?);
    Some(Entries {
        keys: one.keys.union(other.keys),
        values: one.values.union(other.values),
        ..one
    })
}

fn is_scalar(ty: &Ty) -> bool {
    match ty.parts() {
        ("optional", [value]) => is_scalar(value),
        (name, _) => matches!(
            name,
            "bool" | "double" | "duration" | "int" | "timestamp" | "uint"
        ),
    }
}

fn literal_size(literal: &Literal) -> Size {
    Size::exactly(match literal {
        Literal::Text(text) => text.source.chars().count() as u64,
        Literal::Bytes(bytes) => bytes.len() as u64,
        _ => 1,
    })
}
