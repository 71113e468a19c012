//! `--together`: the input as the objects of one cluster.

use std::borrow::Cow;
use std::collections::HashMap;

use kcrd_core::internal;
use kcrd_core::{Lookup, ObjectName, Objects};
use serde_json::Value;

use super::finding::Problem;

/// When an object reaches the cluster. Of two that clash, the later is refused.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Arrival {
    pub stage: Stage,
    pub position: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Unchanged,
    Changed,
    New,
}

pub(super) struct Cluster<'a> {
    objects: Objects<&'a Value>,
    /// By the object's address, which is all that a lookup returns.
    arrivals: HashMap<usize, Arrival>,
}

impl<'a> Cluster<'a> {
    pub(super) fn new(members: &'a [(Cow<'_, Value>, Arrival)]) -> Self {
        let arrivals = members.iter().map(|(it, arrival)| (address(it), *arrival));
        Self {
            objects: members.iter().map(|(it, _)| &**it).collect(),
            arrivals: arrivals.collect(),
        }
    }

    /// What the operator sees when an object of `kind` arrives.
    ///
    /// Other kinds are all there, since a pipeline retries until what an object needs exists.
    pub(super) fn before<'v>(&'v self, kind: &'v str, arrival: Arrival) -> impl Lookup + 'v {
        View {
            cluster: self,
            kind,
            arrival,
        }
    }
}

fn address(object: &Value) -> usize {
    std::ptr::from_ref(object).addr()
}

struct View<'a> {
    cluster: &'a Cluster<'a>,
    kind: &'a str,
    arrival: Arrival,
}

impl View<'_> {
    fn shown<'v>(&self, kind: &str, mut objects: Vec<&'v Value>) -> Vec<&'v Value> {
        if kind == self.kind {
            objects.retain(|it| self.cluster.arrivals.get(&address(it)) < Some(&self.arrival));
        }
        objects
    }
}

impl Lookup for View<'_> {
    fn list(&self, group: &str, kind: &str) -> Vec<&Value> {
        self.shown(kind, self.cluster.objects.list(group, kind))
    }

    fn get(&self, group: &str, kind: &str, namespace: Option<&str>, name: &str) -> Option<&Value> {
        self.cluster.objects.get(group, kind, namespace, name)
    }

    fn find(&self, index: &internal::Index, key: &str) -> Vec<&Value> {
        self.shown(index.kind, self.cluster.objects.find(index, key))
    }
}

pub(super) const REPEATED: &str = "together.duplicate";

/// The warning for the second document of one object.
pub(super) fn repeated(object: &Value) -> Problem {
    let message = "this object is in the input twice, and this copy replaces the earlier; keep one";
    Problem {
        other: Some(Box::new(ObjectName::of(object))),
        ..Problem::error(REPEATED, "metadata.name", message).into_warning()
    }
}
