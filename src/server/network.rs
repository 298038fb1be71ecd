//! Where others reach this computer. It is looked up each time, since a laptop's address changes.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use serde::Serialize;

use super::now;
use crate::live::Millis;

/// Containers, virtual machines and tunnels, which a pupil's device cannot reach.
const VIRTUAL: [&str; 12] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "bridge",
    "tun",
    "tap",
    "utun",
    "wg",
    "tailscale",
];
/// A device that has connected within so long shows that the network lets them through.
const LATELY: Millis = 15 * 60 * 1000;

#[derive(Serialize)]
#[serde(
    tag = "reach",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub enum Reach {
    /// The page that asks is not on the server's computer, and is told nothing about it.
    Elsewhere,
    ThisComputer,
    Network {
        addresses: Vec<String>,
        has_visitors: bool,
    },
}

pub struct Network {
    listener: SocketAddr,
    visited_at: AtomicU64,
}

impl Network {
    pub fn new(listener: SocketAddr) -> Network {
        Network {
            listener,
            visited_at: AtomicU64::new(0),
        }
    }

    pub fn note_visitor(&self) {
        self.visited_at.store(now(), Relaxed);
    }

    /// The likeliest for a classroom comes first. There are none unless it listens on all of them.
    pub fn addresses(&self) -> Vec<String> {
        if !self.listener.ip().is_unspecified() {
            return Vec::new();
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let running = interfaces.iter().filter(|each| each.is_oper_up());
        let found = ranked(running.map(|each| (each.name.as_str(), each.ip())));
        let port = self.listener.port();
        found
            .iter()
            .map(|address| format!("http://{address}:{port}/"))
            .collect()
    }

    pub fn reach(&self) -> Reach {
        if self.listener.ip().is_loopback() {
            return Reach::ThisComputer;
        }
        Reach::Network {
            addresses: self.addresses(),
            has_visitors: now() < self.visited_at.load(Relaxed) + LATELY,
        }
    }
}

fn ranked<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<Ipv4Addr> {
    let usable = interfaces.filter_map(|(name, address)| match address {
        IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => {
            let is_virtual = VIRTUAL
                .iter()
                .any(|start| name.to_lowercase().starts_with(start));
            Some(((is_virtual, !address.is_private()), address))
        }
        _ => None,
    });
    let mut found = Vec::from_iter(usable);
    found.sort_by_key(|&(rank, _)| rank);
    found.into_iter().map(|(_, address)| address).collect()
}

/// Whether it comes from Tengen's own page, in a browser on this computer. Another site's page
/// sends an `Origin`, or has its own name for a `Host`.
pub fn is_own_page(sender: IpAddr, headers: &HeaderMap) -> bool {
    let host = headers
        .get(header::HOST)
        .and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let is_local = |host: Authority| matches!(host.host(), "localhost" | "127.0.0.1" | "[::1]");
    sender.is_loopback() && host.is_some_and(is_local) && !headers.contains_key(header::ORIGIN)
}

#[cfg(test)]
mod tests {
    use super::ranked;

    #[test]
    fn a_real_network_comes_before_a_virtual_one() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("vEthernet (WSL)", "172.20.0.1"),
            ("eth0", "169.254.3.4"),
            ("wlan0", "fe80::1"),
            ("wlan0", "192.168.1.20"),
        ];
        let found = ranked(
            interfaces
                .into_iter()
                .map(|(name, ip)| (name, ip.parse().unwrap())),
        );
        let found = Vec::from_iter(found.iter().map(ToString::to_string));
        assert_eq!(found, ["192.168.1.20", "172.17.0.1", "172.20.0.1"]);
    }
}
