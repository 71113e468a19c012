//! `#[resource]`: the root of one version of a kind.

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Error, Expr, ExprLit, Ident, ItemStruct, Lit, LitStr, Result, Token, Type};

use crate::column;
use crate::options::{optional, take_named};
use crate::span::Span;

pub(crate) struct Arguments {
    api_version: LitStr,
    like: Option<Type>,
    has_same_spec: bool,
    has_api: bool,
    span: Span,
}

impl Parse for Arguments {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let mut arguments = Self {
            api_version: input.parse()?,
            like: None,
            has_same_spec: false,
            has_api: true,
            span: Span::default(),
        };
        while input.parse::<Option<Token![,]>>()?.is_some() {
            let option: Ident = input.parse()?;
            if option == "same_spec" {
                arguments.has_same_spec = true;
            } else if option == "no_api" {
                arguments.has_api = false;
            } else if option == "like" {
                input.parse::<Token![=]>()?;
                arguments.like = Some(input.parse()?);
            } else if !arguments.span.read(&option, input)? {
                return Err(Error::new_spanned(
                    option,
                    "unknown option; see the docs of `resource`",
                ));
            }
        }
        Ok(arguments)
    }
}

pub(crate) fn expand(arguments: Arguments, mut item: ItemStruct) -> Result<TokenStream> {
    let api_version = arguments.api_version.value();
    let Some((group, version)) = api_version.split_once('/') else {
        return Err(Error::new_spanned(
            arguments.api_version,
            "expected `group/version`",
        ));
    };
    let kube = take_named(&mut item.attrs, "kube");
    let columns = take_named(&mut item.attrs, "column");
    if let (Some(_), Some(ignored)) = (&arguments.like, kube.first().or(columns.first())) {
        return Err(Error::new_spanned(
            ignored,
            "`like` takes these from the other version; leave out one or the other",
        ));
    }
    let name = &item.ident;
    let kind = name.to_string();
    let Some(spec) = field_type(&item, "spec") else {
        return Err(Error::new_spanned(name, "a resource needs a `spec` field"));
    };
    let status = field_type(&item, "status").and_then(optional);

    let columns = columns.iter().map(|it| it.parse_args_with(column::parse));
    let columns: Vec<TokenStream> = columns.collect::<Result<_>>()?;
    let span = &arguments.span;
    let (head, head_type, scope, columns) = match &arguments.like {
        Some(other) => (
            quote!(),
            quote!(<#other as Root>::Head),
            quote!(<#other as ::kube_core::Resource>::Scope),
            quote!(<#other as ::kcrd_core::internal::Served>::COLUMNS),
        ),
        None => (
            head(group, version, &kind, status.is_some(), &kube),
            quote!(head::#name),
            scope(&kube),
            quote!(&[#(#columns),*]),
        ),
    };
    let dynamic = match arguments.has_api {
        true => quote!(()),
        false => quote!(::kcrd_core::internal::NoApiUseV1beta1),
    };
    let description = first_paragraph(&item.attrs);
    let status_type = status.map_or_else(|| quote!(()), |status| quote!(#status));
    let (status_ref, status_mut) = match status {
        Some(_) => (quote!(self.status.as_ref()), quote!(Some(&mut self.status))),
        None => (quote!(None), quote!(None)),
    };
    let has_status = status.map(|status| has_status(name, status));
    let checked_spec = (!arguments.has_same_spec).then(|| checked_spec(name, spec));
    Ok(quote! {
        #[derive(Clone, Debug, Default, PartialEq)]
        #item

        const _: () = {
            use ::kcrd_core::internal::Root;

            #head

            impl Root for #name {
                type Head = #head_type;
                type Status = #status_type;

                const API_VERSION: &'static str = #api_version;
                const GROUP: &'static str = #group;
                const VERSION: &'static str = #version;
                const KIND: &'static str = #kind;
                const DESCRIPTION: &'static str = #description;

                fn status_field(&self) -> Option<&#status_type> {
                    #status_ref
                }

                fn status_slot(&mut self) -> Option<&mut Option<#status_type>> {
                    #status_mut
                }
            }

            #[cfg(feature = "schema")]
            impl ::kcrd_core::internal::Served for #name {
                const SPAN: ::kcrd_core::internal::Span = #span;
                const COLUMNS: &'static [::kcrd_core::internal::Column] = #columns;
            }

            ::kcrd_core::internal::resource_traits!(#name, #spec, #scope, #dynamic);
            #has_status
            #checked_spec
        };
    })
}

fn has_status(name: &Ident, status: &Type) -> TokenStream {
    quote! {
        impl ::kube_core::object::HasStatus for #name {
            type Status = #status;

            fn status(&self) -> Option<&#status> {
                self.status.as_ref()
            }

            fn status_mut(&mut self) -> &mut Option<#status> {
                &mut self.status
            }
        }
    }
}

/// A spec is judged as the spec of an object of its kind.
fn checked_spec(name: &Ident, spec: &Type) -> TokenStream {
    quote! {
        #[cfg(feature = "validate")]
        ::kcrd_admission::root_traits!(#name, spec: #spec);
    }
}

/// A private resource from kube's derive, which declares the names and subresources.
fn head(group: &str, version: &str, kind: &str, status: bool, kube: &[Attribute]) -> TokenStream {
    let status = status.then(|| quote!(status = "Empty",));
    quote! {
        #[allow(missing_docs, unreachable_pub, clippy::duplicated_attributes)]
        mod head {
            #[derive(Clone, Debug, ::serde::Deserialize, ::serde::Serialize)]
            #[derive(::kcrd_core::internal::CustomResource)]
            #[kube(group = #group, version = #version, kind = #kind, #status schema = "disabled")]
            #[kube(crates(kube_core = "::kube_core"))]
            #(#kube)*
            pub struct Empty;
        }
    }
}

fn scope(kube: &[Attribute]) -> TokenStream {
    let lists = kube.iter().filter_map(|it| it.meta.require_list().ok());
    let mut tokens = lists.flat_map(|list| list.tokens.clone());
    if tokens.any(|token| token.to_string() == "namespaced") {
        quote!(::kube_core::NamespaceResourceScope)
    } else {
        quote!(::kube_core::ClusterResourceScope)
    }
}

fn field_type<'a>(item: &'a ItemStruct, name: &str) -> Option<&'a Type> {
    let is_named = |ident: &Ident| ident == name;
    let mut fields = item.fields.iter();
    let field = fields.find(|field| field.ident.as_ref().is_some_and(is_named))?;
    Some(&field.ty)
}

fn first_paragraph(attributes: &[Attribute]) -> String {
    let docs = attributes.iter().filter(|it| it.path().is_ident("doc"));
    let lines = docs.filter_map(|doc| match &doc.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit {
            lit: Lit::Str(line),
            ..
        }) => Some(line.value().trim().to_owned()),
        _ => None,
    });
    let lines: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    lines.join(" ")
}
