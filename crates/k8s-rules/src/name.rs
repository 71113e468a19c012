//! The forms that Kubernetes demands of names.

use crate::path::Path;
use crate::problem::{Problems, quoted};

/// A form of name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Name {
    /// An RFC 1123 label, such as a namespace's or a container's name.
    DnsLabel,
    /// An RFC 1123 subdomain, which is the name of most objects.
    DnsSubdomain,
    /// A DNS label that starts with a letter, such as a Service's name.
    Dns1035Label,
    /// The key of a label.
    Qualified,
    /// The value of a label.
    LabelValue,
    /// An IANA service name, which is the name of a container's port.
    Port,
    /// An environment variable, before Kubernetes relaxed the rule.
    Variable,
    /// An environment variable, since Kubernetes relaxed the rule.
    RelaxedVariable,
    /// One segment of a URL's path, such as a Role's name.
    PathSegment,
    /// A key of a ConfigMap or a Secret.
    ConfigKey,
}

impl Name {
    /// Whether `text` has this form.
    pub fn allows(self, text: &str) -> bool {
        // Every label and name comes here, and so short a text is split faster as bytes.
        let bytes = text.as_bytes();
        let label = |text: &[u8]| is_word(text, LABEL_EDGE, IN_LABEL);
        let domain = |text: &[u8]| text.len() <= 253 && text.split(|it| *it == b'.').all(label);
        let value = |text: &[u8]| text.len() <= 63 && is_word(text, VALUE_EDGE, IN_VALUE);
        let file = |text: &str| {
            is_word(text.as_bytes(), IN_VALUE, IN_VALUE) && text != "." && !text.starts_with("..")
        };
        let is_letter = |it: char| it.is_ascii_lowercase();
        match self {
            Self::DnsLabel => text.len() <= 63 && label(bytes),
            Self::DnsSubdomain => domain(bytes),
            Self::Dns1035Label => Self::DnsLabel.allows(text) && text.starts_with(is_letter),
            Self::Qualified => match bytes.iter().position(|it| *it == b'/') {
                Some(slash) => domain(&bytes[..slash]) && value(&bytes[slash + 1..]),
                None => value(bytes),
            },
            Self::LabelValue => text.is_empty() || value(bytes),
            Self::Port => {
                text.len() <= 15 && label(bytes) && text.contains(is_letter) && !text.contains("--")
            }
            Self::Variable => file(text) && !text.starts_with(|it: char| it.is_ascii_digit()),
            Self::RelaxedVariable => {
                !text.is_empty()
                    && text
                        .bytes()
                        .all(|it| matches!(it, b' '..=b'~') && it != b'=')
            }
            Self::PathSegment => !matches!(text, "" | "." | "..") && !text.contains(['/', '%']),
            Self::ConfigKey => text.len() <= 253 && file(text),
        }
    }

    /// Whether `text` may stand before a generated suffix, as `generateName` does.
    pub fn allows_prefix(self, text: &str) -> bool {
        match (self, text.strip_suffix('-')) {
            (Self::PathSegment, _) => !text.contains(['/', '%']),
            // Kubernetes puts one letter in place of the hyphen and of the byte before it.
            (_, Some(start)) if !start.is_empty() => start
                .get(..start.len() - 1)
                .is_some_and(|start| self.allows(&format!("{start}a"))),
            _ => self.allows(text),
        }
    }

    /// The form in words, to follow "use".
    pub fn advice(self) -> &'static str {
        match self {
            Self::DnsLabel => {
                "1 to 63 lower-case letters, digits and hyphens, with no hyphen at either end"
            }
            Self::DnsSubdomain => {
                "1 to 253 lower-case letters, digits, hyphens and dots, with a letter or a digit at each end and beside each dot"
            }
            Self::Dns1035Label => {
                "1 to 63 lower-case letters, digits and hyphens, with a letter first and no hyphen last"
            }
            Self::Qualified => {
                "1 to 63 letters, digits, '-', '_' and '.', with a letter or a digit at each end, perhaps after a prefix such as example.com/"
            }
            Self::LabelValue => {
                "at most 63 letters, digits, '-', '_' and '.', with a letter or a digit at each end"
            }
            Self::Port => {
                "1 to 15 lower-case letters, digits and single inner hyphens, with at least one letter"
            }
            Self::Variable => "letters, digits, '-', '_' and '.', with no digit first",
            Self::RelaxedVariable => "printable ASCII characters other than '='",
            Self::PathSegment => "a name without '/' or '%', other than '.' and '..'",
            Self::ConfigKey => "1 to 253 letters, digits, '-', '_' and '.', with no '..' first",
        }
    }

    /// Reports `text` unless it has this form.
    pub fn check(self, text: &str, at: Path<'_>, problems: &mut Problems) {
        match text {
            _ if self.allows(text) => {}
            "" => problems.missing(at, format_args!("use {}", self.advice())),
            _ => problems.add(
                at,
                format!("{} is not valid; use {}", quoted(text), self.advice()),
            ),
        }
    }
}

const LABEL_EDGE: u8 = 1;
const IN_LABEL: u8 = 2;
const VALUE_EDGE: u8 = 4;
const IN_VALUE: u8 = 8;

/// Where each byte may stand.
static PLACES: [u8; 256] = {
    let (mut table, mut byte) = ([0; 256], 0);
    while byte < 128 {
        table[byte as usize] = match byte {
            b'a'..=b'z' | b'0'..=b'9' => LABEL_EDGE | IN_LABEL | VALUE_EDGE | IN_VALUE,
            b'A'..=b'Z' => VALUE_EDGE | IN_VALUE,
            b'-' => IN_LABEL | IN_VALUE,
            b'_' | b'.' => IN_VALUE,
            _ => 0,
        };
        byte += 1;
    }
    table
};

/// Not empty, with `edge` bytes at both ends and `inner` ones between.
fn is_word(bytes: &[u8], edge: u8, inner: u8) -> bool {
    let places = |byte: &u8| PLACES[usize::from(*byte)];
    let [first, last] = [bytes.first(), bytes.last()].map(|it| it.map_or(0, places));
    first & last & edge != 0 && bytes.iter().fold(inner, |all, it| all & places(it)) != 0
}
