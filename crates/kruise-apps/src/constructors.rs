//! Constructors of the common objects. Each gives one that Kruise admits, if its arguments are valid.

use k8s_openapi::api::core::v1::Container;
use kcrd_core::build::{reference, selector, template};
use kcrd_core::internal::each_version;
use kube_core::Resource;

use crate::v1alpha1::TargetReference;
use crate::v1beta1::{DaemonSet, SidecarContainer, SidecarSet, StatefulSet};

#[each_version(unreleased)]
impl version::CloneSet {
    /// A CloneSet whose pods have these labels and run this container.
    ///
    /// ```
    /// use kruise_apps::build::{Build, container};
    /// use kruise_apps::v1alpha1::CloneSet;
    ///
    /// let web = CloneSet::running("web", &[("app", "web")], container("web", "example.com/web:2"))
    ///     .with(|spec| spec.replicas = Some(4))
    ///     .in_namespace("shop");
    /// assert_eq!(web.spec.selector.match_labels.unwrap()["app"], "web");
    /// ```
    pub fn running(name: &str, labels: &[(&str, &str)], container: Container) -> Self {
        let mut set = Self::new(name, Default::default());
        set.spec.selector = selector(labels);
        set.spec.template = template(labels, container).into();
        set
    }
}

impl StatefulSet {
    /// A StatefulSet whose pods have these labels and run this container. Their DNS names come from
    /// a headless Service of the same name, which is yours to create.
    pub fn running(name: &str, labels: &[(&str, &str)], container: Container) -> Self {
        let mut set = Self::new(name, Default::default());
        set.spec.service_name = Some(name.to_owned());
        set.spec.selector = selector(labels);
        set.spec.template = template(labels, container).into();
        set
    }
}

impl DaemonSet {
    /// A DaemonSet whose pods have these labels and run this container.
    pub fn running(name: &str, labels: &[(&str, &str)], container: Container) -> Self {
        let mut set = Self::new(name, Default::default());
        set.spec.selector = selector(labels);
        set.spec.template = template(labels, container).into();
        set
    }
}

impl SidecarSet {
    /// A SidecarSet that adds a sidecar to the pods with these labels, in every namespace.
    pub fn injecting(
        name: &str,
        labels: &[(&str, &str)],
        sidecar: impl Into<SidecarContainer>,
    ) -> Self {
        let mut set = Self::new(name, Default::default());
        set.spec.selector = Some(selector(labels));
        set.spec.containers = Some(vec![sidecar.into()]);
        set
    }

    /// Limits it to the pods of one namespace.
    #[must_use]
    pub fn for_namespace(mut self, namespace: &str) -> Self {
        let name = [("kubernetes.io/metadata.name", namespace)];
        self.spec.namespace_selector = Some(selector(&name));
        self
    }
}

impl From<Container> for SidecarContainer {
    fn from(container: Container) -> Self {
        Self {
            container: container.into(),
            ..Self::default()
        }
    }
}

impl TargetReference {
    /// A reference to this workload.
    pub fn to(workload: &impl Resource<DynamicType = ()>) -> Self {
        let [api_version, kind, name] = reference(workload);
        Self {
            api_version,
            kind,
            name,
            ..Self::default()
        }
    }
}
