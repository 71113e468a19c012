//! A field that only an unreleased commit has exists only with the feature `unreleased`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Field, Fields, ItemStruct, Result};

use crate::options::Options;
use crate::record;

/// Expands the struct twice if it has such a field, since each impl lists the fields.
pub(crate) fn expand(item: ItemStruct, is_whole: bool) -> Result<TokenStream> {
    let Fields::Named(mut fields) = item.fields.clone() else {
        return record::expand(item, is_whole);
    };
    fields.named = fields.named.into_iter().filter(is_released).collect();
    if fields.named.len() == item.fields.len() {
        return record::expand(item, is_whole);
    }
    let fields = Fields::Named(fields);
    let without = record::expand(
        ItemStruct {
            fields,
            ..item.clone()
        },
        is_whole,
    )?;
    let with = record::expand(item, is_whole)?;
    let gated = |condition, expanded| {
        let items = syn::parse2::<syn::File>(expanded)?.items;
        let gate = quote!(#[cfg(#condition)]);
        Result::Ok(quote!(#(#gate #items)*))
    };
    let with = gated(quote!(feature = "unreleased"), with)?;
    let without = gated(quote!(not(feature = "unreleased")), without)?;
    Ok(quote!(#with #without))
}

fn is_released(field: &Field) -> bool {
    let options = Options::take(&mut field.attrs.clone());
    let since = options.ok().and_then(|it| it.span.since);
    since.is_none_or(|it| !it.to_string().ends_with("Next"))
}
