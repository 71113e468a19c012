/// On a v1alpha1 DaemonSet: `true` lets the partition hold back new pods too. In v1beta1 it is
/// `spec.scaleStrategy.partitionedScaling`.
pub const DAEMON_SET_PROGRESSIVE_CREATE_POD_ANNOTATION: &str =
    "daemonset.kruise.io/progressive-create-pod";
