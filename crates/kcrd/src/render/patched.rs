//! The patch, the setting or the resource of an overlay that gave a field.

use std::path::Path;
use std::sync::Arc;

use crd_conform::manifest::{Document, Location, Source};
use k8s_rules::{FieldPath, Segment};
use serde_json::Value;

use super::site::{Site, Written};
use crate::paths::real;
use crate::repository::{Kustomization, Patch, child, items, same_item};

/// How far a resource or a patch goes along the path of a rendered field.
struct Trail {
    /// The path as it is written there.
    field: Vec<Segment>,
    depth: usize,
    /// Whether it has the very value that was rendered.
    is_same: bool,
}

/// `file` is the resource that the object came from, if that is known.
pub(super) fn site(
    members: &[Arc<Kustomization>],
    file: Option<&Path>,
    object: &Value,
    field: &[Segment],
) -> Option<Site> {
    let written = match file {
        Some(file) => Written::open(&real(file)),
        // A patch that replaces the annotations takes kustomize's note of the origin with them.
        None => {
            let resources = members.iter().flat_map(|it| it.resources());
            let likeness = |it: &Written| shared_name(&resource_in(it, object)?.value, object);
            let resources = resources.filter_map(|it| Written::open(it));
            let likely = resources.filter_map(|it| Some((likeness(it)?, it)));
            likely.max_by_key(|it| it.0).map(|it| it.1)
        }
    };
    let resource = written.and_then(|it| resource_in(it, object));
    let own = resource.map(|it| follow(object, &it.value, field));
    if own.as_ref().is_none_or(|it| !it.is_same) {
        let name = resource.map(|it| name_of(&it.value));
        let patch = last_patch(members, object, name.unwrap_or_default(), field);
        let value = field.iter().try_fold(object, child);
        let setting = || in_settings(members, field.last()?.name()?, value?);
        let site = match patch {
            Some((patch, trail)) if trail.is_same => in_patch(patch, trail.field),
            Some((patch, trail)) if outranks(&trail, own.as_ref(), field, value) => {
                setting().or_else(|| in_patch(patch, trail.field))
            }
            _ => setting(),
        };
        if site.is_some() {
            return site;
        }
    }
    let location = match resource.zip(own) {
        Some((resource, own)) => Some(resource.locate_field(&own.field.into_iter().collect())),
        None => generator_in(written?.documents.first()?, object),
    };
    Some(written?.site(location))
}

fn name_of(object: &Value) -> &str {
    object["metadata"]["name"].as_str().unwrap_or_default()
}

/// The length of a resource's name, if that is a part of the object's, which may have grown since.
fn shared_name(resource: &Value, object: &Value) -> Option<usize> {
    let name = name_of(resource);
    name_of(object).contains(name).then_some(name.len())
}

/// The document of the object's kind with the most of its name.
fn resource_in<'a>(file: &'a Written, object: &Value) -> Option<&'a Document<'static>> {
    let documents = file
        .documents
        .iter()
        .filter(|it| it.value["kind"] == object["kind"]);
    documents.max_by_key(|it| {
        let namespaces = [&it.value, object].map(|it| &it["metadata"]["namespace"]);
        (
            shared_name(&it.value, object),
            namespaces[0] == namespaces[1],
        )
    })
}

fn generator_in(document: &Document<'_>, object: &Value) -> Option<Location> {
    let list = match object["kind"].as_str()? {
        "ConfigMap" => "configMapGenerator",
        "Secret" => "secretGenerator",
        _ => return Some(document.locate("helmCharts")),
    };
    let names = document.value[list].as_array()?.iter();
    let names = names.map(|it| it["name"].as_str().unwrap_or_default());
    let names = names
        .enumerate()
        .filter(|it| name_of(object).contains(it.1));
    let (index, _) = names.max_by_key(|it| it.1.len())?;
    Some(document.locate(&format!("{list}[{index}]")))
}

/// For a field whose rendered value neither of them has.
fn outranks(patch: &Trail, own: Option<&Trail>, field: &[Segment], value: Option<&Value>) -> bool {
    let depth = own.map_or(0, |it| it.depth);
    let is_plain = |it: &Value| !it.is_object() && !it.is_array();
    match value {
        // The resource has it, so a patch took it away.
        None if depth == field.len() => true,
        // Both have a share in a set of labels, say, and the patch came later.
        Some(Value::Object(fields)) if fields.values().all(is_plain) => patch.depth >= depth,
        _ => patch.depth > depth,
    }
}

/// The patch that comes nearest to the field. Of several, the one that is applied last.
fn last_patch<'a>(
    members: &'a [Arc<Kustomization>],
    object: &Value,
    first_name: &str,
    field: &[Segment],
) -> Option<(&'a Patch, Trail)> {
    let is_name = |name: &str| {
        name == first_name || name_of(object).contains(name) && name.contains(first_name)
    };
    let keys = Vec::from_iter(field.iter().filter_map(Segment::name));
    let is_identity = matches!(
        keys.as_slice(),
        [] | ["apiVersion" | "kind"] | ["metadata", "name" | "namespace"]
    );
    let patches = members.iter().rev().flat_map(|it| &it.edits().patches);
    let trails = patches
        .filter(|it| it.is_for(&object["kind"], is_name))
        .flat_map(|patch| {
            let trails: Vec<Trail> = match &patch.body {
                Value::Array(operations) => (operations.iter().enumerate())
                    .filter_map(|(index, it)| follow_operation(object, (index, it), field))
                    .collect(),
                // Such a patch repeats these only to say which object it means.
                _ if is_identity => Vec::new(),
                body => vec![follow(object, body, field)],
            };
            trails.into_iter().map(move |it| (patch, it))
        });
    let trails = trails.filter(|(_, it)| it.depth > 0);
    trails.max_by_key(|(_, it)| (it.is_same, it.depth))
}

fn follow(rendered: &Value, written: &Value, field: &[Segment]) -> Trail {
    let (mut rendered, mut written, mut steps) = (rendered, written, Vec::new());
    for segment in field {
        rendered = child(rendered, segment).unwrap_or(&Value::Null);
        let step = match (segment, written) {
            (Segment::Index(index), Value::Array(items)) => {
                let has_key = same_item(std::slice::from_ref(rendered), rendered).is_some();
                let found = items.iter().position(|it| it == rendered);
                let found = found.or_else(|| same_item(items, rendered));
                found.or((!has_key).then_some(*index)).map(Segment::Index)
            }
            _ => Some(segment.clone()),
        };
        let Some(inner) = step.as_ref().and_then(|it| child(written, it)) else {
            break;
        };
        written = inner;
        steps.extend(step);
    }
    Trail {
        is_same: steps.len() == field.len() && written == rendered,
        depth: steps.len(),
        field: steps,
    }
}

/// `None` if the operation is about another field.
fn follow_operation(
    object: &Value,
    (index, operation): (usize, &Value),
    field: &[Segment],
) -> Option<Trail> {
    let tokens: Vec<&str> = operation["path"].as_str()?.split('/').skip(1).collect();
    let (named, rest) = field.split_at_checked(tokens.len())?;
    let is_alike = tokens.iter().zip(named).all(|(token, it)| match it {
        Segment::Index(index) => *token == "-" || token.parse() == Ok(*index),
        _ => it.name() == Some(&token.replace("~1", "/").replace("~0", "~")),
    });
    let rendered = named.iter().try_fold(object, child).unwrap_or(&Value::Null);
    let value = &operation["value"];
    let is_other_item = tokens.last() == Some(&"-")
        && value != rendered
        && same_item(std::slice::from_ref(value), rendered).is_none();
    if !is_alike || is_other_item || operation["op"] == "test" {
        return None;
    }
    let inner = follow(rendered, value, rest);
    let key = if inner.depth == 0 { "path" } else { "value" };
    let start = [Segment::Index(index), Segment::Field(key.into())];
    Some(Trail {
        field: start.into_iter().chain(inner.field).collect(),
        depth: named.len() + inner.depth,
        is_same: inner.is_same,
    })
}

fn in_patch(patch: &Patch, field: Vec<Segment>) -> Option<Site> {
    let (field, file) = (FieldPath::from_iter(field), Written::open(&patch.file)?);
    let Some(holder) = &patch.inline else {
        let document = file.documents.get(patch.position);
        return Some(file.site(document.map(|it| it.locate_field(&field))));
    };
    let document = file.documents.first()?;
    let start = document.locate_field(holder);
    let text = holder.segments().iter().try_fold(&document.value, child);
    let text = Source::new("", text.and_then(Value::as_str).unwrap_or_default());
    // Only a block keeps its lines.
    let inside = || {
        let mut at = (text.documents().flatten().nth(patch.position)?).locate_field(&field);
        let outer = file.source.line(start.line + at.line)?;
        at.column += outer.strip_suffix(text.line(at.line)?)?.len();
        at.line += start.line;
        Some(at)
    };
    Some(file.site(inside().or(Some(start))))
}

/// The setting of a kustomization that gave `value` to the field `key`.
fn in_settings(members: &[Arc<Kustomization>], key: &str, value: &Value) -> Option<Site> {
    members.iter().find_map(|member| {
        let path = setting(member.value.as_ref()?, key, value)?;
        let file = Written::open(&member.file)?;
        Some(file.site(Some(file.documents.first()?.locate(&path))))
    })
}

fn setting(settings: &Value, key: &str, value: &Value) -> Option<String> {
    let item = |list: &str, field: &str, is_it: &dyn Fn(&Value) -> bool| {
        let index = items(&settings[list]).iter().position(is_it)?;
        Some(format!("{list}[{index}]{field}"))
    };
    let holds = |part: &Value| {
        let texts = value.as_str().zip(part.as_str());
        texts.is_some_and(|(whole, part)| whole.contains(part))
    };
    let spoils_a_name = |affix: &&str| {
        let is_fit = |it: char| matches!(it, 'a'..='z' | '0'..='9' | '-');
        let text = settings[*affix].as_str().unwrap_or_default();
        holds(&settings[*affix]) && !text.chars().all(is_fit)
    };
    let mut maps = ["commonLabels", "commonAnnotations"].into_iter();
    let label = (maps.find(|it| settings[*it].get(key) == Some(value)))
        .map(|map| format!("{map}[{key}]"))
        .or_else(|| {
            let is_it = |it: &Value| it["pairs"].get(key) == Some(value);
            item("labels", &format!(".pairs[{key}]"), &is_it)
        });
    label.or_else(|| match key {
        "namespace" | "name" if settings.get("namespace") == Some(value) => {
            Some("namespace".into())
        }
        "name" => (["namePrefix", "nameSuffix"].into_iter().find(spoils_a_name)).map(String::from),
        "replicas" => item("replicas", ".count", &|it| it["count"] == *value),
        "image" => item("images", "", &|it| {
            holds(it.get("newName").unwrap_or(&it["name"]))
        }),
        _ => None,
    })
}
