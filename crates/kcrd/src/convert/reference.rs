//! The places in a document that name another object by its type.

use std::path::Path;

use crd_conform::manifest::Source;
use k8s_rules::Segment;
use serde_json::{Value, json};

use crate::repository::{Pattern, items, read_values, values};

/// The key of patches that name their own object. The root of a patch's file counts as under it.
pub(super) const SELF_NAMING: &str = "patchesStrategicMerge";

/// The keys under which kustomize, Flux and Argo CD select objects, with a name or without.
pub(super) const TARGETS: [&str; 7] = [
    "target",
    "select",
    "reject",
    "source",
    "objref",
    "ignoreDifferences",
    SELF_NAMING,
];

/// The group, the version and the kind of an object.
pub(super) type Type<'a> = [&'a str; 3];

pub(super) fn type_of(object: &Value) -> Type<'_> {
    let version = text(&object["apiVersion"]);
    let (group, version) = version.split_once('/').unwrap_or(("", version));
    [group, version, text(&object["kind"])]
}

pub(super) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// The types that a reference takes.
pub(super) struct Selector([Pattern; 3]);

impl Selector {
    pub(super) fn of(reference: &Value) -> Self {
        let [group, version, kind] = type_of(reference);
        let group = reference
            .get("group")
            .or(reference.get("apiGroup"))
            .map_or(group, text);
        let version = reference.get("version").map_or(version, text);
        Self([group, version, kind].map(Pattern::new))
    }

    pub(super) fn takes(&self, wanted: Type<'_>) -> bool {
        self.0.iter().zip(wanted).all(|(it, part)| it.matches(part))
    }
}

pub(super) struct Reference {
    pub field: Vec<Segment>,
    /// As it is written, with the defaults of its place.
    pub value: Value,
    pub selector: Selector,
    /// What it may take once its variables are filled in.
    pub possible: Selector,
    pub name: Pattern,
    /// Whether a tool such as kustomize reads it, and no controller.
    pub is_target: bool,
    /// Whether it can be edited as it stands, which one inside a string cannot.
    pub is_editable: bool,
    /// The items of its list that differ from it only in their type, if it has no name.
    pub siblings: Vec<Selector>,
    /// The patches for what it selects, and the fields of that which are read or replaced.
    pub patches: Vec<Value>,
    pub field_paths: Vec<String>,
}

impl Reference {
    fn new(value: Value, field: &[Segment]) -> Self {
        let mut certain = value.clone();
        if let Value::Object(fields) = &mut certain {
            fields.retain(|_, it| fixed_ends(text(it)).is_none());
        }
        Self {
            field: field.to_vec(),
            possible: Selector::of(&certain),
            selector: Selector::of(&value),
            name: Pattern::new(text(
                value.get("name").unwrap_or(&value["metadata"]["name"]),
            )),
            value,
            is_target: false,
            is_editable: false,
            siblings: Vec::new(),
            patches: Vec::new(),
            field_paths: Vec::new(),
        }
    }

    /// The same reference, with those of its keys changed that do not fit the type `to`.
    pub(super) fn moved(&self, to: Type<'_>) -> Value {
        let [group, version, kind] = to;
        let whole = format!("{group}/{version}");
        let keys = ["apiVersion", "group", "apiGroup", "version", "kind"];
        let mut moved = self.value.clone();
        for (key, new) in keys.into_iter().zip([&*whole, group, group, version, kind]) {
            if let Some(Value::String(old)) = moved.get_mut(key)
                && !Pattern::new(old).matches(new)
            {
                new.clone_into(old);
            }
        }
        moved
    }
}

/// `folder` is where a kustomization's paths start, if the document belongs to one.
pub(super) fn references(document: &Value, key: &str, folder: Option<&Path>) -> Vec<Reference> {
    let mut search = Search {
        folder,
        field: Vec::new(),
        is_in_string: false,
        found: Vec::new(),
    };
    search.visit(document, key, &Value::Null);
    search.found
}

struct Search<'a> {
    folder: Option<&'a Path>,
    field: Vec<Segment>,
    is_in_string: bool,
    found: Vec<Reference>,
}

impl Search<'_> {
    /// `value` stands under `key` in the map `holder`, or is an item of a list that does.
    fn visit(&mut self, value: &Value, key: &str, holder: &Value) {
        match value {
            // What Helm renders is not converted.
            _ if matches!(key, "postRenderers" | "status") => {}
            Value::Array(items) => {
                for (index, item) in items.iter().enumerate() {
                    self.field.push(Segment::Index(index));
                    self.visit(item, key, holder);
                    self.field.pop();
                }
            }
            Value::Object(fields) => {
                self.found.extend(self.reference(value, key, holder));
                self.found.extend(self.rights(value));
                self.found.extend(self.operation(value));
                for (key, inner) in fields {
                    self.field.push(Segment::Field(key.clone()));
                    self.visit(inner, key, value);
                    self.field.pop();
                }
            }
            Value::String(text) if matches!(key, "patch" | "transformers" | SELF_NAMING) => {
                let names_itself = key != "transformers" && holder.get("target").is_none();
                let key = if names_itself { SELF_NAMING } else { "" };
                let was_in_string = std::mem::replace(&mut self.is_in_string, true);
                for inner in parsed(text).iter().filter(|_| !was_in_string) {
                    self.visit(inner, key, &Value::Null);
                }
                self.is_in_string = was_in_string;
            }
            _ => {}
        }
    }

    fn reference(&self, value: &Value, key: &str, holder: &Value) -> Option<Reference> {
        let has = |key: &str| value.get(key).is_some();
        let has_type = ["group", "version", "kind"].into_iter().any(has);
        let is_field_spec = self.folder.is_some() && has_type && (has("path") || has("fieldSpecs"));
        let is_target = TARGETS.contains(&key) || is_field_spec;
        let is_named = has("name") && (has("kind") || key == "scaleTargetRef");
        let mut value = (is_target || is_named).then(|| value.clone())?;
        if let ("scaleTargetRef", Value::Object(fields)) = (key, &mut value) {
            // KEDA assumes these.
            fields.entry("apiVersion").or_insert("apps/v1".into());
            fields.entry("kind").or_insert("Deployment".into());
        }
        // A controller finds a workload by its group and kind, also under a version that is gone.
        if !is_target && matches!(type_of(&value), ["apps", ..]) {
            value["apiVersion"] = "apps/v1".into();
        }
        let patches = match (key, holder["path"].as_str().zip(self.folder)) {
            (SELF_NAMING, _) => vec![value.clone()],
            ("target", Some((path, folder))) => read_values(&folder.join(path)),
            ("target", _) => match holder.get("patch").unwrap_or(&holder["jsonOp"]) {
                Value::String(text) => parsed(text),
                other => vec![other.clone()],
            },
            _ => Vec::new(),
        };
        let field_paths = match key {
            "select" => &holder["fieldPaths"],
            "objref" => &holder["fieldref"]["fieldPath"],
            _ => &value["fieldPath"],
        };
        let is_open = value.get("name").is_none() && key != SELF_NAMING;
        let siblings = items(&holder[key]).iter().filter(|_| is_open);
        let siblings = siblings.filter(|it| it["path"] == value["path"] && it["name"].is_null());
        Some(Reference {
            is_target,
            is_editable: !self.is_in_string,
            siblings: siblings.map(Selector::of).collect(),
            patches,
            field_paths: Vec::from_iter(items(field_paths).iter().map(|it| text(it).to_owned())),
            ..Reference::new(value, &self.field)
        })
    }

    /// An operation of a JSON Patch that sets the type of a reference, such as `workloadRef`.
    fn operation(&self, operation: &Value) -> Option<Reference> {
        let (_, key) = text(&operation["path"]).split_once("Ref/")?;
        let value = json!({ key: operation["value"].as_str()? });
        matches!(key, "apiVersion" | "kind").then(|| Reference::new(value, &self.field))
    }

    /// The workloads that a rule of a role names, unless it covers Kruise's group too.
    fn rights(&self, rule: &Value) -> Vec<Reference> {
        let list = |key: &'static str| items(&rule[key]).iter().map(text);
        if !list("apiGroups").any(|it| it == "apps")
            || list("apiGroups").any(|it| it.contains("kruise"))
        {
            return Vec::new();
        }
        let is_named =
            |kind: &&str| list("resources").any(|it| it.starts_with(&kind.to_lowercase()));
        let kinds = ["Deployment", "StatefulSet", "DaemonSet"]
            .into_iter()
            .filter(is_named);
        let named = kinds.flat_map(|kind| {
            list("resourceNames")
                .map(move |name| json!({"group": "apps", "kind": kind, "name": name}))
        });
        named.map(|it| Reference::new(it, &self.field)).collect()
    }
}

fn parsed(text: &str) -> Vec<Value> {
    values(&Source::new("", text))
}

/// What stands before the first variable of a text and after its last, if it has one. A variable is
/// written `${A}`, `$(A)`, `$A`, `{{a}}` or `<a>`.
pub(super) fn fixed_ends(text: &str) -> Option<(&str, &str)> {
    // A regular expression may end with `$`.
    let (start, rest) = text.trim_end_matches('$').split_once(['$', '{', '<'])?;
    Some((
        start,
        rest.rsplit_once(['}', ')', '>']).unwrap_or_default().1,
    ))
}
