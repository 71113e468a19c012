//! Volumes that a storage driver provides.

use crate::name::Name;
use crate::node::Node;

pub(super) fn check(kind: &str, volume: Node) {
    let source = volume.get(kind);
    for field in required_fields(kind) {
        source
            .get(field)
            .require(format_args!("every {kind} volume needs it"));
    }
    match kind {
        "awsElasticBlockStore" | "gcePersistentDisk" => source.get("partition").within(0..=255),
        "azureDisk" => azure_disk_is_valid(source),
        "cinder" => secret_is_named(source),
        "csi" => csi_is_valid(source),
        "fc" => fibre_channel_is_valid(source),
        "flexVolume" => options_are_unreserved(source.get("options")),
        "flocker" => dataset_is_named(source),
        "gitRepo" => source.get("directory").descending_path(),
        "iscsi" => iscsi_is_valid(source, volume.get("name")),
        "nfs" => {
            if let Some(path) = source
                .filled("path")
                .filter(|it| !it.text().starts_with('/'))
            {
                path.refuse("is relative; start it with '/'");
            }
        }
        "quobyte" => quobyte_is_valid(source),
        "storageos" => {
            source.get("volumeName").name(Name::DnsLabel);
            source.get("volumeNamespace").optional_name(Name::DnsLabel);
            secret_is_named(source);
        }
        _ => {}
    }
}

fn required_fields(kind: &str) -> &'static [&'static str] {
    match kind {
        "awsElasticBlockStore" | "cinder" | "portworxVolume" => &["volumeID"],
        "azureDisk" => &["diskName", "diskURI"],
        "azureFile" => &["secretName", "shareName"],
        "cephfs" => &["monitors"],
        "csi" | "flexVolume" => &["driver"],
        "gcePersistentDisk" => &["pdName"],
        "gitRepo" => &["repository"],
        "glusterfs" => &["endpoints", "path"],
        "iscsi" => &["targetPortal", "iqn"],
        "nfs" => &["server", "path"],
        "photonPersistentDisk" => &["pdID"],
        "quobyte" => &["registry", "volume"],
        "rbd" => &["monitors", "image"],
        "scaleIO" => &["gateway", "system", "volumeName"],
        "vsphereVolume" => &["volumePath"],
        _ => &[],
    }
}

fn secret_is_named(source: Node) {
    if let Some(secret) = source.given("secretRef") {
        secret.get("name").require("name the Secret");
    }
}

fn azure_disk_is_valid(disk: Node) {
    disk.get("cachingMode")
        .optional_one_of(&["None", "ReadOnly", "ReadWrite"]);
    let Some(kind) = disk.given("kind") else {
        return;
    };
    kind.one_of(&["Shared", "Dedicated", "Managed"]);
    let start = match kind.text() {
        "Managed" => "/subscriptions/",
        _ => "https://",
    };
    if let Some(uri) = disk
        .filled("diskURI")
        .filter(|it| !it.text().starts_with(start))
    {
        uri.refuse(format_args!(
            "does not suit the disk's kind; start it with {start}"
        ));
    }
}

fn csi_is_valid(source: Node) {
    if let Some(driver) = source.filled("driver")
        && (driver.text().len() > 63 || !Name::DnsSubdomain.allows(&driver.text().to_lowercase()))
    {
        driver.refuse("is not a driver's name; use a DNS name of at most 63 characters");
    }
    if let Some(secret) = source.given("nodePublishSecretRef") {
        secret.get("name").name(Name::DnsSubdomain);
    }
}

fn fibre_channel_is_valid(source: Node) {
    let has_targets = source.get("targetWWNs").count() > 0;
    if has_targets == (source.get("wwids").count() > 0) {
        source.fail("set exactly one of targetWWNs and wwids");
    }
    match source.given("lun") {
        _ if !has_targets => {}
        Some(lun) => lun.within(0..=255),
        None => source
            .get("lun")
            .missing("targetWWNs needs a unit number from 0 to 255"),
    }
}

fn options_are_unreserved(options: Node) {
    for (key, option) in options.entries() {
        let domain = format!(".{}", key.split('/').next().unwrap_or(key).to_lowercase());
        if domain.ends_with(".kubernetes.io") || domain.ends_with(".k8s.io") {
            option.fail("kubernetes.io and k8s.io are reserved; use a domain of your own");
        }
    }
}

fn dataset_is_named(source: Node) {
    let name = source.filled("datasetName");
    if name.is_some() == source.filled("datasetUUID").is_some() {
        source.fail("set exactly one of datasetName and datasetUUID");
    }
    if let Some(name) = name.filter(|it| it.text().contains('/')) {
        name.refuse("holds a '/'; remove it");
    }
}

fn iscsi_is_valid(source: Node, volume_name: Node) {
    let initiator = source.given("initiatorName");
    for name in [source.filled("iqn"), initiator].iter().flatten() {
        if !is_iscsi_name(name.text()) {
            name.refuse(
                "is not an iSCSI name; use iqn.YYYY-MM.DOMAIN:NAME, or the eui or naa form",
            );
        }
    }
    source.get("lun").within(0..=255);
    let has_chap =
        source.get("chapAuthDiscovery").is_true() || source.get("chapAuthSession").is_true();
    if has_chap && !source.has("secretRef") {
        source.get("secretRef").missing("CHAP needs a Secret");
    }
    if initiator.is_some()
        && volume_name.text().len() + source.get("targetPortal").text().len() > 63
    {
        volume_name.fail(
            "with an initiatorName, it and targetPortal may take 63 bytes together; shorten it",
        );
    }
}

fn is_iscsi_name(name: &str) -> bool {
    let is_id = |rest: &str, length: usize| {
        let id = || rest.chars().skip(1);
        id().count() == length && id().all(|it| it.is_ascii_alphanumeric())
    };
    match name.split_at_checked(3) {
        Some(("iqn", _)) => name
            .match_indices("iqn.")
            .any(|(at, _)| is_dated(&name[at + 4..])),
        Some(("eui", rest)) => is_id(rest, 16),
        Some(("naa", rest)) => is_id(rest, 32),
        _ => false,
    }
}

/// `YYYY-MM.DOMAIN:NAME`.
fn is_dated(text: &str) -> bool {
    let Some((date, rest)) = text.split_at_checked(8) else {
        return false;
    };
    let fits =
        |(found, wanted): (u8, u8)| found == wanted || (wanted == b'0' && found.is_ascii_digit());
    let name = rest.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || "-.".contains(it));
    date.bytes().zip(*b"0000-00.").all(fits)
        && name.len() < rest.len()
        && name.len() > 1
        && name.starts_with(':')
        && !name.contains(|it: char| ",;*&$|".contains(it) || it.is_ascii_whitespace())
}

fn quobyte_is_valid(source: Node) {
    let is_address = |text: &str| {
        let Some((host, port)) = text.rsplit_once(':') else {
            return false;
        };
        let inner = host.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        (inner.is_some() || !host.contains(':'))
            && [inner.unwrap_or(host), port]
                .iter()
                .all(|it| !it.contains(['[', ']']))
    };
    if let Some(registry) = source.filled("registry")
        && !registry.text().split(',').all(is_address)
    {
        registry.refuse("is not valid; use HOST:PORT, or several with commas between them");
    }
    if source.get("tenant").text().len() > 64 {
        source
            .get("tenant")
            .fail("it is too long; use at most 64 bytes");
    }
}
