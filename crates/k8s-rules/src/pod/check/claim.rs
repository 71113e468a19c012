//! Persistent volume claims, and the templates for them in ephemeral volumes.

use super::resources::amount;
use crate::name::Name;
use crate::node::Node;
use crate::pod::edit::is_zero;
use crate::pod::rules::PodRules;

const ACCESS_MODES: [&str; 4] = [
    "ReadWriteOnce",
    "ReadOnlyMany",
    "ReadWriteMany",
    "ReadWriteOncePod",
];

pub(super) fn template(template: Node, rules: &PodRules) {
    if !template.is_set() {
        return template.missing("describe the claim to make for each pod");
    }
    let metadata = template.get("metadata");
    metadata.get("labels").labels();
    metadata.get("annotations").annotations();
    for (name, value) in metadata.entries() {
        if !matches!(name, "labels" | "annotations") && !is_zero(value.value) {
            metadata
                .get(name)
                .forbid("the template can have only labels and annotations");
        }
    }
    spec(template.get("spec"), rules);
}

pub(crate) fn spec(spec: Node, rules: &PodRules) {
    access_modes_fit_together(spec.get("accessModes"), rules);
    storage_is_requested(spec.get("resources"));
    spec.get("selector").selector(rules.since(27));
    spec.get("storageClassName")
        .optional_name(Name::DnsSubdomain);
    spec.get("volumeMode")
        .optional_one_of(&["Filesystem", "Block"]);
    if rules.has_gate(34) {
        spec.get("volumeAttributesClassName")
            .optional_name(Name::DnsSubdomain);
    }
    data_sources_agree(spec, rules);
}

fn access_modes_fit_together(modes: Node, rules: &PodRules) {
    modes.require("add a mode such as ReadWriteOnce");
    let known = &ACCESS_MODES[..if rules.since(27) { 4 } else { 3 }];
    modes.each().for_each(|it| it.one_of(known));
    let exclusive = modes
        .each()
        .filter(|it| it.text() == "ReadWriteOncePod")
        .count();
    if (1..modes.count()).contains(&exclusive) {
        modes.fail("ReadWriteOncePod cannot go with another mode; keep it alone");
    }
}

fn storage_is_requested(resources: Node) {
    let requests = resources.get("requests");
    if requests.value.get("storage").is_none() {
        requests.missing("request a size, such as storage: 1Gi");
    }
    for (name, request) in requests.entries() {
        if amount(request).is_some_and(|it| it <= 0) && name == "storage" {
            request.fail("a claim needs some room; use a size above 0");
        }
    }
    resources
        .get("limits")
        .entries()
        .for_each(|(_, it)| _ = amount(it));
}

fn data_sources_agree(spec: Node, rules: &PodRules) {
    let sources = ["dataSource", "dataSourceRef"].map(|it| spec.given(it));
    for source in sources.iter().flatten() {
        source.get("name").require("name the object to copy");
        match source.filled("apiGroup") {
            None => source.get("kind").one_of(&["PersistentVolumeClaim"]),
            Some(group) => {
                source.get("kind").require("give the object's kind");
                if rules.since(30) {
                    group.name(Name::DnsSubdomain);
                }
            }
        }
        source.get("namespace").optional_name(Name::DnsLabel);
    }
    if let [Some(source), Some(reference)] = sources {
        let differs = |field: &&str| source.value[field] != reference.value[field];
        if reference.filled("namespace").is_some() {
            source.forbid("it cannot go with a dataSourceRef in another namespace");
        } else if ["apiGroup", "kind", "name"].iter().any(differs) {
            source.fail("it differs from dataSourceRef; keep one of the two");
        }
    }
}
