crate::shared::spec_paused::pause_by_spec!(super::v1alpha1::EphemeralJob);
