//! Finds the overloads that a call or an operator may mean.

use super::{Checked, Checker};
use crate::structural::cel::code::{Call, Code, Step};
use crate::structural::cel::expression::{Expr, Operator, invalid};
use crate::structural::cel::signatures::{self, Overload};
use crate::structural::cel::types::Ty;
use crate::structural::wording::did_you_mean;

impl<'a> Checker<'a> {
    pub(super) fn call(&mut self, name: &str, arguments: &'a [Expr]) -> Checked<(Step, Ty)> {
        if signatures::overloads(name).is_empty() {
            return invalid(self.no_such_function(name, arguments));
        }
        let outer = self.is_in_format;
        self.is_in_format |= name == ".format";
        let (call, ty) = self.resolve(name, arguments)?;
        self.is_in_format = outer;
        Ok((Step::Call(call), ty))
    }

    pub(super) fn binary(
        &mut self,
        operator: Operator,
        sides: &'a [Expr; 2],
    ) -> Checked<(Step, Ty)> {
        let (call, ty) = self.resolve(operator.symbol(), sides)?;
        Ok((Step::Binary(operator, call), ty))
    }

    pub(super) fn index(
        &mut self,
        of: &'a Expr,
        key: &'a Expr,
        is_optional: bool,
    ) -> Checked<(Step, Ty)> {
        let (call, ty) = self.resolve(if is_optional { "[?]" } else { "[]" }, [of, key])?;
        Ok((Step::Index(call, is_optional), ty))
    }

    pub(super) fn choice(&mut self, parts: &'a [Expr; 3]) -> Checked<(Step, Ty)> {
        let (call, ty) = self.resolve("?:", parts)?;
        Ok((Step::Choice(call.arguments), ty))
    }

    fn resolve(
        &mut self,
        name: &str,
        trees: impl IntoIterator<Item = &'a Expr>,
    ) -> Checked<(Call, Ty)> {
        let mut arguments = Vec::new();
        for tree in trees {
            arguments.push(self.check(tree)?);
        }
        self.choose(name, arguments)
    }

    /// The result is `dyn` if the overloads that fit do not agree on it.
    fn choose(&mut self, name: &str, arguments: Vec<Code>) -> Checked<(Call, Ty)> {
        let overloads = signatures::overloads(name).iter();
        let mut fitting = overloads.filter_map(|it| Some((it, self.result(it, &arguments)?)));
        let Some((overload, mut ty)) = fitting.next() else {
            return invalid(no_such_overload(name, &arguments));
        };
        let mut rivals = Vec::new();
        for (rival, other) in fitting {
            rivals.push(rival);
            ty = if other == ty { ty } else { Ty::Dyn };
        }
        self.since(overload.since, &format!("`{}`", overload.name))?;
        let call = Call {
            overload,
            rivals,
            arguments,
        };
        Ok((call, ty))
    }

    /// `None` if the arguments do not fit.
    fn result(&mut self, overload: &Overload, arguments: &[Code]) -> Option<Ty> {
        let variables = [self.bindings.open(), self.bindings.open()];
        let fresh = |ty: &Ty| ty.with_variables(&|index| variables[index].clone());
        let wanted = Vec::from_iter(overload.parameters.iter().map(fresh));
        let pairs = arguments.iter().map(|it| &it.ty).zip(&wanted);
        let fits = wanted.len() == arguments.len() && self.bindings.fit(pairs);
        fits.then(|| self.bindings.known(&fresh(&overload.result)))
    }

    fn no_such_function(&self, name: &str, arguments: &[Expr]) -> String {
        let (bare, other_form, example) = match name.strip_prefix('.') {
            Some(bare) => (bare, bare.to_owned(), format!("{bare}(value)")),
            None => (name, format!(".{name}"), format!("value.{name}(...)")),
        };
        let whole = match arguments.first() {
            Some(Expr::Variable(package))
                if bare != name && self.variables.iter().all(|(it, _)| it != package) =>
            {
                format!("{package}{name}")
            }
            _ if signatures::overloads(&other_form).is_empty() => bare.to_owned(),
            _ => return format!("`{bare}` is not called in this way; write {example}"),
        };
        let hint = did_you_mean(&whole, signatures::names().filter(|it| *it != whole));
        format!("there is no function `{whole}` with these arguments{hint}")
    }
}

fn no_such_overload(name: &str, arguments: &[Code]) -> String {
    let found = written(name, arguments.iter().map(|it| &it.ty));
    let advice = match (signatures::overloads(name), arguments) {
        (_, [of, _]) if name.starts_with('[') && of.ty.name() == "object" => {
            "; an object has no index, so write `.name`".to_owned()
        }
        (_, [list, _]) if name == ".contains" && list.ty.name() == "list" => {
            "; write `item in list`".to_owned()
        }
        ([only], _) if !name.ends_with(['=', ':']) => {
            format!("; there is {}", written(name, only.parameters.iter()))
        }
        _ => String::new(),
    };
    format!("there is no {found}{advice}")
}

/// A call with types in place of its arguments.
fn written<'a>(name: &str, types: impl Iterator<Item = &'a Ty>) -> String {
    let types = Vec::from_iter(types.map(Ty::to_string));
    let is_operator = name == "in" || !name.contains(char::is_alphabetic);
    match (name, types.as_slice()) {
        ("?:", [condition, yes, no]) => format!("{condition} ? {yes} : {no}"),
        ("[]" | "[?]", [of, key]) => format!("{of}[{key}]"),
        (_, [left, right]) if is_operator => format!("{left} {name} {right}"),
        (_, [of, rest @ ..]) if name.starts_with('.') => format!("{of}{name}({})", rest.join(", ")),
        _ => format!("{name}({})", types.join(", ")),
    }
}
