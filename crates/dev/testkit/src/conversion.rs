//! The property that a conversion and its return lose nothing in silence.

use std::collections::BTreeSet;

use kcrd_admission::{Kind, Version};
use kcrd_core::ConversionError;
use serde_json::Value;

use crate::diff::{Difference, assert_none, differences, value_at};
use crate::{Generator, kind_named};

type Prepare = Box<dyn Fn(&mut Value, u64)>;
type Excuse = Box<dyn Fn(&Difference, &Value) -> bool>;

/// Converts generated objects to the other version and back.
///
/// Each path that changed must be under a reported loss, or be one that the test names:
/// `ThereAndBack::new(KINDS, "SidecarSet", "v1alpha1").may_change(&["spec.namespace"]).run()`.
#[must_use]
pub struct ThereAndBack {
    kind: &'static Kind,
    from: &'static Version,
    seeds: u64,
    named: Vec<&'static str>,
    prepare: Prepare,
    excuses: Vec<Excuse>,
}

impl ThereAndBack {
    /// A test that starts from this version of the kind of this name.
    pub fn new(kinds: &[&'static Kind], name: &str, from: &str) -> Self {
        let kind = kind_named(kinds, name);
        Self {
            kind,
            from: kind.version(from).expect("a version of the kind"),
            seeds: 40,
            named: Vec::new(),
            prepare: Box::new(|_, _| {}),
            excuses: Vec::new(),
        }
    }

    /// How many objects to try, 40 unless told. The first has every field set.
    pub fn seeds(self, seeds: u64) -> Self {
        Self { seeds, ..self }
    }

    /// Changes each object first, given its seed: to make it convertible, or to add a known label.
    pub fn prepare(self, prepare: impl Fn(&mut Value, u64) + 'static) -> Self {
        let prepare = Box::new(prepare);
        Self { prepare, ..self }
    }

    /// Paths that may change with no loss reported, as [`Difference::is_under`] takes them.
    ///
    /// Each must change in some object, so that the list stays as short as the truth.
    pub fn may_change(mut self, patterns: &[&'static str]) -> Self {
        self.named.extend(patterns);
        self
    }

    /// Lets a difference pass when a path alone cannot say so. It is also given the input.
    pub fn may_change_if(mut self, excuse: impl Fn(&Difference, &Value) -> bool + 'static) -> Self {
        self.excuses.push(Box::new(excuse));
        self
    }

    /// Also fails if a loss names a path that the input lacks, or if few objects convert.
    #[track_caller]
    pub fn run(self) {
        let (kind, from) = (self.kind, self.from);
        let mut others = kind.versions().iter().map(Version::name);
        let to = others.find(|it| *it != from.name()).expect("two versions");
        let mut releases = kind
            .current_release()
            .into_iter()
            .chain(kind.releases().rev());
        let release = releases.find(|it| kind.is_served("v1beta1", *it));
        let schema = release.and_then(|it| kind.schema(from.name(), it));
        let schema = schema.expect("a release with both versions");
        let mut unused: BTreeSet<&str> = self.named.iter().copied().collect();
        let mut refusals = Vec::new();
        for seed in 0..self.seeds {
            let context = format!("{} {} seed {seed}", kind.name(), from.name());
            let mut input = Generator::nth(seed).object_of(kind, from, &schema);
            (self.prepare)(&mut input, seed);
            let input = from.round_trip(&input).expect(&context);
            let there = match kind.convert(&input, to) {
                Err(error @ ConversionError::Unconvertible { .. }) => {
                    refusals.push(error);
                    continue;
                }
                there => there.expect(&context),
            };
            for loss in &there.lost {
                let found = value_at(&input, &loss.path);
                assert!(found.is_some(), "{context}: the input lacks {loss}");
            }
            let back = kind.convert(&there.object, from.name()).expect(&context);
            let mut changed = differences(&input, &back.object);
            unused.retain(|pattern| !changed.iter().any(|it| it.is_under(pattern)));
            let lost = there.lost.iter().chain(&back.lost).map(|it| &*it.path);
            let allowed: Vec<&str> = lost.chain(self.named.iter().copied()).collect();
            changed.retain(|change| !allowed.iter().any(|it| change.is_under(it)));
            changed.retain(|change| !self.excuses.iter().any(|it| it(change, &input)));
            assert_none(&changed, context);
        }
        assert!(
            refusals.len() as u64 * 2 <= self.seeds,
            "most objects did not convert; `prepare` them: {refusals:#?}"
        );
        assert!(unused.is_empty(), "these never changed: {unused:?}");
    }
}
