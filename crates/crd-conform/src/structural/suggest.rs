//! Guesses what an unknown field was meant to be.

use std::collections::HashMap;

use k8s_rules::{FieldPath, Segment};
use serde_json::{Map, Value};

use super::finding::{SchemaFinding, Suggestion, Verdict};
use super::node::Node;
use super::place::{Place, RESOURCE_FIELDS};
use super::rule::SchemaRule;
use super::wording::closest;

/// How many steps up and down the tree a misplaced field is looked for.
const REACH: usize = 3;

/// Takes the unknown `key` out of the map at `at`, and reports it.
///
/// With `mend`, a misspelt field is put back under its likely name.
pub(super) fn reject_unknown(
    fields: &mut Map<String, Value>,
    key: &str,
    at: &Place<'_>,
    rule: SchemaRule,
    mend: bool,
    verdict: &mut Verdict,
) {
    let value = fields.remove(key).unwrap_or_default();
    if !verdict.has_room(rule) {
        return;
    }
    let unused = known_fields(at).filter(|name| !fields.contains_key(*name));
    let spelling = closest(key, unused);
    let fitting = spelling.filter(|name| {
        let field = properties(at.node).find(|(known, _)| known == name);
        field.is_none_or(|(_, node)| node.json_type.admits(&value))
    });
    let spelt = |name: &str| (Suggestion::Spelling(name.to_owned()), at.key(name).path());
    let moved = |path: FieldPath| (Suggestion::Elsewhere(path.to_string()), path);
    let (suggestion, intended) = fitting
        .map(spelt)
        .or_else(|| elsewhere(key, &value, at).map(moved))
        .or_else(|| spelling.map(spelt))
        .unzip();
    if let Some(name) = fitting.filter(|_| mend) {
        verdict.mended.push(at.key(name).path());
        fields.insert(name.to_owned(), value);
    }
    verdict.push(SchemaFinding {
        suggestion,
        intended,
        ..SchemaFinding::new(rule, at.key(key).path(), "unknown field")
    });
}

/// Points an unknown field at a required one of its name that is missing above or below it, which
/// is a better guess than the nearest.
pub(super) fn prefer_missing(findings: &mut [SchemaFinding]) {
    fn split(path: &FieldPath) -> (Option<&Segment>, &[Segment]) {
        let (key, parent) = path.segments().split_last().unzip();
        (key, parent.unwrap_or_default())
    }
    let missing: HashMap<_, _> = findings
        .iter()
        .filter(|finding| finding.rule == SchemaRule::Required)
        .filter_map(|finding| Some((split(&finding.field).0?.clone(), finding.field.clone())))
        .collect();
    for finding in findings {
        let (key, parent) = split(&finding.field);
        if matches!(
            finding.rule,
            SchemaRule::UnknownField | SchemaRule::SchemalessUnknownField
        ) && !matches!(finding.suggestion, Some(Suggestion::Spelling(_)))
            && let Some(path) = key.and_then(|key| missing.get(key))
            && (path.segments().starts_with(parent) || parent.starts_with(split(path).1))
        {
            finding.suggestion = Some(Suggestion::Elsewhere(path.to_string()));
            finding.intended = Some(path.clone());
        }
    }
}

/// Withdraws each hint that points at a field which is set already. A free field beside the
/// unknown one, whose name ends like it, takes the hint's place: `rollingUpdateType` for `type`.
pub(super) fn withdraw_taken(findings: &mut [SchemaFinding], object: &Value, root: &Node) {
    for finding in findings {
        let (Some(Suggestion::Elsewhere(_)), Some(intended)) =
            (&finding.suggestion, &finding.intended)
        else {
            continue;
        };
        let taken = walk(object, root, intended.segments());
        let Some((_, taken)) = taken.filter(|(value, node)| is_set(value, node)) else {
            continue;
        };
        let beside = || {
            let (key, parent) = finding.field.segments().split_last()?;
            let (fields, node) = walk(object, root, parent)?;
            let mut ending = key.name()?.to_owned();
            ending.get_mut(..1)?.make_ascii_uppercase();
            let mut fitting = properties(node).filter(|(name, node)| {
                name.ends_with(&ending)
                    && node.json_type == taken.json_type
                    && !is_set(&fields[name], node)
            });
            let (name, _) = fitting.next().filter(|_| fitting.next().is_none())?;
            let path = parent
                .iter()
                .cloned()
                .chain([Segment::Field(name.to_owned())]);
            Some((Suggestion::Spelling(name.to_owned()), path.collect()))
        };
        (finding.suggestion, finding.intended) = beside().unzip();
    }
}

/// A default is in the object by now, although nobody wrote it.
fn is_set(value: &Value, node: &Node) -> bool {
    !value.is_null() && node.default.as_ref() != Some(value)
}

/// The value at a place, which may be `null`, and its schema.
fn walk<'a>(object: &'a Value, root: &'a Node, path: &[Segment]) -> Option<(&'a Value, &'a Node)> {
    path.iter()
        .try_fold((object, root), |(value, node), step| match step {
            Segment::Index(index) => Some((&value[*index], items(node)?)),
            Segment::Field(key) | Segment::Key(key) => {
                let property = properties(node).find(|(name, _)| name == key);
                Some((
                    &value[key],
                    property.map(|it| it.1).or(node.additional.as_deref())?,
                ))
            }
        })
}

fn takes(node: &Node, value: &Value) -> bool {
    let choices = node.constraints.as_ref().map_or(&[][..], |it| &it.choices);
    node.json_type.admits(value) && (choices.is_empty() || choices.contains(value))
}

fn known_fields<'a>(at: &Place<'a>) -> impl Iterator<Item = &'a str> {
    let implied = at.is_resource().then_some(RESOURCE_FIELDS);
    let declared = properties(at.node).map(|(name, _)| name);
    declared.chain(implied.into_iter().flatten())
}

/// A node's own properties, and those of the type that it holds.
fn properties(node: &Node) -> impl Iterator<Item = (&str, &Node)> {
    let held = node.holds.iter().flat_map(|held| &held.properties);
    let all = node.properties.iter().chain(held);
    all.map(|(name, node)| (name.as_str(), node))
}

/// The path of the nearest field that is named `key` and could hold `value`.
fn elsewhere(key: &str, value: &Value, at: &Place<'_>) -> Option<FieldPath> {
    (1..=REACH).find_map(|steps| {
        // A list is no step of its own.
        let ancestors = std::iter::successors(Some(at), |place| place.parent());
        let maps = ancestors.filter(|place| items(place.node).is_none());
        // A volume has one source, so a field of one is never meant for another.
        let is_volume = |place: &Place<'_>| properties(place.node).any(|it| it.0 == "flexVolume");
        maps.zip((0..=steps).rev())
            .filter(|(start, down)| *down == 0 || *down == steps || !is_volume(start))
            .find_map(|(start, down)| below(key, value, start, down))
    })
}

fn items(node: &Node) -> Option<&Node> {
    let held = || node.holds.as_ref()?.items.as_deref();
    node.items.as_deref().or_else(held)
}

fn below(key: &str, value: &Value, at: &Place<'_>, depth: usize) -> Option<FieldPath> {
    properties(at.node).find_map(|(name, node)| {
        let field = at.field(name, node);
        match (depth.checked_sub(1), items(node)) {
            (None, _) => (name == key && takes(node, value)).then(|| field.path()),
            // What a user writes is never meant for the status.
            _ if name == "status" => None,
            (Some(depth), Some(item)) => below(key, value, &field.item(0, item), depth),
            (Some(depth), None) => below(key, value, &field, depth),
        }
    })
}
