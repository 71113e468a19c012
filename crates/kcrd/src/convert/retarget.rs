//! Keeps each reference pointing at the object that it meant, or says why the user must edit it.

use std::collections::BTreeSet;

use k8s_rules::{FieldPath, Segment};
use serde_json::Value;

use super::kustomized::{changes_group, drift, lost_setting};
use super::log::Log;
use super::meant::{Object, meant, perhaps_meant};
use super::object::Converter;
use super::reference::{Reference, SELF_NAMING, Selector, Type, references, text, type_of};
use super::selection::selections;
use super::tree::{File, Item, Reach};
use crate::check::{Context, Finding, Problem, Subject};
use crate::repository::{Reason, is_typed};

const RULE: &str = "convert.reference";

/// The ends of the groups whose controllers can steer Kruise's workloads.
const KNOW_KRUISE: [&str; 4] = ["autoscaling", "autoscaling.k8s.io", "keda.sh", ".kruise.io"];

pub(super) fn retarget(
    items: &mut [Item<'_>],
    tree: &[File],
    converter: &Converter,
    log: &mut Log,
) {
    let updates: Vec<Option<Value>> = {
        let all = Objects::of(items, converter);
        if all.converted_types.is_empty() {
            return;
        }
        for object in all.converted() {
            if let Some(cause) = lost_setting(object.item) {
                let field = [Segment::Field("kind".into())];
                report(object.item, &field, cause, true, log);
            }
        }
        let is_template = |it: &&File| {
            it.reason == Some(Reason::HelmTemplate)
                || it.source.text().contains("{{") && it.source.documents().any(|it| it.is_err())
        };
        (tree.iter().filter(is_template)).for_each(|it| all.search_template(it, log));
        for object in &all.objects {
            all.search_selections(object.item, log);
        }
        items.iter().map(|it| all.updated(it, log)).collect()
    };
    for (item, update) in items.iter_mut().zip(updates) {
        item.new = update.or(item.new.take());
    }
}

struct Objects<'a> {
    objects: Vec<Object<'a>>,
    /// Most references are about none of these, and need not be held against each object.
    converted_types: BTreeSet<Type<'a>>,
    converter: &'a Converter,
}

impl<'a> Objects<'a> {
    fn of(items: &'a [Item<'a>], converter: &'a Converter) -> Self {
        let whole = items
            .iter()
            .filter(|it| it.file.reason.is_none() && is_typed(it.value()));
        let objects = Vec::from_iter(whole.map(|item| Object {
            item,
            name: text(&item.document.value["metadata"]["name"]),
            old: type_of(&item.document.value),
            new: type_of(item.value()),
        }));
        let converted = objects.iter().filter(|it| it.item.new.is_some());
        let converted_types = converted.map(|it| it.old).collect();
        Self {
            objects,
            converted_types,
            converter,
        }
    }

    fn converted(&self) -> impl Iterator<Item = &Object<'a>> {
        self.objects.iter().filter(|it| it.item.new.is_some())
    }

    fn search_selections(&self, holder: &Item<'_>, log: &mut Log) {
        if holder.value()["kind"] == "CustomResourceDefinition" {
            return;
        }
        let all = selections(holder.value());
        for selection in &all {
            let is_lost = |it: &&Object<'_>| selection.loses([it.old, it.new], it.name, &all);
            if let Some(lost) = self.converted().find(is_lost) {
                let cause = format!(
                    "this selects {}; make it select that type too, or exclude this file",
                    lost.title()
                );
                report(holder, &selection.field, cause, false, log);
            }
        }
    }

    /// The holder's value with its references updated, if there is one to update.
    fn updated(&self, holder: &Item<'_>, log: &mut Log) -> Option<Value> {
        let (file, value) = (holder.file, holder.value());
        if value["kind"] == "CustomResourceDefinition" {
            return None;
        }
        let is_patch = matches!(
            file.reason,
            Some(Reason::KustomizePatch | Reason::SwitchedOffPatch)
        );
        let names_itself = is_patch && is_typed(value);
        let key = if names_itself { SELF_NAMING } else { "" };
        let folder = file.path.parent().filter(|_| file.steers_kustomize());
        let mut updated: Option<Value> = None;
        for reference in references(value, key, folder) {
            if !(self.converted_types.iter()).any(|it| reference.possible.takes(*it)) {
                continue;
            }
            let meant = meant(&self.objects, &reference, holder);
            if meant.is_empty()
                && let Some(object) = perhaps_meant(&self.objects, &reference, holder)
            {
                let cause = format!(
                    "a variable or an overlay may make this refer to {}; edit it first, \
                     or exclude this file if it means another object",
                    object.title()
                );
                report(holder, &reference.field, cause, false, log);
            }
            match self.moved(&reference, holder, &meant) {
                Ok(None) => {}
                Ok(Some(moved)) => {
                    let document = updated.get_or_insert_with(|| value.clone());
                    set(document, &reference, moved);
                }
                Err(cause) => {
                    let is_sure = meant.iter().any(|it| it.is_deployed_with(holder));
                    report(holder, &reference.field, cause, is_sure, log);
                }
            }
        }
        let updated = updated?;
        if let Some(problem) = self.new_error(value, &updated).filter(|_| !is_patch) {
            let cause = format!(
                "a cluster would refuse the update of this reference ({}); edit it first",
                problem.rule
            );
            report(holder, &[], cause, true, log);
        }
        Some(updated)
    }

    /// What the reference must say from now on, if that changes.
    fn moved(
        &self,
        reference: &Reference,
        holder: &Item<'_>,
        meant: &[&Object<'a>],
    ) -> Result<Option<Value>, String> {
        if let Some(cause) = meant
            .iter()
            .find_map(|it| drift(reference, it.item, self.converter))
        {
            return Err(cause);
        }
        let is_kept = |it: &Object<'_>| {
            let mut selectors = reference.siblings.iter().chain([&reference.selector]);
            selectors.any(|selector| selector.takes(it.new))
        };
        let Some(lost) = meant.iter().find(|it| !is_kept(it)) else {
            return Ok(None);
        };
        let moved = reference.moved(lost.new);
        let selector = Selector::of(&moved);
        let [group, ..] = type_of(holder.value());
        let remedy = if !meant.iter().all(|it| selector.takes(it.new))
            || !reference.name.is_exact()
                && self.may_take_others(&selector, reference, holder, lost)
        {
            "it also stands for other objects, so edit it first"
        } else if holder.file.reach != Reach::Named {
            "this file is not among those to rewrite, so name it too or edit it first"
        } else if !reference.is_editable {
            "edit it first"
        } else if changes_group(lost.item)
            && !reference.is_target
            && !KNOW_KRUISE.iter().any(|it| group.ends_with(it))
        {
            "its controller may not know that kind, so edit it first"
        } else {
            return Ok(Some(moved));
        };
        Err(format!("this refers to {}; {remedy}", lost.title()))
    }

    /// Whether a reference with no exact name could gain an object, or lose one that is not in sight.
    fn may_take_others(
        &self,
        moved: &Selector,
        reference: &Reference,
        holder: &Item<'_>,
        lost: &Object<'_>,
    ) -> bool {
        let (overlays, acting) = (&lost.item.file.overlays, &lost.item.file.acting);
        let members = |top| overlays.iter().flat_map(move |it| it.members(top));
        let is_gained = |it: &Object<'_>| {
            moved.takes(it.new)
                && !reference.selector.takes(it.old)
                && it.is_called(reference)
                && it.is_deployed_with(holder)
        };
        let has_unseen = || {
            acting
                .iter()
                .flat_map(members)
                .any(|it| it.has_unseen_objects())
        };
        !holder.file.steers_kustomize() || has_unseen() || self.objects.iter().any(is_gained)
    }

    fn new_error(&self, old: &Value, new: &Value) -> Option<Problem> {
        let checker = &self.converter.checker;
        let judge = |it: &Value| checker.judge(it.clone(), Context::default().old(old));
        let known = judge(old).problems;
        let is_new =
            |it: &Problem| it.is_error() && known.iter().all(|known| known.rule != it.rule);
        judge(new).problems.into_iter().find(is_new)
    }

    /// A template does not parse, so only a reference that it spells out is seen.
    fn search_template(&self, file: &File, log: &mut Log) {
        let lines = file.source.text().lines().filter(|it| it.starts_with(' '));
        let lines = lines.filter_map(|it| it.split(" #").next());
        let lines = Vec::from_iter(lines.map(|it| it.trim().replace(['"', '\''], "")));
        let is_named = |it: &&Object<'_>| {
            let [group, version, kind] = it.old;
            let parts = [
                format!("apiVersion: {group}/{version}"),
                format!("kind: {kind}"),
                format!("name: {}", it.name),
            ];
            parts.iter().all(|it| lines.contains(it))
        };
        if let Some(object) = self.converted().find(is_named) {
            let cause = format!("this template refers to {}; edit it first", object.title());
            let finding = Finding::new(problem(file, cause, false), None, None);
            log.write(file.source.name(), None, &finding);
        }
    }
}

/// Only the keys that name a type are written, since another reference may lie inside this one.
fn set(document: &mut Value, reference: &Reference, moved: Value) {
    let mut steps = reference.field.iter();
    let place = steps.try_fold(document, |value, it| match it {
        Segment::Index(index) => value.get_mut(index),
        named => value.get_mut(named.name()?),
    });
    if let (Some(Value::Object(fields)), Value::Object(moved)) = (place, moved) {
        fields.extend(moved.into_iter().filter(|it| it.1.is_string()));
    }
}

/// An excluded file may not be deployed at all, unless that `is_sure`.
fn problem(file: &File, cause: String, is_sure: bool) -> Problem {
    let problem = Problem::error(RULE, "", cause);
    match file.reach == Reach::Excluded && !is_sure {
        true => problem.into_warning(),
        false => problem,
    }
}

/// The line is not shown, since a patch may set a secret on it.
fn report(holder: &Item<'_>, field: &[Segment], cause: String, is_sure: bool, log: &mut Log) {
    let field = FieldPath::from_iter(field.iter().cloned());
    let location = holder.document.locate_field(&field);
    let finding = Finding::new(problem(holder.file, cause, is_sure), Some(location), None);
    let subject = Subject::of(&holder.document.value);
    log.write(holder.file.source.name(), subject.as_ref(), &finding);
}
