//! One thing to build: an overlay, or a chart with its values.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::{DirEntry, WalkDir};

use crate::paths::{real, shown};
use crate::project::{CHART, Chart, Project};
use crate::repository::{Kustomization, Mirror, is_package, overlay_at, repository_of};

pub(crate) struct Unit {
    /// As in `overlays/prod`, or `chart with values/prod.yaml`.
    pub label: String,
    pub(super) recipe: Recipe,
}

pub(super) enum Recipe {
    Overlay(Overlay),
    Chart(Chart),
}

pub(super) struct Overlay {
    pub folder: PathBuf,
    /// The kustomizations that it is made of, its own first.
    pub members: Vec<Arc<Kustomization>>,
    repository: PathBuf,
}

impl Overlay {
    pub(super) fn has_charts(&self) -> bool {
        self.members.iter().any(|it| it.has("helmCharts"))
    }

    /// A file that it reads outside its repository.
    pub(super) fn foreign_file(&self) -> Option<&PathBuf> {
        let mut files = self.members.iter().flat_map(|it| it.files());
        files.find(|it| !it.starts_with(&self.repository) && it.exists())
    }

    /// Whether kustomize must be allowed to read files outside a kustomization's folder, and may be.
    /// As in Flux, that holds for the files of the repository.
    pub(super) fn is_unrestricted(&self) -> bool {
        self.members.iter().any(|it| it.outer_file().is_some()) && self.foreign_file().is_none()
    }
}

impl Unit {
    pub(super) fn overlay(
        members: Vec<Arc<Kustomization>>,
        repository: Option<PathBuf>,
    ) -> Option<Self> {
        let folder = members.first()?.folder.clone();
        let label = shown(&folder);
        let recipe = Recipe::Overlay(Overlay {
            repository: repository.unwrap_or_else(|| repository_of(label.as_ref())),
            folder,
            members,
        });
        Some(Self { label, recipe })
    }

    /// Each of its kustomizations that reads a file outside its own folder, and that file.
    pub(crate) fn outer_files(&self) -> impl Iterator<Item = [String; 2]> {
        let members = match &self.recipe {
            Recipe::Overlay(overlay) => overlay.members.as_slice(),
            Recipe::Chart(_) => &[],
        };
        (members.iter()).filter_map(|it| Some([shown(&it.file), shown(it.outer_file()?)]))
    }

    /// One for each time that the project names the chart, or else one with its own values.
    pub(super) fn charts(path: &Path, project: &Project) -> Vec<Self> {
        let path = real(path);
        let named = project.charts.iter().filter(|it| it.path == path);
        let mut charts: Vec<Chart> = named.cloned().collect();
        if charts.is_empty() {
            charts.push(Chart {
                path,
                ..Chart::default()
            });
        }
        charts.into_iter().map(Self::chart).collect()
    }

    pub(super) fn chart(chart: Chart) -> Self {
        let values = Vec::from_iter(chart.values.iter().map(|it| shown(it))).join(" + ");
        let mut label = shown(&chart.path);
        for (word, detail) in [
            ("as", chart.release.as_deref()),
            ("in", chart.namespace.as_deref()),
            ("with", Some(values.as_str()).filter(|it| !it.is_empty())),
        ] {
            label.extend(detail.map(|detail| format!(" {word} {detail}")));
        }
        let recipe = Recipe::Chart(chart);
        Self { label, recipe }
    }

    /// The overlay or the chart that `path` is, which may be a packaged one.
    pub(super) fn at(path: &Path, project: &Project) -> Option<Self> {
        if is_a_chart(path) {
            return Self::charts(path, project).into_iter().next();
        }
        Self::overlay(overlay_at(path)?, None)
    }

    /// The same in another copy of the repository, if that has it and all of its values files.
    pub(crate) fn moved(&self, to: impl Fn(&Path) -> Option<PathBuf>) -> Option<Self> {
        match &self.recipe {
            Recipe::Overlay(it) => Self::overlay(overlay_at(&to(&it.folder)?)?, to(&it.repository)),
            Recipe::Chart(chart) => {
                let values = chart.values.iter();
                let moved = Chart {
                    path: to(&chart.path)?,
                    values: values.map(|it| to(it).unwrap_or(it.clone())).collect(),
                    ..chart.clone()
                };
                let is_there =
                    is_a_chart(&moved.path) && moved.values.iter().all(|it| it.is_file());
                is_there.then(|| Self::chart(moved))
            }
        }
    }

    /// Gives a unit that was copied out of git what it needs and is rarely committed: the work
    /// tree's packaged dependencies and generator data. If that fails, the build says what is missing.
    pub(crate) fn borrow_uncommitted(&self, mirror: &Mirror) {
        let packages = |chart: &Path| {
            let entries = chart.join("charts").read_dir().into_iter().flatten();
            let files = entries.flatten().map(|it| it.path());
            Vec::from_iter(files.filter(|it| is_package(it)))
        };
        let wanted: Vec<PathBuf> = match &self.recipe {
            Recipe::Overlay(Overlay { members, .. }) => {
                let data = members.iter().flat_map(|it| &it.settings);
                data.filter_map(|it| mirror.here(it)).collect()
            }
            Recipe::Chart(chart) if packages(&chart.path).is_empty() => {
                let own = mirror.here(&chart.path);
                own.map(|it| packages(&it)).unwrap_or_default()
            }
            Recipe::Chart(_) => Vec::new(),
        };
        for file in wanted {
            // A committed link could lead out of the copy.
            if let Some(copy) = mirror.there(&file)
                && !copy.exists()
                && !copy.ancestors().any(Path::is_symlink)
                && let Some(Ok(())) = copy.parent().map(std::fs::create_dir_all)
            {
                std::fs::copy(file, copy).ok();
            }
        }
    }

    /// Its kustomization or its `Chart.yaml`, as a report names it.
    pub(crate) fn file_name(&self) -> String {
        match &self.recipe {
            Recipe::Overlay(Overlay {
                folder, members, ..
            }) => shown(members.first().map_or(folder, |it| &it.file)),
            Recipe::Chart(chart) if chart.path.is_file() => shown(&chart.path),
            Recipe::Chart(chart) => shown(&chart.path.join(CHART)),
        }
    }

    pub(crate) fn is_chart(&self) -> bool {
        matches!(self.recipe, Recipe::Chart(_))
    }

    /// The namespace of its objects that name none, if it has one of its own.
    pub(crate) fn namespace(&self) -> Option<&str> {
        match &self.recipe {
            Recipe::Overlay(..) => None,
            Recipe::Chart(chart) => chart.namespace.as_deref(),
        }
    }

    /// The files that it is built from.
    pub(super) fn inputs(&self) -> Vec<PathBuf> {
        let below = |chart: &PathBuf| {
            let entries = WalkDir::new(chart).follow_links(true).into_iter();
            let entries = entries.filter_entry(|it| it.file_name() != ".git");
            entries.flatten().map(DirEntry::into_path)
        };
        let mut files: Vec<PathBuf> = match &self.recipe {
            Recipe::Overlay(Overlay { members, .. }) => {
                let files = members.iter().flat_map(|it| it.files()).cloned();
                let charts = members.iter().flat_map(|it| &it.charts);
                files.chain(charts.flat_map(below)).collect()
            }
            Recipe::Chart(chart) => below(&chart.path).chain(chart.values.clone()).collect(),
        };
        files.retain(|it| it.is_file());
        files
    }
}

fn is_a_chart(path: &Path) -> bool {
    is_package(path) || path.join(CHART).is_file()
}
