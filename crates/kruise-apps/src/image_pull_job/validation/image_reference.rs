//! Image references, as docker/distribution 2.8 reads them: `[host[:port]/]path[:tag][@digest]`.

use kcrd_admission::{Check, Rule};
use kcrd_core::internal::Path;

const HUB: &str = "docker.io";

pub(crate) fn is_valid(image: &str, rule: Rule, at: Path<'_>, check: &mut Check<'_>) {
    if image.is_empty() {
        check.fail(rule, at, "it is missing or empty; name an image");
    } else if let Some(advice) = fault(image) {
        let message = format!("{image:?} is not an image reference; {advice}");
        check.fail(rule, at, message);
    }
}

fn fault(image: &str) -> Option<&'static str> {
    if is_hex(image, 64) {
        return Some("an image's ID cannot be pulled, so give its name");
    }
    let (rest, digest) = split(image, image.split_once('@'));
    let (name, tag) = split(
        rest,
        rest.rsplit_once(':').filter(|(_, it)| !it.contains('/')),
    );
    let (host, path) = match name.split_once('/') {
        Some(("index.docker.io", path)) => (HUB, path),
        Some((host, path)) if host.contains(['.', ':']) || host == "localhost" => (host, path),
        _ => (HUB, name),
    };
    let implied = if host == HUB && !path.contains('/') {
        "/library/"
    } else {
        "/"
    };
    // What is no host may still pass as the first part of a path.
    if !is_host(host) && !is_path_part(host) {
        Some("write the registry as a host name with an optional port, and no scheme")
    } else if !path.split('/').all(is_path_part) {
        Some(
            "write each part of its path in lower-case letters and digits, joined by '.', '_', '__' or hyphens",
        )
    } else if host.len() + implied.len() + path.len() > 255 {
        Some("keep its registry and path within 255 characters")
    } else if !tag.is_none_or(is_tag) {
        Some(
            "write the tag in 1 to 128 letters, digits, '_', '.' and '-', with no '.' or '-' first",
        )
    } else if !digest.is_none_or(is_digest) {
        Some("write the digest as sha256: and 64 lower-case hex digits")
    } else {
        None
    }
}

/// The two halves, or the whole if it has no second one.
fn split<'a>(whole: &'a str, halves: Option<(&'a str, &'a str)>) -> (&'a str, Option<&'a str>) {
    halves.map_or((whole, None), |(first, second)| (first, Some(second)))
}

fn is_host(text: &str) -> bool {
    let (name, port) = split(text, text.split_once(':'));
    let is_label = |label: &str| is_joined(label, |it| it.is_ascii_alphanumeric(), is_hyphens);
    name.split('.').all(is_label)
        && port.is_none_or(|it| !it.is_empty() && it.bytes().all(|it| it.is_ascii_digit()))
}

fn is_path_part(text: &str) -> bool {
    is_joined(
        text,
        |it| it.is_ascii_lowercase() || it.is_ascii_digit(),
        |it| matches!(it, "." | "_" | "__") || is_hyphens(it),
    )
}

/// Runs of `letter`s, with a `separator` between each two.
fn is_joined(text: &str, letter: fn(char) -> bool, separator: fn(&str) -> bool) -> bool {
    text.starts_with(letter)
        && text.ends_with(letter)
        && text.split(letter).all(|it| it.is_empty() || separator(it))
}

fn is_hyphens(text: &str) -> bool {
    text.bytes().all(|it| it == b'-')
}

fn is_tag(text: &str) -> bool {
    let word = |it: char| it.is_ascii_alphanumeric() || it == '_';
    text.len() <= 128
        && text.starts_with(word)
        && text.chars().all(|it| word(it) || ".-".contains(it))
}

fn is_digest(text: &str) -> bool {
    match text.split_once(':') {
        Some(("sha256", hex)) => is_hex(hex, 64),
        Some(("sha384", hex)) => is_hex(hex, 96),
        Some(("sha512", hex)) => is_hex(hex, 128),
        _ => false,
    }
}

fn is_hex(text: &str, length: usize) -> bool {
    text.len() == length
        && text
            .bytes()
            .all(|it| matches!(it, b'0'..=b'9' | b'a'..=b'f'))
}
