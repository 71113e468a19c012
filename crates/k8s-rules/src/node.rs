//! A value together with its place, and the small demands that rules are made of.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use crate::json::{list, pairs, text};
use crate::labels::{check_annotations, check_labels};
use crate::name::Name;
use crate::path::Path;
use crate::problem::{Problems, quoted};
use crate::selector::Selector;

/// Runs rules on a value at a place.
pub(crate) fn judge<'v>(
    value: &'v Value,
    at: Path<'_>,
    problems: &mut Problems,
    rules: impl FnOnce(Node<'v, '_>),
) {
    let found = RefCell::new(std::mem::take(problems));
    rules(Node::new(value, at, &found));
    *problems = found.into_inner();
}

/// A value that may be absent. It reads as Go's zero value then, and so does one of another type.
#[derive(Clone, Copy)]
pub(crate) struct Node<'v, 'p> {
    pub value: &'v Value,
    /// The [`mark`] of each of its fields. Most that rules ask for are absent, and this spares the search.
    marks: u64,
    at: Path<'p>,
    problems: &'p RefCell<Problems>,
}

/// Walking and reading. Names are literals, so once these are inlined, an absent field costs one test.
impl<'v, 'p> Node<'v, 'p> {
    #[inline(always)]
    fn new(value: &'v Value, at: Path<'p>, problems: &'p RefCell<Problems>) -> Self {
        let marks = match value {
            Value::Object(fields) => marks(fields),
            _ => 0,
        };
        Self {
            value,
            marks,
            at,
            problems,
        }
    }

    /// A field, or several with dots between them.
    #[inline(always)]
    pub(crate) fn get<'q>(&'q self, fields: &'q str) -> Node<'v, 'q> {
        self.child(self.below(fields), self.at.field(fields))
    }

    /// A field that is there, for what Go holds by pointer.
    #[inline(always)]
    pub(crate) fn given<'q>(&'q self, fields: &'q str) -> Option<Node<'v, 'q>> {
        Some(self.get(fields)).filter(Node::is_set)
    }

    /// A field whose text is not empty, for a string that Go holds by value.
    #[inline(always)]
    pub(crate) fn filled<'q>(&'q self, fields: &'q str) -> Option<Node<'v, 'q>> {
        Some(self.get(fields)).filter(|it| !it.text().is_empty())
    }

    /// The items of the list in a field.
    #[inline(always)]
    pub(crate) fn items<'q>(&'q self, fields: &'q str) -> impl Iterator<Item = Node<'v, 'q>> {
        let items = list(self.below(fields)).iter().enumerate();
        items.map(move |(index, item)| self.child(item, self.at.item(fields, index)))
    }

    /// The items of this list.
    pub(crate) fn each<'q>(&'q self) -> impl Iterator<Item = Node<'v, 'q>> {
        self.items("")
    }

    /// The containers of this pod spec, and then its init containers.
    pub(crate) fn containers<'q>(&'q self) -> impl Iterator<Item = Node<'v, 'q>> {
        self.items("containers").chain(self.items("initContainers"))
    }

    /// An entry of this map.
    pub(crate) fn entry<'q>(&'q self, key: &'q str) -> Node<'v, 'q> {
        self.child(&self.value[key], self.at.key(key))
    }

    /// The entries of this map.
    pub(crate) fn entries<'q>(&'q self) -> impl Iterator<Item = (&'v str, Node<'v, 'q>)> {
        let entries = self.value.as_object().into_iter().flatten();
        entries.map(move |(key, value)| (key.as_str(), self.child(value, self.at.key(key))))
    }

    /// The same place with another value, such as this one after defaulting.
    pub(crate) fn holding<'w>(&self, value: &'w Value) -> Node<'w, 'p> {
        Node::new(value, self.at, self.problems)
    }

    #[inline(always)]
    pub(crate) fn has(&self, fields: &str) -> bool {
        !self.below(fields).is_null()
    }

    pub(crate) fn is_set(&self) -> bool {
        !self.value.is_null()
    }

    pub(crate) fn is_true(&self) -> bool {
        *self.value == true
    }

    pub(crate) fn text(&self) -> &'v str {
        text(self.value)
    }

    pub(crate) fn number(&self) -> i64 {
        whole_number(self.value).unwrap_or_default()
    }

    /// The number of items of a list.
    pub(crate) fn count(&self) -> usize {
        list(self.value).len()
    }

    #[inline(always)]
    fn child<'q>(&'q self, value: &'v Value, at: Path<'q>) -> Node<'v, 'q> {
        Node::new(value, at, self.problems)
    }

    #[inline(always)]
    fn below(&self, fields: &str) -> &'v Value {
        match first_field(fields) {
            ("", _) => self.value,
            (field, _) if self.marks & mark(field) == 0 => &Value::Null,
            (field, rest) => search(self.value, field, rest),
        }
    }
}

/// Demands. Each reports at this node's place.
impl<'v> Node<'v, '_> {
    pub(crate) fn report(&self, find: impl FnOnce(Path<'_>, &mut Problems)) {
        find(self.at, &mut self.problems.borrow_mut());
    }

    pub(crate) fn fail(&self, message: impl Into<String>) {
        self.report(|at, problems| problems.add(at, message));
    }

    /// Fails with the text in quotes before the complaint.
    pub(crate) fn refuse(&self, complaint: impl Display) {
        self.fail(format!("{} {complaint}", quoted(self.text())));
    }

    pub(crate) fn missing(&self, advice: impl Display) {
        self.report(|at, problems| problems.missing(at, advice));
    }

    /// The text or the list is not empty. Returns whether that holds.
    pub(crate) fn require(&self, advice: impl Display) -> bool {
        let holds = !self.text().is_empty() || self.count() > 0;
        if !holds {
            self.missing(advice);
        }
        holds
    }

    /// It is absent or an empty list. The reason says why, and the advice is to remove it.
    pub(crate) fn forbid(&self, reason: impl Display) {
        if self.is_set() && !self.value.as_array().is_some_and(Vec::is_empty) {
            self.fail(format!("{reason}; remove it"));
        }
    }

    pub(crate) fn name(&self, form: Name) {
        self.report(|at, problems| form.check(self.text(), at, problems));
    }

    /// The name has this form, unless it is empty.
    pub(crate) fn optional_name(&self, form: Name) {
        if !self.text().is_empty() {
            self.name(form);
        }
    }

    pub(crate) fn one_of(&self, allowed: &[&str]) {
        if !allowed.contains(&self.text()) {
            let named = allowed.iter().copied().filter(|it| !it.is_empty());
            let advice = format!("use {}", in_words(named, "or"));
            match self.text() {
                "" => self.missing(advice),
                _ => self.refuse(format_args!("is not allowed; {advice}")),
            }
        }
    }

    /// It is absent, or [`one_of`](Self::one_of) these.
    pub(crate) fn optional_one_of(&self, allowed: &[&str]) {
        if self.is_set() {
            self.one_of(allowed);
        }
    }

    /// The number is in the range. An absent one is 0.
    pub(crate) fn within(&self, range: RangeInclusive<i64>) {
        let (number, least, most) = (self.number(), range.start(), range.end());
        match *most {
            _ if range.contains(&number) => {}
            i64::MAX if !self.is_set() => self.missing(format_args!("use {least} or more")),
            i64::MAX => self.fail(format!("{number} is too low; use {least} or more")),
            _ if !self.is_set() => self.missing(format_args!("use {least} to {most}")),
            _ => self.fail(format!("{number} is out of range; use {least} to {most}")),
        }
    }

    /// The number is not below `least`. An absent one is 0.
    pub(crate) fn at_least(&self, least: i64) {
        self.within(least..=i64::MAX);
    }

    /// No earlier `what` had this text. An empty one is left to other demands.
    pub(crate) fn unique(&self, seen: &mut HashSet<&'v str>, what: &str) {
        if !self.text().is_empty() && !seen.insert(self.text()) {
            self.refuse(format_args!("belongs to another {what} too; change one"));
        }
    }

    /// Exactly one of these fields is there.
    pub(crate) fn exactly_one(&self, fields: &[&str]) {
        if fields.iter().filter(|it| self.has(it)).count() != 1 {
            let choice = in_words(fields.iter().copied(), "and");
            self.fail(format!("set exactly one of {choice}"));
        }
    }

    /// The path has no `..` among its parts.
    pub(crate) fn no_backsteps(&self) {
        if self.text().split('/').any(|it| it == "..") {
            self.refuse("steps up with '..'; write the path without it");
        }
    }

    /// The path stays below where it starts.
    pub(crate) fn descending_path(&self) {
        if self.text().starts_with('/') {
            self.refuse("is absolute; remove the first '/'");
        }
        self.no_backsteps();
    }

    /// A port's number, or its name.
    pub(crate) fn port(&self) {
        match self.value.as_str() {
            None => self.within(1..=65535),
            Some(text) if text.parse::<u16>().is_ok() => {
                self.refuse("is read as a port's name; remove the quotes");
            }
            Some(_) => self.name(Name::Port),
        }
    }

    pub(crate) fn labels(&self) {
        self.report(|at, problems| check_labels(pairs(self.value), at, problems));
    }

    pub(crate) fn annotations(&self) {
        self.report(|at, problems| check_annotations(pairs(self.value), at, problems));
    }

    /// A label selector. Older rules do not `judge_values` of its expressions.
    pub(crate) fn selector(&self, judge_values: bool) {
        let selector = Selector::from_json(self.value);
        self.report(|at, problems| selector.check_with(judge_values, at, problems));
    }
}

/// One of 64 bits, which few fields of one object share.
#[inline(always)]
fn mark(field: &str) -> u64 {
    let initial = field.bytes().next().unwrap_or_default();
    1 << ((field.len() + 5 * usize::from(initial)) % 64)
}

#[inline(never)]
fn marks(fields: &Map<String, Value>) -> u64 {
    fields.keys().fold(0, |marks, it| marks | mark(it))
}

#[inline(never)]
fn search<'v>(value: &'v Value, field: &str, rest: &str) -> &'v Value {
    lookup(&value[field], rest)
}

/// The value below fields with dots between them.
pub(crate) fn lookup<'v>(mut value: &'v Value, mut fields: &str) -> &'v Value {
    while !fields.is_empty() && !value.is_null() {
        let (field, rest) = first_field(fields);
        (value, fields) = (&value[field], rest);
    }
    value
}

/// What stands before the first dot, and after it. For so short a text, `split` is slower.
#[inline(always)]
pub(crate) fn first_field(fields: &str) -> (&str, &str) {
    let end = fields.bytes().position(|it| it == b'.');
    end.map_or((fields, ""), |it| (&fields[..it], &fields[it + 1..]))
}

/// An integer, also one written as `80.0`, which kubectl sends as `80`.
pub(crate) fn whole_number(value: &Value) -> Option<i64> {
    value.as_i64().or_else(|| Some(value.as_f64()? as i64))
}

/// `a, b or c`.
pub(crate) fn in_words<'a>(words: impl Iterator<Item = &'a str>, conjunction: &str) -> String {
    let words: Vec<_> = words.collect();
    match words.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => words.concat(),
    }
}
