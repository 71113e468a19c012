//! `#[api]` on a struct.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{
    Attribute, Error, Field, Fields, Ident, ItemStruct, MetaList, Result, Type, parse_quote,
};

use crate::options::{Options, optional, take_named};

struct Member {
    ident: Ident,
    ty: Type,
    json: String,
    options: Options,
    bounds: Vec<MetaList>,
}

pub(crate) fn expand(mut item: ItemStruct, is_whole: bool) -> Result<TokenStream> {
    let members = item.fields.iter_mut().map(Member::take);
    let members: Vec<Member> = members.collect::<Result<_>>()?;
    if members.len() > 64 {
        return Err(Error::new_spanned(&item.ident, "at most 64 fields"));
    }
    let (inlined, named): (Vec<&Member>, Vec<&Member>) =
        members.iter().partition(|member| member.options.inline);
    if let Some(second) = inlined.get(1) {
        return Err(Error::new_spanned(
            &second.ident,
            "only one field can be inline",
        ));
    }
    let inline = inlined.first().copied();
    let marker = inline.map(|inline| inline_marker(inline, &named));
    let schema = schema(&item, &members, marker);
    let wire = wire(&item.ident, &members, is_whole);
    // Only now, so that the schema does not have it.
    if let Fields::Named(fields) = &mut item.fields {
        fields.named.push(parse_quote! {
            /// What was read and the other fields cannot hold. It is written back.
            pub unknown: ::kcrd_core::Unknown
        });
    }
    Ok(quote! {
        #[derive(Clone, Debug, Default, PartialEq)]
        #item
        #schema
        #wire
    })
}

/// schemars' derive runs on a private twin, whose schema has the markers for the schema pass. The
/// type's own `JsonSchema` shows that to the pass, and the result of the pass to anyone else.
fn schema(item: &ItemStruct, members: &[Member], marker: Option<TokenStream>) -> TokenStream {
    let name = &item.ident;
    let text = name.to_string();
    let docs = item.attrs.iter().filter(|it| it.path().is_ident("doc"));
    let fields = item.fields.iter().zip(members).map(|(field, member)| {
        let keywords = crate::schema::attributes(&member.options, &member.ty, &member.bounds);
        let serde = member.serde_attributes();
        quote!(#(#[#keywords])* #(#serde)* #field)
    });
    quote! {
        #[cfg(feature = "schema")]
        const _: () = {
            use ::std::borrow::Cow;

            use ::kcrd_core::internal::embed;
            use ::kcrd_core::internal::schemars::{JsonSchema, Schema, SchemaGenerator};

            #(#docs)*
            #[allow(dead_code, unreachable_pub)]
            #[derive(JsonSchema)]
            #[schemars(crate = "::kcrd_core::internal::schemars", #marker)]
            struct Marked {
                #(#fields,)*
            }

            impl JsonSchema for #name {
                fn schema_name() -> Cow<'static, str> {
                    #text.into()
                }

                fn schema_id() -> Cow<'static, str> {
                    concat!(module_path!(), "::", #text).into()
                }

                fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                    embed::schema(generator, Marked::json_schema)
                }
            }
        };
    }
}

impl Member {
    /// Reads a field's options, and removes them.
    fn take(field: &mut Field) -> Result<Self> {
        let Some(ident) = field.ident.clone() else {
            return Err(Error::new_spanned(field, "expected a named field"));
        };
        let options = Options::take(&mut field.attrs)?;
        let bounds = take_named(&mut field.attrs, "garde");
        Ok(Self {
            json: options.rename.clone().unwrap_or_else(|| camel_case(&ident)),
            bounds: bounds
                .iter()
                .map(Attribute::parse_args)
                .collect::<Result<_>>()?,
            ty: field.ty.clone(),
            ident,
            options,
        })
    }

    /// What schemars reads of serde's attributes.
    fn serde_attributes(&self) -> Vec<Attribute> {
        if self.options.inline {
            return vec![parse_quote!(#[serde(flatten)])];
        }
        let json = &self.json;
        let mut attributes: Vec<Attribute> = vec![parse_quote!(#[serde(rename = #json)])];
        if optional(&self.ty).is_some() {
            attributes.push(parse_quote!(#[serde(skip_serializing_if = "Option::is_none")]));
        }
        attributes
    }

    fn shape(&self) -> TokenStream {
        let Self { ty, json, .. } = self;
        let is_required = optional(ty).is_none();
        let zero = match (&self.options.zero, self.options.inline) {
            (_, true) => quote!(Inline),
            (Some(zero), _) => zero.clone(),
            (None, _) if is_required => quote!(Required),
            (None, _) => quote!(Usual),
        };
        quote!(Member { name: #json, shape: &<#ty as Field>::SHAPE, zero: Zero::#zero, is_required: #is_required })
    }

    /// An expression for what garde finds in the field, if it has bounds.
    fn broken_bounds(&self) -> Option<TokenStream> {
        let Self { ident, ty, .. } = self;
        let bounds = self.bounds.iter().map(|bound| {
            let name = bound.path.to_token_stream().to_string();
            quote!({
                #[derive(::garde::Validate)]
                struct Bounded {
                    #[garde(#bound)]
                    value: #ty,
                }
                ::kcrd_admission::bounds::broken(#name, &Bounded { value: self.#ident.clone() })
            })
        });
        (!self.bounds.is_empty()).then(|| quote!([#(#bounds),*].concat()))
    }
}

/// Tells the schema pass which properties came from which type, since flattening hides that.
fn inline_marker(inline: &Member, named: &[&Member]) -> TokenStream {
    let (ty, schemaless) = (&inline.ty, inline.options.schemaless);
    let own = named.iter().map(|member| &member.json);
    quote!(extend("x-inline" = {
        "name": <#ty as ::kcrd_core::internal::schemars::JsonSchema>::schema_name(),
        "own": [#(#own),*],
        "schemaless": #schemaless
    }))
}

/// Shows the struct's fields to the one reader and the one writer, and points serde at those.
fn wire(name: &Ident, members: &[Member], is_whole: bool) -> TokenStream {
    let defaults = members.iter().map(|Member { ident, options, .. }| {
        let own = options.default.iter();
        quote! {
            #(self.#ident.get_or_insert_with(|| From::from(#own));)*
            Field::apply_crd_defaults(&mut self.#ident);
        }
    });
    let shapes = members.iter().map(Member::shape);
    let idents: Vec<&Ident> = members.iter().map(|it| &it.ident).collect();
    let indexes: Vec<usize> = (0..members.len()).collect();
    let bounds = members.iter().enumerate().filter_map(|(index, member)| {
        member
            .broken_bounds()
            .map(|broken| quote!(#index => #broken))
    });
    let bounds: Vec<TokenStream> = bounds.collect();
    let bounds = (!bounds.is_empty()).then(|| {
        quote! {
            #[cfg(feature = "validate")]
            fn broken_bounds(&self, index: usize) -> Vec<(&'static str, String)> {
                match index {
                    #(#bounds,)*
                    _ => Vec::new(),
                }
            }
        }
    });
    let whole = is_whole.then(|| {
        quote!(
            fn is_whole(&self) -> bool {
                true
            }
        )
    });
    quote! {
        const _: () = {
            use ::kcrd_core::internal::field::{AnyField, Field, Record, Slot, View};
            use ::kcrd_core::internal::shape::{Member, Shape, Zero};
            use ::kcrd_core::internal::{Notes, decode, encode};
            use ::kcrd_core::{Unknown, Unreadable};

            const MEMBERS: &[Member] = &[#(#shapes),*];

            #[allow(dead_code, unreachable_pub)]
            impl #name {
                /// The values that it read and its fields cannot hold.
                #[inline]
                pub fn unreadable(&self) -> Vec<Unreadable> {
                    Notes::of(self).unreadable()
                }

                /// The paths of the fields that it read and does not know. They are written back.
                #[inline]
                pub fn unknown_fields(&self) -> Vec<String> {
                    Notes::of(self).unknown_fields()
                }
            }

            #[doc(hidden)]
            impl Field for #name {
                const SHAPE: Shape = Shape::Record(MEMBERS);

                fn zero() -> Self {
                    Self::default()
                }

                fn view(&self) -> View<'_> {
                    View::Record(self)
                }

                fn slot(&mut self) -> Slot<'_> {
                    Slot::Record(self)
                }

                fn apply_crd_defaults(&mut self) {
                    #(#defaults)*
                }
            }

            #[doc(hidden)]
            impl Record for #name {
                fn members(&self) -> &'static [Member] {
                    MEMBERS
                }

                fn member(&self, index: usize) -> Option<&dyn AnyField> {
                    match index {
                        #(#indexes => Some(&self.#idents),)*
                        _ => None,
                    }
                }

                fn member_mut(&mut self, index: usize) -> Option<&mut dyn AnyField> {
                    match index {
                        #(#indexes => Some(&mut self.#idents),)*
                        _ => None,
                    }
                }

                fn rest(&self) -> Option<&Unknown> {
                    Some(&self.unknown)
                }

                fn rest_mut(&mut self) -> Option<&mut Unknown> {
                    Some(&mut self.unknown)
                }

                #whole
                #bounds
            }

            impl ::serde::Serialize for #name {
                fn serialize<S: ::serde::Serializer>(&self, to: S) -> ::std::result::Result<S::Ok, S::Error> {
                    encode(self, to)
                }
            }

            impl<'de> ::serde::Deserialize<'de> for #name {
                fn deserialize<D: ::serde::Deserializer<'de>>(from: D) -> ::std::result::Result<Self, D::Error> {
                    decode(from)
                }
            }
        };
    }
}

fn camel_case(ident: &Ident) -> String {
    let name = ident.to_string();
    let mut words = name.split('_');
    let mut json = words.next().unwrap_or_default().to_owned();
    for word in words {
        let mut letters = word.chars();
        json.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        json.extend(letters);
    }
    json
}
