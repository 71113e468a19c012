//! The files that `--in-place` may rewrite, and the rest of their repository, which may refer to them.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, bail};
use crd_conform::manifest::{Document, Source};
use serde_json::Value;

use super::log::Log;
use crate::index::held;
use crate::input::Input;
use crate::paths::{real, shown};
use crate::project::Project;
use crate::repository::{
    EmptyFolder, Files, Kustomization, Listed, Overlays, Reason, list, repository_of,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    /// Among the paths of the command line. No other file is written.
    Named,
    /// A link leads to it from those paths, and it lies outside them.
    Linked,
    /// Elsewhere in the repository.
    Beside,
    Excluded,
}

pub(super) struct File {
    /// With links followed.
    pub path: PathBuf,
    pub source: Source,
    pub reach: Reach,
    /// Why it holds no whole objects.
    pub reason: Option<Reason>,
    pub overlays: Option<Overlays>,
    /// The kustomizations that can change its objects.
    pub acting: Vec<Arc<Kustomization>>,
}

impl File {
    /// Whether it is a kustomization, or a patch or a setting of one.
    pub(super) fn steers_kustomize(&self) -> bool {
        matches!(
            self.reason,
            Some(Reason::KustomizePatch | Reason::KustomizeSettings)
        )
    }
}

/// A document, and what it is to say if that changes.
pub(super) struct Item<'a> {
    pub file: &'a File,
    pub document: Document<'a>,
    pub new: Option<Value>,
}

impl Item<'_> {
    pub(super) fn value(&self) -> &Value {
        self.new.as_ref().unwrap_or(&self.document.value)
    }
}

/// Each file once, and the named ones first.
pub(super) fn read(files: &Files, project: &Project, log: &mut Log) -> Result<Vec<File>> {
    let named = files.list(project)?;
    let is_excluded = files.excludes(project)?;
    let roots: Vec<PathBuf> = files.paths.iter().map(|it| real(it)).collect();
    let mut around = around(&files.paths)?;
    let (mut chosen, mut seen) = (Vec::new(), HashSet::new());
    for mut listed in named {
        let Input::File(name) = &listed.input else {
            bail!("--in-place takes files and folders, not standard input");
        };
        let path = real(name);
        let is_left = matches!(listed.reason, Some(Reason::Excluded | Reason::Hidden));
        if is_left || is_excluded(&path) || !seen.insert(path.clone()) {
            continue;
        }
        // An overlay outside the paths may include the file, or take it for a patch.
        if let Some(wider) = around.remove(&path) {
            let is_sure = |it: &Reason| {
                listed.is_found
                    || !matches!(it, Reason::SwitchedOffPatch | Reason::SwitchedOffResource)
            };
            listed.reason = wider.reason.filter(is_sure).or(listed.reason);
            listed.overlays = wider.overlays;
        }
        let is_inside = roots.iter().any(|it| path.starts_with(it));
        let reach = match is_inside {
            true => Reach::Named,
            false => Reach::Linked,
        };
        chosen.push((path, listed, reach));
    }
    chosen.extend(around.into_iter().map(|(path, listed)| {
        let is_excluded = is_excluded(&path) || is_excluded(listed.input.name().as_ref());
        let reach = match is_excluded {
            true => Reach::Excluded,
            false => Reach::Beside,
        };
        (path, listed, reach)
    }));
    let opened = chosen.into_iter().filter_map(|it| open(it, log));
    held(opened, |it| Some(&it.source))
}

fn open((path, listed, reach): (PathBuf, Listed, Reach), log: &mut Log) -> Option<File> {
    let is_manifest = listed.reason.is_none();
    let source = listed.input.read();
    // Most of a repository's JSON is not worth parsing.
    let lacks_kinds = |it: &Source| reach != Reach::Named && !it.text().contains("kind");
    if is_manifest
        && (source.as_ref().is_ok_and(lacks_kinds) || listed.reason_in(&source).is_some())
    {
        return None;
    }
    let source = match source {
        Ok(source) => source,
        Err(error) => {
            if is_manifest && reach == Reach::Named {
                log.unreadable(&error, None);
            }
            return None;
        }
    };
    Some(File {
        acting: listed.overlays.iter().flat_map(Overlays::acting).collect(),
        overlays: listed.overlays,
        reason: listed.reason,
        path,
        source,
        reach,
    })
}

/// Every file of the repositories that hold `paths`, also the hidden and the excluded ones.
fn around(paths: &[PathBuf]) -> Result<BTreeMap<PathBuf, Listed>> {
    let paths = paths.iter().filter(|it| it.exists());
    let mut roots: Vec<PathBuf> = paths.map(|it| repository_of(it)).collect();
    roots.sort();
    roots.dedup();
    let mut roots: Vec<PathBuf> = roots.iter().map(|it| shown(it).into()).collect();
    let mut listed = list(&roots, &|_| false, EmptyFolder::Allowed)?;
    let is_hidden = |it: &Listed| it.reason == Some(Reason::Hidden);
    if listed.iter().any(is_hidden) {
        let hidden = listed.iter().filter(|it| is_hidden(it));
        roots.extend(hidden.map(|it| it.input.name().into()));
        listed = list(&roots, &|_| false, EmptyFolder::Allowed)?;
    }
    let files = listed.into_iter().rev().filter(|it| !is_hidden(it));
    let place = |it: Listed| match &it.input {
        Input::File(file) => Some((real(file), it)),
        _ => None,
    };
    Ok(files.filter_map(place).collect())
}
