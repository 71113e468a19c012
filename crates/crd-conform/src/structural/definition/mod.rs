//! The API server's verdict on a `CustomResourceDefinition` itself.

mod conversion;
mod lists;
mod names;
mod rules;
mod shape;
mod structure;
mod versions;
mod written;

use serde_json::Value;

use super::finding::Verdict;
use super::metadata;
use super::node::Node;
use super::place::Place;
use super::rule::Rule;
use super::wording::shown;

/// Judges an `apiextensions.k8s.io/v1` CRD as a create with strict field validation does.
///
/// It checks the names, the versions, the conversion, that each schema is structural, that its
/// defaults fit it, and that its CEL rules compile. It passes a few CRDs that the server refuses,
/// since it follows most of CEL's types and only the larger parts of its estimate of cost.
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
    let mut verdict = Verdict::default();
    let top = Place::root(Node::empty());
    for (key, wanted) in [
        ("apiVersion", "apiextensions.k8s.io/v1"),
        ("kind", "CustomResourceDefinition"),
    ] {
        if crd[key] != wanted {
            let message = format!("must be {wanted}, not {}", shown(&crd[key]));
            verdict.add(Rule::Kind, &top.key(key), message);
            return verdict;
        }
    }
    let mut crd = crd.clone();
    shape::decode(&mut crd, &mut verdict);
    if verdict.findings.iter().any(|it| it.rule == Rule::Type) {
        return verdict;
    }
    let decoded = verdict.findings.len();
    metadata::check_root(&crd, false, &top, &mut verdict);
    names::check(&crd, &top, &mut verdict);
    versions::check(&crd["spec"], &top.key("spec"), &mut verdict);
    conversion::check(
        &crd["spec"]["conversion"],
        &top.key("spec").key("conversion"),
        &mut verdict,
    );
    verdict.forget_mended(decoded);
    verdict
}
