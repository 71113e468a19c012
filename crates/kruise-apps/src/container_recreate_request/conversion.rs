use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use k8s_openapi::jiff::Timestamp;
use kcrd_core::internal::recast;
use kcrd_core::{ConditionStatus, ConversionError, Convert, Converted, Loss};
use kube_core::ResourceExt;

use super::keys::{
    CONTAINER_RECREATE_REQUEST_SYNC_CONTAINER_STATUSES_ANNOTATION as SNAPSHOT,
    CONTAINER_RECREATE_REQUEST_UNREADY_ACQUIRED_ANNOTATION as UNREADY_SINCE,
};
use super::{v1alpha1, v1beta1};
use crate::shared::condition::Condition;

const GRACE: &str = "PreRecreateGrace";

impl Convert<v1beta1::ContainerRecreateRequest> for v1alpha1::ContainerRecreateRequest {
    fn convert(&self) -> Result<Converted<v1beta1::ContainerRecreateRequest>, ConversionError> {
        let mut request = v1beta1::ContainerRecreateRequest {
            metadata: self.metadata.clone(),
            spec: self.spec.clone(),
            status: recast(&self.status)?,
        };
        // An annotation stays as well, so one that cannot be read is no loss.
        let annotation = |key| self.annotations().get(key);
        if let Some(Ok(snapshot)) = annotation(SNAPSHOT).map(|it| serde_json::from_str(it)) {
            request
                .status
                .get_or_insert_default()
                .container_status_snapshot = snapshot;
        }
        if let Some(Ok(time)) = annotation(UNREADY_SINCE).map(|it| it.parse::<Timestamp>()) {
            request.status.get_or_insert_default().conditions = Some(vec![Condition {
                type_: GRACE.to_owned(),
                status: ConditionStatus::True,
                last_transition_time: Some(Time(time)),
                reason: GRACE.to_owned(),
                message: "The pod is held not ready, so that its traffic drains".to_owned(),
                ..Condition::default()
            }]);
        }
        Ok(Converted::new(request, Vec::new()))
    }
}

impl Convert<v1alpha1::ContainerRecreateRequest> for v1beta1::ContainerRecreateRequest {
    fn convert(&self) -> Result<Converted<v1alpha1::ContainerRecreateRequest>, ConversionError> {
        let mut request = v1alpha1::ContainerRecreateRequest {
            metadata: self.metadata.clone(),
            spec: self.spec.clone(),
            status: recast(&self.status)?,
        };
        let (status, mut lost) = (self.status.as_ref(), Vec::new());
        if let Some(snapshot) = status.and_then(|it| it.container_status_snapshot.as_ref()) {
            let json = serde_json::to_string(snapshot)?;
            request.annotations_mut().insert(SNAPSHOT.to_owned(), json);
        }
        if let Some(conditions) = status.and_then(|it| it.conditions.as_ref()) {
            let is_grace =
                |it: &&Condition| it.type_ == GRACE && it.status == ConditionStatus::True;
            let grace = conditions.iter().find(is_grace);
            if let Some(Time(time)) = grace.and_then(|it| it.last_transition_time.as_ref()) {
                let since = format!("{time:.0}");
                request
                    .annotations_mut()
                    .insert(UNREADY_SINCE.to_owned(), since);
            }
            let reason = "v1alpha1 keeps only the time of PreRecreateGrace, in an annotation";
            lost.push(Loss::new("status.conditions", reason));
        }
        Ok(Converted::new(request, lost))
    }
}
