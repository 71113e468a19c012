//! All objects of the input in memory, to be found by their identity.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, OnceLock};

use crd_conform::manifest::{Document, Error, Source};
use kcrd_admission::ObjectName;
use rayon::prelude::*;
use serde_json::Value;

use crate::repository::Listed;
use crate::{kinds, native, nulls};

/// The text of each input, which an [`Index`] borrows.
pub(crate) struct Sources(Vec<Result<Source, Error>>);

impl Sources {
    fn new(pieces: impl IntoIterator<Item = Result<Source, Error>>) -> anyhow::Result<Self> {
        held(pieces, |it| it.as_ref().ok()).map(Self)
    }

    /// Passes over the files that are left out.
    pub(crate) fn of_manifests(inputs: &[Listed]) -> anyhow::Result<Self> {
        Self::new(inputs.iter().flat_map(Listed::pieces).flatten())
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = &Source> {
        self.0.iter().flatten()
    }
}

/// Collects the pieces of an input that is to be all in memory, and stops at one too many.
///
/// Even an empty-looking object takes memory, so a short input could otherwise exhaust it.
pub(crate) fn held<T>(
    pieces: impl IntoIterator<Item = T>,
    source: impl Fn(&T) -> Option<&Source>,
) -> anyhow::Result<Vec<T>> {
    const MOST: usize = 250_000;
    const MOST_MIB: usize = 256;
    let (mut held, mut objects, mut bytes) = (Vec::new(), 0, 0);
    for piece in pieces {
        if let Some(source) = source(&piece) {
            objects += source.count_documents(MOST - objects);
            bytes += source.text().len();
        }
        held.push(piece);
        anyhow::ensure!(
            objects <= MOST,
            "the input has too many objects, and at most {MOST} can be held together; give fewer"
        );
        anyhow::ensure!(
            bytes <= MOST_MIB << 20,
            "the input is too long, and at most {MOST_MIB} MiB can be held together; give less"
        );
    }
    Ok(held)
}

/// One document, and the file that it is in.
pub(crate) struct Entry<'a> {
    pub source: &'a Source,
    pub document: Document<'a>,
    /// Its place among the documents of its index.
    pub position: usize,
    /// Only where it differs from the document's value.
    without_nulls: Option<Value>,
}

impl<'a> Entry<'a> {
    fn new(source: &'a Source, document: Document<'a>) -> Self {
        let without_nulls = match nulls::resolved(&document.value) {
            Cow::Owned(object) => Some(object),
            Cow::Borrowed(_) => None,
        };
        Self {
            source,
            document,
            position: 0,
            without_nulls,
        }
    }

    /// The object as a cluster reads it, with each `null` gone or made a zero value.
    pub(crate) fn object(&self) -> &Value {
        self.without_nulls.as_ref().unwrap_or(&self.document.value)
    }
}

/// A file or a document that could not be read.
pub(crate) struct Unreadable<'a> {
    pub source: Option<&'a Source>,
    pub error: Error,
}

/// What tells one object of a cluster from another. The version is no part of it.
#[derive(PartialEq, Eq, Hash)]
struct Identity {
    group: String,
    kind: String,
    namespace: String,
    name: String,
}

pub(crate) struct Index<'a> {
    documents: Vec<Result<Entry<'a>, Unreadable<'a>>>,
    positions: HashMap<Identity, Vec<usize>>,
    /// For an object with several copies, by its first: the last whose file has each end of a path.
    by_path: OnceLock<HashMap<(usize, PathBuf), usize>>,
    namespace: &'a str,
}

impl<'a> Index<'a> {
    /// An object that names no namespace counts as one of `namespace`.
    pub(crate) fn new(sources: &'a Sources, namespace: &'a str) -> Self {
        Self::of(sources.0.iter().map(Result::as_ref).collect(), namespace)
    }

    pub(crate) fn of(sources: Vec<Result<&'a Source, &'a Error>>, namespace: &'a str) -> Self {
        // Starting threads would take longer than a small file does.
        let mut documents: Vec<Result<Entry<'a>, _>> = if sources.len() > 1 {
            sources.into_par_iter().flat_map_iter(parse).collect()
        } else {
            sources.into_iter().flat_map(parse).collect()
        };
        for (position, entry) in documents.iter_mut().enumerate() {
            entry.iter_mut().for_each(|it| it.position = position);
        }
        let mut index = Self {
            documents,
            positions: HashMap::new(),
            by_path: OnceLock::new(),
            namespace,
        };
        for (position, document) in index.documents.iter().enumerate() {
            if let Some(identity) = document
                .as_ref()
                .ok()
                .and_then(|it| index.identify(it.object()))
            {
                index.positions.entry(identity).or_default().push(position);
            }
        }
        index
    }

    /// Every document, in the order of the input.
    pub(crate) fn documents(&self) -> impl Iterator<Item = Result<&Entry<'a>, &Unreadable<'a>>> {
        self.documents.iter().map(Result::as_ref)
    }

    /// The object of that name, in any version of the group of `api_version`. Of several, the last
    /// is the one that kubectl leaves. The namespace does not matter for a kind that has none.
    pub(crate) fn find(
        &self,
        api_version: &str,
        kind: &str,
        namespace: Option<&str>,
        name: &str,
    ) -> Option<&Entry<'a>> {
        let identity = self.identity(group(api_version), kind, namespace, name);
        self.copies(Some(identity)).next_back()
    }

    pub(crate) fn named(&self, name: &ObjectName) -> Option<&Entry<'a>> {
        let identity = self.identity(
            &name.group,
            &name.kind,
            name.namespace.as_deref(),
            &name.name,
        );
        self.copies(Some(identity)).next_back()
    }

    /// Each document that is about the same object of a cluster as `object`.
    pub(crate) fn copies_of(
        &self,
        object: &Value,
    ) -> impl DoubleEndedIterator<Item = &Entry<'a>> + use<'_, 'a> {
        self.copies(self.identify(object))
    }

    /// The copy of `object` whose file's path ends most like `file`. Of several, it is the last.
    pub(crate) fn nearest_copy(&self, object: &Value, file: &str) -> Option<&Entry<'a>> {
        let entry = |position: usize| self.documents.get(position)?.as_ref().ok();
        let by_path = self.by_path.get_or_init(|| {
            let mut by_path = HashMap::new();
            for copies in self.positions.values() {
                let [first, _, ..] = **copies else { continue };
                for &position in copies {
                    let file = entry(position).map_or("", |it| it.source.name());
                    by_path.extend(path_ends(file).map(|end| ((first, end), position)));
                }
            }
            by_path
        });
        let copies = self.positions.get(&self.identify(object)?)?;
        let (first, last) = (*copies.first()?, *copies.last()?);
        let nearest = path_ends(file).find_map(|end| by_path.get(&(first, end)).copied());
        entry(nearest.unwrap_or(last))
    }

    /// Whether no later document replaces this one.
    pub(crate) fn is_last_copy(&self, entry: &Entry<'_>) -> bool {
        let last = self.copies_of(entry.object()).next_back();
        last.is_none_or(|last| std::ptr::addr_eq(last, entry))
    }

    fn copies(&self, identity: Option<Identity>) -> impl DoubleEndedIterator<Item = &Entry<'a>> {
        let positions = identity.and_then(|it| self.positions.get(&it));
        let entry = |position: &usize| self.documents.get(*position)?.as_ref().ok();
        positions.into_iter().flatten().filter_map(entry)
    }

    fn identify(&self, object: &Value) -> Option<Identity> {
        let metadata = &object["metadata"];
        Some(self.identity(
            group(object["apiVersion"].as_str()?),
            object["kind"].as_str()?,
            metadata["namespace"].as_str(),
            metadata["name"].as_str().filter(|it| !it.is_empty())?,
        ))
    }

    fn identity(&self, group: &str, kind: &str, namespace: Option<&str>, name: &str) -> Identity {
        let namespace = match namespace {
            _ if is_cluster_scoped(group, kind) => "",
            None | Some("") => self.namespace,
            Some(namespace) => namespace,
        };
        Identity {
            group: group.into(),
            kind: kind.into(),
            namespace: namespace.into(),
            name: name.into(),
        }
    }
}

/// `a/b`, then `b`.
fn path_ends(file: &str) -> impl Iterator<Item = PathBuf> {
    let mut rest = Path::new(file).components();
    std::iter::from_fn(move || {
        let end = rest.as_path().to_owned();
        rest.next().map(|_| end)
    })
}

fn parse<'a>(source: Result<&'a Source, &Error>) -> Vec<Result<Entry<'a>, Unreadable<'a>>> {
    let unreadable = |error| Unreadable {
        source: source.ok(),
        error,
    };
    match source {
        Ok(source) => {
            let entries = source.documents().map(|it| Ok(Entry::new(source, it?)));
            entries.map(|it| it.map_err(unreadable)).collect()
        }
        Err(error) => vec![Err(unreadable(error.clone()))],
    }
}

/// The object as `kubectl --namespace` would send it. The rules assume `default` by themselves.
pub(crate) fn with_namespace<'a>(mut object: Cow<'a, Value>, namespace: &str) -> Cow<'a, Value> {
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    if namespace != "default"
        && text(&object["metadata"]["namespace"]).is_empty()
        && !is_cluster_scoped(group(&text(&object["apiVersion"])), &text(&object["kind"]))
        && let Some(Value::Object(metadata)) = object.to_mut().get_mut("metadata")
    {
        metadata.insert("namespace".into(), namespace.into());
    }
    object
}

fn group(api_version: &str) -> &str {
    api_version.split_once('/').unwrap_or_default().0
}

fn is_cluster_scoped(group: &str, kind: &str) -> bool {
    static KINDS: LazyLock<HashSet<(&str, &str)>> = LazyLock::new(|| {
        let ours = kinds().filter(|it| !it.is_namespaced());
        let natives = native::NATIVES.iter().filter(|it| !it.is_namespaced);
        let natives = natives.map(|it| (it.group, it.kind));
        ours.map(|it| (it.group(), it.name()))
            .chain(natives)
            .collect()
    });
    KINDS.contains(&(group, kind))
}
