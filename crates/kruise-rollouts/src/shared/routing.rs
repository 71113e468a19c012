//! A traffic routing of either version, and the objects and scripts that it needs.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::Lookup;
use kcrd_core::internal::{Path, each_version};

use super::lookup::{Reference, neighbour};
use super::types::{GatewayTrafficRouting, IngressClassType, IngressTrafficRouting};
use super::v1beta1::ObjectRef;

/// The operator's ConfigMap, where an installation adds scripts of its own.
const SCRIPTS: &str = "kruise-rollout-configuration";
const INGRESS: (&str, &str) = ("networking.k8s.io", "Ingress");

pub(crate) struct Routing<'a> {
    pub service: &'a str,
    pub ingress: Option<&'a IngressTrafficRouting>,
    pub gateway: Option<&'a GatewayTrafficRouting>,
    pub custom: &'a [ObjectRef],
}

#[each_version]
impl<'a> From<&'a version::TrafficRoutingRef> for Routing<'a> {
    fn from(routing: &'a version::TrafficRoutingRef) -> Self {
        Self {
            service: &routing.service,
            ingress: routing.ingress.as_ref(),
            gateway: routing.gateway.as_ref(),
            custom: routing.custom_network_refs.as_deref().unwrap_or_default(),
        }
    }
}

impl<'a> Routing<'a> {
    pub(crate) fn has_provider(&self) -> bool {
        self.ingress.is_some() || self.gateway.is_some() || !self.custom.is_empty()
    }

    /// The objects that it names, each with the path of its name below `at`.
    pub(crate) fn references(&self, at: Path<'_>) -> Vec<Reference<'a>> {
        let reference = |path: Path<'_>, kind, name| Reference {
            path: path.into(),
            kind,
            name,
        };
        let mut all = vec![reference(
            at.field("service"),
            ("", "Service"),
            self.service,
        )];
        for (index, custom) in self.custom.iter().enumerate() {
            let at = at.item("customNetworkRefs", index);
            all.push(reference(
                at.field("name"),
                custom.group_and_kind(),
                &custom.name,
            ));
        }
        if let Some(ingress) = self.ingress {
            all.push(reference(at.field("ingress.name"), INGRESS, &ingress.name));
        }
        if let Some(name) = self.gateway.and_then(|it| it.http_route_name.as_ref()) {
            let kind = ("gateway.networking.k8s.io", "HTTPRoute");
            all.push(reference(at.field("gateway.httpRouteName"), kind, name));
        }
        all
    }

    /// The stable Ingress, in the namespace of `owner`.
    pub(crate) fn find_ingress<'b>(
        &self,
        others: &'b dyn Lookup,
        owner: &ObjectMeta,
    ) -> Option<&'b serde_json::Value> {
        neighbour(others, owner, INGRESS, &self.ingress?.name)
    }

    /// The class of the Ingress, if there is an Ingress.
    pub(crate) fn ingress_class(&self) -> Option<IngressClassType> {
        let class = self.ingress?.class_type.clone();
        let class = class.filter(|it| !it.as_str().is_empty());
        Some(class.unwrap_or(IngressClassType::Nginx))
    }

    /// Why nothing can configure the Ingress, if that is so.
    pub(crate) fn missing_script(&self, others: Option<&dyn Lookup>) -> Option<String> {
        let class = self.ingress_class()?;
        (!class.is_built_in() && !class.has_own_script(others)).then(|| {
            format!(
                "no built-in script serves the Ingress class {:?}, so routing never starts; use \
                 nginx, aliyun-alb, higress or mse, or add a script to the ConfigMap {SCRIPTS}",
                class.as_str()
            )
        })
    }
}

impl IngressClassType {
    pub(crate) fn is_built_in(&self) -> bool {
        matches!(
            self,
            Self::Nginx | Self::AliyunAlb | Self::Higress | Self::Mse
        )
    }

    /// Whether the installation has a script for the class. That takes the place of a built-in one.
    pub(crate) fn has_own_script(&self, others: Option<&dyn Lookup>) -> bool {
        // The operator's namespace is the installation's choice.
        let scripts = others.and_then(|it| it.get("", "ConfigMap", None, SCRIPTS));
        let key = format!("lua.traffic.routing.ingress.{self}");
        scripts.is_some_and(|it| it["data"][key].as_str().is_some_and(|it| !it.is_empty()))
    }
}
