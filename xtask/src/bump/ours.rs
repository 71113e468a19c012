//! Finds the Rust struct behind a place in one of our CRDs.
//!
//! A CRD has no type names, but its descriptions are the fields' doc comments.

use anyhow::Result;
use serde_json::Value;

use super::field::{properties, snake_case};
use crate::files;
use crate::project::Project;

pub(super) struct Struct {
    pub name: String,
    /// From the checkout's root.
    pub file: String,
    pub line: usize,
    fields: Vec<Field>,
}

pub(super) struct Field {
    name: String,
    pub position: usize,
    /// Its doc comment, its attributes and itself.
    pub lines: Vec<String>,
}

/// Every public struct of the crates, as rustfmt lays them out.
pub(super) struct Structs(Vec<Struct>);

impl Structs {
    pub(super) fn read(project: &Project) -> Result<Self> {
        let mut all = Vec::new();
        for name in files::below(&project.root.join("crates"))? {
            if name.contains("/src/") && name.ends_with(".rs") {
                let file = format!("crates/{name}");
                let text = String::from_utf8(files::read(&project.root.join(&file))?)?;
                all.extend(structs_in(&file, &text));
            }
        }
        Ok(Self(all))
    }

    pub(super) fn root(&self, kind: &str, version: &str) -> Option<&Struct> {
        let mut all = self.0.iter();
        all.find(|it| it.name == kind && it.file.contains(version))
    }

    /// The struct behind a schema, and the one of ours that it has inline.
    pub(super) fn behind(
        &self,
        schema: &Value,
        kind: &str,
        version: &str,
    ) -> (Option<&Struct>, Option<&Struct>) {
        let best = |among: &dyn Fn(&Struct) -> bool| self.best(schema, kind, version, among);
        let most = best(&|_| true);
        let outer = most.and_then(|most| best(&|it| it.inline_type() == Some(&most.name)));
        let outer = outer.or(most);
        let inner = outer.and_then(Struct::inline_type);
        (outer, inner.and_then(|name| best(&|it| it.name == name)))
    }

    /// The one that describes most of these properties. Of equals, the one nearest to the kind.
    fn best(
        &self,
        schema: &Value,
        kind: &str,
        version: &str,
        among: &dyn Fn(&Struct) -> bool,
    ) -> Option<&Struct> {
        let described = |it: &Struct| {
            let is_described = |(name, schema): &(&String, &Value)| {
                let first = it.field(name).and_then(|it| it.docs().next());
                let words = |text: &str| text.replace(['[', ']'], "");
                let description = words(schema["description"].as_str().unwrap_or_default());
                first.is_some_and(|doc| description.starts_with(words(&doc[3..]).trim()))
            };
            properties(schema).filter(is_described).count()
        };
        let folder = format!("/{}/", snake_case(kind));
        let rank = |it: &&Struct| {
            let is_of_other_version = it.file.contains("/v1") && !it.file.contains(version);
            (
                described(it),
                !is_of_other_version,
                it.file.contains(&folder),
            )
        };
        self.0
            .iter()
            .filter(|it| among(it) && described(it) > 0)
            .max_by_key(rank)
    }
}

impl Struct {
    pub(super) fn heading(&self) -> String {
        format!("{}:{}, in {}", self.file, self.line, self.name)
    }

    fn inline_type(&self) -> Option<&str> {
        let is_inline = |it: &&Field| it.lines.iter().any(|it| it.starts_with("#[api(inline"));
        self.fields.iter().find(is_inline)?.innermost_type()
    }

    /// The field of a JSON name, whatever its capitals.
    pub(super) fn field(&self, json: &str) -> Option<&Field> {
        let renamed = format!("rename = {json:?}");
        self.fields.iter().find(|it| {
            it.name.replace('_', "").eq_ignore_ascii_case(json)
                || it.lines.iter().any(|line| line.contains(&renamed))
        })
    }
}

impl Field {
    fn docs(&self) -> impl Iterator<Item = &String> {
        self.lines.iter().filter(|it| it.starts_with("///"))
    }

    /// The lines that still hold when the field's type changes: its docs, and how Go holds it.
    pub(super) fn lasting_lines(&self) -> impl Iterator<Item = &String> {
        const OF_GO: [&str; 3] = [
            "#[api(always_written)]",
            "#[api(by_value)]",
            "#[api(pointer)]",
        ];
        let of_go = self.lines.iter().filter(|it| OF_GO.contains(&it.as_str()));
        self.docs().chain(of_go)
    }

    /// The name inside all the `Option`s, lists and maps of its type.
    pub(super) fn innermost_type(&self) -> Option<&str> {
        let declaration = self.lines.last()?.trim_end_matches([',', '>']);
        declaration.rsplit([' ', '<']).next()
    }
}

fn structs_in(file: &str, text: &str) -> Vec<Struct> {
    let mut found = Vec::new();
    let mut lines = text.lines().zip(1..);
    while let Some((head, line)) = lines.next() {
        let name = head.strip_prefix("pub struct ");
        let Some(name) = name.and_then(|it| it.strip_suffix(" {")) else {
            continue;
        };
        let (mut fields, mut above) = (Vec::new(), Vec::new());
        for (text, _) in lines.by_ref().take_while(|(text, _)| *text != "}") {
            let text = text.strip_prefix("    ").unwrap_or(text);
            above.push(text.to_owned());
            if let Some((name, _)) = text.strip_prefix("pub ").and_then(|it| it.split_once(':')) {
                let (name, lines) = (name.to_owned(), std::mem::take(&mut above));
                let position = fields.len();
                fields.push(Field {
                    name,
                    position,
                    lines,
                });
            }
        }
        let (name, file) = (name.to_owned(), file.to_owned());
        found.push(Struct {
            name,
            file,
            line,
            fields,
        });
    }
    found
}
