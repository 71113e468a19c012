//! The rules read a spec of either version as one of v1alpha1, which can hold all of it.

use std::borrow::Cow;

use super::v1alpha1::WorkloadSpreadSpec as View;

impl View {
    /// The names of a subset's required and preferred node selectors.
    pub(super) const NODE_FIELDS: [&str; 2] =
        ["requiredNodeSelectorTerm", "preferredNodeSelectorTerms"];

    pub(super) fn view(&self) -> Cow<'_, View> {
        Cow::Borrowed(self)
    }
}

#[cfg(feature = "unreleased")]
impl super::v1beta1::WorkloadSpreadSpec {
    pub(super) const NODE_FIELDS: [&str; 2] = ["requiredNodeSelector", "preferredNodeSelector"];

    pub(super) fn view(&self) -> Cow<'_, View> {
        let view = crate::shared::renamed::renamed(self, super::conversion::SPEC);
        Cow::Owned(view.unwrap_or_default())
    }
}
