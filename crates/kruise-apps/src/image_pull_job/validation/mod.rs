pub(crate) mod image_reference;
pub(crate) mod template;

use kcrd_admission::{Check, Rules, SPEC, rules};
use kcrd_core::internal::each_version;

use super::common::ImagePullJobSpec;
use crate::broadcast_job::validation::endless_job_has_no_limits;
use template::SelectorRules;

rules! {
    /// `spec.selector` has `names` or label terms, not both. `[]` and `{}` count too, unless a
    /// default is due: Kruise drops them when it sets one.
    Object NAMES_XOR_LABELS = "imagepulljob.names-xor-labels";
    /// The label terms of `spec.selector` are valid. There may be none.
    Object SELECTOR_VALID = "imagepulljob.selector-valid";
    /// `spec.selector.names` names no node twice.
    Object NAMES_UNIQUE = "imagepulljob.names-unique";
    /// `spec.selector` and `spec.podSelector` are not both present.
    Object SELECTOR_XOR_POD_SELECTOR = "imagepulljob.selector-xor-pod-selector";
    /// `spec.podSelector` is a valid label selector. It may be empty.
    Object POD_SELECTOR_VALID = "imagepulljob.pod-selector-valid";
    /// `spec.image` is an image reference: `[host[:port]/]path[:tag][@digest]`.
    Object IMAGE_VALID = "imagepulljob.image-valid";
    /// `spec.parallelism` is an integer from 0 up, quoted or not. A percentage is refused.
    Object PARALLELISM_VALID = "imagepulljob.parallelism-valid", since KruiseV1_9_0;
    /// The completion policy is `Always` or `Never`.
    Object COMPLETION_TYPE = "imagepulljob.completion-type";
    /// The job's deadline is no shorter than the timeout of one pull, which is 600 seconds unless
    /// set.
    Object DEADLINE_COVERS_TIMEOUT = "imagepulljob.deadline-covers-timeout", since KruiseV1_8_4;
    /// A job with the completion policy `Never` has no deadline and no `ttlSecondsAfterFinished`.
    Object NEVER_NO_LIMITS = "imagepulljob.never-no-limits";
    /// The feature gates `KruiseDaemon` and `ImagePullJobGate` are on. The Helm chart turns
    /// both on.
    Object GATE = "imagepulljob.gate";
    /// `spec.pullSecrets` keeps its items and their order.
    Update UPDATE_PULL_SECRETS_IMMUTABLE = "imagepulljob.update-pull-secrets-immutable", since KruiseV1_9_0;
}

#[each_version]
impl Rules for version::ImagePullJob {
    fn on_create(&self, check: &mut Check<'_>) {
        job_is_valid(&self.spec, check);
    }

    fn on_update(&self, old: &Self, check: &mut Check<'_>) {
        job_is_valid(&self.spec, check);
        if self.spec.template.pull_secrets != old.spec.template.pull_secrets {
            let message = "an update cannot change the pull secrets or their order; keep them, or create a new job";
            let at = SPEC.field("pullSecrets");
            check.fail(UPDATE_PULL_SECRETS_IMMUTABLE, at, message);
        }
    }
}

fn job_is_valid(spec: &ImagePullJobSpec, check: &mut Check<'_>) {
    let pull = &spec.template;
    let selector_rules = SelectorRules {
        names_xor_labels: NAMES_XOR_LABELS,
        selector_valid: SELECTOR_VALID,
        names_unique: NAMES_UNIQUE,
        selector_xor_pod_selector: SELECTOR_XOR_POD_SELECTOR,
        pod_selector_valid: POD_SELECTOR_VALID,
    };
    template::gates_are_on(GATE, check);
    template::selectors_are_valid(pull, selector_rules, SPEC, check);
    image_reference::is_valid(&spec.image, IMAGE_VALID, SPEC.field("image"), check);
    template::parallelism_is_a_count(pull, PARALLELISM_VALID, SPEC, check);
    template::completion_type_is_known(pull, COMPLETION_TYPE, SPEC, check);
    template::deadline_covers_timeout(pull, DEADLINE_COVERS_TIMEOUT, SPEC, check);
    endless_job_has_no_limits(&pull.completion_policy, [NEVER_NO_LIMITS; 2], SPEC, check);
}
