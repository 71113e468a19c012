//! Keeps each reference pointing at the object that it meant, or says why the user must edit it.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use k8s_rules::{FieldPath, Segment};
use serde_json::Value;

use super::kustomized::{changes_group, drift, lost_setting};
use super::log::Log;
use super::object::Converter;
use super::reference::{Reference, SELF_NAMING, Selector, Type, references, text, type_of};
use super::tree::{File, Item, Reach};
use crate::check::{Context, Finding, Problem, Subject};
use crate::repository::{Kustomization, Pattern, Reason, is_typed, items};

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
        for object in all.objects.iter().filter(|it| it.item.new.is_some()) {
            if let Some(cause) = lost_setting(object.item) {
                report(
                    object.item,
                    &[Segment::Field("kind".into())],
                    cause,
                    true,
                    log,
                );
            }
        }
        let templates = tree
            .iter()
            .filter(|it| it.reason == Some(Reason::HelmTemplate));
        templates.for_each(|it| all.search_template(it, log));
        items.iter().map(|it| all.updated(it, log)).collect()
    };
    for (item, update) in items.iter_mut().zip(updates) {
        item.new = update.or(item.new.take());
    }
}

struct Object<'a> {
    item: &'a Item<'a>,
    name: &'a str,
    old: Type<'a>,
    new: Type<'a>,
}

impl Object<'_> {
    /// A kustomization may have given it a prefix or a suffix.
    fn is_called(&self, reference: &Reference) -> bool {
        let name = &reference.name;
        let affixes = |key: &'static str| {
            let settings = self.item.file.acting.iter().flat_map(|it| &it.value);
            settings.filter_map(move |it| it[key].as_str())
        };
        let is_renamed = |(before, after): (&str, &str)| {
            (before.is_empty() || affixes("namePrefix").any(|it| before.ends_with(it)))
                && (after.is_empty() || affixes("nameSuffix").any(|it| after.starts_with(it)))
        };
        name.matches(self.name)
            || affixes("namePrefix").any(|it| name.matches(&format!("{it}{}", self.name)))
            || affixes("nameSuffix").any(|it| name.matches(&format!("{}{it}", self.name)))
            || !self.item.file.acting.is_empty()
                && name.text.split_once(self.name).is_some_and(is_renamed)
    }

    /// Whether kustomize, Flux or Argo CD deploys it with what `holder` says.
    fn is_deployed_with(&self, holder: &Item<'_>) -> bool {
        let (own, spec) = (self.item.file, &holder.document.value["spec"]);
        let is_shared = |it: &Arc<Kustomization>| {
            it.reads(&holder.file.path)
                || holder
                    .file
                    .acting
                    .iter()
                    .any(|other| Arc::ptr_eq(it, other))
        };
        // An ApplicationSet has the spec of its applications in a template.
        let spec = spec.pointer("/template/spec").unwrap_or(spec);
        let sources = [spec, &spec["source"]]
            .into_iter()
            .chain(items(&spec["sources"]));
        let folders = Vec::from_iter(sources.filter_map(|it| it["path"].as_str()));
        if folders.is_empty() {
            return own.acting.iter().any(is_shared);
        }
        folders.into_iter().any(|folder| {
            // From its first parameter on, a path may lead anywhere.
            let steps = Path::new(folder).components();
            let steps = steps.take_while(|it| !it.as_os_str().to_string_lossy().contains("{{"));
            let folder = PathBuf::from_iter(steps.filter(|it| matches!(it, Component::Normal(_))));
            let files = own.acting.iter().map(|it| &it.file).chain([&own.path]);
            files
                .flat_map(|it| it.ancestors())
                .any(|it| it.ends_with(&folder))
        })
    }

    /// How likely a reference to its name means it, and not its namesake in another environment.
    /// `None` if their namespaces rule that out.
    fn nearness(&self, reference: &Reference, holder: &Item<'_>) -> Option<(bool, bool, usize)> {
        let [own, holders] =
            [self.item, holder].map(|it| &it.document.value["metadata"]["namespace"]);
        let wanted = reference.value.get("namespace");
        let wanted = wanted.unwrap_or(if reference.is_target {
            &Value::Null
        } else {
            holders
        });
        let mut acting = self.item.file.acting.iter().chain(&holder.file.acting);
        let is_moved = acting.any(|it| it.value.iter().any(|it| it.get("namespace").is_some()));
        let is_same = own == wanted
            || is_moved
            || !own.is_null() && !wanted.is_null() && Pattern::new(text(wanted)).matches(text(own));
        let is_together = self.is_deployed_with(holder);
        let steps = self.item.file.path.iter().zip(&holder.file.path);
        let shared = steps.take_while(|(a, b)| a == b && !is_together).count();
        (is_same || own.is_null() || wanted.is_null()).then_some((is_together, is_same, shared))
    }

    fn title(&self) -> String {
        let [.., kind] = self.old;
        format!("{kind} {} of {}", self.name, self.item.file.source.name())
    }
}

struct Objects<'a> {
    objects: Vec<Object<'a>>,
    converted_types: Vec<Type<'a>>,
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
        let mut converted_types = Vec::from_iter(converted.map(|it| it.old));
        converted_types.sort_unstable();
        converted_types.dedup();
        Self {
            objects,
            converted_types,
            converter,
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
        let key = if is_patch && is_typed(value) {
            SELF_NAMING
        } else {
            ""
        };
        let folder = file.path.parent().filter(|_| file.steers_kustomize());
        let mut updated: Option<Value> = None;
        for reference in references(value, key, folder) {
            if !self
                .converted_types
                .iter()
                .any(|it| reference.selector.takes(*it))
            {
                continue;
            }
            let meant = self.meant(&reference, holder);
            match self.moved(&reference, holder, &meant) {
                Ok(None) => {}
                Ok(Some(moved)) => set(
                    updated.get_or_insert_with(|| value.clone()),
                    &reference,
                    moved,
                ),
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

    /// The objects that it selects today.
    fn meant(&self, reference: &Reference, holder: &Item<'_>) -> Vec<&Object<'a>> {
        let fits = |it: &&Object<'a>| reference.selector.takes(it.old) && it.is_called(reference);
        let fitting = self.objects.iter().filter(fits);
        let ranked = fitting.filter_map(|it| Some((it.nearness(reference, holder)?, it)));
        let ranked = Vec::from_iter(ranked);
        let best = ranked.iter().map(|it| it.0).max();
        let is_bound =
            reference.is_target && holder.file.steers_kustomize() || !reference.name.is_exact();
        let is_meant = |(rank, _): &&((bool, bool, usize), _)| match is_bound {
            true => rank.0,
            false => Some(*rank) == best,
        };
        ranked.iter().filter(is_meant).map(|it| it.1).collect()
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
        let [group, version, kind] = lost.new;
        let title = lost.title();
        Err(format!(
            "this refers to {title}, which becomes {group}/{version} {kind}; {remedy}"
        ))
    }

    /// Whether a reference with no exact name could gain an object, or lose one that is not in sight.
    fn may_take_others(
        &self,
        moved: &Selector,
        reference: &Reference,
        holder: &Item<'_>,
        lost: &Object<'_>,
    ) -> bool {
        let File {
            overlays, acting, ..
        } = lost.item.file;
        let members = |top| overlays.iter().flat_map(move |it| it.members(top));
        let is_gained = |it: &Object<'_>| {
            moved.takes(it.new)
                && !reference.selector.takes(it.old)
                && it.is_called(reference)
                && it.is_deployed_with(holder)
        };
        !holder.file.steers_kustomize()
            || acting
                .iter()
                .flat_map(members)
                .any(|it| it.has_unseen_objects())
            || self.objects.iter().any(is_gained)
    }

    fn new_error(&self, old: &Value, new: &Value) -> Option<Problem> {
        let judge = |it: &Value| {
            self.converter
                .checker
                .judge(it.clone(), Context::default().old(old))
        };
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
        if let Some(object) = self
            .objects
            .iter()
            .filter(|it| it.item.new.is_some())
            .find(is_named)
        {
            let cause = format!(
                "this template refers to {}, which is converted; edit it first",
                object.title()
            );
            let finding = Finding::new(problem(file, cause, false), None, None);
            log.write(file.source.name(), None, &finding);
        }
    }
}

/// Only the keys that name a type are written, since another reference may lie inside this one.
fn set(document: &mut Value, reference: &Reference, moved: Value) {
    let place = reference
        .field
        .iter()
        .try_fold(document, |value, it| match it {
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
    let location = holder
        .document
        .locate_field(&FieldPath::from_iter(field.iter().cloned()));
    let finding = Finding::new(problem(holder.file, cause, is_sure), Some(location), None);
    let subject = Subject::of(&holder.document.value);
    log.write(holder.file.source.name(), subject.as_ref(), &finding);
}
