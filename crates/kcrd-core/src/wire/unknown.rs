//! The field in which a struct keeps what its other fields cannot hold.

use std::collections::BTreeMap;
use std::fmt;

use serde_json::Value;

/// What a struct read and its fields cannot hold. It is written back with the struct.
///
/// That is the fields of a newer operator, values of the wrong type, and spellings such as `null` or
/// a time's offset. It stays with the struct when you edit it, or move it to another list or object.
/// A field that you change is written as you set it.
///
/// Build a struct with `..Default::default()` and you need not know of this. To drop what a struct
/// kept, assign `Unknown::default()`. Two are equal if they have the same unknown fields and
/// unreadable values; spellings do not count.
#[derive(Clone, Default)]
pub struct Unknown {
    kept: Option<Box<Kept>>,
    /// A struct that was read writes its required fields even when they are blank.
    pub(crate) was_read: bool,
}

#[derive(Clone, Default)]
struct Kept {
    /// The keys that the struct does not have.
    fields: BTreeMap<String, Value>,
    members: BTreeMap<&'static str, AsRead>,
    /// In a spec: what the top level of its object kept, since a root has no place for that.
    root: Unknown,
}

/// A member that would not write what was read.
#[derive(Clone)]
pub(crate) struct AsRead {
    /// What was read, if anything.
    pub raw: Option<Value>,
    /// What the member wrote for that, if anything.
    pub before: Option<Value>,
    /// It holds an unknown field or an unreadable value, and is not just spelt differently.
    pub holds_more: bool,
}

impl Unknown {
    #[inline]
    pub(crate) fn is_unused(&self) -> bool {
        self.kept.is_none()
    }

    pub(crate) fn fields(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.kept.iter().flat_map(|it| &it.fields)
    }

    pub(crate) fn keep_field(&mut self, key: String, value: Value) {
        self.kept.get_or_insert_default().fields.insert(key, value);
    }

    #[inline]
    pub(crate) fn member(&self, name: &str) -> Option<&AsRead> {
        self.kept.as_ref()?.members.get(name)
    }

    pub(crate) fn keep_member(&mut self, name: &'static str, read: AsRead) {
        self.kept.get_or_insert_default().members.insert(name, read);
    }

    pub(crate) fn keep_members_of(&mut self, other: Self) {
        let members = other.kept.into_iter().flat_map(|it| it.members);
        members.for_each(|(name, read)| self.keep_member(name, read));
    }

    pub(crate) fn forget_member(&mut self, name: &str) {
        if let Some(kept) = &mut self.kept {
            kept.members.remove(name);
        }
    }

    pub(crate) fn root(&self) -> Option<&Self> {
        Some(&self.kept.as_ref()?.root)
    }

    pub(crate) fn keep_root(&mut self, root: Self) {
        if !root.is_unused() {
            self.kept.get_or_insert_default().root = root;
        }
    }

    /// Each key that holds more than the struct's fields do, with all that was read for it.
    fn extras(&self) -> impl Iterator<Item = (&str, &Value)> {
        let members = self.kept.iter().flat_map(|it| &it.members);
        let members = members
            .filter(|(_, it)| it.holds_more)
            .filter_map(|(name, it)| Some((*name, it.raw.as_ref()?)));
        let fields = self.fields().filter(|(_, it)| !it.is_null());
        members.chain(fields.map(|(key, it)| (key.as_str(), it)))
    }
}

impl PartialEq for Unknown {
    fn eq(&self, other: &Self) -> bool {
        self.is_unused() && other.is_unused() || self.extras().eq(other.extras())
    }
}

impl fmt::Debug for Unknown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.extras()).finish()
    }
}
