//! The releases and kinds that the workspace defines.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
use serde::{Deserialize, Serialize};

/// CRDs built from the Rust types, by file name.
pub(crate) type Generated = BTreeMap<String, CustomResourceDefinition>;

/// What the tasks work on. Tests use a small one of their own.
pub(crate) struct Catalog {
    pub releases: Vec<Release>,
    pub kinds: Vec<Kind>,
}

pub(crate) struct Release {
    pub name: String,
    pub is_current: bool,
    pub origin: Origin,
}

/// Where upstream keeps a release.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Origin {
    pub repository: String,
    /// `None` for a commit that is not released.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tag: Option<String>,
    pub commit: String,
}

/// Builds a kind's CRD for a release, if the release has the kind.
type Build = dyn Fn(&Release) -> Option<CustomResourceDefinition>;

pub(crate) struct Kind {
    pub name: &'static str,
    pub group: &'static str,
    pub plural: &'static str,
    pub build: Box<Build>,
}

impl Kind {
    /// The name that controller-gen gives the file.
    fn file_name(&self) -> String {
        format!("{}_{}.yaml", self.group, self.plural)
    }
}

pub(crate) fn workspace() -> Catalog {
    let releases = kcrd_core::Release::ALL.iter().map(|release| Release {
        name: release.name().to_owned(),
        is_current: release.is_current(),
        origin: Origin {
            repository: release.repository().to_owned(),
            tag: release.is_released().then(|| release.tag().to_owned()),
            commit: release.commit().to_owned(),
        },
    });
    let groups = [
        kruise_apps::KINDS,
        kruise_policy::KINDS,
        kruise_rollouts::KINDS,
        kusionstack_apps::KINDS,
    ];
    let kinds = groups.into_iter().flatten().map(|kind| Kind {
        name: kind.name(),
        group: kind.group(),
        plural: kind.plural(),
        build: Box::new(|release| kind.base_crd_for(release.name.parse().ok()?)),
    });
    Catalog {
        releases: releases.collect(),
        kinds: kinds.collect(),
    }
}

impl Catalog {
    pub(crate) fn release(&self, name: &str) -> Result<&Release> {
        if let Some(release) = self.releases.iter().find(|it| it.name == name) {
            return Ok(release);
        }
        let known: Vec<&str> = self.releases.iter().map(|it| it.name.as_str()).collect();
        bail!(
            "unknown release `{name}`; the releases are {}",
            known.join(", ")
        )
    }

    /// Builds those of a release's CRDs whose file names are `wanted`.
    pub(crate) fn crds(&self, release: &Release, wanted: impl Fn(&str) -> bool) -> Generated {
        let named = self.kinds.iter().map(|kind| (kind.file_name(), kind));
        named
            .filter(|(name, _)| wanted(name))
            .filter_map(|(name, kind)| Some((name, (kind.build)(release)?)))
            .collect()
    }

    /// The CRDs that belong in `schemas/`.
    pub(crate) fn current_crds(&self) -> Generated {
        let current = self.releases.iter().filter(|release| release.is_current);
        current
            .flat_map(|release| self.crds(release, |_| true))
            .collect()
    }
}

/// Narrows a comparison.
#[derive(Default, clap::Args)]
pub(crate) struct Filter {
    /// Only this kind, such as CloneSet or clonesets; may be repeated
    #[arg(long = "kind", value_name = "NAME")]
    kinds: Vec<String>,
    /// Only this release, such as kruise-v1.7.3; may be repeated
    #[arg(long = "release", value_name = "NAME")]
    releases: Vec<String>,
}

impl Filter {
    pub(crate) fn releases<'a>(&self, catalog: &'a Catalog) -> Result<Vec<&'a Release>> {
        if self.releases.is_empty() {
            return Ok(catalog.releases.iter().collect());
        }
        self.releases
            .iter()
            .map(|name| catalog.release(name))
            .collect()
    }

    /// The files of the chosen kinds. Empty means all files.
    pub(crate) fn file_names(&self, catalog: &Catalog) -> Result<Vec<String>> {
        let file_name = |name: &String| {
            let named = |kind: &&Kind| {
                name.eq_ignore_ascii_case(kind.name) || name.eq_ignore_ascii_case(kind.plural)
            };
            if let Some(kind) = catalog.kinds.iter().find(named) {
                return Ok(kind.file_name());
            }
            let known: Vec<&str> = catalog.kinds.iter().map(|kind| kind.name).collect();
            bail!("unknown kind `{name}`; the kinds are {}", known.join(", "))
        };
        self.kinds.iter().map(file_name).collect()
    }
}
