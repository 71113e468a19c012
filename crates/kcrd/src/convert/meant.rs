//! Which objects a reference means.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use k8s_rules::Segment;
use serde_json::Value;

use super::reference::{Reference, Type, fixed_ends, text};
use super::tree::{File, Item};
use crate::repository::{Kustomization, Pattern, child, items};

/// A whole object of the repository, with its type before and after the conversion.
pub(super) struct Object<'a> {
    pub item: &'a Item<'a>,
    pub name: &'a str,
    pub old: Type<'a>,
    pub new: Type<'a>,
}

impl Object<'_> {
    /// A kustomization may have given it a prefix or a suffix.
    pub(super) fn is_called(&self, reference: &Reference) -> bool {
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
    pub(super) fn is_deployed_with(&self, holder: &Item<'_>) -> bool {
        let (own, spec) = (self.item.file, &holder.document.value["spec"]);
        let File { path, acting, .. } = holder.file;
        let is_shared = |it: &Arc<Kustomization>| {
            it.reads(path) || acting.iter().any(|other| Arc::ptr_eq(it, other))
        };
        // An ApplicationSet has the spec of its applications in a template.
        let spec = spec.pointer("/template/spec").unwrap_or(spec);
        let sources = [spec, &spec["source"]]
            .into_iter()
            .chain(items(&spec["sources"]));
        let folders = Vec::from_iter(sources.filter_map(|it| it["path"].as_str()));
        if folders.is_empty() {
            // Without a path, Flux deploys the whole repository.
            let is_whole =
                holder.document.value["kind"] == "Kustomization" && spec["sourceRef"].is_object();
            return is_whole || own.acting.iter().any(is_shared);
        }
        folders.into_iter().any(|folder| {
            // From its first parameter on, a path may lead anywhere.
            let steps = Path::new(folder).components();
            let steps =
                steps.take_while(|it| fixed_ends(&it.as_os_str().to_string_lossy()).is_none());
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
        let implied = (!reference.is_target).then_some(holders);
        let wanted = reference.value.get("namespace").or(implied);
        let wanted = wanted.unwrap_or(&Value::Null);
        let mut acting = self.item.file.acting.iter().chain(&holder.file.acting);
        let is_moved = acting.any(|it| it.value.iter().any(|it| it.get("namespace").is_some()));
        let is_same = own == wanted
            || own
                .as_str()
                .zip(wanted.as_str())
                .is_some_and(|(a, b)| may_be_equal(a, b))
            || is_moved
            || !own.is_null() && !wanted.is_null() && Pattern::new(text(wanted)).matches(text(own));
        let is_together = self.is_deployed_with(holder);
        let steps = self.item.file.path.iter().zip(&holder.file.path);
        let shared = steps.take_while(|(a, b)| a == b && !is_together).count();
        (is_same || own.is_null() || wanted.is_null()).then_some((is_together, is_same, shared))
    }

    /// Says what it is and what it becomes.
    pub(super) fn title(&self) -> String {
        let ([.., old], [group, version, kind]) = (self.old, self.new);
        let (name, file) = (self.name, self.item.file.source.name());
        format!("{old} {name} of {file}, which becomes {group}/{version} {kind}")
    }
}

/// The objects that a reference selects today.
pub(super) fn meant<'s, 'a>(
    objects: &'s [Object<'a>],
    reference: &Reference,
    holder: &Item<'_>,
) -> Vec<&'s Object<'a>> {
    let fits = |it: &&Object<'a>| reference.selector.takes(it.old) && it.is_called(reference);
    let fitting = objects.iter().filter(fits);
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

/// An object that the reference would lose if a variable or an overlay makes it mean that.
pub(super) fn perhaps_meant<'s, 'a>(
    objects: &'s [Object<'a>],
    reference: &Reference,
    holder: &Item<'_>,
) -> Option<&'s Object<'a>> {
    let name = &reference.name.text;
    let is_lost = |it: &&Object<'_>| {
        it.old != it.new && reference.possible.takes(it.old) && !reference.selector.takes(it.new)
    };
    let mut lost = objects.iter().filter(is_lost).peekable();
    let is_renamed = lost.peek().is_some() && is_named_by_an_overlay(reference, holder);
    lost.find(|it| {
        (may_be_equal(name, it.name) || is_renamed && it.is_deployed_with(holder))
            && it.nearness(reference, holder).is_some()
            && (!reference.is_target || it.is_deployed_with(holder))
    })
}

/// Whether a patch or a replacement gives the reference another name.
fn is_named_by_an_overlay(reference: &Reference, holder: &Item<'_>) -> bool {
    let written = &holder.document.value;
    let field = [reference.field.as_slice(), &[Segment::Field("name".into())]].concat();
    let mut forms = (holder.file.overlays.iter()).flat_map(|it| it.completed(written));
    forms.any(|form| {
        let [old, new] = [written, &form.object].map(|it| field.iter().try_fold(it, child));
        form.is_unknown(&field) || new.is_some() && new != old
    })
}

/// Whether some values of their variables make two names the same.
fn may_be_equal(a: &str, b: &str) -> bool {
    match (fixed_ends(a), fixed_ends(b)) {
        (None, None) => a == b,
        (Some((start, end)), None) => b.starts_with(start) && b.ends_with(end),
        (None, Some(_)) => may_be_equal(b, a),
        (Some(a), Some(b)) => {
            (a.0.starts_with(b.0) || b.0.starts_with(a.0))
                && (a.1.ends_with(b.1) || b.1.ends_with(a.1))
        }
    }
}
