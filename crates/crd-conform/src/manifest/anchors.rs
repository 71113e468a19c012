//! The values that anchors name, and what copying them may cost.

use std::collections::BTreeMap;

use serde_json::Value;

use super::error::Fault;
use super::limits::{ALIAS_BYTES, ALIAS_VALUES, Exceeded, ITEM_ALIAS_BYTES, ITEM_ALIAS_VALUES};

/// What one copy of a value costs.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Size {
    pub values: usize,
    pub depth: usize,
    bytes: usize,
}

impl Size {
    fn add_value(&mut self, value: &Value, depth: usize) {
        self.values += 1;
        self.depth = self.depth.max(depth);
        match value {
            Value::String(text) => self.bytes += text.len(),
            Value::Array(items) => items.iter().for_each(|v| self.add_value(v, depth + 1)),
            Value::Object(fields) => fields.iter().for_each(|(key, value)| {
                self.bytes += key.len();
                self.add_value(value, depth + 1);
            }),
            _ => {}
        }
    }

    fn add_copy(&mut self, copy: Self, at: usize) -> Result<(), Fault> {
        let (values, bytes) = (self.values + copy.values, self.bytes + copy.bytes);
        if values > ALIAS_VALUES || bytes > ALIAS_BYTES {
            return Err(Exceeded::Aliases.at(at));
        }
        (self.values, self.bytes) = (values, bytes);
        Ok(())
    }
}

/// Anchors are kept by name and place, so that the items of a `List` can be read a second time.
#[derive(Debug, Default)]
pub(super) struct Anchors<'a> {
    /// `None` while the value is being read.
    values: BTreeMap<(&'a str, usize), Option<(Value, Size)>>,
    kept: Size,
    copied: Size,
}

impl<'a> Anchors<'a> {
    /// Announces the anchor at `at`, and says whether it still needs its value.
    pub(super) fn open(&mut self, name: &'a str, at: usize) -> bool {
        self.values.entry((name, at)).or_default().is_none()
    }

    pub(super) fn close(&mut self, name: &'a str, at: usize, value: &Value) -> Result<(), Fault> {
        let mut size = Size::default();
        size.add_value(value, 0);
        self.kept.add_copy(size, at)?;
        self.values.insert((name, at), Some((value.clone(), size)));
        Ok(())
    }

    /// The value of the last anchor of this name above `at`.
    pub(super) fn copy(&mut self, name: &'a str, at: usize) -> Result<(Value, Size), Fault> {
        let (value, size) = match self.values.range((name, 0)..(name, at)).next_back() {
            Some((_, Some(anchored))) => anchored,
            Some(_) => return Err(Fault::syntax(at, "this alias is inside its own anchor")),
            None => {
                let advice = "no anchor of this name stands above it in the same document; if \
                              this is text, quote it";
                return Err(Fault::yaml(at, advice));
            }
        };
        self.copied.add_copy(*size, at)?;
        Ok((value.clone(), *size))
    }

    /// Each item of a `List` may copy a little more, since the earlier ones have been dropped.
    pub(super) fn allow_for_item(&mut self) {
        self.copied.values = self.copied.values.saturating_sub(ITEM_ALIAS_VALUES);
        self.copied.bytes = self.copied.bytes.saturating_sub(ITEM_ALIAS_BYTES);
    }
}
