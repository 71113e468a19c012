//! Looking up `status.conditions`.

use k8s_openapi::api::apps::v1::{DaemonSetCondition, DeploymentCondition, StatefulSetCondition};

use super::build::present;

/// A kind with `status.conditions`. A type is given as the kind's enum or as a string.
///
/// A condition can be as stale as the rest of the status, and some are never removed, so prefer
/// [`Progress`](crate::Progress) where the kind has it.
pub trait HasConditions {
    /// The kind's own condition struct.
    type Condition;

    /// All conditions; none without a status.
    fn conditions(&self) -> &[Self::Condition];

    /// The first condition of this type.
    fn condition(&self, type_: impl AsRef<str>) -> Option<&Self::Condition>;

    /// Whether the condition of this type is there, and its status is `True`.
    fn is_condition_true(&self, type_: impl AsRef<str>) -> bool;
}

/// An item of `status.conditions`.
pub trait Condition {
    /// Its `type`, if it has one.
    fn type_(&self) -> Option<&str>;

    /// Whether its `status` is `True`.
    fn is_true(&self) -> bool;
}

/// Says where a kind keeps its conditions, which gives it [`HasConditions`].
pub trait WithConditions {
    /// The kind's own condition struct.
    type Item: Condition;

    /// `status.conditions`.
    fn listed(&self) -> Option<&[Self::Item]>;
}

impl<K: WithConditions> HasConditions for K {
    type Condition = K::Item;

    fn conditions(&self) -> &[K::Item] {
        self.listed().unwrap_or_default()
    }

    fn condition(&self, type_: impl AsRef<str>) -> Option<&K::Item> {
        let mut all = self.conditions().iter();
        all.find(|it| it.type_() == Some(type_.as_ref()))
    }

    fn is_condition_true(&self, type_: impl AsRef<str>) -> bool {
        self.condition(type_).is_some_and(Condition::is_true)
    }
}

impl Condition for DaemonSetCondition {
    fn type_(&self) -> Option<&str> {
        present::<String>(&self.type_).map(String::as_str)
    }

    fn is_true(&self) -> bool {
        present::<String>(&self.status).is_some_and(|it| it == "True")
    }
}

impl Condition for DeploymentCondition {
    fn type_(&self) -> Option<&str> {
        present::<String>(&self.type_).map(String::as_str)
    }

    fn is_true(&self) -> bool {
        present::<String>(&self.status).is_some_and(|it| it == "True")
    }
}

impl Condition for StatefulSetCondition {
    fn type_(&self) -> Option<&str> {
        present::<String>(&self.type_).map(String::as_str)
    }

    fn is_true(&self) -> bool {
        present::<String>(&self.status).is_some_and(|it| it == "True")
    }
}
