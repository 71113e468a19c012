//! A verdict with the counts behind it.

use std::borrow::Cow;
use std::fmt;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::{Condition, Time};
use k8s_openapi::jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Verdict;

/// The most that the API server takes in a condition's message.
const MESSAGE_LIMIT: usize = 32_768;

/// A verdict with its counts, which are all 0 while it is stale.
///
/// It displays as one line: `at partition: 7 of 10 pods updated and available, 3 held back`. It can
/// be a field of your own status, or become one of its [conditions](Self::to_condition).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ProgressReport {
    /// Where the object stands.
    pub verdict: Verdict,
    /// How many pods, nodes or steps there are to do.
    pub desired: i32,
    /// How many of them are done.
    pub done: i32,
    /// How many the partition holds back.
    pub held: i32,
    /// How many have failed, for the kinds that count that.
    pub failed: i32,
    /// What `done` counts, such as `pods updated and available`. The wording may change.
    pub counted: Cow<'static, str>,
    /// Whether the controller has nothing left to do: it is complete, or has failed for good, as an
    /// ended job or a release that was rolled back has. Any other failure may yet recover.
    #[serde(default)]
    pub is_over: bool,
    /// What the counts do not say, such as the reason for a failure. The wording may change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
    /// Why waiting is unlikely to help, as when no pod can be made or a step can never finish.
    ///
    /// The controller keeps trying, so this does not change the verdict. `detail` holds the same
    /// words, and the wording may change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blocked: Option<String>,
}

impl ProgressReport {
    /// The report as a condition of this type, for the status of your own resource.
    ///
    /// It is `True` when the verdict is `Complete`, `Unknown` while it is `Stale`, and else `False`.
    /// Its reason is the verdict's name, and its message the report's line. `generation` is your
    /// resource's. The time is `now`, unless `earlier` has the condition with the same status, so a
    /// report that has not changed gives an equal condition.
    pub fn to_condition(
        &self,
        type_: &str,
        generation: Option<i64>,
        earlier: &[Condition],
        now: Timestamp,
    ) -> Condition {
        let status = match self.verdict {
            Verdict::Complete => "True",
            Verdict::Stale => "Unknown",
            _ => "False",
        };
        let same = earlier
            .iter()
            .find(|it| it.type_ == type_ && it.status == status);
        let mut message = self.to_string();
        message.truncate(message.floor_char_boundary(MESSAGE_LIMIT));
        Condition {
            type_: type_.to_owned(),
            status: status.to_owned(),
            reason: format!("{:?}", self.verdict),
            message,
            observed_generation: generation,
            last_transition_time: same.map_or(Time(now), |it| it.last_transition_time.clone()),
        }
    }

    /// The same report, blocked for this reason if there is one.
    #[doc(hidden)]
    #[must_use]
    pub fn blocked_by(mut self, reason: impl Into<Option<String>>) -> Self {
        if let Some(reason) = reason.into() {
            self.detail = Some(reason.clone());
            self.blocked = Some(reason);
        }
        self
    }
}

impl fmt::Display for ProgressReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.verdict)?;
        if self.counted.is_empty() {
            f.write_str("the controller has not reported on this spec yet")?;
        } else {
            write!(f, "{} of {} {}", self.done, self.desired, self.counted)?;
        }
        for (count, what) in [(self.held, "held back"), (self.failed, "failed")] {
            if count > 0 {
                write!(f, ", {count} {what}")?;
            }
        }
        match &self.detail {
            // It may quote a condition's message, which can span lines.
            Some(detail) => write!(f, " ({})", detail.replace(char::is_control, " ")),
            None => Ok(()),
        }
    }
}
