//! Where the webhook of v1beta1 differs from that of v1alpha1.

use kcrd_admission::{Check, Rules, SPEC, checks};
use kcrd_core::internal::Path;
use kcrd_core::internal::percent::quoted;

use super::POLICIES;
use super::rules::*;
use crate::clone_set::v1beta1::CloneSet;
use crate::image_pull_job::progress::node_count;
use crate::shared::types::InPlaceUpdateStrategy;

const ROLLING: Path<'static> = Path::root("spec.updateStrategy.rollingUpdate");

impl Rules for CloneSet {
    fn on_create(&self, check: &mut Check<'_>) {
        self.is_valid(check);
        let type_ = self
            .spec
            .update_strategy
            .as_ref()
            .and_then(|it| it.type_.as_ref());
        let at = SPEC.field("updateStrategy.type");
        checks::one_of(
            type_,
            &["RollingUpdate", "OnDelete"],
            UPDATE_TYPE,
            at,
            check,
        );
        let Some(rolling) = self.spec.rolling_update() else {
            return;
        };
        let (policy, at) = (
            self.spec.pod_update_policy(),
            ROLLING.field("podUpdatePolicy"),
        );
        checks::one_of(policy, POLICIES, UPDATE_TYPE, at, check);
        if rolling.partition.is_none() {
            let message = "it gets no default under this type; give it, or remove rollingUpdate";
            check.fail(PARTITION_VALID, ROLLING.field("partition"), message);
        }
        if let Some(in_place) = &rolling.in_place_update_strategy {
            pre_download_is_valid(in_place, ROLLING.field("inPlaceUpdateStrategy"), check);
        }
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        self.on_create(check);
        self.keeps_its_identity(old, check);
        self.spec
            .changes_in_place(&old.spec, UPDATE_NEVER_MADE, check);
    }
}

fn pre_download_is_valid(in_place: &InPlaceUpdateStrategy, at: Path<'_>, check: &mut Check<'_>) {
    if let Some(value) = &in_place.image_pre_download_parallelism
        && node_count(value).is_none_or(|count| count < 0)
    {
        let message = format!(
            "{} is not valid; use a number of nodes from 0 up",
            quoted(value)
        );
        let at = at.field("imagePreDownloadParallelism");
        check.fail(PRE_DOWNLOAD_VALID, at, message);
    }
    for (field, value) in [
        (
            "imagePreDownloadTimeoutSeconds",
            in_place.image_pre_download_timeout_seconds,
        ),
        (
            "imagePreDownloadMinUpdatedReadyPods",
            in_place.image_pre_download_min_updated_ready_pods,
        ),
    ] {
        checks::at_least(value, 0, PRE_DOWNLOAD_VALID, at.field(field), check);
    }
}
