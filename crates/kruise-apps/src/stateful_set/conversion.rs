use kcrd_core::internal::recast;
use kcrd_core::{ConversionError, Convert, Converted, Loss};

use super::{v1alpha1, v1beta1};

impl Convert<v1beta1::StatefulSet> for v1alpha1::StatefulSet {
    fn convert(&self) -> Result<Converted<v1beta1::StatefulSet>, ConversionError> {
        let set = v1beta1::StatefulSet {
            metadata: self.metadata.clone(),
            spec: recast(&self.spec)?,
            status: recast(&self.status)?,
        };
        Ok(Converted::new(set, Vec::new()))
    }
}

impl Convert<v1alpha1::StatefulSet> for v1beta1::StatefulSet {
    fn convert(&self) -> Result<Converted<v1alpha1::StatefulSet>, ConversionError> {
        let set = v1alpha1::StatefulSet {
            metadata: self.metadata.clone(),
            spec: recast(&self.spec)?,
            status: recast(&self.status)?,
        };
        let (spec, status) = (&self.spec, self.status.as_ref());
        // Go writes this one as `{}` even if nobody set it.
        let claims = spec.volume_claim_update_strategy.as_ref();
        let newer_fields = [
            (
                "spec.volumeClaimUpdateStrategy",
                claims.is_some_and(|it| it.type_.is_some()),
            ),
            ("spec.reserveOrdinals", spec.reserve_ordinals.is_some()),
            ("spec.lifecycle", spec.lifecycle.is_some()),
            ("spec.scaleStrategy", spec.scale_strategy.is_some()),
            (
                "spec.persistentVolumeClaimRetentionPolicy",
                spec.persistent_volume_claim_retention_policy.is_some(),
            ),
            ("spec.ordinals", spec.ordinals.is_some()),
            (
                "status.updatedReadyReplicas",
                status.is_some_and(|it| it.updated_ready_replicas.is_some()),
            ),
            (
                "status.updatedAvailableReplicas",
                status.is_some_and(|it| it.updated_available_replicas.is_some()),
            ),
            (
                "status.volumeClaims",
                status.is_some_and(|it| it.volume_claims.is_some()),
            ),
        ];
        let present = newer_fields.into_iter().filter(|&(_, is_set)| is_set);
        let lost = present.map(|(path, _)| Loss::new(path, "v1alpha1 has no such field"));
        Ok(Converted::new(set, lost.collect()))
    }
}
