use kcrd_admission::{Check, Rule, Rules, SPEC, checks, rules};
use kcrd_core::Release::{KruiseNext, KruiseV1_9_0};
use kcrd_core::internal::{Path, each_version};

use crate::broadcast_job::validation::endless_job_has_no_limits;
use crate::image_pull_job::validation::image_reference;
use crate::image_pull_job::validation::template::{self, SelectorRules};

rules! {
    /// `spec.selector` and `spec.podSelector` follow the rules of an ImagePullJob.
    Object SELECTORS = "imagelistpulljob.selectors";
    /// `spec.images` has 1 to 255 items.
    Object IMAGES_COUNT = "imagelistpulljob.images-count";
    /// No two items of `spec.images` are written alike.
    Object IMAGES_UNIQUE = "imagelistpulljob.images-unique";
    /// Each item of `spec.images` is an image reference: `[host[:port]/]path[:tag][@digest]`.
    Object IMAGES_VALID = "imagelistpulljob.images-valid";
    /// The completion policy is `Always` or `Never`.
    Object COMPLETION_TYPE = "imagelistpulljob.completion-type";
    /// A job with the completion policy `Never` has no deadline and no `ttlSecondsAfterFinished`.
    Object NEVER_NO_LIMITS = "imagelistpulljob.never-no-limits";
    /// The feature gates `KruiseDaemon` and `ImagePullJobGate` are on. The Helm chart turns
    /// both on.
    Object GATE = "imagelistpulljob.gate";
    /// The parallelism and the deadline are ones that Kruise accepts on the ImagePullJob that it
    /// creates for each image.
    Warning JOBS_ACCEPTABLE = "imagelistpulljob.jobs-acceptable", since KruiseV1_8_4;
    /// `spec.parallelism` is an integer from 0 up, quoted or not. A percentage is refused.
    Object PARALLELISM_VALID = "imagelistpulljob.parallelism-valid", since KruiseNext;
}

#[each_version]
impl Rules for version::ImageListPullJob {
    fn on_create(&self, check: &mut Check<'_>) {
        let pull = &self.spec.template;
        template::gates_are_on(GATE, check);
        template::selectors_are_valid(pull, SelectorRules::all(SELECTORS), SPEC, check);
        let rules = [IMAGES_COUNT, IMAGES_UNIQUE, IMAGES_VALID];
        images_are_valid(&self.spec.images, rules, SPEC.field("images"), check);
        template::completion_type_is_known(pull, COMPLETION_TYPE, SPEC, check);
        endless_job_has_no_limits(&pull.completion_policy, [NEVER_NO_LIMITS; 2], SPEC, check);
        if check.config.is_at_least(KruiseNext) {
            template::parallelism_is_a_count(pull, PARALLELISM_VALID, SPEC, check);
        } else if check.config.is_at_least(KruiseV1_9_0) {
            template::parallelism_is_a_count(pull, JOBS_ACCEPTABLE, SPEC, check);
        }
        template::deadline_covers_timeout(pull, JOBS_ACCEPTABLE, SPEC, check);
    }
}

pub(crate) fn images_are_valid(
    images: &[String],
    [count, unique, valid]: [Rule; 3],
    at: Path<'_>,
    check: &mut Check<'_>,
) {
    if !(1..=255).contains(&images.len()) {
        let message = format!("there are {} images; list 1 to 255", images.len());
        check.fail(count, at, message);
    }
    for (index, image) in checks::repeats(images) {
        let message = format!("{image:?} is listed already; remove this item");
        check.fail(unique, at.index(index), message);
    }
    for (index, image) in images.iter().enumerate() {
        image_reference::is_valid(image, valid, at.index(index), check);
    }
}
