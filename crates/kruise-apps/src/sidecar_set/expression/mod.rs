//! The formulas of a `resourcesPolicy`, with the results and the quirks of Kruise's calculator.

mod amount;
mod lexer;

pub(crate) use amount::Amount;
use lexer::{Lexer, Token};

/// How deep parentheses, calls and minus signs may nest.
const MAX_DEPTH: usize = 100;

/// Evaluates a formula in which only `variable` is known, in any case.
pub(crate) fn evaluate(formula: &str, variable: &str, value: Amount) -> Result<Amount, String> {
    let mut lexer = Lexer::new(formula);
    let next = lexer.token()?;
    let mut parser = Parser {
        lexer,
        next,
        variable,
        value,
        depth: 0,
    };
    let result = parser.sum()?;
    parser.expect(Token::End)?;
    if result.is_negative() {
        return Err("the result is negative".into());
    }
    Ok(result)
}

/// Evaluates a formula as Kruise does for a pod, where the variable is a quantity.
///
/// Kruise chooses the variable's name from the text, not from the field.
pub(crate) fn evaluate_for_pod(formula: &str, thousandths: i64) -> Result<i64, String> {
    let mut words = formula.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
    let is_memory = words.any(|word| word == "memory");
    let variable = if is_memory { "memory" } else { "cpu" };
    Ok(
        match evaluate(formula, variable, Amount::Quantity(thousandths))? {
            Amount::Number(number) if is_memory => Amount::Number(number.trunc()).thousandths(),
            amount => amount.thousandths(),
        },
    )
}

/// The first literal with a suffix that Kruise does not know, and silently reads as 0.
#[cfg(feature = "validate")]
pub(crate) fn malformed_literal(formula: &str) -> Option<&str> {
    let mut lexer = Lexer::new(formula);
    loop {
        match lexer.token().ok()? {
            Token::Malformed(text) => return Some(text),
            Token::End => return None,
            _ => {}
        }
    }
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    next: Token<'a>,
    variable: &'a str,
    value: Amount,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn sum(&mut self) -> Result<Amount, String> {
        let mut left = self.product()?;
        while let Token::Symbol(sign @ ('+' | '-')) = self.next {
            self.advance()?;
            let right = self.product()?;
            left = left.plus(if sign == '-' { right.negated() } else { right });
        }
        Ok(left)
    }

    fn product(&mut self) -> Result<Amount, String> {
        let mut left = self.operand()?;
        while let Token::Symbol(sign @ ('*' | '/')) = self.next {
            self.advance()?;
            let right = self.operand()?;
            left = if sign == '*' {
                left.times(right)?
            } else {
                left.over(right)?
            };
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Amount, String> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(format!("it nests more than {MAX_DEPTH} levels deep"));
        }
        let amount = match self.advance()? {
            Token::Literal(amount) => amount,
            Token::Malformed(_) => Amount::Number(0.0),
            Token::Symbol('-') => self.operand()?.negated(),
            Token::Symbol('(') => self.sum_then(')')?,
            Token::Name(name) => self.named(name)?,
            other => return Err(format!("expected a value, but found {other}")),
        };
        self.depth -= 1;
        Ok(amount)
    }

    fn named(&mut self, name: &str) -> Result<Amount, String> {
        let function = match name.to_ascii_lowercase().as_str() {
            "max" => Amount::max,
            "min" => Amount::min,
            lower if lower == self.variable => return Ok(self.value),
            _ => {
                return Err(format!(
                    "{name:?} is unknown; the variable is {}",
                    self.variable
                ));
            }
        };
        self.expect(Token::Symbol('('))?;
        Ok(function(self.sum_then(',')?, self.sum_then(')')?))
    }

    fn sum_then(&mut self, symbol: char) -> Result<Amount, String> {
        let amount = self.sum()?;
        self.expect(Token::Symbol(symbol))?;
        Ok(amount)
    }

    fn expect(&mut self, expected: Token<'_>) -> Result<(), String> {
        match self.advance()? {
            found if found == expected => Ok(()),
            found => Err(format!("expected {expected}, but found {found}")),
        }
    }

    fn advance(&mut self) -> Result<Token<'a>, String> {
        Ok(std::mem::replace(&mut self.next, self.lexer.token()?))
    }
}

#[cfg(test)]
mod tests;
