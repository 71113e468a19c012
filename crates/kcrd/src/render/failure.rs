//! A build that failed, and the file that is likely at fault.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crd_conform::manifest::{ErrorKind, Location, Source};

use super::masked::masked;
use super::site::location;
use super::template::{file_in, is_in_a_chart};
use super::unit::{Overlay, Recipe, Unit};
use crate::paths::{real, shown};
use crate::repository::{Kustomization, is_locked};

pub(crate) struct Failure {
    /// The program's own error, with users' values masked.
    pub message: String,
    pub file: String,
    pub location: Option<Location>,
}

type Place = (PathBuf, Option<Location>);

impl Failure {
    /// For a command that cannot go on without the unit's output.
    pub(super) fn about(self, unit: &Unit) -> anyhow::Error {
        anyhow::anyhow!("{}: {}", unit.label, self.message)
    }

    pub(super) fn of(unit: &Unit, error: &str) -> Self {
        let place = match &unit.recipe {
            Recipe::Overlay(Overlay { members, .. }) => {
                let manifests = members.iter().flat_map(|it| it.manifests());
                let own = members.iter().map(|it| &it.file);
                broken(own.chain(manifests)).or_else(|| named_by_kustomize(error, members))
            }
            Recipe::Chart(chart) => {
                let own = chart.path.join("values.yaml");
                let values = [&own].into_iter().chain(&chart.values);
                named_by_helm(error, &chart.path).or_else(|| broken(values))
            }
        };
        let (file, location) = place.unzip();
        let inputs = unit.inputs();
        Self {
            message: masked(error, &inputs) + &remedy(unit, error, &inputs).unwrap_or_default(),
            file: file.map_or_else(|| unit.file_name(), |it| shown(&it)),
            location: location.flatten(),
        }
    }
}

/// What to do where the program's own advice does not hold for kcrd, or it has none.
fn remedy(unit: &Unit, error: &str, inputs: &[PathBuf]) -> Option<String> {
    if let Some(file) = inputs.iter().find(|it| is_locked(it)) {
        let file = shown(file);
        return Some(format!(
            "; git-crypt has locked {file}, so unlock the repository first"
        ));
    }
    let Recipe::Overlay(overlay) = &unit.recipe else {
        return None;
    };
    if error.contains("--enable-helm") {
        return Some("; give kcrd --enable-helm if you trust this repository's authors".into());
    }
    let is_restricted = error.contains("is not in or below");
    let file = shown(overlay.foreign_file().filter(|_| is_restricted)?);
    Some(format!(
        "; move {file} into the repository, and kcrd lets an overlay read any file of that"
    ))
}

/// The first of the files that does not parse, or repeats a key.
fn broken<'a>(files: impl Iterator<Item = &'a PathBuf>) -> Option<Place> {
    files.filter(|it| it.is_file()).find_map(|file| {
        let source = Source::open(file).ok()?;
        let documents = source.documents();
        let mut errors = documents.filter_map(|it| it.and_then(|it| it.into_object()).err());
        // A JSON Patch is a list.
        let error = errors.find(|it| it.kind != ErrorKind::NotAnObject)?;
        Some((file.clone(), error.location))
    })
}

/// kustomize quotes each folder on its way to the fault, so the last one has it.
fn named_by_kustomize(error: &str, members: &[Arc<Kustomization>]) -> Option<Place> {
    let named = error.rsplit('\'').filter(|it| Path::new(it).is_absolute());
    let mut folders = named.map(|it| real(it.as_ref()));
    let member = folders.find_map(|folder| members.iter().find(|it| it.folder == folder))?;
    Some((member.file.clone(), None))
}

/// As in `shop/templates/web.yaml:17:12`. A line that stands elsewhere is one of the output.
fn named_by_helm(error: &str, chart: &Path) -> Option<Place> {
    let mut words = error.split(|it: char| it.is_whitespace() || "()\"".contains(it));
    words.find_map(|word| {
        let mut parts = word.split(':');
        let name = parts.next().map(Path::new).filter(|it| is_in_a_chart(it))?;
        let file = Some(file_in(chart, name)).filter(|it| it.is_file())?;
        let line = parts.next().and_then(|it| it.parse().ok());
        Some((file, line.and_then(|it| location(it, 1))))
    })
}
