//! Finds what keeps the server from compiling a rule, and what the rule costs at least.
//!
//! It refuses only what is certain: where it does not follow a type, anything passes, and a size
//! that it does not know counts as 0. So its cost is never above the server's estimate.

use super::signatures;
use super::types::Ty;
use super::value::{TYPE_NAMES, unescape};
use crate::structural::cel::expression::{Expr, Literal, Loop, Operator, ParseError, Program};
use crate::structural::clock;
use crate::structural::wording::did_you_mean;

/// The least that the server estimates for one evaluation, or why it cannot compile `program`.
pub(in crate::structural::cel) fn check<'a>(
    program: &'a Program,
    own: &Ty<'a>,
    old_is_optional: bool,
    wanted: &Ty<'_>,
) -> Result<u64, String> {
    let tree = match program.tree() {
        Ok(tree) => tree,
        Err(ParseError::Invalid(why)) => return Err(why.clone()),
        Err(ParseError::Unsupported(_)) => return Ok(0),
    };
    let old = if old_is_optional {
        Ty::Unknown
    } else {
        own.clone()
    };
    let mut checker = Checker {
        variables: vec![("self", own.clone()), ("oldSelf", old)],
        cost: 0,
    };
    expect(&checker.type_of(tree)?, wanted, "the result")?;
    Ok(checker.cost)
}

struct Checker<'a> {
    variables: Vec<(&'a str, Ty<'a>)>,
    cost: u64,
}

impl<'a> Checker<'a> {
    fn type_of(&mut self, tree: &'a Expr) -> Result<Ty<'a>, String> {
        match tree {
            Expr::Literal(it) => Ok(literal(it)),
            Expr::Variable(name) => self.variable(name),
            Expr::List(items) => {
                self.each(items.iter().map(|(item, _)| item))?;
                Ok(Ty::List(Ty::Unknown.into(), items.len() as u64))
            }
            Expr::Map(entries) => {
                self.each(entries.iter().flat_map(|(key, value, _)| [key, value]))?;
                Ok(Ty::Unknown)
            }
            Expr::Field {
                of,
                name,
                is_optional,
            } => {
                let of = self.type_of(of)?;
                let found = field(&of, name)?;
                self.charge(matches!(of, Ty::Object { .. } | Ty::Map(..)).into());
                Ok(if *is_optional { optional(found) } else { found })
            }
            Expr::Index {
                of,
                key,
                is_optional,
            } => {
                let (of, _) = (self.type_of(of)?, self.type_of(key)?);
                self.charge(1);
                match of {
                    Ty::Object { .. } => Err("an object has no index; write `.name`".into()),
                    Ty::List(item, _) | Ty::Map(item, _) if !is_optional => {
                        Ok(item.without_sizes())
                    }
                    _ => Ok(Ty::Unknown),
                }
            }
            Expr::Has(of, name) => field(&self.type_of(of)?, name).map(|_| Ty::BOOL),
            Expr::Not(term) => self.conditions([&**term], "what follows `!`"),
            Expr::Negate(term) => self.type_of(term),
            Expr::Binary(operator, sides) => {
                let (left, right) = (self.type_of(&sides[0])?, self.type_of(&sides[1])?);
                self.binary(*operator, &left, &right)
            }
            Expr::All(terms) | Expr::Any(terms) => {
                self.conditions(terms, "each side of `&&` and `||`")
            }
            Expr::Choice(parts) => {
                self.conditions([&parts[0]], "what stands before `?`")?;
                let ((yes, one), (no, other)) = (self.apart(&parts[1])?, self.apart(&parts[2])?);
                self.charge(one.max(other));
                expect(&no, &yes, "what follows `:`")?;
                Ok(if no.name().is_some() {
                    yes.without_sizes()
                } else {
                    no
                })
            }
            Expr::Call(name, arguments) => self.call(name, arguments),
            Expr::Loop {
                kind,
                over,
                variables,
                filter,
                body,
            } => {
                let over = self.type_of(over)?;
                self.repeat(*kind, &over, variables, filter.as_deref(), body)
            }
        }
    }

    fn charge(&mut self, cost: u64) {
        self.cost = self.cost.saturating_add(cost);
    }

    /// The type and the cost of a part that is not evaluated exactly once.
    fn apart(&mut self, tree: &'a Expr) -> Result<(Ty<'a>, u64), String> {
        let outer = std::mem::take(&mut self.cost);
        let found = self.type_of(tree)?;
        Ok((found, std::mem::replace(&mut self.cost, outer)))
    }

    fn each(&mut self, trees: impl IntoIterator<Item = &'a Expr>) -> Result<Vec<Ty<'a>>, String> {
        trees.into_iter().map(|tree| self.type_of(tree)).collect()
    }

    fn conditions(
        &mut self,
        trees: impl IntoIterator<Item = &'a Expr>,
        what: &str,
    ) -> Result<Ty<'a>, String> {
        for found in self.each(trees)? {
            expect(&found, &Ty::BOOL, what)?;
        }
        Ok(Ty::BOOL)
    }

    fn variable(&mut self, name: &str) -> Result<Ty<'a>, String> {
        if let Some((_, found)) = self.variables.iter().rev().find(|(it, _)| *it == name) {
            let found = found.clone();
            self.charge(1);
            return Ok(found);
        }
        if TYPE_NAMES.contains(&name) {
            return Ok(Ty::Simple("type"));
        }
        // The last three start the long names of types, as in `google.protobuf.Duration`.
        if matches!(name, "dyn" | "google" | "kubernetes" | "net") {
            return Ok(Ty::Unknown);
        }
        let hint = did_you_mean(name, self.variables.iter().map(|(it, _)| *it));
        Err(format!("there is no variable `{name}`{hint}"))
    }

    fn binary(
        &mut self,
        operator: Operator,
        left: &Ty<'a>,
        right: &Ty<'a>,
    ) -> Result<Ty<'a>, String> {
        use Operator::{Add, AtLeast, AtMost, Equal, Greater, In, Less, Subtract, Unequal};
        let is_number = |name| matches!(name, "int" | "uint" | "double");
        let is_time = |name| matches!(name, "duration" | "timestamp");
        if let (Some(left), Some(right)) = (left.name(), right.name()) {
            let fits = match operator {
                In => matches!(right, "list" | "map"),
                Less | AtMost | Greater | AtLeast if is_number(left) => is_number(right),
                Add | Subtract if is_time(left) => is_time(right),
                _ => left == right,
            };
            if !fits {
                return Err(format!("there is no {left} {} {right}", operator.symbol()));
            }
        }
        match (operator, right) {
            (In, Ty::List(_, size)) => self.charge(*size),
            (
                Equal | Unequal,
                Ty::Text(_) | Ty::List(..) | Ty::Map(..) | Ty::Object { .. } | Ty::Unknown,
            ) => {
                self.charge(left.size().min(right.size()).div_ceil(10));
            }
            (_, Ty::Simple("int" | "double" | "bool")) if left.name().is_some() => self.charge(1),
            _ => {}
        }
        Ok(match (operator, left.name().and(right.name())) {
            (Equal | Unequal | Less | AtMost | Greater | AtLeast | In, _) => Ty::BOOL,
            (_, Some(name)) if is_number(name) || name == "string" => left.without_sizes(),
            _ => Ty::Unknown,
        })
    }

    fn call(&mut self, name: &str, arguments: &'a [Expr]) -> Result<Ty<'a>, String> {
        let Some(result) = signatures::result_of(name) else {
            let hint = did_you_mean(name, signatures::names().filter(|it| *it != name));
            return Err(format!(
                "there is no function `{name}` with these arguments{hint}"
            ));
        };
        let types = self.each(arguments)?;
        if let Some(Expr::Literal(Literal::Text(last))) = arguments.last() {
            let fault = match name {
                "matches" => last.regex().err(),
                "duration" if clock::duration(&last.source).is_none() => Some("write it as 1h30m"),
                _ => None,
            };
            if let Some(fault) = fault {
                return Err(format!("the argument of `{name}` is invalid: {fault}"));
            }
        }
        let tenth = |size: u64| size.div_ceil(10);
        self.charge(match (name, types.as_slice()) {
            ("matches", [Ty::Text(text), pattern]) => {
                tenth(*text).saturating_mul(pattern.size().div_ceil(4))
            }
            ("contains", [Ty::Text(text), part]) => tenth(*text).saturating_mul(tenth(part.size())),
            ("lowerAscii" | "upperAscii" | "trim" | "split" | "replace", [Ty::Text(text), ..]) => {
                tenth(*text)
            }
            ("size" | "contains" | "startsWith" | "endsWith" | "matches", [first, ..])
                if matches!(
                    first,
                    Ty::Simple("int" | "double" | "bool") | Ty::Object { .. }
                ) =>
            {
                let found = first.name().unwrap_or_default();
                return Err(format!("`{name}` does not take the type {found}"));
            }
            ("hasValue" | "value" | "or" | "orValue", [first, ..]) => {
                expect(
                    first,
                    &Ty::Optional(Ty::Unknown.into()),
                    &format!("what `{name}` is called on"),
                )?;
                0
            }
            ("size", _) => 1,
            _ => 0,
        });
        Ok(match result {
            "" => Ty::Unknown,
            "string" => Ty::TEXT,
            name => Ty::Simple(name),
        })
    }

    fn repeat(
        &mut self,
        kind: Loop,
        over: &Ty<'a>,
        names: &'a [String],
        filter: Option<&'a Expr>,
        body: &'a Expr,
    ) -> Result<Ty<'a>, String> {
        let is_plain = !matches!(
            kind,
            Loop::Bind | Loop::OptMap | Loop::OptFlatMap | Loop::SortBy
        );
        let element = match over {
            Ty::List(item, _) if is_plain && names.len() == 1 => Ty::clone(item),
            Ty::Object { .. } | Ty::Text(_) | Ty::Simple(_) if is_plain => {
                let found = over.name().unwrap_or_default();
                return Err(format!(
                    "only a list or a map has items, and this is of type {found}"
                ));
            }
            _ => Ty::Unknown,
        };
        let outer = self.variables.len();
        self.variables
            .extend(names.iter().map(|name| (name.as_str(), element.clone())));
        filter.map(|filter| self.apart(filter)).transpose()?;
        let (outcome, cost) = self.apart(body)?;
        self.variables.truncate(outer);
        if is_plain {
            // Each round also reads what the earlier ones gave.
            self.charge(over.size().saturating_mul(cost.saturating_add(1)));
        }
        match kind {
            Loop::All | Loop::Exists | Loop::ExistsOne => {
                expect(&outcome, &Ty::BOOL, "the condition").map(|()| Ty::BOOL)
            }
            _ => Ok(Ty::Unknown),
        }
    }
}

fn literal<'a>(literal: &Literal) -> Ty<'a> {
    match literal {
        Literal::Null => Ty::Unknown,
        Literal::Bool(_) => Ty::BOOL,
        Literal::Int(_) => Ty::INT,
        Literal::Uint(_) => Ty::Simple("uint"),
        Literal::Double(_) => Ty::Simple("double"),
        Literal::Text(text) => Ty::Text(text.source.chars().count() as u64),
        Literal::Bytes(_) => Ty::Simple("bytes"),
    }
}

fn optional(inner: Ty<'_>) -> Ty<'_> {
    match inner {
        Ty::Optional(_) | Ty::Unknown => inner,
        _ => Ty::Optional(inner.without_sizes().into()),
    }
}

fn field<'a>(of: &Ty<'a>, name: &str) -> Result<Ty<'a>, String> {
    match (of, name) {
        (Ty::Unknown, _) => Ok(Ty::Unknown),
        (Ty::Optional(inner), _) => field(inner, name).map(optional),
        (Ty::Map(entry, _), _) => Ok(entry.without_sizes()),
        (
            Ty::Object {
                is_resource: true, ..
            },
            "apiVersion" | "kind",
        )
        | (Ty::Metadata, "name" | "generateName") => Ok(Ty::TEXT),
        (
            Ty::Object {
                is_resource: true,
                node,
            },
            "metadata",
        ) => Ok(match node.property(name) {
            // An embedded resource may declare more of its metadata.
            Some(declared) if declared.properties.len() > 2 => Ty::Unknown,
            _ => Ty::Metadata,
        }),
        (Ty::Metadata, _) => Err(format!(
            "a rule sees only the name and generateName of metadata, not `{name}`"
        )),
        (Ty::Object { node, .. }, _) => match node.property(&unescape(name)) {
            Some(found) => Ty::of(found, found.embedded)
                .ok_or_else(|| format!("the field `{name}` has no type, so a rule cannot see it")),
            None => {
                let hint = did_you_mean(name, node.properties.iter().map(|(it, _)| it.as_str()));
                Err(format!("there is no field `{name}`{hint}"))
            }
        },
        _ => Err(format!(
            "the type {} has no field `{name}`",
            of.name().unwrap_or_default()
        )),
    }
}

fn expect(found: &Ty<'_>, wanted: &Ty<'_>, what: &str) -> Result<(), String> {
    match (found.name(), wanted.name()) {
        (Some(found), Some(wanted)) if found != wanted => {
            Err(format!("{what} must be of type {wanted}, not {found}"))
        }
        _ => Ok(()),
    }
}
