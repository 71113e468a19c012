//! Macros that expand in an API crate.

/// The traits by which a root and its spec are judged. `#[resource]` calls it.
#[doc(hidden)]
#[macro_export]
macro_rules! root_traits {
    ($name:ident) => {
        impl $name {
            /// The object if the operator would admit it, and else the reasons.
            pub fn checked(
                self,
                config: &::kcrd_core::OperatorConfig,
            ) -> Result<Self, $crate::Findings> {
                $crate::Admission::check_with(&self, config).into_result().map(|_| self)
            }
        }

        impl $crate::Admission for $name {
            fn check_among(
                &self,
                old: Option<&Self>,
                others: Option<&dyn $crate::Lookup>,
                config: &::kcrd_core::OperatorConfig,
            ) -> $crate::Findings {
                $crate::judge(self, old, others, config)
            }
        }

        $crate::root_traits!(@garde $name, |it, config| $crate::Admission::check_with(it, config));
    };
    ($name:ident, spec: $spec:ty) => {
        impl $crate::EmbeddedSpec for $spec {
            fn check_at(&self, path: &str, config: &::kcrd_core::OperatorConfig) -> $crate::Findings {
                $crate::judge_spec::<$name>(self.clone(), path, config)
            }
        }

        $crate::root_traits!(@garde $spec, |it, config| $crate::EmbeddedSpec::check_at(it, "", config));
    };
    (@garde $judged:ty, |$it:ident, $config:ident| $findings:expr) => {
        impl $crate::garde::Validate for $judged {
            type Context = ::kcrd_core::OperatorConfig;

            fn validate_into(
                &self,
                $config: &Self::Context,
                parent: &mut dyn FnMut() -> $crate::garde::Path,
                report: &mut $crate::garde::Report,
            ) {
                let $it = self;
                $crate::append_errors(&$findings, parent, report);
            }
        }
    };
}

/// Declares a kind's rules as constants, and `RULES` as their list.
///
/// Each entry is a doc comment that says what the rule demands, a `RuleClass`, a name and an id:
/// `Object SELECTOR_REQUIRED = "sidecarset.selector-required";`. A rule that not every release has
/// adds the first that has it, the last, or both: `, since KruiseV1_8_4, until KruiseV1_8_4;`.
#[macro_export]
macro_rules! rules {
    ($(
        $(#[doc = $doc:literal])+
        $class:ident $name:ident = $id:literal $(, $bound:ident $release:ident)*;
    )*) => {
        $(
            $(#[doc = $doc])+
            #[cfg_attr(not(feature = "schema"), allow(dead_code))]
            pub(crate) const $name: $crate::Rule =
                $crate::Rule::new($id, $crate::RuleClass::$class, concat!($($doc),+))
                    $(.$bound(::kcrd_core::Release::$release))*;
        )*

        #[cfg(feature = "schema")]
        pub(crate) const RULES: &[$crate::Rule] = &[$($name),*];
    };
}
