//! The steps of Kruise's pod webhook, in its order.

use std::fmt;
use std::sync::OnceLock;

use k8s_openapi::api::core::v1::{Namespace, Pod};
use kcrd_core::{Defaults, OperatorConfig};

use super::outcome::{Preview, Refusal, name};
use super::placement::Additions;
use super::resources::{self, Patterns};
use super::startup::{self, BadPriority};
use super::{annotations, selection, server};
use crate::sidecar_set::canary::base_of;
use crate::sidecar_set::stored;
use crate::sidecar_set::v1beta1::SidecarSet;

/// Previews many pods under the same sets. It defaults and hashes each set once, and compiles each
/// regular expression once. Threads can share it.
pub struct Injector<'a> {
    /// In the order in which Kruise applies them.
    sets: Vec<Candidate<'a>>,
    patterns: Patterns,
    config: OperatorConfig,
}

struct Candidate<'a> {
    given: &'a SidecarSet,
    /// Labels that a pod must have, which rules most pods out at a glance.
    required: Vec<(&'a String, &'a String)>,
    /// Made when the first pod matches.
    forms: OnceLock<Forms>,
}

struct Forms {
    /// With only its own defaults, and without the fields that the release does not know.
    short: SidecarSet,
    stored: SidecarSet,
}

impl Forms {
    fn of(set: &SidecarSet, config: &OperatorConfig) -> Self {
        let (mut short, _) = kcrd_core::internal::known(set);
        short.apply_defaults_with(config);
        let mut stored = short.clone();
        stored::drop_unknown_fields(&mut short, config);
        stored.store(config);
        Self { short, stored }
    }
}

impl<'a> Injector<'a> {
    /// Takes the cluster's sets and the operator's settings. See [`preview`](super::preview) for
    /// their order.
    pub fn new(sets: impl IntoIterator<Item = &'a SidecarSet>, config: &OperatorConfig) -> Self {
        let candidate = |given| Candidate {
            given,
            required: selection::required_labels(given),
            forms: OnceLock::new(),
        };
        let mut sets: Vec<Candidate<'a>> = sets.into_iter().map(candidate).collect();
        sets.sort_by_key(|it| !selection::names_namespaces(it.given));
        Self {
            sets,
            patterns: Patterns::default(),
            config: config.clone(),
        }
    }

    /// What becomes of a new pod in this namespace, which needs only its name and labels.
    pub fn preview(&self, pod: &Pod, namespace: &Namespace) -> Result<Preview, Refusal> {
        let namespace_name = namespace.metadata.name.as_deref().unwrap_or_default();
        let labels = namespace.metadata.labels.as_ref();
        let is_skipped =
            !self.config.pod_webhook_gate || self.config.skips_namespace(namespace_name, labels);

        let (mut short_sets, mut stored_sets) = (Vec::new(), Vec::new());
        for Candidate {
            given,
            required,
            forms,
        } in self.sets.iter().filter(|_| !is_skipped)
        {
            let has = |&(key, value): &(&String, &String)| {
                pod.metadata.labels.as_ref().and_then(|it| it.get(key)) == Some(value)
            };
            if required.iter().all(has) && selection::applies(given, pod, namespace)? {
                let forms = forms.get_or_init(|| Forms::of(given, &self.config));
                short_sets.push(&forms.short);
                stored_sets.push(&forms.stored);
            }
        }

        let bases = short_sets
            .iter()
            .filter_map(|&it| base_of(&it.metadata, &self.config));
        let bases: Vec<&str> = bases.collect();
        for sets in [&mut short_sets, &mut stored_sets] {
            sets.retain(|set| !bases.contains(&name(set)));
        }

        // The API server defaults a pod before the webhook, and again after it.
        let (mut short, mut stored) = (pod.clone(), pod.clone());
        server::default(&mut stored);
        if !is_skipped {
            self.mutate(&mut stored, &stored_sets)?;
            self.mutate(&mut short, &short_sets)?;
        }
        if !stored_sets.is_empty() {
            annotations::record_hashes(&stored_sets, &mut stored.metadata)
                .map_err(Refusal::of_the_pod)?;
        }
        server::default(&mut stored);
        let invalid = server::verdict(&stored);

        let pinned = short_sets.iter().filter(|set| selection::may_pin(set, pod));
        Ok(Preview {
            pod: short,
            stored,
            injected: short_sets.iter().map(|set| name(set).to_owned()).collect(),
            pinned: pinned.map(|set| name(set).to_owned()).collect(),
            is_skipped,
            invalid,
        })
    }

    fn mutate(&self, pod: &mut Pod, sets: &[&SidecarSet]) -> Result<(), Refusal> {
        startup::add_readiness_gate(pod, &self.config);
        if !sets.is_empty() {
            self.inject(pod, sets)?;
        }
        startup::add_launch_barriers(pod).map_err(|it| blame(&it, sets))?;
        startup::take_over_liveness_probes(pod, &self.config);
        Ok(())
    }

    fn inject(&self, pod: &mut Pod, sets: &[&SidecarSet]) -> Result<(), Refusal> {
        resources::copy_limits_to_missing_requests(pod);
        for set in sets {
            annotations::patch(set, &mut pod.metadata)
                .map_err(|reason| Refusal::by(set, reason))?;
        }
        let mut additions = Additions::default();
        for set in sets {
            let built = additions.build(set, sets, pod, &self.patterns, &self.config);
            built.map_err(|reason| Refusal::by(set, reason))?;
        }
        additions.place(pod, &self.config);
        annotations::list_injected(sets, &mut pod.metadata);
        resources::copy_limits_to_missing_requests(pod);
        Ok(())
    }
}

impl fmt::Debug for Injector<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.sets.iter().map(|it| name(it.given));
        f.debug_tuple("Injector")
            .field(&Vec::from_iter(names))
            .finish()
    }
}

/// Names the set that the container comes from, if it is a sidecar.
fn blame(BadPriority { container, value }: &BadPriority, sets: &[&SidecarSet]) -> Refusal {
    let reason = format!(
        "the launch priority of the container {container:?} is {value:?}; write a whole number as its value"
    );
    let has_it = |set: &&&SidecarSet| {
        set.spec
            .containers
            .iter()
            .flatten()
            .any(|it| it.container.name == *container)
    };
    match sets.iter().find(has_it) {
        Some(set) => Refusal::by(set, reason),
        None => Refusal::of_the_pod(reason),
    }
}
