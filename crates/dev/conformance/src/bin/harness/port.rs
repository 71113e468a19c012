//! Chooses ports, and keeps an operator's webhook server off the network.
//!
//! Upstream's binaries listen on all addresses, and have no flag to change that.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::net::TcpListener;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU16, Ordering};

use anyhow::{Context, Result};

/// A port of 127.0.0.1 that is free now, and that no earlier call gave. It lies below the ports of
/// outgoing connections, one of which could take it before its server has started.
pub(crate) fn free_port() -> Result<u16> {
    static NEXT: LazyLock<AtomicU16> = LazyLock::new(|| {
        let random = RandomState::new().hash_one(0) as u16;
        AtomicU16::new(20_000 + random % 10_000)
    });
    let mut ports = (0..1_000).map(|_| NEXT.fetch_add(1, Ordering::Relaxed));
    let free = ports.find(|port| TcpListener::bind(("127.0.0.1", *port)).is_ok());
    free.context("cannot listen on any port of 127.0.0.1")
}

/// What to do about an operator that [`LoopbackPort`] has stopped.
pub(crate) const HOW_TO_ISOLATE: &str = "the operator tried to listen on all addresses, as \
    upstream's binaries do, and was prevented. Run it in a network of its own: `cargo fetch && \
    unshare --map-root-user --net sh -c 'ip link set lo up && cargo xtask ARGUMENTS'`";

/// A free port on 127.0.0.1. While this lives, no program can listen on it on all addresses,
/// unless loopback is the only network that there is.
pub(crate) struct LoopbackPort {
    pub number: u16,
    _guard: Option<TcpListener>,
}

impl LoopbackPort {
    pub(crate) fn reserve() -> Result<Self> {
        let table = |name| fs::read_to_string(format!("/proc/self/net/{name}")).ok();
        let tables = table("fib_trie").map(|v4| (v4, table("if_inet6").unwrap_or_default()));
        Self::reserve_in(tables.is_some_and(|(v4, v6)| has_only_loopback(&v4, &v6)))
    }

    fn reserve_in(isolation: bool) -> Result<Self> {
        let number = free_port()?;
        // Linux refuses all addresses to a program once one of them is taken.
        let guard = (!isolation).then(|| TcpListener::bind(("127.0.0.2", number)));
        let context = "cannot keep the operator's port off the network; operators need Linux";
        Ok(Self {
            number,
            _guard: guard.transpose().context(context)?,
        })
    }
}

/// Reads Linux's tables of IPv4 routes and of IPv6 addresses.
fn has_only_loopback(v4: &str, v6: &str) -> bool {
    let mut addresses = v4.lines().filter_map(|it| it.trim().strip_prefix("|-- "));
    addresses.all(|it| it.starts_with("127.")) && v6.lines().all(|it| it.ends_with(" lo"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(target_os = "linux")]
    fn the_port_serves_loopback_alone() {
        let port = LoopbackPort::reserve_in(false).unwrap();
        let refusal = TcpListener::bind(("0.0.0.0", port.number)).unwrap_err();
        assert_eq!(refusal.kind(), std::io::ErrorKind::AddrInUse);
        TcpListener::bind(("127.0.0.1", port.number)).unwrap();
    }

    #[test]
    fn any_other_address_ends_the_isolation() {
        let v4 = "Local:\n  +-- 127.0.0.0/8 2 0 2\n     |-- 127.0.0.1\n        /32 host LOCAL\n";
        let v6 = "00000000000000000000000000000001 01 80 10 80       lo\n";
        assert!(has_only_loopback(v4, v6));
        assert!(!has_only_loopback(&format!("{v4}  |-- 192.0.2.7\n"), v6));
        assert!(!has_only_loopback(v4, &v6.replace(" lo", " eth0")));
    }
}
