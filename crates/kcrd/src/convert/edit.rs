//! Changes a document's text to say another value, and leaves alone all that it can.
//!
//! An entry that a conversion moves or renames takes its text and its comments along. The comments
//! of an entry that goes away stay behind, on lines of their own.

use std::collections::{BTreeMap, HashMap};
use std::mem::take;
use std::ops::Range;

use serde_json::{Map, Value};

use super::syntax::{Entry, Node, Shape, Syntax, line_start, slice};

/// Fields that take each other's place, although neither name nor value stays the same.
const RENAMED: [[&str; 2]; 2] = [["weight", "traffic"], ["strategy", "updateStrategy"]];

/// `text`, which says `old`, changed to say `new`. `None` if that would drop or repeat a comment.
///
/// An anchor can carry an edit to other places, so the caller must read the result to be sure.
pub(super) fn edit(text: &str, old: &Value, new: &Value) -> Option<String> {
    let syntax = Syntax::of(text)?;
    let root = &syntax.root;
    let first = root.entries().first()?;
    let nested = root.entries().iter().find_map(|outer| {
        let inner = outer.value.entries().first()?;
        let is_below = line_start(text, inner.key.start) > outer.key.start;
        is_below.then(|| column(text, inner).saturating_sub(column(text, outer)))
    });
    let mut editor = Editor {
        text,
        comments: &syntax.comments,
        is_json: first.is_in_flow && slice(text, first.key.clone()).starts_with('"'),
        step: nested.filter(|it| *it > 0).unwrap_or(2),
        indices: Vec::new(),
        removed: HashMap::new(),
        moved: BTreeMap::new(),
        moves: Vec::new(),
        all_moved: BTreeMap::new(),
    };
    editor.find_removed(root, old, new);
    // An entry may move to a later place, so only a second pass knows which comments stay behind.
    editor.value(root, old, new);
    editor.moved.clear();
    editor.all_moved = editor
        .moves
        .drain(..)
        .map(|it| (it.start, it.end))
        .collect();
    let edited = editor.value(root, old, new);
    let (before, after) = (0..root.range.start, root.range.end..text.len());
    let edited = [slice(text, before), &edited, slice(text, after)].concat();
    (comments(text, &syntax) == comments(&edited, &Syntax::of(&edited)?)).then_some(edited)
}

fn comments<'a>(text: &'a str, syntax: &Syntax) -> Vec<&'a str> {
    let ranges = syntax.comments.iter().cloned();
    let mut comments: Vec<_> = ranges.map(|it| slice(text, it).trim_end()).collect();
    comments.sort_unstable();
    comments
}

/// An entry of the text, with the value that it says.
type Written<'a> = (&'a Entry, &'a Value);

/// Where a new entry is to stand.
#[derive(Clone, Copy)]
enum Setting {
    Block(usize),
    /// The column, if each entry has a line of its own.
    Flow(Option<usize>),
}

/// The text of a new entry, and the offset of the first old text that it took over.
struct Added {
    origin: Option<usize>,
    text: String,
}

struct Editor<'a> {
    text: &'a str,
    comments: &'a [Range<usize>],
    is_json: bool,
    /// The document's own indentation.
    step: usize,
    /// The list items around the current value. Nothing moves from one item to another.
    indices: Vec<usize>,
    removed: HashMap<Vec<usize>, Vec<Written<'a>>>,
    /// The start and the end of each entry that has moved so far.
    moved: BTreeMap<usize, usize>,
    /// The same in the order of moving, with what has moved inside those entries.
    moves: Vec<Range<usize>>,
    /// The moves of the first pass.
    all_moved: BTreeMap<usize, usize>,
}

impl<'a> Editor<'a> {
    fn find_removed(&mut self, node: &'a Node, old: &'a Value, new: &Value) {
        if old == new {
            return;
        }
        if let Shape::List(items) = &node.shape {
            for (index, item) in items.iter().enumerate() {
                self.indices.push(index);
                self.find_removed(item, &old[index], &new[index]);
                self.indices.pop();
            }
        }
        for entry in node.entries() {
            let Some(was) = old.get(&entry.name) else {
                continue;
            };
            let kept = new
                .get(&entry.name)
                .filter(|it| fits(&entry.value, was, it));
            if kept.is_none() {
                let siblings = self.removed.entry(self.indices.clone()).or_default();
                siblings.push((entry, was));
            }
            self.find_removed(&entry.value, was, kept.unwrap_or(&Value::Null));
        }
    }

    /// The text in place of a node that [`fits`] the new value.
    fn value(&mut self, node: &Node, old: &Value, new: &Value) -> String {
        match (&node.shape, new) {
            _ if old == new => self.at(node.range.clone()).to_owned(),
            (Shape::BlockMap(entries), Value::Object(new)) => self.block_map(entries, old, new),
            (Shape::FlowMap(inside, entries), Value::Object(new)) => {
                let opening = self.at(node.range.start..*inside);
                let inside = self.flow_map(*inside..node.range.end - 1, entries, old, new);
                format!("{opening}{inside}}}")
            }
            (Shape::List(items), _) => {
                let (mut text, mut copied) = (String::new(), node.range.start);
                for (index, item) in items.iter().enumerate() {
                    text += self.at(copied..item.range.start);
                    self.indices.push(index);
                    text += &self.value(item, &old[index], &new[index]);
                    self.indices.pop();
                    copied = item.range.end;
                }
                text + self.at(copied..node.range.end)
            }
            (Shape::Scalar('"'), _) => new.to_string(),
            (Shape::Scalar('\''), Value::String(text)) if !text.contains(char::is_control) => {
                format!("'{}'", text.replace('\'', "''"))
            }
            _ => self.scalar(new),
        }
    }

    fn block_map(&mut self, entries: &[Entry], old: &Value, new: &Map<String, Value>) -> String {
        let Some(first) = entries.first() else {
            return String::new();
        };
        let column = column(self.text, first);
        let mut added = self.additions(entries, old, new, Setting::Block(column));
        let mut lines = Vec::new();
        for entry in entries {
            match kept(entry, old, new) {
                Some((was, is)) => lines.push(self.block_entry(entry, &entry.name, was, is)),
                None => {
                    // A blank line that set the entry off now sets off what takes its place.
                    let is_set_off = self.at(entry.extent.clone()).starts_with('\n');
                    let has_moved = self.all_moved.contains_key(&entry.extent.start);
                    lines.extend((is_set_off && !has_moved).then(String::new));
                    lines.extend(self.left_behind(entry).map(|it| indent(column) + it));
                    lines.extend(take_from(&mut added, entry));
                }
            }
        }
        lines.extend(added.into_iter().map(|it| it.text));
        let text = lines.join("\n");
        let is_behind_dash = first.extent.start > line_start(self.text, first.extent.start);
        if is_behind_dash {
            text.trim_start().to_owned()
        } else {
            text
        }
    }

    /// Whole lines, at the entry's old column.
    fn block_entry(&mut self, entry: &Entry, name: &str, old: &Value, new: &Value) -> String {
        let lead = match self.at(entry.extent.start..entry.key.start) {
            "" => indent(column(self.text, entry)),
            lead => lead.to_owned(),
        };
        let trail = self.at(entry.value.range.end..entry.extent.end);
        lead + &self.pair(entry, name, old, new) + trail
    }

    /// From the key to the end of the value.
    fn pair(&mut self, entry: &Entry, name: &str, old: &Value, new: &Value) -> String {
        let key = if name == entry.name {
            self.at(entry.key.clone()).to_owned()
        } else {
            self.scalar(&name.into())
        };
        key + self.at(entry.key.end..entry.value.range.start) + &self.value(&entry.value, old, new)
    }

    /// What stands between the braces.
    fn flow_map(
        &mut self,
        inside: Range<usize>,
        entries: &[Entry],
        old: &Value,
        new: &Map<String, Value>,
    ) -> String {
        let own_lines = entries.last().filter(|last| {
            let before = self.at(line_start(self.text, last.key.start)..last.key.start);
            before.trim().is_empty()
        });
        let column = own_lines.map(|entry| column(self.text, entry));
        let gap = column.map_or(" ".into(), |it| format!("\n{}", indent(it)));
        let mut added = self.additions(entries, old, new, Setting::Flow(column));
        // Each entry, with what stands before it.
        let mut parts = Vec::new();
        let (mut lead, mut copied) = (String::new(), inside.start);
        for entry in entries {
            let between = self.without_comma(copied..entry.extent.start);
            if lead.is_empty() && !parts.is_empty()
                || copied == inside.start
                || between.contains('#')
            {
                lead += &between;
            }
            copied = entry.extent.end;
            let texts = match kept(entry, old, new) {
                Some((was, is)) => vec![self.pair(entry, &entry.name, was, is)],
                None => {
                    let line_break = format!("\n{}", indent(self::column(self.text, entry)));
                    for comment in self.left_behind(entry) {
                        let space = if lead.ends_with(' ') { "" } else { " " };
                        lead.extend([space, comment, &line_break]);
                    }
                    take_from(&mut added, entry)
                }
            };
            for (number, text) in texts.into_iter().enumerate() {
                let before = if number == 0 { &lead } else { &gap };
                parts.push(format!("{before}{text}"));
                lead.clear();
            }
        }
        let mut tail = self.without_comma(copied..inside.end);
        // A comment behind the last entry stays there.
        let first_line = tail.split('\n').next().unwrap_or_default();
        if !added.is_empty() && column.is_some() && first_line.contains('#') {
            let rest = tail.split_off(first_line.len());
            lead = lead + &std::mem::replace(&mut tail, rest) + &gap;
        }
        for Added { text, .. } in added {
            let is_led = parts.is_empty() || !lead.is_empty();
            parts.push(format!("{}{text}", if is_led { &lead } else { &gap }));
            lead.clear();
        }
        let lead = if lead.contains('#') { &lead } else { "" };
        parts.join(",") + lead + &tail
    }

    /// The space and the comments between two entries of a flow map.
    fn without_comma(&self, range: Range<usize>) -> String {
        let without = |line: &str| match line.split_once('#') {
            Some((code, comment)) => format!("{}#{comment}", code.replace(',', "")),
            None => line.replace(',', ""),
        };
        self.at(range).split_inclusive('\n').map(without).collect()
    }

    /// The entries that a map needs beside those that it keeps.
    fn additions(
        &mut self,
        entries: &[Entry],
        old: &Value,
        new: &Map<String, Value>,
        setting: Setting,
    ) -> Vec<Added> {
        let written: HashMap<_, _> = entries.iter().map(|it| (it.name.as_str(), it)).collect();
        let mut added = Vec::new();
        for (name, value) in new {
            let entry = written.get(name.as_str());
            let is_there = match entry {
                Some(entry) => kept(entry, old, new).is_some(),
                // It came from a merge key, or is spelt in another way.
                None => old.get(name) == Some(value),
            };
            if !is_there {
                let moves = self.moves.len();
                let text = self.add(name, value, setting);
                let taken_over = self.moves.iter().skip(moves).map(|it| it.start).min();
                let origin = entry.map(|it| it.extent.start).or(taken_over);
                added.push(Added { origin, text });
            }
        }
        added.sort_by_key(|it| it.origin.unwrap_or(usize::MAX));
        added
    }

    fn add(&mut self, name: &str, value: &Value, setting: Setting) -> String {
        let Some((entry, old)) = self.take_removed(name, value, setting) else {
            return self.fresh(name, value, setting);
        };
        // What the moved entry's own fields take over must come from inside it.
        let outside = (take(&mut self.removed), take(&mut self.moved));
        self.find_removed(&entry.value, old, value);
        let from = column(self.text, entry);
        let text = match setting {
            Setting::Block(to) if !entry.is_in_flow => {
                shifted(&self.block_entry(entry, name, old, value), from, to)
            }
            Setting::Block(to) => indent(to) + &self.pair(entry, name, old, value),
            Setting::Flow(to) => {
                let text = indent(from) + &self.pair(entry, name, old, value);
                shifted(&text, from, to.unwrap_or(from))
                    .trim_start()
                    .to_owned()
            }
        };
        (self.removed, self.moved) = outside;
        text
    }

    /// The removed entry that a new one most likely continues.
    fn take_removed(&mut self, name: &str, new: &Value, setting: Setting) -> Option<Written<'a>> {
        let likeness = |(entry, old): &Written<'_>| {
            let is_renamed =
                |pair: &[&str; 2]| pair.contains(&name) && pair.contains(&&*entry.name);
            let is_namesake = entry.name == name || RENAMED.iter().any(is_renamed);
            2 * u8::from(is_namesake) + u8::from(*old == new)
        };
        let is_free = |(entry, old): &Written<'_>| {
            let last_moved = self.moved.range(..entry.extent.end).next_back();
            last_moved.is_none_or(|(_, end)| *end <= entry.extent.start)
                && (entry.is_in_flow || matches!(setting, Setting::Block(_)))
                && fits(&entry.value, old, new)
        };
        let candidates = self.removed.get(&self.indices)?.iter().copied().rev();
        let found = candidates.filter(|it| likeness(it) > 0 && is_free(it));
        let (entry, old) = found.max_by_key(likeness)?;
        self.moved.insert(entry.extent.start, entry.extent.end);
        self.moves.push(entry.extent.clone());
        Some((entry, old))
    }

    fn fresh(&mut self, name: &str, value: &Value, setting: Setting) -> String {
        let (key, step) = (self.scalar(&name.into()), self.step);
        let fields = value.as_object().filter(|it| !it.is_empty());
        let mut children = |fields, setting| -> Vec<String> {
            let added = self.additions(&[], &Value::Null, fields, setting);
            added.into_iter().map(|it| it.text).collect()
        };
        match (setting, fields) {
            (Setting::Block(at), Some(fields)) => {
                let children = children(fields, Setting::Block(at + step));
                format!("{}{key}:\n{}", indent(at), children.join("\n"))
            }
            (Setting::Flow(Some(at)), Some(fields)) => {
                let children = children(fields, Setting::Flow(Some(at + step)));
                let gap = format!("\n{}", indent(at + step));
                let children = children.join(&format!(",{gap}"));
                format!("{key}: {{{gap}{children}\n{}}}", indent(at))
            }
            (Setting::Flow(None), Some(fields)) => {
                format!("{key}: {{{}}}", children(fields, setting).join(", "))
            }
            (Setting::Block(at), None) if value.as_array().is_some_and(|it| !it.is_empty()) => {
                let items = serde_saphyr::to_string(value).unwrap_or_default();
                let items = shifted(items.trim_end_matches('\n'), 0, at + step);
                format!("{}{key}:\n{items}", indent(at))
            }
            (Setting::Block(at), None) => format!("{}{key}: {}", indent(at), self.scalar(value)),
            (Setting::Flow(_), None) => format!("{key}: {}", self.scalar(value)),
        }
    }

    /// A value on one line, which reads the same in a block and between braces.
    fn scalar(&self, value: &Value) -> String {
        let is_simple = |c: char| c.is_ascii_alphanumeric() || "./-_%".contains(c);
        let is_plain = |text: &&str| {
            let written = || serde_saphyr::to_string(text).unwrap_or_default();
            !self.is_json
                && !text.is_empty()
                && text.chars().all(is_simple)
                && written().trim_end() == *text
        };
        let plain = value.as_str().filter(is_plain);
        plain.map_or_else(|| value.to_string(), str::to_owned)
    }

    /// The comments of a removed entry that did not move with a part of it.
    fn left_behind(&self, entry: &Entry) -> impl Iterator<Item = &'a str> {
        let Range { start, end } = entry.extent;
        let first = self.comments.partition_point(|it| it.start < start);
        let inside = self
            .comments
            .iter()
            .skip(first)
            .take_while(move |it| it.start < end);
        let stays = move |comment: &&Range<usize>| {
            let mut moved = self.all_moved.range(start..=comment.start);
            moved.all(|(_, end)| *end <= comment.start)
        };
        inside.filter(stays).map(|it| self.at(it.clone()))
    }

    fn at(&self, range: Range<usize>) -> &'a str {
        slice(self.text, range)
    }
}

/// The old and the new value of an entry that stays in its map.
fn kept<'v>(
    entry: &Entry,
    old: &'v Value,
    new: &'v Map<String, Value>,
) -> Option<(&'v Value, &'v Value)> {
    // A merge key has no value of its own.
    let Some(was) = old.get(&entry.name) else {
        return Some((&Value::Null, &Value::Null));
    };
    let is = new.get(&entry.name)?;
    fits(&entry.value, was, is).then_some((was, is))
}

/// Whether a node's text can be edited to say `new`, and need not be written anew.
fn fits(node: &Node, old: &Value, new: &Value) -> bool {
    match (&node.shape, new) {
        _ if old == new => true,
        (Shape::BlockMap(_), Value::Object(fields)) => !fields.is_empty(),
        (Shape::FlowMap(..), Value::Object(_)) => true,
        (Shape::List(items), Value::Array(new)) => {
            let mut pairs = items.iter().zip(new).enumerate();
            items.len() == new.len() && pairs.all(|(at, (item, new))| fits(item, &old[at], new))
        }
        (Shape::Scalar(_), _) => !new.is_object() && !new.is_array(),
        _ => false,
    }
}

/// The new entries that take the place of a removed one.
fn take_from(added: &mut Vec<Added>, entry: &Entry) -> Vec<String> {
    let is_heir = |it: &mut Added| it.origin.is_some_and(|at| entry.extent.contains(&at));
    added.extract_if(.., is_heir).map(|it| it.text).collect()
}

fn column(text: &str, entry: &Entry) -> usize {
    entry.key.start - line_start(text, entry.key.start)
}

fn indent(width: usize) -> String {
    " ".repeat(width)
}

/// Moves lines from one column to another.
fn shifted(text: &str, from: usize, to: usize) -> String {
    let shift = |line: &str| match line.trim_start_matches(' ') {
        "" => line.to_owned(),
        rest => indent((line.len() - rest.len() + to).saturating_sub(from)) + rest,
    };
    text.split('\n').map(shift).collect::<Vec<_>>().join("\n")
}
