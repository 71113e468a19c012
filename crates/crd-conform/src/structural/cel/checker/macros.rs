//! The types in the macros that bind variables.

use super::{Checked, Checker};
use crate::structural::cel::code::{Code, Each, Step};
use crate::structural::cel::expression::{Expr, Loop, invalid};
use crate::structural::cel::signatures;
use crate::structural::cel::types::Ty;

impl<'a> Checker<'a> {
    pub(super) fn each(
        &mut self,
        kind: Loop,
        over: &'a Expr,
        names: &'a [String],
        filter: Option<&'a Expr>,
        body: &'a Expr,
    ) -> Checked<(Step, Ty)> {
        let has_two_variables = names.len() == 2;
        let over = self.check(over)?;
        let types = self.variables_of(kind, &over.ty, has_two_variables)?;
        let (outer, first) = (self.variables.len(), types[0].clone());
        self.variables
            .extend(names.iter().map(String::as_str).zip(types));
        let filter = if kind == Loop::Filter {
            Some(body)
        } else {
            filter
        };
        let filter = filter.map(|it| self.condition(it, "the filter"));
        let filter = filter.transpose()?;
        let (kind, body) = match kind {
            Loop::Filter => (Loop::Map, self.finish(Step::Variable(outer), &first)?),
            _ => (kind, self.check(body)?),
        };
        self.variables.truncate(outer);
        let ty = self.outcome(kind, first, &body)?;
        let each = Each {
            kind,
            over,
            has_two_variables,
            filter,
            body,
        };
        Ok((Step::Loop(each.into()), ty))
    }

    fn variables_of(&mut self, kind: Loop, over: &Ty, has_two: bool) -> Checked<[Ty; 2]> {
        if has_two {
            self.since(33, "a macro with two variables")?;
        }
        if matches!(kind, Loop::OptMap | Loop::OptFlatMap) {
            let value = self.bindings.open();
            let what = "what `optMap` or `optFlatMap` is called on";
            self.expect(over, &Ty::optional(value.clone()), what)?;
            return Ok([value, Ty::Dyn]);
        }
        Ok(match over.parts() {
            ("list", [item]) if has_two => [Ty::INT, item.clone()],
            ("list", [item]) => [item.clone(), Ty::Dyn],
            ("map", [key, value]) if kind != Loop::SortBy => [key.clone(), value.clone()],
            ("dyn", _) => [Ty::Dyn, Ty::Dyn],
            _ => return invalid(format!("the type {over} has no items to go through")),
        })
    }

    /// `first` is the type of the first variable.
    fn outcome(&mut self, kind: Loop, first: Ty, body: &Code) -> Checked<Ty> {
        let (one, other) = (self.bindings.open(), self.bindings.open());
        let wanted = match kind {
            Loop::All | Loop::Exists | Loop::ExistsOne => Ty::BOOL,
            Loop::TransformMapEntry => Ty::map(one, other),
            Loop::OptFlatMap => Ty::optional(one),
            Loop::Filter | Loop::Map => return Ok(Ty::list(body.ty.clone())),
            Loop::TransformMap => return Ok(Ty::map(first, body.ty.clone())),
            Loop::OptMap => return Ok(Ty::optional(body.ty.clone())),
            Loop::SortBy => {
                self.since(35, "`sortBy`")?;
                let keys = Ty::list(body.ty.clone());
                let mut sortable = signatures::overloads(".sort").iter();
                return match sortable.any(|it| self.bindings.fit([(&keys, &it.result)])) {
                    true => Ok(Ty::list(first)),
                    false => invalid(format!("the type {} has no order", body.ty)),
                };
            }
        };
        self.expect(&body.ty, &wanted, "the last argument of the macro")?;
        Ok(wanted)
    }
}
