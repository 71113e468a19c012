//! URLs as Go reads them. URL crates follow other standards, and refuse more.

/// The parts of a URL, as they are written. A part that is absent is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Url<'a> {
    /// Without its colon.
    pub scheme: &'a str,
    /// The user and the password.
    pub user: Option<&'a str>,
    /// With its port.
    pub host: &'a str,
    /// Empty for a URL such as `mailto:a@example.com`.
    pub path: &'a str,
    /// Without its question mark.
    pub query: &'a str,
}

impl<'a> Url<'a> {
    /// Reads any URL, a relative one too, as `url.Parse` does. The error says what is wrong.
    pub fn parse(text: &'a str) -> Result<Self, &'static str> {
        let (text, fragment) = text.split_once('#').unwrap_or((text, ""));
        let url = Self::read(text, false)?;
        escapes_are_whole(fragment).map(|()| url)
    }

    /// Reads an absolute URL or path, as `url.ParseRequestURI` does. A `#` is not special here.
    pub fn parse_absolute(text: &'a str) -> Result<Self, &'static str> {
        Self::read(text, true)
    }

    /// Whether it has a host, and the scheme `http` or `https`.
    pub fn is_absolute_http(&self) -> bool {
        let is_scheme = |it: &str| it.eq_ignore_ascii_case(self.scheme);
        (is_scheme("http") || is_scheme("https")) && !self.name_and_port().0.is_empty()
    }

    /// The host without brackets, and the port.
    pub fn name_and_port(&self) -> (&'a str, &'a str) {
        let split = self.host.rsplit_once(':');
        let (name, port) = split
            .filter(|(_, port)| !port.contains(']'))
            .unwrap_or((self.host, ""));
        let bare = name.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        (bare.unwrap_or(name), port)
    }

    /// A part with each `%` and its two digits replaced. It is `None` if one lacks them.
    pub fn unescape(part: &str) -> Option<Vec<u8>> {
        let mut pieces = part.split('%');
        let mut bytes = pieces.next()?.as_bytes().to_vec();
        for piece in pieces {
            bytes.push(escaped_byte(piece)?);
            bytes.extend(piece.bytes().skip(2));
        }
        Some(bytes)
    }

    fn read(text: &'a str, is_absolute: bool) -> Result<Self, &'static str> {
        if text.contains(|it: char| it.is_ascii_control()) {
            return Err("it holds a line break or another control character");
        }
        let is_scheme = |(name, _): &(&str, _)| {
            name.starts_with(|it: char| it.is_ascii_alphabetic()) && consists_of(name, "+-.")
        };
        let (scheme, rest) = text.split_once(':').filter(is_scheme).unwrap_or(("", text));
        let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
        let mut url = Self {
            scheme,
            query,
            ..Self::default()
        };
        if !path.starts_with('/') && text != "*" {
            if !scheme.is_empty() {
                return Ok(url);
            } else if is_absolute {
                return Err("it has no scheme, and does not start with /");
            } else if path.split('/').next().is_some_and(|it| it.contains(':')) {
                return Err("what stands before the colon is not a scheme");
            }
        }
        escapes_are_whole(path)?;
        url.path = path;
        let has_host = !scheme.is_empty() || !is_absolute && !path.starts_with("///");
        if let Some(rest) = path.strip_prefix("//").filter(|_| has_host) {
            (url.host, url.path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
            if let Some((user, host)) = url.host.rsplit_once('@') {
                (url.user, url.host) = (Some(user), host);
            }
        }
        if !url
            .user
            .is_none_or(|it| consists_of(it, "-._~!$&'()*+,;=:%@"))
        {
            return Err("the user or the password has a character that needs escaping");
        }
        host_is_valid(url.host).map(|()| url)
    }
}

fn host_is_valid(host: &str) -> Result<(), &'static str> {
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
    // Outside the zone of an IPv6 address, only `%` itself and what is not ASCII may be escaped.
    let has_zone = host.starts_with('[') && name.contains("%25");
    let may_be_escaped = |it: &str| has_zone || matches!(escaped_byte(it), Some(b'%' | 0x80..));
    if name.contains(|it| " #?\\^`{|}".contains(it)) || !name.split('%').skip(1).all(may_be_escaped)
    {
        return Err("the host has a character that no host may have");
    }
    Ok(())
}

fn consists_of(text: &str, marks: &str) -> bool {
    text.chars()
        .all(|it| it.is_ascii_alphanumeric() || marks.contains(it))
}

/// The byte that the two digits at the start of `text` stand for.
fn escaped_byte(text: &str) -> Option<u8> {
    let digits = text.get(..2).filter(|it| !it.starts_with('+'))?;
    u8::from_str_radix(digits, 16).ok()
}

fn escapes_are_whole(text: &str) -> Result<(), &'static str> {
    match text.split('%').skip(1).all(|it| escaped_byte(it).is_some()) {
        true => Ok(()),
        false => Err("a % is not followed by two hexadecimal digits"),
    }
}
