//! The types of CEL, and which fit each other.

use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Ty {
    /// Known only when the rule runs.
    Dyn,
    /// With its parameters, as in `map<string,int>`.
    Named(&'static str, Vec<Ty>),
    /// Each object of a schema has a type of its own, even if another has the same fields.
    Object(usize),
    /// Left open, as the type of the items of `[]` is.
    Variable(usize),
}

impl Ty {
    pub(super) const BOOL: Self = Self::simple("bool");
    pub(super) const INT: Self = Self::simple("int");
    pub(super) const STRING: Self = Self::simple("string");

    pub(super) const fn simple(name: &'static str) -> Self {
        Self::Named(name, Vec::new())
    }

    pub(super) fn list(item: Self) -> Self {
        Self::Named("list", vec![item])
    }

    pub(super) fn map(key: Self, value: Self) -> Self {
        Self::Named("map", vec![key, value])
    }

    pub(super) fn optional(value: Self) -> Self {
        Self::Named("optional", vec![value])
    }

    /// Reads what [`fmt::Display`] writes. `A` and `B` are variables, and `$` stands for `each`.
    pub(super) fn read(text: &'static str, each: &'static str) -> Self {
        match (
            text,
            text.strip_suffix('>').and_then(|it| it.split_once('<')),
        ) {
            ("$", _) => Self::read(each, ""),
            ("A", _) => Self::Variable(0),
            ("B", _) => Self::Variable(1),
            ("dyn", _) => Self::Dyn,
            (_, None) => Self::simple(text),
            (_, Some((name, inner))) => {
                let inner = inner.splitn(if name == "map" { 2 } else { 1 }, ',');
                Self::Named(name, inner.map(|it| Self::read(it, each)).collect())
            }
        }
    }

    /// Its name, and its parameters.
    pub(super) fn parts(&self) -> (&'static str, &[Self]) {
        match self {
            Self::Dyn | Self::Variable(_) => ("dyn", &[]),
            Self::Named(name, parameters) => (name, parameters),
            Self::Object(_) => ("object", &[]),
        }
    }

    pub(super) fn name(&self) -> &'static str {
        self.parts().0
    }

    /// How many names it takes to write it.
    pub(super) fn weight(&self) -> usize {
        1 + self.parts().1.iter().map(Self::weight).sum::<usize>()
    }

    pub(super) fn with_variables(&self, replace: &impl Fn(usize) -> Self) -> Self {
        match self {
            Self::Variable(index) => replace(*index),
            Self::Named(name, parameters) => {
                let parameters = parameters.iter().map(|it| it.with_variables(replace));
                Self::Named(name, parameters.collect())
            }
            other => other.clone(),
        }
    }

    /// The one of two fitting types that says less.
    pub(super) fn wider<'a>(&'a self, other: &'a Self) -> &'a Self {
        if self.covers(other) { self } else { other }
    }

    fn covers(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Dyn | Self::Variable(_), _) => true,
            (Self::Named(name, ours), Self::Named(same, theirs)) if name == same => {
                *name == "type" || ours.iter().zip(theirs).all(|(a, b)| a.covers(b))
            }
            _ => self == other,
        }
    }
}

impl fmt::Display for Ty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.parts() {
            (name, [only]) => write!(f, "{name}<{only}>"),
            (name, [key, value]) => write!(f, "{name}<{key},{value}>"),
            (name, _) => f.write_str(name),
        }
    }
}

/// What has been learnt of each [`Ty::Variable`].
#[derive(Default)]
pub(super) struct Bindings {
    types: Vec<Option<Ty>>,
    /// What the attempt in hand has overwritten.
    undo: Vec<(usize, Option<Ty>)>,
}

impl Bindings {
    pub(super) fn open(&mut self) -> Ty {
        self.types.push(None);
        Ty::Variable(self.types.len() - 1)
    }

    /// Whether each type fits the one that is wanted in its place. If not, nothing is learnt.
    pub(super) fn fit<'a>(&mut self, pairs: impl IntoIterator<Item = (&'a Ty, &'a Ty)>) -> bool {
        let fits = pairs.into_iter().all(|(a, b)| self.assign(a, b));
        let undo = std::mem::take(&mut self.undo);
        for (index, earlier) in undo.into_iter().rev().filter(|_| !fits) {
            self.types[index] = earlier;
        }
        fits
    }

    /// The type with all that is known so far.
    pub(super) fn known(&self, ty: &Ty) -> Ty {
        ty.with_variables(&|index| match &self.types[index] {
            Some(bound) => self.known(bound),
            None => Ty::Variable(index),
        })
    }

    /// The type when no more will be learnt.
    pub(super) fn settled(&self, ty: &Ty) -> Ty {
        self.known(ty).with_variables(&|_| Ty::Dyn)
    }

    fn assign(&mut self, found: &Ty, wanted: &Ty) -> bool {
        match (found, wanted) {
            _ if found == wanted => true,
            (Ty::Variable(first), Ty::Variable(second)) if self.types[*second].is_none() => {
                self.bind(*second, found) || self.bind(*first, wanted)
            }
            (other, Ty::Variable(index)) | (Ty::Variable(index), other) => self.bind(*index, other),
            (Ty::Dyn, _) | (_, Ty::Dyn) => true,
            (Ty::Named("null", _), other) | (other, Ty::Named("null", _)) => !matches!(
                other.name(),
                "bool" | "bytes" | "double" | "int" | "list" | "map" | "string" | "type" | "uint"
            ),
            (Ty::Named(name, ours), Ty::Named(same, theirs)) if name == same => {
                *name == "type" || ours.iter().zip(theirs).all(|(a, b)| self.assign(a, b))
            }
            _ => false,
        }
    }

    fn bind(&mut self, index: usize, ty: &Ty) -> bool {
        let earlier = self.types[index].clone();
        if earlier.as_ref().is_some_and(|it| !self.assign(ty, it)) {
            return false;
        }
        let wider = earlier.as_ref().map_or(ty, |it| ty.wider(it)).clone();
        if self.mentions(&wider, index) {
            return earlier.is_some();
        }
        self.undo.push((index, self.types[index].replace(wider)));
        true
    }

    fn mentions(&self, ty: &Ty, variable: usize) -> bool {
        let within = |it| self.mentions(it, variable);
        match ty {
            Ty::Variable(index) => *index == variable || self.types[*index].iter().any(within),
            _ => ty.parts().1.iter().any(within),
        }
    }
}
