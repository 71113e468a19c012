//! The mutating and the validating webhook.

use anyhow::Result;
use axum::Json;
use kruise_apps::OperatorConfig;
use kube::core::DynamicObject;
use kube::core::admission::{AdmissionRequest, AdmissionResponse, AdmissionReview};
use serde_json::{Value, json};

use crate::type_of;

type Review = Json<AdmissionReview<DynamicObject>>;

/// Fills in the defaults. The patch touches nothing else, so unknown fields stay.
pub(crate) async fn mutate(review: Review) -> Review {
    answer(review, |allowed, object, _| {
        let (_, version) = type_of(object)?;
        let defaulted = version.with_defaults(object, &OperatorConfig::default())?;
        Ok(allowed.with_patch(json_patch::diff(object, &defaulted))?)
    })
}

/// Refuses an object with all its errors at once. kubectl prints the warnings either way.
pub(crate) async fn validate(review: Review) -> Review {
    answer(review, |mut response, object, old| {
        let ((_, version), config) = (type_of(object)?, OperatorConfig::default());
        let findings = match old {
            Some(old) => version.check_update(object, old, &config)?,
            None => version.check(object, &config)?,
        };
        response.warnings = Some(findings.warnings().map(ToString::to_string).collect());
        if findings.is_accepted() {
            return Ok(response);
        }
        let errors: Vec<String> = findings.errors().map(ToString::to_string).collect();
        Ok(response.deny(errors.join("; ")))
    })
}

/// Gives `judge` an answer that allows, the object and the old object. Its error is a denial.
fn answer(
    Json(review): Review,
    judge: impl FnOnce(AdmissionResponse, &Value, Option<&Value>) -> Result<AdmissionResponse>,
) -> Review {
    let request: AdmissionRequest<DynamicObject> = match review.try_into() {
        Ok(request) => request,
        Err(error) => return Json(AdmissionResponse::invalid(error).into_review()),
    };
    let allowed = AdmissionResponse::from(&request);
    let old = request.old_object.map(|it| json!(it));
    let response = match request.object {
        Some(object) => judge(allowed.clone(), &json!(object), old.as_ref())
            .unwrap_or_else(|error| allowed.deny(error)),
        // A deletion has no object.
        None => allowed,
    };
    Json(response.into_review())
}
