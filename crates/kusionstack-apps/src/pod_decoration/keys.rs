/// On a pod, followed directly by a PodDecoration's name: the revision that the pod carries.
pub const POD_DECORATION_REVISION_LABEL_PREFIX: &str = "poddecoration.kusionstack.io/pd-";
/// On a pod: the name and revision of each PodDecoration that it carries, as JSON.
pub const POD_DECORATION_REVISIONS_ANNOTATION: &str = "poddecoration.kusionstack.io/revisions";
