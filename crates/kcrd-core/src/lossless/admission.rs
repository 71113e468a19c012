//! A `Lossless<K>` is judged as its `K` is.

use super::Lossless;
use crate::{Admission, Findings, Lookup, OperatorConfig};

impl<K: Admission> Admission for Lossless<K> {
    fn check_among(
        &self,
        old: Option<&Self>,
        others: Option<&dyn Lookup>,
        config: &OperatorConfig,
    ) -> Findings {
        K::check_among(self, old.map(|it| &**it), others, config)
    }
}

impl<K: Admission> Lossless<K> {
    /// [`Admission::check_update`], from an `old` that is plain or `Lossless`.
    #[must_use]
    pub fn check_update(&self, old: &K) -> Findings {
        K::check_update(self, old)
    }

    /// [`Admission::check_update_with`], from an `old` that is plain or `Lossless`.
    #[must_use]
    pub fn check_update_with(&self, old: &K, config: &OperatorConfig) -> Findings {
        K::check_update_with(self, old, config)
    }
}

impl<K: garde::Validate> garde::Validate for Lossless<K> {
    type Context = K::Context;

    fn validate_into(
        &self,
        context: &K::Context,
        parent: &mut dyn FnMut() -> garde::Path,
        report: &mut garde::Report,
    ) {
        K::validate_into(self, context, parent, report);
    }
}
