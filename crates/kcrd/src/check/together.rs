//! `--together`: the input as the objects of one cluster.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use kcrd_admission::{Lookup, ObjectName};
use serde_json::Value;

use super::finding::Problem;
use super::services::{Pods, namespace};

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

type Member<'a> = (Arrival, &'a Value);

/// The members that have each key of one index.
type Holders<'a> = HashMap<String, Arc<Vec<Member<'a>>>>;

/// Each list here is in the order of arrival, so a lookup never reads more than it returns.
pub(super) struct Cluster<'a> {
    by_kind: HashMap<[&'a str; 2], Vec<Member<'a>>>,
    /// Places in `members`, by group, kind and name, both with the namespace and without.
    by_name: HashMap<([&'a str; 3], Option<&'a str>), usize>,
    members: Vec<&'a Value>,
    indexes: Mutex<HashMap<&'static str, Holders<'a>>>,
    pub pods: Pods<'a>,
}

impl<'a> Cluster<'a> {
    pub(super) fn new(members: &'a [(Cow<'_, Value>, Arrival)]) -> Self {
        let (mut by_kind, mut by_name) = (HashMap::<_, Vec<Member<'_>>>::new(), HashMap::new());
        for (place, (object, arrival)) in members.iter().enumerate() {
            let object: &Value = object;
            let [api_version, kind, name] = [
                &object["apiVersion"],
                &object["kind"],
                &object["metadata"]["name"],
            ]
            .map(|it| it.as_str().unwrap_or_default());
            let group = api_version.split_once('/').unwrap_or_default().0;
            let of_kind = by_kind.entry([group, kind]).or_default();
            of_kind.push((*arrival, object));
            for namespace in [None, Some(namespace(object))] {
                by_name.insert(([group, kind, name], namespace), place);
            }
        }
        for members in by_kind.values_mut() {
            members.sort_by_key(|(arrival, _)| *arrival);
        }
        Self {
            by_kind,
            by_name,
            members: members.iter().map(|(it, _)| &**it).collect(),
            indexes: Mutex::default(),
            pods: Pods::of(members.iter().map(|(it, _)| &**it)),
        }
    }

    /// What the operator sees when an object of `kind` arrives.
    ///
    /// Other kinds are all there, since a pipeline retries until what an object needs exists.
    pub(super) fn before<'v>(&'v self, kind: &'v str, arrival: Arrival) -> View<'v, 'a> {
        View {
            cluster: self,
            kind,
            arrival,
        }
    }

    fn of_kind(&self, group: &str, kind: &str) -> &[Member<'a>] {
        let mut kinds = self.by_kind.iter();
        let found = kinds.find(|(names, _)| **names == [group, kind]);
        found.map_or(&[], |(_, members)| members)
    }

    fn build(&self, index: &kcrd_admission::Index) -> Holders<'a> {
        let mut holders = Holders::new();
        for member in self.of_kind(index.group, index.kind) {
            for key in (index.keys)(member.1) {
                let list = Arc::make_mut(holders.entry(key).or_default());
                if list.last().is_none_or(|last| last.0 != member.0) {
                    list.push(*member);
                }
            }
        }
        holders
    }
}

pub(super) struct View<'v, 'a> {
    cluster: &'v Cluster<'a>,
    kind: &'v str,
    arrival: Arrival,
}

impl View<'_, '_> {
    /// How many of these members of `kind` have arrived.
    fn arrived(&self, kind: &str, members: &[Member<'_>]) -> usize {
        members.partition_point(|(arrival, _)| kind != self.kind || *arrival < self.arrival)
    }
}

impl Lookup for View<'_, '_> {
    fn list(&self, group: &str, kind: &str) -> Vec<&Value> {
        let members = self.cluster.of_kind(group, kind);
        let arrived = members.iter().take(self.arrived(kind, members));
        arrived.map(|(_, object)| *object).collect()
    }

    fn get(&self, group: &str, kind: &str, namespace: Option<&str>, name: &str) -> Option<&Value> {
        let namespace = namespace.map(|it| if it.is_empty() { "default" } else { it });
        let place = self
            .cluster
            .by_name
            .get(&([group, kind, name], namespace))?;
        self.cluster.members.get(*place).copied()
    }

    fn find(
        &self,
        index: &kcrd_admission::Index,
        key: &str,
    ) -> Box<dyn ExactSizeIterator<Item = &Value> + '_> {
        let members = {
            let indexes = self.cluster.indexes.lock();
            let mut indexes = indexes.unwrap_or_else(PoisonError::into_inner);
            let built = indexes.entry(index.name);
            let built = built.or_insert_with(|| self.cluster.build(index));
            built.get(key).cloned().unwrap_or_default()
        };
        let places = 0..self.arrived(index.kind, &members);
        Box::new(places.map(move |it| members.get(it).map_or(&Value::Null, |it| it.1)))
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
