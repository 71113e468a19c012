//! The rules of every kind.

crate::rules! {
    /// The name is a DNS subdomain, and the labels, annotations, finalizers and owners are valid.
    Object METADATA = "crd.metadata";
    /// A field whose values the CRD lists has one of them.
    Object ENUM = "crd.enum";
    /// A string or a list is within the CRD's bounds on its length.
    Object LENGTH = "crd.length";
    /// A string matches the CRD's pattern.
    Object PATTERN = "crd.pattern";
    /// Each value is of the type that its field holds.
    Object UNREADABLE = "crd.unreadable";
    /// Each field is one that the types know.
    Warning UNKNOWN_FIELD = "crd.unknown-field";
    /// A field with known values has one of them, although the cluster would take any.
    Warning UNKNOWN_VALUE = "crd.unknown-value";
    /// The API server would take the pods that the operator makes from a template, or adds
    /// containers to.
    Warning POD_REFUSED = "pod.refused";
}
