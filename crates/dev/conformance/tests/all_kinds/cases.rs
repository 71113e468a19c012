//! Each version of each kind in each release, and objects for it.

use std::path::Path;
use std::sync::LazyLock;
use std::{fmt, fs};

use fastrand::Rng;
use kcrd::kinds;
use kcrd_admission::{Kind, Version};
use kcrd_core::Release;
use serde_json::Value;
use testkit::{Generator, yaml};

/// One version as one release serves it.
pub(crate) struct Case {
    pub kind: &'static Kind,
    pub version: &'static Version,
    pub release: Release,
    pub schema: Value,
}

pub(crate) static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let mut cases = Vec::new();
    for kind in kinds() {
        for (version, release) in kind
            .versions()
            .iter()
            .flat_map(|version| kind.releases().map(move |release| (version, release)))
        {
            cases.extend(kind.schema(version.name(), release).map(|schema| Case {
                kind,
                version,
                release,
                schema,
            }));
        }
    }
    cases
});

/// The valid manifests in the API crates' `tests/fixtures`.
static FIXTURES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let names = [
        "kruise-apps",
        "kruise-policy",
        "kruise-rollouts",
        "kusionstack-apps",
    ];
    let folders = names.map(|it| fs::read_dir(crates.join(it).join("tests/fixtures")).unwrap());
    let mut files: Vec<_> = folders
        .into_iter()
        .flatten()
        .map(|it| it.unwrap().path())
        .collect();
    files.retain(|it| it.extension().is_some_and(|it| it == "yaml"));
    files.sort();
    files
        .iter()
        .map(|it| yaml(&fs::read_to_string(it).unwrap()))
        .collect()
});

pub(crate) fn current() -> impl Iterator<Item = &'static Case> {
    CASES.iter().filter(|it| it.release.is_current())
}

/// The current cases, and those of the commits that are not released yet.
pub(crate) fn current_and_next() -> impl Iterator<Item = &'static Case> {
    current().chain(CASES.iter().filter(|it| !it.release.is_released()))
}

impl Case {
    /// The current case of an object's `apiVersion` and `kind`, or else the unreleased one.
    pub(crate) fn of(api_version: &str, kind: &str) -> &'static Self {
        let found = current_and_next()
            .find(|it| it.version.api_version() == api_version && it.kind.name() == kind);
        found.unwrap_or_else(|| panic!("{api_version} has no {kind}"))
    }

    /// An object that the schema accepts. That of seed 0 has every field.
    pub(crate) fn valid(&self, seed: u64) -> Value {
        Generator::nth(seed).object_of(self.kind, self.version, &self.schema)
    }

    /// An object that decodes, and no more.
    ///
    /// An odd seed gives a fixture with a few such values in it, which gets past the first checks.
    pub(crate) fn hostile(&self, seed: u64) -> Value {
        let mut generator = Generator::nth(seed).hostile();
        let hostile = generator.object_of(self.kind, self.version, &self.schema);
        let mut object = match seed % 2 {
            0 => hostile,
            _ => {
                let rng = &mut Rng::with_seed(seed);
                let mut object = self.fixture(rng);
                graft(&mut object["spec"], &hostile["spec"], rng);
                object["status"] = hostile["status"].clone();
                object
            }
        };
        object["metadata"]["resourceVersion"] = "1".into();
        object
    }

    fn fixture(&self, rng: &mut Rng) -> Value {
        let of_kind = FIXTURES.iter().filter(|it| it["kind"] == self.kind.name());
        let converted = of_kind.filter_map(|it| self.kind.convert(it, self.version.name()).ok());
        let found = rng.choice(converted.collect::<Vec<_>>());
        found
            .unwrap_or_else(|| panic!("{self} has no fixture"))
            .object
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {} of {}",
            self.kind.name(),
            self.version.name(),
            self.release
        )
    }
}

/// Copies some of the donor's values to the same places in `target`.
fn graft(target: &mut Value, donor: &Value, rng: &mut Rng) {
    match (target, donor) {
        (Value::Object(fields), Value::Object(donated)) => {
            for (name, value) in donated {
                match fields.get_mut(name) {
                    Some(field) => graft(field, value, rng),
                    None if rng.u8(..5) == 0 => drop(fields.insert(name.clone(), value.clone())),
                    None => {}
                }
            }
        }
        (Value::Array(items), Value::Array(donated)) if !donated.is_empty() => {
            for (item, value) in items.iter_mut().zip(donated) {
                graft(item, value, rng);
            }
        }
        (target, _) if rng.u8(..3) == 0 => *target = donor.clone(),
        _ => {}
    }
}

#[test]
fn there_are_27_kinds_in_37_versions() {
    assert_eq!((kinds().count(), current().count()), (27, 37));
}
