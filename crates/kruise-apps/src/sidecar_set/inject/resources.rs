//! A sidecar's resources from its `resourcesPolicy`.

use k8s_openapi::api::core::v1::{Container, Pod, ResourceRequirements};
use k8s_openapi::apimachinery::pkg::api::resource::Quantity;

use crate::sidecar_set::common::{ResourcesPolicy, SidecarContainer, TargetContainersModeType};
use crate::sidecar_set::expression::{Amount, evaluate_for_pod};
use crate::sidecar_set::name_pattern;
use crate::sidecar_set::sidecar::is_native;
use crate::sidecar_set::v1beta1::SidecarSet;

/// `None` if the sidecar has no policy.
pub(super) fn computed(
    sidecar: &SidecarContainer,
    sets: &[SidecarSet],
    pod: &Pod,
) -> Result<Option<ResourceRequirements>, String> {
    let Some(policy) = &sidecar.resources_policy else {
        return Ok(None);
    };
    let targets = targets(policy, sets, pod)?;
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
        let total = amounts
            .into_iter()
            .flatten()
            .fold(Amount::Quantity(0), combine);
        let result = evaluate_for_pod(formula, total.thousandths())
            .map_err(|problem| format!("the formula for {group}.{resource} fails: {problem}"))?;
        let map = if is_limit {
            &mut resources.limits
        } else {
            &mut resources.requests
        };
        map.get_or_insert_default()
            .insert(resource.into(), quantity(result, resource));
    }
    Ok(Some(resources))
}

fn targets<'a>(
    policy: &ResourcesPolicy,
    sets: &[SidecarSet],
    pod: &'a Pod,
) -> Result<Vec<&'a Container>, String> {
    let pattern = policy
        .target_containers_name_regex
        .as_deref()
        .unwrap_or_default();
    let regex = name_pattern::compile(pattern)
        .map_err(|problem| format!("{pattern:?} is no regular expression: {problem}"))?;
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
        .filter(|it| regex.is_match(&it.name) && !is_sidecar(&it.name))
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
        Amount::parse_quantity(text).ok_or_else(|| {
            format!(
                "{text:?} in the container {:?} is not a quantity",
                container.name
            )
        })
    };
    map.and_then(|it| it.get(resource)).map(parse).transpose()
}

/// The shortest exact spelling. Kruise may spell the same value with another suffix.
fn quantity(thousandths: i64, resource: &str) -> Quantity {
    let (mut count, mut suffix) = (thousandths, "m");
    if count % 1000 == 0 {
        (count, suffix) = (count / 1000, "");
        for larger in ["Ki", "Mi", "Gi", "Ti", "Pi"] {
            if resource == "memory" && count != 0 && count % 1024 == 0 {
                (count, suffix) = (count / 1024, larger);
            }
        }
    }
    Quantity(format!("{count}{suffix}"))
}
