//! What two sets for the same pods cannot both claim.

use k8s_rules::Selector;
use kcrd_admission::{Check, Index, Lookup, SPEC};
use kcrd_core::{OperatorConfig, Release};
use serde::Deserialize;
use serde_json::{Value, json};

use super::overlap::{ANY, items, listed_values, overlap, text};
use super::rules;
use crate::sidecar_set::canary::base_of;
use crate::sidecar_set::common::SidecarSetPatchPolicyType::{Overwrite, Retain};
use crate::sidecar_set::go_json::value_of;
use crate::sidecar_set::matching::NAMESPACE_NAME_LABEL;
use crate::sidecar_set::stored;
use crate::sidecar_set::view::View;

const CLAIMS: Index = Index {
    name: "what SidecarSets claim",
    group: "apps.kruise.io",
    kind: "SidecarSet",
    keys,
};

/// Each claim alone, with each label that the set pins, and with each value of that label. Also each
/// volume as it is spelt.
fn keys(set: &Value) -> Vec<String> {
    let pins = pins(&set["spec"]);
    let mut keys = claims(set);
    for claim in keys.clone() {
        for pin in &pins {
            keys.push(pin.label_key(&claim));
            keys.extend(pin.value_keys(&claim));
        }
    }
    keys.extend(items(&set["spec"]["volumes"]).map(Value::to_string));
    keys
}

/// Each is a list's name or `changes` or `overwrites`, a slash, and a name or an annotation's key.
fn claims(set: &Value) -> Vec<String> {
    let mut claims = Vec::new();
    for list in ["containers", "initContainers", "volumes"] {
        claims.extend(items(&set["spec"][list]).map(|it| format!("{list}/{}", text(&it["name"]))));
    }
    for patch in items(&set["spec"]["patchPodMetadata"]) {
        let verbs: &[&str] = match text(&patch["patchPolicy"]) {
            "" | "Retain" => &[],
            "Overwrite" => &["changes", "overwrites"],
            _ => &["changes"],
        };
        for (key, _) in patch["annotations"].as_object().into_iter().flatten() {
            claims.extend(verbs.iter().map(|verb| format!("{verb}/{key}")));
        }
    }
    claims
}

pub(super) fn are_absent(set: View<'_>, others: &dyn Lookup, check: &mut Check<'_>) {
    // Without a selector, the set is refused already and would seem to overlap with every other.
    let Some(selector) = set.selector else {
        return;
    };
    let spec = json!({
        "selector": value_of(selector),
        "namespace": set.namespace,
        "namespaceSelector": value_of(&set.namespace_selector),
    });
    let rivals = Rivals {
        set,
        pins: pins(&spec),
        spec: &spec,
        others,
        config: check.config,
    };
    containers_are_its_own(&rivals, check);
    volumes_agree(&rivals, check);
    annotations_are_not_overwritten(&rivals, check);
}

fn containers_are_its_own(rivals: &Rivals<'_>, check: &mut Check<'_>) {
    for (list, _, sidecars) in rivals.set.lists() {
        for (index, sidecar) in sidecars.iter().enumerate() {
            let name = &sidecar.container.name;
            if let Some(other) = rivals.claiming(list, name).next() {
                let message = format!(
                    "the SidecarSet {:?} has a sidecar named {name:?} too, and Kruise takes their selectors to overlap; rename one, or select different values of one label",
                    name_of(other)
                );
                let at = SPEC.item(list, index);
                check.fail_beside(rules::NO_CONTAINER_CLASH, at.field("name"), other, message);
            }
        }
    }
}

fn volumes_agree<'a>(rivals: &Rivals<'a>, check: &mut Check<'_>) {
    for (index, volume) in rivals.set.volumes.iter().enumerate() {
        let own = stored::volume(volume, rivals.config);
        let theirs = |other: &'a Value| {
            items(&other["spec"]["volumes"]).find(|it| it["name"] == *volume.name)
        };
        let is_different = |theirs: &Value| {
            Deserialize::deserialize(theirs)
                .is_ok_and(|it| stored::volume(&it, rivals.config) != own)
        };
        // Sets that share a volume mostly spell it alike, and then one of them speaks for all.
        let mut all = (rivals.others).find(&CLAIMS, &format!("volumes/{}", volume.name));
        let (count, first) = (all.len(), all.next().and_then(theirs));
        let agreeing = first.filter(|it| !is_different(it));
        if agreeing.is_some_and(|it| rivals.others.find(&CLAIMS, &it.to_string()).len() == count) {
            continue;
        }
        let differs = |other: &&'a Value| {
            theirs(other).is_some_and(|it| Some(it) != agreeing && is_different(it))
        };
        if let Some(other) = rivals.claiming("volumes", &volume.name).find(differs) {
            let message = format!(
                "the SidecarSet {:?} has a different volume named {:?}, and Kruise takes their selectors to overlap; make the two equal, or rename one",
                name_of(other),
                volume.name
            );
            let at = SPEC.item("volumes", index);
            check.fail_beside(rules::NO_VOLUME_CLASH, at, other, message);
        }
    }
}

fn annotations_are_not_overwritten(rivals: &Rivals<'_>, check: &mut Check<'_>) {
    for (index, patch) in rivals.set.patches.iter().enumerate() {
        let verb = match patch.patch_policy {
            None | Some(Retain) => continue,
            Some(Overwrite) => "changes",
            Some(_) => "overwrites",
        };
        for (key, _) in patch.annotations.iter().flatten() {
            if let Some(other) = rivals.claiming(verb, key).next() {
                let message = format!(
                    "the SidecarSet {:?} {verb} this annotation, and Kruise takes their selectors to overlap; use MergePatchJson in both, or Retain in one",
                    name_of(other)
                );
                let item = SPEC.item("patchPodMetadata", index);
                let at = item.field("annotations");
                check.fail_beside(rules::NO_ANNOTATION_CLASH, at.key(key), other, message);
            }
        }
    }
}

/// A label of pods or of namespaces for which a set takes only some values. Two sets that pin the
/// same label, and share no value of it, never overlap.
struct Pin<'a> {
    selector: &'static str,
    key: &'a str,
    values: Vec<&'a str>,
}

impl Pin<'_> {
    fn label_key(&self, claim: &str) -> String {
        format!("{claim}\n{}\n{}", self.selector, self.key)
    }

    fn value_keys(&self, claim: &str) -> Vec<String> {
        let label = self.label_key(claim);
        Vec::from_iter(self.values.iter().map(|it| format!("{label}\n{it}")))
    }
}

fn pins(spec: &Value) -> Vec<Pin<'_>> {
    let of = |selector: &'static str| {
        listed_values(&spec[selector]).map(move |(key, values)| Pin {
            selector,
            key,
            values,
        })
    };
    let mut pins = Vec::from_iter(of("selector"));
    match text(&spec["namespace"]) {
        "" => pins.extend(of("namespaceSelector")),
        ANY => {}
        value => pins.push(Pin {
            selector: "namespaceSelector",
            key: NAMESPACE_NAME_LABEL,
            values: vec![value],
        }),
    }
    pins
}

/// The other sets that Kruise takes to be for the same pods as `set`.
struct Rivals<'a> {
    set: View<'a>,
    /// The fields of the set's spec that choose pods.
    spec: &'a Value,
    pins: Vec<Pin<'a>>,
    others: &'a dyn Lookup,
    config: &'a OperatorConfig,
}

impl<'a> Rivals<'a> {
    fn claiming(&self, what: &str, name: &str) -> impl Iterator<Item = &'a Value> {
        let claimants = self.claimants(&format!("{what}/{name}"));
        claimants.filter(|other| {
            let spec = &other["spec"];
            overlap(&self.spec["selector"], &spec["selector"])
                && self.shares_a_namespace_with(spec)
                && !self.is_itself(other)
                && base_of(self.set.metadata, self.config) != Some(name_of(other))
        })
    }

    /// The sets with this claim. If all of them pin one of our labels, it is only those that share
    /// a value of it, since a cluster may have a thousand sets with one sidecar, each for its own
    /// application.
    fn claimants(&self, claim: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
        let others = self.others;
        let count = |key: &String| others.find(&CLAIMS, key).len();
        let all = claim.to_owned();
        let is_common = |pin: &&Pin<'_>| count(&pin.label_key(claim)) == count(&all);
        let choices = self.pins.iter().filter(is_common);
        let choices = choices.map(|pin| pin.value_keys(claim));
        let keys = choices.min_by_key(|it| it.iter().map(count).sum::<usize>());
        let keys = keys.unwrap_or_else(|| vec![all]).into_iter();
        keys.flat_map(move |key| others.find(&CLAIMS, &key))
    }

    fn is_itself(&self, other: &Value) -> bool {
        let own = self.set.metadata;
        let prefix = own.generate_name.as_deref().unwrap_or_default();
        match own.name.as_deref().unwrap_or_default() {
            "" => name_of(other).is_empty() && text(&other["metadata"]["generateName"]) == prefix,
            name => name_of(other) == name,
        }
    }

    fn shares_a_namespace_with(&self, other: &Value) -> bool {
        let names = [self.spec, other].map(|it| text(&it["namespace"]));
        let selectors = [self.spec, other].map(|it| &it["namespaceSelector"]);
        match (names, selectors) {
            (["", ""], [own, theirs]) => own.is_null() || theirs.is_null() || overlap(own, theirs),
            (["", name], [selector, _]) | ([name, ""], [_, selector]) => {
                selector.is_null() || self.takes_in(selector, name)
            }
            ([own, theirs], _) => own == theirs,
        }
    }

    /// Kruise 1.9 turns the name into a selector. Before, it read the Namespace's labels.
    fn takes_in(&self, selector: &Value, name: &str) -> bool {
        if self.config.is_at_least(Release::KruiseV1_9_0) {
            return overlap(
                selector,
                &json!({ "matchLabels": { NAMESPACE_NAME_LABEL: name } }),
            );
        }
        let namespace = self.others.get("", "Namespace", None, name);
        let label = |key: &str| match key {
            NAMESPACE_NAME_LABEL => Some(name),
            _ => namespace?["metadata"]["labels"][key].as_str(),
        };
        Selector::from_json(selector).matches(label) == Some(true)
    }
}

fn name_of(object: &Value) -> &str {
    text(&object["metadata"]["name"])
}
