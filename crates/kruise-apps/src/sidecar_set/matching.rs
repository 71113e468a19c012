//! Which pods a SidecarSet is for.

use k8s_openapi::api::core::v1::{Namespace, Pod};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use kcrd_core::internal::selector;

use super::{v1alpha1, v1beta1};

/// The label that the API server gives each namespace.
pub(super) const NAMESPACE_NAME_LABEL: &str = "kubernetes.io/metadata.name";

impl v1beta1::SidecarSet {
    /// Whether the set's selectors match this pod in this namespace.
    ///
    /// A pod selector that is absent, empty or invalid matches nothing. The namespace needs only
    /// its name and labels. A pause does not change the answer, though it stops injection.
    pub fn selects(&self, pod: &Pod, namespace: &Namespace) -> bool {
        self.try_match(pod, namespace) == Some(true)
    }

    /// `None` if the pod selector is invalid.
    pub(super) fn try_match(&self, pod: &Pod, namespace: &Namespace) -> Option<bool> {
        if !selects_namespace(&self.spec.namespace_selector, namespace) {
            return Some(false);
        }
        selects_pod(&self.spec.selector, pod)
    }
}

impl v1alpha1::SidecarSet {
    /// Like [`v1beta1::SidecarSet::selects`], where `spec.namespace` wins over the namespace
    /// selector.
    pub fn selects(&self, pod: &Pod, namespace: &Namespace) -> bool {
        let in_namespace = match self.spec.namespace.as_ref().filter(|it| !it.is_empty()) {
            Some(name) => namespace.metadata.name.as_ref() == Some(name),
            None => selects_namespace(&self.spec.namespace_selector, namespace),
        };
        in_namespace && selects_pod(&self.spec.selector, pod) == Some(true)
    }
}

fn selects_pod(pods: &Option<LabelSelector>, pod: &Pod) -> Option<bool> {
    match pods.as_ref().filter(|it| !selector::is_empty(it)) {
        Some(pods) => selector::matches(pods, pod.metadata.labels.as_ref()),
        None => Some(false),
    }
}

fn selects_namespace(namespaces: &Option<LabelSelector>, namespace: &Namespace) -> bool {
    namespaces.as_ref().is_none_or(|namespaces| {
        let mut labels = namespace.metadata.labels.clone().unwrap_or_default();
        labels.extend(
            namespace
                .metadata
                .name
                .clone()
                .map(|name| (NAMESPACE_NAME_LABEL.into(), name)),
        );
        selector::matches(namespaces, Some(&labels)) == Some(true)
    })
}

/// The values that a selector asks for under one key, in `matchLabels` or with `In`.
#[cfg(any(feature = "inject", feature = "validate"))]
pub(super) fn demanded_values<'a>(
    selector: &'a LabelSelector,
    key: &'a str,
) -> impl Iterator<Item = &'a str> {
    let label = selector.match_labels.as_ref().and_then(|it| it.get(key));
    let terms = selector.match_expressions.iter().flatten();
    let terms = terms.filter(move |it| it.key == key && it.operator == "In");
    let listed = terms.flat_map(|it| it.values.iter().flatten());
    label.into_iter().chain(listed).map(String::as_str)
}
