//! Values that a tool fills in on the way to the cluster: Flux's `${VARIABLES}`, and what SOPS has
//! encrypted.
//!
//! The object is judged with stand-ins for them. A problem is excused if it is about a value that
//! is wholly such a hole, or if other stand-ins remove it and bring no new one.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use k8s_rules::Segment;
use serde_json::Value;

use super::checker::{Checker, Context, Coverage};
use super::finding::Problem;

/// What is tried in each hole, beside what the object and its problems suggest.
const GUESSES: [&str; 9] = [
    "1",
    "100",
    "0",
    "50%",
    "0%",
    "",
    "10.0.0.0",
    "/a",
    "https://example.com",
];

/// How often one object is judged in the search for stand-ins.
const MOST_TRIALS: usize = 200;

/// The label or annotation with which an object opts out of Flux's substitution.
const OPT_OUT: &str = "kustomize.toolkit.fluxcd.io/substitute";

/// Which holes an object has.
#[derive(Clone, Copy)]
pub(super) struct Holes {
    variables: bool,
    ciphertexts: bool,
}

/// The text for each hole, by the hole's name. One without an entry stays as it is written.
type Filling<'a> = BTreeMap<&'a str, String>;

/// What a hole must give where a string will not do.
#[derive(Clone, Copy)]
enum Shape {
    Number,
    Flag,
    /// A map or a list, which is left out.
    Other,
}

impl Holes {
    /// `None` if it has none. Variables count only where `is_substituted`.
    pub(super) fn of(object: &Value, is_substituted: bool) -> Option<Self> {
        let opts_out = |it: &&str| object["metadata"][*it][OPT_OUT] == "disabled";
        let mut variables = false;
        if is_substituted && !["labels", "annotations"].iter().any(opts_out) {
            each_text(object, "", &mut |_, it| variables |= it.contains("${"));
        }
        let ciphertexts = object["sops"]["mac"].as_str().is_some_and(is_ciphertext);
        (variables || ciphertexts).then_some(Self {
            variables,
            ciphertexts,
        })
    }

    /// As [`Checker::dispatch`], but it leaves the object as it is written.
    pub(super) fn judge(
        self,
        checker: &Checker,
        object: &Value,
        context: Context<'_>,
    ) -> (Coverage, Vec<Problem>) {
        if self.ciphertexts && object["kind"].as_str().is_some_and(is_ciphertext) {
            return (Coverage::Encrypted, Vec::new());
        }
        let mut search = Search {
            holes: self,
            checker,
            object,
            old: context.old,
            stand_ins: Filling::new(),
            shapes: HashMap::new(),
        };
        let (coverage, as_written) = search.trial(&Filling::new(), context);
        let (count, incomplete) = match self.ciphertexts {
            true => (usize::MAX, Coverage::Encrypted),
            false => (as_written.len(), Coverage::WithVariables),
        };
        if coverage == Coverage::Skipped || count == 0 {
            return (coverage, as_written);
        }
        let mistyped = search.mistyped(&as_written);
        let problems = search.run(mistyped, context);
        let is_same = |it: &Problem| problems.iter().any(|ours| identity(ours) == identity(it));
        match problems.len() == count && as_written.iter().take(MOST_TRIALS).all(is_same) {
            true => (coverage, problems),
            false => (incomplete, problems),
        }
    }

    /// Each hole of a text, with its name.
    fn within(self, text: &str) -> Vec<(Range<usize>, &str)> {
        if self.ciphertexts && is_ciphertext(text) {
            return vec![(0..text.len(), text)];
        }
        let mut found = Vec::new();
        let mut from = 0;
        while self.variables
            && let Some(start) = text.get(from..).and_then(|it| Some(from + it.find("${")?))
            && let Some((inner, _)) = text.get(start + 2..).and_then(|it| it.split_once('}'))
        {
            from = start + inner.len() + 3;
            let is_part = |it: char| it.is_ascii_alphanumeric() || it == '_';
            let name = inner.split(|it| !is_part(it)).next().unwrap_or_default();
            let is_escaped = text.get(..start).is_some_and(|it| it.ends_with('$'));
            if !name.is_empty() && !is_escaped {
                found.push((start..from, name));
            }
        }
        found
    }

    /// The text with what `fill` gives in the place of each hole.
    fn filled<'f>(self, text: &str, fill: impl Fn(&str) -> Option<&'f str>) -> String {
        let (mut done, mut from) = (String::new(), 0);
        for (range, name) in self.within(text) {
            if let Some(filling) = fill(name) {
                done += text.get(from..range.start).unwrap_or_default();
                done += filling;
                from = range.end;
            }
        }
        done + text.get(from..).unwrap_or_default()
    }

    /// Whether the text has a hole, and beside its holes only characters that are `allowed`.
    fn has_only(self, text: &str, allowed: fn(char) -> bool) -> bool {
        let rest = self.filled(text, |_| Some(""));
        rest.len() < text.len() && rest.chars().all(allowed)
    }
}

struct Search<'a> {
    holes: Holes,
    checker: &'a Checker,
    object: &'a Value,
    old: Option<&'a Value>,
    /// A word of its own for each hole, which is valid as a name and as a label.
    stand_ins: Filling<'a>,
    shapes: HashMap<Vec<Segment>, Shape>,
}

impl<'a> Search<'a> {
    fn run(&mut self, mut mistyped: Vec<Vec<Segment>>, context: Context<'_>) -> Vec<Problem> {
        each_text(self.object, "", &mut |_, text| {
            for (_, name) in self.holes.within(text) {
                let word = format!("zq{}z", self.stand_ins.len());
                self.stand_ins.entry(name).or_insert(word);
            }
        });
        let alone = Context {
            old: context.old,
            ..Context::default()
        };
        let mut problems = None;
        for shape in [Shape::Number, Shape::Flag, Shape::Other] {
            if problems.is_none() || !mistyped.is_empty() {
                (self.shapes).extend(mistyped.into_iter().map(|it| (it, shape)));
                let (_, found) = self.trial(&self.stand_ins, alone);
                mistyped = self.mistyped(&found);
                problems = Some(found);
            }
        }
        let mut problems = problems.unwrap_or_default();
        let left = self.least_problems(&problems, alone);
        problems.retain(|it| left.contains(&identity(it)));
        if context.others.is_some() {
            // The other objects have their holes as written, so this one must have them too.
            let (_, own) = self.trial(&Filling::new(), alone);
            let own: BTreeSet<_> = own.iter().map(identity).collect();
            let (_, all) = self.trial(&Filling::new(), context);
            problems.extend(all.into_iter().filter(|it| !own.contains(&identity(it))));
        }
        problems.retain(|it| !self.is_about_a_hole(it));
        problems
    }

    /// Those of `problems` that no stand-ins were found to remove.
    fn least_problems(&self, problems: &[Problem], context: Context<'_>) -> BTreeSet<Identity> {
        let mut left: BTreeSet<Identity> = problems.iter().map(identity).collect();
        let faults = problems.iter().filter(|it| !self.is_about_a_hole(it));
        let faults: Vec<Identity> = faults.map(identity).collect();
        let mut best = self.stand_ins.clone();
        for (names, guess) in self.moves(problems).take(MOST_TRIALS) {
            if !faults.iter().any(|it| left.contains(it)) {
                break;
            }
            let mut filling = best.clone();
            filling.extend(names.into_iter().map(|it| (it, guess.clone())));
            let (_, found) = self.trial(&filling, context);
            let found: BTreeSet<Identity> = found.iter().map(identity).collect();
            if found.len() < left.len() && found.is_subset(&left) {
                (best, left) = (filling, found);
            }
        }
        left
    }

    /// Some holes and a text to try in them, the likeliest first.
    fn moves(&self, problems: &[Problem]) -> impl Iterator<Item = (Vec<&'a str>, String)> {
        let names = |text: &'a str| Vec::from_iter(self.holes.within(text).iter().map(|it| it.1));
        let mut moves: Vec<(Vec<&str>, String)> = Vec::new();
        for problem in problems.iter().take(MOST_TRIALS) {
            let names = self.text_at(&problem.steps()).map_or(Vec::new(), names);
            // A message lists the choices, as in "use ClusterIP or NodePort".
            let words = problem.message.split(|it: char| !it.is_ascii_alphabetic());
            let choices = words.filter(|it| it.starts_with(char::is_uppercase));
            let guesses = choices.chain(GUESSES).filter(|_| !names.is_empty());
            moves.extend(guesses.map(|it| (names.clone(), it.to_owned())));
        }
        // A selector's hole may stand for the label that is written out elsewhere.
        let (mut holes, mut literals) = (Vec::new(), HashMap::new());
        for object in [self.object].into_iter().chain(self.old) {
            each_text(object, "", &mut |key, text| match names(text).as_slice() {
                [] => _ = literals.entry(key).or_insert(text),
                [name] => holes.push((key, *name)),
                _ => {}
            });
        }
        let literal = |(key, name)| Some((vec![name], (*literals.get(key)?).to_owned()));
        let literals: BTreeSet<_> = holes.into_iter().filter_map(literal).collect();
        let each = |name: &&'a str| GUESSES.map(|it| (vec![*name], it.to_owned()));
        let rest = self.stand_ins.keys().flat_map(each);
        moves.into_iter().chain(literals).chain(rest)
    }

    /// The verdict with this filling, in the words of the object as it is written.
    fn trial(&self, filling: &Filling<'_>, context: Context<'_>) -> (Coverage, Vec<Problem>) {
        let [object, old] = [Some(self.object), self.old].map(|it| {
            let mut object = self.fill(it?, filling, &mut Vec::new());
            if let Some(fields) = object.as_object_mut().filter(|_| self.holes.ciphertexts) {
                fields.remove("sops");
            }
            Some(object)
        });
        let context = Context {
            old: old.as_ref(),
            others: context.others.map(|it| it as _),
        };
        let (coverage, mut problems) =
            (self.checker).dispatch(&mut object.unwrap_or_default(), context);
        for problem in problems.iter_mut().filter(|_| !filling.is_empty()) {
            problem.message = self.unfilled(&problem.message);
            problem.path = self.unfilled(&problem.path);
            let segment = |it: &Segment| match it {
                Segment::Field(name) => Segment::Field(self.unfilled(name)),
                Segment::Key(name) => Segment::Key(self.unfilled(name)),
                Segment::Index(index) => Segment::Index(*index),
            };
            let field = problem.field.take();
            problem.field = field.map(|it| it.segments().iter().map(segment).collect());
        }
        (coverage, problems)
    }

    fn fill(&self, value: &Value, filling: &Filling<'_>, at: &mut Vec<Segment>) -> Value {
        let mut below = |step: Segment, value: &Value| {
            at.push(step);
            let filled = self.fill(value, filling, at);
            at.pop();
            filled
        };
        match value {
            Value::Array(items) => {
                let items = items.iter().enumerate();
                items
                    .map(|(index, it)| below(Segment::Index(index), it))
                    .collect()
            }
            Value::Object(fields) => {
                // A key always gets its stand-in, so that a problem has one path in all trials.
                let word = |name: &str| {
                    filling
                        .get(name)
                        .and(self.stand_ins.get(name).map(|it| &**it))
                };
                let field = |(key, value): (&String, &Value)| {
                    (
                        self.holes.filled(key, word),
                        below(Segment::Field(key.clone()), value),
                    )
                };
                fields.iter().map(field).collect()
            }
            Value::String(text) if !self.holes.within(text).is_empty() => {
                let text = self
                    .holes
                    .filled(text, |it| filling.get(it).map(|it| &**it));
                // Two variables give two numbers, as two ports need.
                let own = text.replace(|it: char| !it.is_ascii_digit(), "");
                let own = own.parse::<u16>().map_or(1, |it| i64::from(it) + 1);
                match self.shapes.get(at) {
                    None => text.into(),
                    Some(Shape::Number) => text.parse().unwrap_or(own).into(),
                    Some(Shape::Flag) => (!text.is_empty()).into(),
                    Some(Shape::Other) => Value::Null,
                }
            }
            other => other.clone(),
        }
    }

    fn unfilled(&self, text: &str) -> String {
        let mut text = text.to_owned();
        if text.contains("zq") {
            for (name, word) in &self.stand_ins {
                let name = if is_ciphertext(name) {
                    "encrypted"
                } else {
                    name
                };
                text = text.replace(word, &format!("${{{name}}}"));
            }
        }
        text
    }

    /// The places where a hole must give something other than a string, and can.
    fn mistyped(&self, problems: &[Problem]) -> Vec<Vec<Segment>> {
        let can_be_any = |it: &str| {
            self.holes
                .has_only(it, |it| it.is_ascii_digit() || it == '-')
        };
        let places = problems.iter().filter(|it| is_mistyped(it));
        let places = places.map(Problem::steps);
        places
            .filter(|it| self.text_at(it).is_some_and(can_be_any))
            .collect()
    }

    /// Whether the value or the key that it is about can become anything.
    fn is_about_a_hole(&self, problem: &Problem) -> bool {
        let is_open = |it: &str| self.holes.has_only(it, |it| !it.is_alphabetic());
        let steps = problem.steps();
        let key = steps.last().and_then(Segment::name);
        !is_mistyped(problem)
            && (key.is_some_and(is_open) || self.text_at(&steps).is_some_and(is_open))
    }

    /// The string that is written at a place, or above it.
    fn text_at(&self, steps: &[Segment]) -> Option<&'a str> {
        let step = |value: &'a Value, step: &Segment| match step {
            _ if value.is_string() => value,
            Segment::Index(index) => &value[*index],
            Segment::Field(key) | Segment::Key(key) => &value[key],
        };
        steps.iter().fold(self.object, step).as_str()
    }
}

/// What stays the same about a problem from one filling to the next.
type Identity = (&'static str, Vec<Segment>);

fn identity(problem: &Problem) -> Identity {
    (problem.rule, problem.steps())
}

fn is_mistyped(problem: &Problem) -> bool {
    matches!(problem.rule, "schema.type" | "schemaless.type")
}

fn is_ciphertext(text: &str) -> bool {
    text.starts_with("ENC[") && text.ends_with(']')
}

/// Each key, and each string with the key that it stands under.
fn each_text<'a>(value: &'a Value, key: &'a str, found: &mut impl FnMut(&'a str, &'a str)) {
    match value {
        Value::String(text) => found(key, text),
        Value::Array(items) => items.iter().for_each(|it| each_text(it, key, found)),
        Value::Object(fields) => {
            for (key, value) in fields {
                found("", key);
                each_text(value, key, found);
            }
        }
        _ => {}
    }
}
