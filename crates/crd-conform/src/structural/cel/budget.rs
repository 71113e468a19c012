//! Why an evaluation gives no value, and the bound on its cost.

/// The steps that one rule may take, and all rules of one object. The server's own limits are one
/// and ten million of its units, which are a little larger.
const RULE_STEPS: u64 = 2_000_000;
const OBJECT_STEPS: u64 = 20_000_000;

#[derive(Clone, Debug)]
pub(super) enum Stop {
    /// The server meets this error too, and refuses the object.
    Error(String),
    /// The server may know the answer. This names what is not supported here.
    Unsupported(String),
    TooCostly,
}

pub(super) fn error<T>(why: impl Into<String>) -> Result<T, Stop> {
    Err(Stop::Error(why.into()))
}

pub(super) fn unsupported<T>(what: impl Into<String>) -> Result<T, Stop> {
    Err(Stop::Unsupported(what.into()))
}

pub(super) struct Budget {
    for_rule: u64,
    for_object: u64,
}

impl Budget {
    pub(super) fn for_object() -> Self {
        Self {
            for_rule: RULE_STEPS,
            for_object: OBJECT_STEPS,
        }
    }

    pub(super) fn start_rule(&mut self) {
        self.for_rule = RULE_STEPS;
    }

    /// Call it before the work is done.
    pub(super) fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.for_rule = self
            .for_rule
            .checked_sub(steps as u64)
            .ok_or(Stop::TooCostly)?;
        self.for_object = self
            .for_object
            .checked_sub(steps as u64)
            .ok_or(Stop::TooCostly)?;
        Ok(())
    }

    /// Pays for reading or writing so much text.
    pub(super) fn spend_bytes(&mut self, bytes: usize) -> Result<(), Stop> {
        self.spend(bytes / 10)
    }
}
