//! Tells a slip in a group or a kind from an object that is someone else's.

use crd_conform::structural::closest;
use k8s_rules::{Kubernetes, Name};

use super::catalog::Catalog;
use super::finding::Problem;
use super::kubernetes::removed;
use crate::{kinds, native};

/// Kinds of ours whose names other projects use too.
const COMMON_NAMES: [&str; 4] = ["DaemonSet", "Rollout", "StatefulSet", "UnitedDeployment"];

/// A type that neither a built-in nor a given CRD covers.
pub(super) struct Unknown<'a> {
    api_version: &'a str,
    group: &'a str,
    version: &'a str,
    kind: &'a str,
    kubernetes: Option<Kubernetes>,
}

impl<'a> Unknown<'a> {
    pub(super) fn new(api_version: &'a str, kind: &'a str, kubernetes: Option<Kubernetes>) -> Self {
        let (group, version) = api_version.split_once('/').unwrap_or(("", api_version));
        Self {
            group,
            version,
            kind,
            api_version,
            kubernetes,
        }
    }

    pub(super) fn slip(&self, catalog: &Catalog) -> Option<Problem> {
        // The settings of kubectl, Skaffold, the scheduler and kustomize, which no cluster is sent.
        let is_settings = matches!(
            (self.api_version, self.kind),
            (_, "Config") | ("v1", "Policy") | ("builtin", _)
        );
        if is_settings {
            return None;
        }
        let ours = kinds().map(|it| (it.group(), it.name()));
        let custom = ours.chain(catalog.given_names());
        let is_well_formed = (self.group.is_empty() || Name::DnsSubdomain.allows(self.group))
            && Name::Dns1035Label.allows(self.version);
        if !is_well_formed {
            let hint = self.home(custom.chain(native::names())).unwrap_or_default();
            let message =
                format!("must be a group and a version in lower case, as in apps/v1{hint}");
            return Some(Problem::error(
                "kind.malformed-group",
                "apiVersion",
                message,
            ));
        }
        if k8s_rules::native::removal(self.api_version, self.kind).is_some() {
            let version = self.kubernetes.unwrap_or(Kubernetes::RECORDED);
            return removed(self.api_version, self.kind, version);
        }
        if native::names().any(|it| it == (self.group, self.kind)) {
            return self.unknown_native_version();
        }
        // No CRD can have a group without a dot.
        if !self.group.contains('.') || native::names().any(|(group, _)| group == self.group) {
            return self.missing_from_kubernetes(custom);
        }
        self.near_custom(custom).or_else(|| self.near_native())
    }

    /// The words that point to the group that has this kind, or a kind that is spelt like it.
    fn home<'n>(&self, names: impl Iterator<Item = (&'n str, &'n str)> + Clone) -> Option<String> {
        let kind = closest(self.kind, names.clone().map(|(_, kind)| kind))?;
        let homes = names.filter(|it| it.1 == kind).map(|(group, _)| group);
        let group = closest(self.group, homes.clone()).or(homes.clone().next())?;
        Some(match group {
            _ if group == self.group => format!("; did you mean `{kind}`?"),
            "" => format!("; {kind} has the apiVersion v1"),
            _ => format!("; {kind} exists in {group}"),
        })
    }

    fn unknown_native_version(&self) -> Option<Problem> {
        let Self {
            group,
            version,
            kind,
            ..
        } = *self;
        let versions = native::NATIVES
            .iter()
            .filter(|it| (it.group, it.kind) == (group, kind));
        let versions: Vec<_> = versions.map(|it| it.api_version).collect();
        let is_served = versions
            .iter()
            .any(|it| it.rsplit('/').next() == Some(version));
        // Which previews a cluster serves depends on its flags.
        let is_preview =
            group.contains('.') && (version.contains("alpha") || version.contains("beta"));
        if versions.is_empty() || is_served || is_preview {
            return None;
        }
        let ours = kinds().find(|it| it.name() == kind && it.version(version).is_some());
        let ours = ours.map(|it| format!("{}/{version}", it.group()));
        let versions: Vec<_> = versions.into_iter().chain(ours.as_deref()).collect();
        let message = format!(
            "{kind} has no version {version:?}; use {}",
            versions.join(" or ")
        );
        Some(Problem::error(
            "kind.unknown-version",
            "apiVersion",
            message,
        ))
    }

    fn missing_from_kubernetes<'n>(
        &self,
        custom: impl Iterator<Item = (&'n str, &'n str)> + Clone,
    ) -> Option<Problem> {
        let is_own_group = native::names().any(|(group, _)| group == self.group);
        let problem = |hint: String| {
            let group = Some(self.group)
                .filter(|it| !it.is_empty())
                .unwrap_or(self.version);
            let path = if hint.ends_with('?') {
                "kind"
            } else {
                "apiVersion"
            };
            Problem::error(
                "kind.unknown",
                path,
                format!("{group} has no kind {:?}{hint}", self.kind),
            )
        };
        let native = self.home(native::names());
        let is_native = closest(self.kind, native::names().map(|it| it.1)).is_some();
        match (self.home(custom), native) {
            (Some(hint), _) if !is_native => Some(problem(hint)),
            (_, Some(hint)) if kinds().any(|it| it.name() == self.kind) => Some(problem(hint)),
            (_, Some(hint)) if is_own_group && self.group.contains('.') && !hint.ends_with('?') => {
                // A CRD may add a kind to a group with a dot.
                Some(problem(hint).into_warning())
            }
            (_, Some(hint)) => Some(problem(hint)),
            _ if is_own_group && !self.group.contains('.') => Some(problem(String::new())),
            _ => None,
        }
    }

    fn near_custom<'n>(
        &self,
        custom: impl Iterator<Item = (&'n str, &'n str)> + Clone,
    ) -> Option<Problem> {
        let siblings = custom.clone().filter(|it| it.0 == self.group);
        if siblings.clone().next().is_some() {
            let likely = closest(self.kind, siblings.map(|it| it.1))?;
            return Some(skipped("kind.similar-kind", "kind", likely));
        }
        let kind = closest(self.kind, custom.clone().map(|it| it.1));
        let mut homes = custom.filter(|it| Some(it.1) == kind).map(|it| it.0);
        let ours = || kinds().map(|it| it.group());
        // KusionStack has a Rollout of its own, so a kind is looked for with the same maker only.
        let is_akin = |home: &&str| {
            let is_shared = |maker: &&str| self.group.contains(maker) && home.contains(maker);
            ["kruise", "kusion"].iter().any(is_shared)
        };
        let is_only_ours =
            !COMMON_NAMES.contains(&self.kind) && kinds().any(|it| it.name() == self.kind);
        let likely = closest(self.group, homes.clone())
            .or_else(|| homes.find(|it| is_akin(it) || is_only_ours))
            .or_else(|| closest(self.group, ours()))?;
        Some(skipped("kind.similar-group", "apiVersion", likely))
    }

    fn near_native(&self) -> Option<Problem> {
        let homes = native::names().filter(|it| it.1 == self.kind);
        // `apps.k8s.io` for `apps`, or `rbac.k8s.io` for `rbac.authorization.k8s.io`.
        let short = self.group.strip_suffix(".k8s.io");
        let is_confused = |home: &&str| short == home.split('.').next();
        let mut homes = homes.map(|it| it.0);
        let likely =
            closest(self.group, homes.clone()).or_else(|| homes.find(|it| is_confused(it)))?;
        Some(skipped("kind.similar-group", "apiVersion", likely))
    }
}

fn skipped(rule: &'static str, path: &str, likely: &str) -> Problem {
    let what = if path == "kind" { "kind" } else { "group" };
    let message = format!("skipped, because the {what} is unknown; did you mean `{likely}`?");
    Problem::error(rule, path, message).into_warning()
}
