//! Reads a release as people write it.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Release;

/// A line of releases, such as 1.8, and those of its patch numbers whose CRDs equal a supported
/// release's.
type Equal = (Release, [u32; 2], RangeInclusive<u32>);

const EQUAL_CRDS: [Equal; 8] = [
    (Release::KruiseV1_7_3, [1, 7], 0..=4),
    (Release::KruiseV1_8_4, [1, 8], 0..=4),
    // This tag has the CRDs of 1.8.
    (Release::KruiseV1_8_4, [1, 7], 5..=5),
    (Release::KruiseV1_9_0, [1, 9], 0..=0),
    (Release::RolloutsV0_1_1, [0, 1], 0..=1),
    (Release::RolloutsV0_5_5, [0, 5], 0..=5),
    (Release::RolloutsV0_6_2, [0, 6], 0..=2),
    (Release::KuperatorV0_7_4, [0, 7], 2..=4),
];

impl FromStr for Release {
    type Err = UnknownRelease;

    fn from_str(text: &str) -> Result<Self, UnknownRelease> {
        let written = Written::read(text);
        let equal = written.as_ref().and_then(Written::equal);
        equal.ok_or_else(|| UnknownRelease {
            text: text.to_owned(),
            nearest: written.as_ref().and_then(Written::nearest),
        })
    }
}

struct Written {
    /// The current release of the operator that the text names.
    operator: Option<Release>,
    line: [u32; 2],
    patch: Option<u32>,
    is_preview: bool,
}

impl Written {
    fn read(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        let image = text.split("@sha256:").next()?.rsplit('/').next()?;
        let (name, version) = image.split_at(image.find(|it: char| it.is_ascii_digit())?);
        let name = name.strip_suffix('v').unwrap_or(name);
        let operator = match name.trim_end_matches(['-', ':', '@', '=', ' ']) {
            "" => None,
            "kruise" | "openkruise" | "kruise-manager" => Some(Release::KRUISE),
            "rollout" | "rollouts" | "kruise-rollout" | "kruise-rollouts" => {
                Some(Release::ROLLOUTS)
            }
            "kuperator" => Some(Release::KUPERATOR),
            _ => return None,
        };
        let (numbers, preview) = version.split_once('-').unzip();
        let numbers = numbers.unwrap_or(version).split('.');
        let numbers: Vec<u32> = numbers.map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let (line, patch) = match numbers[..] {
            [major, minor] => ([major, minor], None),
            [major, minor, patch] => ([major, minor], Some(patch)),
            _ => return None,
        };
        Some(Self {
            operator,
            line,
            patch,
            is_preview: preview.is_some(),
        })
    }

    /// No two operators have a supported line in common, so a bare version names at most one.
    fn candidates(&self) -> impl Iterator<Item = Equal> {
        let is_named = |it: Release| {
            self.operator
                .is_none_or(|named| it.has_same_operator(named))
        };
        EQUAL_CRDS.into_iter().filter(move |it| is_named(it.0))
    }

    fn equal(&self) -> Option<Release> {
        let found = self.candidates().find(|(_, line, patches)| {
            *line == self.line && self.patch.is_none_or(|it| patches.contains(&it))
        });
        found.filter(|_| !self.is_preview).map(|it| it.0)
    }

    fn nearest(&self) -> Option<Release> {
        let distance = |(_, line, _): &Equal| [0, 1].map(|at| line[at].abs_diff(self.line[at]));
        self.candidates().min_by_key(distance).map(|it| it.0)
    }
}

/// Text that names no supported [`Release`]. The message gives the nearest, and lists them all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "unknown release {text:?}; {}the releases are {}",
    .nearest.map(|it| format!("the nearest is {it}, and ")).unwrap_or_default(),
    Release::ALL.iter().map(|it| it.name()).collect::<Vec<_>>().join(", ")
)]
pub struct UnknownRelease {
    text: String,
    nearest: Option<Release>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_names_tags_and_images() {
        for release in Release::ALL {
            assert_eq!(release.name().parse(), Ok(*release));
            assert_eq!(release.tag().parse(), Ok(*release));
        }
        let cases = [
            ("v1.8.3", Release::KruiseV1_8_4),
            ("1.7", Release::KruiseV1_7_3),
            ("kruise-v1.7.5", Release::KruiseV1_8_4),
            ("Kruise 1.7.1", Release::KruiseV1_7_3),
            ("openkruise/kruise-manager:v1.9.0", Release::KruiseV1_9_0),
            (
                "example.com:5000/kruise-rollout:v0.5.0@sha256:00",
                Release::RolloutsV0_5_5,
            ),
            ("kusionstack/kuperator:v0.7.2", Release::KuperatorV0_7_4),
        ];
        for (text, release) in cases {
            assert_eq!(text.parse(), Ok(release), "{text}");
        }
    }

    #[test]
    fn names_the_nearest_to_any_other() {
        let cases = [
            ("v1.6.4", Some(Release::KruiseV1_7_3)),
            ("v1.9.1", Some(Release::KruiseV1_9_0)),
            ("v1.9.0-alpha1", Some(Release::KruiseV1_9_0)),
            ("rollouts-v0.7.4", Some(Release::RolloutsV0_6_2)),
            ("kuperator-v0.6.2", Some(Release::KuperatorV0_7_4)),
            ("nginx:1.9.0", None),
            ("latest", None),
        ];
        for (text, nearest) in cases {
            let error = text.parse::<Release>().unwrap_err();
            assert_eq!(error.nearest, nearest, "{text}");
        }
    }

    #[test]
    fn releases_of_different_operators_have_no_relative_age() {
        let (kruise, rollouts) = (Release::KruiseV1_9_0, Release::RolloutsV0_1_1);
        assert!(!kruise.is_older_than(rollouts) && !rollouts.is_older_than(kruise));
        assert!(Release::KruiseV1_8_4.is_older_than(kruise));
    }
}
