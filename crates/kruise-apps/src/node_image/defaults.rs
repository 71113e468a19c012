use k8s_openapi::apimachinery::pkg::apis::meta::v1::Time;
use k8s_openapi::jiff::Timestamp;
use kcrd_core::OperatorConfig;
use kcrd_core::internal::WebhookDefaults;
use kcrd_core::internal::each_version;

use super::common::{ImageTagSpec, NodeImageStatus};
use crate::image_pull_job::defaults::{BACKOFF_LIMIT, TIMEOUT_SECONDS};

#[each_version]
impl WebhookDefaults for version::NodeImage {
    fn set_defaults(&mut self, _: &OperatorConfig) {
        let images = self.spec.images.iter_mut().flatten();
        images.flat_map(|(_, it)| &mut it.tags).for_each(tag);
    }

    fn sort_lists(&mut self) {
        let images = self.spec.images.iter_mut().flatten();
        sort_tags(images.map(|(_, it)| &mut it.tags), &mut self.status);
    }
}

fn tag(tag: &mut ImageTagSpec) {
    tag.created_at.get_or_insert_with(this_second);
    let policy = tag.pull_policy.get_or_insert_default();
    policy.timeout_seconds.get_or_insert(TIMEOUT_SECONDS);
    policy.backoff_limit.get_or_insert(BACKOFF_LIMIT);
}

fn sort_tags<'a>(
    lists: impl Iterator<Item = &'a mut Vec<ImageTagSpec>>,
    status: &mut Option<NodeImageStatus>,
) {
    lists.for_each(|tags| tags.sort_by(|a, b| a.tag.cmp(&b.tag)));
    let images = status.iter_mut().flat_map(|it| &mut it.image_statuses);
    for (_, image) in images.flatten() {
        image.tags.sort_by(|a, b| a.tag.cmp(&b.tag));
    }
}

/// JSON holds whole seconds, and the object should equal itself after a round trip.
fn this_second() -> Time {
    let now = Timestamp::now();
    Time(Timestamp::from_second(now.as_second()).unwrap_or(now))
}
