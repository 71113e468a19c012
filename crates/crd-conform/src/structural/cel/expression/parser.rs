//! Builds the tree of a CEL expression.

use std::collections::VecDeque;

use super::lexer::{Token, tokens};
use super::tree::{CompileError, Expr, Literal, Loop, Operator, invalid};
use crate::structural::cel::signatures;
use crate::structural::pattern::Pattern;

/// How deep the tree may be, as on the server. Each walk over it recurses.
const DEPTH: usize = 250;
/// What a bracket counts for, since it takes more of the stack than an operator does.
const BRACKET: usize = 3;
/// The most characters that the server parses.
const LENGTH: usize = 100_000;

/// The words that no variable or function may be called.
pub(in crate::structural::cel) const RESERVED: [&str; 21] = [
    "as",
    "break",
    "const",
    "continue",
    "else",
    "false",
    "for",
    "function",
    "if",
    "import",
    "in",
    "let",
    "loop",
    "namespace",
    "null",
    "package",
    "return",
    "true",
    "var",
    "void",
    "while",
];

#[derive(Debug)]
pub(in crate::structural::cel) struct Parsed {
    pub tree: Expr,
    pub uses_old_self: bool,
}

pub(in crate::structural::cel) fn parse(source: &str) -> Result<Parsed, CompileError> {
    if source.chars().count() > LENGTH {
        return invalid(format!("it has more than {LENGTH} characters"));
    }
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
    fn expression(&mut self) -> Result<Expr, CompileError> {
        let depth = self.descend(BRACKET)?;
        let mut tree = self.terms("||", Expr::Any, Self::conjunction)?;
        if self.eat("?") {
            let yes = self.terms("||", Expr::Any, Self::conjunction)?;
            self.expect(":")?;
            tree = Expr::Choice([tree, yes, self.expression()?].into());
        }
        self.depth = depth;
        Ok(tree)
    }

    fn conjunction(&mut self) -> Result<Expr, CompileError> {
        self.terms("&&", Expr::All, |parser| parser.binary(0))
    }

    fn terms(
        &mut self,
        joint: &str,
        join: fn(Vec<Expr>) -> Expr,
        term: fn(&mut Self) -> Result<Expr, CompileError>,
    ) -> Result<Expr, CompileError> {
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

    fn binary(&mut self, level: usize) -> Result<Expr, CompileError> {
        let Some(operators) = Operator::BY_PRECEDENCE.get(level) else {
            return self.unary();
        };
        let depth = self.depth;
        let mut tree = self.binary(level + 1)?;
        while let Some(operator) = operators.iter().find(|it| self.eat(it.symbol())) {
            self.descend(1)?;
            tree = Expr::Binary(*operator, [tree, self.binary(level + 1)?].into());
        }
        self.depth = depth;
        Ok(tree)
    }

    /// Two of one sign cancel out, whatever follows them.
    fn unary(&mut self) -> Result<Expr, CompileError> {
        let depth = self.depth;
        let sign = if self.is_at(0, "!") { "!" } else { "-" };
        let mut is_odd = false;
        let is_literal = self.is_at_negative_number();
        while !is_literal && self.eat(sign) {
            is_odd = !is_odd;
        }
        let primary = self.primary()?;
        let tree = self.members(primary)?;
        self.depth = depth;
        Ok(match (is_odd, sign) {
            (false, _) => tree,
            (true, "!") => Expr::Not(tree.into()),
            (true, _) => Expr::Negate(tree.into()),
        })
    }

    fn is_at_negative_number(&self) -> bool {
        self.is_at(0, "-") && matches!(self.tokens.get(1), Some(Token::Int(_) | Token::Double(_)))
    }

    /// The fields, indexes and methods that follow `tree`.
    fn members(&mut self, mut tree: Expr) -> Result<Expr, CompileError> {
        loop {
            tree = if self.eat("[") {
                self.descend(1)?;
                let is_optional = self.eat("?");
                let (of, key) = (tree.into(), self.expression()?.into());
                self.expect("]")?;
                Expr::Index {
                    of,
                    key,
                    is_optional,
                }
            } else if self.eat(".") {
                self.descend(1)?;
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
            } else if self.is_at(0, "{")
                && tree
                    .dotted_name()
                    .is_some_and(|it| it.starts_with("google."))
            {
                return Err(CompileError::Unsupported("the construction of an object"));
            } else {
                return Ok(tree);
            };
        }
    }

    fn primary(&mut self) -> Result<Expr, CompileError> {
        let sign = if self.is_at_negative_number() && self.eat("-") {
            -1
        } else {
            1
        };
        let literal = match self.tokens.pop_front() {
            Some(Token::Int(size)) => match i64::try_from(sign * i128::from(size)) {
                Ok(value) => Literal::Int(value),
                Err(_) => return invalid("a number is out of range"),
            },
            Some(Token::Uint(value)) => Literal::Uint(value),
            Some(Token::Double(value)) => Literal::Double(value * sign as f64),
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

    fn bracketed(&mut self, bracket: &str) -> Result<Expr, CompileError> {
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

    fn variable_or_call(&mut self) -> Result<Expr, CompileError> {
        self.eat(".");
        let name = self.name()?.to_owned();
        if RESERVED.contains(&name.as_str()) {
            return invalid(format!("`{name}` is a reserved word"));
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
        entry: impl Fn(&mut Self) -> Result<T, CompileError>,
    ) -> Result<Vec<T>, CompileError> {
        let mut entries = Vec::new();
        if close != ")" && self.is_at(1, close) {
            self.eat(",");
        }
        while !self.eat(close) {
            entries.push(entry(self)?);
            if !self.eat(",") {
                self.expect(close)?;
                break;
            } else if close == ")" && self.is_at(0, close) {
                return Err(self.expected("an argument"));
            }
        }
        Ok(entries)
    }

    fn name(&mut self) -> Result<&'a str, CompileError> {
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

    /// Goes down, and gives the level to come back to.
    fn descend(&mut self, levels: usize) -> Result<usize, CompileError> {
        self.depth += levels;
        match self.depth {
            ..=DEPTH => Ok(self.depth - levels),
            _ => Err(CompileError::Unsupported("so deep an expression")),
        }
    }

    fn is_at(&self, ahead: usize, word: &str) -> bool {
        matches!(self.tokens.get(ahead), Some(Token::Word(it)) if *it == word)
    }

    fn eat(&mut self, word: &str) -> bool {
        self.is_at(0, word) && self.tokens.pop_front().is_some()
    }

    fn expect(&mut self, word: &str) -> Result<(), CompileError> {
        match self.eat(word) {
            true => Ok(()),
            false => Err(self.expected(&format!("`{word}`"))),
        }
    }

    fn expected(&self, wanted: &str) -> CompileError {
        CompileError::Invalid(match self.tokens.front() {
            Some(Token::Word(word)) => format!("{wanted} is expected before `{word}`"),
            Some(_) => format!("{wanted} is expected before a number or a string"),
            None => format!("{wanted} is expected at the end"),
        })
    }
}

fn function(name: String, mut arguments: Vec<Expr>) -> Result<Expr, CompileError> {
    match (&*name, arguments.len()) {
        ("has", 1) => match arguments.remove(0) {
            Expr::Field {
                of,
                name,
                is_optional: false,
            } => Ok(Expr::Has(of, name)),
            _ => {
                invalid("`has` takes a field, as in has(self.name); for a key, write 'key' in self")
            }
        },
        _ => Ok(Expr::Call(name, arguments)),
    }
}

fn method(receiver: Expr, name: String, mut arguments: Vec<Expr>) -> Result<Expr, CompileError> {
    let (kind, variables) = match (&*name, arguments.len()) {
        ("all", count @ 2..=3) => (Loop::All, count - 1),
        ("exists", count @ 2..=3) => (Loop::Exists, count - 1),
        ("exists_one", count @ 2..=3) | ("existsOne", count @ 3) => (Loop::ExistsOne, count - 1),
        ("filter", 2) => (Loop::Filter, 1),
        ("map", 2..=3) => (Loop::Map, 1),
        ("transformList", 3..=4) => (Loop::Map, 2),
        ("transformMap", 3..=4) => (Loop::TransformMap, 2),
        ("transformMapEntry", 3..=4) => (Loop::TransformMapEntry, 2),
        ("sortBy", 2) => (Loop::SortBy, 1),
        ("optMap", 2) => (Loop::OptMap, 1),
        ("optFlatMap", 2) => (Loop::OptFlatMap, 1),
        _ => {
            // As in `sets.contains(a, b)`.
            let whole = receiver.dotted_name().map(|it| format!("{it}.{name}"));
            if let Some(whole) = whole.filter(|it| !signatures::overloads(it).is_empty()) {
                return Ok(Expr::Call(whole, arguments));
            }
            arguments.insert(0, receiver);
            return Ok(Expr::Call(format!(".{name}"), arguments));
        }
    };
    binding(kind, receiver, variables, arguments)
}

/// `arguments` are `count` variables, perhaps a filter, and the body.
fn binding(
    kind: Loop,
    over: Expr,
    count: usize,
    arguments: Vec<Expr>,
) -> Result<Expr, CompileError> {
    let unnamed =
        || CompileError::Invalid("a macro such as `all` takes a variable's name first".into());
    let name = |argument| match argument {
        Expr::Variable(name) if name != "__result__" => Ok(name),
        _ => Err(unnamed()),
    };
    let mut arguments = arguments.into_iter();
    let variables = arguments.by_ref().take(count).map(name);
    let variables: Vec<_> = variables.collect::<Result<_, _>>()?;
    if matches!(variables.as_slice(), [first, second] if first == second) {
        return invalid("the two variables of a macro have one name");
    }
    Ok(Expr::Loop {
        kind,
        over: over.into(),
        variables,
        body: arguments.next_back().ok_or_else(unnamed)?.into(),
        filter: arguments.next().map(Box::new),
    })
}
