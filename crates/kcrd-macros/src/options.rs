//! Reads the options on a field or a variant.

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::ParseStream;
use syn::{
    Attribute, Error, Expr, GenericArgument, Ident, LitStr, PathArguments, Result, Token, Type,
    parenthesized,
};

use crate::span::Span;

#[derive(Default)]
pub(crate) struct Options {
    pub rename: Option<String>,
    pub inline: bool,
    pub schemaless: bool,
    pub required: bool,
    /// The variant of `Zero` that Go's type for the field has, where it is not the usual one.
    pub zero: Option<TokenStream>,
    pub schema_of: Option<Type>,
    pub default: Option<Expr>,
    pub span: Span,
    /// Groups of keywords as JSON, each with the releases and the version that have it.
    pub keywords: Vec<TokenStream>,
}

impl Options {
    /// Reads and removes the `#[api(..)]` attributes.
    pub(crate) fn take(attributes: &mut Vec<Attribute>) -> Result<Self> {
        let mut options = Self::default();
        for attribute in take_named(attributes, "api") {
            attribute.parse_nested_meta(|meta| {
                let name = meta.path.require_ident()?;
                match name.to_string().as_str() {
                    "rename" => options.rename = Some(meta.value()?.parse::<LitStr>()?.value()),
                    "inline" => options.inline = true,
                    "schemaless" => options.schemaless = true,
                    "required" => options.required = true,
                    "pointer" => options.zero = Some(quote!(Pointer)),
                    "by_value" => options.zero = Some(quote!(ByValue)),
                    "always_written" => options.zero = Some(quote!(AlwaysWritten)),
                    "schema_of" => options.schema_of = Some(meta.value()?.parse()?),
                    "default" => options.default = Some(meta.value()?.parse()?),
                    "keywords" => options.keywords.push(keywords(meta.input)?),
                    _ if options.span.read(name, meta.input)? => {}
                    _ => return Err(meta.error("unknown option; see the docs of `api`")),
                }
                Ok(())
            })?;
        }
        attributes.extend(options.span.doc());
        Ok(options)
    }
}

fn keywords(input: ParseStream<'_>) -> Result<TokenStream> {
    let content;
    parenthesized!(content in input);
    let (mut span, mut only) = (Span::default(), String::new());
    while let Some(name) = content.parse::<Option<Ident>>()? {
        if name == "only" {
            content.parse::<Token![=]>()?;
            only = content.parse::<Ident>()?.to_string();
        } else if !span.read(&name, &content)? {
            return Err(Error::new_spanned(
                name,
                "expected `since`, `until`, `only` or JSON",
            ));
        }
        content.parse::<Token![,]>()?;
    }
    let json: TokenStream = content.parse()?;
    Ok(quote!({ "x-span": #span, "only": #only, "set": { #json } }))
}

pub(crate) fn take_named(attributes: &mut Vec<Attribute>, name: &str) -> Vec<Attribute> {
    let named = |attribute: &mut Attribute| attribute.path().is_ident(name);
    attributes.extract_if(.., named).collect()
}

/// The `T` of `Option<T>`.
pub(crate) fn optional(ty: &Type) -> Option<&Type> {
    let Type::Path(path) = ty else { return None };
    let last = path
        .path
        .segments
        .last()
        .filter(|it| it.ident == "Option")?;
    match &last.arguments {
        PathArguments::AngleBracketed(generics) => match generics.args.first()? {
            GenericArgument::Type(inner) => Some(inner),
            _ => None,
        },
        _ => None,
    }
}
