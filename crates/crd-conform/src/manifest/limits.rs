//! Bounds on what one input may cost. The module's documentation states them.

use std::fmt;

use super::error::{ErrorKind, Fault};

const MIB: usize = 1 << 20;

pub(super) const FILE_BYTES: usize = 256 * MIB;
pub(super) const VALUES: usize = 2_000_000;
/// What a map counts for, since it takes that much more memory than another value.
pub(super) const MAP_VALUES: usize = 8;
pub(super) const DEPTH: usize = 200;
pub(super) const ALIAS_VALUES: usize = 250_000;
pub(super) const ALIAS_BYTES: usize = 16 * MIB;
/// What each item of a `List` adds to the two limits above.
pub(super) const ITEM_ALIAS_VALUES: usize = 1000;
pub(super) const ITEM_ALIAS_BYTES: usize = 64 << 10;
/// How many repeated keys of one document are reported, and how long their paths may be in all.
pub(super) const REPEATS: usize = 1000;
pub(super) const REPEAT_BYTES: usize = 4 * MIB;

/// A limit that was passed. Displays as the message for the user.
#[derive(Clone, Copy, Debug)]
pub(super) enum Exceeded {
    File,
    Values,
    Depth,
    Aliases,
}

impl Exceeded {
    pub(super) fn at(self, offset: usize) -> Fault {
        Fault::new(ErrorKind::Limit, offset, self.to_string())
    }
}

impl fmt::Display for Exceeded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File => write!(f, "the input is over {} MiB; split it", FILE_BYTES / MIB),
            Self::Values => write!(
                f,
                "the document has over {VALUES} values, where a map counts as {MAP_VALUES}; split it"
            ),
            Self::Depth => write!(f, "the document nests deeper than {DEPTH} levels"),
            Self::Aliases => write!(
                f,
                "anchors and aliases expand to over {ALIAS_VALUES} values or {} MiB",
                ALIAS_BYTES / MIB
            ),
        }
    }
}
