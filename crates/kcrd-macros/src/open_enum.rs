//! `#[api]` on an enum.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Error, Ident, ItemEnum, Result, parse_quote};

use crate::options::Options;

pub(crate) fn expand(arguments: TokenStream, mut item: ItemEnum) -> Result<TokenStream> {
    let policy = match arguments.to_string().replace(' ', "").as_str() {
        "" => quote!(Open),
        "closed" => quote!(Closed),
        "closed,empty" => quote!(ClosedWithEmpty),
        "extensible" => quote!(Extensible),
        _ => {
            return Err(Error::new_spanned(
                arguments,
                "unknown option; see the docs of `api`",
            ));
        }
    };
    let mut variants: Vec<Ident> = Vec::new();
    let mut values: Vec<String> = Vec::new();
    for variant in &mut item.variants {
        let rename = Options::take(&mut variant.attrs)?.rename;
        values.push(rename.unwrap_or_else(|| variant.ident.to_string()));
        variants.push(variant.ident.clone());
    }
    item.variants.push(parse_quote! {
        /// A value that this crate has no name for, kept as it is. The default is the empty one.
        Other(String)
    });
    let name = &item.ident;
    let text = name.to_string();
    Ok(quote! {
        #[derive(Clone, Debug)]
        #[non_exhaustive]
        #item

        impl #name {
            /// The value as JSON holds it.
            pub fn as_str(&self) -> &str {
                match self {
                    #(Self::#variants => #values,)*
                    Self::Other(value) => value,
                }
            }
        }

        const _: () = {
            use ::kcrd_core::internal::shape::Shape;
            use ::kcrd_core::internal::{Text, field};
            use ::kcrd_core::internal::open_enum::{self, OpenEnum, Policy};

            impl OpenEnum for #name {
                const KNOWN: &'static [&'static str] = &[#(#values),*];
                const POLICY: Policy = Policy::#policy;
            }

            impl From<&str> for #name {
                fn from(value: &str) -> Self {
                    match value {
                        #(#values => Self::#variants,)*
                        _ => Self::Other(value.to_owned()),
                    }
                }
            }

            impl From<String> for #name {
                fn from(value: String) -> Self {
                    Self::from(value.as_str())
                }
            }

            impl ::std::str::FromStr for #name {
                type Err = ::std::convert::Infallible;

                fn from_str(value: &str) -> ::std::result::Result<Self, Self::Err> {
                    Ok(Self::from(value))
                }
            }

            impl Default for #name {
                fn default() -> Self {
                    Self::Other(String::new())
                }
            }

            impl AsRef<str> for #name {
                fn as_ref(&self) -> &str {
                    self.as_str()
                }
            }

            impl ::std::fmt::Display for #name {
                fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                    f.pad(self.as_str())
                }
            }

            impl PartialEq for #name {
                fn eq(&self, other: &Self) -> bool {
                    self.as_str() == other.as_str()
                }
            }

            impl Eq for #name {}

            /// The order is that of the values as text.
            impl Ord for #name {
                fn cmp(&self, other: &Self) -> ::std::cmp::Ordering {
                    self.as_str().cmp(other.as_str())
                }
            }

            impl PartialOrd for #name {
                fn partial_cmp(&self, other: &Self) -> Option<::std::cmp::Ordering> {
                    Some(self.cmp(other))
                }
            }

            impl ::std::hash::Hash for #name {
                fn hash<H: ::std::hash::Hasher>(&self, state: &mut H) {
                    self.as_str().hash(state);
                }
            }

            impl ::serde::Serialize for #name {
                fn serialize<S: ::serde::Serializer>(
                    &self,
                    serializer: S,
                ) -> ::std::result::Result<S::Ok, S::Error> {
                    serializer.serialize_str(self.as_str())
                }
            }

            impl<'de> ::serde::Deserialize<'de> for #name {
                fn deserialize<D: ::serde::Deserializer<'de>>(
                    deserializer: D,
                ) -> ::std::result::Result<Self, D::Error> {
                    Text::deserialize(deserializer).map(|it| Self::from(&*it.0))
                }
            }

            #[cfg(feature = "schema")]
            impl ::kcrd_core::internal::schemars::JsonSchema for #name {
                fn schema_name() -> ::std::borrow::Cow<'static, str> {
                    #text.into()
                }

                fn inline_schema() -> bool {
                    true
                }

                fn json_schema(
                    generator: &mut ::kcrd_core::internal::schemars::SchemaGenerator,
                ) -> ::kcrd_core::internal::schemars::Schema {
                    open_enum::schema(Self::KNOWN, Self::POLICY, generator)
                }
            }

            #[doc(hidden)]
            impl field::Field for #name {
                const SHAPE: Shape = Shape::Text;

                fn zero() -> Self {
                    Self::default()
                }

                fn view(&self) -> field::View<'_> {
                    field::View::Choice(self.as_str(), Self::KNOWN, Self::POLICY)
                }

                fn slot(&mut self) -> field::Slot<'_> {
                    field::Slot::Scalar(self)
                }
            }

            #[doc(hidden)]
            impl field::Scalar for #name {
                fn set(&mut self, atom: field::Atom<'_>) -> ::std::result::Result<bool, &'static str> {
                    *self = atom.text().ok_or("a string")?.into();
                    Ok(true)
                }
            }
        };
    })
}
