//! What the server does before it validates: prune unknown fields, drop nulls, set defaults.

use serde_json::{Map, Value};

use super::decode::Decoder;
use super::finding::Verdict;
use super::metadata;
use super::node::Node;
use super::options::Options;
use super::place::{Place, RESOURCE_FIELDS};
use super::rule::SchemaRule;
use super::suggest::reject_unknown;

pub(super) struct Pruner<'a> {
    pub options: Options,
    /// The object's `status` will be dropped, so only its unknown fields count.
    pub drops_status: bool,
    pub verdict: &'a mut Verdict,
}

impl Pruner<'_> {
    /// `kept` is set for the items of a list that preserves unknown fields.
    pub(super) fn value(&mut self, value: &mut Value, at: &Place<'_>, kept: bool) {
        let node = at.node;
        if self.options.mend && !node.json_type.admits(value) {
            return;
        }
        if let Some(held) = node.holds.as_deref().filter(|_| self.options.schemaless) {
            Decoder::of_schemaless(self.options, self.verdict).held(value, at, held);
        }
        let kept = kept || node.preserves;
        match value {
            Value::Object(fields) => self.map(fields, at, kept),
            Value::Array(items) if !kept || node.items.is_some() => {
                let node = node.items.as_deref().unwrap_or(Node::empty());
                for (index, item) in items.iter_mut().enumerate() {
                    replace_null(item, node);
                    self.value(item, &at.item(index, node), kept);
                }
            }
            Value::Number(number) if self.options.schemaless => {
                Decoder::of_schemaless(self.options, self.verdict).width(number, at);
            }
            _ => {}
        }
    }

    fn map(&mut self, fields: &mut Map<String, Value>, at: &Place<'_>, kept: bool) {
        let is_resource = at.is_resource();
        let (mut unknown, mut nulls) = (Vec::new(), Vec::new());
        for (key, value) in fields.iter_mut() {
            if is_resource && RESOURCE_FIELDS.contains(&key.as_str()) {
                if key == "metadata" {
                    let at = at.field(key, metadata::schema());
                    Decoder::of_metadata(self.options, self.verdict).value(value, &at);
                }
                continue;
            }
            match at.node.field(key) {
                Some(node) if self.drops_status && at.parent().is_none() && key == "status" => {
                    let options = std::mem::take(&mut self.options);
                    self.value(value, &at.field(key, node), false);
                    self.options = options;
                }
                Some(node) => {
                    replace_null(value, node);
                    if value.is_null() && !node.nullable {
                        nulls.push(key.clone());
                    }
                    self.value(value, &at.field(key, node), false);
                }
                None if kept => {}
                None => unknown.push(key.clone()),
            }
        }
        for key in nulls {
            fields.remove(&key);
        }
        for key in unknown {
            reject_unknown(
                fields,
                &key,
                at,
                SchemaRule::UnknownField,
                self.options.mend,
                self.verdict,
            );
        }
        for (key, default) in &at.node.field_defaults {
            if let (false, Some(node)) = (fields.contains_key(key), at.node.property(key)) {
                // A default gets the defaults of its own fields.
                let value = fields.entry(key).or_insert(default.clone());
                self.value(value, &at.field(key, node), false);
            }
        }
    }
}

fn replace_null(value: &mut Value, node: &Node) {
    if let (Value::Null, false, Some(default)) = (&value, node.nullable, &node.default) {
        *value = default.clone();
    }
}
