//! All objects of the input in memory, to be found by their identity.

use std::collections::HashMap;

use crd_conform::manifest::{Document, Error, Source};
use serde_json::Value;

use crate::input::Input;

/// The text of each input, which an [`Index`] borrows.
pub(crate) struct Sources(Vec<Result<Source, Error>>);

impl Sources {
    pub(crate) fn read(inputs: &[Input]) -> Self {
        Self(inputs.iter().map(Input::read).collect())
    }
}

/// One document, and the file that it is in.
pub(crate) struct Entry<'a> {
    pub source: &'a Source,
    pub document: Document<'a>,
}

impl Entry<'_> {
    pub(crate) fn object(&self) -> &Value {
        &self.document.value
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
    /// The position of the last document of each identity, which is the one that kubectl leaves.
    positions: HashMap<Identity, usize>,
    namespace: &'a str,
}

impl<'a> Index<'a> {
    /// An object that names no namespace counts as one of `namespace`.
    pub(crate) fn new(sources: &'a Sources, namespace: &'a str) -> Self {
        let mut index = Self {
            documents: Vec::new(),
            positions: HashMap::new(),
            namespace,
        };
        for source in &sources.0 {
            match source {
                Ok(source) => source.documents().for_each(|it| index.add(source, it)),
                Err(error) => index.documents.push(Err(Unreadable {
                    source: None,
                    error: error.clone(),
                })),
            }
        }
        index
    }

    fn add(&mut self, source: &'a Source, document: Result<Document<'a>, Error>) {
        if let Some(identity) = document
            .as_ref()
            .ok()
            .and_then(|it| self.identify(&it.value))
        {
            self.positions.insert(identity, self.documents.len());
        }
        self.documents.push(match document {
            Ok(document) => Ok(Entry { source, document }),
            Err(error) => Err(Unreadable {
                source: Some(source),
                error,
            }),
        });
    }

    /// Every document, in the order of the input.
    pub(crate) fn documents(&self) -> impl Iterator<Item = Result<&Entry<'a>, &Unreadable<'a>>> {
        self.documents.iter().map(Result::as_ref)
    }

    /// The object of that name, in any version of the group of `api_version`.
    ///
    /// The namespace does not matter for a kind that has none.
    pub(crate) fn find(
        &self,
        api_version: &str,
        kind: &str,
        namespace: Option<&str>,
        name: &str,
    ) -> Option<&Entry<'a>> {
        let identity = self.identity(api_version, kind, namespace, name);
        let position = *self.positions.get(&identity)?;
        self.documents.get(position)?.as_ref().ok()
    }

    fn identify(&self, object: &Value) -> Option<Identity> {
        let metadata = &object["metadata"];
        Some(self.identity(
            object["apiVersion"].as_str()?,
            object["kind"].as_str()?,
            metadata["namespace"].as_str(),
            metadata["name"].as_str()?,
        ))
    }

    fn identity(
        &self,
        api_version: &str,
        kind: &str,
        namespace: Option<&str>,
        name: &str,
    ) -> Identity {
        let (group, _) = api_version.split_once('/').unwrap_or_default();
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

fn is_cluster_scoped(group: &str, name: &str) -> bool {
    static OURS: std::sync::LazyLock<Vec<&crate::Kind>> =
        std::sync::LazyLock::new(|| crate::kinds().filter(|it| !it.is_namespaced()).collect());
    (group, name) == ("", "Namespace")
        || OURS
            .iter()
            .any(|it| it.name() == name && it.group() == group)
}
