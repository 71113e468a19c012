//! The security contexts of a pod and of its containers.

use std::collections::HashSet;

use super::os;
use crate::node::Node;
use crate::pod::rules::PodRules;

const IPC_SYSCTLS: &str = "sem shm shmall shmmax shmmni shm_rmid_forced msg msgmax msgmnb msgmni";

pub(super) fn of_container(context: Node, has_host_users: bool, rules: &PodRules) {
    shared_fields_are_valid(context);
    let mount = context.get("procMount");
    mount.optional_one_of(&["Default", "Unmasked"]);
    if mount.text() == "Unmasked" && has_host_users && rules.since(30) {
        mount.fail("Unmasked needs a user namespace; set the pod's hostUsers to false");
    }
    if *context.get("allowPrivilegeEscalation").value == false {
        if context.get("privileged").is_true() {
            context.fail("privileged cannot go with allowPrivilegeEscalation: false; remove one");
        }
        for added in context.items("capabilities.add") {
            if added.text() == "CAP_SYS_ADMIN" {
                added.refuse("cannot go with allowPrivilegeEscalation: false; remove one");
            }
        }
    }
}

pub(super) fn of_pod(spec: Node, rules: &PodRules) {
    let context = spec.get("securityContext");
    shared_fields_are_valid(context);
    id_is_valid(context.get("fsGroup"));
    context.items("supplementalGroups").for_each(id_is_valid);
    context
        .get("fsGroupChangePolicy")
        .optional_one_of(&["Always", "OnRootMismatch"]);
    context
        .get("supplementalGroupsPolicy")
        .optional_one_of(&["Merge", "Strict"]);
    let relabelling = context.get("seLinuxChangePolicy");
    if rules.is_server() && !rules.since(35) {
        relabelling.optional_one_of(&["Recursive"]);
    } else {
        relabelling.optional_one_of(&["Recursive", "MountOption"]);
    }
    sysctls_are_valid(spec, rules);
    namespaces_fit_together(spec, rules);
}

fn shared_fields_are_valid(context: Node) {
    id_is_valid(context.get("runAsUser"));
    id_is_valid(context.get("runAsGroup"));
    if let Some(profile) = context.given("seccompProfile")
        && let Some(file) = local_profile(&profile)
    {
        file.descending_path();
    }
    if let Some(profile) = context.given("appArmorProfile")
        && let Some(name) = local_profile(&profile)
        && !is_app_armor_name(name.text())
    {
        name.refuse("is not a profile's name; use 1 to 4095 bytes, with no white space at an end");
    }
    os::windows_options_are_valid(context.get("windowsOptions"));
}

pub(super) fn is_app_armor_name(name: &str) -> bool {
    name == name.trim() && (1..=4095).contains(&name.len())
}

fn id_is_valid(id: Node) {
    id.within(0..=i32::MAX.into());
}

/// A profile names one on the node exactly if its type is `Localhost`. Returns that name.
fn local_profile<'v, 'p>(profile: &'p Node<'v, '_>) -> Option<Node<'v, 'p>> {
    let (kind, local) = (profile.get("type"), profile.get("localhostProfile"));
    kind.one_of(&["RuntimeDefault", "Localhost", "Unconfined"]);
    if kind.text() != "Localhost" {
        local.forbid("it goes only with the type Localhost");
        return None;
    }
    if !local.is_set() {
        local.missing("name the profile on the node");
    }
    Some(local).filter(Node::is_set)
}

fn sysctls_are_valid(spec: Node, rules: &PodRules) {
    let mut names = HashSet::new();
    for sysctl in spec.items("securityContext.sysctls") {
        let name = sysctl.get("name");
        if name.require("name a kernel parameter") && !is_sysctl(name.text(), rules) {
            name.refuse("is not a kernel parameter; use a name such as net.core.somaxconn");
        }
        name.unique(&mut names, "sysctl");
        if let Some(host) = host_namespace(name.text()).filter(|_| rules.since(29))
            && spec.get(host).is_true()
        {
            name.refuse(format_args!(
                "would change the node under {host}; remove one of the two"
            ));
        }
    }
}

fn is_sysctl(name: &str, rules: &PodRules) -> bool {
    let is_edge = |it: char| it.is_ascii_lowercase() || it.is_ascii_digit();
    let is_part = |part: &str| {
        part.starts_with(is_edge)
            && part.ends_with(is_edge)
            && part.chars().all(|it| is_edge(it) || "-_".contains(it))
    };
    let is_separator = |it: char| it == '.' || (it == '/' && rules.since(23));
    name.len() <= 253 && name.split(is_separator).all(is_part)
}

/// The pod's field that shares the sysctl's namespace with the node.
fn host_namespace(name: &str) -> Option<&'static str> {
    let separator = name.chars().find(|it| "./".contains(*it))?;
    match name.splitn(3, separator).collect::<Vec<_>>()[..] {
        ["net", ..] => Some("hostNetwork"),
        ["fs", "mqueue", _] => Some("hostIPC"),
        ["kernel", last] if IPC_SYSCTLS.split(' ').any(|it| it == last) => Some("hostIPC"),
        _ => None,
    }
}

fn namespaces_fit_together(spec: Node, rules: &PodRules) {
    let shared = spec.get("shareProcessNamespace");
    if shared.is_true() && spec.get("hostPID").is_true() {
        shared.fail("it cannot go with hostPID; remove one of the two");
    }
    if *spec.get("hostUsers").value != false {
        return;
    }
    let reason = "it cannot go with hostUsers: false";
    let hosts = ["hostNetwork", "hostPID", "hostIPC"].map(|it| spec.get(it));
    for host in hosts.iter().filter(|it| it.is_true()) {
        host.forbid(reason);
    }
    for container in spec.containers().filter(|_| rules.since(34)) {
        container.get("volumeDevices").forbid(reason);
    }
}
