//! `#[api]` on a struct.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Error, Field, Ident, ItemStruct, MetaList, Result, Type, parse_quote};

use crate::options::{Options, optional, take_named};

struct Member {
    ident: Ident,
    ty: Type,
    json: String,
    options: Options,
    bounds: Vec<MetaList>,
}

pub(crate) fn expand(mut item: ItemStruct) -> Result<TokenStream> {
    let members = item.fields.iter_mut().map(Member::take);
    let members: Vec<Member> = members.collect::<Result<_>>()?;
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
    let decoding = decoding(&item.ident, inline, &named);
    let walking = walking(&item.ident, &members);
    Ok(quote! {
        #[derive(Clone, Debug, Default, PartialEq, ::serde::Serialize)]
        #item
        #schema
        #decoding
        #walking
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
        quote!(#(#[#keywords])* #field)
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
    /// Reads a field's options, and replaces them with serde's.
    fn take(field: &mut Field) -> Result<Self> {
        let Some(ident) = field.ident.clone() else {
            return Err(Error::new_spanned(field, "expected a named field"));
        };
        let options = Options::take(&mut field.attrs)?;
        let bounds = take_named(&mut field.attrs, "garde");
        let member = Self {
            json: options.rename.clone().unwrap_or_else(|| camel_case(&ident)),
            bounds: bounds
                .iter()
                .map(Attribute::parse_args)
                .collect::<Result<_>>()?,
            ty: field.ty.clone(),
            ident,
            options,
        };
        field.attrs.extend(member.serde_attributes());
        Ok(member)
    }

    fn serde_attributes(&self) -> Vec<Attribute> {
        if self.options.inline {
            return vec![parse_quote!(#[serde(flatten)])];
        }
        let json = &self.json;
        let mut attributes: Vec<Attribute> = vec![parse_quote!(#[serde(rename = #json)])];
        if optional(&self.ty).is_some() {
            attributes.push(parse_quote!(#[serde(skip_serializing_if = "Option::is_none")]));
        }
        if self.options.claims {
            let write = "::kcrd_core::internal::claims::write";
            attributes.push(parse_quote!(#[serde(serialize_with = #write)]));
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
        quote!(Member { name: #json, shape: &<#ty as Field>::SHAPE, zero: Zero::#zero })
    }

    fn inspection(&self) -> TokenStream {
        let Self {
            ident, ty, json, ..
        } = self;
        if self.options.inline {
            return quote!(Field::inspect(&self.#ident, at, check););
        }
        let bounds = self.bounds.iter().map(|bound| {
            let method = &bound.path;
            quote!({
                #[derive(::garde::Validate)]
                struct Bounded {
                    #[garde(#bound)]
                    value: #ty,
                }
                let bounded = Bounded { value: self.#ident.clone() };
                ::kcrd_core::internal::bounds::#method(&bounded, at.field(#json), check);
            })
        });
        quote! {
            #(#bounds)*
            Field::inspect(&self.#ident, at.field(#json), check);
        }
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

fn decoding(name: &Ident, inline: Option<&Member>, named: &[&Member]) -> TokenStream {
    let arms = named.iter().map(
        |Member {
             ident,
             ty,
             json,
             options,
             ..
         }| match optional(ty) {
            _ if options.claims => {
                quote!(#json => ::kcrd_core::internal::claims::read(&mut self.#ident, map)?)
            }
            Some(_) => quote!(#json => decode::optional(&mut self.#ident, map)?),
            None => quote!(#json => decode::required(&mut self.#ident, map)?),
        },
    );
    let body = match inline {
        None => quote!(decode::record(deserializer)),
        Some(Member { ident, .. }) => quote! {
            let (mut record, inline): (Self, _) = decode::record_with_inline(deserializer)?;
            record.#ident = inline;
            Ok(record)
        },
    };
    let text = name.to_string();
    quote! {
        const _: () = {
            use ::kcrd_core::internal::decode;

            impl decode::Record for #name {
                const NAME: &'static str = #text;

                #[allow(unreachable_code)]
                fn read<'de, A: ::serde::de::MapAccess<'de>>(
                    &mut self,
                    key: &str,
                    map: &mut A,
                ) -> ::std::result::Result<bool, A::Error> {
                    match key {
                        #(#arms,)*
                        _ => return Ok(false),
                    }
                    Ok(true)
                }
            }

            impl<'de> ::serde::Deserialize<'de> for #name {
                fn deserialize<D: ::serde::Deserializer<'de>>(
                    deserializer: D,
                ) -> ::std::result::Result<Self, D::Error> {
                    #body
                }
            }
        };
    }
}

fn walking(name: &Ident, members: &[Member]) -> TokenStream {
    let defaults = members.iter().map(|Member { ident, options, .. }| {
        let own = options.default.iter();
        quote! {
            #(self.#ident.get_or_insert_with(|| From::from(#own));)*
            Field::apply_crd_defaults(&mut self.#ident);
        }
    });
    let inspections = members.iter().map(Member::inspection);
    let shapes = members.iter().map(Member::shape);
    quote! {
        const _: () = {
            use ::kcrd_core::internal::Field;
            #[cfg(feature = "validate")]
            use ::kcrd_core::internal::shape::{Member, Shape, Zero};

            impl Field for #name {
                #[cfg(feature = "validate")]
                const SHAPE: Shape = Shape::Record(&[#(#shapes),*]);

                fn apply_crd_defaults(&mut self) {
                    #(#defaults)*
                }

                #[cfg(feature = "validate")]
                fn inspect(
                    &self,
                    at: ::kcrd_core::internal::Path<'_>,
                    check: &mut ::kcrd_core::internal::Check<'_>,
                ) {
                    #(#inspections)*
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
