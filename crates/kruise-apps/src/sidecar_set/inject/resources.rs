//! A sidecar's resources from its `resourcesPolicy`.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use k8s_openapi::api::core::v1::{Container, Pod, ResourceRequirements};
use k8s_openapi::apimachinery::pkg::api::resource::Quantity;
use k8s_rules::{GoRegex, quantity};

use crate::sidecar_set::common::{ResourcesPolicy, SidecarContainer, TargetContainersModeType};
use crate::sidecar_set::expression::{Amount, evaluate_for_pod};
use crate::sidecar_set::sidecar::is_native;
use crate::sidecar_set::v1beta1::SidecarSet;

/// The regular expressions that have been compiled so far, by their text.
#[derive(Default)]
pub(super) struct Patterns(Mutex<HashMap<String, Result<Arc<GoRegex>, String>>>);

impl Patterns {
    fn compiled(&self, pattern: &str) -> Result<Arc<GoRegex>, String> {
        let compile = || match GoRegex::new(pattern) {
            Ok(regex) => Ok(Arc::new(regex)),
            Err(problem) => Err(format!("{pattern:?} is no regular expression: {problem}")),
        };
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.entry(pattern.to_owned())
            .or_insert_with(compile)
            .clone()
    }
}

/// `None` if the sidecar has no policy.
pub(super) fn computed(
    sidecar: &SidecarContainer,
    sets: &[&SidecarSet],
    pod: &Pod,
    patterns: &Patterns,
) -> Result<Option<ResourceRequirements>, String> {
    let Some(policy) = &sidecar.resources_policy else {
        return Ok(None);
    };
    let targets = targets(policy, sets, pod, patterns)?;
    let combine = match &policy.target_containers_mode {
        TargetContainersModeType::Sum => Amount::plus,
        TargetContainersModeType::Max => Amount::max,
        other => {
            return Err(format!(
                "targetContainersMode is {:?}, not sum or max",
                other.as_str()
            ));
        }
    };
    let mut resources = ResourceRequirements::default();
    for (group, resource, formula) in sidecar.formulas() {
        let is_limit = group == "limits";
        let amounts = targets
            .iter()
            .map(|target| amount(target, is_limit, resource));
        let amounts: Vec<Option<Amount>> = amounts.collect::<Result<_, _>>()?;
        // A container without a limit has no bound, so neither has the sidecar.
        if is_limit && amounts.contains(&None) {
            continue;
        }
        let total = amounts.into_iter().flatten().fold(Amount::ZERO, combine);
        let result = evaluate_for_pod(formula, total)
            .map_err(|problem| format!("the formula for {group}.{resource} fails: {problem}"))?;
        let map = if is_limit {
            &mut resources.limits
        } else {
            &mut resources.requests
        };
        map.get_or_insert_default()
            .insert(resource.into(), Quantity(result.spelt()));
    }
    Ok(Some(resources))
}

fn targets<'a>(
    policy: &ResourcesPolicy,
    sets: &[&SidecarSet],
    pod: &'a Pod,
    patterns: &Patterns,
) -> Result<Vec<&'a Container>, String> {
    let pattern = policy
        .target_containers_name_regex
        .as_deref()
        .unwrap_or_default();
    let regex = patterns.compiled(pattern)?;
    let is_sidecar = |name: &str| {
        let lists = sets
            .iter()
            .flat_map(|set| [&set.spec.containers, &set.spec.init_containers]);
        lists
            .flatten()
            .flatten()
            .any(|it| it.container.name == name)
    };
    let running = pod.spec.iter().flat_map(|spec| {
        let init = spec.init_containers.iter().flatten();
        spec.containers
            .iter()
            .chain(init.filter(|it| is_native(it)))
    });
    let targets: Vec<&Container> = running
        .filter(|it| regex.matches(&it.name) == Some(true) && !is_sidecar(&it.name))
        .collect();
    if targets.is_empty() {
        return Err(format!("none of the pod's containers matches {pattern:?}"));
    }
    Ok(targets)
}

fn amount(container: &Container, is_limit: bool, resource: &str) -> Result<Option<Amount>, String> {
    let map = container
        .resources
        .as_ref()
        .and_then(|it| if is_limit { &it.limits } else { &it.requests }.as_ref());
    let parse = |Quantity(text): &Quantity| {
        let stored = quantity::rounded(text);
        stored
            .and_then(|it| Amount::parse_quantity(&it))
            .ok_or_else(|| {
                format!(
                    "{text:?} in the container {:?} is not a quantity",
                    container.name
                )
            })
    };
    map.and_then(|it| it.get(resource)).map(parse).transpose()
}

/// What the API server does before any webhook sees the pod.
pub(super) fn copy_limits_to_missing_requests(pod: &mut Pod) {
    if let Some(spec) = &mut pod.spec {
        let containers = spec
            .init_containers
            .iter_mut()
            .flatten()
            .chain(&mut spec.containers);
        for resources in containers.flat_map(|it| &mut it.resources) {
            for (name, limit) in resources.limits.iter().flatten() {
                let requests = resources.requests.get_or_insert_default();
                requests
                    .entry(name.clone())
                    .or_insert_with(|| limit.clone());
            }
        }
    }
}
