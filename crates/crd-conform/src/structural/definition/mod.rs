//! The API server's verdict on a `CustomResourceDefinition` itself.

mod conversion;
mod lists;
mod names;
mod rules;
mod shape;
mod structure;
mod versions;
mod written;

use k8s_rules::Kubernetes;
use serde_json::Value;

use super::finding::Verdict;
use super::metadata;
use super::node::Node;
use super::place::Place;
use super::rule::SchemaRule;
use super::wording::shown;

/// Judges an `apiextensions.k8s.io/v1` CRD as Kubernetes 1.34 judges a create with strict field
/// validation.
///
/// It checks the names, the versions, the conversion, that each schema is structural, that its
/// defaults fit it, and that its CEL rules compile and do not cost too much.
///
/// ```
/// use serde_json::json;
///
/// let crd = json!({
///     "apiVersion": "apiextensions.k8s.io/v1",
///     "kind": "CustomResourceDefinition",
///     "metadata": {"name": "widgets.example.com"},
///     "spec": {
///         "group": "example.com",
///         "scope": "Namespaced",
///         "names": {"kind": "Widget", "plural": "widgets"},
///         "versions": [{"name": "v1", "served": true, "storage": true, "schema": {
///             "openAPIV3Schema": {"type": "object", "properties": {"spec": {}}},
///         }}],
///     },
/// });
/// let verdict = crd_conform::structural::judge_crd(&crd);
/// assert!(verdict.findings[0].path.ends_with("properties.spec.type"));
/// ```
pub fn judge_crd(crd: &Value) -> Verdict {
    judge_crd_on(crd, Kubernetes::RECORDED)
}

/// As [`judge_crd`], with the fields, CEL functions and macros that another version takes in a new CRD.
pub fn judge_crd_on(crd: &Value, version: Kubernetes) -> Verdict {
    let mut verdict = Verdict::default();
    let top = Place::root(Node::empty());
    for (key, wanted) in [
        ("apiVersion", "apiextensions.k8s.io/v1"),
        ("kind", "CustomResourceDefinition"),
    ] {
        if crd[key] != wanted {
            let message = format!("must be {wanted}, not {}", shown(&crd[key]));
            verdict.add(SchemaRule::Kind, &top.key(key), message);
            return verdict;
        }
    }
    let mut crd = crd.clone();
    shape::decode(&mut crd, &mut verdict);
    if verdict
        .findings
        .iter()
        .any(|it| it.rule == SchemaRule::Type)
    {
        return verdict;
    }
    let decoded = verdict.findings.len();
    metadata::check_root(&crd, false, &top, &mut verdict);
    names::check(&crd, &top, &mut verdict);
    versions::check(&crd["spec"], &top.key("spec"), version, &mut verdict);
    conversion::check(
        &crd["spec"]["conversion"],
        &top.key("spec").key("conversion"),
        &mut verdict,
    );
    verdict.forget_mended(decoded);
    verdict
}
