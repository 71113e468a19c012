//! Works out the names and types in an expression, and refuses what the server cannot compile.

mod calls;
mod literals;
mod macros;

use k8s_rules::Kubernetes;

use super::code::{Code, Step};
use super::declared::{Declared, escape};
use super::expression::{CompileError, Expr, Literal, RESERVED, invalid};
use super::signatures::TYPE_NAMES;
use super::types::{Bindings, Ty};
use crate::structural::format::Meaning;
use crate::structural::node::Type;
use crate::structural::wording::did_you_mean;

/// A type can double in size with each macro.
const HEAVIEST_TYPE: usize = 500;

/// What an expression is compiled for.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub own: Declared<'a>,
    pub old_is_optional: bool,
    /// `None` for a stored CRD, which may use all that there is.
    pub version: Option<Kubernetes>,
}

type Checked<T = Code> = Result<T, CompileError>;

pub(super) fn compile(tree: &Expr, scope: Scope<'_>, wanted: &Ty) -> Checked<(Code, Bindings)> {
    let mut checker = Checker {
        version: scope.version,
        variables: Vec::new(),
        objects: Vec::new(),
        bindings: Bindings::default(),
        alike: Vec::new(),
        is_in_format: false,
    };
    let own = checker.type_of(scope.own);
    let old = match scope.old_is_optional {
        true => Ty::optional(own.clone()),
        false => own.clone(),
    };
    checker.variables = vec![("self", own), ("oldSelf", old)];
    let code = checker.check(tree)?;
    checker.items_are_alike()?;
    match checker.bindings.settled(&code.ty) {
        found if found == *wanted => Ok((code, checker.bindings)),
        found => invalid(format!("the result must be of type {wanted}, not {found}")),
    }
}

struct Checker<'a> {
    version: Option<Kubernetes>,
    variables: Vec<(&'a str, Ty)>,
    /// The schema of each [`Ty::Object`].
    objects: Vec<Declared<'a>>,
    bindings: Bindings,
    /// Pairs of types in one literal list or map, which must turn out the same.
    alike: Vec<(Ty, Ty)>,
    /// The values for `format` may be of several types.
    is_in_format: bool,
}

impl<'a> Checker<'a> {
    fn check(&mut self, tree: &'a Expr) -> Checked {
        let (step, ty) = match tree {
            Expr::Literal(it) => Ok((Step::Literal(it.clone()), Ty::simple(literal_type(it)))),
            Expr::Variable(name) => self.variable(name),
            Expr::List(items) => self.list(items),
            Expr::Map(entries) => self.map(entries),
            Expr::Field {
                of,
                name,
                is_optional,
            } => self.select(of, name, *is_optional),
            Expr::Has(of, name) => self.has(of, name),
            Expr::All(terms) => self.vote(false, terms),
            Expr::Any(terms) => self.vote(true, terms),
            Expr::Index {
                of,
                key,
                is_optional,
            } => self.index(of, key, *is_optional),
            Expr::Not(term) => self.call("!", std::slice::from_ref(term)),
            Expr::Negate(term) => self.call("-", std::slice::from_ref(term)),
            Expr::Binary(operator, sides) => self.binary(*operator, sides),
            Expr::Choice(parts) => self.choice(parts),
            Expr::Call(name, arguments) => self.call(name, arguments),
            Expr::Loop {
                kind,
                over,
                variables,
                filter,
                body,
            } => self.each(*kind, over, variables, filter.as_deref(), body),
        }?;
        self.finish(step, &ty)
    }

    fn finish(&self, step: Step, ty: &Ty) -> Checked {
        let code = Code {
            is_constant: step.is_constant(),
            ty: self.bindings.known(ty),
            step,
        };
        if code.ty.weight() > HEAVIEST_TYPE {
            return Err(CompileError::Unsupported("so large a type"));
        }
        literals::are_valid(&code).map(|()| code)
    }

    fn type_of(&mut self, declared: Declared<'a>) -> Ty {
        let element = declared.element().map(|it| self.type_of(it));
        match (declared.node.json_type, declared.node.meaning(), element) {
            (Type::Array, _, Some(item)) => Ty::list(item),
            (Type::Object, _, Some(value)) => Ty::map(Ty::STRING, value),
            (Type::Object, ..) => {
                let is_it = |it: &Declared<'_>| std::ptr::eq(it.node, declared.node);
                Ty::Object(self.objects.iter().position(is_it).unwrap_or_else(|| {
                    self.objects.push(declared);
                    self.objects.len() - 1
                }))
            }
            (Type::Boolean, ..) => Ty::BOOL,
            (Type::Integer, ..) => Ty::INT,
            (Type::Number, ..) => Ty::simple("double"),
            (Type::String, Meaning::Text, _) => Ty::STRING,
            (_, Meaning::Bytes, _) => Ty::simple("bytes"),
            (_, Meaning::Duration, _) => Ty::simple("duration"),
            (_, Meaning::Date | Meaning::Time, _) => Ty::simple("timestamp"),
            _ => Ty::Dyn,
        }
    }

    fn variable(&mut self, name: &str) -> Checked<(Step, Ty)> {
        if let Some(index) = self.variables.iter().rposition(|(it, _)| *it == name) {
            return Ok((Step::Variable(index), self.variables[index].1.clone()));
        }
        if let Some(named) = named_type(name) {
            return Ok(named);
        }
        let hint = did_you_mean(name, self.variables.iter().map(|(it, _)| *it));
        invalid(format!("there is no variable `{name}`{hint}"))
    }

    fn select(&mut self, of: &'a Expr, name: &str, is_optional: bool) -> Checked<(Step, Ty)> {
        if let Some(package @ ("net" | "google.protobuf")) = of.dotted_name().as_deref() {
            match named_type(&format!("{package}.{name}")) {
                Some(named) => return Ok(named),
                None if package == "net" => {}
                None => return Err(CompileError::Unsupported("this type of protobuf")),
            }
        }
        let of = self.check(of)?;
        let found = self.field(&of.ty, name)?;
        let ty = match is_optional || of.ty.name() == "optional" {
            true => Ty::optional(found),
            false => found,
        };
        Ok((Step::Field(of.into(), name.to_owned(), is_optional), ty))
    }

    fn has(&mut self, of: &'a Expr, name: &str) -> Checked<(Step, Ty)> {
        let of = self.check(of)?;
        self.field(&of.ty, name)?;
        Ok((Step::Has(of.into(), name.to_owned()), Ty::BOOL))
    }

    fn field(&mut self, holder: &Ty, name: &str) -> Checked<Ty> {
        let holder = match holder.parts() {
            ("optional", [inner]) => inner,
            _ => holder,
        };
        let object = match (holder, holder.parts()) {
            (Ty::Object(index), _) => self.objects[*index],
            (_, ("map", [_, value])) => return Ok(value.clone()),
            (_, ("dyn", _)) => {
                self.bindings.fit([(&Ty::Dyn, holder)]);
                return Ok(Ty::Dyn);
            }
            _ => return invalid(format!("the type {holder} has no field `{name}`")),
        };
        let escaped = escape(name);
        let is_keyword = RESERVED.contains(&name);
        if let Some(found) = object.field(if is_keyword { &escaped } else { name }) {
            if is_keyword {
                self.since(32, &format!("`{name}` in place of `{escaped}`"))?;
            }
            return Ok(self.type_of(found));
        }
        let fields = object.node.properties.iter().map(|(it, _)| it.as_str());
        invalid(match object.node.property(name) {
            Some(_) if object.field(&escaped).is_some() => format!("write `{name}` as `{escaped}`"),
            Some(_) => format!("the field `{name}` has no type, so a rule cannot see it"),
            None if object.is_metadata() => {
                format!("a rule sees only the name and generateName of metadata, not `{name}`")
            }
            None => format!("there is no field `{name}`{}", did_you_mean(name, fields)),
        })
    }

    fn vote(&mut self, deciding: bool, terms: &'a [Expr]) -> Checked<(Step, Ty)> {
        let term = |it| self.condition(it, "each side of `&&` and `||`");
        let terms = terms.iter().map(term).collect::<Checked<_>>()?;
        Ok((Step::Vote(deciding, terms), Ty::BOOL))
    }

    fn condition(&mut self, tree: &'a Expr, what: &str) -> Checked {
        let code = self.check(tree)?;
        self.expect(&code.ty, &Ty::BOOL, what).map(|()| code)
    }

    fn expect(&mut self, found: &Ty, wanted: &Ty, what: &str) -> Checked<()> {
        match self.bindings.fit([(found, wanted)]) {
            true => Ok(()),
            false => invalid(format!("{what} must be of type {wanted}, not {found}")),
        }
    }

    /// Refuses what came with Kubernetes 1.`minor`, on an earlier one.
    fn since(&self, minor: u16, what: &str) -> Checked<()> {
        match self.version.filter(|it| it.minor() < minor) {
            Some(version) => invalid(format!(
                "Kubernetes {version} does not take {what} in a new rule; 1.{minor} is the first that does"
            )),
            None => Ok(()),
        }
    }
}

fn named_type(name: &str) -> Option<(Step, Ty)> {
    let (_, short) = TYPE_NAMES.into_iter().find(|it| it.0 == name)?;
    Some((
        Step::Type(short),
        Ty::Named("type", vec![Ty::simple(short)]),
    ))
}

fn literal_type(literal: &Literal) -> &'static str {
    match literal {
        Literal::Null => "null",
        Literal::Bool(_) => "bool",
        Literal::Int(_) => "int",
        Literal::Uint(_) => "uint",
        Literal::Double(_) => "double",
        Literal::Text(_) => "string",
        Literal::Bytes(_) => "bytes",
    }
}
