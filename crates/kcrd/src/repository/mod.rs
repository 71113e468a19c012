//! The one reader of a repository: which of its files are manifests, and what the others are for.
//!
//! `.gitignore` is not consulted, because rendered output is usually listed there.

mod documents;
mod edits;
mod foreign;
mod git;
mod kustomize;
mod layout;
mod mirror;
mod overlays;
mod patch;
mod walk;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use crd_conform::manifest::{Error, Source};
use serde::Serialize;

use crate::input::{Input, refuse_second_stdin};
use crate::note;
use crate::paths::{absolute, real};
use crate::patterns::Patterns;
use crate::project::{self, Project};
use crate::wording::some_of;
pub(crate) use documents::{child, items, read_values, values};
pub(crate) use edits::Completed;
use foreign::{has_no_whole_object, is_called_values, is_foreign};
pub(crate) use foreign::{is_local_config, is_locked, is_typed, resembles_an_object};
pub(crate) use git::Export;
pub(crate) use kustomize::{Kustomization, overlay_at};
use layout::Layout;
pub(crate) use layout::{Role, is_package};
pub(crate) use mirror::Mirror;
pub(crate) use overlays::Overlays;
pub(crate) use patch::{Patch, Pattern, merge, same_item};
use walk::{Found, walk};

/// The part of a command line that says which files to read.
#[derive(clap::Args)]
pub(crate) struct Files {
    /// YAML or JSON files, folders, or `-` for standard input
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,

    /// Leave out the files that match this pattern, written as in .gitignore; may be repeated
    #[arg(long, value_name = "PATTERN")]
    exclude: Vec<String>,
}

impl Files {
    pub(crate) fn of(paths: Vec<PathBuf>) -> Self {
        let exclude = Vec::new();
        Self { paths, exclude }
    }

    pub(crate) fn list(&self, project: &Project) -> Result<Vec<Listed>> {
        self.list_without(project, &[])
    }

    /// Also leaves out what one of `others` names inside a folder.
    pub(crate) fn list_without(
        &self,
        project: &Project,
        others: &[PathBuf],
    ) -> Result<Vec<Listed>> {
        let is_excluded = self.excludes(project)?;
        let roots: Vec<_> = self.paths.iter().map(|it| absolute(it)).collect();
        let mut others: Vec<_> = others.iter().map(|it| absolute(it)).collect();
        others.retain(|other| !roots.iter().any(|root| root.starts_with(other)));
        let is_other = |file: &Path| others.iter().any(|it| file.starts_with(it));
        let is_excluded = |file: &Path| is_excluded(file) || is_other(file);
        let mut listed = list(&self.paths, &is_excluded, EmptyFolder::Refused)?;
        layout::add_releases(&mut listed, &self.paths, &project.charts);
        Ok(listed)
    }

    /// Whether the command line or the project excludes a file.
    pub(crate) fn excludes<'a>(
        &self,
        project: &'a Project,
    ) -> Result<impl Fn(&Path) -> bool + use<'a>> {
        let own = Patterns::new("".as_ref(), &self.exclude)?;
        Ok(move |file: &Path| {
            own.matches(file) || project.exclude.iter().any(|it| it.matches(file))
        })
    }
}

/// Why a file was not judged.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Reason {
    Excluded,
    Hidden,
    Encrypted,
    HelmTemplate,
    HelmSettings,
    KustomizePatch,
    SwitchedOffPatch,
    SwitchedOffResource,
    KustomizeSettings,
    NotAManifest,
}

impl Reason {
    pub(crate) fn describe(self) -> &'static str {
        match self {
            Self::Excluded => "excluded",
            Self::Hidden => "hidden, but with manifests; name such a path to have it read",
            Self::Encrypted => "encrypted with git-crypt; unlock the repository to have them read",
            Self::HelmTemplate => "Helm templates",
            Self::HelmSettings => "a Helm chart's own description and values",
            Self::KustomizePatch => "kustomize patches",
            Self::SwitchedOffPatch => "kustomize patches that no kustomization applies",
            Self::SwitchedOffResource => "resources that a kustomization names only in a comment",
            Self::KustomizeSettings => "kustomize's own settings and data",
            Self::NotAManifest => "no Kubernetes object in them",
        }
    }
}

/// An input, and what its place in the repository says about it.
pub(crate) struct Listed {
    pub input: Input,
    /// Whether it was found in a folder. A file that is named is taken for a manifest.
    pub is_found: bool,
    /// Why it is left out, if its place shows that.
    pub reason: Option<Reason>,
    pub role: Role,
    /// The kustomizations that may complete its objects.
    pub overlays: Option<Overlays>,
}

impl Listed {
    fn new(input: Input, is_found: bool, reason: Option<Reason>) -> Self {
        Self {
            input,
            is_found,
            reason,
            role: Role::Plain,
            overlays: None,
        }
    }

    /// What helm or kustomize gave. As in a folder, a tool may still fill in its variables.
    pub(crate) fn rendered(name: String, bytes: Vec<u8>) -> Self {
        Self::new(Input::Rendered(name, bytes.into()), true, None)
    }

    /// The text in pieces of whole documents, or why the file is left out.
    pub(crate) fn pieces(
        &self,
    ) -> Result<impl Iterator<Item = Result<Source, Error>> + use<>, Reason> {
        if let Some(reason) = self.reason {
            return Err(reason);
        }
        let mut pieces = self.input.pieces().peekable();
        let reason = pieces.peek().and_then(|it| self.reason_in(it));
        reason.map_or(Ok(pieces), Err)
    }

    /// Why it is left out, if the start of its text shows that.
    pub(crate) fn reason_in(&self, start: &Result<Source, Error>) -> Option<Reason> {
        let Input::File(file) = &self.input else {
            return None;
        };
        let Some(source) = (start.as_ref().ok()).filter(|it| !it.text().starts_with('\0')) else {
            return is_locked(file).then_some(Reason::Encrypted);
        };
        // A kustomization that does not parse gets here, and need not have a `kind`.
        if !self.is_found || kustomize::is_kustomization(file) {
            return None;
        }
        if is_foreign(source) {
            return Some(Reason::NotAManifest);
        }
        let may_be_values = matches!(self.role, Role::Plain) && is_called_values(file);
        (may_be_values && has_no_whole_object(source)).then_some(Reason::HelmSettings)
    }
}

/// What to make of a folder without any YAML or JSON file.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum EmptyFolder {
    /// It is a slip in the command, which must not pass as a clean run.
    Refused,
    Allowed,
}

/// The inputs that `paths` name. `is_excluded` gets absolute paths.
pub(crate) fn list(
    paths: &[PathBuf],
    is_excluded: &dyn Fn(&Path) -> bool,
    empty: EmptyFolder,
) -> Result<Vec<Listed>> {
    refuse_second_stdin(paths)?;
    let excluded = |file: &Path| is_excluded(&absolute(file)).then_some(Reason::Excluded);
    let mut listed = Vec::new();
    for path in paths {
        let name = path.display();
        if path.as_os_str() == "-" {
            listed.push(Listed::new(Input::Stdin, false, None));
            continue;
        }
        let metadata = path.metadata();
        if !(metadata.with_context(|| format!("cannot read {name}"))?).is_dir() {
            let mut file = Listed::new(Input::File(path.clone()), false, excluded(path));
            if file.reason.is_none() {
                file.role = Role::of_named(path);
            }
            listed.push(file);
            continue;
        }
        let found = walk(path);
        ensure!(
            !found.is_empty() || empty == EmptyFolder::Allowed,
            "{name} has no .yaml, .yml or .json file"
        );
        listed.extend(found.into_iter().map(|it| {
            let (reason, file) = match it {
                Found::File(file) => (excluded(&file), file),
                Found::Hidden(path) => (excluded(&path).or(Some(Reason::Hidden)), path),
            };
            Listed::new(Input::File(file), true, reason)
        }));
    }
    Layout::classify(&mut listed);
    Ok(listed)
}

/// Names the files that may hold what a command looks for, and that it has not read.
pub(crate) fn note_left_out(listed: &[Listed]) {
    let mut by_reason: BTreeMap<Reason, Vec<String>> = BTreeMap::new();
    for it in listed {
        if let Some(reason @ (Reason::Hidden | Reason::HelmTemplate | Reason::KustomizePatch)) =
            it.reason
        {
            by_reason.entry(reason).or_default().push(it.input.name());
        }
    }
    for (reason, names) in by_reason {
        let (names, reason) = (some_of(&names, 1), reason.describe());
        note(format_args!("note: left out {names}: {reason}"));
    }
}

/// The root of the repository that holds `given`. Outside git, that is the folder of kcrd.toml, or
/// the working folder, or as little as could hold the overlays of a base.
pub(crate) fn repository_of(given: &Path) -> PathBuf {
    let (path, here) = (real(given), real("".as_ref()));
    let marked = |name: &str| path.ancestors().find(|it| it.join(name).exists());
    let is_near = given.is_relative() && path.starts_with(&here) && here.parent().is_some();
    let own = || {
        let folder = path.ancestors().find(|it| it.is_dir())?;
        let is_base = overlay_at(folder).is_some();
        folder.ancestors().nth(usize::from(is_base))
    };
    let root = marked(".git").or_else(|| marked(project::NAME));
    let root = root.or(is_near.then_some(here.as_path())).or_else(own);
    root.unwrap_or(&path).to_owned()
}
