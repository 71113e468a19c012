//! `--base` and `--base-ref`: reads what is deployed now, in the same way as the input.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use crd_conform::manifest::Source;

use super::file::Policy;
use super::finding::{Finding, Problem};
use crate::index::{Index, Sources};
use crate::input::Input;
use crate::note;
use crate::paths::{real, shown};
use crate::project::Project;
use crate::render::{self, Unit};
use crate::repository::{
    self, EmptyFolder, Export, Files, Listed, Mirror, Role, is_typed, read_values,
};

const UNREADABLE: &str = "base.unreadable";

#[derive(clap::Args)]
pub(super) struct Base {
    /// What is deployed now. An object that is there too is judged as an update; may be repeated
    #[arg(long = "base", value_name = "PATH")]
    pub base_paths: Vec<PathBuf>,

    /// Take the base from the same paths at this git commit, such as origin/main
    #[arg(long, value_name = "REF", conflicts_with = "base_paths")]
    base_ref: Option<String>,
}

/// Where the base is.
pub(super) struct Earlier<'a> {
    paths: Vec<PathBuf>,
    /// Which of its folders stand for which of the input's.
    mirrors: Vec<Mirror>,
    /// With the name of its commit.
    export: Option<(Export, &'a str)>,
    policy: &'a Policy,
}

impl Base {
    pub(super) fn find<'a>(
        &'a self,
        files: &Files,
        policy: &'a Policy,
    ) -> Result<Option<Earlier<'a>>> {
        let Some(reference) = &self.base_ref else {
            let mirrors = self.base_paths.iter();
            let mirrors = mirrors.filter_map(|it| Mirror::between(&files.paths, it));
            return Ok((!self.base_paths.is_empty()).then(|| Earlier {
                paths: self.base_paths.clone(),
                mirrors: mirrors.collect(),
                export: None,
                policy,
            }));
        };
        if files.paths.iter().any(|it| it.as_os_str() == "-") {
            bail!("--base-ref takes files and folders, since git has no earlier standard input");
        }
        let inputs: Vec<PathBuf> = files.paths.iter().map(|it| real(it)).collect();
        let folder = (inputs.iter().flat_map(|it| it.ancestors())).find(|it| it.is_dir());
        let export =
            Export::new(folder.unwrap_or(".".as_ref()), reference).context("--base-ref")?;
        let mirror = export.mirror().context("--base-ref")?;
        let copy = |path: &PathBuf| {
            let outside = || format!("--base-ref: {} is outside the git repository", shown(path));
            mirror.there(path).with_context(outside)
        };
        let mut paths: Vec<PathBuf> = inputs.iter().map(copy).collect::<Result<_>>()?;
        paths.retain(|it| it.exists());
        for origin in inputs.iter().flat_map(|it| mirror.moved_into(it)) {
            if !paths.iter().any(|it| origin.starts_with(it)) {
                paths.push(origin);
            }
        }
        Ok(Some(Earlier {
            paths,
            mirrors: vec![mirror],
            export: Some((export, reference)),
            policy,
        }))
    }
}

impl Earlier<'_> {
    /// Its manifests, without those of charts and overlays if these are rendered.
    pub(super) fn files(
        &self,
        files: &Files,
        project: &Project,
        is_rendered: bool,
    ) -> Result<Sources> {
        let is_excluded = files.excludes(project)?;
        let is_excluded = |file: &Path| self.original(file).is_some_and(|it| is_excluded(&it));
        let mut listed = repository::list(&self.paths, &is_excluded, EmptyFolder::Allowed)?;
        listed.retain(|it| !is_rendered || matches!(it.role, Role::Plain));
        if self.export.is_none() {
            self.refuse_failed_output(&listed)?;
        }
        Sources::of_manifests(&listed)
    }

    /// A folder may be filled by commands, as in `helm template > old/shop.yaml`. What a failed one
    /// leaves counts if the base has nothing else, or the input has more in the same file.
    fn refuse_failed_output(&self, listed: &[Listed]) -> Result<()> {
        let found = listed
            .iter()
            .filter(|it| it.is_found && it.reason.is_none());
        let failed = Vec::from_iter(found.filter_map(|it| match &it.input {
            Input::File(file) if is_failed_output(file) => Some(file),
            _ => None,
        }));
        for file in &failed {
            let now = self.original(file).map(|it| read_values(&it));
            if failed.len() == listed.len() || now.iter().flatten().any(is_typed) {
                let name = file.display().to_string();
                self.refuse(&name, &holds_no_object(&name), UNREADABLE)?;
            }
        }
        Ok(())
    }

    /// The earlier output of each unit. `None` for one that is new.
    pub(super) fn outputs(
        &self,
        units: &[Unit],
        project: &Project,
    ) -> Result<Vec<Option<Sources>>> {
        let moved = |unit: &Unit| {
            self.mirrors.iter().find_map(|mirror| {
                let copy = unit.moved(|it| mirror.there(it))?;
                if self.export.is_some() {
                    copy.borrow_uncommitted(mirror);
                }
                Some(copy)
            })
        };
        let copies: Vec<Option<Unit>> = units.iter().map(moved).collect();
        let exists: Vec<bool> = copies.iter().map(Option::is_some).collect();
        let copies: Vec<Unit> = copies.into_iter().flatten().collect();
        let mut built = render::build(&copies, project)?.into_iter();
        let output = |exists: bool| match exists.then(|| built.next()).flatten() {
            Some(Ok(output)) => Sources::of_manifests(&[output]).map(Some),
            Some(Err(failure)) => {
                let cause = format!("{}: {}", failure.file, failure.message);
                self.refuse(&failure.file, &cause, "render.failed")?;
                Sources::of_manifests(&[] as &[Listed]).map(Some)
            }
            None => Ok(None),
        };
        exists.into_iter().map(output).collect()
    }

    /// Fails for a document that cannot be read, since its object would pass as a new one.
    pub(super) fn index<'s>(&self, sources: &'s Sources, namespace: &'s str) -> Result<Index<'s>> {
        let index = Index::new(sources, namespace);
        for unreadable in index.documents().filter_map(Result::err) {
            let error = &unreadable.error;
            let rule = Finding::unreadable(error, None).problem.rule;
            self.refuse(&error.file, &error.to_string(), rule)?;
        }
        Ok(index)
    }

    /// As [`Self::index`], for [`Self::files`]. A file that is named as the base is often a
    /// command's output, and that command may have failed.
    pub(super) fn checked_index<'s>(
        &self,
        sources: &'s Sources,
        namespace: &'s str,
    ) -> Result<Index<'s>> {
        let index = self.index(sources, namespace)?;
        let named = self
            .paths
            .iter()
            .filter(|it| self.export.is_none() && !it.is_dir());
        let named: Vec<String> = named.map(|it| Input::of(it).name()).collect();
        let mut filled: HashSet<&str> = HashSet::new();
        for document in index.documents().filter(|_| !named.is_empty()) {
            let source = document.map_or_else(|it| it.source, |it| Some(it.source));
            filled.extend(source.map(Source::name));
            if let Ok(entry) = document
                // The API server answers a request that fails with a Status.
                && (!is_typed(entry.object()) || entry.object()["kind"] == "Status")
                && let Some(name) = named.iter().find(|it| *it == entry.source.name())
            {
                let line = entry.document.locate("").line;
                let cause = format!("{name}:{line}: this document is no Kubernetes object");
                self.refuse(name, &cause, UNREADABLE)?;
            }
        }
        // `kubectl get` says so when there is nothing.
        let is_list = |it: &&Source| it.text().contains("items") && it.text().contains("List");
        for name in named.iter().filter(|it| !filled.contains(it.as_str())) {
            if !sources.texts().filter(is_list).any(|it| it.name() == name) {
                self.refuse(name, &holds_no_object(name), UNREADABLE)?;
            }
        }
        Ok(index)
    }

    /// The input's file that a file of the base stands for.
    fn original(&self, file: &Path) -> Option<PathBuf> {
        let file = real(file);
        self.mirrors.iter().find_map(|it| it.here(&file))
    }

    /// `rule` is the one that the same fault would break in the input.
    fn refuse(&self, file: &str, cause: &str, rule: &'static str) -> Result<()> {
        let cause = match &self.export {
            Some((export, reference)) => export.named_as_git_does(cause, reference),
            None => cause.to_owned(),
        };
        let name = self
            .original(file.as_ref())
            .map_or(file.to_owned(), |it| shown(&it));
        let file = self.policy.file(name, false);
        if [UNREADABLE, rule]
            .iter()
            .all(|it| file.counts(&Problem::error(it, "", "")))
        {
            bail!("the base cannot be read, so no update rule would run: {cause} [{UNREADABLE}]");
        }
        note(format_args!("warning: left out of the base: {cause}"));
        Ok(())
    }
}

fn holds_no_object(name: &str) -> String {
    format!("{name} holds no object; if nothing is deployed yet, give an empty folder")
}

/// Whether a file is blank, or holds the complaint of helm, kustomize or kubectl.
fn is_failed_output(file: &Path) -> bool {
    const LONGEST: u64 = 16 << 10;
    let is_short = file.metadata().is_ok_and(|it| it.len() <= LONGEST);
    let is_complaint = |line: &str| {
        let starts = ["Error: ", "error: ", "Error from server"];
        starts.iter().any(|it| line.starts_with(it))
    };
    is_short
        && Source::open(file)
            .is_ok_and(|it| it.text().trim().is_empty() || it.text().lines().any(is_complaint))
}
