//! Which URLs Go's `url.Parse` refuses. URL crates follow other standards, and refuse more.

/// The parts that decide whether a URL can be called. Either may be empty.
pub struct Url<'a> {
    scheme: &'a str,
    host: &'a str,
}

impl Url<'_> {
    /// Whether it has a host, and the scheme `http` or `https`.
    pub fn is_absolute_http(&self) -> bool {
        let is_http = ["http", "https"]
            .iter()
            .any(|it| it.eq_ignore_ascii_case(self.scheme));
        is_http && !self.host.is_empty()
    }
}

type Problem = &'static str;

/// The error says what is wrong.
pub fn parse(text: &str) -> Result<Url<'_>, Problem> {
    let (text, fragment) = text.split_once('#').unwrap_or((text, ""));
    if text.contains(|it: char| it.is_ascii_control()) {
        return Err("it holds a line break or another control character");
    }
    escapes_are_whole(fragment)?;
    let (scheme, rest) = split_scheme(text);
    // Go does not look into the query.
    let rest = rest.split_once('?').map_or(rest, |(before, _)| before);
    let mut url = Url { scheme, host: "" };
    if !rest.starts_with('/') {
        if !scheme.is_empty() {
            return Ok(url);
        }
        if rest.split('/').next().is_some_and(|it| it.contains(':')) {
            return Err("what stands before the colon is not a scheme");
        }
    }
    escapes_are_whole(rest)?;
    if let Some(rest) = rest.strip_prefix("//") {
        let authority = rest.split('/').next().unwrap_or_default();
        let (user, host) = authority.rsplit_once('@').unwrap_or(("", authority));
        if !user.chars().all(|it| is_plain(it) || it == '@') {
            return Err("the user or the password has a character that needs escaping");
        }
        url.host = host_name(host)?;
    }
    Ok(url)
}

fn split_scheme(text: &str) -> (&str, &str) {
    let is_scheme = |scheme: &str| {
        scheme.starts_with(|it: char| it.is_ascii_alphabetic())
            && scheme
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || "+-.".contains(it))
    };
    let parts = text.split_once(':').filter(|(scheme, _)| is_scheme(scheme));
    parts.unwrap_or(("", text))
}

/// The host without its port.
fn host_name(host: &str) -> Result<&str, Problem> {
    let (name, port) = match host.strip_prefix('[') {
        Some(address) => address
            .rsplit_once(']')
            .ok_or("the host lacks its closing ]")?,
        None => host.split_at(host.rfind(':').unwrap_or(host.len())),
    };
    let is_number = |digits: &str| digits.bytes().all(|it| it.is_ascii_digit());
    if !port.is_empty() && !port.strip_prefix(':').is_some_and(is_number) {
        return Err("the port is not a number");
    }
    let is_allowed = |it: char| !it.is_ascii() || is_plain(it) || "[]<>\"".contains(it);
    // Outside the zone of an IPv6 address, only `%` itself and non-ASCII bytes may be escaped.
    let escapes_ascii =
        |it: &str| it.starts_with(|it| ('0'..'8').contains(&it)) && !it.starts_with("25");
    let has_zone = host.starts_with('[') && name.contains("%25");
    if !name.chars().all(is_allowed) || (!has_zone && name.split('%').skip(1).any(escapes_ascii)) {
        return Err("the host has a character that no host may have");
    }
    Ok(name)
}

/// Whether a character may stand both in a host and in a user's name.
fn is_plain(character: char) -> bool {
    character.is_ascii_alphanumeric() || "-._~!$&'()*+,;=:%".contains(character)
}

fn escapes_are_whole(text: &str) -> Result<(), Problem> {
    let is_escape = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    if text.split('%').skip(1).all(is_escape) {
        Ok(())
    } else {
        Err("a % is not followed by two hexadecimal digits")
    }
}
