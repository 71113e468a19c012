//! The string formats that the API server of Kubernetes 1.34 checks. It ignores all others.

use std::net::{IpAddr, Ipv6Addr};
use std::sync::OnceLock;

use k8s_rules::Url;
use regex::Regex;

use super::clock::{self, fixed, three_numbers};
use super::wording::quoted;

#[derive(Clone, Copy, Debug)]
pub(super) struct Format {
    wanted: &'static str,
    /// What the text stands for.
    pub meaning: Meaning,
    pub admits: fn(&str) -> bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Meaning {
    Text,
    Bytes,
    Duration,
    Date,
    Time,
}

/// A regular expression that is compiled when it is first used.
struct Shape(&'static str, OnceLock<Option<Regex>>);

impl Shape {
    const fn new(pattern: &'static str) -> Self {
        Self(pattern, OnceLock::new())
    }

    fn fits(&self, text: &str) -> bool {
        let regex = self.1.get_or_init(|| Regex::new(self.0).ok());
        regex.as_ref().is_some_and(|regex| regex.is_match(text))
    }
}

static SSN: Shape = Shape::new("^[0-9]{3}[- ][0-9]{2}[- ][0-9]{4}$");
static HEX_COLOUR: Shape = Shape::new("^#?([[:xdigit:]]{3}){1,2}$");
static UUID: Shape = Shape::new("^[[:xdigit:]]{8}(-?[[:xdigit:]]{4}){3}-?[[:xdigit:]]{12}$");

impl Format {
    pub(super) fn named(name: &str) -> Option<Self> {
        let (wanted, admits): (_, fn(&str) -> bool) = match name.replace('-', "").as_str() {
            "datetime" => ("a time such as 2025-01-31T12:00:00Z", is_date_time),
            "date" => ("a date such as 2025-01-31", is_date),
            "duration" => ("a duration such as 90s or 1h30m", |text| {
                clock::any_duration(text).is_some()
            }),
            "byte" => ("base64", is_base64),
            "password" => ("a string", |_| true),
            "uri" => ("an absolute URI or path", is_url),
            "email" => ("an email address", is_email),
            "hostname" => ("a host name", is_hostname),
            "ipv4" => ("an IPv4 address", |text| {
                text.contains('.') && ip(text).is_some()
            }),
            "ipv6" => ("an IPv6 address", |text| text.parse::<Ipv6Addr>().is_ok()),
            "cidr" => ("a CIDR such as 10.0.0.0/8", is_cidr),
            "mac" => ("a MAC address", is_mac),
            "uuid" => ("a UUID", |text| uuid_version(text).is_some()),
            "uuid3" => ("a version 3 UUID", |text| {
                matches!(uuid_version(text), Some(('3', _)))
            }),
            "uuid4" => ("a version 4 UUID", |text| {
                uuid_version(text) == Some(('4', true))
            }),
            "uuid5" => ("a version 5 UUID", |text| {
                uuid_version(text) == Some(('5', true))
            }),
            "bsonobjectid" => ("24 hexadecimal digits", |text| is_hex(text, 24)),
            "isbn" => ("an ISBN", |text| is_isbn10(text) || is_isbn13(text)),
            "isbn10" => ("an ISBN-10", is_isbn10),
            "isbn13" => ("an ISBN-13", is_isbn13),
            "creditcard" => ("a card number", is_card),
            "ssn" => ("a number such as 123-45-6789", |text| SSN.fits(text)),
            "hexcolor" => ("a colour such as #00ff00", |text| HEX_COLOUR.fits(text)),
            "rgbcolor" => ("a colour such as rgb(0,255,0)", is_rgb),
            _ => return None,
        };
        let meaning = match name {
            "byte" => Meaning::Bytes,
            "duration" => Meaning::Duration,
            "date" => Meaning::Date,
            "date-time" => Meaning::Time,
            _ => Meaning::Text,
        };
        Some(Self {
            wanted,
            meaning,
            admits,
        })
    }

    /// Whether a Go type takes `text`. Its times need capitals, and its bytes may be empty.
    pub(super) fn decodes(self, text: &str) -> bool {
        match self.meaning {
            Meaning::Time if text.contains(['t', 'z']) => false,
            Meaning::Bytes => {
                let data = text.replace(['\r', '\n'], "");
                data.is_empty() || is_base64(&data)
            }
            _ => (self.admits)(text),
        }
    }

    pub(super) fn complaint(self, text: &str) -> String {
        format!("must be {}, not {}", self.wanted, quoted(text))
    }
}

fn is_date(text: &str) -> bool {
    clock::date(text).is_some()
}

fn is_date_time(text: &str) -> bool {
    let mut parts = text.split(['T', 't']);
    let date = parts.next().unwrap_or_default();
    let Some((clock, rest)) = parts.next().and_then(|time| time.split_at_checked(8)) else {
        return false;
    };
    let without_offset = || {
        let (start, offset) = rest.rsplit_once(['+', '-'])?;
        let (hours, minutes) = offset.split_once(':')?;
        fixed(hours, 2).and(fixed(minutes, 2)).and(Some(start))
    };
    // The server takes any one character before the fraction.
    let is_fraction = |text: &str| {
        text.is_empty() || text.len() > 1 && text.chars().skip(1).all(|c| c.is_ascii_digit())
    };
    is_date(date)
        && matches!(three_numbers(clock, ':', 2), Some((..24, ..60, ..60)))
        && rest
            .strip_suffix(['Z', 'z'])
            .or_else(without_offset)
            .is_some_and(is_fraction)
}

fn is_base64(text: &str) -> bool {
    let data = text.trim_end_matches('=');
    let in_alphabet = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'+' || byte == b'/';
    !data.is_empty()
        && text.len().is_multiple_of(4)
        && text.len() - data.len() <= 2
        && data.bytes().all(in_alphabet)
}

fn is_email(text: &str) -> bool {
    let commented = text
        .trim()
        .strip_suffix(')')
        .and_then(|it| it.split_once('('));
    let text = commented.map_or(text, |(address, _)| address);
    let bracketed = text
        .trim()
        .strip_suffix('>')
        .and_then(|text| text.rsplit_once('<'));
    let address = bracketed.map_or(text.trim(), |(_, address)| address);
    let is_atom = |atom: &str| {
        !atom.is_empty() && !atom.contains(|c| c <= ' ' || r#"()<>[]:;@\,""#.contains(c))
    };
    let is_dotted = |text: &str| text.split('.').all(is_atom);
    let is_quoted = |text: &str| text.len() > 2 && text.starts_with('"') && text.ends_with('"');
    let is_literal = |text: &str| {
        let inside = text.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
        inside.is_some_and(|it| it.parse::<IpAddr>().is_ok())
    };
    let parts = address.rsplit_once('@');
    parts.is_some_and(|(user, host)| {
        (is_dotted(user) || is_quoted(user)) && (is_dotted(host) || is_literal(host))
    })
}

fn is_hostname(text: &str) -> bool {
    // A name without dots may have a dash only as its second character.
    static HOSTNAME: Shape = Shape::new(
        r"^([0-9\pS\pL]-?[0-9\pS\pL]*|([0-9\pS\pL]([-0-9\pS\pL]*[0-9\pS\pL])?\.)+\pL{2,})$",
    );
    text.len() <= 255 && text.split('.').all(|label| label.len() <= 63) && HOSTNAME.fits(text)
}

/// The server allows leading zeros in IPv4, and Rust does not.
fn ip(text: &str) -> Option<IpAddr> {
    let octet = |part: &str| u8::try_from(fixed(part, part.len())?).ok();
    let padded = || {
        let octets: Vec<u8> = text.split('.').map(octet).collect::<Option<_>>()?;
        <[u8; 4]>::try_from(octets).ok().map(IpAddr::from)
    };
    text.parse().ok().or_else(padded)
}

fn is_cidr(text: &str) -> bool {
    let (address, bits) = text.split_once('/').unwrap_or_default();
    matches!(
        (ip(address), fixed(bits, bits.len())),
        (Some(IpAddr::V4(_)), Some(..=32)) | (Some(IpAddr::V6(_)), Some(..=128))
    )
}

fn is_hex(text: &str, digits: usize) -> bool {
    text.len() == digits && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn is_mac(text: &str) -> bool {
    [(':', 2), ('-', 2), ('.', 4)]
        .into_iter()
        .any(|(separator, digits)| {
            let groups = text.split(separator);
            groups.clone().all(|group| is_hex(group, digits))
                && matches!(groups.count() * digits, 12 | 16 | 40)
        })
}

/// A UUID's version digit, and whether its variant is the standard one.
fn uuid_version(text: &str) -> Option<(char, bool)> {
    let mut digits = text.chars().filter(|c| *c != '-');
    let (version, variant) = (digits.nth(12)?, digits.nth(3)?);
    UUID.fits(text)
        .then(|| (version, "89abAB".contains(variant)))
}

/// The weighted sum of an ISBN's digits, if it has `length` of them.
fn isbn_sum(text: &str, length: u32, weight: fn(u32) -> u32) -> Option<u32> {
    let marks = text
        .chars()
        .filter(|c| *c != '-' && !c.is_ascii_whitespace());
    let term = |(place, mark): (u32, char)| {
        let ten = (mark == 'X' && place == 10 && length == 10).then_some(10);
        Some(mark.to_digit(10).or(ten)? * weight(place))
    };
    let complete = marks.clone().count() == length as usize;
    complete.then(|| (1..).zip(marks).map(term).sum())?
}

fn is_isbn10(text: &str) -> bool {
    isbn_sum(text, 10, |place| place).is_some_and(|sum| sum % 11 == 0)
}

fn is_isbn13(text: &str) -> bool {
    isbn_sum(text, 13, |place| 3 - 2 * (place % 2)).is_some_and(|sum| sum % 10 == 0)
}

fn is_card(text: &str) -> bool {
    let digits: String = text.chars().filter(char::is_ascii_digit).collect();
    let prefixes: &[&str] = match digits.len() {
        13 => &["4"],
        14 => &["300", "301", "302", "303", "304", "305", "36", "38"],
        15 => &["34", "37", "2131", "1800"],
        16 => &["4", "51", "52", "53", "54", "55", "6011", "65", "35"],
        _ => &[],
    };
    let issued = prefixes.iter().any(|prefix| digits.starts_with(prefix));
    let luhn = |(digit, factor): (u8, u32)| {
        let product = u32::from(digit - b'0') * factor;
        product / 10 + product % 10
    };
    let terms = digits.bytes().rev().zip([1, 2].into_iter().cycle());
    issued && terms.map(luhn).sum::<u32>() % 10 == 0
}

fn is_rgb(text: &str) -> bool {
    let inside = text
        .strip_prefix("rgb(")
        .and_then(|rest| rest.strip_suffix(')'));
    let channels = inside.unwrap_or_default().split(',').map(str::trim);
    let is_byte = |text: &str| {
        text.parse::<u8>()
            .is_ok_and(|byte| byte.to_string() == text)
    };
    channels.clone().count() == 3 && channels.into_iter().all(is_byte)
}

/// The server's Go takes only an IPv6 address between brackets.
pub(super) fn is_url(text: &str) -> bool {
    Url::parse_absolute(text).is_ok_and(|url| {
        let address = url.name_and_port().0.split("%25").next();
        !url.host.starts_with('[') || address.is_some_and(|it| it.parse::<Ipv6Addr>().is_ok())
    })
}
