//! The PodDecorations of the input, and what they do to a CollaSet's pod.

use anyhow::Result;
use kusionstack_apps::inject::Preview;
use kusionstack_apps::v1alpha1::PodDecoration;
use serde::Deserialize;

use super::{name_of, problems_of};
use crate::check::{Checker, Context};
use crate::index::Entry;
use crate::note;

/// Reports the findings about each decoration, and returns those that the cluster admits.
pub(super) fn admitted(
    decorations: &[&Entry<'_>],
    checker: &Checker,
    default_namespace: &str,
) -> Result<Vec<PodDecoration>> {
    let mut admitted = Vec::new();
    for entry in decorations {
        let name = name_of(entry);
        let problems = problems_of(entry, checker, Context::default());
        for it in &problems {
            let lead = match it.is_error() {
                true => "error: the cluster refuses",
                false => "warning:",
            };
            note(format_args!(
                "{lead} PodDecoration {name:?}: {}: {} [{}]",
                it.path, it.message, it.rule
            ));
        }
        if !problems.iter().any(|it| it.is_error()) {
            let mut decoration = PodDecoration::deserialize(entry.object())?;
            let namespace = &mut decoration.metadata.namespace;
            if namespace.as_ref().is_none_or(String::is_empty) {
                *namespace = Some(default_namespace.to_owned());
            }
            admitted.push(decoration);
        }
    }
    Ok(admitted)
}

/// Says what happened to a pod. It is `false` if no such pod could be created.
pub(super) fn explain(subject: &str, preview: &Preview) -> bool {
    if preview.injected.is_empty() {
        note(format_args!("{subject}: no PodDecoration applies"));
        return true;
    }
    note(format_args!(
        "{subject}: decorated by {:?}",
        preview.injected
    ));
    for name in &preview.held {
        note(format_args!(
            "warning: {subject}: the rollingUpdate.selector of {name:?} does not match this pod, so it gets an earlier revision or none"
        ));
    }
    for conflict in &preview.conflicts {
        note(format_args!("warning: {subject}: {conflict}"));
    }
    for problem in &preview.invalid {
        note(format_args!(
            "error: {subject}: the decorated pod cannot be created: {problem}"
        ));
    }
    preview.invalid.is_empty()
}
