//! The rules read a spec of either version as one of v1alpha1, which can hold all of it.

use std::borrow::Cow;

use super::v1alpha1::{WorkloadSpread, WorkloadSpreadSpec as View};

impl WorkloadSpread {
    /// The names of a subset's required and preferred node selectors.
    pub(super) const NODE_FIELDS: [&str; 2] =
        ["requiredNodeSelectorTerm", "preferredNodeSelectorTerms"];

    pub(super) fn view(&self) -> Cow<'_, View> {
        Cow::Borrowed(&self.spec)
    }
}

#[cfg(feature = "unreleased")]
impl super::v1beta1::WorkloadSpread {
    pub(super) const NODE_FIELDS: [&str; 2] = ["requiredNodeSelector", "preferredNodeSelector"];

    pub(super) fn view(&self) -> Cow<'_, View> {
        let older = kcrd_core::Convert::<WorkloadSpread>::convert(self);
        Cow::Owned(older.map(|it| it.object.spec).unwrap_or_default())
    }
}
