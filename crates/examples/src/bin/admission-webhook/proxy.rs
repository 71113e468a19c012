//! A typed mutating webhook: it puts a proxy ahead of a CloneSet's containers.

use anyhow::Result;
use axum::Json;
use kruise_apps::build::container;
use kruise_apps::v1alpha1::CloneSet;
use kube::core::DynamicObject;
use kube::core::admission::{AdmissionRequest, AdmissionResponse, AdmissionReview};
use serde_json::to_value;

pub(crate) async fn add(
    Json(review): Json<AdmissionReview<CloneSet>>,
) -> Json<AdmissionReview<DynamicObject>> {
    let request: AdmissionRequest<CloneSet> = match review.try_into() {
        Ok(request) => request,
        Err(error) => return Json(AdmissionResponse::invalid(error).into_review()),
    };
    let allowed = AdmissionResponse::from(&request);
    let response = match request.object {
        Some(set) => patched(allowed.clone(), set).unwrap_or_else(|error| allowed.deny(error)),
        None => allowed,
    };
    Json(response.into_review())
}

/// The type writes back exactly what it read, so the difference is a patch for the request's object.
fn patched(allowed: AdmissionResponse, mut set: CloneSet) -> Result<AdmissionResponse> {
    let before = to_value(&set)?;
    let template = &mut *set.spec.template;
    if set.spec.selector == Default::default() {
        set.spec.selector.match_labels =
            template.metadata.as_ref().and_then(|it| it.labels.clone());
    }
    let containers = &mut template.spec.get_or_insert_default().containers;
    if containers.iter().all(|it| it.name != "proxy") {
        containers.insert(0, container("proxy", "example.com/proxy:1"));
    }
    Ok(allowed.with_patch(json_patch::diff(&before, &to_value(&set)?))?)
}

#[cfg(test)]
mod tests {
    use serde_json::{from_slice, from_value, json};

    use super::*;

    #[tokio::test]
    async fn the_patch_fits_an_object_with_unknown_and_missing_fields() {
        let web = json!({ "name": "web", "image": "web:1", "novelty": true });
        let labels = json!({ "app": "web" });
        let template = json!({ "metadata": { "labels": labels }, "spec": { "containers": [web] } });
        let mut object = json!({ "metadata": { "name": "web" }, "spec": { "template": template } });
        let (group, version) = ("apps.kruise.io", "v1alpha1");
        let review = json!({
            "apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview",
            "request": {
                "uid": "1", "name": "web", "operation": "CREATE", "userInfo": {}, "dryRun": false,
                "kind": { "group": group, "version": version, "kind": "CloneSet" },
                "resource": { "group": group, "version": version, "resource": "clonesets" },
                "object": object,
            },
        });

        let Json(answer) = add(Json(from_value(review).unwrap())).await;
        let patch: json_patch::Patch =
            from_slice(&answer.response.unwrap().patch.unwrap()).unwrap();
        json_patch::patch(&mut object, &patch).unwrap();
        let proxy = json!({ "name": "proxy", "image": "example.com/proxy:1" });
        assert_eq!(
            object["spec"]["template"]["spec"]["containers"],
            json!([proxy, web])
        );
        assert_eq!(object["spec"]["selector"], json!({ "matchLabels": labels }));
    }
}
