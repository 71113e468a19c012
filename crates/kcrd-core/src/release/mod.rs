//! The upstream releases that the types serve.

mod parse;

use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use self::parse::UnknownRelease;

/// A release of one of the three operators.
///
/// It parses from the ways in which people write one: `kruise-v1.8.4`, `v1.8.4`, `1.8` or an image
/// such as `openkruise/kruise-manager:v1.8.4`. A release whose CRDs equal those of a supported one
/// gives that one. It serializes as its [`name`](Self::name).
///
/// [`is_older_than`](Self::is_older_than) compares ages. `Ord` is only the order of [`ALL`](Self::ALL),
/// for sorting, and says nothing about releases of different operators.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Release {
    /// OpenKruise 1.7.3.
    KruiseV1_7_3,
    /// OpenKruise 1.8.4.
    KruiseV1_8_4,
    /// OpenKruise 1.9.0.
    KruiseV1_9_0,
    /// Kruise Rollouts 0.1.1, whose Rollout KubeVela 1.9 tests against.
    RolloutsV0_1_1,
    /// Kruise Rollouts 0.5.5.
    RolloutsV0_5_5,
    /// Kruise Rollouts 0.6.2.
    RolloutsV0_6_2,
    /// KusionStack Kuperator 0.7.4.
    KuperatorV0_7_4,
}

struct Operator {
    repository: &'static str,
    groups: &'static [&'static str],
    current: Release,
}

const KRUISE: Operator = Operator {
    repository: "https://github.com/openkruise/kruise",
    groups: &["apps.kruise.io", "policy.kruise.io"],
    current: Release::KRUISE,
};

const ROLLOUTS: Operator = Operator {
    repository: "https://github.com/openkruise/rollouts",
    groups: &["rollouts.kruise.io"],
    current: Release::ROLLOUTS,
};

const KUPERATOR: Operator = Operator {
    repository: "https://github.com/KusionStack/kuperator",
    groups: &["apps.kusionstack.io"],
    current: Release::KUPERATOR,
};

impl Release {
    pub(crate) const KRUISE: Self = Self::KruiseV1_9_0;
    pub(crate) const ROLLOUTS: Self = Self::RolloutsV0_6_2;
    pub(crate) const KUPERATOR: Self = Self::KuperatorV0_7_4;

    /// Every supported release, each operator's from old to new.
    pub const ALL: &'static [Self] = &[
        Self::KruiseV1_7_3,
        Self::KruiseV1_8_4,
        Self::KruiseV1_9_0,
        Self::RolloutsV0_1_1,
        Self::RolloutsV0_5_5,
        Self::RolloutsV0_6_2,
        Self::KuperatorV0_7_4,
    ];

    /// The operator and the tag, such as `kruise-v1.7.3`. `parse` reads it back.
    pub const fn name(self) -> &'static str {
        match self {
            Self::KruiseV1_7_3 => "kruise-v1.7.3",
            Self::KruiseV1_8_4 => "kruise-v1.8.4",
            Self::KruiseV1_9_0 => "kruise-v1.9.0",
            Self::RolloutsV0_1_1 => "rollouts-v0.1.1",
            Self::RolloutsV0_5_5 => "rollouts-v0.5.5",
            Self::RolloutsV0_6_2 => "rollouts-v0.6.2",
            Self::KuperatorV0_7_4 => "kuperator-v0.7.4",
        }
    }

    /// The commit that the tag names.
    pub const fn commit(self) -> &'static str {
        match self {
            Self::KruiseV1_7_3 => "34efc8d200c8b3d4021b355a73c49ad77eafc1c1",
            Self::KruiseV1_8_4 => "a081ad61e2202b06ec1731c37f8a600cf12e2f08",
            Self::KruiseV1_9_0 => "b1e001a957ce62bf87894d0212f5e704a8e9c2b4",
            Self::RolloutsV0_1_1 => "63c4f60ab54b4d1f66f5df0b466350aba1d9078e",
            Self::RolloutsV0_5_5 => "163895a6c9e46af700d13e4d83e3afd1bd695b6c",
            Self::RolloutsV0_6_2 => "6f9f871d13b09067eba3f7cf192fac3117af072e",
            Self::KuperatorV0_7_4 => "4c92818c371f72577a861d02ed4b93b64e251667",
        }
    }

    /// The git tag, such as `v1.7.3`.
    pub fn tag(self) -> &'static str {
        self.name().split_once('-').map_or("", |(_, tag)| tag)
    }

    /// The URL of upstream's git repository.
    pub const fn repository(self) -> &'static str {
        self.operator().repository
    }

    /// The API groups that the operator serves.
    pub const fn groups(self) -> &'static [&'static str] {
        self.operator().groups
    }

    /// Whether this is its operator's newest supported release, the one that `crd()` describes.
    pub fn is_current(self) -> bool {
        self == self.operator().current
    }

    /// Whether both are releases of one operator, and this one came first.
    pub fn is_older_than(self, other: Self) -> bool {
        self.has_same_operator(other) && self < other
    }

    pub(crate) fn has_same_operator(self, other: Self) -> bool {
        self.operator().current == other.operator().current
    }

    const fn operator(self) -> &'static Operator {
        match self {
            Self::KruiseV1_7_3 | Self::KruiseV1_8_4 | Self::KruiseV1_9_0 => &KRUISE,
            Self::RolloutsV0_1_1 | Self::RolloutsV0_5_5 | Self::RolloutsV0_6_2 => &ROLLOUTS,
            Self::KuperatorV0_7_4 => &KUPERATOR,
        }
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
