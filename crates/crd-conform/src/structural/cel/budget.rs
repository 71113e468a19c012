//! Why an evaluation gives no value, and the bounds on its cost and on our work.

/// The most that the server lets one rule cost when it runs, and all rules of one object.
pub(super) const RULE_COST: u64 = 1_000_000;
pub(super) const OBJECT_COST: u64 = 10_000_000;

/// The steps that we take for one unit of those limits. The server counts too little for some
/// calls, such as a `replace` that multiplies a text, so its limits do not bound time and memory.
const STEPS_PER_UNIT: u64 = 8;

#[derive(Clone, Debug)]
pub(super) enum Stop {
    /// The server meets this error too, and refuses the object.
    Error(String),
    /// The server's Go code panics here, so no other term of `&&` or `||` makes up for it.
    Crash(String),
    /// The server may know the answer. This names what is not supported here.
    Unsupported(&'static str),
    /// The server stops here, and refuses the object.
    TooCostly,
}

pub(super) fn error<T>(why: impl Into<String>) -> Result<T, Stop> {
    Err(Stop::Error(why.into()))
}

/// What the rule in hand has used, and the object's rules with it.
#[derive(Default)]
pub(super) struct Budget {
    pub cost: [u64; 2],
    steps: [u64; 2],
}

impl Budget {
    pub(super) fn start_rule(&mut self) {
        (self.cost[0], self.steps[0]) = (0, 0);
    }

    /// Counts the server's cost.
    pub(super) fn charge(&mut self, cost: u64) -> Result<(), Stop> {
        add(&mut self.cost, cost, 1).ok_or(Stop::TooCostly)
    }

    /// Counts our own work. Call it before the work is done.
    pub(super) fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        add(&mut self.steps, steps as u64, STEPS_PER_UNIT).ok_or(Stop::Unsupported("so much work"))
    }

    /// Counts the work of reading or writing so much text.
    pub(super) fn spend_bytes(&mut self, bytes: usize) -> Result<(), Stop> {
        self.spend(bytes / 16)
    }
}

fn add(used: &mut [u64; 2], more: u64, scale: u64) -> Option<()> {
    *used = used.map(|it| it.saturating_add(more));
    (used[0] <= RULE_COST * scale && used[1] <= OBJECT_COST * scale).then_some(())
}
