//! Reads a release as people write it.

use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::operator::Operator;
use super::rows::{Release, Row};

/// A [`Release`] as someone wrote it, for a program that says when it judges by another patch.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenRelease {
    /// The supported release that stands for it.
    pub release: Release,
    /// Its own name, such as `kruise-v1.9.1`, if it came after every known patch of its line.
    pub later_patch: Option<String>,
}

impl FromStr for WrittenRelease {
    type Err = UnknownRelease;

    fn from_str(text: &str) -> Result<Self, UnknownRelease> {
        let rows: Vec<&Row> = Release::ALL.iter().map(|it| it.row()).collect();
        let (at, later_patch) = find(text, &rows)?;
        Ok(Self {
            release: Release::ALL[at],
            later_patch,
        })
    }
}

impl<'de> Deserialize<'de> for WrittenRelease {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(D::Error::custom)
    }
}

impl FromStr for Release {
    type Err = UnknownRelease;

    fn from_str(text: &str) -> Result<Self, UnknownRelease> {
        text.parse().map(|it: WrittenRelease| it.release)
    }
}

/// Text that names no supported [`Release`]. The message gives the nearest, and lists them all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown release {text:?}; {advice}the releases are {all}")]
pub struct UnknownRelease {
    text: String,
    advice: String,
    all: String,
}

/// The index of the row that `text` means, and the name of a later patch.
fn find(text: &str, rows: &[&Row]) -> Result<(usize, Option<String>), UnknownRelease> {
    let unknown = |advice: String| UnknownRelease {
        text: text.to_owned(),
        advice,
        all: Vec::from_iter(rows.iter().map(|it| it.name)).join(", "),
    };
    let text = text.trim().to_ascii_lowercase();
    if let Some(at) = rows.iter().position(|it| it.name == text) {
        return Ok((at, None));
    }
    let number = Number::read(&text).ok_or_else(|| unknown(String::new()))?;
    let is_named = |row: &Row| number.operator.is_none_or(|it| it == row.operator);
    let charts = rows.iter().enumerate().filter(|(_, row)| is_named(row));
    let charts = charts.filter_map(|(at, row)| Some((at, row.charts.as_ref()?)));
    let of_line = charts.clone().filter(|(_, it)| it.0 == number.line);
    let mut operators = Vec::from_iter(of_line.clone().map(|(at, _)| rows[at].operator.name()));
    operators.dedup();
    if operators.len() > 1 {
        let operators = operators.join(" and ");
        return Err(unknown(format!(
            "{operators} both have that line, so name one; "
        )));
    }
    let mut begun = of_line.filter(|(_, it)| number.patch.is_none_or(|at| at >= *it.1.start()));
    if let Some((at, ([major, minor], patches))) = begun.next_back().filter(|_| !number.is_preview)
    {
        let name = |patch: u32| format!("{}-v{major}.{minor}.{patch}", rows[at].operator.name());
        return Ok((at, number.patch.filter(|it| it > patches.end()).map(name)));
    }
    let nearest = charts.min_by_key(|(_, it)| [0, 1].map(|at| it.0[at].abs_diff(number.line[at])));
    let advice = nearest.map(|(at, _)| format!("the nearest is {}, and ", rows[at].name));
    Err(unknown(advice.unwrap_or_default()))
}

/// A version number, and the operator that stands before it.
struct Number {
    operator: Option<Operator>,
    line: [u32; 2],
    patch: Option<u32>,
    is_preview: bool,
}

impl Number {
    fn read(text: &str) -> Option<Self> {
        let text = text.split("@sha256:").next()?;
        // Only an image has a slash, and its last part is NAME:TAG. Anything else is a path.
        let text = match text.rsplit_once('/') {
            Some(_) if text.starts_with(['/', '.', '~']) => return None,
            Some((_, image)) => image.find(':').filter(|at| *at > 0).map(|_| image)?,
            None => text,
        };
        let (name, version) = text.split_at(text.find(|it: char| it.is_ascii_digit())?);
        let name = name.strip_suffix('v').unwrap_or(name);
        let operator = match name.trim_end_matches(['-', ':', '@', '=', ' ']) {
            "" => None,
            name => Some(Operator::named(name)?),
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_names_charts_and_images() {
        for release in Release::ALL {
            assert_eq!(release.name().parse(), Ok(*release));
            assert_eq!(
                release.tag().parse().ok(),
                release.is_released().then_some(*release)
            );
        }
        let image = "example.com:5000/kruise-rollout:v0.5.0@sha256:00";
        let cases = [
            ("v1.8.3", Release::KruiseV1_8_4, None),
            ("1.7", Release::KruiseV1_7_3, None),
            ("kruise-v1.7.5", Release::KruiseV1_7_3, None),
            ("Kruise 1.7.1", Release::KruiseV1_7_3, None),
            (
                "openkruise/kruise-manager:v1.9.0",
                Release::KruiseV1_9_0,
                None,
            ),
            (image, Release::RolloutsV0_5_5, None),
            (
                "kusionstack/kuperator:v0.7.2",
                Release::KuperatorV0_7_4,
                None,
            ),
            ("1.9.1", Release::KruiseV1_9_0, Some("kruise-v1.9.1")),
            (
                "rollout 0.5.12",
                Release::RolloutsV0_5_5,
                Some("rollouts-v0.5.12"),
            ),
        ];
        for (text, release, later) in cases {
            let read: WrittenRelease = text.parse().unwrap();
            assert_eq!(
                (read.release, read.later_patch.as_deref()),
                (release, later),
                "{text}"
            );
        }
    }

    #[test]
    fn names_the_nearest_to_any_other() {
        let cases = [
            ("v1.6.4", "kruise-v1.7.3"),
            ("v1.10.0", "kruise-v1.9.0"),
            ("v1.9.0-alpha1", "kruise-v1.9.0"),
            ("rollouts-v0.7.4", "rollouts-v0.6.2"),
            ("kuperator-v0.6.2", "kuperator-v0.7.4"),
            ("kuperator-v0.7.1", "kuperator-v0.7.4"),
        ];
        for (text, nearest) in cases {
            let error = text.parse::<Release>().unwrap_err();
            assert_eq!(error.advice, format!("the nearest is {nearest}, and "));
        }
    }

    #[test]
    fn a_path_or_another_image_is_no_release() {
        let paths =
            "vendor/kruise/1.8.3 vendor/kruise-v1.8.4 ./1.8 /kruise:1.8 1.8.3/ a/:1.8 a\\1.8";
        for text in paths
            .split(' ')
            .chain(["nginx:1.9.0", "latest", "next", ""])
        {
            assert_eq!(text.parse::<Release>().unwrap_err().advice, "", "{text}");
        }
    }

    #[test]
    fn a_rollouts_0_7_and_a_kruise_1_10_are_told_apart_from_todays_releases() {
        let row = |like: Release, name, line| Row {
            name,
            charts: Some((line, 0..=0)),
            ..like.row().clone()
        };
        let kruise = row(Release::KruiseV1_9_0, "kruise-v1.10.0", [1, 10]);
        let rollouts = row(Release::RolloutsV0_6_2, "rollouts-v0.7.0", [0, 7]);
        let rows = Release::ALL.iter().map(|it| it.row());
        let rows = Vec::from_iter(rows.chain([&kruise, &rollouts]));
        let read = |text| find(text, &rows).map(|(at, _)| rows[at].name);
        assert_eq!(read("1.10"), Ok("kruise-v1.10.0"));
        assert_eq!(read("1.9"), Ok("kruise-v1.9.0"));
        assert!(read("1.1").is_err());
        assert_eq!(read("kruise-rollout:v0.7.4"), Ok("rollouts-v0.7.0"));
        assert_eq!(read("kuperator 0.7"), Ok("kuperator-v0.7.4"));
        for bare in ["0.7", "v0.7.0", "v0.7.4"] {
            let error = read(bare).unwrap_err().to_string();
            assert!(error.contains("kuperator and rollouts both have that line"));
        }
    }
}
