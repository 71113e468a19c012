//! The named formats, as in `format.dns1123Label().validate(self)`.

use k8s_rules::Name;

use crate::structural::cel::budget::Stop;
use crate::structural::cel::value::{Text, Val};
use crate::structural::format::Format;

pub(super) fn call<'a>(name: &str, arguments: &[Val<'a>]) -> Result<Option<Val<'a>>, Stop> {
    let named = |name: &str| complaint(name, "").map(|_| Val::Format(Text::Made(name.into())));
    Ok(match (name, arguments) {
        ("format.named", [Val::Text(name)]) => Some(Val::optional(named(name))),
        ("validate", [Val::Format(format), Val::Text(text)]) => complaint(format, text)
            .map(|found| Val::optional(found.map(|it| Val::list([Val::text(it)])))),
        (_, []) => name.strip_prefix("format.").and_then(named),
        _ => None,
    })
}

/// What is wrong with `text`, if anything. The outer `None` is for a format that does not exist.
fn complaint(format: &str, text: &str) -> Option<Option<String>> {
    // A rule may look for the standard's number in the complaint.
    let (form, what) = match format {
        "dns1123Label" | "dns1123LabelPrefix" => (Name::DnsLabel, "an RFC 1123 label"),
        "dns1123Subdomain" | "dns1123SubdomainPrefix" => {
            (Name::DnsSubdomain, "an RFC 1123 subdomain")
        }
        "dns1035Label" | "dns1035LabelPrefix" => (Name::Dns1035Label, "a DNS-1035 label"),
        "qualifiedName" => (Name::Qualified, "a qualified name"),
        "labelValue" => (Name::LabelValue, "a valid label"),
        "uri" | "uuid" | "byte" | "date" | "datetime" => {
            let format = Format::named(format)?;
            return Some((!(format.admits)(text)).then(|| format.complaint(text)));
        }
        _ => return None,
    };
    let is_valid = match format.ends_with("Prefix") {
        true => form.allows_prefix(text),
        false => form.allows(text),
    };
    Some((!is_valid).then(|| format!("must be {what}; use {}", form.advice())))
}

/// The length of the pattern that the server prices a format by.
pub(in crate::structural::cel) fn pattern_length(format: &str) -> u64 {
    match format.trim_end_matches("Prefix") {
        "dns1123Label" | "dns1035Label" => 30,
        "labelValue" => 40,
        "dns1123Subdomain" | "qualifiedName" => 60,
        "uuid" | "date" | "datetime" => 70,
        "byte" => 84,
        _ => 1103,
    }
}
