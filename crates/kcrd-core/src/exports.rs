//! The items that each API crate re-exports at its root.

pub use crate::action::{ActionError, DeletePod, Pause, Restart, SetImage, SetPartition};
pub use crate::annotation::AnnotationError;
pub use crate::apply::{Apply, adopt};
pub use crate::build;
pub use crate::config::{OperatorConfig, SettingError};
pub use crate::conversion::{ConversionError, Convert, Converted, Loss};
pub use crate::defaults::Defaults;
pub use crate::lean::Lean;
pub use crate::lookup::{Lookup, ObjectName, Objects};
pub use crate::lossless::Lossless;
pub use crate::progress::{
    HasConditions, Progress, ProgressReport, Verdict, has_verdict, is_settled,
};
pub use crate::release::{Release, UnknownRelease};
// Each repeats this gate, since rustdoc shows only an item's own gate in another crate.
#[cfg(feature = "schema")]
pub use crate::schema::{Conformance, Deviation, DroppedField, History, NotServed};
pub use crate::stored::Stored;
pub use crate::wire::ConditionStatus;
pub use crate::wire::notes::Unreadable;
pub use crate::wire::unknown::Unknown;
pub use crate::workload::{Revision, Undo, Workload};
