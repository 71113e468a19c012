//! Splits a formula into tokens.

use std::fmt;

use super::Amount;

const SUFFIXES: &[&str] = &["m", "k", "M", "G", "T", "P", "Ki", "Mi", "Gi", "Ti", "Pi"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Literal(Amount),
    /// A number with letters after it that are no suffix, such as `10K`.
    Malformed(&'a str),
    Name(&'a str),
    Symbol(char),
    End,
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Literal(_) => f.write_str("a number"),
            Self::Malformed(text) | Self::Name(text) => write!(f, "{text:?}"),
            Self::Symbol(symbol) => write!(f, "{symbol:?}"),
            Self::End => f.write_str("the end"),
        }
    }
}

pub(super) struct Lexer<'a> {
    rest: &'a str,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(formula: &'a str) -> Self {
        Self { rest: formula }
    }

    pub(super) fn token(&mut self) -> Result<Token<'a>, String> {
        self.take(char::is_whitespace);
        let mut characters = self.rest.chars();
        Ok(match characters.next() {
            None => Token::End,
            Some('0'..='9' | '.') => self.literal()?,
            Some(first) if first.is_alphabetic() => {
                Token::Name(self.take(|it| it.is_alphanumeric() || it == '_'))
            }
            Some(symbol) => {
                self.rest = characters.as_str();
                Token::Symbol(symbol)
            }
        })
    }

    fn literal(&mut self) -> Result<Token<'a>, String> {
        let start = self.rest;
        self.take(|it| it.is_ascii_digit() || it == '.');
        if self.skip(['e', 'E']) {
            self.skip(['+', '-']);
            self.take(|it| it.is_ascii_digit());
        }
        let digits = self.since(start);
        let number: f64 = digits
            .parse()
            .map_err(|_| format!("{digits:?} is not a number"))?;
        if self.skip(['%']) {
            return Ok(Token::Literal(Amount::Number(number / 100.0)));
        }
        let suffix = self.take(char::is_alphabetic);
        let text = self.since(start);
        Ok(match Amount::parse_quantity(text) {
            _ if suffix.is_empty() => Token::Literal(Amount::Number(number)),
            Some(quantity) if SUFFIXES.contains(&suffix) => Token::Literal(quantity),
            _ => Token::Malformed(text),
        })
    }

    fn take(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let start = self.rest;
        self.rest = start.trim_start_matches(belongs);
        self.since(start)
    }

    fn skip<const N: usize>(&mut self, one_of: [char; N]) -> bool {
        self.rest
            .strip_prefix(one_of)
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn since(&self, start: &'a str) -> &'a str {
        start.split_at(start.len() - self.rest.len()).0
    }
}
