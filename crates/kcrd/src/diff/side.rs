//! One side of a comparison, and what follows when the other is a release.

use std::io;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use crd_conform::diff::{Change, CrdSet, CrdStructure, Difference};
use crd_conform::manifest::Source;
use kcrd_core::{Conformance, Operator, Release, WrittenRelease};

use crate::project::{CHART, Project};
use crate::recognize::{later_patch, releases_of, typed};
use crate::{kinds, note, render};

pub(super) struct Side {
    pub crds: CrdSet,
    /// The releases that the CRDs were built from. It is empty for CRDs that were read.
    pub releases: Vec<Release>,
}

impl Side {
    /// With a project, a chart or an overlay is built first.
    pub(super) fn read(path: &Path, rendered_with: Option<&Project>) -> Result<Self> {
        let name = path.to_string_lossy();
        let written = name.parse::<WrittenRelease>();
        let crds = if name == "-" {
            CrdSet::from_source(&Source::read("standard input", io::stdin())?)?
        } else if path.try_exists().unwrap_or(true) {
            if written.is_ok() {
                note(format_args!(
                    "note: reading ./{name}, not the built-in release of that name"
                ));
            }
            match rendered_with
                .map(|it| render::folder(path, it))
                .transpose()?
            {
                Some(Some(output)) => CrdSet::from_source(&output)?,
                _ if path.join(CHART).is_file() || name.ends_with(".tgz") => CrdSet::read(path)
                    .with_context(|| format!("{name} is a Helm chart, so give --render"))?,
                _ => CrdSet::read(path)?,
            }
        } else {
            let written = written.with_context(|| format!("{name} is no file or folder"))?;
            if let Some(remark) = later_patch(&written) {
                note(format_args!("note: {remark}"));
            }
            return Self::of(vec![written.release]);
        };
        let releases = Vec::new();
        Ok(Self { crds, releases })
    }

    /// The nearest release of each operator that has a CRD in `cluster`.
    pub(super) fn nearest_to(cluster: &Self) -> Result<Self> {
        ensure!(
            !cluster.is_built_in(),
            "a release needs a second side to be compared with"
        );
        let releases = cluster.nearest_releases();
        let operators = Vec::from_iter(Operator::ALL.iter().map(Operator::to_string));
        ensure!(
            !releases.is_empty(),
            "none of these CRDs is one of {}; give a second side to compare them with",
            operators.join(" or ")
        );
        Self::of(releases)
    }

    fn of(releases: Vec<Release>) -> Result<Self> {
        let crds_of = |&release: &Release| kinds().filter_map(move |it| it.crd_for(release));
        let crds = CrdSet::new(releases.iter().flat_map(crds_of))?;
        Ok(Self { crds, releases })
    }

    pub(super) fn is_built_in(&self) -> bool {
        !self.releases.is_empty()
    }

    pub(super) fn nearest_releases(&self) -> Vec<Release> {
        if self.is_built_in() {
            return self.releases.clone();
        }
        releases_of(self.crds.iter().map(CrdStructure::structure))
    }
}

/// A release says nothing of other API groups, and does not miss a CRD that its charts leave out.
pub(super) fn align(old: &mut Side, new: &mut Side) -> Result<()> {
    let (built, read) = match (old.is_built_in(), new.is_built_in()) {
        (true, false) => (old, new),
        (false, true) => (new, old),
        _ => return Ok(()),
    };
    let release_of = |crd: &CrdStructure| {
        built
            .releases
            .iter()
            .find(|it| it.groups().contains(&crd.group()))
    };
    read.crds.retain(|it| release_of(it).is_some());
    let names = Vec::from_iter(built.releases.iter().map(|it| it.name()));
    ensure!(
        read.crds.iter().next().is_some(),
        "the other side has no CRD of {}",
        names.join(" or ")
    );
    built.crds.retain(|crd| {
        let is_optional = release_of(crd).is_some_and(|it| it.chart_lacks().contains(&crd.kind()));
        !is_optional || read.crds.get(crd.name()).is_some()
    });
    Ok(())
}

/// Beside a release, a webhook that cannot be the operator's is breaking on either side, and the
/// address of one that is the operator's is no difference.
pub(super) fn review(sides: [&Side; 2]) -> impl FnMut(&mut Difference) -> bool {
    let read = match sides {
        [built, read] | [read, built] if built.is_built_in() && !read.is_built_in() => Some(read),
        _ => None,
    };
    move |difference| {
        let crd = read.filter(|_| difference.change == Change::Conversion);
        let Some(crd) = crd.and_then(|it| it.crds.get(&difference.crd)) else {
            return true;
        };
        let is_address = difference.path == "spec.conversion.webhook";
        let is_on_both_sides = difference.old.is_some() && difference.new.is_some();
        match typed(crd.structure())
            .as_ref()
            .and_then(Conformance::webhook_fault)
        {
            // The strategy says that.
            _ if is_address && !is_on_both_sides => false,
            Some(fault) => {
                difference.breaking = true;
                difference.consequences.insert(0, fault);
                true
            }
            None => !is_address || !calls_its_operator(crd),
        }
    }
}

/// An operator writes its own address into the CRD: its Service, or a URL if it runs elsewhere.
fn calls_its_operator(crd: &CrdStructure) -> bool {
    let config = &crd.structure()["spec"]["conversion"]["webhook"]["clientConfig"];
    let own = Operator::of_group(crd.group()).and_then(Operator::conversion_webhook);
    own.is_some_and(|own| {
        config["service"]["name"] == own.service
            || config["url"]
                .as_str()
                .is_some_and(|it| it.ends_with(own.path))
    })
}
