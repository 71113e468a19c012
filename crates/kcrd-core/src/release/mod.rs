//! The upstream releases that the types serve.

mod operator;
mod parse;
mod rows;

use std::cmp::Ordering;
use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use self::operator::{ConversionWebhook, Operator};
pub use self::parse::{UnknownRelease, WrittenRelease};
pub use self::rows::Release;

impl Release {
    pub(crate) const KRUISE: Self = Operator::Kruise.current();
    pub(crate) const ROLLOUTS: Self = Operator::Rollouts.current();
    pub(crate) const KUPERATOR: Self = Operator::Kuperator.current();

    /// The operator and the tag, such as `kruise-v1.7.3`. `parse` reads it back.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// The commit that the tag names.
    pub const fn commit(self) -> &'static str {
        self.row().commit
    }

    /// The git tag, such as `v1.7.3`. A commit that is not [released](Self::is_released) has a
    /// word in its place, such as `next`.
    pub fn tag(self) -> &'static str {
        self.name().split_once('-').map_or("", |(_, tag)| tag)
    }

    /// Whose release it is.
    pub const fn operator(self) -> Operator {
        self.row().operator
    }

    /// The URL of upstream's git repository.
    pub const fn repository(self) -> &'static str {
        self.operator().repository()
    }

    /// The API groups that the operator serves.
    pub const fn groups(self) -> &'static [&'static str] {
        self.operator().groups()
    }

    /// The kinds whose CRD is in upstream's repository, but not in this release's Helm charts.
    pub const fn chart_lacks(self) -> &'static [&'static str] {
        self.row().chart_lacks
    }

    /// Whether it can be installed. Otherwise it is a commit of upstream's main branch.
    pub const fn is_released(self) -> bool {
        self.row().charts.is_some()
    }

    /// Whether this is its operator's [current](Operator::current) release.
    pub fn is_current(self) -> bool {
        self == self.operator().current()
    }

    pub(crate) fn has_same_operator(self, other: Self) -> bool {
        self.operator() == other.operator()
    }
}

impl Operator {
    /// Its supported releases, from old to new.
    pub fn releases(self) -> impl DoubleEndedIterator<Item = Release> {
        let all = Release::ALL.iter().copied();
        all.filter(move |it| it.operator() == self)
    }

    /// Its newest supported release that can be installed: the default, which `crd()` describes.
    pub const fn current(self) -> Release {
        match self {
            Self::Kruise => const { last_released(Self::Kruise) },
            Self::Rollouts => const { last_released(Self::Rollouts) },
            Self::Kuperator => const { last_released(Self::Kuperator) },
        }
    }
}

/// Runs while compiling, and fails there for an operator without a release.
const fn last_released(operator: Operator) -> Release {
    let mut at = Release::ALL.len();
    loop {
        at -= 1;
        let release = Release::ALL[at];
        if release.operator() as u8 == operator as u8 && release.is_released() {
            return release;
        }
    }
}

impl PartialOrd for Release {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.has_same_operator(*other)
            .then(|| (*self as u8).cmp(&(*other as u8)))
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for Release {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Release {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        name.parse().map_err(D::Error::custom)
    }
}

/// A plain string, so that a CRD with a release in it also takes later ones.
#[cfg(feature = "schema")]
impl schemars::JsonSchema for Release {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Release".into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        String::json_schema(generator)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_releases_of_one_operator_compare() {
        let (kruise, rollouts) = (Release::KruiseV1_9_0, Release::RolloutsV0_1_1);
        assert_eq!(kruise.partial_cmp(&rollouts), None);
        assert!(Release::KruiseV1_8_4 < kruise);
    }

    #[test]
    fn the_rows_are_in_the_order_of_their_numbers() {
        for operator in Operator::ALL {
            let line = |it: Release| it.row().charts.as_ref().map_or([u32::MAX; 2], |it| it.0);
            assert!(operator.releases().map(line).is_sorted(), "{operator}");
            let mut later = operator.releases().filter(|it| *it > operator.current());
            assert!(!later.any(Release::is_released));
        }
    }
}
