//! What a pod's operating system rules out, and the options for Windows.

use crate::name::Name;
use crate::node::Node;

const NOT_ON_WINDOWS: &[&str] = &[
    "appArmorProfile",
    "seLinuxOptions",
    "seccompProfile",
    "runAsUser",
    "runAsGroup",
    // A pod's.
    "fsGroup",
    "fsGroupChangePolicy",
    "sysctls",
    "supplementalGroupsPolicy",
    "seLinuxChangePolicy",
    // A container's.
    "capabilities",
    "readOnlyRootFilesystem",
    "privileged",
    "allowPrivilegeEscalation",
    "procMount",
];

const HOST_PROCESS: &str = "securityContext.windowsOptions.hostProcess";

pub(super) fn check(spec: Node) {
    host_processes_stand_alone(spec);
    let Some(os) = spec.given("os") else { return };
    os.get("name").one_of(&["linux", "windows"]);
    let (fields, reason) = match os.get("name").text() {
        "linux" => (&["windowsOptions"][..], "a Linux pod cannot have this"),
        "windows" => (NOT_ON_WINDOWS, "a Windows pod cannot have this"),
        _ => return,
    };
    let containers = spec.items("containers").chain(spec.items("initContainers"));
    for holder in [spec].into_iter().chain(containers) {
        let context = holder.get("securityContext");
        fields.iter().for_each(|it| context.get(it).forbid(reason));
    }
    if os.get("name").text() == "windows" {
        let hosts = ["hostPID", "hostIPC"].map(|it| Some(spec.get(it)).filter(Node::is_true));
        let given = [
            "hostUsers",
            "shareProcessNamespace",
            "securityContext.supplementalGroups",
        ];
        for field in hosts
            .into_iter()
            .chain(given.map(|it| spec.given(it)))
            .flatten()
        {
            field.fail(format!("{reason}; remove it"));
        }
    }
}

/// If one container runs as a process of the host, all do, on the host's network.
fn host_processes_stand_alone(spec: Node) {
    let of_pod = spec.get(HOST_PROCESS).value.as_bool();
    let containers = || spec.items("containers").chain(spec.items("initContainers"));
    let own = |container: &Node| container.get(HOST_PROCESS).value.as_bool();
    let has_any = containers().any(|it| own(&it).or(of_pod) == Some(true));
    for container in containers() {
        let problem = match (own(&container), of_pod) {
            (Some(own), Some(of_pod)) if own != of_pod => "it differs from the pod's; remove one",
            (own, None) if has_any && own != Some(true) => {
                "another container is a host process, so all must be; set it to true"
            }
            _ => continue,
        };
        container.get(HOST_PROCESS).fail(problem);
    }
    if has_any && !spec.get("hostNetwork").is_true() {
        spec.get("hostNetwork")
            .fail("a host process needs the host's network; set it to true");
    }
}

pub(super) fn windows_options_are_valid(options: Node) {
    if let Some(name) = options.given("gmsaCredentialSpecName") {
        name.name(Name::DnsSubdomain);
    }
    if let Some(spec) = options.given("gmsaCredentialSpec")
        && !(1..=64 * 1024).contains(&spec.text().len())
    {
        spec.fail("it is empty or too long; use 1 byte to 64 KiB");
    }
    let Some(name) = options.given("runAsUserName") else {
        return;
    };
    let (domain, user) = match name.text().split_once('\\') {
        Some((domain, user)) => (Some(domain), user),
        None => (None, name.text()),
    };
    if name.text().contains(|it: char| it.is_ascii_control()) || !is_user(user) {
        name.refuse(
            r#"has no valid user; use 1 to 104 characters, not only dots and spaces, without any of "/\:;|=,+*?<>@[]"#,
        );
    } else if domain.is_some_and(|it| !is_domain(it)) {
        name.refuse("has no valid domain before the backslash; use a NetBIOS or a DNS name");
    }
}

fn is_user(user: &str) -> bool {
    user.len() <= 104
        && user.contains(|it| it != '.' && it != ' ')
        && !user.contains(|it| r#""/\:;|=,+*?<>@[]"#.contains(it))
}

fn is_domain(domain: &str) -> bool {
    let is_net_bios = (1..=15).contains(&domain.chars().count())
        && !domain.starts_with('.')
        && !domain.contains(|it| r#"/:*?"<>|"#.contains(it));
    let is_label = |it: &str| Name::DnsLabel.allows(&it.to_ascii_lowercase());
    is_net_bios || (domain.len() < 256 && domain.split('.').all(is_label))
}
