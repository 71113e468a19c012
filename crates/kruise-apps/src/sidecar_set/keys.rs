/// On a v1alpha1 SidecarSet: a name for its revision. In v1beta1 it is `spec.customVersion`.
pub const SIDECAR_SET_CUSTOM_VERSION_LABEL: &str = "apps.kruise.io/sidecarset-custom-version";
