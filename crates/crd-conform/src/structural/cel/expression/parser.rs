//! Builds the tree of a CEL expression.

use std::collections::VecDeque;

use super::lexer::{Token, tokens};
use super::tree::{Expr, Literal, Loop, Operator, ParseError};
use crate::structural::pattern::Pattern;

/// How deep the tree may be. Each walk over it recurses.
const DEPTH: usize = 80;

/// The first parts of the function names that have a dot.
const NAMESPACES: [&str; 10] = [
    "base64",
    "cel",
    "format",
    "ip",
    "jsonpatch",
    "lists",
    "math",
    "optional",
    "sets",
    "strings",
];

#[derive(Debug)]
pub(super) struct Parsed {
    pub tree: Expr,
    pub uses_old_self: bool,
}

pub(super) fn parse(source: &str) -> Result<Parsed, ParseError> {
    let mut parser = Parser {
        tokens: tokens(source)?.into(),
        depth: 0,
        uses_old_self: false,
    };
    let tree = parser.expression()?;
    if !parser.tokens.is_empty() {
        return Err(parser.expected("an operator"));
    }
    Ok(Parsed {
        tree,
        uses_old_self: parser.uses_old_self,
    })
}

struct Parser<'a> {
    tokens: VecDeque<Token<'a>>,
    depth: usize,
    uses_old_self: bool,
}

impl<'a> Parser<'a> {
    fn expression(&mut self) -> Result<Expr, ParseError> {
        let depth = self.descend()?;
        let mut tree = self.terms("||", Expr::Any, Self::conjunction)?;
        if self.eat("?") {
            let yes = self.terms("||", Expr::Any, Self::conjunction)?;
            self.expect(":")?;
            tree = Expr::Choice([tree, yes, self.expression()?].into());
        }
        self.depth = depth;
        Ok(tree)
    }

    fn conjunction(&mut self) -> Result<Expr, ParseError> {
        self.terms("&&", Expr::All, |parser| parser.binary(0))
    }

    fn terms(
        &mut self,
        joint: &str,
        join: fn(Vec<Expr>) -> Expr,
        term: fn(&mut Self) -> Result<Expr, ParseError>,
    ) -> Result<Expr, ParseError> {
        let first = term(self)?;
        if !self.is_at(0, joint) {
            return Ok(first);
        }
        let mut terms = vec![first];
        while self.eat(joint) {
            terms.push(term(self)?);
        }
        Ok(join(terms))
    }

    fn binary(&mut self, level: usize) -> Result<Expr, ParseError> {
        let Some(operators) = Operator::BY_PRECEDENCE.get(level) else {
            return self.unary();
        };
        let depth = self.depth;
        let mut tree = self.binary(level + 1)?;
        while let Some(operator) = operators.iter().find(|it| self.eat(it.symbol())) {
            self.descend()?;
            tree = Expr::Binary(*operator, [tree, self.binary(level + 1)?].into());
        }
        self.depth = depth;
        Ok(tree)
    }

    fn unary(&mut self) -> Result<Expr, ParseError> {
        let depth = self.depth;
        let is_negative_literal = matches!(self.tokens.get(1), Some(Token::Int(_)));
        let tree = if self.eat("!") {
            self.descend()?;
            Expr::Not(self.unary()?.into())
        } else if !is_negative_literal && self.eat("-") {
            self.descend()?;
            Expr::Negate(self.unary()?.into())
        } else {
            let primary = self.primary()?;
            self.members(primary)?
        };
        self.depth = depth;
        Ok(tree)
    }

    /// The fields, indexes and methods that follow `tree`.
    fn members(&mut self, mut tree: Expr) -> Result<Expr, ParseError> {
        loop {
            tree = if self.eat("[") {
                self.descend()?;
                let is_optional = self.eat("?");
                let (of, key) = (tree.into(), self.expression()?.into());
                self.expect("]")?;
                Expr::Index {
                    of,
                    key,
                    is_optional,
                }
            } else if self.eat(".") {
                self.descend()?;
                let (is_optional, name) = (self.eat("?"), self.name()?.to_owned());
                if !is_optional && self.eat("(") {
                    method(tree, name, self.list(")", Self::expression)?)?
                } else {
                    Expr::Field {
                        of: tree.into(),
                        name,
                        is_optional,
                    }
                }
            } else {
                return Ok(tree);
            };
        }
    }

    fn primary(&mut self) -> Result<Expr, ParseError> {
        let sign = if self.eat("-") { -1 } else { 1 };
        let literal = match self.tokens.pop_front() {
            Some(Token::Int(size)) => match i64::try_from(sign * i128::from(size)) {
                Ok(value) => Literal::Int(value),
                Err(_) => return Err(ParseError::Invalid("a number is out of range".into())),
            },
            Some(Token::Uint(value)) => Literal::Uint(value),
            Some(Token::Double(value)) => Literal::Double(value),
            Some(Token::Text(text)) => Literal::Text(Pattern::new(&text).into()),
            Some(Token::Bytes(bytes)) => Literal::Bytes(bytes),
            Some(Token::Word("null")) => Literal::Null,
            Some(Token::Word(word @ ("true" | "false"))) => Literal::Bool(word == "true"),
            Some(Token::Word(bracket @ ("(" | "[" | "{"))) => return self.bracketed(bracket),
            other => {
                other.into_iter().for_each(|it| self.tokens.push_front(it));
                return self.variable_or_call();
            }
        };
        Ok(Expr::Literal(literal))
    }

    fn bracketed(&mut self, bracket: &str) -> Result<Expr, ParseError> {
        let item = |parser: &mut Self| {
            let is_optional = parser.eat("?");
            Ok((parser.expression()?, is_optional))
        };
        let entry = |parser: &mut Self| {
            let (key, is_optional) = item(parser)?;
            parser.expect(":")?;
            Ok((key, parser.expression()?, is_optional))
        };
        match bracket {
            "[" => self.list("]", item).map(Expr::List),
            "{" => self.list("}", entry).map(Expr::Map),
            _ => self
                .expression()
                .and_then(|it| self.expect(")").map(|()| it)),
        }
    }

    fn variable_or_call(&mut self) -> Result<Expr, ParseError> {
        self.eat(".");
        let mut name = self.name()?.to_owned();
        // A variable may be called `ip` too, and only one function is in that namespace.
        let is_namespace =
            NAMESPACES.contains(&&*name) && (name != "ip" || self.is_at(1, "isCanonical"));
        if is_namespace && self.is_at(2, "(") && self.eat(".") {
            name = format!("{name}.{}", self.name()?);
        }
        if self.is_at(0, "{") {
            return Err(ParseError::Unsupported("the construction of an object"));
        }
        if self.eat("(") {
            return function(name, self.list(")", Self::expression)?);
        }
        self.uses_old_self |= name == "oldSelf";
        Ok(Expr::Variable(name))
    }

    /// Entries with commas between them, up to and with `close`.
    fn list<T>(
        &mut self,
        close: &str,
        entry: impl Fn(&mut Self) -> Result<T, ParseError>,
    ) -> Result<Vec<T>, ParseError> {
        let mut entries = Vec::new();
        while !self.eat(close) {
            entries.push(entry(self)?);
            if !self.eat(",") {
                self.expect(close)?;
                break;
            }
        }
        Ok(entries)
    }

    fn name(&mut self) -> Result<&'a str, ParseError> {
        match self.tokens.front() {
            Some(&Token::Word(word))
                if word.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
                    && !matches!(word, "in" | "true" | "false" | "null") =>
            {
                self.tokens.pop_front();
                Ok(word)
            }
            _ => Err(self.expected("a value or a name")),
        }
    }

    /// Goes one level down, and gives the level to come back to.
    fn descend(&mut self) -> Result<usize, ParseError> {
        self.depth += 1;
        match self.depth {
            ..=DEPTH => Ok(self.depth - 1),
            _ => Err(ParseError::Unsupported("so deep an expression")),
        }
    }

    fn is_at(&self, ahead: usize, word: &str) -> bool {
        matches!(self.tokens.get(ahead), Some(Token::Word(it)) if *it == word)
    }

    fn eat(&mut self, word: &str) -> bool {
        self.is_at(0, word) && self.tokens.pop_front().is_some()
    }

    fn expect(&mut self, word: &str) -> Result<(), ParseError> {
        match self.eat(word) {
            true => Ok(()),
            false => Err(self.expected(&format!("`{word}`"))),
        }
    }

    fn expected(&self, wanted: &str) -> ParseError {
        ParseError::Invalid(match self.tokens.front() {
            Some(Token::Word(word)) => format!("{wanted} is expected before `{word}`"),
            Some(_) => format!("{wanted} is expected before a number or a string"),
            None => format!("{wanted} is expected at the end"),
        })
    }
}

fn function(name: String, mut arguments: Vec<Expr>) -> Result<Expr, ParseError> {
    match (&*name, arguments.len()) {
        ("has", 1) => match arguments.remove(0) {
            Expr::Field { of, name, .. } => Ok(Expr::Has(of, name)),
            _ => Err(ParseError::Invalid(
                "`has` takes a field, as in has(self.name); for a key, write 'key' in self".into(),
            )),
        },
        ("cel.bind", 3) => binding(Loop::Bind, arguments.remove(1), 1, arguments),
        _ => Ok(Expr::Call(name, arguments)),
    }
}

fn method(receiver: Expr, name: String, mut arguments: Vec<Expr>) -> Result<Expr, ParseError> {
    let (kind, variables) = match (&*name, arguments.len()) {
        ("all", count @ 2..=3) => (Loop::All, count - 1),
        ("exists", count @ 2..=3) => (Loop::Exists, count - 1),
        ("exists_one" | "existsOne", count @ 2..=3) => (Loop::ExistsOne, count - 1),
        ("filter", 2) => (Loop::Filter, 1),
        ("map", 2..=3) => (Loop::Map, 1),
        ("transformList", 3..=4) => (Loop::Map, 2),
        ("transformMap", 3..=4) => (Loop::TransformMap, 2),
        ("transformMapEntry", 3..=4) => (Loop::TransformMapEntry, 2),
        ("sortBy", 2) => (Loop::SortBy, 1),
        ("optMap", 2) => (Loop::OptMap, 1),
        ("optFlatMap", 2) => (Loop::OptFlatMap, 1),
        _ => {
            arguments.insert(0, receiver);
            return Ok(Expr::Call(name, arguments));
        }
    };
    binding(kind, receiver, variables, arguments)
}

/// `arguments` are `count` variables, perhaps a filter, and the body.
fn binding(kind: Loop, over: Expr, count: usize, arguments: Vec<Expr>) -> Result<Expr, ParseError> {
    let unnamed =
        || ParseError::Invalid("a macro such as `all` takes a variable's name first".into());
    let name = |argument| match argument {
        Expr::Variable(name) => Ok(name),
        _ => Err(unnamed()),
    };
    let mut arguments = arguments.into_iter();
    let variables = arguments.by_ref().take(count).map(name);
    Ok(Expr::Loop {
        kind,
        over: over.into(),
        variables: variables.collect::<Result<_, _>>()?,
        body: arguments.next_back().ok_or_else(unnamed)?.into(),
        filter: arguments.next().map(Box::new),
    })
}
