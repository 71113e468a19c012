//! An object that is valid, and too large for `kubectl apply`.

use crd_conform::manifest::Document;
use serde_json::Value;

use super::finding::Problem;

/// The most that an object's annotations may take.
const ANNOTATION_BYTES: usize = 256 << 10;

/// A client-side apply keeps a copy of the object in an annotation.
pub(super) fn too_large_to_apply(object: &Value, document: &Document<'_>) -> Option<Problem> {
    // Measuring takes time. The text of an item of a `List` is not at hand, so its kind decides.
    let is_bulky = || {
        let kinds = ["CustomResourceDefinition", "ConfigMap", "Secret"];
        kinds.iter().any(|it| object["kind"] == *it)
    };
    let text = document.text();
    if !text.map_or_else(is_bulky, |it| it.len() > ANNOTATION_BYTES / 8) {
        return None;
    }
    let annotations = &object["metadata"]["annotations"];
    let options = annotations["argocd.argoproj.io/sync-options"].as_str();
    let has_option = |it: &&str| options.unwrap_or_default().contains(it);
    if ["ServerSideApply=true", "Replace=true"]
        .iter()
        .any(has_option)
    {
        return None;
    }
    let json = object.to_string();
    // Go writes each of these as six characters.
    let escapes = 5 * json.matches(['<', '>', '&']).count();
    let own = annotations.as_object().into_iter().flatten();
    let own = own.map(|(key, it)| key.len() + it.as_str().map_or(0, str::len));
    let bytes = json.len() + escapes + own.sum::<usize>();
    let message = format!(
        "`kubectl apply` would need {bytes} bytes of annotations for this object, and the server takes {ANNOTATION_BYTES}; apply it with --server-side, or make it smaller"
    );
    let warning = Problem::error("kubernetes.too-large-to-apply", "", message).into_warning();
    (bytes > ANNOTATION_BYTES).then_some(warning)
}
