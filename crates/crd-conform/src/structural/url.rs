//! An absolute URI or path, as Go reads the target of a request.

/// The parts, as they are written.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Url<'a> {
    pub scheme: &'a str,
    pub user: Option<&'a str>,
    /// With its port.
    pub host: &'a str,
    pub path: &'a str,
    pub query: &'a str,
}

impl<'a> Url<'a> {
    /// A `#` is not special here, so one in the host is a fault.
    pub(super) fn parse(text: &'a str) -> Option<Self> {
        if text.contains(|c: char| c.is_ascii_control()) {
            return None;
        }
        let is_scheme = |(name, _): &(&str, _)| {
            name.starts_with(|c: char| c.is_ascii_alphabetic()) && consists_of(name, "+-.")
        };
        let (scheme, rest) = text.split_once(':').filter(is_scheme).unwrap_or(("", text));
        let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
        let mut url = Self {
            scheme,
            query,
            ..Self::default()
        };
        if !path.starts_with('/') {
            return (!scheme.is_empty() || text == "*").then_some(url);
        }
        url.path = path;
        if let Some(rest) = path.strip_prefix("//").filter(|_| !scheme.is_empty()) {
            (url.host, url.path) = rest.split_at_checked(rest.find('/').unwrap_or(rest.len()))?;
            if let Some((user, host)) = url.host.rsplit_once('@') {
                (url.user, url.host) = (Some(user), host);
            }
        }
        let is_user = |user| consists_of(user, "-._:~!$&'()*+,;=%@") && unescape(user).is_some();
        let is_valid = url.user.is_none_or(is_user) && url.has_valid_host();
        (is_valid && unescape(url.path).is_some()).then_some(url)
    }

    /// The host without brackets, and the port.
    pub(super) fn name_and_port(&self) -> (&'a str, &'a str) {
        let split = self.host.rsplit_once(':');
        let (name, port) = split
            .filter(|(_, port)| !port.contains(']'))
            .unwrap_or((self.host, ""));
        let bare = name.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        (bare.unwrap_or(name), port)
    }

    fn has_valid_host(&self) -> bool {
        let is_plain = |c: char| !c.is_ascii_graphic() || !"#/?@\\^`{|}".contains(c);
        // Only a percent sign and what is not ASCII may be escaped.
        let is_escape = |after: &str| matches!(hexadecimal(after), Some(b'%' | 0x80..));
        self.name_and_port().1.bytes().all(|it| it.is_ascii_digit())
            && (!self.host.starts_with('[') || self.host.contains(']'))
            && self.host.chars().all(|c| c != ' ' && is_plain(c))
            && self.host.split('%').skip(1).all(is_escape)
    }
}

fn consists_of(text: &str, marks: &str) -> bool {
    text.chars()
        .all(|c| c.is_ascii_alphanumeric() || marks.contains(c))
}

fn hexadecimal(text: &str) -> Option<u8> {
    let digits = text.get(..2).filter(|it| !it.starts_with('+'))?;
    u8::from_str_radix(digits, 16).ok()
}

/// Replaces each `%` and its two digits. `None` if one lacks them.
pub(super) fn unescape(text: &str) -> Option<String> {
    let mut parts = text.split('%');
    let mut bytes = parts.next()?.as_bytes().to_vec();
    for part in parts {
        bytes.push(hexadecimal(part)?);
        bytes.extend(part.bytes().skip(2));
    }
    Some(String::from_utf8_lossy(&bytes).into_owned())
}
