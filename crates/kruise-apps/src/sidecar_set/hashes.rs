//! The two hashes by which Kruise tells a set's revisions apart.

use serde_json::Value;
use sha2::{Digest, Sha256};

use super::common::SidecarContainer;
use super::go_json;
use super::sidecar::is_native;

/// A set's two hash annotations, as Kruise's webhook computes them.
///
/// Kruise upgrades a running pod if the set's `hash` differs from the pod's and `without_image` does
/// not. [`SidecarSetPodState`](crate::v1beta1::SidecarSetPodState) reads the pod's. Both cover the
/// defaulted `containers`, and `initContainers` only if one of them is a native sidecar. Neither
/// covers volumes, pull secrets or patched annotations.
///
/// ```
/// use kruise_apps::v1beta1::SidecarSet;
///
/// let hashes = |image: &str| {
///     let spec = serde_json::json!({ "containers": [{ "name": "shipper", "image": image }] });
///     serde_json::from_value(spec).map(|spec| SidecarSet::new("logging", spec).hashes())
/// };
/// let (old, new) = (hashes("shipper:2.1")?, hashes("shipper:2.2")?);
/// assert!(new.upgrades(&old));
///
/// // This tag also changes the default pull policy, which a running pod cannot get.
/// assert!(!hashes("shipper:latest")?.upgrades(&old));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SidecarSetHashes {
    /// The value of `kruise.io/sidecarset-hash`.
    pub hash: String,
    /// The value of `kruise.io/sidecarset-hash-without-image`.
    pub without_image: String,
}

impl SidecarSetHashes {
    /// Whether pods that were injected with `old` get this revision in place, under `RollingUpdate`.
    pub fn upgrades(&self, old: &Self) -> bool {
        self.hash != old.hash && self.without_image == old.without_image
    }

    /// The sidecars have all their defaults.
    pub(super) fn of(containers: Option<&[SidecarContainer]>, init: &[SidecarContainer]) -> Self {
        let mut lists = vec![("containers", go_json::value_of(&containers))];
        if init.iter().any(|it| is_native(&it.container)) {
            lists.push(("initContainers", go_json::value_of(&init)));
        }
        let hash = digest(&lists);
        for (_, list) in &mut lists {
            remove_images(list);
        }
        let without_image = digest(&lists);
        Self {
            hash,
            without_image,
        }
    }
}

pub(super) fn remove_images(sidecars: &mut Value) {
    let sidecars = sidecars.as_array_mut().into_iter().flatten();
    for sidecar in sidecars.filter_map(Value::as_object_mut) {
        sidecar.remove("image");
    }
}

/// SHA-256 in hexadecimal, with each digit's character code then taken as an index into the alphabet
/// of Kubernetes' generated names.
fn digest(lists: &[(&str, Value)]) -> String {
    const FOR_HEX_DIGIT: &[u8; 16] = b"456789bcdfvwxz24";
    let mut json = String::from('{');
    for (key, sidecars) in lists {
        go_json::write_key(key, &mut json);
        go_json::write(sidecars, go_json::SIDECAR, &mut json);
    }
    json.push('}');
    let digits = Sha256::digest(json)
        .into_iter()
        .flat_map(|byte| [byte >> 4, byte & 15]);
    let letters = digits.filter_map(|digit| FOR_HEX_DIGIT.get(usize::from(digit)));
    letters.copied().map(char::from).collect()
}
