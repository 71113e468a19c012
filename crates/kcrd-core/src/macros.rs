//! Macros that expand in an API crate, and so see that crate's features.

/// The traits that every root implements in the same way. `#[resource]` calls it.
#[doc(hidden)]
#[macro_export]
macro_rules! __resource_traits {
    ($name:ident, $spec:ty, $scope:ty, $dynamic:ty) => {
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

            /// The values that it read and its fields cannot hold, such as `replicas: "3"`.
            pub fn unreadable(&self) -> Vec<$crate::Unreadable> {
                internal::unreadable(self)
            }

            /// The paths of the fields that it read and does not know. They are written back.
            pub fn unknown_fields(&self) -> Vec<String> {
                internal::known(self).1.unknown_fields()
            }
        }

        impl ::kube_core::Resource for $name {
            type DynamicType = $dynamic;
            type Scope = $scope;

            fn kind(_: &$dynamic) -> Cow<'_, str> {
                <Self as Root>::KIND.into()
            }

            fn group(_: &$dynamic) -> Cow<'_, str> {
                Self::GROUP.into()
            }

            fn version(_: &$dynamic) -> Cow<'_, str> {
                Self::VERSION.into()
            }

            fn api_version(_: &$dynamic) -> Cow<'_, str> {
                Self::API_VERSION.into()
            }

            fn plural(_: &$dynamic) -> Cow<'_, str> {
                <<Self as Root>::Head as ::kube_core::Resource>::plural(&())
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

        #[cfg(feature = "validate")]
        ::kcrd_admission::root_traits!($name);
    };
}

/// Puts a kind together from its versions, oldest first, and its rules. It declares
/// the `Kind` as a static of the given name, and gives each version its CRD.
///
/// `unreleased: [v1beta1::K]` adds a version behind that feature. A second type there is the old
/// version as the same commit serves it, where the public type cannot hold that.
#[doc(hidden)]
#[macro_export]
macro_rules! __kind {
    (name: $name:ident, versions: [$old:ty], unreleased: [$new:ty $(, $reshaped:ty)?], $($rest:tt)*) => {
        #[cfg(not(feature = "unreleased"))]
        $crate::internal::kind!(name: $name, versions: [$old], $($rest)*);
        #[cfg(feature = "unreleased")]
        $crate::internal::kind!(
            $name, [$old => paired::<$old, $new> $(| $reshaped)?, $new => paired::<$new, $old>], $($rest)*
        );
    };
    (name: $name:ident, versions: [$only:ty], $($rest:tt)*) => {
        $crate::internal::kind!($name, [$only => only::<$only>], $($rest)*);
    };
    (name: $name:ident, versions: [$old:ty, $new:ty], $($rest:tt)*) => {
        $crate::internal::kind!(
            $name, [$old => paired::<$old, $new>, $new => paired::<$new, $old>], $($rest)*
        );
    };
    (
        $name:ident, [$($version:ty => $make:ident::<$($of:ty),*> $(| $reshaped:ty)?),*],
        rules: $rules:expr,
    ) => {
        #[cfg(feature = "schema")]
        #[allow(unexpected_cfgs, reason = "a crate with nothing unreleased lacks the feature")]
        static DEFINITION: $crate::internal::Definition = $crate::internal::Definition::new(
            &[$(
                $crate::internal::VersionSchema::of::<$version>(),
                $($crate::internal::VersionSchema::of::<$reshaped>(),)?
            )*],
            cfg!(feature = "unreleased"),
        );

        #[cfg(all(feature = "schema", feature = "validate"))]
        pub(crate) static $name: ::kcrd_admission::Kind = ::kcrd_admission::Kind::new(
            &DEFINITION,
            &[$(::kcrd_admission::Version::$make::<$($of),*>()$(.reshaped::<$reshaped>())?),*],
            $rules,
        );

        $(#[cfg(all(feature = "schema", feature = "validate"))]
        impl $crate::internal::InStore for $version {
            fn store() -> &'static dyn $crate::internal::Store {
                &$name
            }
        })*

        $(#[cfg(feature = "schema")]
        const _: () = {
            use ::kube_core::{ApiResource, CustomResourceExt};
            use $crate::internal::{Crd, Root};

            impl CustomResourceExt for $version {
                fn crd() -> Crd {
                    DEFINITION.crd()
                }

                fn crd_name() -> &'static str {
                    <Self as Root>::Head::crd_name()
                }

                fn api_resource() -> ApiResource {
                    ApiResource {
                        version: Self::VERSION.to_owned(),
                        api_version: Self::API_VERSION.to_owned(),
                        ..<Self as Root>::Head::api_resource()
                    }
                }

                fn shortnames() -> &'static [&'static str] {
                    <Self as Root>::Head::shortnames()
                }
            }

            impl $crate::History for $version {
                fn crd_for(release: $crate::Release) -> Option<Crd> {
                    DEFINITION.crd_for(release)
                }

                fn dropped_by(
                    &self,
                    release: $crate::Release,
                ) -> Result<Vec<$crate::DroppedField>, $crate::NotServed> {
                    DEFINITION.dropped_by(Self::VERSION, self, release)
                }
            }
        };)*
    };
}
