//! Judges an object with stand-ins in its holes, and looks for fillings that remove its problems.

use std::collections::{BTreeSet, HashMap};

use k8s_rules::Segment;
use serde_json::Value;

use super::holes::{Filling, Holes, as_written, each_text, is_ciphertext};
use crate::check::checker::{Checker, Context, Coverage};
use crate::check::finding::Problem;

/// What is tried in each hole.
const GUESSES: [&str; 8] = ["1", "100", "0", "50%", "", "10.0.0", "10.0", "{}"];

/// What a value with holes may be meant to become, beside what the object and its problems suggest.
const EXAMPLES: [&str; 5] = [
    "10.0.0.0",
    "10.0.0.0/8",
    "/a",
    "https://example.com",
    "https://example.com/a",
];

/// How often one object is judged in the search for stand-ins.
const MOST_TRIALS: usize = 200;

/// What a hole must give where a string will not do.
#[derive(Clone, Copy)]
enum Shape {
    Number,
    Flag,
    /// A map or a list, which is left out.
    Other,
}

pub(super) fn judge(
    holes: Holes,
    checker: &Checker,
    object: &Value,
    context: Context<'_>,
) -> (Coverage, Vec<Problem>) {
    if holes.ciphertexts && object["kind"].as_str().is_some_and(is_ciphertext) {
        return (Coverage::Encrypted, Vec::new());
    }
    let mut search = Search {
        holes,
        checker,
        object,
        old: context.old,
        stand_ins: Filling::new(),
        names: Vec::new(),
        shapes: HashMap::new(),
    };
    let (coverage, as_written) = search.trial(&Filling::new(), context);
    if coverage == Coverage::Skipped || as_written.is_empty() && !holes.ciphertexts {
        return (coverage, as_written);
    }
    let problems = search.run(&as_written, context);
    match holes.ciphertexts {
        true => (Coverage::Encrypted, problems),
        false if identities(&problems) == identities(&as_written) => (coverage, problems),
        false => (Coverage::WithVariables, problems),
    }
}

struct Search<'a> {
    holes: Holes,
    checker: &'a Checker,
    object: &'a Value,
    old: Option<&'a Value>,
    /// A word of its own for each hole, which is valid as a name and as a label.
    stand_ins: Filling<'a>,
    /// The holes, by the number in their stand-in.
    names: Vec<&'a str>,
    shapes: HashMap<Vec<Segment>, Shape>,
}

impl<'a> Search<'a> {
    fn run(&mut self, as_written: &[Problem], context: Context<'_>) -> Vec<Problem> {
        each_text(self.object, "", &mut |_, text| {
            for (_, name) in self.holes.within(text) {
                self.stand_ins.entry(name).or_insert_with(|| {
                    self.names.push(name);
                    format!("zq{}z", self.names.len() - 1)
                });
            }
        });
        let alone = Context {
            old: context.old,
            ..Context::default()
        };
        let (mut mistyped, mut problems) = (self.mistyped(as_written), Vec::new());
        for shape in [Shape::Number, Shape::Flag, Shape::Other] {
            (self.shapes).extend(mistyped.into_iter().map(|it| (it, shape)));
            problems = self.trial(&self.stand_ins, alone).1;
            mistyped = self.mistyped(&problems);
            if mistyped.is_empty() {
                break;
            }
        }
        self.excuse(&mut problems, alone);
        if context.others.is_some() {
            // The other objects have their holes as written, so this one must have them too.
            let own = identities(&self.trial(&Filling::new(), alone).1);
            let (_, all) = self.trial(&Filling::new(), context);
            let among = all.into_iter().filter(|it| !own.contains(&identity(it)));
            problems.extend(among.filter(|it| !self.is_about_a_hole(it)));
        }
        problems
    }

    /// Takes out each problem that some filling removes.
    fn excuse(&self, problems: &mut Vec<Problem>, context: Context<'_>) {
        let known = identities(problems);
        problems.retain(|it| !self.is_about_a_hole(it));
        for mut filling in self.fillings(problems) {
            if problems.iter().all(is_unknown_field) {
                break;
            }
            for (name, word) in &self.stand_ins {
                filling.entry(name).or_insert_with(|| word.clone());
            }
            let found = identities(&self.trial(&filling, context).1);
            // A new problem may have kept a rule from running. That is no doubt where the value
            // itself has changed, as when `${CPU}m` becomes a quantity that is too low.
            let brings_none = found.is_subset(&known);
            let faulty: BTreeSet<&[Segment]> = found.iter().map(|(_, at)| &**at).collect();
            problems.retain(|it| {
                let at = it.steps();
                let is_mended = self.text_with_holes(&at).is_some() && !faulty.contains(&*at);
                !is_mended && (!brings_none || found.contains(&(it.rule, at)))
            });
        }
    }

    /// What to try in place of the stand-ins, the likeliest first.
    fn fillings(&self, problems: &[Problem]) -> Vec<Filling<'a>> {
        let faulty = problems
            .iter()
            .filter_map(|it| Some((self.text_with_holes(&it.steps())?, it)));
        let faulty: Vec<(&str, &Problem)> = faulty.collect();
        let all_at_once = GUESSES.into_iter().filter(|_| !faulty.is_empty());
        let all_at_once = all_at_once.map(|guess| {
            let holes = faulty.iter().flat_map(|(text, _)| self.holes.within(text));
            holes.map(|(_, name)| (name, guess.to_owned())).collect()
        });
        // A message lists the choices, as in "use ClusterIP or NodePort".
        let chosen = faulty.iter().flat_map(|&(text, problem)| {
            let goals = problem.message.split([' ', ',', ';', '"', '`']);
            let goals = goals.filter(|it| it.contains(char::is_uppercase) || it.contains('/'));
            let goals = goals.filter(|it| !it.contains("${")).chain(EXAMPLES);
            goals.filter_map(move |goal| self.holes.fitted(text, goal))
        });
        // A selector's hole may stand for a label, and a mount's for a volume, that is written out.
        let (mut open, mut written) = (BTreeSet::new(), HashMap::<_, BTreeSet<_>>::new());
        for object in [self.object].into_iter().chain(self.old) {
            each_text(
                object,
                "",
                &mut |key, text| match self.holes.within(text).len() {
                    _ if key.is_empty() => {}
                    0 => _ = written.entry(key).or_default().insert(text),
                    _ => _ = open.insert((key, text)),
                },
            );
        }
        let copied = open.into_iter().flat_map(|(key, text)| {
            let goals = written.get(key).into_iter().flatten().take(MOST_TRIALS);
            goals.filter_map(move |goal| self.holes.fitted(text, goal))
        });
        let one_by_one = self.stand_ins.keys().flat_map(|name| {
            let guesses = GUESSES.into_iter().chain(EXAMPLES);
            guesses.map(|it| Filling::from([(*name, it.to_owned())]))
        });
        let fillings = all_at_once.chain(chosen).chain(copied).chain(one_by_one);
        fillings.take(MOST_TRIALS).collect()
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
                let item = |(index, it)| below(Segment::Index(index), it);
                items.iter().enumerate().map(item).collect()
            }
            Value::Object(fields) => {
                // A key always gets its stand-in, so that a problem has one path in all trials.
                let word = |name: &str| filling.get(name).and(self.stand_ins.get(name));
                let field = |(key, value): (&String, &Value)| {
                    let filled =
                        (self.holes.of_keys()).filled(key, |it| word(it).map(String::as_str));
                    (filled, below(Segment::Field(key.clone()), value))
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

    /// The text with each stand-in written as its variable again.
    fn unfilled(&self, text: &str) -> String {
        let variable = |piece: &str| {
            let (number, rest) = piece.split_once('z')?;
            let name = self.names.get(number.parse::<usize>().ok()?)?;
            Some(as_written(name) + rest)
        };
        let mut pieces = text.split("zq");
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |done, it| {
            done + &variable(it).unwrap_or_else(|| format!("zq{it}"))
        })
    }

    /// The places where a hole must give something other than a string, and can.
    fn mistyped(&self, problems: &[Problem]) -> Vec<Vec<Segment>> {
        let can_be_any = |it: &str| self.holes.may_be_no_string(it);
        let places = problems.iter().filter(|it| is_mistyped(it));
        let places = places.map(Problem::steps);
        places
            .filter(|it| self.text_at(it).is_some_and(can_be_any))
            .collect()
    }

    /// Whether the value or the key that it is about can become anything.
    fn is_about_a_hole(&self, problem: &Problem) -> bool {
        let is_open =
            |holes: Holes, text: Option<&str>| text.is_some_and(|it| holes.has_only(it, |_| false));
        let steps = problem.steps();
        let key = steps.last().and_then(Segment::name);
        let value = self.text_at(&steps).filter(|_| !is_unknown_field(problem));
        !is_mistyped(problem) && (is_open(self.holes.of_keys(), key) || is_open(self.holes, value))
    }

    fn text_with_holes(&self, steps: &[Segment]) -> Option<&'a str> {
        let text = self.text_at(steps);
        text.filter(|it| !self.holes.within(it).is_empty())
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

fn identities(problems: &[Problem]) -> BTreeSet<Identity> {
    problems.iter().map(identity).collect()
}

fn is_unknown_field(problem: &Problem) -> bool {
    problem.rule.ends_with(".unknown-field")
}

fn is_mistyped(problem: &Problem) -> bool {
    matches!(problem.rule, "schema.type" | "schemaless.type")
}
