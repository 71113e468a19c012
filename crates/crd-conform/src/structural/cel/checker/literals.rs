//! Literal lists and maps, and the literal arguments that the server tries when it compiles a rule.

use super::{Checked, Checker};
use crate::structural::cel::budget::{Budget, Stop};
use crate::structural::cel::code::{Code, Step};
use crate::structural::cel::eval::Evaluator;
use crate::structural::cel::expression::{Expr, Literal, invalid};
use crate::structural::cel::library::template::{Piece, pieces};
use crate::structural::cel::types::Ty;
use crate::structural::cel::value::Val;

impl<'a> Checker<'a> {
    pub(super) fn list(&mut self, items: &'a [(Expr, bool)]) -> Checked<(Step, Ty)> {
        let (items, ty) =
            self.items(items.iter().map(|(item, is_optional)| (item, *is_optional)))?;
        Ok((Step::List(items), Ty::list(ty)))
    }

    pub(super) fn map(&mut self, entries: &'a [(Expr, Expr, bool)]) -> Checked<(Step, Ty)> {
        let (keys, key) = self.items(entries.iter().map(|it| (&it.0, false)))?;
        let (values, value) = self.items(entries.iter().map(|it| (&it.1, it.2)))?;
        let keys = keys.into_iter().map(|(key, _)| key).collect();
        Ok((Step::Map(keys, values), Ty::map(key, value)))
    }

    /// Also gives the type that they share.
    fn items(
        &mut self,
        trees: impl Iterator<Item = (&'a Expr, bool)>,
    ) -> Checked<(Vec<(Code, bool)>, Ty)> {
        let (mut items, mut types) = (Vec::new(), Vec::new());
        for (tree, is_optional) in trees {
            let code = self.check(tree)?;
            types.push(match code.ty.parts() {
                _ if !is_optional => code.ty.clone(),
                ("optional", [value]) => value.clone(),
                _ => return invalid(format!("`?` needs an optional, not {}", code.ty)),
            });
            items.push((code, is_optional));
        }
        if !self.is_in_format {
            let pairs = types.iter().cloned().zip(types.iter().skip(1).cloned());
            self.alike.extend(pairs);
        }
        let join = |a: Ty, b: Ty| match self.bindings.fit([(&a, &b)]) {
            true => a.wider(&b).clone(),
            false => Ty::Dyn,
        };
        let shared = types.into_iter().reduce(join);
        Ok((items, shared.unwrap_or_else(|| self.bindings.open())))
    }

    pub(super) fn items_are_alike(&self) -> Checked<()> {
        let settled = |ty| self.bindings.settled(ty);
        let mut pairs = self.alike.iter().map(|(a, b)| (settled(a), settled(b)));
        pairs.find(|(a, b)| a != b).map_or(Ok(()), |(a, b)| {
            invalid(format!("a literal list or map mixes the types {a} and {b}"))
        })
    }
}

pub(super) fn are_valid(code: &Code) -> Checked<()> {
    let (overload, arguments) = match &code.step {
        Step::Call(_) | Step::Map(..) if code.is_constant => {
            return match Evaluator::new(&mut Budget::default()).value(code) {
                Err(Stop::Error(why) | Stop::Crash(why)) => invalid(why),
                _ => Ok(()),
            };
        }
        Step::Call(call) | Step::Index(call, _) => (call.overload, &call.arguments),
        _ => return Ok(()),
    };
    let name = overload.name;
    let pattern_fault = |code: &Code| match code.literal()? {
        Literal::Text(pattern) => pattern.regex().err().map(String::from),
        _ => None,
    };
    let fault = match (name, arguments.as_slice()) {
        ("[]" | "[?]", [_, key]) if key.is_constant && key.ty != Ty::Dyn => {
            (!Val::is_index(key.ty.name())).then(|| format!("a {} is no index", key.ty))
        }
        // The server takes the first argument for the pattern too.
        ("matches", [text, pattern]) if !overload.is_method => {
            pattern_fault(pattern).or(pattern_fault(text))
        }
        ("matches" | "find" | "findAll", [_, pattern, ..]) => pattern_fault(pattern),
        ("format", [template, values]) => match (template.literal(), &values.step) {
            (Some(Literal::Text(template)), Step::List(values)) => {
                values_fit(&template.source, values).err()
            }
            _ => None,
        },
        _ => None,
    };
    fault.map_or(Ok(()), |why| {
        invalid(format!("the argument of `{name}` is invalid: {why}"))
    })
}

fn values_fit(template: &str, values: &[(Code, bool)]) -> Result<(), String> {
    let verbs = pieces(template)?.into_iter().filter_map(|it| match it {
        Piece::Text(_) => None,
        Piece::Clause(verb, _) => Some(verb),
    });
    let verbs = Vec::from_iter(verbs);
    if verbs.len() != values.len() {
        let (wanted, given) = (verbs.len(), values.len());
        return Err(format!("the text takes {wanted} values, and gets {given}"));
    }
    let misfit =
        |(verb, (value, _)): (char, &(Code, bool))| Some((verb, unfit(verb, value)?.clone()));
    match verbs.into_iter().zip(values).find_map(misfit) {
        Some((verb, ty)) => Err(format!("`%{verb}` does not take the type {ty}")),
        None => Ok(()),
    }
}

/// The type in `value` that the verb cannot write.
fn unfit(verb: char, value: &Code) -> Option<&Ty> {
    let types = match verb {
        'd' | 'o' => "dyn int uint",
        'b' => "dyn int uint bool",
        'x' | 'X' => "dyn int uint string bytes",
        'e' | 'f' => "dyn double string",
        _ => "dyn int uint bool string bytes double duration timestamp list map null type",
    };
    match &value.step {
        _ if !types.split(' ').any(|it| it == value.ty.name()) => Some(&value.ty),
        Step::List(items) | Step::Map(_, items) => items.iter().find_map(|it| unfit(verb, &it.0)),
        _ => None,
    }
}
