//! Ranges of addresses, and IP protocols.

use ipnet::IpNet;

/// The canonical spelling of a range, if that is what `text` is.
pub(crate) fn range(text: &str) -> Option<String> {
    Some(text.parse::<IpNet>().ok()?.trunc().to_string())
}

/// A protocol by its name, given that or its number.
pub(crate) fn protocol(protocol: &str) -> String {
    match protocol {
        "-1" => "all",
        "1" => "icmp",
        "6" => "tcp",
        "17" => "udp",
        "58" => "icmpv6",
        name => name,
    }
    .to_ascii_lowercase()
}
