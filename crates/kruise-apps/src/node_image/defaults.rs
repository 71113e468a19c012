use crd_support::OperatorConfig;
use crd_support::internal::WebhookDefaults;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use k8s_openapi::jiff::Timestamp;

use super::common::{ImageTagSpec, NodeImageStatus};
use super::{v1alpha1, v1beta1};
use crate::image_pull_job::defaults::{BACKOFF_LIMIT, TIMEOUT_SECONDS};

/// The two specs are different types with the same defaults.
macro_rules! defaults {
    ($($node:ty),*) => {$(
        impl WebhookDefaults for $node {
            fn set_defaults(&mut self, _: &OperatorConfig) {
                for (_, image) in self.spec.images.iter_mut().flatten() {
                    image.tags.iter_mut().for_each(tag);
                }
            }

            fn sort_lists(&mut self) {
                for (_, image) in self.spec.images.iter_mut().flatten() {
                    image.tags.sort_by(|a, b| a.tag.cmp(&b.tag));
                }
                self.status.iter_mut().for_each(sort_statuses);
            }
        }
    )*};
}

defaults!(v1alpha1::NodeImage, v1beta1::NodeImage);

fn tag(tag: &mut ImageTagSpec) {
    tag.created_at.get_or_insert_with(this_second);
    let policy = tag.pull_policy.get_or_insert_default();
    policy.timeout_seconds.get_or_insert(TIMEOUT_SECONDS);
    policy.backoff_limit.get_or_insert(BACKOFF_LIMIT);
}

fn sort_statuses(status: &mut NodeImageStatus) {
    for (_, image) in status.image_statuses.iter_mut().flatten() {
        image.tags.sort_by(|a, b| a.tag.cmp(&b.tag));
    }
}

/// JSON holds whole seconds, and the object should equal itself after a round trip.
fn this_second() -> Time {
    let now = Timestamp::now();
    Time(Timestamp::from_second(now.as_second()).unwrap_or(now))
}
