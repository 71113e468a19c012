//! `since` and `until`: the releases that have a version, a column, a field or a keyword.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::parse::ParseStream;
use syn::{Attribute, Ident, Result, Token, parse_quote};

/// Each end names a variant of `Release`.
#[derive(Default)]
pub(crate) struct Span {
    pub since: Option<Ident>,
    pub until: Option<Ident>,
}

impl Span {
    /// Reads `= Release` if `name` is that of an end, and says whether it was.
    pub(crate) fn read(&mut self, name: &Ident, input: ParseStream<'_>) -> Result<bool> {
        let end = match name.to_string().as_str() {
            "since" => &mut self.since,
            "until" => &mut self.until,
            _ => return Ok(false),
        };
        input.parse::<Token![=]>()?;
        *end = Some(input.parse()?);
        Ok(true)
    }

    /// The sentence that ends a field's doc comment.
    pub(crate) fn doc(&self) -> Option<Attribute> {
        let text = match (
            self.since.as_ref().map(spoken),
            self.until.as_ref().map(spoken),
        ) {
            (None, None) => return None,
            (Some(first), None) => format!(" Since {first}."),
            (None, Some(last)) => format!(" Only up to {last}."),
            (Some(first), Some(last)) if first == last => format!(" Only in {first}."),
            (Some(first), Some(last)) => format!(" Only from {first} to {last}."),
        };
        Some(parse_quote!(#[doc = #text]))
    }
}

impl ToTokens for Span {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let [since, until] = [&self.since, &self.until].map(|end| match end {
            Some(release) => quote!(Some(::kcrd_core::Release::#release)),
            None => quote!(None),
        });
        tokens.extend(quote!((::kcrd_core::internal::Span { since: #since, until: #until })));
    }
}

/// `KruiseV1_9_0` is "Kruise 1.9".
fn spoken(release: &Ident) -> String {
    let name = release.to_string().replace("Rollouts", "Kruise Rollouts");
    match name.rsplit_once('V') {
        Some((operator, version)) => {
            let line: Vec<&str> = version.split('_').take(2).collect();
            format!("{operator} {}", line.join("."))
        }
        None => format!("the next release of {}", name.trim_end_matches("Next")),
    }
}
