//! A Service that misses the pods that it was meant for.

use std::borrow::Cow;
use std::collections::HashMap;

use kcrd_admission::ObjectName;
use serde_json::Value;

use super::finding::Problem;
use crate::index::with_namespace;

/// How many workloads of one label are compared with a selector.
const MOST_COMPARED: usize = 100;

/// Labels that a controller gives a pod, and no template has.
const ADDED: [&str; 6] = [
    "pod-template-hash",
    "controller-revision-hash",
    "statefulset.kubernetes.io/",
    "apps.kubernetes.io/",
    "kruise.io/",
    "kusionstack.io/",
];

/// The objects that make pods, by namespace, label and value.
pub(super) struct Pods<'a>(HashMap<[&'a str; 3], Vec<&'a Value>>);

impl<'a> Pods<'a> {
    pub(super) fn of(objects: impl Iterator<Item = &'a Value>) -> Self {
        let mut makers: HashMap<_, Vec<&Value>> = HashMap::new();
        for object in objects {
            for (key, value) in pairs(pod_labels(object)) {
                let label = [namespace(object), key, value];
                makers.entry(label).or_default().push(object);
            }
        }
        Self(makers)
    }

    /// The warning for a Service that selects no pod of the input, and would select those of one
    /// workload if they had more labels. kustomize's `commonLabels` leaves a CloneSet so.
    pub(super) fn missed_by(&self, service: &Value, default_namespace: &str) -> Option<Problem> {
        if service["kind"] != "Service" || service["apiVersion"] != "v1" {
            return None;
        }
        let service = &*with_namespace(Cow::Borrowed(service), default_namespace);
        let mut selector: Vec<_> = pairs(&service["spec"]["selector"]).collect();
        selector.retain(|(key, _)| !ADDED.iter().any(|it| key.contains(it)));
        let labels = selector
            .iter()
            .map(|&(key, value)| [namespace(service), key, value]);
        let makers = labels.map(|it| self.0.get(&it).map_or(&[][..], Vec::as_slice));
        let mut lists: Vec<&[&Value]> = makers.collect();
        lists.sort_by_key(|it| it.len());
        let lacked = |maker: &Value| {
            let labels = pod_labels(maker);
            Vec::from_iter(selector.iter().filter(|(key, value)| labels[key] != *value))
        };
        let rarest = lists.first()?;
        if rarest.len() > MOST_COMPARED || rarest.iter().any(|it| lacked(it).is_empty()) {
            return None;
        }
        let near = lists.iter().flat_map(|it| it.iter().take(MOST_COMPARED));
        let near = near.map(|it| (*it, lacked(it)));
        // A label with another value marks the pods of something else.
        let (maker, lacked) = near
            .filter(|(it, lacked)| lacked.iter().all(|(key, _)| pod_labels(it)[key].is_null()))
            .min_by_key(|(_, lacked)| lacked.len())?;
        let ((key, _), other) = (lacked.first()?, ObjectName::of(maker));
        let message = format!(
            "the pods of {other} lack the label {key:?}, so this Service selects none of them; add it to their template, or remove it here"
        );
        let at = k8s_rules::Path::root("spec.selector");
        let problem = Problem::at("together.service-selector", at.key(key).into(), message);
        Some(Problem {
            other: Some(Box::new(other)),
            ..problem.into_warning()
        })
    }
}

fn pod_labels(object: &Value) -> &Value {
    let template = &object["spec"]["template"];
    // A UnitedDeployment holds the whole spec of another workload.
    let mut inner = template.as_object().into_iter().flatten();
    let inner = inner.find_map(|(_, it)| it["spec"].get("template"));
    let pod = match object["kind"].as_str() {
        Some("Pod") => object,
        Some("CronJob") => &object["spec"]["jobTemplate"]["spec"]["template"],
        _ => inner.unwrap_or(template),
    };
    &pod["metadata"]["labels"]
}

fn pairs(map: &Value) -> impl Iterator<Item = (&str, &str)> {
    let entries = map.as_object().into_iter().flatten();
    entries.filter_map(|(key, value)| Some((key.as_str(), value.as_str()?)))
}

pub(super) fn namespace(object: &Value) -> &str {
    let namespace = object["metadata"]["namespace"].as_str();
    namespace.filter(|it| !it.is_empty()).unwrap_or("default")
}
