//! `#[each_version]`: one `impl` for both versions of a kind.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Error, Result};

pub(crate) fn expand(arguments: TokenStream, item: TokenStream) -> Result<TokenStream> {
    let gate = match arguments.to_string().as_str() {
        "" => quote!(),
        "unreleased" => quote!(#[cfg(feature = "unreleased")]),
        _ => return Err(Error::new_spanned(arguments, "expected `unreleased`")),
    };
    Ok(quote! {
        const _: () = {
            use crate::v1alpha1 as version;
            #item
        };
        #gate
        const _: () = {
            use crate::v1beta1 as version;
            #item
        };
    })
}
