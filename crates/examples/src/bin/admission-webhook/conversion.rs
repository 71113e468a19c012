//! The conversion webhook.

use anyhow::{Context, Result, ensure};
use axum::Json;
use kube::core::Status;
use kube::core::conversion::{ConversionRequest, ConversionResponse, ConversionReview};
use serde_json::Value;

use crate::type_of;

/// Converts all objects of the request, or none.
pub(crate) async fn convert(Json(review): Json<ConversionReview>) -> Json<ConversionReview> {
    let failure = |message: String| Status::failure(&message, "ConversionFailed");
    let request = match ConversionRequest::from_review(review) {
        Ok(request) => request,
        Err(error) => return Json(ConversionResponse::invalid(failure(error.to_string())).into()),
    };
    let to = request
        .desired_api_version
        .rsplit('/')
        .next()
        .unwrap_or_default();
    let objects = request.objects.iter();
    let converted = objects
        .map(|object| convert_one(object, to).with_context(|| describe(object)))
        .collect();
    let response = ConversionResponse::for_request(request);
    Json(ConversionReview::from(match converted {
        Ok(objects) => response.success(objects),
        Err(error) => response.failure(failure(format!("{error:#}"))),
    }))
}

fn convert_one(object: &Value, to: &str) -> Result<Value> {
    let (kind, version) = type_of(object)?;
    // No one knows where these belong in the other version, and a client that wrote the result back
    // would delete them. The price of refusing is that a list in that version fails too.
    let unknown = version.unknown_fields(object)?;
    ensure!(
        unknown.is_empty(),
        "{to} would lose the unknown fields {}; remove them, or use {}",
        unknown.join(", "),
        version.name()
    );
    let converted = kind.convert(object, to)?;
    // Upstream's webhook loses these as well. The answer has no place for a warning.
    for loss in &converted.lost {
        eprintln!("{}: {to} loses {loss}", describe(object));
    }
    Ok(converted.object)
}

/// Such as `Rollout shop/web`.
fn describe(object: &Value) -> String {
    let metadata = &object["metadata"];
    let name = [&metadata["namespace"], &metadata["name"]].map(Value::as_str);
    let name: Vec<&str> = name.into_iter().flatten().collect();
    format!(
        "{} {}",
        object["kind"].as_str().unwrap_or("object"),
        name.join("/")
    )
}
