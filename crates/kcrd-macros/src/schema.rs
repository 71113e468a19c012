//! What a field's options tell schemars, and through its markers the schema pass.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{MetaList, Type};

use crate::options::{Options, optional};

pub(crate) fn attributes(options: &Options, ty: &Type, bounds: &[MetaList]) -> Vec<TokenStream> {
    let mut schema: Vec<TokenStream> = Vec::new();
    if options.inline {
        return schema;
    }
    if let Some(inner) = optional(ty) {
        if options.required {
            let inner = inner.to_token_stream().to_string();
            schema.push(quote!(schemars(with = #inner, extend("x-option" = true))));
        }
        if let Some(other) = &options.schema_of {
            let other = quote!(Option<#other>).to_string();
            schema.push(quote!(schemars(with = #other)));
        }
        if let Some(default) = &options.default {
            schema.push(quote!(schemars(extend("default" = <#inner>::from(#default)))));
        }
    }
    if options.schemaless {
        schema.push(quote!(schemars(extend("x-schemaless" = true))));
    }
    let span = &options.span;
    if span.since.is_some() || span.until.is_some() {
        schema.push(quote!(schemars(extend("x-span" = #span))));
    }
    if !options.keywords.is_empty() {
        let groups = &options.keywords;
        schema.push(quote!(schemars(extend("x-keywords" = [#(#groups),*]))));
    }
    schema.extend(bounds.iter().map(|bound| quote!(garde(#bound))));
    schema
}
