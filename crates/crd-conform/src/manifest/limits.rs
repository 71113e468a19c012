//! Bounds on what one input may cost. The module's documentation states them.

use std::fmt;

const MIB: usize = 1 << 20;

pub(super) const FILE_BYTES: usize = 256 * MIB;
pub(super) const VALUES: usize = 2_000_000;
pub(super) const DEPTH: usize = 100;
pub(super) const ALIAS_VALUES: usize = 250_000;
pub(super) const ALIAS_BYTES: usize = 16 * MIB;

/// A limit that was passed. Displays as the message for the user.
#[derive(Clone, Copy, Debug)]
pub(super) enum Exceeded {
    File,
    Values,
    Depth,
    Aliases,
}

impl fmt::Display for Exceeded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File => write!(f, "the input is over {} MiB; split it", FILE_BYTES / MIB),
            Self::Values => write!(f, "the document has over {VALUES} values; split it"),
            Self::Depth => write!(f, "the document nests deeper than {DEPTH} levels"),
            Self::Aliases => write!(
                f,
                "anchors and aliases expand to over {ALIAS_VALUES} values or {} MiB",
                ALIAS_BYTES / MIB
            ),
        }
    }
}

/// Counts the values of one document as they are built.
#[derive(Default)]
pub(super) struct Budget {
    pub values: usize,
}

impl Budget {
    /// Admits `count` more values, the deepest of them inside `depth` maps and lists.
    pub(super) fn spend(&mut self, count: usize, depth: usize) -> Result<(), Exceeded> {
        self.values += count;
        if depth > DEPTH {
            Err(Exceeded::Depth)
        } else if self.values > VALUES {
            Err(Exceeded::Values)
        } else {
            Ok(())
        }
    }
}
