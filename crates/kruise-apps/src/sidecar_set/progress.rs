use crd_support::internal::progress::{Counts, Facts, fresh_status, stale};
use crd_support::{Progress, ProgressReport};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;

use super::common::{SidecarSetStatus, SidecarSetUpdateStrategy, SidecarSetUpdateStrategyType};
use super::{v1alpha1, v1beta1};
use crate::shared::partition::held_back;

/// `NotUpdate` counts as a pause. A pod that the update's selector skips, or that needs more than a
/// new image, looks like a waiting one and keeps it progressing.
impl Progress for v1beta1::SidecarSet {
    fn progress(&self) -> ProgressReport {
        report(&self.metadata, &self.spec.update_strategy, &self.status)
    }
}

/// As for [`v1beta1::SidecarSet`].
impl Progress for v1alpha1::SidecarSet {
    fn progress(&self) -> ProgressReport {
        report(&self.metadata, &self.spec.update_strategy, &self.status)
    }
}

fn report(
    metadata: &ObjectMeta,
    strategy: &Option<SidecarSetUpdateStrategy>,
    status: &Option<SidecarSetStatus>,
) -> ProgressReport {
    let Some(status) = fresh_status(metadata, status.as_ref(), |it| it.observed_generation) else {
        return stale();
    };
    let strategy = strategy.as_ref();
    let (desired, done) = (status.matched_pods, status.updated_ready_pods.unwrap_or(0));
    let held = held_back(strategy.and_then(|it| it.partition.as_ref()), desired);
    let facts = Facts {
        complete: done == desired,
        paused: strategy.is_some_and(|it| {
            it.paused == Some(true) || it.type_ == Some(SidecarSetUpdateStrategyType::NotUpdate)
        }),
        at_partition: held > 0 && done >= desired - held,
        failed: false,
    };
    Counts {
        desired,
        done,
        held,
        failed: 0,
        counted: "pods updated and ready",
    }
    .report(facts.verdict())
}
