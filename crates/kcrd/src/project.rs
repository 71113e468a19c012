//! `kcrd.toml`: a repository's standing options.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use crd_conform::manifest::Source;
use k8s_rules::Kubernetes;
use kcrd_core::{OperatorConfig, Release, WrittenRelease};
use serde::Deserialize;
use toml::Spanned;

use crate::input::STDIN;
use crate::paths::real;
use crate::patterns::Patterns;
use crate::rules;

pub(crate) const NAME: &str = "kcrd.toml";

/// The file that makes a folder a chart.
pub(crate) const CHART: &str = "Chart.yaml";

/// What the file says, or nothing if there is none.
#[derive(Default)]
pub(crate) struct Project {
    pub releases: Vec<WrittenRelease>,
    pub settings: Vec<(String, String)>,
    pub kubernetes: Option<Kubernetes>,
    pub crds: Vec<PathBuf>,
    pub exclude: Option<Patterns>,
    pub ignores: Vec<Ignore>,
    pub strict: bool,
    pub together: bool,
    pub namespace: Option<String>,
    pub render: bool,
    /// Only the command line sets it, since the repository can then give helm any argument.
    pub enable_helm: bool,
    pub charts: Vec<Chart>,
}

/// One release of a chart. Its paths are [`real`].
#[derive(Clone, Default)]
pub(crate) struct Chart {
    pub path: PathBuf,
    pub release: Option<String>,
    pub namespace: Option<String>,
    pub values: Vec<PathBuf>,
}

/// A rule whose findings are left out, everywhere or in some files.
pub(crate) struct Ignore {
    pub rule: String,
    pub files: Option<Patterns>,
}

impl Ignore {
    pub(crate) fn holds_in(&self, file: &str) -> bool {
        let matches = |files: &Patterns| file != STDIN && files.matches(Path::new(file));
        self.files.as_ref().is_none_or(matches)
    }
}

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
struct Written {
    releases: Vec<Spanned<String>>,
    kubernetes: Option<Spanned<String>>,
    crds: Vec<Spanned<String>>,
    exclude: Vec<Spanned<String>>,
    strict: bool,
    together: bool,
    namespace: Option<Spanned<String>>,
    render: bool,
    chart: Vec<WrittenChart>,
    set: BTreeMap<String, Spanned<toml::Value>>,
    ignore: Vec<WrittenIgnore>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenIgnore {
    rule: Spanned<String>,
    paths: Option<Vec<Spanned<String>>>,
    reason: Spanned<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenChart {
    path: Spanned<String>,
    release: Option<Spanned<String>>,
    namespace: Option<Spanned<String>>,
    #[serde(default)]
    values: Vec<Spanned<String>>,
}

impl Project {
    /// The namespace of objects that name none. `given` is the command line's.
    pub(crate) fn namespace<'a>(&'a self, given: Option<&'a str>) -> &'a str {
        given.or(self.namespace.as_deref()).unwrap_or("default")
    }

    /// Reads `given`, or else the nearest file in the working folder or above it in its repository.
    pub(crate) fn load(given: Option<&Path>) -> Result<Self> {
        let Some(path) = given.map(Path::to_owned).or_else(find) else {
            return Ok(Self::default());
        };
        let source = Source::open(&path).context("cannot read the configuration")?;
        File {
            path: &path,
            text: source.text(),
        }
        .project()
    }
}

fn find() -> Option<PathBuf> {
    let mut folder = PathBuf::new();
    for _ in std::env::current_dir().ok()?.ancestors() {
        if folder.join(NAME).is_file() {
            return Some(folder.join(NAME));
        }
        if folder.join(".git").exists() {
            break;
        }
        folder.push("..");
    }
    None
}

struct File<'a> {
    path: &'a Path,
    text: &'a str,
}

impl File<'_> {
    fn project(&self) -> Result<Project> {
        let written: Written = toml::from_str(self.text)
            .map_err(|error| self.fault(error.span().unwrap_or_default(), error.message()))?;
        let mut project = Project {
            strict: written.strict,
            together: written.together,
            namespace: self.name(written.namespace.as_ref())?,
            render: written.render,
            exclude: Some(self.patterns(&written.exclude)?),
            ..Project::default()
        };
        for name in &written.releases {
            self.at(name, |name| {
                project.releases.push(name.parse()?);
                let releases = project.releases.iter().map(|it| it.release);
                refuse_rivals(&Vec::from_iter(releases))
            })?;
        }
        if let Some(version) = &written.kubernetes {
            project.kubernetes = Some(self.at(version, |it| Ok(it.parse()?))?);
        }
        for path in &written.crds {
            project.crds.push(self.existing(path)?);
        }
        for chart in &written.chart {
            project.charts.push(self.chart(chart)?);
        }
        for (name, value) in &written.set {
            let text = self.at(value, |value| setting(name, value))?;
            project.settings.push((name.clone(), text));
        }
        for ignore in &written.ignore {
            project.ignores.push(self.ignore(ignore)?);
        }
        Ok(project)
    }

    fn chart(&self, written: &WrittenChart) -> Result<Chart> {
        let path = real(&self.existing(&written.path)?);
        if path.is_dir() && !path.join(CHART).is_file() {
            let complaint = format!("{} has no {CHART}", written.path.get_ref());
            return Err(self.fault(written.path.span(), complaint));
        }
        let values = written.values.iter();
        Ok(Chart {
            path,
            release: self.name(written.release.as_ref())?,
            namespace: self.name(written.namespace.as_ref())?,
            values: (values.map(|it| Ok(real(&self.existing(it)?)))).collect::<Result<_>>()?,
        })
    }

    /// A namespace, or the name of a release.
    fn name(&self, written: Option<&Spanned<String>>) -> Result<Option<String>> {
        let read = |name: &String| {
            let is_inner = |it: char| matches!(it, 'a'..='z' | '0'..='9' | '-' | '.');
            ensure!(
                !name.is_empty() && name.chars().all(is_inner) && !name.starts_with('-'),
                "{name:?} is no name; use lower-case letters, digits and inner dashes"
            );
            Ok(name.clone())
        };
        written.map(|it| self.at(it, read)).transpose()
    }

    fn existing(&self, path: &Spanned<String>) -> Result<PathBuf> {
        self.at(path, |written| {
            let path = self.folder().join(written);
            path.metadata()
                .with_context(|| format!("cannot read {written}"))?;
            Ok(path)
        })
    }

    fn ignore(&self, written: &WrittenIgnore) -> Result<Ignore> {
        if let Some(complaint) = rules::complaint(written.rule.get_ref()) {
            return Err(self.fault(written.rule.span(), complaint));
        }
        if written.reason.get_ref().trim().is_empty() {
            let complaint = "the reason is empty; say why this rule does not apply";
            return Err(self.fault(written.reason.span(), complaint));
        }
        Ok(Ignore {
            rule: written.rule.get_ref().clone(),
            files: (written.paths.as_deref().map(|it| self.patterns(it))).transpose()?,
        })
    }

    fn patterns(&self, lines: &[Spanned<String>]) -> Result<Patterns> {
        for line in lines {
            self.at(line, |line| Patterns::new(self.folder(), [line]))?;
        }
        Patterns::new(self.folder(), lines.iter().map(Spanned::get_ref))
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// Reads one value, and gives an error that value's place.
    fn at<T, U>(&self, value: &Spanned<T>, read: impl FnOnce(&T) -> Result<U>) -> Result<U> {
        read(value.get_ref()).map_err(|error| self.fault(value.span(), format!("{error:#}")))
    }

    fn fault(&self, span: Range<usize>, message: impl std::fmt::Display) -> anyhow::Error {
        let before = self.text.get(..span.start).unwrap_or_default();
        let line = 1 + before.matches('\n').count();
        anyhow!("{}:{line}: {message}", self.path.display())
    }
}

/// The value as `--set` would be given it.
fn setting(name: &str, value: &toml::Value) -> Result<String> {
    let text = match value {
        toml::Value::String(text) => text.clone(),
        other => other.to_string(),
    };
    OperatorConfig::default().set(name, &text)?;
    Ok(text)
}

pub(crate) fn refuse_rivals(releases: &[Release]) -> Result<()> {
    for release in releases {
        let is_rival = |other: &&Release| other.groups() == release.groups() && *other != release;
        if let Some(other) = releases.iter().find(is_rival) {
            bail!("{release} and {other} are releases of one operator; check for one at a time");
        }
    }
    Ok(())
}
