//! Whether an address lies in a network, for IPv4 and IPv6.

use std::net::IpAddr;

use crate::expr::{Truth, Val};

/// Whether any of the networks, each written as `10.0.0.0/16`, holds the address.
pub fn contain(networks: &Val<'_>, address: &str) -> Truth {
    let (networks, complete) = networks.items();
    if networks
        .iter()
        .filter_map(Val::text)
        .any(|network| holds(network, address) == Some(true))
    {
        Truth::True
    } else if complete && !networks.iter().any(Val::is_unknown) {
        Truth::False
    } else {
        Val::UNKNOWN.truth()
    }
}

/// The address may have its own prefix length or its zone after it.
fn holds(network: &str, address: &str) -> Option<bool> {
    let (first, length) = network.split_once('/')?;
    let address = address.split(['/', '%']).next()?;
    let shared_bits = match (first.parse().ok()?, address.parse().ok()?) {
        (IpAddr::V4(first), IpAddr::V4(address)) => (first.to_bits() ^ address.to_bits()).leading_zeros(),
        (IpAddr::V6(first), IpAddr::V6(address)) => (first.to_bits() ^ address.to_bits()).leading_zeros(),
        _ => return None,
    };
    Some(shared_bits >= length.parse().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_network_holds_the_addresses_of_its_own_family_that_share_its_prefix() {
        for (network, address, expected) in [
            ("10.128.0.0/14", "10.131.255.255", Some(true)),
            ("10.128.0.0/14", "10.132.0.0", Some(false)),
            ("192.0.2.7/32", "192.0.2.7/24", Some(true)),
            ("fd01::/48", "fd01:0:0:5::53%eth0", Some(true)),
            ("fd01::/48", "fd01:0:1::53", Some(false)),
            ("::/0", "10.0.0.1", None),
            ("10.0.0.0", "10.0.0.0", None),
        ] {
            assert_eq!(holds(network, address), expected, "{address} in {network}");
        }
    }
}
