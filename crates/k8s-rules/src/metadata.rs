//! An object's metadata.

use serde_json::Value;

use crate::json::{list, pairs, text};
use crate::labels::{check_annotations, check_labels};
use crate::name::Name;
use crate::path::Path;
use crate::problem::{Problems, quoted};

/// A view of the parts of `ObjectMeta` that a manifest sets. What is absent is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Metadata<'a> {
    /// The object's name.
    pub name: &'a str,
    /// The prefix from which the API server makes a name, if there is none.
    pub generate_name: &'a str,
    /// The namespace. Clear it for a cluster-scoped kind, as the API server does.
    pub namespace: &'a str,
    /// Each label's key and value.
    pub labels: Vec<(&'a str, &'a str)>,
    /// Each annotation's key and value.
    pub annotations: Vec<(&'a str, &'a str)>,
    /// The finalizers.
    pub finalizers: Vec<&'a str>,
    /// The owner references.
    pub owners: Vec<Owner<'a>>,
}

/// A view of an `OwnerReference`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owner<'a> {
    /// The owner's group and version.
    pub api_version: &'a str,
    /// The owner's kind.
    pub kind: &'a str,
    /// The owner's name.
    pub name: &'a str,
    /// The owner's UID.
    pub uid: &'a str,
    /// Whether this owner is the object's controller.
    pub is_controller: bool,
}

impl<'a> Metadata<'a> {
    /// Reads an object's `metadata`. A value of the wrong type counts as absent.
    pub fn from_json(metadata: &'a Value) -> Self {
        let owner = |owner: &'a Value| Owner {
            api_version: text(&owner["apiVersion"]),
            kind: text(&owner["kind"]),
            name: text(&owner["name"]),
            uid: text(&owner["uid"]),
            is_controller: owner["controller"] == true,
        };
        let owners = list(&metadata["ownerReferences"]);
        Self {
            name: text(&metadata["name"]),
            generate_name: text(&metadata["generateName"]),
            namespace: text(&metadata["namespace"]),
            labels: pairs(&metadata["labels"]).collect(),
            annotations: pairs(&metadata["annotations"]).collect(),
            finalizers: list(&metadata["finalizers"]).iter().map(text).collect(),
            owners: owners.iter().map(owner).collect(),
        }
    }

    /// It has a name of the given form, or a prefix for one, and the rest is valid. The namespace
    /// may be absent, since the request supplies it.
    pub fn check(&self, form: Name, at: Path<'_>, problems: &mut Problems) {
        if self.name.is_empty() && self.generate_name.is_empty() {
            problems.missing(at.field("name"), "set a name or a generateName");
        }
        self.check_given(form, at, problems);
    }

    /// The same for an object inside another, which needs no name.
    pub fn check_embedded(&self, at: Path<'_>, problems: &mut Problems) {
        self.check_given(Name::PathSegment, at, problems);
        // Here the API server keeps an exact repeat of an owner.
        let mut controllers = (0..).zip(&self.owners).filter(|(_, it)| it.is_controller);
        let first = controllers.next().map(|(_, owner)| owner);
        if let Some((index, _)) = controllers.find(|(_, owner)| Some(*owner) == first) {
            let message = "it repeats the controller; remove it";
            problems.add(at.item("ownerReferences", index), message);
        }
    }

    /// Each finalizer has a domain or is one of Kubernetes' own. Its own kinds demand this, and
    /// custom resources do not.
    pub fn check_finalizer_domains(&self, at: Path<'_>, problems: &mut Problems) {
        for (index, name) in self.finalizers.iter().enumerate() {
            let is_standard = matches!(*name, "kubernetes" | "orphan" | "foregroundDeletion");
            if !is_standard && !name.contains('/') && Name::Qualified.allows(name) {
                let message = format!("it has no domain; write it as example.com/{name}");
                problems.add(at.item("finalizers", index), message);
            }
        }
    }

    fn check_given(&self, form: Name, at: Path<'_>, problems: &mut Problems) {
        if !self.name.is_empty() {
            form.check(self.name, at.field("name"), problems);
        }
        if !self.generate_name.is_empty() && !self.prefix_fits(form) {
            let (prefix, advice) = (quoted(self.generate_name), form.advice());
            let message = format!("{prefix} cannot begin a name; use {advice}");
            problems.add(at.field("generateName"), message);
        }
        if !self.namespace.is_empty() {
            Name::DnsLabel.check(self.namespace, at.field("namespace"), problems);
        }
        check_labels(self.labels.iter().copied(), at.field("labels"), problems);
        let annotations = self.annotations.iter().copied();
        check_annotations(annotations, at.field("annotations"), problems);
        self.finalizers_are_valid(at.field("finalizers"), problems);
        self.owners_are_complete(at.field("ownerReferences"), problems);
    }

    fn prefix_fits(&self, form: Name) -> bool {
        // The API server cuts the prefix to make room for five characters of its own.
        let generated = || -> String {
            let start = self.generate_name.chars().take(58);
            start.chain("xxxxx".chars()).collect()
        };
        form.allows_prefix(self.generate_name)
            && (!self.name.is_empty() || form.allows(&generated()))
    }

    fn finalizers_are_valid(&self, at: Path<'_>, problems: &mut Problems) {
        for (index, name) in self.finalizers.iter().enumerate() {
            Name::Qualified.check(name, at.index(index), problems);
        }
        if self.finalizers.contains(&"orphan") && self.finalizers.contains(&"foregroundDeletion") {
            problems.add(at, "orphan cannot go with foregroundDeletion; remove one");
        }
    }

    fn owners_are_complete(&self, at: Path<'_>, problems: &mut Problems) {
        let mut controller = None;
        for (index, owner) in self.owners.iter().enumerate() {
            let at = at.index(index);
            let fields = [
                ("apiVersion", owner.api_version),
                ("kind", owner.kind),
                ("name", owner.name),
                ("uid", owner.uid),
            ];
            for (field, _) in fields.iter().filter(|(_, value)| value.is_empty()) {
                problems.missing(at.field(field), format_args!("give the owner's {field}"));
            }
            if owner.api_version.ends_with('/') || owner.api_version.matches('/').count() > 1 {
                let message = "it names no version; use a form such as apps/v1";
                problems.add(at.field("apiVersion"), message);
            }
            if (owner.api_version, owner.kind) == ("v1", "Event") {
                problems.add(at, "an Event cannot be an owner; remove this reference");
            }
            // The API server drops an exact repeat before it validates.
            if owner.is_controller && *controller.get_or_insert(owner) != owner {
                let message = "only one owner can be the controller";
                problems.add(at.field("controller"), message);
            }
        }
    }
}
