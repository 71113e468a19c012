//! The description of a rule.

use kcrd_core::{OperatorConfig, Release};

use super::Severity;

/// One demand that admission makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    id: &'static str,
    class: RuleClass,
    description: &'static str,
    since: Option<Release>,
    until: Option<Release>,
}

/// When a [`Rule`] applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleClass {
    /// An error that the object alone shows.
    Object,
    /// An error that only the old and the new object together show.
    Update,
    /// An error that only another object of the cluster shows, such as a second Rollout for one
    /// workload.
    Conflict,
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
            since: None,
            until: None,
        }
    }

    #[doc(hidden)]
    pub const fn since(mut self, first: Release) -> Self {
        self.since = Some(first);
        self
    }

    #[doc(hidden)]
    pub const fn until(mut self, last: Release) -> Self {
        self.until = Some(last);
        self
    }

    /// Whether a release of the kind's operator has this rule.
    pub fn holds_in(&self, release: Release) -> bool {
        self.since.is_none_or(|it| release >= it) && self.until.is_none_or(|it| release <= it)
    }

    pub(super) fn holds_for(&self, config: &OperatorConfig) -> bool {
        let bound = self.since.or(self.until);
        bound.is_none_or(|it| self.holds_in(config.release_beside(it)))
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
            _ => Severity::Error,
        }
    }
}
