//! A parsed CEL expression.

use std::sync::Arc;

use crate::structural::pattern::Pattern;

#[derive(Debug)]
pub(in crate::structural::cel) enum Expr {
    Literal(Literal),
    Variable(String),
    /// Each item, and whether it is written `?item`.
    List(Vec<(Expr, bool)>),
    /// Each key and value, and whether it is written `?key: value`.
    Map(Vec<(Expr, Expr, bool)>),
    /// `of.name`, or `of.?name`.
    Field {
        of: Box<Expr>,
        name: String,
        is_optional: bool,
    },
    /// `of[key]`, or `of[?key]`.
    Index {
        of: Box<Expr>,
        key: Box<Expr>,
        is_optional: bool,
    },
    /// `has(of.name)`.
    Has(Box<Expr>, String),
    Not(Box<Expr>),
    Negate(Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
    /// Terms joined by `&&`.
    All(Vec<Expr>),
    /// Terms joined by `||`.
    Any(Vec<Expr>),
    /// `a ? b : c`.
    Choice(Box<[Expr; 3]>),
    /// A method's name starts with a dot, and what it is called on is its first argument.
    Call(String, Vec<Expr>),
    /// A macro that binds variables, such as `over.all(x, x > 0)`.
    Loop {
        kind: Loop,
        over: Box<Expr>,
        variables: Vec<String>,
        filter: Option<Box<Expr>>,
        body: Box<Expr>,
    },
}

impl Expr {
    /// Its text, if it is only names with dots between them.
    pub(in crate::structural::cel) fn dotted_name(&self) -> Option<String> {
        match self {
            Self::Variable(name) => Some(name.clone()),
            Self::Field { of, name, .. } => Some(of.dotted_name()? + "." + name),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(in crate::structural::cel) enum Literal {
    Null,
    Bool(bool),
    Int(i64),
    Uint(u64),
    Double(f64),
    /// Kept as a pattern, so that one that is used as such is compiled only once.
    Text(Arc<Pattern>),
    Bytes(Vec<u8>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::structural::cel) enum Operator {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operator {
    /// From the loosest binding to the tightest.
    pub(super) const BY_PRECEDENCE: [&[Self]; 3] = [
        &[
            Self::Equal,
            Self::Unequal,
            Self::Less,
            Self::AtMost,
            Self::Greater,
            Self::AtLeast,
            Self::In,
        ],
        &[Self::Add, Self::Subtract],
        &[Self::Multiply, Self::Divide, Self::Remainder],
    ];

    pub(in crate::structural::cel) fn symbol(self) -> &'static str {
        match self {
            Self::Equal => "==",
            Self::Unequal => "!=",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Greater => ">",
            Self::AtLeast => ">=",
            Self::In => "in",
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::structural::cel) enum Loop {
    All,
    Exists,
    ExistsOne,
    Filter,
    /// `map` and `transformList`.
    Map,
    TransformMap,
    TransformMapEntry,
    SortBy,
    OptMap,
    OptFlatMap,
}

#[derive(Clone, Debug)]
pub(in crate::structural::cel) enum CompileError {
    /// The server refuses it too.
    Invalid(String),
    /// It may be valid CEL.
    Unsupported(&'static str),
}

pub(in crate::structural::cel) fn invalid<T>(why: impl Into<String>) -> Result<T, CompileError> {
    Err(CompileError::Invalid(why.into()))
}
