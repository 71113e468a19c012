//! Compares two OpenAPI schemas, field by field.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};

use super::difference::Change;
use super::path::{child, values_of};
use super::walk::{At, Node, Pair, Recorder, Step, is_true};
use super::{implied, keyword, old_values, restated};

const RULES: &str = "x-kubernetes-validations";

impl Recorder<'_> {
    pub(super) fn schema(&mut self, path: &str, node: &Node) {
        let Some(keywords) = node.pair.entries() else {
            return self.unclassified(At(path, None), node.pair);
        };
        let covered = self.int_or_string(path, node.pair);
        for (name, pair) in keywords
            .into_iter()
            .filter(|(name, _)| !covered.contains(name))
        {
            let at = At(path, Some(name));
            match name {
                "properties" => self.properties(at, node),
                "required" => self.required(at, node),
                "additionalProperties" => self.field(&values_of(path), node, Step::Entry, pair),
                "items" if pair.both(Value::is_object) => {
                    self.schema(&format!("{path}[]"), &node.below(Step::Item, pair))
                }
                RULES => self.rules(at, node.pair),
                _ => {
                    let (change, breaking) = keyword::classify(name, pair);
                    let breaking = breaking
                        && !old_values::all_fit(name, change, node.pair)
                        && !implied::follows(name, node)
                        && !restated::keyword(name, node);
                    self.record(at, pair, change, breaking);
                }
            }
        }
    }

    /// Records a change to or from int-or-string as one change of type, and gives the keywords
    /// that only spell it out.
    fn int_or_string(&mut self, path: &str, node: Pair) -> Vec<&'static str> {
        const FLAG: &str = "x-kubernetes-int-or-string";
        let [was, is] = node.get(FLAG).sides().map(is_true);
        if was == is || !node.get("type").differs() {
            return Vec::new();
        }
        let (either, types) = (Value::from("int-or-string"), node.get("type"));
        let old = if was { Some(&either) } else { types.old };
        let new = if is { Some(&either) } else { types.new };
        self.record(
            At(path, Some("type")),
            Pair { old, new },
            Change::Type,
            true,
        );
        let both_types = json!([{"type": "integer"}, {"type": "string"}]);
        let mut any_of = node.get("anyOf").sides().into_iter().flatten();
        let any_of = any_of.all(|it| *it == both_types).then_some("anyOf");
        [FLAG, "type", "format"].into_iter().chain(any_of).collect()
    }

    fn properties(&mut self, at: At, parent: &Node) {
        let properties = parent.pair.get("properties");
        let Some(fields) = properties.entries() else {
            return self.unclassified(at, properties);
        };
        for (name, field) in fields {
            self.field(&child(at.0, name), parent, Step::Field(name), field);
            let harm = old_values::harm_of_default(name, parent);
            if let (Some(harm), Some(added)) = (harm, self.found.last_mut()) {
                added.breaking = true;
                added.consequences.push(harm);
            }
        }
    }

    fn field(&mut self, path: &str, parent: &Node, step: Step, field: Pair) {
        let at = At(path, None);
        match field.sides() {
            [None, _] => {
                let was_free = is_true(parent.pair.get("x-kubernetes-preserve-unknown-fields").old);
                self.record(at, field, Change::FieldAdded, was_free);
            }
            [_, None] => self.record(at, field, Change::FieldRemoved, true),
            _ => self.schema(path, &parent.below(step, field)),
        }
    }

    /// Reports at the field that became required or optional, not at the object that lists it.
    fn required(&mut self, at: At, parent: &Node) {
        let lists = parent.pair.get("required");
        let [Some(old), Some(new)] = lists.sides().map(names) else {
            return self.unclassified(at, lists);
        };
        if old == new {
            // One side repeats a name.
            return self.record(at, lists, Change::Required, false);
        }
        for name in old.symmetric_difference(&new) {
            let field = parent.pair.get("properties").get(name);
            let required = new.contains(name);
            if !required && field.old.is_some() && field.new.is_none() {
                continue; // The field's removal says it all.
            }
            // The server applies defaults before it validates.
            let breaking =
                required && field.get("default").new.is_none() && !restated::required(name, parent);
            let (old, new) = (Value::Bool(!required), Value::Bool(required));
            let at = At(&child(at.0, name), at.1);
            self.record(at, Pair::of(&old, &new), Change::Required, breaking);
        }
    }

    fn rules(&mut self, at: At, node: Pair) {
        let mut rules = Vec::new();
        self.keyed_list(at, node.get(RULES), "rule", |_, _, rule| rules.push(rule));
        for rule in join_edits(rules) {
            let wording = ["fieldPath", "message", "messageExpression", "reason"];
            let mut changed = rule.entries().into_iter().flatten();
            let breaking = rule.new.is_some_and(|new| {
                changed.any(|(key, _)| !wording.contains(&key)) && !old_values::keep(new, node)
            });
            self.record(at, rule, Change::Rule, breaking);
        }
    }
}

/// Makes one edit of a rule that went and one that came, if they have the same message or are the
/// only two.
fn join_edits(rules: Vec<Pair<'_>>) -> Vec<Pair<'_>> {
    let (added, mut rules): (Vec<_>, Vec<_>) = rules.into_iter().partition(|it| it.old.is_none());
    let is_sole = added.len() == 1 && rules.iter().filter(|it| it.new.is_none()).count() == 1;
    let message = |rule: Option<&Value>| match is_sole {
        true => Some(String::new()),
        false => Some(rule?.get("message")?.to_string()),
    };
    let removed = (0..).zip(&rules).filter(|(_, it)| it.new.is_none());
    let mut removed: HashMap<String, usize> = removed
        .filter_map(|(index, it)| Some((message(it.old)?, index)))
        .collect();
    for rule in added {
        match message(rule.new).and_then(|it| rules.get_mut(removed.remove(&it)?)) {
            Some(edited) => edited.new = rule.new,
            None => rules.push(rule),
        }
    }
    rules
}

/// The names in a `required`, or `None` if it is not a list of strings.
fn names(list: Option<&Value>) -> Option<BTreeSet<&str>> {
    match list {
        None => Some(BTreeSet::new()),
        Some(list) => list.as_array()?.iter().map(Value::as_str).collect(),
    }
}
