//! Where a walk stands. Places live on the stack, and become a path only for a finding.

use k8s_rules::{FieldPath, Segment};

use super::node::Node;

/// The fields that every resource has, whatever its schema says.
pub(super) const RESOURCE_FIELDS: [&str; 3] = ["apiVersion", "kind", "metadata"];

#[derive(Clone, Copy)]
enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

/// A path, with the schema of each step.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    from: Option<(&'a Place<'a>, Step<'a>)>,
    /// The schema of the value here.
    pub node: &'a Node,
}

impl<'a> Place<'a> {
    pub(super) fn root(node: &'a Node) -> Self {
        Self { from: None, node }
    }

    pub(super) fn field(&'a self, key: &'a str, node: &'a Node) -> Self {
        let from = Some((self, Step::Key(key)));
        Self { from, node }
    }

    /// A field whose schema does not matter.
    pub(super) fn key(&'a self, key: &'a str) -> Self {
        self.field(key, Node::empty())
    }

    pub(super) fn item(&'a self, index: usize, node: &'a Node) -> Self {
        let from = Some((self, Step::Index(index)));
        Self { from, node }
    }

    /// An item whose schema does not matter.
    pub(super) fn index(&'a self, index: usize) -> Self {
        self.item(index, Node::empty())
    }

    /// The same place under another schema.
    pub(super) fn under(&self, node: &'a Node) -> Self {
        Self { node, ..*self }
    }

    pub(super) fn parent(&self) -> Option<&'a Self> {
        self.from.map(|(parent, _)| parent)
    }

    /// Whether the value here has an `apiVersion`, a `kind` and `metadata` without saying so.
    pub(super) fn is_resource(&self) -> bool {
        self.node.embedded || self.from.is_none()
    }

    pub(super) fn path(&self) -> FieldPath {
        let Some((parent, step)) = self.from else {
            return FieldPath::default();
        };
        let mut path = parent.path();
        path.push(match step {
            Step::Key(key) => Segment::Field(key.to_owned()),
            Step::Index(index) => Segment::Index(index),
        });
        path
    }
}
