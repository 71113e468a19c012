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
    let form = match format {
        "dns1123Label" | "dns1123LabelPrefix" => Name::DnsLabel,
        "dns1123Subdomain" | "dns1123SubdomainPrefix" => Name::DnsSubdomain,
        "dns1035Label" | "dns1035LabelPrefix" => Name::Dns1035Label,
        "qualifiedName" => Name::Qualified,
        "labelValue" => Name::LabelValue,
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
    Some((!is_valid).then(|| format!("use {}", form.advice())))
}
