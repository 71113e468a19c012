//! Ranges of IP addresses.

use std::net::IpAddr;

use crate::node::Node;
use crate::pod::check::network::parse_address;

/// A range such as 192.0.2.0/24.
#[derive(Clone, Copy)]
pub(super) struct Range {
    start: IpAddr,
    /// How many of its first bits are fixed.
    bits: u32,
}

impl Range {
    /// The range in a field, whose `text` may have been trimmed. What is not one is reported.
    pub(super) fn read(field: Node, text: &str) -> Option<Self> {
        let range = Self::parse(text);
        if range.is_none() && field.require("give a range such as 192.0.2.0/24") {
            field.refuse("is not a range of addresses; write one such as 192.0.2.0/24");
        }
        range
    }

    fn parse(text: &str) -> Option<Self> {
        let (start, bits) = text.split_once('/')?;
        let most = if start.contains(':') { 128 } else { 32 };
        let bits = bits.parse().ok().filter(|_| !bits.starts_with('+'));
        Some(Self {
            start: parse_address(start)?,
            bits: bits.filter(|it| *it <= most)?,
        })
    }

    /// Whether `other` lies inside it, and is smaller.
    pub(super) fn encloses(self, other: Self) -> bool {
        let shared_bits = match (self.start, other.start) {
            (IpAddr::V4(one), IpAddr::V4(other)) if one == other => u32::MAX,
            (IpAddr::V4(one), IpAddr::V4(other)) => {
                // An IPv4 address that is written as IPv6 has 96 bits before its own.
                (one.to_bits() ^ other.to_bits()).leading_zeros()
                    + if self.bits > 32 { 96 } else { 0 }
            }
            (IpAddr::V6(one), IpAddr::V6(other)) => {
                (one.to_bits() ^ other.to_bits()).leading_zeros()
            }
            _ => return false,
        };
        self.bits < other.bits && self.bits <= shared_bits
    }
}
