//! A container's volume mounts and devices.

use std::collections::HashSet;

use serde_json::Value;

use super::volumes::{Volumes, is_dropped};
use crate::node::Node;
use crate::pod::rules::PodRules;

pub(super) fn check(container: Node, volumes: &Volumes, rules: &PodRules) {
    let (mut names, mut paths) = (HashSet::new(), HashSet::new());
    for mount in container.items("volumeMounts") {
        let volume = volume_of(mount, volumes);
        if volume.is_some_and(|it| is_dropped(it, rules)) {
            continue;
        }
        names.insert(mount.get("name").text());
        mount
            .get("mountPath")
            .require("give a path in the container");
        mount.get("mountPath").unique(&mut paths, "mount");
        let is_image = volume.is_some_and(|it| !it["image"].is_null());
        sub_path_is_valid(mount, is_image && !rules.since(33));
        propagation_is_valid(mount, container);
        recursion_is_valid(mount);
    }
    for device in container.items("volumeDevices") {
        let is_claim = |volume: &Value| {
            !volume["persistentVolumeClaim"].is_null()
                || (rules.since(23) && !volume["ephemeral"].is_null())
        };
        let (name, path) = (device.get("name"), device.get("devicePath"));
        if volume_of(device, volumes).is_some_and(|it| !is_claim(it)) {
            name.refuse("cannot be a block device; name a volume that comes from a claim");
        }
        name.unique(&mut names, "mount or device");
        path.require("give a path in the container");
        path.no_backsteps();
        path.unique(&mut paths, "mount or device");
    }
}

fn volume_of<'v>(user: Node, volumes: &Volumes<'v>) -> Option<&'v Value> {
    let name = user.get("name");
    let volume = volumes.get(name.text()).copied();
    if name.require("name one of the pod's volumes") && volume.is_none() {
        name.refuse("names no volume; add one, or name one that exists");
    }
    volume
}

fn sub_path_is_valid(mount: Node, is_whole_only: bool) {
    let paths = ["subPath", "subPathExpr"].map(|it| mount.filled(it));
    for path in paths.iter().flatten() {
        path.descending_path();
        if is_whole_only {
            path.forbid("an image volume is mounted whole");
        }
    }
    if let [Some(_), Some(expression)] = paths {
        expression.fail("it cannot go with subPath; keep one of the two");
    }
}

fn propagation_is_valid(mount: Node, container: Node) {
    let propagation = mount.get("mountPropagation");
    propagation.optional_one_of(&["None", "HostToContainer", "Bidirectional"]);
    if propagation.text() == "Bidirectional"
        && !container.get("securityContext.privileged").is_true()
    {
        propagation.fail(
            "Bidirectional needs a privileged container; make it one, or use HostToContainer",
        );
    }
}

fn recursion_is_valid(mount: Node) {
    let recursion = mount.get("recursiveReadOnly");
    recursion.optional_one_of(&["Disabled", "IfPossible", "Enabled"]);
    if matches!(recursion.text(), "IfPossible" | "Enabled") {
        if !mount.get("readOnly").is_true() {
            recursion.fail("the mount is writable; add readOnly: true");
        }
        if mount
            .given("mountPropagation")
            .is_some_and(|it| it.text() != "None")
        {
            recursion.fail("it cannot go with a mountPropagation other than None; remove one");
        }
    }
}
