use kcrd_admission::{Check, Rules, checks, rules};
use kcrd_core::internal::{Path, each_version};

use super::common::ImageTagSpec;

rules! {
    /// `spec.images` has at most 256 entries.
    Object IMAGES_MAX = "nodeimage.images-max";
    /// No key of `spec.images` is empty.
    Object IMAGE_NAME_REQUIRED = "nodeimage.image-name-required";
    /// No `tag` is empty.
    Object TAG_REQUIRED = "nodeimage.tag-required";
    /// No image lists a tag twice.
    Object TAG_UNIQUE = "nodeimage.tag-unique";
    /// No tag's `version` is negative.
    Object VERSION_NONNEGATIVE = "nodeimage.version-nonnegative";
    /// Each tag has `pullPolicy.ttlSecondsAfterFinished`, which has no default.
    Object TTL_REQUIRED = "nodeimage.ttl-required";
    /// The feature gate `KruiseDaemon` is on, as it is by default.
    Object GATE = "nodeimage.gate";
    /// Each tag has a `createdAt`. It cannot fail, since defaulting adds one.
    Unchecked CREATED_AT_REQUIRED = "nodeimage.created-at-required";
}

const IMAGES: Path<'static> = Path::root("spec.images");

#[each_version]
impl Rules for version::NodeImage {
    fn on_create(&self, check: &mut Check<'_>) {
        checks::gate_is_on(check.config.kruise_daemon_gate, "KruiseDaemon", GATE, check);
        let images = self.spec.images.iter().flatten();
        let count = images.clone().count();
        if count > 256 {
            let message = format!("there are {count} images; list at most 256");
            check.fail(IMAGES_MAX, IMAGES, message);
        }
        for (name, version::ImageSpec { tags, .. }) in images {
            if name.is_empty() {
                let message = "one key is empty; use the image's name as its key";
                check.fail(IMAGE_NAME_REQUIRED, IMAGES, message);
            }
            let at = IMAGES.key(name);
            for (index, tag) in tags.iter().enumerate() {
                tag_is_complete(tag, at.item("tags", index), check);
            }
            for (index, tag) in checks::repeats(tags.iter().map(|it| &it.tag)) {
                let message = format!("the tag {tag:?} is listed already; remove this item");
                check.fail(TAG_UNIQUE, at.item("tags", index).field("tag"), message);
            }
        }
    }
}

fn tag_is_complete(tag: &ImageTagSpec, at: Path<'_>, check: &mut Check<'_>) {
    if tag.tag.is_empty() {
        let message = "it is missing or empty; give a tag or a digest";
        check.fail(TAG_REQUIRED, at.field("tag"), message);
    }
    checks::at_least(
        tag.version,
        0,
        VERSION_NONNEGATIVE,
        at.field("version"),
        check,
    );
    if tag
        .pull_policy
        .as_ref()
        .is_none_or(|it| it.ttl_seconds_after_finished.is_none())
    {
        let message = "it is missing and has no default; give the seconds for which the entry stays after the pull";
        let at = at.field("pullPolicy.ttlSecondsAfterFinished");
        check.fail(TTL_REQUIRED, at, message);
    }
}
