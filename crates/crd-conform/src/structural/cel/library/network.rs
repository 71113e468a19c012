//! Functions on IP addresses, CIDRs and URLs.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use k8s_rules::Url;

use crate::structural::cel::budget::{Stop, error};
use crate::structural::cel::value::Val;
use crate::structural::format::is_url;
use crate::structural::wording::quoted;

pub(super) fn call<'a>(name: &str, arguments: &[Val<'a>]) -> Result<Option<Val<'a>>, Stop> {
    Ok(Some(match (name, arguments) {
        ("isIP", [Val::Text(text)]) => Val::Bool(ip(text).is_ok()),
        ("isCIDR", [Val::Text(text)]) => Val::Bool(cidr(text).is_ok()),
        ("isURL", [Val::Text(text)]) => Val::Bool(is_url(text)),
        ("ip", [Val::Text(text)]) => Val::Ip(ip(text)?),
        ("ip.isCanonical", [Val::Text(text)]) => Val::Bool(ip(text)?.to_string() == **text),
        ("cidr", [Val::Text(text)]) => {
            cidr(text).map(|(address, bits)| Val::Cidr(address, bits))?
        }
        ("url", [Val::Text(text)]) if is_url(text) && Url::parse(text).is_ok() => {
            Val::Url(text.clone())
        }
        ("url", [Val::Text(text)]) => return error(format!("{} is not a URL", quoted(text))),
        (_, [Val::Ip(address)]) => return Ok(of_address(name, *address)),
        (_, [Val::Url(text)]) => return Ok(of_url(name, text)),
        (_, [Val::Cidr(address, bits), rest @ ..]) => {
            let contains = |(other, other_bits): (IpAddr, u8)| {
                Val::Bool(other_bits >= *bits && masked(other, *bits) == masked(*address, *bits))
            };
            match (name, rest) {
                ("ip", []) => Val::Ip(*address),
                ("masked", []) => Val::Cidr(masked(*address, *bits), *bits),
                ("prefixLength", []) => Val::Int((*bits).into()),
                ("string", []) => Val::text(format!("{address}/{bits}")),
                ("containsIP", [Val::Ip(other)]) => contains((*other, u8::MAX)),
                ("containsIP", [Val::Text(other)]) => contains((ip(other)?, u8::MAX)),
                ("containsCIDR", [Val::Cidr(other, bits)]) => contains((*other, *bits)),
                ("containsCIDR", [Val::Text(other)]) => contains(cidr(other)?),
                _ => return Ok(None),
            }
        }
        _ => return Ok(None),
    }))
}

/// As Go writes it back.
pub(in crate::structural::cel) fn normal_url(text: &str) -> Option<String> {
    let url = Url::parse(text).ok()?;
    let rest = text[url.scheme.len()..].replacen(url.path, &escaped(url.path)?, 1);
    Some(url.scheme.to_ascii_lowercase() + &rest)
}

/// Unlike a schema's formats, CEL takes no leading zeros and no IPv4 inside IPv6.
fn ip(text: &str) -> Result<IpAddr, Stop> {
    match text.parse::<IpAddr>() {
        Ok(address) if address.to_canonical() == address => Ok(address),
        _ => error(format!("{} is not an IP address", quoted(text))),
    }
}

fn cidr(text: &str) -> Result<(IpAddr, u8), Stop> {
    let (address, written) = text.split_once('/').unwrap_or_default();
    let bits = written
        .parse::<u8>()
        .ok()
        .filter(|it| it.to_string() == written);
    match (ip(address), bits) {
        (Ok(address @ IpAddr::V4(_)), Some(bits @ ..=32))
        | (Ok(address @ IpAddr::V6(_)), Some(bits @ ..=128)) => Ok((address, bits)),
        _ => error(format!("{} is not a CIDR", quoted(text))),
    }
}

fn masked(address: IpAddr, bits: u8) -> IpAddr {
    match address {
        IpAddr::V4(address) => {
            let host = u32::MAX.unbounded_shr(bits.into());
            Ipv4Addr::from_bits(address.to_bits() & !host).into()
        }
        IpAddr::V6(address) => {
            let host = u128::MAX.unbounded_shr(bits.into());
            Ipv6Addr::from_bits(address.to_bits() & !host).into()
        }
    }
}

fn of_address<'a>(name: &str, address: IpAddr) -> Option<Val<'a>> {
    let (is_link_local, is_link_local_multicast) = match address {
        IpAddr::V4(it) => (it.is_link_local(), matches!(it.octets(), [224, 0, 0, _])),
        IpAddr::V6(it) => (
            it.is_unicast_link_local(),
            it.segments()[0] & 0xff0f == 0xff02,
        ),
    };
    Some(Val::Bool(match name {
        "string" => return Some(Val::text(address.to_string())),
        "family" => return Some(Val::Int(if address.is_ipv4() { 4 } else { 6 })),
        "isUnspecified" => address.is_unspecified(),
        "isLoopback" => address.is_loopback(),
        "isLinkLocalUnicast" => is_link_local,
        "isLinkLocalMulticast" => is_link_local_multicast,
        "isGlobalUnicast" => {
            let is_special = address.is_unspecified() || address.is_loopback() || is_link_local;
            !is_special && !address.is_multicast() && address != Ipv4Addr::BROADCAST
        }
        _ => return None,
    }))
}

fn of_url<'a>(name: &str, text: &str) -> Option<Val<'a>> {
    let url = Url::parse(text).ok()?;
    let unescape = |part: &str| Some(String::from_utf8_lossy(&Url::unescape(part)?).into_owned());
    Some(match name {
        "getScheme" => Val::text(url.scheme.to_ascii_lowercase()),
        "getHost" => Val::text(unescape(url.host)?),
        "getHostname" => Val::text(unescape(url.name_and_port().0)?),
        "getPort" => Val::text(url.name_and_port().1),
        "getEscapedPath" => Val::text(escaped(url.path)?),
        "getQuery" => {
            let mut query = BTreeMap::<_, Vec<_>>::new();
            let decode = |text: &str| unescape(&text.replace('+', " "));
            for pair in url
                .query
                .split('&')
                .filter(|it| !it.is_empty() && !it.contains(';'))
            {
                let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
                if let Some((key, value)) = decode(key).zip(decode(value)) {
                    query.entry(key).or_default().push(Val::text(value));
                }
            }
            let entry = |(key, values)| (Val::text(key), Val::list(values));
            Val::map(query.into_iter().map(entry)).ok()?
        }
        _ => return None,
    })
}

/// A path stays as it is written, unless it needs an escape. Then Go escapes it anew, and more of it.
fn escaped(path: &str) -> Option<String> {
    let is_in =
        |marks: &str, byte: u8| byte.is_ascii_alphanumeric() || marks.contains(char::from(byte));
    if path.bytes().all(|it| is_in("-._~!$&'()*+,;=:@[]/%", it)) {
        return Some(path.to_owned());
    }
    let escape = |byte: u8| match is_in("-._~$&+,;=:@/", byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    Some(Url::unescape(path)?.into_iter().map(escape).collect())
}
