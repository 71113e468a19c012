//! `--render`: charts and overlays as they are deployed, built by the user's own helm and kustomize.

mod failure;
mod masked;
mod origin;
mod outline;
mod patched;
mod programs;
mod site;
mod template;
mod unit;

use std::path::Path;

use anyhow::Result;
use crd_conform::manifest::Source;
use rayon::prelude::*;

use crate::index::Sources;
use crate::input::Input;
use crate::paths::real;
use crate::project::{CHART, Project};
use crate::repository::{Files, Listed, Role, note_left_out};
use crate::settings::Settings;
use crate::wording;
pub(crate) use failure::Failure;
pub(crate) use origin::Origin;
pub(crate) use unit::Unit;

#[derive(clap::Args)]
pub(crate) struct Rendering {
    /// Build each chart and each top-level overlay with your helm and kustomize, as one cluster's objects
    #[arg(long)]
    render: bool,

    /// Let kustomize run helm for `helmCharts`. It may pull charts into your folders, and runs what the repository tells it to
    #[arg(long)]
    enable_helm: bool,
}

impl Rendering {
    pub(crate) fn project(&self, settings: &Settings) -> Result<Project> {
        Ok(Project {
            enable_helm: self.enable_helm,
            ..settings.project()?
        })
    }

    pub(crate) fn is_on(&self, project: &Project) -> bool {
        self.render || project.render
    }

    /// What there is to build, if rendering is on. Its files leave the list.
    pub(crate) fn take_units(&self, listed: &mut Vec<Listed>, project: &Project) -> Vec<Unit> {
        if !self.is_on(project) {
            return Vec::new();
        }
        let units = units(listed, project);
        listed.retain(|it| matches!(it.role, Role::Plain));
        units
    }

    /// The plain files, and then each chart and overlay. A failed build is an error.
    pub(crate) fn clusters(&self, files: &Files, project: &Project) -> Result<Vec<Cluster>> {
        let mut listed = files.list(project)?;
        let units = self.take_units(&mut listed, project);
        note_left_out(&listed);
        let mut clusters = vec![Cluster {
            sources: Sources::of_manifests(&listed)?,
            unit: None,
        }];
        for (output, unit) in build(&units, project)?.into_iter().zip(units) {
            let output = output.map_err(|it| it.about(&unit))?;
            clusters.push(Cluster {
                sources: Sources::of_manifests(&[output])?,
                unit: Some(unit),
            });
        }
        Ok(clusters)
    }
}

/// Objects that are deployed together.
pub(crate) struct Cluster {
    pub sources: Sources,
    /// `None` for the plain files.
    pub unit: Option<Unit>,
}

impl Cluster {
    /// The namespace of objects that name none.
    pub(crate) fn namespace<'a>(&'a self, otherwise: &'a str) -> &'a str {
        let own = self.unit.as_ref().and_then(Unit::namespace);
        own.unwrap_or(otherwise)
    }
}

pub(crate) type Built = Result<Listed, Failure>;

/// What there is to build among the files.
fn units(listed: &[Listed], project: &Project) -> Vec<Unit> {
    let mut units: Vec<Unit> = Vec::new();
    let (values, others): (Vec<_>, Vec<_>) = listed
        .iter()
        .partition(|it| matches!(it.role, Role::Values));
    for it in others.into_iter().chain(values) {
        match (&it.role, &it.input) {
            (Role::Overlay(members), _) => units.extend(Unit::overlay(members.clone(), None)),
            (Role::Chart, Input::File(file)) => {
                let folder = file.parent().filter(|_| file.ends_with(CHART));
                units.extend(Unit::charts(folder.unwrap_or(file), project));
            }
            (Role::Values, Input::File(file)) => {
                let charts = project.charts.iter();
                let charts = charts.filter(|it| it.values.contains(&real(file)));
                units.extend(charts.cloned().map(Unit::chart));
            }
            _ => {}
        }
    }
    // Several files may lead to one.
    let mut seen = std::collections::HashSet::new();
    units.retain(|it| seen.insert(it.label.clone()));
    units
}

/// What `--render` would add, if anything.
pub(crate) fn advice(listed: &[Listed], project: &Project) -> Option<String> {
    let units = counted(&units(listed, project));
    (!units.is_empty()).then(|| format!("--render would build {units}, and check what is deployed"))
}

/// Builds side by side. Fails only if a program cannot be started.
pub(crate) fn build(units: &[Unit], project: &Project) -> Result<Vec<Built>> {
    // Starting threads would take longer than a small file does.
    if units.is_empty() {
        return Ok(Vec::new());
    }
    let units = units.par_iter().with_max_len(1);
    units.map(|it| build_one(it, project)).collect()
}

fn build_one(unit: &Unit, project: &Project) -> Result<Built> {
    Ok(match programs::build(unit, project)? {
        Ok(bytes) => Ok(Listed::rendered(unit.file_name(), bytes)),
        Err(error) => Err(Failure::of(unit, &error)),
    })
}

/// What the chart or the overlay at `path` gives, if it is one. Of several releases of a chart in
/// kcrd.toml, the first counts.
pub(crate) fn folder(path: &Path, project: &Project) -> Result<Option<Source>> {
    let Some(unit) = Unit::at(path, project) else {
        return Ok(None);
    };
    let output = build_one(&unit, project)?.map_err(|it| it.about(&unit))?;
    Ok(Some(output.input.read()?))
}

/// As in `2 overlays and 1 chart`.
pub(crate) fn counted(units: &[Unit]) -> String {
    let charts = units.iter().filter(|it| it.is_chart()).count();
    let counts = [(units.len() - charts, "overlay"), (charts, "chart")];
    let counts = counts.into_iter().filter(|it| it.0 > 0);
    let words = counts.map(|(count, noun)| wording::counted(count, noun));
    Vec::from_iter(words).join(" and ")
}
