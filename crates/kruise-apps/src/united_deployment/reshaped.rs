//! v1alpha1 as the next release serves it, which is with the spec of v1beta1.
//!
//! The public type keeps the spec of the released versions. This one gives the next release its CRD,
//! and judges the JSON that is sent to it.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_core::OperatorConfig;
use kcrd_core::internal::{WebhookDefaults, resource};

use super::status::UnitedDeploymentStatus;
use super::v1beta1::UnitedDeploymentSpec;

/// One workload for each group of nodes, such as a zone, made from one template and scaled as a
/// whole.
#[resource(
    "apps.kruise.io/v1alpha1",
    since = KruiseNext,
    like = super::v1alpha1::UnitedDeployment,
    same_spec
)]
#[allow(unreachable_pub, reason = "the attribute is written for public types")]
pub struct UnitedDeployment {
    pub metadata: ObjectMeta,
    pub spec: UnitedDeploymentSpec,
    pub status: Option<UnitedDeploymentStatus>,
}

impl WebhookDefaults for UnitedDeployment {
    fn set_defaults(&mut self, config: &OperatorConfig) {
        self.spec.set_defaults(config);
    }

    #[cfg(feature = "validate")]
    fn complete(&mut self, old: Option<&Self>, config: &OperatorConfig) {
        self.spec.complete(old.map(|it| &it.spec), config);
    }
}

#[cfg(feature = "validate")]
impl kcrd_admission::Rules for UnitedDeployment {
    fn on_create(&self, check: &mut kcrd_admission::Check<'_>) {
        super::validation::is_valid(&self.metadata, &self.spec.view(), check);
        self.spec.has_a_workable_clone_set(check);
    }

    fn on_update(&self, old: &Self, check: &mut kcrd_admission::Check<'_>) {
        self.on_create(check);
        let (metadata, specs) = ([&self.metadata, &old.metadata], [&self.spec, &old.spec]);
        super::validation::update_is_valid(metadata, &specs.map(|it| it.view()), check);
    }
}
