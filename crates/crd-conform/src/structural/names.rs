//! The syntax of Kubernetes names. Each constant words one for a message.

pub(super) const LABEL: &str = "at most 63 lower-case letters, digits and `-`, \
                                with a letter or digit at each end";
pub(super) const SUBDOMAIN: &str = "at most 253 lower-case letters, digits, `-` and `.`, \
                                    with a letter or digit at each end and around each `.`";
pub(super) const LABEL_VALUE: &str = "at most 63 letters, digits, `-`, `_` and `.`, \
                                      with a letter or digit at each end";
pub(super) const QUALIFIED: &str = "an optional DNS name and `/`, then 1 to 63 letters, digits, \
                                    `-`, `_` and `.`, with a letter or digit at each end";

fn is_word(text: &str, edge: fn(&u8) -> bool, inner: &[u8]) -> bool {
    let bytes = text.as_bytes();
    bytes.first().is_some_and(edge)
        && bytes.last().is_some_and(edge)
        && bytes.iter().all(|byte| edge(byte) || inner.contains(byte))
}

fn is_dns_word(text: &str) -> bool {
    is_word(text, |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'), b"-")
}

pub(super) fn is_label(text: &str) -> bool {
    text.len() <= 63 && is_dns_word(text)
}

pub(super) fn is_subdomain(text: &str) -> bool {
    text.len() <= 253 && text.split('.').all(is_dns_word)
}

pub(super) fn is_label_value(text: &str) -> bool {
    text.is_empty() || text.len() <= 63 && is_word(text, u8::is_ascii_alphanumeric, b"-_.")
}

pub(super) fn is_qualified(text: &str) -> bool {
    let (prefix, name) = text.split_once('/').unwrap_or(("a", text));
    is_subdomain(prefix) && !name.is_empty() && is_label_value(name)
}
