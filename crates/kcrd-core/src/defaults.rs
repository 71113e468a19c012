//! What a cluster fills in when it admits an object.

use crate::config::OperatorConfig;
use crate::root::Root;
use crate::wire::field::Field;

/// Fills in what the CRD and the operator's mutating webhook would. Decoding never does.
///
/// Only the kind's own fields are set. Kubernetes' defaults for pod templates, containers, volumes
/// and claims are left out, and so are the hash annotations that the operators compute. A second
/// call changes nothing. Defaults that upstream sets only on a create are skipped for an object with
/// a `resourceVersion`, and NodeImage's read the clock.
pub trait Defaults {
    /// Applies the defaults of an operator with upstream's default settings.
    fn apply_defaults(&mut self) {
        self.apply_defaults_with(&OperatorConfig::default());
    }

    /// Applies the defaults of an operator with these settings.
    fn apply_defaults_with(&mut self, config: &OperatorConfig);
}

/// The mutating webhook's part of a kind's defaults.
#[doc(hidden)]
pub trait WebhookDefaults {
    /// The webhook answers with the object as Go writes it, even if it has set nothing.
    const ALWAYS_REWRITES: bool = false;

    /// Sets the CRD's defaults. A kind overrides this where an older release's CRD lacks one.
    fn set_crd_defaults(&mut self, _config: &OperatorConfig)
    where
        Self: Root,
    {
        self.spec_mut().apply_crd_defaults();
    }

    /// Sets the webhook's. A kind without such a webhook keeps this empty method.
    fn set_defaults(&mut self, _config: &OperatorConfig) {}

    /// Sets what the webhook adds and [`Defaults`] leaves out: Kubernetes' defaults for templates,
    /// containers, volumes and claims, and hash annotations. It runs after the other two methods,
    /// and only for the stored form. `old` is the stored object that an update replaces.
    fn complete(&mut self, _old: Option<&Self>, _config: &OperatorConfig) {}

    /// Sorts the lists that the webhook sorts. Validation skips this, so that the indexes in its
    /// paths are those of the input.
    fn sort_lists(&mut self) {}
}

/// The API server applies the CRD's defaults before the webhook, and again to its answer.
pub fn apply_defaults<K: Root + WebhookDefaults>(object: &mut K, config: &OperatorConfig) {
    object.set_crd_defaults(config);
    object.set_defaults(config);
    object.set_crd_defaults(config);
}

/// Gives an update the `resourceVersion` that kubectl would, by which defaults tell it from a create.
/// Returns the one that it had.
pub fn mark_as_update(object: &mut impl Root) -> Option<String> {
    let version = &mut object.meta_mut().resource_version;
    let had = version.clone();
    default_if_unset(version, "1");
    had
}

/// Whether a string or an open enum is absent or empty, which Go cannot tell apart.
pub fn is_unset<T: AsRef<str>>(field: &Option<T>) -> bool {
    field.as_ref().is_none_or(|value| value.as_ref().is_empty())
}

/// Gives a string or an open enum a value if it is absent or empty.
pub fn default_if_unset<T: AsRef<str>>(field: &mut Option<T>, value: impl Into<T>) {
    if is_unset(field) {
        *field = Some(value.into());
    }
}
