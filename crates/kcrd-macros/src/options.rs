//! Reads the options on a field or a variant.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Expr, GenericArgument, LitStr, PathArguments, Result, Type, parenthesized};

#[derive(Default)]
pub(crate) struct Options {
    pub rename: Option<String>,
    pub inline: bool,
    pub schemaless: bool,
    pub claims: bool,
    pub required: bool,
    /// The variant of `Zero` that Go's type for the field has, where it is not the usual one.
    pub zero: Option<TokenStream>,
    pub schema_of: Option<Type>,
    pub default: Option<Expr>,
    pub keywords: Option<TokenStream>,
}

impl Options {
    /// Reads and removes the `#[api(..)]` attributes.
    pub(crate) fn take(attributes: &mut Vec<Attribute>) -> Result<Self> {
        let mut options = Self::default();
        for attribute in take_named(attributes, "api") {
            attribute.parse_nested_meta(|meta| {
                let name = meta.path.require_ident()?.to_string();
                match name.as_str() {
                    "rename" => options.rename = Some(meta.value()?.parse::<LitStr>()?.value()),
                    "inline" => options.inline = true,
                    "schemaless" => options.schemaless = true,
                    "claims" => options.claims = true,
                    "required" => options.required = true,
                    "pointer" => options.zero = Some(quote!(Pointer)),
                    "by_value" => options.zero = Some(quote!(ByValue)),
                    "always_written" => options.zero = Some(quote!(AlwaysWritten)),
                    "schema_of" => options.schema_of = Some(meta.value()?.parse()?),
                    "default" => options.default = Some(meta.value()?.parse()?),
                    "keywords" => {
                        let content;
                        parenthesized!(content in meta.input);
                        options.keywords = Some(content.parse()?);
                    }
                    _ => return Err(meta.error("unknown option; see the docs of `api`")),
                }
                Ok(())
            })?;
        }
        Ok(options)
    }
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
