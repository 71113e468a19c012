//! The description of a rule.

use super::Severity;

/// One demand that admission makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    id: &'static str,
    class: RuleClass,
    description: &'static str,
}

/// When a [`Rule`] applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleClass {
    /// An error that the object alone shows.
    Object,
    /// An error that only the old and the new object together show.
    Update,
    /// Something that a cluster accepts, but that cannot work.
    Warning,
    /// A rule that is never reported: it needs the cluster's state or a network, it is for a
    /// deletion, or defaulting always satisfies it.
    Unchecked,
}

impl Rule {
    #[doc(hidden)]
    pub const fn new(id: &'static str, class: RuleClass, description: &'static str) -> Self {
        Self {
            id,
            class,
            description,
        }
    }

    /// The id that findings carry.
    pub const fn id(&self) -> &'static str {
        self.id
    }

    /// When it applies.
    pub const fn class(&self) -> RuleClass {
        self.class
    }

    /// What it demands, in Markdown.
    pub fn description(&self) -> &'static str {
        self.description.trim()
    }

    pub(super) const fn severity(&self) -> Severity {
        match self.class {
            RuleClass::Warning => Severity::Warning,
            RuleClass::Object | RuleClass::Update | RuleClass::Unchecked => Severity::Error,
        }
    }
}
