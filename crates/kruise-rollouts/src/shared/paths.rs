//! What the next release's CRD demands of an exact path or of a prefix, in CEL and in Rust.

const NEVER_INSIDE: [&str; 6] = ["//", "/./", "/../", "%2f", "%2F", "#"];
const NEVER_LAST: [&str; 2] = ["/..", "/."];

/// The CRD's `x-kubernetes-validations`.
#[cfg(feature = "schema")]
pub(crate) fn validations() -> Vec<serde_json::Value> {
    const IS_LITERAL: &str = "self.type in ['Exact','PathPrefix']";
    const CHARACTERS: &str = "^(?:[-A-Za-z0-9/._~!$&'()*+,;=:@]|[%][0-9a-fA-F]{2})+$";
    let entry =
        |rule: String, message: String| serde_json::json!({ "rule": rule, "message": message });
    let of_literal = |test: String, demand: String| {
        entry(
            format!("({IS_LITERAL}) ? {test} : true"),
            format!("an exact path or a prefix {demand}"),
        )
    };
    let mut all = vec![of_literal(
        "self.value.startsWith('/')".into(),
        "begins with '/'".into(),
    )];
    all.extend(NEVER_INSIDE.map(|it| {
        of_literal(
            format!("!self.value.contains('{it}')"),
            format!("has no '{it}'"),
        )
    }));
    all.extend(NEVER_LAST.map(|it| {
        of_literal(
            format!("!self.value.endsWith('{it}')"),
            format!("does not end in '{it}'"),
        )
    }));
    all.push(entry(
        format!("{IS_LITERAL} || self.type == 'RegularExpression'"),
        "use the type Exact, PathPrefix or RegularExpression".into(),
    ));
    all.push(of_literal(
        format!(r#"self.value.matches(r"""{CHARACTERS}""")"#),
        "has only the characters of a URL's path".into(),
    ));
    all
}

/// Why the CRD would refuse this as an exact path or as a prefix.
#[cfg(feature = "validate")]
pub(crate) fn fault(path: &str) -> Option<String> {
    let is_escape = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    let is_plain = |it: char| it.is_ascii_alphanumeric() || "-/._~!$&'()*+,;=:@%".contains(it);
    let barred = NEVER_INSIDE.into_iter().find(|it| path.contains(it));
    if !path.starts_with('/') {
        Some("it is not absolute; begin it with /".to_owned())
    } else if let Some(part) = barred.or(NEVER_LAST.into_iter().find(|it| path.ends_with(it))) {
        Some(format!("a path cannot have {part:?} there; remove it"))
    } else if !path.chars().all(is_plain) || !path.split('%').skip(1).all(is_escape) {
        Some("it has a character that a URL's path cannot; write that as % and two hexadecimal digits".to_owned())
    } else {
        None
    }
}
