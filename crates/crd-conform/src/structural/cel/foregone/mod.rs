//! Proves that a new rule refuses nothing that the old schema allowed.
//!
//! The rule is evaluated on what the old schema says of all its values: which fields there are, which
//! are required, and each `enum`, bound and rule. Whatever cannot be told stays unknown, so the proof
//! fails for some harmless rules and holds for no harmful one.

mod term;

use serde_json::Value;

use self::term::{EITHER, FALSE, Fact, Origin, Range, TRUE, Term};
use super::declared::escape;
use super::expression::{Expr, Literal, Loop, Operator};
use super::program::Program;

/// Bounds on the work. A longer rule is not proven, and later old rules are not used.
const LONGEST_RULE: usize = 20_000;
const MOST_OLD_RULES: usize = 64;
const MOST_STEPS: usize = 20_000;

/// Whether `rule`, an item of `x-kubernetes-validations` in the schema node `new`, is true of every
/// value of the node `old`.
pub(crate) fn always_holds(rule: &Value, old: &Value, new: &Value) -> bool {
    let program = |rule: &Value| {
        let source = rule["rule"].as_str().filter(|it| it.len() <= LONGEST_RULE);
        source
            .filter(|_| rule["optionalOldSelf"] != true)
            .map(Program::new)
    };
    let old_rules = old["x-kubernetes-validations"].as_array().into_iter();
    let old_rules = old_rules.flatten().take(MOST_OLD_RULES).filter_map(program);
    let old_rules = Vec::from_iter(old_rules.filter(|it| !it.uses_old_self()));
    let goal = program(rule);
    let variable = |name| Term::at(String::from(name), Some(Origin::Written([old, new])));
    let mut prover = Prover {
        variables: Vec::from(["self", "oldSelf"].map(|it| (it, variable(it)))),
        ..Prover::default()
    };
    let mut premises = Vec::new();
    for tree in old_rules.iter().filter_map(|it| it.tree().ok()) {
        let facts = prover.term(tree).facts(true);
        prover.facts.extend(facts);
        premises.push((tree, prover.variables.clone()));
    }
    let Some(goal) = goal.as_ref().and_then(|it| it.tree().ok()) else {
        return false;
    };
    // The premises simplify parts of the rule, which can hide that it is an old one respelt.
    [Vec::new(), premises].into_iter().any(|premises| {
        prover.premises = premises;
        prover.condition(goal).range == Some(TRUE)
    })
}

/// The field `name` of `holder`, as a rule writes it.
pub(crate) fn field_of(holder: &str, name: &str) -> Option<String> {
    let name = escape(name);
    let is_spelt = name
        .chars()
        .all(|it| it.is_ascii_alphanumeric() || it == '_');
    is_spelt.then(|| format!("{holder}.{name}"))
}

type Variables<'a> = Vec<(&'a str, Term<'a>)>;

/// An expression that the old rules make true, with the variables that it sees.
type Premise<'a> = (&'a Expr, Variables<'a>);

#[derive(Default)]
struct Prover<'a> {
    variables: Variables<'a>,
    /// How many macros are around the expression in hand. That names the next one's variable.
    depth: usize,
    /// What the old rules say, and the conditions around the expression in hand.
    facts: Vec<Fact>,
    premises: Vec<Premise<'a>>,
    steps: usize,
}

impl<'a> Prover<'a> {
    fn term(&mut self, expr: &'a Expr) -> Term<'a> {
        self.steps += 1;
        let step = self.steps;
        match (step < MOST_STEPS).then(|| self.without_facts(expr)) {
            Some(Some(term)) => self.narrowed(term),
            _ => Term::new(format!("?{step}"), None),
        }
    }

    fn narrowed(&self, mut term: Term<'a>) -> Term<'a> {
        let known = self.facts.iter().filter(|(it, _)| *it == term.text);
        let both = |a: Range, b: Range| (a.0.max(b.0), a.1.min(b.1));
        term.range = known.map(|it| it.1).chain(term.range).reduce(both);
        if let Some((only, _)) = term.range.filter(|(least, most)| least == most) {
            term.text = only.to_string();
        }
        term
    }

    /// The same for a boolean, which is also true if an old rule would fail without that.
    fn condition(&mut self, expr: &'a Expr) -> Term<'a> {
        self.joined(std::slice::from_ref(expr), false, Self::term)
    }

    fn without_facts(&mut self, expr: &'a Expr) -> Option<Term<'a>> {
        Some(match expr {
            Expr::Literal(Literal::Bool(flag)) => Term::number((*flag).into()),
            Expr::Literal(Literal::Int(it)) => Term::number((*it).into()),
            Expr::Literal(Literal::Text(it)) => Term::string(&it.source),
            Expr::Literal(other) => Term::new(format!("{other:?}"), None),
            Expr::Variable(name) => match self.variables.iter().rfind(|it| it.0 == name) {
                Some((_, value)) => value.clone(),
                None => Term::new(name.clone(), None),
            },
            Expr::Has(of, name) => self.field(of, name).0,
            Expr::Field {
                of,
                name,
                is_optional: false,
            } => self.field(of, name).1,
            Expr::Index {
                of,
                key,
                is_optional: false,
            } => {
                let (of, key) = (self.term(of), self.term(key));
                let within = key.range.zip(self.size(&of).range);
                let is_there = within.is_some_and(|(at, size)| 0 <= at.0 && at.1 < size.0);
                let text = format!("{}[{}]", of.text, key.text);
                Term::at(text, of.item().filter(|_| is_there))
            }
            Expr::Not(inner) => self.term(inner).negated(),
            Expr::All(terms) => self.joined(terms, true, Self::condition),
            Expr::Any(terms) => self.joined(terms, false, Self::term),
            Expr::Choice(parts) => self.choice(parts),
            Expr::Binary(operator, sides) => self.binary(*operator, sides),
            Expr::Call(name, arguments) => self.call(name.trim_start_matches('.'), arguments)?,
            Expr::List(items) if items.iter().all(|(_, is_optional)| !is_optional) => {
                let items = Vec::from_iter(items.iter().map(|(it, _)| self.term(it)));
                Term::new(format!("[{}]", texts(&items)), None)
            }
            Expr::Loop {
                kind,
                over,
                variables,
                filter: None,
                body,
            } if variables.len() == 1 => self.each(*kind, over, &variables[0], body),
            _ => return None,
        })
    }

    /// Whether it is there, and its value.
    fn field(&mut self, of: &'a Expr, name: &str) -> (Term<'a>, Term<'a>) {
        let of = self.term(of);
        let ((range, origin), text) = (of.field(name), format!("{}.{name}", of.text));
        let has = self.narrowed(Term::new(format!("has({text})"), range));
        let value = Term::at(text, origin.filter(|_| has.range == Some(TRUE)));
        (has, value)
    }

    fn size(&self, of: &Term<'a>) -> Term<'a> {
        self.narrowed(Term::new(format!("size({})", of.text), of.size))
    }

    fn binary(&mut self, operator: Operator, [left, right]: &'a [Expr; 2]) -> Term<'a> {
        let left = self.term(left);
        if let (Operator::In, Expr::List(items)) = (operator, right)
            && items
                .iter()
                .all(|it| matches!(it, (Expr::Literal(_), false)))
        {
            let items = Vec::from_iter(items.iter().map(|(it, _)| self.term(it)));
            let is_listed = |it: &&str| items.iter().any(|item| item.choices == Some(vec![it]));
            if left
                .choices
                .as_ref()
                .is_some_and(|it| it.iter().all(is_listed))
            {
                return Term::number(1);
            } else if !items.is_empty() {
                let equals = |prover: &mut Self, it| prover.compare(&left, Operator::Equal, it);
                return self.joined(&items, false, equals);
            }
        }
        let right = self.term(right);
        self.compare(&left, operator, &right)
    }

    fn compare(&self, left: &Term<'a>, operator: Operator, right: &Term<'a>) -> Term<'a> {
        let is_about_size = right.text == "\"\"" && left.size.is_some() && left.choices.is_none();
        self.narrowed(match (operator, is_about_size) {
            (Operator::Equal, true) => self.size(left).binary(Operator::Less, &Term::number(1)),
            (Operator::Unequal, true) => Term::number(1).binary(Operator::AtMost, &self.size(left)),
            _ => left.binary(operator, right),
        })
    }

    fn call(&mut self, name: &str, arguments: &'a [Expr]) -> Option<Term<'a>> {
        if let [
            Expr::Field {
                of,
                name: field,
                is_optional: true,
            },
            rest @ ..,
        ] = arguments
        {
            let (has, value) = self.field(of, field);
            return match (name, rest, has.range) {
                ("hasValue", [], Some(_)) => Some(has),
                ("orValue", [_], Some(TRUE)) => Some(value),
                ("orValue", [fallback], Some(FALSE)) => Some(self.term(fallback)),
                _ => None,
            };
        }
        let terms = Vec::from_iter(arguments.iter().map(|it| self.term(it)));
        let range = match (name, terms.as_slice(), arguments) {
            ("size", [of], _) => return Some(self.size(of)),
            (_, [of, _], [_, Expr::Literal(Literal::Text(argument))]) => of.test(name, argument),
            _ => None,
        };
        Some(Term::new(format!("{name}({})", texts(&terms)), range))
    }

    /// Terms joined by `&&`, which `true` does not decide, or by `||`, which `false` does not.
    fn joined<'p, P>(
        &mut self,
        parts: &'p [P],
        neutral: bool,
        evaluate: impl Fn(&mut Self, &'p P) -> Term<'a>,
    ) -> Term<'a> {
        let [idle, decisive] = [neutral, !neutral].map(|it| Term::number(it.into()));
        let (outer, mut terms) = (self.facts.len(), Vec::new());
        for part in parts {
            let term = evaluate(self, part);
            // A later term can outweigh an error, so only a term without one guards the later ones.
            if term.range.is_some() {
                self.facts.extend(term.facts(neutral));
            }
            terms.extend((term.range != idle.range).then_some(term));
        }
        let is_decided = terms.iter().any(|it| it.range == decisive.range)
            || !neutral && self.is_refuted_without(&terms);
        self.facts.truncate(outer);
        if is_decided {
            return decisive;
        } else if terms.len() < 2 {
            return terms.pop().unwrap_or(idle);
        }
        let range = terms.iter().all(|it| it.range.is_some()).then_some(EITHER);
        let mut joined = Term::new(format!("{neutral}({})", texts(&terms)), range);
        joined.implies[usize::from(neutral)] =
            terms.iter().flat_map(|it| it.facts(neutral)).collect();
        joined
    }

    /// Whether an old rule fails if none of `terms` is true.
    ///
    /// One that ends in an error may be taken for false, since a rule that is true in spite of an
    /// error is true with any value in its place.
    fn is_refuted_without(&mut self, terms: &[Term<'a>]) -> bool {
        (self.facts).extend(terms.iter().map(|it| (it.text.clone(), FALSE)));
        let mut is_refuted = false;
        self.in_each_premise(|prover, it| is_refuted |= prover.term(it).range == Some(FALSE));
        is_refuted
    }

    fn in_each_premise(&mut self, mut visit: impl FnMut(&mut Self, &'a Expr)) {
        let mut premises = std::mem::take(&mut self.premises);
        for (expr, variables) in &mut premises {
            std::mem::swap(&mut self.variables, variables);
            visit(self, expr);
            std::mem::swap(&mut self.variables, variables);
        }
        self.premises = premises;
    }

    /// Collects what the true expression `expr` says of each item of the list `over`.
    fn about_item(&mut self, expr: &'a Expr, [over, item]: [&Term<'a>; 2]) -> Vec<Premise<'a>> {
        let parts = match expr {
            Expr::Loop {
                kind: Loop::All,
                over: own,
                variables,
                filter: None,
                body,
            } if variables.len() == 1 && self.term(own).text == over.text => {
                let mut seen = self.variables.clone();
                seen.push((&variables[0], item.clone()));
                return vec![(body, seen)];
            }
            Expr::All(parts) => Vec::from_iter(parts),
            Expr::Any(parts) => {
                let open = parts.iter().filter(|it| self.term(it).range != Some(FALSE));
                Vec::from_iter(
                    <[_; 1]>::try_from(Vec::from_iter(open))
                        .into_iter()
                        .flatten(),
                )
            }
            _ => Vec::new(),
        };
        let about = |it| self.about_item(it, [over, item]);
        parts.into_iter().flat_map(about).collect()
    }

    fn choice(&mut self, [condition, then, otherwise]: &'a [Expr; 3]) -> Term<'a> {
        let condition = self.term(condition);
        let [then, otherwise] = [(then, true), (otherwise, false)].map(|(branch, is_true)| {
            let outer = self.facts.len();
            self.facts.extend(condition.facts(is_true));
            let term = self.term(branch);
            self.facts.truncate(outer);
            term
        });
        match condition.range {
            Some(TRUE) => then,
            Some(FALSE) => otherwise,
            known => {
                let both = known.and(then.range.zip(otherwise.range));
                let range = both.map(|(a, b)| (a.0.min(b.0), a.1.max(b.1)));
                let has_no_error = vec![(condition.text.clone(), EITHER)];
                let text = format!("if({})", texts(&[condition, then, otherwise]));
                Term {
                    implies: [Vec::new(), has_no_error],
                    ..Term::new(text, range)
                }
            }
        }
    }

    fn each(&mut self, kind: Loop, over: &'a Expr, variable: &'a str, body: &'a Expr) -> Term<'a> {
        let over = self.term(over);
        let is_test = matches!(
            kind,
            Loop::All | Loop::Exists | Loop::ExistsOne | Loop::Filter
        );
        let item = Term::at(format!("#{}", self.depth), over.item().filter(|_| is_test));
        self.depth += 1;
        let (outer, mut known) = (self.premises.len(), Vec::new());
        self.in_each_premise(|prover, it| known.extend(prover.about_item(it, [&over, &item])));
        self.premises.extend(known);
        self.variables.push((variable, item));
        let body = match is_test {
            true => self.condition(body),
            false => self.term(body),
        };
        self.variables.pop();
        self.premises.truncate(outer);
        self.depth -= 1;

        let mut term = Term::new(format!("{kind:?}({},{})", over.text, body.text), None);
        let neutral = if kind == Loop::All { TRUE } else { FALSE };
        let is_empty = over.size == Some((0, 0));
        let outcome = if is_empty { Some(neutral) } else { body.range };
        let size = self.size(&over);
        term.implies[1] = vec![(size.text, (0, i64::MAX.into()))];
        match (kind, size.range.filter(|_| is_test), outcome) {
            (_, None, _) | (_, _, None) => {}
            (Loop::Filter, _, Some(FALSE)) => term.size = Some((0, 0)),
            (Loop::Filter, Some((_, most)), _) => term.size = Some((0, most)),
            _ if outcome == Some(neutral) => term.range = outcome,
            _ => term.range = Some(EITHER),
        }
        term
    }
}

fn texts(terms: &[Term<'_>]) -> String {
    Vec::from_iter(terms.iter().map(|it| it.text.as_str())).join(",")
}
