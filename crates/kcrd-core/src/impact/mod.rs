//! What a change to an object does to the pods that are running.

pub mod build;

use std::{fmt, iter};

use k8s_rules::FieldPath;

/// What becomes of running pods. The variants go from the least disruption to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// Neither they nor new pods are any different.
    Nothing,
    /// They stay as they are, and only pods created later get the change.
    NewPodsOnly,
    /// The template is the same, but a pause or a partition is lifted. Any pods that it held on an
    /// earlier template are now updated.
    Resume,
    /// The operator changes them where they run. They keep their names, nodes and addresses.
    InPlace,
    /// Some are deleted, and not created again.
    Delete,
    /// They are deleted and created again.
    Recreate,
}

/// Why a change that the cluster admits is probably a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hazard {
    /// The update hangs until somebody steps in.
    CannotFinish,
    /// The write goes through an API version that lacks a field of the old object, and erases it.
    ErasesField,
    /// The pods' claims are deleted, with their data.
    DeletesData,
    /// All pods leave service together, unless a PodTransitionRule holds some back.
    AllAtOnce,
}

/// The heaviest effect of a change, with its cause and the change's other effects.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Impact {
    /// What becomes of the running pods.
    pub effect: Effect,
    /// How many running pods it reaches, if the two objects show that. It is 0 while a pause or a
    /// partition holds all of them back.
    pub pods: Option<i32>,
    /// The JSON path of the changed field that decides it. It is empty if no field does.
    pub path: String,
    /// The effect and its reason in words. The wording may change.
    pub message: String,
    /// Set if this effect deserves a warning. Look at those of [`also`](Self::also) too.
    pub hazard: Option<Hazard>,
    /// The change's other effects, the heaviest first. Their own `also` is empty.
    pub also: Vec<Impact>,
    #[doc(hidden)]
    pub field: FieldPath,
}

impl Impact {
    /// This effect, and then the others.
    pub fn all(&self) -> impl Iterator<Item = &Self> {
        iter::once(self).chain(&self.also)
    }
}

/// One line for each effect.
impl fmt::Display for Impact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.message)?;
        self.also.iter().try_for_each(|it| write!(f, "\n{it}"))
    }
}
