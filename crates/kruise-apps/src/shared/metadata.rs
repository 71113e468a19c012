//! What Kruise demands of an object's metadata, beyond the API server's rules.

use k8s_openapi::apimachinery::pkg::apis::meta::v1::ObjectMeta;
use kcrd_admission::{Check, METADATA, Rule, checks};

/// An update keeps what identifies the object. Its finalizers need domains, even for the kinds that
/// Kruise does not hold to that on a create.
pub(crate) fn keeps_identity(
    new: &ObjectMeta,
    old: &ObjectMeta,
    rule: Rule,
    check: &mut Check<'_>,
) {
    checks::metadata_update(new, old, rule, check);
    checks::finalizer_domains(new, rule, check);
}

/// The longest name that leaves room for a hyphen and ten characters in a label's value. A
/// revision's hash and a time in seconds both take ten.
pub(crate) const LONGEST_STEM: usize = 52;

/// The length of the object's name, or of the one that the API server will generate.
pub(crate) fn name_length(meta: &ObjectMeta) -> usize {
    match (meta.name.as_deref(), meta.generate_name.as_deref()) {
        (None | Some(""), Some(prefix)) => prefix.len().min(58) + 5,
        (name, _) => name.unwrap_or_default().len(),
    }
}

/// The name leaves room for what Kruise appends. `outcome` says what happens if it does not.
pub(crate) fn name_leaves_room(
    meta: &ObjectMeta,
    outcome: &str,
    rule: Rule,
    check: &mut Check<'_>,
) {
    let length = name_length(meta);
    if length > LONGEST_STEM {
        let message = format!("with {length} characters, {outcome}; use at most {LONGEST_STEM}");
        check.fail(rule, METADATA.field("name"), message);
    }
}

/// The name and a revision's hash fit in the label `controller-revision-hash`.
pub(crate) fn name_fits_revision_label(meta: &ObjectMeta, rule: Rule, check: &mut Check<'_>) {
    let outcome = "the name and a revision's hash overflow the label controller-revision-hash, so no pod can be made";
    name_leaves_room(meta, outcome, rule, check);
}
