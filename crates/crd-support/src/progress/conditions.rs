//! Looking up `status.conditions`.

/// A kind with `status.conditions`. A type is given as the kind's enum or as a string.
///
/// A condition can be as stale as the rest of the status, and some are never removed, so prefer
/// [`Progress`](crate::Progress) where the kind has it.
pub trait HasConditions {
    /// The kind's own condition struct.
    type Condition;

    /// All conditions; none without a status.
    fn conditions(&self) -> &[Self::Condition];

    /// The first condition of this type.
    fn condition(&self, type_: impl AsRef<str>) -> Option<&Self::Condition>;

    /// Whether the condition of this type is there, and its status is `True`.
    fn is_condition_true(&self, type_: impl AsRef<str>) -> bool;
}

/// `HasConditions` for roots with `status.conditions`:
/// `has_conditions!(CloneSetCondition: v1alpha1::CloneSet, v1beta1::CloneSet)`.
///
/// The condition's `type_` and `status` may be strings or open enums, optional or not.
#[doc(hidden)]
#[macro_export]
macro_rules! __has_conditions {
    ($condition:ty: $($root:ty),+) => {$(
        const _: () = {
            #[allow(unused_imports, reason = "a condition may need only one of them")]
            use $crate::internal::progress::{OptionalText as _, RequiredText as _};

            impl $crate::HasConditions for $root {
                type Condition = $condition;

                fn conditions(&self) -> &[$condition] {
                    let conditions = self.status.as_ref().and_then(|it| it.conditions.as_deref());
                    conditions.unwrap_or_default()
                }

                fn condition(&self, type_: impl AsRef<str>) -> Option<&$condition> {
                    self.conditions().iter().find(|it| it.type_.text() == Some(type_.as_ref()))
                }

                fn is_condition_true(&self, type_: impl AsRef<str>) -> bool {
                    self.condition(type_).is_some_and(|it| it.status.text() == Some("True"))
                }
            }
        };
    )+};
}

#[cfg(test)]
mod tests {
    use k8s_openapi::api::apps::v1::{StatefulSet, StatefulSetCondition};
    use serde_json::json;

    use crate::internal::{api, has_conditions};
    use crate::{ConditionStatus, HasConditions};

    #[api]
    enum Type {
        Ready,
        Stuck,
    }

    #[api]
    struct Condition {
        type_: Option<Type>,
        status: ConditionStatus,
    }

    #[api]
    struct Status {
        conditions: Option<Vec<Condition>>,
    }

    #[api]
    struct Object {
        status: Option<Status>,
    }

    has_conditions!(Condition: Object);
    has_conditions!(StatefulSetCondition: StatefulSet);

    fn looks_up<K: HasConditions + Default + serde::de::DeserializeOwned>() {
        let conditions = json!([
            { "status": "True" },
            { "type": "Stuck", "status": "False" },
            { "type": "Ready", "status": "True" },
        ]);
        let object = K::deserialize(json!({ "status": { "conditions": conditions } })).unwrap();
        assert_eq!(object.conditions().len(), 3);
        assert!(object.is_condition_true(Type::Ready) && object.is_condition_true("Ready"));
        assert!(object.condition(Type::Stuck).is_some() && !object.is_condition_true(Type::Stuck));
        assert!(object.condition("Gone").is_none() && !object.is_condition_true("Gone"));
        assert!(K::default().conditions().is_empty());
    }

    #[test]
    fn finds_a_condition_by_enum_or_string() {
        looks_up::<Object>();
        looks_up::<StatefulSet>();
    }
}
