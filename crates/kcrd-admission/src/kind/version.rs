//! What one version of a kind does with an object that is given as JSON.

use std::fmt;

use kcrd_core::Defaults;
use kcrd_core::internal::Field;
use kcrd_core::internal::Notes;
use kcrd_core::internal::overlay;
use kcrd_core::internal::shape::Shape;
use kcrd_core::internal::with_blanks;
use kcrd_core::internal::{Root, decode_known};
use kcrd_core::internal::{Served, Span};
use kcrd_core::internal::{WebhookDefaults, mark_as_update};
use kcrd_core::{ConversionError, Convert, Converted, OperatorConfig, Release};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::check::{Rules, admit};
use crate::{Findings, Lookup};

type Json<T> = Result<T, serde_json::Error>;
type Admit = fn(&Value, Option<&Value>, Option<&dyn Lookup>, &OperatorConfig) -> Json<Findings>;
type Mutate = fn(&Value, Option<&Value>, &OperatorConfig, Order) -> Json<Option<Value>>;
type Conversion = fn(&Value) -> Result<Converted<Value>, ConversionError>;

/// One version of a [`Kind`](super::Kind). Each method decodes the object into the version's type first.
pub struct Version {
    pub(super) name: &'static str,
    api_version: &'static str,
    recode: fn(&Value, Option<&OperatorConfig>) -> Json<Value>,
    notes: fn(&Value) -> Json<Notes>,
    admit: Admit,
    pub(super) mutate: Mutate,
    pub(super) convert: Option<Conversion>,
    pub(super) has_webhook: bool,
    spec: &'static Shape,
    /// What takes its place in some releases, whose objects its type cannot hold.
    reshaped: Option<(Span, &'static Self)>,
}

/// Whether a mutating webhook's answer has its lists in the webhook's order.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    AsWritten,
    Sorted,
}

impl Version {
    #[doc(hidden)]
    pub const fn only<K>() -> Self
    where
        K: Root + Rules + Defaults + WebhookDefaults + DeserializeOwned + Serialize,
    {
        Self {
            name: K::VERSION,
            api_version: K::API_VERSION,
            recode: |object, config| {
                let mut object = K::deserialize(object)?;
                if let Some(config) = config {
                    object.apply_defaults_with(config);
                }
                serde_json::to_value(&object)
            },
            admit: |new, old, others, config| {
                let old = old.map(decode).transpose()?;
                Ok(admit(decode::<K>(new)?, old, others, config))
            },
            notes: |object| Ok(decode_known::<K, _>(object)?.1),
            mutate: mutate::<K>,
            has_webhook: K::HAS_WEBHOOK,
            spec: &K::Spec::SHAPE,
            convert: None,
            reshaped: None,
        }
    }

    #[doc(hidden)]
    pub const fn paired<K, Other: Serialize>() -> Self
    where
        K: Root + Rules + Defaults + WebhookDefaults + DeserializeOwned + Serialize,
        K: Convert<Other>,
    {
        let convert: Conversion = |source| {
            decode::<K>(source)?;
            let Converted { object, lost, .. } = K::deserialize(source)?.convert()?;
            Ok(Converted::new(with_blanks(&object)?, lost))
        };
        Self {
            convert: Some(convert),
            ..Self::only::<K>()
        }
    }

    #[doc(hidden)]
    pub const fn reshaped<K>(mut self) -> Self
    where
        K: Root + Rules + Defaults + Served + WebhookDefaults + DeserializeOwned + Serialize,
    {
        self.reshaped = Some((K::SPAN, &const { Self::only::<K>() }));
        self
    }

    pub(super) fn in_release(&self, config: &OperatorConfig) -> &Self {
        let reshaped = self
            .reshaped
            .filter(|(span, _)| span.has(release(self.api_version, config)));
        reshaped.map_or(self, |(_, version)| version)
    }

    /// The name, such as `v1beta1`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The group and the name, such as `apps.kruise.io/v1beta1`.
    pub fn api_version(&self) -> &'static str {
        self.api_version
    }

    /// The object as the type writes it back.
    pub fn round_trip(&self, object: &Value) -> Result<Value, serde_json::Error> {
        (self.recode)(object, None)
    }

    /// The JSON paths of the fields that the type does not know. Those that are `null` do not count.
    pub fn unknown_fields(&self, object: &Value) -> Result<Vec<String>, serde_json::Error> {
        Ok((self.notes)(object)?.unknown_fields())
    }

    /// The object after [`Defaults`]. All else stays as it is, unknown fields included.
    pub fn with_defaults(
        &self,
        object: &Value,
        config: &OperatorConfig,
    ) -> Result<Value, serde_json::Error> {
        (self.in_release(config).recode)(object, Some(config))
    }

    /// The mutating webhook's answer, if it does not let the object pass as it is. Lists stay in the
    /// order of the input, so that paths into the two agree.
    #[doc(hidden)]
    pub fn mutated(
        &self,
        object: &Value,
        old: Option<&Value>,
        config: &OperatorConfig,
    ) -> Result<Option<Value>, serde_json::Error> {
        (self.in_release(config).mutate)(object, old, config, Order::AsWritten)
    }

    /// Rewrites an object as the operator would after it has only decoded it.
    pub(super) fn rewrite(&self, object: &mut Value, config: &OperatorConfig) {
        rewrite(
            object,
            self.in_release(config).spec,
            release(self.api_version, config),
        );
    }

    /// What [`Admission::check_with`](crate::Admission::check_with) finds.
    pub fn check(
        &self,
        object: &Value,
        config: &OperatorConfig,
    ) -> Result<Findings, serde_json::Error> {
        (self.in_release(config).admit)(object, None, None, config)
    }

    /// What [`Admission::check_update_with`](crate::Admission::check_update_with) finds.
    pub fn check_update(
        &self,
        object: &Value,
        old: &Value,
        config: &OperatorConfig,
    ) -> Result<Findings, serde_json::Error> {
        (self.in_release(config).admit)(object, Some(old), None, config)
    }

    /// What [`Admission::check_among`](crate::Admission::check_among) finds.
    pub fn check_among(
        &self,
        object: &Value,
        old: Option<&Value>,
        others: Option<&dyn Lookup>,
        config: &OperatorConfig,
    ) -> Result<Findings, serde_json::Error> {
        (self.in_release(config).admit)(object, old, others, config)
    }
}

impl fmt::Debug for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.api_version)
    }
}

fn release(api_version: &str, config: &OperatorConfig) -> Release {
    let group = api_version.split('/').next().unwrap_or_default();
    config
        .release(group)
        .unwrap_or(kcrd_core::Operator::Kruise.current())
}

fn rewrite(object: &mut Value, spec: &Shape, release: Release) {
    if let Some(fields) = object.as_object_mut() {
        for (name, shape) in [
            ("metadata", &Shape::Kubernetes("ObjectMeta")),
            ("spec", spec),
        ] {
            shape.rewrite(fields.entry(name).or_insert(Value::Null), release);
        }
    }
}

/// Decodes as the operator does, which drops unknown fields and fails on a value that it cannot read.
fn decode<K: Root>(object: &Value) -> Json<K> {
    let (object, notes) = decode_known(object)?;
    match notes.unreadable().first() {
        Some(unreadable) => Err(serde::de::Error::custom(unreadable)),
        None => Ok(object),
    }
}

fn mutate<K>(
    object: &Value,
    old: Option<&Value>,
    config: &OperatorConfig,
    order: Order,
) -> Json<Option<Value>>
where
    K: Root + WebhookDefaults + DeserializeOwned + Serialize,
{
    if K::Spec::SHAPE.holds_nil(&object["spec"]) {
        return Err(serde::de::Error::custom(
            "a list has a null item, which the webhook cannot fill",
        ));
    }
    let mut old: Option<K> = old.map(decode).transpose()?;
    // One that no server has stamped is a manifest, which the webhook completed in its day.
    if let Some(old) = old.as_mut().filter(|it| it.meta().uid.is_none()) {
        old.complete(None, config);
    }
    let mut before: K = decode(object)?;
    let plain = with_blanks(&before)?;
    before.set_crd_defaults(config);
    let mut after = before.clone();
    let version = old.as_ref().map(|_| mark_as_update(&mut after));
    after.set_defaults(config);
    if order == Order::Sorted {
        after.sort_lists();
    }
    after.complete(old.as_ref(), config);
    if let Some(version) = version {
        after.meta_mut().resource_version = version;
    }
    if after == before && !K::ALWAYS_REWRITES {
        return Ok(None);
    }
    // The type writes a missing selector or list as an empty one, which Go does not.
    let after = with_blanks(&after)?;
    let mut answer = overlay(object, &plain, &after)?;
    keep_known(&mut answer, &after);
    rewrite(
        &mut answer,
        &K::Spec::SHAPE,
        release(K::API_VERSION, config),
    );
    Ok(Some(answer))
}

/// Removes each field of `written` that is gone from `known`.
fn keep_known(written: &mut Value, known: &Value) {
    match (written, known) {
        (Value::Object(written), Value::Object(known)) => written
            .retain(|key, value| known.get(key).inspect(|it| keep_known(value, it)).is_some()),
        (Value::Array(written), Value::Array(known)) => {
            let pairs = written.iter_mut().zip(known);
            pairs.for_each(|(written, known)| keep_known(written, known));
        }
        _ => {}
    }
}
