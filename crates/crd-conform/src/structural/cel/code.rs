//! An expression whose names and types have been worked out, ready to be priced and to run.

use super::expression::{Literal, Loop, Operator};
use super::signatures::Overload;
use super::types::Ty;

#[derive(Debug)]
pub(super) struct Code {
    pub step: Step,
    pub ty: Ty,
    /// The server works it out when it compiles the rule, so it costs nothing when that runs.
    pub is_constant: bool,
}

#[derive(Debug)]
pub(super) enum Step {
    Literal(Literal),
    /// The name of a type, as a value.
    Type(&'static str),
    /// `self` is 0, `oldSelf` is 1, and those of the loops around it follow.
    Variable(usize),
    /// Each item, and whether it is written `?item`.
    List(Vec<(Code, bool)>),
    /// The keys, and the values as for a list.
    Map(Vec<Code>, Vec<(Code, bool)>),
    /// With whether it is written `.?name`.
    Field(Box<Code>, String, bool),
    Has(Box<Code>, String),
    /// With whether it is written `[?key]`.
    Index(Call, bool),
    Binary(Operator, Call),
    /// Terms joined by `&&`, which `false` decides, or by `||`, which `true` does.
    Vote(bool, Vec<Code>),
    Choice(Vec<Code>),
    Call(Call),
    Loop(Box<Each>),
}

#[derive(Debug)]
pub(super) struct Call {
    pub overload: &'static Overload,
    /// The others that may apply, since the type of an argument is not known.
    pub rivals: Vec<&'static Overload>,
    pub arguments: Vec<Code>,
}

/// A macro. `filter` is the same as `map` with a filter, so that kind does not occur.
#[derive(Debug)]
pub(super) struct Each {
    pub kind: Loop,
    pub over: Code,
    pub has_two_variables: bool,
    pub filter: Option<Code>,
    pub body: Code,
}

impl Code {
    pub(super) fn literal(&self) -> Option<&Literal> {
        match &self.step {
            Step::Literal(literal) => Some(literal),
            _ => None,
        }
    }

    /// What it reads a field, an entry or an item of.
    pub(super) fn holder(&self) -> Option<&Self> {
        match &self.step {
            Step::Field(of, ..) => Some(of),
            Step::Index(call, _) => call.arguments.first(),
            _ => None,
        }
    }
}

impl Step {
    pub(super) fn is_constant(&self) -> bool {
        let all = |items: &[(Code, bool)]| items.iter().all(|(it, _)| it.is_constant);
        match self {
            Self::Literal(_) | Self::Type(_) => true,
            Self::List(items) => all(items),
            Self::Map(keys, values) => keys.iter().all(|it| it.is_constant) && all(values),
            Self::Call(call) => {
                let conversions = "bool bytes double duration dyn int string timestamp type uint";
                conversions.split(' ').any(|it| it == call.overload.name)
                    && call.arguments.iter().all(|it| it.is_constant)
            }
            _ => false,
        }
    }
}
