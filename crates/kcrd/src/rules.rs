//! Every rule id that a finding can carry, with what it means.

use crd_conform::structural::{self, closest};
use kcrd_admission::{Kind, Rule};

use crate::kinds;

/// The rules that the commands apply themselves.
const OWN: &[(&str, &str)] = &[
    (
        "base.unreadable",
        "All of the base can be read, and a file that is named as the base holds an object.",
    ),
    (
        "change.all-at-once",
        "With `--base` and `--together`: a PodTransitionRule or a partition keeps a change from taking all pods of a CollaSet out of service at once.",
    ),
    (
        "change.cannot-finish",
        "With `--base`: the update that a change starts can run to its end.",
    ),
    (
        "change.deletes-data",
        "With `--base`: a change to a CollaSet's claim templates does not delete the claims that exist.",
    ),
    (
        "change.erases-field",
        "With `--base`: the new `apiVersion` can hold each field of the deployed object. A write through one that cannot erases the field.",
    ),
    (
        "change.skips-rollout",
        "With `--base`: a workload's new pod template is released by its Rollout, and no change takes pods past that Rollout's steps.",
    ),
    (
        "convert.impossible",
        "The other version cannot hold this object, so it stays as it is.",
    ),
    (
        "convert.lost",
        "The other version has no place for this value.",
    ),
    (
        "convert.no-such-version",
        "The chosen release does not serve the kind in the version that was asked for.",
    ),
    (
        "convert.not-editable",
        "The file cannot be rewritten without harm to its text, as where a changed value has an anchor.",
    ),
    (
        "convert.reference",
        "Each patch, autoscaler and other reference still means the same object after `--in-place`.",
    ),
    (
        "convert.unknown-field",
        "A field that the kind does not have cannot be converted. It stays where its parent does.",
    ),
    (
        "input.duplicate-key",
        "A map has each key once. kubectl takes the last value and drops the others. If they are equal, this is a warning.",
    ),
    (
        "input.empty",
        "The input holds at least one object. An empty pipe usually follows a failed command.",
    ),
    (
        "input.encoding",
        "A file is UTF-8, or UTF-16 with a byte-order mark.",
    ),
    (
        "input.limit",
        "A document is within the reader's limits on size and depth.",
    ),
    ("input.not-an-object", "A document is a Kubernetes object."),
    (
        "input.nothing-checked",
        "At least one object is judged, and not all are skipped or left out.",
    ),
    (
        "input.syntax",
        "A document is YAML or JSON that kubectl reads.",
    ),
    (
        "input.template",
        "A Helm or Go template is rendered before it is checked.",
    ),
    ("input.unreadable", "A file or folder can be read."),
    (
        "kind.malformed-group",
        "`apiVersion` is a version, or a group and a version with a slash between them.",
    ),
    (
        "kind.missing",
        "An object has an `apiVersion` and a `kind`, spelt just so.",
    ),
    (
        "kind.not-in-chart",
        "The Helm chart of the chosen release installs the CRD of this kind.",
    ),
    (
        "kind.not-in-release",
        "The chosen release of the operator, or of Kubernetes, serves this version of the kind.",
    ),
    (
        "kind.removed-version",
        "The chosen version of Kubernetes has not removed this version of the kind.",
    ),
    (
        "kind.similar-group",
        "An object was skipped, and its group looks like a slip for one that is known.",
    ),
    (
        "kind.similar-kind",
        "An object was skipped, and its kind looks like a slip for one of the given CRDs.",
    ),
    ("kind.unknown", "The group has a kind of this name."),
    ("kind.unknown-version", "The kind has this version."),
    (
        "kruise.key-ignored",
        "Each of Kruise's labels, annotations and variables is where Kruise reads it, with a value that it knows. Kruise's own workloads have a rule of their own for that.",
    ),
    (
        "kubernetes.invalid",
        "An object of one of Kubernetes' own kinds passes the API server's validation.",
    ),
    (
        "kubernetes.readiness-gate",
        "A pod of one of Kubernetes' own workloads does not wait for `InPlaceUpdateReady`, which only Kruise's workloads set.",
    ),
    (
        "kubernetes.too-large-to-apply",
        "An object fits in the annotation where `kubectl apply` keeps a copy of it, which holds 256 KiB.",
    ),
    ("operator.decode", "The operator can decode the object."),
    (
        "render.failed",
        "With `--render`, helm builds each chart and kustomize each overlay.",
    ),
    (
        "render.outside-folder",
        "With `--render`, a kustomization reads no file outside its own folder. Flux allows that; kustomize and Argo CD need an option.",
    ),
    (
        "schema.unevaluated",
        "Each CEL rule and pattern that applies to the object can be evaluated without a server.",
    ),
    (
        "together.duplicate",
        "An object is in the input once. kubectl would leave the last copy.",
    ),
    (
        "together.service-selector",
        "A Service does not select a label that the pods of its workload lack.",
    ),
];

pub(crate) struct Known {
    pub id: &'static str,
    /// In Markdown, on one line.
    pub text: String,
    /// An admission rule, with its kind unless it is one of every kind.
    pub admission: Option<(&'static Rule, Option<&'static Kind>)>,
}

/// The id and the meaning of each rule that is no operator's.
pub(crate) fn outside_admission() -> impl Iterator<Item = (&'static str, &'static str)> {
    let schema = structural::SchemaRule::ALL.iter();
    OWN.iter()
        .copied()
        .chain(schema.map(|it| (it.id(), it.summary())))
}

pub(crate) fn all() -> impl Iterator<Item = Known> {
    let one_line = |rule: &Rule| Vec::from_iter(rule.description().split_whitespace()).join(" ");
    let lifecycle = kusionstack_apps::lifecycle::RULES.iter().map(move |rule| {
        let finder = "`kusionstack_apps::lifecycle::check_pod` checks this, and kcrd does not.";
        (rule.id(), format!("{} {finder}", one_line(rule)))
    });
    let plain = outside_admission().map(|(id, text)| (id, text.to_owned()));
    let plain = plain.chain(lifecycle).map(|(id, text)| Known {
        id,
        text,
        admission: None,
    });
    let common = Kind::COMMON_RULES.iter().map(|rule| (rule, None));
    let of_kinds = kinds().flat_map(|kind| kind.rules().iter().map(move |rule| (rule, Some(kind))));
    plain.chain(common.chain(of_kinds).map(move |(rule, kind)| Known {
        id: rule.id(),
        text: one_line(rule),
        admission: Some((rule, kind)),
    }))
}

pub(crate) fn find(id: &str) -> Option<Known> {
    all().find(|it| it.id == id)
}

/// What is wrong with an id that no rule has.
pub(crate) fn complaint(id: &str) -> Option<String> {
    if find(id).is_some() {
        return None;
    }
    let ids = || all().map(|it| it.id);
    let name = id.rsplit('.').next();
    let likely = closest(id, ids()).or_else(|| ids().find(|it| it.rsplit('.').next() == name));
    Some(match likely {
        Some(likely) => format!("no rule has the id {id:?}; did you mean `{likely}`?"),
        None => format!("no rule has the id {id:?}; `kcrd explain` lists them"),
    })
}
