use super::{v1alpha1, v1beta1};
use crate::shared::spec_paused::pause_by_spec;

pause_by_spec!(v1alpha1::AdvancedCronJob, v1beta1::AdvancedCronJob);
