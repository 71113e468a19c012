use crd_support::internal::Change;

pub(super) const HISTORY: &[Change] = &[];
