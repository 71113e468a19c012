//! A pod's volumes, and the sources that Kubernetes provides itself.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::{claim, drivers, files, resources};
use crate::name::Name;
use crate::node::{Node, in_words};
use crate::pod::defaults::sources;
use crate::pod::rules::PodRules;

pub(super) const PULL_POLICIES: &[&str] = &["Always", "IfNotPresent", "Never"];

const HOST_PATH_TYPES: &[&str] = &[
    "",
    "Directory",
    "DirectoryOrCreate",
    "File",
    "FileOrCreate",
    "Socket",
    "CharDevice",
    "BlockDevice",
];

/// A pod's volumes by name.
pub(super) type Volumes<'v> = HashMap<&'v str, &'v Value>;

pub(super) fn check<'v>(volumes: Node<'v, '_>, rules: &PodRules) -> Volumes<'v> {
    let mut names = HashSet::new();
    for volume in volumes.each().filter(|it| !is_dropped(it.value, rules)) {
        volume.get("name").name(Name::DnsLabel);
        volume.get("name").unique(&mut names, "volume or claim");
        match sources(volume.value).collect::<Vec<_>>()[..] {
            [] => volume.fail("the volume has no source; add one, such as emptyDir: {}"),
            [kind] => source_is_valid(kind, volume, rules),
            ref several => {
                let several = in_words(several.iter().copied(), "and");
                volume.fail(format!("the volume has the sources {several}; keep one"));
            }
        }
    }
    volumes
        .each()
        .map(|it| (it.get("name").text(), it.value))
        .collect()
}

/// With its gate off, the API server removes an image volume together with its mounts.
pub(super) fn is_dropped(volume: &Value, rules: &PodRules) -> bool {
    rules.is_server() && !volume["image"].is_null()
}

fn source_is_valid(kind: &str, volume: Node, rules: &PodRules) {
    let source = volume.get(kind);
    match kind {
        "emptyDir" => _ = resources::size(source.get("sizeLimit")),
        "configMap" => files::keyed(source, "name", None),
        "secret" => files::keyed(source, "secretName", None),
        "downwardAPI" => files::downward(source, None),
        "projected" => files::projected(source, rules),
        "persistentVolumeClaim" => _ = source.get("claimName").require("name the claim"),
        "ephemeral" => claim::template(source.get("volumeClaimTemplate"), rules),
        "hostPath" => {
            source.get("path").require("give a path on the node");
            source.get("path").no_backsteps();
            source.get("type").one_of(HOST_PATH_TYPES);
        }
        "image" => {
            if rules.is_pod {
                source.get("reference").require("name the image");
            }
            source.get("pullPolicy").one_of(PULL_POLICIES);
        }
        _ => drivers::check(kind, volume),
    }
}
