use kruise_apps::{ConversionError, Convert, KINDS, v1beta1};
use testkit::{ThereAndBack, edit, object};

use super::{BROADCAST, PULL, V1BETA1};
use crate::job_support::assert_lossless_conversion;

#[test]
fn common_fields_are_copied() {
    for edits in [
        BROADCAST,
        "spec.paused=false; spec.timeZone=''; status={type: Job, active: [{name: report-1}]}",
    ] {
        assert_lossless_conversion("AdvancedCronJob", V1BETA1, edits);
    }
}

#[test]
fn an_image_job_has_no_v1alpha1_form() {
    let cron: v1beta1::AdvancedCronJob = object(V1BETA1, PULL);
    let Err(ConversionError::Unconvertible { path, .. }) = cron.convert() else {
        panic!("it should be refused");
    };
    assert_eq!(path, "spec.template.imageListPullJobTemplate");
}

#[test]
fn generated_objects_return_unchanged() {
    for version in ["v1alpha1", "v1beta1"] {
        ThereAndBack::new(KINDS, "AdvancedCronJob", version)
            .seeds(12)
            .prepare(|it, _| edit(it, "spec.template.imageListPullJobTemplate=null"))
            .run();
    }
}
