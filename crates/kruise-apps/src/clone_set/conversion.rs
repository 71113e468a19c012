use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;
use kcrd_core::internal::recast;
use kcrd_core::{ConversionError, Convert, Converted, Loss, Unknown};
use kube_core::ResourceExt;

use super::v1alpha1::CloneSetUpdateStrategyType as OldType;
use super::v1beta1::CloneSetPodUpdateStrategyType as Policy;
use super::v1beta1::CloneSetUpdateStrategyType::{OnDelete, RollingUpdate};
use super::{v1alpha1, v1beta1};
use crate::keys::{
    CLONE_SET_SCALING_EXCLUDE_PREPARING_DELETE_LABEL as EXCLUDE_LABEL,
    IMAGE_PRE_DOWNLOAD_MIN_UPDATED_READY_PODS_ANNOTATION as READY_PODS,
    IMAGE_PRE_DOWNLOAD_PARALLELISM_ANNOTATION as PARALLELISM,
    IMAGE_PRE_DOWNLOAD_TIMEOUT_SECONDS_ANNOTATION as TIMEOUT,
};
use crate::shared::types::InPlaceUpdateStrategy;

impl Convert<v1beta1::CloneSet> for v1alpha1::CloneSet {
    fn convert(&self) -> Result<Converted<v1beta1::CloneSet>, ConversionError> {
        let (mut spec, mut lost): (v1beta1::CloneSetSpec, _) = (recast(&self.spec)?, Vec::new());
        let scale = spec.scale_strategy.get_or_insert_default();
        let disables = self
            .spec
            .scale_strategy
            .as_ref()
            .and_then(|it| it.disable_pvc_reuse);
        scale.enable_pvc_reuse = Some(disables != Some(true));
        scale.exclude_preparing_delete = excludes_preparing_delete(self).then_some(true);

        // What neither version knows of the strategy goes along with its other settings.
        let is_on_delete = self.spec.is_on_delete();
        spec.update_strategy = Some(v1beta1::CloneSetUpdateStrategy {
            type_: Some(if is_on_delete {
                OnDelete
            } else {
                RollingUpdate
            }),
            rolling_update: rolling_update(self, &mut lost)?,
            ..Default::default()
        });
        let set = v1beta1::CloneSet {
            metadata: self.metadata.clone(),
            spec,
            status: self.status.clone(),
        };
        Ok(Converted::new(set, lost))
    }
}

impl Convert<v1alpha1::CloneSet> for v1beta1::CloneSet {
    fn convert(&self) -> Result<Converted<v1alpha1::CloneSet>, ConversionError> {
        let mut lost = Vec::new();
        let mut set = v1alpha1::CloneSet {
            metadata: self.metadata.clone(),
            spec: self.spec.to_v1alpha1(&mut lost)?,
            status: self.status.clone(),
        };
        let scale = self.spec.scale_strategy.as_ref();
        let excludes = scale.and_then(|it| it.exclude_preparing_delete);
        if excludes.is_some_and(|it| it != excludes_preparing_delete(self)) {
            let reason = "v1alpha1 says this with a label, which the conversion does not write";
            lost.push(Loss::new(
                "spec.scaleStrategy.excludePreparingDelete",
                reason,
            ));
        }
        let strategy = set.spec.update_strategy.get_or_insert_default();
        if let Some(mut in_place) = strategy.in_place_update_strategy.take() {
            let moved = take_pre_download(&mut in_place);
            let is_kept = !moved.is_empty() || in_place.grace_period_seconds.unwrap_or(0) != 0;
            strategy.in_place_update_strategy = is_kept.then_some(in_place);
            for (_, key, text) in moved {
                set.annotations_mut().insert(key.to_owned(), text);
            }
        }
        Ok(Converted::new(set, lost))
    }
}

impl v1beta1::CloneSetSpec {
    /// All but what v1alpha1 keeps in the metadata.
    pub(crate) fn to_v1alpha1(
        &self,
        lost: &mut Vec<Loss>,
    ) -> Result<v1alpha1::CloneSetSpec, ConversionError> {
        let mut spec: v1alpha1::CloneSetSpec = recast(self)?;
        let reuses = self
            .scale_strategy
            .as_ref()
            .and_then(|it| it.enable_pvc_reuse);
        let scale = spec.scale_strategy.get_or_insert_default();
        scale.disable_pvc_reuse = (reuses != Some(true)).then_some(true);

        let type_ = self
            .update_strategy
            .as_ref()
            .and_then(|it| it.type_.as_ref());
        if type_.is_some_and(|it| !["", "RollingUpdate", "OnDelete"].contains(&it.as_str())) {
            let reason = "it is not a known type";
            lost.push(Loss::new("spec.updateStrategy.type", reason));
        }
        if (self.update_strategy.iter()).any(|it| it.unknown != Unknown::default()) {
            let reason = "v1alpha1 has no place for an unknown field beside rollingUpdate";
            lost.push(Loss::new("spec.updateStrategy", reason));
        }
        let at = "spec.updateStrategy.rollingUpdate.podUpdatePolicy";
        let type_ = match self.pod_update_policy() {
            Some(_) if self.is_on_delete() => {
                lost.push(Loss::new(at, "OnDelete takes its place"));
                OldType::OnDelete
            }
            None if self.is_on_delete() => OldType::OnDelete,
            policy => known_policy(policy, at, lost).as_str().into(),
        };
        let rolling: Option<_> = self.rolling_update().map(recast).transpose()?;
        spec.update_strategy
            .insert(rolling.unwrap_or_default())
            .type_ = Some(type_);
        Ok(spec)
    }
}

fn excludes_preparing_delete(set: &impl ResourceExt) -> bool {
    set.labels()
        .get(EXCLUDE_LABEL)
        .is_some_and(|it| it == "true")
}

fn known_policy(policy: Option<&str>, at: &str, lost: &mut Vec<Loss>) -> Policy {
    match policy.filter(|it| !it.is_empty()).map(Policy::from) {
        Some(Policy::Other(_)) => {
            lost.push(Loss::new(at, "an unknown value becomes ReCreate"));
            Policy::ReCreate
        }
        known => known.unwrap_or(Policy::ReCreate),
    }
}

fn rolling_update(
    set: &v1alpha1::CloneSet,
    lost: &mut Vec<Loss>,
) -> Result<Option<v1beta1::RollingUpdateCloneSetStrategy>, ConversionError> {
    let rolling: Option<_> = recast(&set.spec.update_strategy)?;
    let mut rolling: v1beta1::RollingUpdateCloneSetStrategy = rolling.unwrap_or_default();
    if set.spec.is_on_delete() {
        if rolling != Default::default() {
            let reason = "OnDelete keeps no other setting";
            lost.push(Loss::new("spec.updateStrategy", reason));
        }
        return Ok(None);
    }
    let policy = known_policy(
        set.spec.pod_update_policy(),
        "spec.updateStrategy.type",
        lost,
    );
    rolling.pod_update_policy = Some(policy);

    let in_place = &mut rolling.in_place_update_strategy;
    for (field, ..) in in_place.iter_mut().flat_map(take_pre_download) {
        let at = format!("spec.updateStrategy.inPlaceUpdateStrategy.{field}");
        let reason = "in v1alpha1 Kruise reads only the annotation";
        lost.push(Loss::new(at, reason));
    }
    let texts = [PARALLELISM, TIMEOUT, READY_PODS].map(|key| set.annotations().get(key));
    let texts @ [parallelism, timeout, ready_pods] = texts.map(|it| it.filter(|it| !it.is_empty()));
    if texts.iter().any(Option::is_some) {
        let in_place = in_place.get_or_insert_default();
        in_place.image_pre_download_parallelism = parallelism.map(|it| {
            it.parse()
                .map_or_else(|_| IntOrString::String(it.clone()), IntOrString::Int)
        });
        in_place.image_pre_download_timeout_seconds = timeout.and_then(|it| it.parse().ok());
        in_place.image_pre_download_min_updated_ready_pods =
            ready_pods.and_then(|it| it.parse().ok());
    }
    Ok(Some(rolling))
}

/// Removes the settings that v1alpha1 has as annotations. Gives each one's field, key and text.
fn take_pre_download(
    from: &mut InPlaceUpdateStrategy,
) -> Vec<(&'static str, &'static str, String)> {
    let parallelism = from
        .image_pre_download_parallelism
        .take()
        .map(|it| match it {
            IntOrString::Int(count) => count.to_string(),
            IntOrString::String(text) => text,
        });
    let timeout = from.image_pre_download_timeout_seconds.take();
    let ready_pods = from.image_pre_download_min_updated_ready_pods.take();
    let taken = [
        parallelism.map(|it| ("imagePreDownloadParallelism", PARALLELISM, it)),
        timeout.map(|it| ("imagePreDownloadTimeoutSeconds", TIMEOUT, it.to_string())),
        ready_pods.map(|it| {
            (
                "imagePreDownloadMinUpdatedReadyPods",
                READY_PODS,
                it.to_string(),
            )
        }),
    ];
    taken.into_iter().flatten().collect()
}
