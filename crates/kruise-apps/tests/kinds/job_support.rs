//! What the tests of the job and image kinds have in common.

use kruise_apps::{Defaults, KINDS};
use serde::Serialize;
use serde::de::DeserializeOwned;
use testkit::{assert_same, edited, kind_named, object};

pub(crate) use crate::workload::as_v1alpha1;

/// After the edits `given`, defaulting does what the edits `added` do, and nothing else.
#[track_caller]
pub(crate) fn assert_defaults<K: Defaults + Serialize + DeserializeOwned>(
    manifest: &str,
    given: &str,
    added: &str,
) {
    let mut defaulted: K = object(manifest, given);
    defaulted.apply_defaults();
    let expected = edited(manifest, &format!("{given}; {added}"));
    assert_same(&expected, &serde_json::to_value(defaulted).unwrap(), given);
}

/// Converting changes only the `apiVersion`, and so does converting back.
#[track_caller]
pub(crate) fn assert_lossless_conversion(kind: &str, manifest: &str, edits: &str) {
    let beta = edited(manifest, edits);
    let alpha = edited(&as_v1alpha1(manifest), edits);
    for (from, to, version) in [(&beta, &alpha, "v1alpha1"), (&alpha, &beta, "v1beta1")] {
        let converted = kind_named(KINDS, kind).convert(from, version).unwrap();
        assert_same(to, &converted.object, version);
        assert_eq!(converted.lost, []);
    }
}

/// An edit that sets the list at `path` to `count` different images.
pub(crate) fn images(path: &str, count: usize) -> String {
    let images: Vec<String> = (0..count).map(|it| format!("app-{it}")).collect();
    format!("{path}={images:?}")
}
