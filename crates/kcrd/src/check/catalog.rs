//! Finds what an object is judged by. A built-in schema is built when an object first needs it.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use crd_conform::structural::{Crd, Schema, SchemaError, closest};
use kcrd_admission::{Kind, Version};
use kcrd_core::{OperatorConfig, Release};
use serde_json::{Value, json};

use super::finding::Problem;
use super::secrecy::without_quoting_messages;
use crate::kinds;
use crate::repository::{is_typed, resembles_an_object};

#[derive(Clone)]
pub(crate) struct Catalog {
    /// One for each operator.
    releases: Vec<Release>,
    built_in: Arc<[BuiltIn]>,
    /// From `--crds`, by group and then by kind.
    given: BTreeMap<String, BTreeMap<String, Arc<Crd>>>,
}

/// One version of one of our kinds, in one release.
pub(crate) struct BuiltIn {
    pub kind: &'static Kind,
    pub version: &'static Version,
    pub release: Release,
    schema: OnceLock<Option<Schema>>,
}

impl BuiltIn {
    pub(super) fn schema(&self) -> Option<&Schema> {
        let build = || {
            let name = self.version.name();
            let schema = Schema::new(&self.kind.schema(name, self.release)?).ok()?;
            let subresources = json!(self.kind.subresources(name));
            Some(
                schema
                    .namespaced(self.kind.is_namespaced())
                    .subresources(&subresources),
            )
        };
        self.schema.get_or_init(build).as_ref()
    }
}

/// What judges an object. With neither, it belongs to another group.
#[derive(Clone, Copy, Default)]
pub(crate) struct Target<'a> {
    pub built_in: Option<&'a BuiltIn>,
    pub given: Option<&'a Schema>,
}

impl Target<'_> {
    /// The warning for a kind that the release has, and that its Helm chart does not install.
    pub(super) fn not_in_chart(self) -> Option<Problem> {
        let own = self.built_in.filter(|_| self.given.is_none())?;
        let (release, kind) = (own.release, own.kind.name());
        release.chart_lacks().contains(&kind).then(|| {
            let message = format!(
                "the Helm chart of {release} has no CRD for {kind}; install it with `kcrd print {kind} --release {release}`"
            );
            Problem::error("kind.not-in-chart", "kind", message).into_warning()
        })
    }
}

impl Catalog {
    pub(super) fn new(config: &OperatorConfig) -> Self {
        let is_chosen = |it: &Release| {
            it.groups()
                .iter()
                .any(|group| config.release(group) == Some(*it))
        };
        let releases = Release::ALL.iter().copied().filter(is_chosen).collect();
        let mut built_in = Vec::new();
        for kind in kinds() {
            for release in kind.releases() {
                let served = kind
                    .versions()
                    .iter()
                    .filter(|it| kind.is_served(it.name(), release));
                built_in.extend(served.map(|version| BuiltIn {
                    kind,
                    version,
                    release,
                    schema: OnceLock::new(),
                }));
            }
        }
        Self {
            releases,
            built_in: built_in.into(),
            given: BTreeMap::new(),
        }
    }

    pub(super) fn releases(&self) -> &[Release] {
        &self.releases
    }

    /// Of two CRDs for one kind, the later counts.
    pub(super) fn add(&mut self, crd: &Value) -> Result<(), SchemaError> {
        let crd = Crd::new(&without_quoting_messages(crd))?;
        let kinds = self.given.entry(crd.group().to_owned()).or_default();
        kinds.insert(crd.kind().to_owned(), Arc::new(crd));
        Ok(())
    }

    /// The group and the kind of each CRD that was added.
    pub(super) fn given_names(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        let crds = self.given.values().flat_map(BTreeMap::values);
        crds.map(|crd| (crd.group(), crd.kind()))
    }

    /// The built-in version that is most like the object's, in any release.
    pub(super) fn nearest(&self, object: &Value) -> Option<&BuiltIn> {
        let (group, version) = object["apiVersion"].as_str()?.split_once('/')?;
        let kind = kinds().find(|it| object["kind"] == it.name() && it.group() == group)?;
        self.variants(kind)
            .max_by_key(|it| it.version.name() == version)
    }

    /// Every version of `kind` in every release, oldest release first.
    pub(super) fn variants(&self, kind: &'static Kind) -> impl Iterator<Item = &BuiltIn> + Clone {
        self.built_in
            .iter()
            .filter(move |it| std::ptr::eq(it.kind, kind))
    }

    pub(crate) fn target(&self, object: &Value) -> Result<Target<'_>, Problem> {
        let (api_version, kind) = type_of(object)?;
        let (group, version) = api_version.split_once('/').unwrap_or((api_version, ""));
        let built_in = self.find_built_in(group, version, kind);
        let Some(crd) = self.given.get(group).and_then(|kinds| kinds.get(kind)) else {
            return Ok(Target {
                built_in: built_in?,
                given: None,
            });
        };
        match crd.schema(version) {
            None => Err(unknown_version(group, kind, version, crd.versions())),
            given => Ok(Target {
                built_in: built_in.unwrap_or_default(),
                given,
            }),
        }
    }

    fn find_built_in(
        &self,
        group: &str,
        version: &str,
        name: &str,
    ) -> Result<Option<&BuiltIn>, Problem> {
        let Some(&release) = self.releases.iter().find(|it| it.groups().contains(&group)) else {
            return Ok(None);
        };
        let Some(kind) = kinds().find(|it| it.name() == name && it.group() == group) else {
            return Err(unknown_kind(group, name));
        };
        let mut having = self
            .variants(kind)
            .filter(|it| it.version.name() == version);
        if let Some(found) = having.clone().find(|it| it.release == release) {
            return Ok(Some(found));
        }
        Err(match having.next() {
            Some(BuiltIn { release: first, .. }) => {
                let message = format!(
                    "{release} does not serve {name} {version}; {first} is the first release that does"
                );
                Problem::error("kind.not-in-release", "apiVersion", message)
            }
            None => unknown_version(
                group,
                name,
                version,
                kind.versions().iter().map(Version::name),
            ),
        })
    }
}

fn type_of(object: &Value) -> Result<(&str, &str), Problem> {
    let field = |key: &str| match object.get(key) {
        Some(Value::String(text)) if !text.is_empty() => Ok(text.as_str()),
        _ => {
            let keys = object
                .as_object()
                .into_iter()
                .flat_map(|fields| fields.keys());
            let (path, message) = match closest(key, keys.map(String::as_str)) {
                Some(written) if written == key => {
                    (key, "must be a string that is not empty".into())
                }
                Some(written) => (
                    written,
                    format!("the document has no {key}; did you mean `{key}`?"),
                ),
                None if resembles_an_object(object) => {
                    ("", format!("the object has no {key}; add it"))
                }
                None if object.as_array().is_some_and(|it| it.iter().any(is_typed)) => (
                    "",
                    "kubectl does not read an array of objects; make them the `items` of a List"
                        .into(),
                ),
                None => (
                    "",
                    format!("the document has no {key}, so it is not a Kubernetes object"),
                ),
            };
            let rule = if resembles_an_object(object) {
                "kind.missing"
            } else {
                "input.not-an-object"
            };
            Err(Problem::error(rule, path, message))
        }
    };
    Ok((field("apiVersion")?, field("kind")?))
}

fn unknown_kind(group: &str, name: &str) -> Problem {
    let siblings = kinds().filter(|kind| kind.group() == group);
    let hint = match kinds().find(|kind| kind.name() == name) {
        Some(kind) => format!("; it exists in {}", kind.group()),
        None => closest(name, siblings.map(Kind::name))
            .map(|likely| format!("; did you mean `{likely}`?"))
            .unwrap_or_default(),
    };
    Problem::error(
        "kind.unknown",
        "kind",
        format!("{group} has no kind {name:?}{hint}"),
    )
}

fn unknown_version<'a>(
    group: &str,
    kind: &str,
    version: &str,
    served: impl Iterator<Item = &'a str>,
) -> Problem {
    let served: Vec<_> = served.map(|name| format!("{group}/{name}")).collect();
    let message = match served.as_slice() {
        [] => format!("the CRD of {kind} serves no version"),
        _ => format!(
            "{kind} has no version {version:?}; use {}",
            served.join(" or ")
        ),
    };
    Problem::error("kind.unknown-version", "apiVersion", message)
}
