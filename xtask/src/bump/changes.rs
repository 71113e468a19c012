//! Turns the differences between upstream's CRDs and ours into edits of the Rust types.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::ptr;

use anyhow::Result;
use crd_conform::diff::{FailOn, Gate, Show};
use serde_json::Value;

use super::draft::{Drafts, Model};
use super::field::{self, DOC, innermost, is_required, properties, shape};
use super::ours::{Struct, Structs};
use super::row::{Place, variant};
use crate::catalog::{Catalog, Release};
use crate::project::Project;
use crate::upstream::{MESSAGE, Upstream, comparable, without_messages};

const KUBERNETES_TYPE: &str =
    "Kubernetes' own type; see `crd_kubernetes` in the row, and schema/core_tables.rs";

/// Prints the edits, and gives the number of CRDs that differ.
pub(super) fn report(
    project: &Project,
    catalog: &Catalog,
    release: &Release,
    place: &Place,
    upstream: &Upstream,
    out: &mut dyn Write,
) -> Result<usize> {
    let generated = catalog.crds(release, |_| true);
    let mut kinds: BTreeMap<&String, Kind> = BTreeMap::new();
    for (file, (crd, _)) in &upstream.crds {
        let kind = kinds.entry(file).or_default();
        kind.theirs = serde_json::from_str(&crd.canonical_json())?;
        let ours = generated.get(file).map(comparable).transpose()?;
        kind.is_equal = ours.as_ref() == Some(crd);
        if let Some(ours) = ours {
            let report = Gate::new(FailOn::Any).compare(&ours.into(), &crd.clone().into());
            kind.differences = report.showing(Show::All).lines();
        }
    }
    for (file, crd) in &generated {
        kinds.entry(file).or_default().ours = without_messages(crd)?;
    }
    for (file, kind) in &mut kinds {
        let build = |others: &[&Release]| {
            let crds = others
                .iter()
                .map(|other| catalog.crds(other, |it| it == *file).pop_first());
            crds.map(|it| serde_json::to_value(it.map(|it| it.1)))
                .collect::<Result<Vec<_>, _>>()
        };
        (kind.earlier, kind.later) = (build(&place.earlier)?, build(&place.later)?);
    }
    let structs = Structs::read(project)?;
    let mut survey = Survey {
        place,
        structs: &structs,
        drafts: Drafts::default(),
        uses: Vec::new(),
    };
    kinds.values().for_each(|kind| survey.visit_versions(kind));
    for paragraph in survey.edits(&kinds) {
        writeln!(out, "{}\n", paragraph.replace(MESSAGE, "TODO"))?;
    }
    let differing = kinds.values().filter(|it| !it.is_equal).map(Kind::name);
    let differing: Vec<&str> = differing.collect();
    let (name, all) = (&release.name, kinds.len());
    writeln!(
        out,
        "{} of the {all} CRDs of {name} are equal to upstream's.",
        all - differing.len()
    )?;
    if !differing.is_empty() {
        writeln!(
            out,
            "These differ: {}. Edit the types, and run this again.",
            differing.join(", ")
        )?;
    }
    Ok(differing.len())
}

/// One kind's CRDs. Each is `null` where a release lacks the kind.
#[derive(Default)]
struct Kind {
    theirs: Value,
    ours: Value,
    is_equal: bool,
    /// The differences as paths and values, if both have the kind.
    differences: Vec<String>,
    /// Ours for the other releases, in the order of [`Place`].
    earlier: Vec<Value>,
    later: Vec<Value>,
}

impl Kind {
    fn name(&self) -> &str {
        let name = [&self.theirs, &self.ours].map(|it| it["spec"]["names"]["kind"].as_str());
        name[0].or(name[1]).unwrap_or_default()
    }
}

/// A place that both CRDs have, with a struct in it.
struct Use<'a> {
    kind: &'a Kind,
    version: &'a str,
    path: Vec<&'a str>,
    ours: &'a Value,
    theirs: &'a Value,
    /// The type of the field that leads here.
    type_name: Option<&'a str>,
    /// `None` for one of Kubernetes' own types.
    source: Option<&'a Struct>,
    /// The struct that the source has inline.
    inline: Option<&'a Struct>,
}

impl<'a> Use<'a> {
    /// The struct that has a field, or should get it.
    fn owner(&self, json: &str) -> Option<&'a Struct> {
        let inline = self.inline.filter(|it| it.field(json).is_some());
        inline.or(self.source)
    }

    /// How many of the paths to their fields only one side has.
    fn distance(&self) -> usize {
        let [ours, theirs] = [self.ours, self.theirs].map(field::paths);
        ours.symmetric_difference(&theirs).count()
    }

    /// Whether upstream has another type here than where the struct changes least.
    fn needs_own_struct(&self, all: &[Self]) -> bool {
        let is_same = |it: &&Self| {
            it.source
                .zip(self.source)
                .is_some_and(|(a, b)| ptr::eq(a, b))
        };
        let least = all.iter().filter(is_same).min_by_key(|it| it.distance());
        let own = shape(self.theirs);
        own != shape(self.ours) && least.is_some_and(|it| shape(it.theirs) != own)
    }

    fn is_inside(&self, other: &Self) -> bool {
        let is_below = self.path.len() > other.path.len() && self.path.starts_with(&other.path);
        ptr::eq(self.kind, other.kind) && self.version == other.version && is_below
    }

    fn place(&self) -> String {
        format!(
            "{} {} at {}",
            self.kind.name(),
            self.version,
            self.path.join(".")
        )
    }
}

struct Survey<'a> {
    place: &'a Place<'a>,
    structs: &'a Structs,
    drafts: Drafts<'a>,
    uses: Vec<Use<'a>>,
}

impl<'a> Survey<'a> {
    fn visit_versions(&mut self, kind: &'a Kind) {
        for (name, theirs) in versions(&kind.theirs) {
            if let Some(ours) = version(&kind.ours, name) {
                self.visit(Use {
                    kind,
                    version: name,
                    path: Vec::new(),
                    ours: root(ours),
                    theirs: root(theirs),
                    type_name: None,
                    source: None,
                    inline: None,
                });
            }
        }
    }

    fn visit(&mut self, mut it: Use<'a>) {
        (it.source, it.inline) = match it.path[..] {
            [] => (self.structs.root(it.kind.name(), it.version), None),
            _ => self.structs.behind(it.ours, it.kind.name(), it.version),
        };
        for (name, field) in properties(it.ours) {
            let (ours, way) = innermost(field);
            let (theirs, their_way) = innermost(&it.theirs["properties"][name]);
            if ours["properties"].is_object()
                && theirs["properties"].is_object()
                && way == their_way
            {
                self.visit(Use {
                    path: [&it.path[..], &[name.as_str()]].concat(),
                    ours,
                    theirs,
                    type_name: it
                        .owner(name)
                        .and_then(|it| it.field(name)?.innermost_type()),
                    ..it
                });
            }
        }
        self.uses.push(it);
    }

    /// A paragraph for each new version and each struct to edit, with the structs that they need.
    fn edits(mut self, kinds: &'a BTreeMap<&String, Kind>) -> Vec<String> {
        let uses = std::mem::take(&mut self.uses);
        let (parted, kept): (Vec<&Use>, Vec<&Use>) =
            uses.iter().partition(|it| it.needs_own_struct(&uses));
        for it in kept.iter().filter(|it| !it.path.is_empty()) {
            match (it.source, it.type_name) {
                (Some(source), _) => self.drafts.learn(Model {
                    kind: it.kind.name(),
                    version: it.version,
                    source,
                    ours: it.ours,
                    theirs: it.theirs,
                }),
                (None, Some(name)) => self.drafts.learn_kubernetes_type(name, it.theirs),
                (None, None) => {}
            }
        }
        let mut paragraphs = Vec::new();
        let mut advised = BTreeSet::from_iter(parted.iter().map(|it| it.kind.name()));
        for kind in kinds.values().filter(|it| !it.is_equal) {
            self.drafts.kind = kind.name();
            let own = self.edit_versions(kind);
            advised.extend((!own.is_empty()).then(|| kind.name()));
            paragraphs.extend(own);
            paragraphs.extend(self.drafts.structs.drain(..).rev());
        }
        for it in parted
            .iter()
            .filter(|it| !parted.iter().any(|outer| it.is_inside(outer)))
        {
            self.drafts.kind = it.kind.name();
            let drafted = self
                .drafts
                .struct_for(it.theirs, it.path.last().unwrap_or(&""));
            let (place, ours) = (it.place(), it.source.map_or("", |it| &it.name));
            paragraphs.push(format!("// {place} has the drafted {drafted} in this release.\n// Our {ours} stays, for its other uses."));
        }
        // By struct: the first place where it differs, and its fields' edits.
        let mut edits: BTreeMap<String, (String, BTreeSet<_>)> = BTreeMap::new();
        for it in kept {
            for edit in self.edit_struct(it) {
                advised.insert(it.kind.name());
                let heading = it
                    .owner(edit.0)
                    .map_or(KUBERNETES_TYPE.to_owned(), Struct::heading);
                let entry = edits.entry(heading);
                entry
                    .or_insert_with(|| (it.place(), BTreeSet::new()))
                    .1
                    .insert(edit);
            }
        }
        for (heading, (place, fields)) in edits {
            let lines = Vec::from_iter(fields.into_iter().flat_map(|it| it.1)).join("\n    ");
            paragraphs.push(format!("// {heading}\n// As in {place}.\n    {lines}"));
        }
        for kind in kinds
            .values()
            .filter(|it| !it.is_equal && !advised.contains(it.name()))
        {
            let (name, lines) = (kind.name(), kind.differences.join("\n// "));
            paragraphs.push(format!(
                "// {name} differs outside its fields (ours -> upstream's):\n// {lines}"
            ));
        }
        paragraphs.append(&mut self.drafts.structs);
        paragraphs
    }

    /// The lines for each field that differs, by its JSON name.
    fn edit_struct(&mut self, it: &Use<'a>) -> BTreeMap<&'a str, Vec<String>> {
        self.drafts.kind = it.kind.name();
        let has = |name: &str| {
            let (path, name) = (it.path.clone(), name.to_owned());
            let its_version = it.version;
            move |crd: &Value| {
                let mut parent = version(crd, its_version).map_or(&Value::Null, root);
                for step in &path {
                    parent = innermost(&parent["properties"][step]).0;
                }
                parent["properties"].get(&name).is_some()
            }
        };
        let mut edits: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        for (name, theirs) in properties(it.theirs) {
            let lines = edits.entry(name).or_default();
            let rust = field::rust_name(name).0;
            let Some(ours) = it.ours["properties"].get(name) else {
                match self.widening(it.kind, has(name)) {
                    Some(edit) => lines.push(format!("// On `{rust}`, {edit}.")),
                    None => {
                        lines.push(DOC.to_owned());
                        lines.extend(self.drafts.field(it.theirs, name, Some(self.place.span())));
                    }
                }
                continue;
            };
            let mut keywords = field::keywords_between(ours, theirs);
            if is_required(it.ours, name) != is_required(it.theirs, name) {
                keywords.insert("required".into(), is_required(it.theirs, name).into());
            }
            if !keywords.is_empty() {
                let retyped = if keywords.contains_key("type") {
                    ", whose Rust type must hold both forms"
                } else {
                    ""
                };
                lines.push(format!("// On `{rust}`{retyped}:"));
                lines.push(format!(
                    "#[api({})]",
                    field::keywords_option(&self.place.span(), &keywords)
                ));
            }
        }
        for (name, _) in
            properties(it.ours).filter(|(name, _)| it.theirs["properties"].get(name).is_none())
        {
            let lines = edits.entry(name).or_default();
            lines.push(format!(
                "// On `{}`, which must be an `Option`:",
                field::rust_name(name).0
            ));
            lines.push(format!("#[api({})]", self.narrowing(it.kind, has(name))));
        }
        edits.retain(|_, lines| !lines.is_empty());
        edits
    }

    fn edit_versions(&mut self, kind: &'a Kind) -> Vec<String> {
        let mut paragraphs = Vec::new();
        let heading = |name: &str| format!("// {} {name}", kind.name());
        for (name, theirs) in versions(&kind.theirs) {
            let is_served = |crd: &Value| version(crd, name).is_some();
            let lines = match (version(&kind.ours, name), self.widening(kind, is_served)) {
                (Some(ours), _) => self.edit_columns(kind, name, ours, theirs),
                (None, Some(edit)) => vec![format!("// In `#[resource]`, {edit}.")],
                (None, None) => self.draft_root(kind, name, theirs),
            };
            paragraphs.extend(
                (!lines.is_empty()).then(|| format!("{}\n{}", heading(name), lines.join("\n"))),
            );
        }
        for (name, _) in
            versions(&kind.ours).filter(|(name, _)| version(&kind.theirs, name).is_none())
        {
            let option = self.narrowing(kind, |crd| version(crd, name).is_some());
            paragraphs.push(format!(
                "{}\n// In `#[resource]`, write `{option}`.",
                heading(name)
            ));
        }
        paragraphs
    }

    fn edit_columns(&self, kind: &Kind, name: &str, ours: &Value, theirs: &Value) -> Vec<String> {
        let has = |column: &Value| {
            let column = column.clone();
            move |crd: &Value| version(crd, name).is_some_and(|it| has_column(it, &column))
        };
        let mut lines = Vec::new();
        for column in columns(theirs).filter(|it| !has_column(ours, it)) {
            lines.push(match self.widening(kind, has(column)) {
                Some(edit) => format!(
                    "// On the column {} at {}, {edit}.",
                    column["name"], column["jsonPath"]
                ),
                None => field::column(column, &self.place.span()),
            });
        }
        for column in columns(ours).filter(|it| !has_column(theirs, it)) {
            let option = self.narrowing(kind, has(column));
            lines.push(format!(
                "// On the column {} at {}, write `{option}`.",
                column["name"], column["jsonPath"]
            ));
        }
        if ours["subresources"] != theirs["subresources"] {
            lines.push(format!(
                "// Its subresources are {}.",
                theirs["subresources"]
            ));
        }
        lines
    }

    fn draft_root(&mut self, kind: &Kind, name: &'a str, theirs: &Value) -> Vec<String> {
        let (spec, own) = (&kind.theirs["spec"], kind.name());
        let api_version = format!("{}/{name}", spec["group"].as_str().unwrap_or_default());
        let is_alike = |(other, it): &(&str, &Value)| {
            version(&kind.ours, other).is_some()
                && it["subresources"] == theirs["subresources"]
                && columns(it)
                    .map(|it| field::column(it, ""))
                    .eq(columns(theirs).map(|it| field::column(it, "")))
        };
        let like = versions(&kind.theirs)
            .find(is_alike)
            .map(|(other, _)| format!(", like = super::{other}::{own}"));
        let options = format!(
            "{api_version:?}, {}{}",
            self.place.span(),
            like.as_deref().unwrap_or_default()
        );
        let mut lines = vec![
            format!(
                "// For the kind's {name}.rs. List it in `kind!`, and export it from src/{name}.rs."
            ),
            DOC.to_owned(),
            format!("#[resource({options})]"),
        ];
        if like.is_none() {
            let scope = if spec["scope"] == "Namespaced" {
                ", namespaced"
            } else {
                ""
            };
            let short = spec["names"]["shortNames"].as_array().into_iter().flatten();
            let short: String = short.map(|it| format!(", shortname = {it}")).collect();
            lines.push(format!(
                "#[kube(plural = {}{scope}{short})]",
                spec["names"]["plural"]
            ));
            if let Some(scale) = theirs["subresources"]["scale"].as_object() {
                let paths = scale
                    .iter()
                    .map(|(key, path)| format!("{} = {path}", field::snake_case(key)));
                lines.push(format!(
                    "#[kube(scale({}))]",
                    Vec::from_iter(paths).join(", ")
                ));
            }
            lines.extend(columns(theirs).map(|it| field::column(it, "")));
        }
        lines.push(format!(
            "pub struct {own} {{\n    {DOC}\n    pub metadata: ObjectMeta,"
        ));
        self.drafts.new_version = Some(name);
        for (part, schema) in
            properties(root(theirs)).filter(|(_, it)| it["properties"].is_object())
        {
            let type_ = self.drafts.struct_for(schema, part);
            let type_ = if part == "spec" {
                type_
            } else {
                format!("Option<{type_}>")
            };
            lines.push(format!("    {DOC}\n    pub {part}: {type_},"));
        }
        self.drafts.new_version = None;
        lines.push("}".to_owned());
        lines
    }

    /// How something that our types give only to other releases gets into this one.
    fn widening(&self, kind: &Kind, has: impl Fn(&Value) -> bool) -> Option<String> {
        let release = variant(self.place.name);
        let (before, after) = (kind.earlier.iter().any(&has), kind.later.iter().any(&has));
        match (before, after) {
            (false, false) => None,
            (_, true) if self.place.earlier.is_empty() => Some("remove `since`".to_owned()),
            (_, true) => Some(format!("make it `since = {release}`")),
            (true, false) => Some(format!("make it `until = {release}`")),
        }
    }

    /// The option that keeps something of ours out of this release.
    fn narrowing(&self, kind: &Kind, has: impl Fn(&Value) -> bool) -> String {
        let name = |others: &[&Release]| others.first().map(|it| variant(&it.name));
        match (name(&self.place.earlier), name(&self.place.later)) {
            (Some(last), _) if kind.earlier.first().is_some_and(has) => format!("until = {last}"),
            (_, Some(next)) => format!("since = {next}"),
            _ => "TODO: no release has it".to_owned(),
        }
    }
}

fn versions(crd: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let all = crd["spec"]["versions"].as_array().into_iter().flatten();
    all.map(|it| (it["name"].as_str().unwrap_or_default(), it))
}

fn version<'a>(crd: &'a Value, name: &str) -> Option<&'a Value> {
    versions(crd).find(|it| it.0 == name).map(|it| it.1)
}

fn root(version: &Value) -> &Value {
    &version["schema"]["openAPIV3Schema"]
}

fn columns(version: &Value) -> impl Iterator<Item = &Value> {
    version["additionalPrinterColumns"]
        .as_array()
        .into_iter()
        .flatten()
}

fn has_column(version: &Value, column: &Value) -> bool {
    let keys = ["name", "type", "jsonPath", "priority"];
    columns(version).any(|it| keys.iter().all(|key| it[key] == column[key]))
}
