//! Macros that expand in an API crate, and so see that crate's features.

/// The traits that every root implements in the same way. `#[resource]` calls it.
#[doc(hidden)]
#[macro_export]
macro_rules! __resource_traits {
    ($name:ident, $spec:ty, $scope:ty, $group:literal) => {
        use ::std::borrow::Cow;
        use $crate::internal;

        impl $name {
            /// An object with this name and spec, and nothing else.
            pub fn new(name: &str, spec: $spec) -> Self {
                let mut object = Self::default();
                object.metadata.name = Some(name.to_owned());
                object.spec = spec;
                object
            }
        }

        impl ::kube_core::Resource for $name {
            type DynamicType = ();
            type Scope = $scope;

            fn kind(_: &()) -> Cow<'_, str> {
                <Self as Root>::KIND.into()
            }

            fn group(_: &()) -> Cow<'_, str> {
                $group.into()
            }

            fn version(_: &()) -> Cow<'_, str> {
                Self::VERSION.into()
            }

            fn api_version(_: &()) -> Cow<'_, str> {
                Self::API_VERSION.into()
            }

            fn plural(dynamic: &()) -> Cow<'_, str> {
                <<Self as Root>::Head as ::kube_core::Resource>::plural(dynamic)
            }

            fn meta(&self) -> &::kube_core::ObjectMeta {
                &self.metadata
            }

            fn meta_mut(&mut self) -> &mut ::kube_core::ObjectMeta {
                &mut self.metadata
            }
        }

        impl ::kube_core::object::HasSpec for $name {
            type Spec = $spec;

            fn spec(&self) -> &$spec {
                &self.spec
            }

            fn spec_mut(&mut self) -> &mut $spec {
                &mut self.spec
            }
        }

        impl ::serde::Serialize for $name {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                internal::encode_root(self, serializer)
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $name {
            fn deserialize<D: ::serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                internal::decode_root(from)
            }
        }

        impl $crate::Defaults for $name {
            fn apply_defaults_with(&mut self, config: &$crate::OperatorConfig) {
                internal::apply_defaults(self, config);
                internal::WebhookDefaults::sort_lists(self);
            }
        }

        #[cfg(feature = "schema")]
        impl internal::schemars::JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                <Self as Root>::KIND.into()
            }

            fn schema_id() -> Cow<'static, str> {
                concat!(module_path!(), "::", stringify!($name)).into()
            }

            fn json_schema(
                generator: &mut internal::schemars::SchemaGenerator,
            ) -> internal::schemars::Schema {
                internal::root_schema::<Self>(generator)
            }
        }

        #[cfg(feature = "schema")]
        impl ::kube_core::CustomResourceExt for $name {
            fn crd() -> $crate::internal::Crd {
                super::DEFINITION.crd()
            }

            fn crd_name() -> &'static str {
                <<Self as Root>::Head as ::kube_core::CustomResourceExt>::crd_name()
            }

            fn api_resource() -> ::kube_core::ApiResource {
                ::kube_core::ApiResource::erase::<Self>(&())
            }

            fn shortnames() -> &'static [&'static str] {
                <<Self as Root>::Head as ::kube_core::CustomResourceExt>::shortnames()
            }
        }

        #[cfg(feature = "schema")]
        impl $crate::History for $name {
            fn crd_for(release: $crate::Release) -> Option<$crate::internal::Crd> {
                super::DEFINITION.crd_for(release)
            }

            fn dropped_by(
                &self,
                release: $crate::Release,
            ) -> Result<Vec<$crate::DroppedField>, $crate::NotServed> {
                super::DEFINITION.dropped_by(Self::VERSION, self, release)
            }
        }

        #[cfg(feature = "validate")]
        impl $crate::Admission for $name {
            fn check_with(&self, config: &$crate::OperatorConfig) -> $crate::Findings {
                internal::admit(self.clone(), None, config)
            }

            fn check_update_with(
                &self,
                old: &Self,
                config: &$crate::OperatorConfig,
            ) -> $crate::Findings {
                internal::admit(self.clone(), Some(old.clone()), config)
            }
        }

        #[cfg(feature = "validate")]
        impl internal::garde::Validate for $name {
            type Context = $crate::OperatorConfig;

            fn validate_into(
                &self,
                config: &Self::Context,
                parent: &mut dyn FnMut() -> internal::garde::Path,
                report: &mut internal::garde::Report,
            ) {
                let findings = $crate::Admission::check_with(self, config);
                internal::append_errors(&findings, parent, report);
            }
        }
    };
}

/// `HasStatus` for a root that has one. `#[resource]` calls it.
#[doc(hidden)]
#[macro_export]
macro_rules! __has_status {
    ($name:ident, $status:ty) => {
        impl ::kube_core::object::HasStatus for $name {
            type Status = $status;

            fn status(&self) -> Option<&$status> {
                self.status.as_ref()
            }

            fn status_mut(&mut self) -> &mut Option<$status> {
                &mut self.status
            }
        }
    };
}

/// Ties a kind's folder together: `kind!(SidecarSet: v1alpha1, v1beta1)`, oldest version first.
///
/// It reads `history::HISTORY` and `validation::RULES`.
#[doc(hidden)]
#[macro_export]
macro_rules! __kind {
    ($name:ident: $only:ident) => {
        $crate::internal::kind!(@ $name, $only => [$crate::Version::only::<$only::$name>()]);
    };
    ($name:ident: $old:ident, $new:ident) => {
        $crate::internal::kind!(@ $name, $old, $new => [
            $crate::Version::paired::<$old::$name, $new::$name>(),
            $crate::Version::paired::<$new::$name, $old::$name>(),
        ]);
    };
    (@ $name:ident, $($version:ident),* => $versions:expr) => {
        #[cfg(feature = "schema")]
        static DEFINITION: $crate::internal::Definition = $crate::internal::Definition::new(
            &[$($crate::internal::VersionSchema::of::<$version::$name>()),*],
            history::HISTORY,
        );

        #[cfg(all(feature = "schema", feature = "validate"))]
        pub(crate) static KIND: $crate::Kind =
            $crate::Kind::new(&DEFINITION, &$versions, validation::RULES);
    };
}

/// A crate's list of kinds, from the names of their modules.
#[doc(hidden)]
#[macro_export]
macro_rules! __kinds {
    ($($module:ident,)*) => {
        /// The kinds of this API group, for tools that handle them all as JSON.
        ///
        /// Needs the features `schema` and `validate`.
        #[cfg(all(feature = "schema", feature = "validate"))]
        pub static KINDS: &[&$crate::Kind] = &[$(&$module::KIND),*];
    };
}

/// Declares a kind's rules as constants, and `RULES` as their list.
///
/// Each entry is a doc comment that says what the rule demands, a `RuleClass`, a name and an id:
/// `Object SELECTOR_REQUIRED = "sidecarset.selector-required";`.
#[doc(hidden)]
#[macro_export]
macro_rules! __rules {
    ($($(#[doc = $doc:literal])+ $class:ident $name:ident = $id:literal;)*) => {
        $(
            $(#[doc = $doc])+
            #[cfg_attr(not(feature = "schema"), allow(dead_code))]
            pub(crate) const $name: $crate::Rule =
                $crate::Rule::new($id, $crate::RuleClass::$class, concat!($($doc),+));
        )*

        #[cfg(feature = "schema")]
        pub(crate) const RULES: &[$crate::Rule] = &[$($name),*];
    };
}
