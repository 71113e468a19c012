/// On a pod: the probes that its serverless platform should run, as a JSON list of
/// [`PodContainerProbe`](crate::v1alpha1::PodContainerProbe) without `markerPolicy`.
pub const POD_PROBE_MARKER_PROBES_ANNOTATION: &str = "kruise.io/podprobe";

/// On a pod: the comma-separated names of the PodProbeMarkers that those probes came from.
pub const POD_PROBE_MARKER_LIST_ANNOTATION: &str = "kruise.io/podprobemarker-list";
