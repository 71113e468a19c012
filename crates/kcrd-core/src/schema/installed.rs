//! A CRD as a cluster has it: with its conversion webhook, and perhaps not as its release has it.

use std::collections::BTreeMap;
use std::fmt;

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::{
    CustomResourceConversion, ServiceReference, WebhookClientConfig, WebhookConversion,
};
use serde_json::{Value, json};

use super::{Crd, PRESERVE};
use crate::release::{Operator, Release};

/// The conversion that an operator's Helm chart gives a kind with two versions.
pub(super) fn conversion(operator: Operator) -> Option<CustomResourceConversion> {
    let webhook = operator.conversion_webhook()?;
    let service = ServiceReference {
        namespace: webhook.namespace.to_owned(),
        name: webhook.service.to_owned(),
        path: Some(webhook.path.to_owned()),
        port: None,
    };
    Some(CustomResourceConversion {
        strategy: "Webhook".to_owned(),
        webhook: Some(WebhookConversion {
            client_config: Some(WebhookClientConfig {
                service: Some(service),
                ..WebhookClientConfig::default()
            }),
            conversion_review_versions: Vec::from_iter(
                webhook.review_versions.iter().map(|it| it.to_string()),
            ),
        }),
    })
}

/// How a cluster's CRD compares with the supported releases. It displays as a sentence for a log.
///
/// ```
/// # use kcrd_core::History;
/// # use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::CustomResourceDefinition;
/// fn at_start_up<K: History>(installed: &CustomResourceDefinition) -> Result<(), String> {
///     match K::conformance(installed) {
///         Some(found) if found.can_lose_data() => Err(found.to_string()),
///         Some(_) => Ok(()),
///         None => Err("that is the CRD of another kind".into()),
///     }
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg(feature = "schema")]
pub struct Conformance {
    /// The release with the nearest CRD. Of several that are as near, the newest that is released.
    pub release: Release,
    /// Where the CRD is not that release's. Descriptions, metadata and printer columns do not count,
    /// nor does the address of a webhook that can be the operator's.
    pub deviations: Vec<Deviation>,
    /// How many fields and settings differ, those inside a missing field included.
    distance: usize,
}

/// One place where a cluster's CRD is not its release's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg(feature = "schema")]
pub struct Deviation {
    /// `spec.conversion`, `spec.scope`, a version, or a version and a field: `v1beta1.spec.paused`.
    pub path: String,
    /// What is different there.
    pub message: String,
    /// Whether the cluster drops fields because of it, or cannot convert what it has stored.
    pub loses_data: bool,
}

impl Conformance {
    /// Whether the CRD is that of [`release`](Self::release).
    pub fn is_exact(&self) -> bool {
        self.deviations.is_empty()
    }

    /// Whether a field of the release is missing, or the conversion webhook is missing or wrong.
    pub fn can_lose_data(&self) -> bool {
        self.deviations.iter().any(|it| it.loses_data)
    }

    /// Compares `installed` with each release's CRDs of the same names, and gives the nearest.
    #[doc(hidden)]
    pub fn nearest(
        installed: &[Crd],
        crd_for: impl Fn(&Crd, Release) -> Option<Crd>,
    ) -> Option<Self> {
        let operator = Operator::of_group(&installed.first()?.spec.group)?;
        let found = Vec::from_iter(installed.iter().map(|it| (it, Places::of(it))));
        let compare = |release: Release| {
            let mut conformance = Self {
                release,
                deviations: Vec::new(),
                distance: 0,
            };
            let mut has_any = false;
            for (crd, places) in &found {
                let own =
                    crd_for(crd, release).filter(|it| it.spec.names.kind == crd.spec.names.kind);
                has_any |= own.is_some();
                conformance.compare(&own.as_ref().map(Places::of).unwrap_or_default(), places);
            }
            has_any.then_some(conformance)
        };
        let candidates = operator.releases().rev().filter_map(compare);
        let mut nearest = candidates.min_by_key(|it| (it.distance, !it.release.is_released()))?;
        for fault in installed.iter().filter_map(Self::webhook_fault) {
            nearest.add("spec.conversion", fault, true);
        }
        Some(nearest)
    }

    /// Why a CRD of one of the operators cannot convert between its versions.
    ///
    /// A chart may move the operator's Service, and the operator writes its own address and
    /// certificate into the CRD when it starts. So only what cannot be the operator is a fault.
    #[doc(hidden)]
    pub fn webhook_fault(crd: &Crd) -> Option<String> {
        let operator = Operator::of_group(&crd.spec.group)?;
        let own = operator.conversion_webhook()?;
        crd.spec
            .versions
            .iter()
            .filter(|it| it.served || it.storage)
            .nth(1)?;
        let conversion = crd
            .spec
            .conversion
            .as_ref()
            .filter(|it| it.strategy == "Webhook");
        let Some(config) = conversion.and_then(|it| it.webhook.as_ref()?.client_config.as_ref())
        else {
            return Some(
                "the conversion webhook is missing, so a write loses each field that the other version lacks".into(),
            );
        };
        let service = config.service.as_ref();
        let is_named = |name: &str| service.is_some_and(|it| it.name == name);
        let mut others = Operator::ALL.iter().filter(|it| **it != operator);
        let bundle = config.ca_bundle.as_ref().map_or(&[][..], |it| &it.0);
        // Kubebuilder's scaffold has the Service `system/webhook-service`, and a line break as its bundle.
        if is_named("webhook-service") || !bundle.is_empty() && bundle.trim_ascii().is_empty() {
            Some(format!(
                "the conversion webhook is a placeholder, and not {operator}'s"
            ))
        } else if let Some(other) = others.find(|it| {
            it.conversion_webhook()
                .is_some_and(|it| is_named(it.service))
        }) {
            Some(format!(
                "the conversion webhook is {other}'s, and not {operator}'s"
            ))
        } else if is_named(own.service) && service?.path.as_deref() != Some(own.path) {
            Some(format!("{operator} converts only at the path {}", own.path))
        } else {
            None
        }
    }

    fn compare(&mut self, Places(own): &Places, Places(found): &Places) {
        for (path, place) in own {
            match found.get(path) {
                Some(it) if it.keywords == place.keywords => continue,
                Some(it) => {
                    let loses = place.keywords[PRESERVE] == true && it.keywords[PRESERVE] != true;
                    self.add(
                        path,
                        format!("is {}, and not {}", it.keywords, place.keywords),
                        loses,
                    );
                }
                None if place.parent.is_empty() => self.add(path, "is missing".into(), false),
                None => {
                    if let Some(parent) = found.get(&place.parent) {
                        self.add(path, "is missing".into(), parent.keywords[PRESERVE] != true);
                    }
                }
            }
            self.distance += 1;
        }
        for (path, place) in found.iter().filter(|(path, _)| !own.contains_key(*path)) {
            if place.parent.is_empty() || own.contains_key(&place.parent) {
                self.add(path, "is not in the release".into(), false);
            }
            self.distance += 1;
        }
    }

    fn add(&mut self, path: &str, message: String, loses_data: bool) {
        self.deviations.push(Deviation {
            path: path.to_owned(),
            message,
            loses_data,
        });
    }
}

impl fmt::Display for Conformance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.is_exact() {
            true => write!(f, "the CRD is that of {}", self.release)?,
            false => write!(f, "the CRD is nearest to that of {}", self.release)?,
        }
        let mut deviations = self.deviations.iter();
        deviations.try_for_each(|it| write!(f, "; {}: {}", it.path, it.message))
    }
}

/// The scope, each served version and each field of a CRD, by path.
#[derive(Default)]
pub(super) struct Places(BTreeMap<String, Place>);

struct Place {
    /// Empty at the top.
    parent: String,
    keywords: Value,
}

impl Places {
    pub(super) fn of(crd: &Crd) -> Self {
        let mut places = Self::default();
        places.add("", "spec.scope".into(), json!(crd.spec.scope));
        for version in crd.spec.versions.iter().filter(|it| it.served) {
            let schema = version.schema.as_ref().map(|it| &it.open_api_v3_schema);
            places.add("", version.name.clone(), json!(schema));
            let subresources = version.subresources.clone().unwrap_or_default();
            let settings = json!({"storage": version.storage, "subresources": subresources});
            places.add("", format!("{} settings", version.name), settings);
        }
        places
    }

    pub(super) fn has_same_paths(&self, other: &Self) -> bool {
        self.0.keys().eq(other.0.keys())
    }

    fn add(&mut self, parent: &str, path: String, mut keywords: Value) {
        if let Value::Object(node) = &mut keywords {
            node.remove("description");
            if let Some(Value::Object(fields)) = node.remove("properties") {
                for (name, field) in fields {
                    self.add(&path, format!("{path}.{name}"), field);
                }
            }
            for (keyword, step) in [("items", "[]"), ("additionalProperties", ".*")] {
                if let Some(inner) = node.remove(keyword) {
                    self.add(&path, format!("{path}{step}"), inner);
                }
            }
            for keyword in ["enum", "required"] {
                if let Some(Value::Array(values)) = node.get_mut(keyword) {
                    values.sort_by_cached_key(Value::to_string);
                }
            }
        }
        let parent = parent.to_owned();
        self.0.insert(path, Place { parent, keywords });
    }
}
