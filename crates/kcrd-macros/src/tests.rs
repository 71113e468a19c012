//! What the attributes refuse, and the names that they derive. `kcrd-core`'s tests run the code
//! that they write.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Result, parse_quote};

use crate::{open_enum, record, resource};

fn refusal(expanded: Result<TokenStream>) -> String {
    expanded.unwrap_err().to_string()
}

#[test]
fn json_names_are_camel_case_unless_renamed() {
    let expanded = record::expand(
        parse_quote! {
            struct Step {
                type_: String,
                max_surge: Option<i32>,
                #[api(rename = "rolloutID")]
                rollout_id: String,
            }
        },
        false,
    );
    let code = expanded.unwrap().to_string();
    for name in ["type", "maxSurge", "rolloutID"] {
        assert!(code.contains(&format!("rename = {name:?}")), "{name}");
    }
    assert!(!code.contains("rolloutId"));
}

#[test]
fn a_field_says_which_releases_have_it() {
    let cases = [
        (quote!(since = KruiseV1_10_0), "Since Kruise 1.10."),
        (
            quote!(until = RolloutsV0_1_1),
            "Only up to Kruise Rollouts 0.1.",
        ),
        (
            quote!(since = KruiseV1_8_4, until = KruiseV1_8_4),
            "Only in Kruise 1.8.",
        ),
        (
            quote!(since = KruiseNext),
            "Since the next release of Kruise.",
        ),
    ];
    for (span, sentence) in cases {
        let expanded = record::expand(
            parse_quote!(
                struct S {
                    #[api(#span)]
                    a: Option<A>,
                }
            ),
            false,
        );
        assert!(expanded.unwrap().to_string().contains(sentence), "{span}");
    }
}

#[test]
fn a_struct_with_a_slip_is_refused() {
    let cases = [
        (quote!({ #[api(inlined)] a: A }), "unknown option"),
        (
            quote!({ #[api(inline)] a: A, #[api(inline)] b: B }),
            "only one field",
        ),
        (quote!((A);), "expected a named field"),
    ];
    for (fields, expected) in cases {
        let message = refusal(record::expand(parse_quote!(struct S #fields), false));
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn an_enum_with_an_unknown_option_is_refused() {
    let item = parse_quote!(
        enum E {
            A,
        }
    );
    assert!(refusal(open_enum::expand(quote!(shut), item)).contains("unknown option"));
}

#[test]
fn a_resource_with_a_slip_is_refused() {
    let cases = [
        (
            quote!("v1"),
            quote!(
                struct K {
                    spec: S,
                }
            ),
            "group/version",
        ),
        (
            quote!("a.io/v1"),
            quote!(
                struct K {
                    status: S,
                }
            ),
            "needs a `spec`",
        ),
        (
            quote!("a.io/v1", like = v2::K),
            quote!(
                #[kube(deprecated)]
                struct K {
                    spec: S,
                }
            ),
            "leave out one or the other",
        ),
    ];
    for (arguments, item, expected) in cases {
        let message = refusal(resource::expand(
            parse_quote!(#arguments),
            parse_quote!(#item),
        ));
        assert!(message.contains(expected), "{message}");
    }
}
