//! The formulas of a `resourcesPolicy`, with the results and the quirks of Kruise's calculator.

mod amount;
mod lexer;

pub(crate) use amount::Amount;
use lexer::{Lexer, Token};

/// Evaluates a formula in which only `variable` is known, in any case.
pub(crate) fn evaluate(formula: &str, variable: &str, value: Amount) -> Result<Amount, String> {
    let mut machine = Machine {
        lexer: Lexer::new(formula),
        variable,
        value,
        waiting: Vec::new(),
    };
    let result = machine.run()?;
    if result.is_negative() {
        return Err("the result is negative".into());
    }
    Ok(result)
}

/// Evaluates a formula as Kruise does for a pod, where the variable is a quantity.
///
/// Kruise chooses the variable's name from the text, not from the field.
pub(crate) fn evaluate_for_pod(formula: &str, total: Amount) -> Result<Amount, String> {
    let mut words = formula.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
    let is_memory = words.any(|word| word == "memory");
    let variable = if is_memory { "memory" } else { "cpu" };
    Ok(match evaluate(formula, variable, total)? {
        Amount::Number(bytes) if is_memory => Amount::whole(bytes),
        amount => amount,
    })
}

/// The first literal that Kruise cannot read, and silently takes for 0, in quotes.
#[cfg(feature = "validate")]
pub(crate) fn malformed_literal(formula: &str) -> Option<String> {
    let mut lexer = Lexer::new(formula);
    loop {
        match lexer.token().ok()? {
            token @ Token::Malformed(_) => return Some(token.to_string()),
            Token::End => return None,
            _ => {}
        }
    }
}

type Function = fn(Amount, Amount) -> Amount;

/// What waits for the operand on its right. Keeping these in a list lets a formula nest without limit.
#[derive(Clone, Copy)]
enum Waiting {
    Minus,
    Operator(Amount, char),
    Parenthesis,
    FirstArgument(Function),
    SecondArgument(Function, Amount),
}

struct Machine<'a> {
    lexer: Lexer<'a>,
    variable: &'a str,
    value: Amount,
    waiting: Vec<Waiting>,
}

impl Machine<'_> {
    fn run(&mut self) -> Result<Amount, String> {
        let mut amount = self.operand()?;
        loop {
            let token = self.lexer.token()?;
            amount = self.settle(amount, matches!(token, Token::Symbol('*' | '/')))?;
            if let Token::Symbol(operator @ ('+' | '-' | '*' | '/')) = token {
                self.waiting.push(Waiting::Operator(amount, operator));
                amount = self.operand()?;
                continue;
            }
            amount = match self.waiting.pop() {
                None => return expect(Token::End, token).map(|()| amount),
                Some(Waiting::FirstArgument(function)) => {
                    expect(Token::Symbol(','), token)?;
                    self.waiting.push(Waiting::SecondArgument(function, amount));
                    self.operand()?
                }
                Some(Waiting::SecondArgument(function, first)) => {
                    expect(Token::Symbol(')'), token).map(|()| function(first, amount))?
                }
                Some(_) => expect(Token::Symbol(')'), token).map(|()| amount)?,
            };
        }
    }

    /// Reads up to the next value, and notes what opens on the way.
    fn operand(&mut self) -> Result<Amount, String> {
        loop {
            let is = |name: &[u8], word: &str| name.eq_ignore_ascii_case(word.as_bytes());
            let opened = match self.lexer.token()? {
                Token::Literal(amount) => return Ok(amount),
                Token::Malformed(_) => return Ok(Amount::Number(0.0)),
                Token::Name(name) if is(name, self.variable) => return Ok(self.value),
                Token::Name(name) if is(name, "max") => self.call(Amount::max)?,
                Token::Name(name) if is(name, "min") => self.call(Amount::min)?,
                Token::Symbol('-') => Waiting::Minus,
                Token::Symbol('(') => Waiting::Parenthesis,
                name @ Token::Name(_) => {
                    let variable = self.variable;
                    return Err(format!("{name} is unknown; the variable is {variable}"));
                }
                other => return Err(format!("expected a value, but found {other}")),
            };
            self.waiting.push(opened);
        }
    }

    fn call(&mut self, function: Function) -> Result<Waiting, String> {
        expect(Token::Symbol('('), self.lexer.token()?)?;
        Ok(Waiting::FirstArgument(function))
    }

    /// Applies the operators on the left that bind at least as tightly as the next one.
    fn settle(&mut self, mut right: Amount, before_product: bool) -> Result<Amount, String> {
        loop {
            right = match self.waiting.last() {
                Some(Waiting::Minus) => right.negated(),
                Some(Waiting::Operator(left, '*')) => left.times(right)?,
                Some(Waiting::Operator(left, '/')) => left.over(right)?,
                Some(Waiting::Operator(left, '+')) if !before_product => left.plus(right),
                Some(Waiting::Operator(left, _)) if !before_product => left.plus(right.negated()),
                _ => return Ok(right),
            };
            self.waiting.pop();
        }
    }
}

fn expect(expected: Token<'_>, found: Token<'_>) -> Result<(), String> {
    if found == expected {
        return Ok(());
    }
    Err(format!("expected {expected}, but found {found}"))
}

#[cfg(test)]
mod tests;
