//! Splits a formula into tokens.
//!
//! Kruise reads it a byte at a time, as if it were Latin-1, and stops at a NUL.

use std::fmt;

use super::Amount;

const SUFFIXES: &[&str] = &["m", "k", "M", "G", "T", "P", "Ki", "Mi", "Gi", "Ti", "Pi"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Literal(Amount),
    /// It starts like a number but is none, such as `10K` or `1e`. Kruise reads it as 0.
    Malformed(&'a [u8]),
    Name(&'a [u8]),
    Symbol(char),
    End,
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Literal(_) => f.write_str("a number"),
            Self::Malformed(text) | Self::Name(text) => {
                write!(f, "{:?}", String::from_utf8_lossy(text))
            }
            Self::Symbol(symbol) => write!(f, "{symbol:?}"),
            Self::End => f.write_str("the end"),
        }
    }
}

pub(super) struct Lexer<'a> {
    rest: &'a [u8],
}

impl<'a> Lexer<'a> {
    pub(super) fn new(formula: &'a str) -> Self {
        Self {
            rest: formula.as_bytes(),
        }
    }

    pub(super) fn token(&mut self) -> Result<Token<'a>, String> {
        self.take(char::is_whitespace);
        Ok(match self.peek() {
            '\0' => Token::End,
            '0'..='9' | '.' => self.literal()?,
            first if first.is_alphabetic() => {
                Token::Name(self.take(|it| it.is_alphabetic() || it.is_ascii_digit() || it == '_'))
            }
            symbol => {
                self.skip(&[symbol]);
                Token::Symbol(symbol)
            }
        })
    }

    fn literal(&mut self) -> Result<Token<'a>, String> {
        let start = self.rest;
        let is_digit = |it: char| it.is_ascii_digit();
        self.take(is_digit);
        if self.skip(&['.']) {
            self.take(is_digit);
        }
        let mut lacks_exponent = false;
        if self.skip(&['e', 'E']) {
            lacks_exponent = !self.skip(&['+', '-']);
            lacks_exponent &= self.take(is_digit).is_empty();
        }
        if self.skip(&['%']) {
            lacks_exponent &= self.take(is_digit).is_empty();
        }
        let digits = self.since(start);
        let can_have_suffix = !lacks_exponent && !matches!(self.peek(), 'e' | 'E');
        let suffix = self.take(|it| can_have_suffix && it.is_alphabetic());
        let whole = self.since(start);
        let text = String::from_utf8_lossy(whole);

        if !digits.contains(&b'%') && SUFFIXES.iter().any(|it| it.as_bytes() == suffix) {
            let quantity = Amount::parse_quantity(&text).map(Token::Literal);
            return quantity.ok_or_else(|| format!("{text:?} is not a quantity"));
        }
        let number = match text.strip_suffix('%').map(str::parse::<f64>) {
            Some(percent) => percent
                .ok()
                .filter(|it| it.is_finite())
                .map(|it| it / 100.0),
            None => text.parse().ok(),
        };
        Ok(number.map_or(Token::Malformed(whole), |it| {
            Token::Literal(Amount::Number(it))
        }))
    }

    fn peek(&self) -> char {
        self.rest.first().map_or('\0', |&byte| char::from(byte))
    }

    fn take(&mut self, belongs: impl Fn(char) -> bool) -> &'a [u8] {
        let count = self.rest.iter().take_while(|&&it| belongs(it.into()));
        let (taken, rest) = self.rest.split_at(count.count());
        self.rest = rest;
        taken
    }

    fn skip(&mut self, one_of: &[char]) -> bool {
        let is_next = one_of.contains(&self.peek());
        self.rest = self.rest.get(usize::from(is_next)..).unwrap_or_default();
        is_next
    }

    fn since(&self, start: &'a [u8]) -> &'a [u8] {
        start.split_at(start.len() - self.rest.len()).0
    }
}
