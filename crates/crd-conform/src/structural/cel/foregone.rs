//! Proves that a new rule refuses nothing that the old schema allowed.
//!
//! The rule is evaluated on what the old schema says of all its values: which fields there are, which
//! are required, and each `enum` and bound. Whatever cannot be told stays unknown, so the proof fails
//! for some harmless rules and holds for no harmful one.

use serde_json::Value;

use super::expression::{Expr, Literal, Loop, Operator};
use super::program::Program;

/// Bounds on the work. A longer rule is not proven, and later old rules are not used.
const LONGEST_RULE: usize = 20_000;
const MOST_OLD_RULES: usize = 64;

/// The least and the greatest value. `false` is 0 and `true` is 1.
type Range = (i128, i128);

const FALSE: Range = (0, 0);
const TRUE: Range = (1, 1);
const EITHER: Range = (0, 1);
const ANY: Range = (i64::MIN as i128, i64::MAX as i128);

/// The expression with this text has a value in this range.
type Fact = (String, Range);

/// Whether `rule`, an item of `x-kubernetes-validations` in the schema node `new`, is true of every
/// value of the node `old`.
pub(crate) fn always_holds(rule: &Value, old: &Value, new: &Value) -> bool {
    let program = |rule: &Value| {
        let source = rule["rule"].as_str().filter(|it| it.len() <= LONGEST_RULE);
        source
            .filter(|_| rule["optionalOldSelf"] != true)
            .map(Program::new)
    };
    let mut prover = Prover {
        variables: vec![
            ("self".into(), Some([old, new])),
            ("oldSelf".into(), Some([old, new])),
        ],
        facts: Vec::new(),
        alternatives: Vec::new(),
        unknowns: 0,
    };
    let old_rules = old["x-kubernetes-validations"]
        .as_array()
        .into_iter()
        .flatten();
    for known in old_rules.take(MOST_OLD_RULES).filter_map(program) {
        if let (Ok(tree), false) = (known.tree(), known.uses_old_self()) {
            let term = prover.term(tree);
            prover.facts.extend(term.facts(true));
            prover.alternatives.extend(term.alternatives);
        }
    }
    program(rule).is_some_and(|it| {
        it.tree()
            .is_ok_and(|it| prover.term(it).range == Some(TRUE))
    })
}

/// What is known of an expression. Each field that is set also says that it ends in no error.
#[derive(Clone, Default)]
struct Term<'a> {
    /// Equal for two expressions that mean the same on old values.
    text: String,
    /// Of an integer or a boolean.
    range: Option<Range>,
    /// Of a list, a map or a string.
    size: Option<Range>,
    /// The strings that it can be.
    choices: Option<Vec<String>>,
    /// Its old and its new schema, if it is a part of the object.
    node: Option<[&'a Value; 2]>,
    /// What else follows if it is false, and if it is true.
    implies: [Vec<Fact>; 2],
    /// The texts of its terms, if it joins them by `||`.
    alternatives: Option<Vec<String>>,
}

impl<'a> Term<'a> {
    fn new(text: String, range: Option<Range>) -> Self {
        Self {
            text,
            range,
            ..Self::default()
        }
    }

    /// A value that is there.
    fn of_node(text: String, node: [&'a Value; 2]) -> Self {
        let [old, new] = node;
        let bound = |key: &str, unset: i128| old[key].as_i64().map_or(unset, i128::from);
        let size = |least: &str, most: &str| Some((bound(least, 0), bound(most, ANY.1)));
        let mut term = Self::new(text, None);
        if old["nullable"] == true || old["type"] != new["type"] {
            return term;
        }
        match old["type"].as_str().unwrap_or_default() {
            "boolean" => term.range = Some(EITHER),
            "integer" => term.range = Some((bound("minimum", ANY.0), bound("maximum", ANY.1))),
            "array" => term.size = size("minItems", "maxItems"),
            "object" => term.size = size("", "maxProperties"),
            // A format can make it a timestamp or bytes.
            "string" if new["format"].is_null() => {
                term.size = size("minLength", "maxLength");
                let text = |it: &Value| it.as_str().map(String::from);
                term.choices = old["enum"]
                    .as_array()
                    .and_then(|it| it.iter().map(text).collect());
            }
            _ => {}
        }
        term.node = Some(node);
        term
    }

    fn facts(&self, is_true: bool) -> Vec<Fact> {
        let own = (self.text.clone(), if is_true { TRUE } else { FALSE });
        [&self.implies[usize::from(is_true)][..], &[own]].concat()
    }
}

struct Prover<'a> {
    variables: Vec<(String, Option<[&'a Value; 2]>)>,
    /// What the old rules say, and the conditions around the expression in hand.
    facts: Vec<Fact>,
    /// Of each of these lists, an old rule says that one expression is true.
    alternatives: Vec<Vec<String>>,
    unknowns: usize,
}

impl<'a> Prover<'a> {
    fn term(&mut self, expr: &Expr) -> Term<'a> {
        let mut term = self.without_facts(expr);
        term.range = self.narrowed(&term.text, term.range);
        if let Some((only, _)) = term.range.filter(|(least, most)| least == most) {
            term.text = only.to_string();
        }
        term
    }

    fn narrowed(&self, text: &str, range: Option<Range>) -> Option<Range> {
        let known = self.facts.iter().filter(|(it, _)| it == text);
        let both = |a: Range, b: Range| (a.0.max(b.0), a.1.min(b.1));
        known.map(|(_, range)| *range).chain(range).reduce(both)
    }

    fn without_facts(&mut self, expr: &Expr) -> Term<'a> {
        let number = |it: i128| Term::new(String::new(), Some((it, it)));
        match expr {
            Expr::Literal(Literal::Bool(flag)) => number((*flag).into()),
            Expr::Literal(Literal::Int(it)) => number((*it).into()),
            Expr::Literal(Literal::Text(it)) => Term {
                choices: Some(vec![it.source.clone()]),
                ..Term::new(format!("{:?}", it.source), None)
            },
            Expr::Literal(other) => Term::new(format!("{other:?}"), None),
            Expr::Variable(name) => match self.variables.iter().rposition(|it| it.0 == *name) {
                Some(at) => Self::part(format!("#{at}"), self.variables[at].1),
                None => Term::new(name.clone(), None),
            },
            Expr::Has(of, name) => Self::has(&self.term(of), name),
            Expr::Field {
                of,
                name,
                is_optional: false,
            } => {
                let of = self.term(of);
                let has = Self::has(&of, name);
                let is_there = self.narrowed(&has.text, has.range) == Some(TRUE);
                let node = of.node.filter(|_| is_there);
                let node = node.map(|it| it.map(|it| &it["properties"][name]));
                Self::part(format!("{}.{name}", of.text), node)
            }
            Expr::Index {
                of,
                key,
                is_optional: false,
            } => {
                let (of, key) = (self.term(of), self.term(key));
                let size = self.narrowed(&format!("size({})", of.text), of.size);
                let is_there = key
                    .range
                    .zip(size)
                    .is_some_and(|(at, size)| 0 <= at.0 && at.1 < size.0);
                let node = of
                    .node
                    .filter(|_| is_there)
                    .map(|it| it.map(|it| &it["items"]));
                Self::part(format!("{}[{}]", of.text, key.text), node)
            }
            Expr::Not(inner) => {
                let inner = self.term(inner);
                Term {
                    implies: [inner.facts(true), inner.facts(false)],
                    ..Term::new(format!("!({})", inner.text), inner.range.map(negated))
                }
            }
            Expr::All(terms) => self.joined(terms, true),
            Expr::Any(terms) => self.joined(terms, false),
            Expr::Choice(parts) => self.choice(parts),
            Expr::Binary(operator, sides) => {
                binary(*operator, &self.term(&sides[0]), &self.term(&sides[1]))
            }
            Expr::Call(name, arguments) => {
                let name = name.trim_start_matches('.');
                let arguments = Vec::from_iter(arguments.iter().map(|it| self.term(it)));
                let size = arguments
                    .first()
                    .filter(|_| name == "size")
                    .and_then(|it| it.size);
                Term::new(format!("{name}({})", texts(&arguments)), size)
            }
            Expr::List(items) if items.iter().all(|(_, is_optional)| !is_optional) => {
                let items = Vec::from_iter(items.iter().map(|(it, _)| self.term(it)));
                let choices: Option<Vec<_>> = items.iter().map(only_choice).collect();
                Term {
                    choices,
                    ..Term::new(format!("[{}]", texts(&items)), None)
                }
            }
            Expr::Loop {
                kind,
                over,
                variables,
                filter: None,
                body,
            } if variables.len() == 1 => self.each(*kind, over, &variables[0], body),
            _ => {
                self.unknowns += 1;
                Term::new(format!("?{}", self.unknowns), None)
            }
        }
    }

    fn part(text: String, node: Option<[&'a Value; 2]>) -> Term<'a> {
        match node.filter(|[old, _]| old.is_object()) {
            Some(node) => Term::of_node(text, node),
            None => Term::new(text, None),
        }
    }

    fn has(of: &Term<'a>, name: &str) -> Term<'a> {
        let range = of.node.map(|[old, new]| {
            let [was, is] = [old, new].map(|it| &it["properties"][name]);
            let is_required = old["required"]
                .as_array()
                .is_some_and(|it| it.contains(&name.into()));
            let is_defaulted = !was["default"].is_null() && was["default"] == is["default"];
            // The server keeps the standard fields of an object although its schema lacks them.
            let was_pruned = old["properties"].is_object()
                && old["x-kubernetes-preserve-unknown-fields"] != true
                && !["apiVersion", "kind", "metadata"].contains(&name);
            if was.is_null() && is.is_object() && was_pruned && is["default"].is_null() {
                FALSE
            } else if (is_required || is_defaulted) && was["nullable"] != true {
                TRUE
            } else {
                EITHER
            }
        });
        Term::new(format!("has({}.{name})", of.text), range)
    }

    /// Terms joined by `&&`, which `true` does not decide, or by `||`, which `false` does not.
    fn joined(&mut self, parts: &[Expr], neutral: bool) -> Term<'a> {
        let (idle, decisive) = if neutral {
            (TRUE, FALSE)
        } else {
            (FALSE, TRUE)
        };
        let (outer, mut terms) = (self.facts.len(), Vec::new());
        for part in parts {
            let term = self.term(part);
            // A later term can outweigh an error, so only a term without one guards the later ones.
            if term.range.is_some() {
                self.facts.extend(term.facts(neutral));
            }
            terms.extend((term.range != Some(idle)).then_some(term));
        }
        self.facts.truncate(outer);
        let own = Vec::from_iter(terms.iter().map(|it| it.text.clone()));
        let is_within = |known: &Vec<String>| known.iter().all(|it| own.contains(it));
        let is_looser = !neutral && self.alternatives.iter().any(is_within);
        if is_looser || terms.iter().any(|it| it.range == Some(decisive)) {
            return Term::new(String::new(), Some(decisive));
        }
        if terms.len() < 2 {
            return terms
                .pop()
                .unwrap_or_else(|| Term::new(String::new(), Some(idle)));
        }
        let range = terms.iter().all(|it| it.range.is_some()).then_some(EITHER);
        let mut joined = Term::new(format!("{neutral}({})", texts(&terms)), range);
        joined.alternatives = (!neutral).then_some(own);
        joined.implies[usize::from(neutral)] =
            terms.iter().flat_map(|it| it.facts(neutral)).collect();
        joined
    }

    fn choice(&mut self, [condition, then, otherwise]: &[Expr; 3]) -> Term<'a> {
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
                Term::new(
                    format!("if({})", texts(&[condition, then, otherwise])),
                    range,
                )
            }
        }
    }

    fn each(&mut self, kind: Loop, over: &Expr, variable: &str, body: &Expr) -> Term<'a> {
        let over = self.term(over);
        let is_over_items = matches!(
            kind,
            Loop::All | Loop::Exists | Loop::ExistsOne | Loop::Filter
        );
        let item = over
            .node
            .filter(|_| is_over_items)
            .map(|it| it.map(|it| &it["items"]));
        self.variables.push((variable.to_owned(), item));
        let body = self.term(body);
        self.variables.pop();
        let mut term = Term::new(format!("{kind:?}({},{})", over.text, body.text), None);
        match (kind, over.size, body.range) {
            (Loop::All, Some(_), Some(TRUE)) => term.range = Some(TRUE),
            (Loop::Exists | Loop::ExistsOne, Some(_), Some(FALSE)) => term.range = Some(FALSE),
            (Loop::All | Loop::Exists | Loop::ExistsOne, Some(_), Some(_)) => {
                term.range = Some(EITHER)
            }
            (Loop::Filter, Some(_), Some(FALSE)) => term.size = Some((0, 0)),
            (Loop::Filter, Some((_, most)), Some(_)) => term.size = Some((0, most)),
            _ => {}
        }
        term
    }
}

fn binary<'a>(operator: Operator, left: &Term<'a>, right: &Term<'a>) -> Term<'a> {
    let mut term = Term::new(format!("({} {operator:?} {})", left.text, right.text), None);
    let decided = |always: bool, never: bool| (i128::from(always), i128::from(!never));
    if let (Some(ours), Some(theirs)) = (&left.choices, &right.choices) {
        let is_apart = ours.iter().all(|it| !theirs.contains(it));
        term.range = match operator {
            Operator::In if right.text.starts_with('[') => {
                Some(decided(ours.iter().all(|it| theirs.contains(it)), is_apart))
            }
            // Two lists of strings are equal if both are empty.
            _ if left.text.starts_with('[') => None,
            Operator::Equal => Some(decided(ours.len() == 1 && ours == theirs, is_apart)),
            Operator::Unequal => Some(decided(is_apart, ours.len() == 1 && ours == theirs)),
            _ => None,
        };
    }
    let (Some(a), Some(b)) = (left.range, right.range) else {
        return term;
    };
    let equal = decided(a.0 == a.1 && a == b, a.1 < b.0 || b.1 < a.0);
    // Each order is `low + gap <= high`.
    let (low, gap, high) = match operator {
        Operator::Less => ((left, a), 1, (right, b)),
        Operator::AtMost => ((left, a), 0, (right, b)),
        Operator::Greater => ((right, b), 1, (left, a)),
        Operator::AtLeast => ((right, b), 0, (left, a)),
        other => {
            let range = match other {
                Operator::Equal => Some(equal),
                Operator::Unequal => Some(negated(equal)),
                Operator::Add => Some((a.0 + b.0, a.1 + b.1)),
                Operator::Subtract => Some((a.0 - b.1, a.1 - b.0)),
                _ => None,
            };
            term.range = range.filter(|it| ANY.0 <= it.0 && it.1 <= ANY.1);
            return term;
        }
    };
    let ((low, lows), (high, highs)) = (low, high);
    term.range = Some(decided(lows.1 + gap <= highs.0, lows.0 + gap > highs.1));
    term.implies[1] = vec![
        (low.text.clone(), (lows.0, highs.1 - gap)),
        (high.text.clone(), (lows.0 + gap, highs.1)),
    ];
    term
}

fn negated((least, most): Range) -> Range {
    (1 - most, 1 - least)
}

fn only_choice(term: &Term<'_>) -> Option<String> {
    let is_literal = term.text.starts_with('"');
    term.choices
        .as_ref()
        .filter(|_| is_literal)?
        .first()
        .cloned()
}

fn texts(terms: &[Term<'_>]) -> String {
    Vec::from_iter(terms.iter().map(|it| it.text.as_str())).join(",")
}
