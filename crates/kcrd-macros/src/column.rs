//! `#[column("READY": integer = ".status.readyReplicas", "Ready pods.", wide)]`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::ParseStream;
use syn::{Error, Ident, LitStr, Result, Token};

use crate::span::Span;

/// The `Column` that the attribute states.
pub(crate) fn parse(input: ParseStream<'_>) -> Result<TokenStream> {
    let name: LitStr = input.parse()?;
    input.parse::<Token![:]>()?;
    let type_ = input.parse::<Ident>()?.to_string();
    input.parse::<Token![=]>()?;
    let json_path: LitStr = input.parse()?;
    let (mut description, mut is_wide, mut span) = (quote!(None), false, Span::default());
    while input.parse::<Option<Token![,]>>()?.is_some() {
        if let Some(text) = input.parse::<Option<LitStr>>()? {
            description = quote!(Some(#text));
            continue;
        }
        let option: Ident = input.parse()?;
        if option == "wide" {
            is_wide = true;
        } else if !span.read(&option, input)? {
            return Err(Error::new_spanned(
                option,
                "expected `wide`, `since` or `until`",
            ));
        }
    }
    Ok(quote!(::kcrd_core::internal::Column {
        name: #name,
        type_: #type_,
        json_path: #json_path,
        description: #description,
        is_wide: #is_wide,
        span: #span,
    }))
}
