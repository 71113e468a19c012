//! Volumes whose files come from the API: ConfigMaps, Secrets, the downward API and projections.

use std::collections::HashSet;

use super::env::{field_reference, resource_reference};
use crate::name::Name;
use crate::node::Node;
use crate::pod::rules::PodRules;

const FIELDS: &[&str] = &[
    "metadata.name",
    "metadata.namespace",
    "metadata.uid",
    "metadata.labels",
    "metadata.annotations",
];

const PROJECTIONS: &[&str] = &[
    "secret",
    "configMap",
    "downwardAPI",
    "serviceAccountToken",
    "clusterTrustBundle",
    "podCertificate",
];

/// The paths that a projected volume has so far. Other volumes may repeat a path.
type Taken<'t, 'v> = Option<&'t mut HashSet<&'v str>>;

/// A ConfigMap or a Secret, whose name is in the field `name`.
pub(super) fn keyed<'v>(source: Node<'v, '_>, name: &str, mut taken: Taken<'_, 'v>) {
    source
        .get(name)
        .require("name the object that holds the files");
    mode_is_valid(source.get("defaultMode"));
    for item in source.items("items") {
        item.get("key").require("name the key that holds the file");
        file_is_valid(item, taken.as_deref_mut());
    }
}

pub(super) fn downward<'v>(source: Node<'v, '_>, mut taken: Taken<'_, 'v>) {
    mode_is_valid(source.get("defaultMode"));
    for item in source.items("items") {
        file_is_valid(item, taken.as_deref_mut());
        item.exactly_one(&["fieldRef", "resourceFieldRef"]);
        if let Some(reference) = item.given("fieldRef") {
            field_reference(reference, FIELDS);
        }
        if let Some(reference) = item.given("resourceFieldRef") {
            reference
                .get("containerName")
                .require("a volume must name the container");
            resource_reference(reference);
        }
    }
}

pub(super) fn projected(volume: Node, rules: &PodRules) {
    mode_is_valid(volume.get("defaultMode"));
    let mut taken = HashSet::new();
    for source in volume.items("sources") {
        if PROJECTIONS.iter().filter(|it| source.has(it)).count() > 1 {
            source.fail("it projects several things; give each an item of its own");
        }
        for object in ["secret", "configMap"]
            .iter()
            .filter_map(|it| source.given(it))
        {
            keyed(object, "name", Some(&mut taken));
        }
        downward(source.get("downwardAPI"), Some(&mut taken));
        if let Some(token) = source.given("serviceAccountToken") {
            token.get("expirationSeconds").within(600..=1 << 32);
            if rules.since(30) {
                file_is_valid(token, None);
            } else {
                token
                    .get("path")
                    .require("give the file's path in the volume");
            }
        }
        if let Some(bundle) = source.given("clusterTrustBundle") {
            trust_bundle_is_named(bundle);
            file_is_valid(bundle, Some(&mut taken));
        }
    }
}

fn file_is_valid<'v>(file: Node<'v, '_>, taken: Taken<'_, 'v>) {
    let path = file.get("path");
    path.require("give the file's path in the volume");
    if path.text().starts_with("..") {
        path.refuse("starts with '..', which the kubelet keeps for itself; choose another path");
    } else {
        path.descending_path();
    }
    if let Some(taken) = taken {
        path.unique(taken, "file");
    }
    mode_is_valid(file.get("mode"));
}

fn mode_is_valid(mode: Node) {
    let number = mode.number();
    if !(0..=0o777).contains(&number) {
        mode.fail(format!(
            "{number} is not a file mode; use 0 to 511, or in YAML an octal number with its leading zero, such as 0644"
        ));
    }
}

fn trust_bundle_is_named(bundle: Node) {
    bundle.exactly_one(&["name", "signerName"]);
    if let Some(name) = bundle.given("name") {
        // A signer's bundles have its name first, with colons for the slash and after it.
        let own = match name.text().rsplit_once(':') {
            Some((signer, own)) if !signer.is_empty() && !signer.contains('/') => own,
            _ => name.text(),
        };
        name.report(|at, problems| Name::DnsSubdomain.check(own, at, problems));
        bundle
            .get("labelSelector")
            .forbid("it goes only with a signerName");
    } else if let Some(signer) = bundle.given("signerName") {
        if !is_signer(signer.text()) {
            signer.refuse("is not a signer; use a domain and a path, such as example.com/signer");
        }
        bundle.get("labelSelector").selector(true);
    }
}

fn is_signer(name: &str) -> bool {
    name.split_once('/').is_some_and(|(domain, path)| {
        name.len() <= 571
            && domain.len() <= 253
            && domain.contains('.')
            && domain.split('.').all(|it| Name::DnsLabel.allows(it))
            && path.split('.').all(|it| Name::DnsSubdomain.allows(it))
    })
}
