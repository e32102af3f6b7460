use std::net::IpAddr;

use ipnet::IpNet;
use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::place::Place;

pub(crate) static RULE: Rule = Rule {
    id: "network-address",
    summary: "the same address or network is written in another way",
    cause: "An IPv6 address has many spellings. Services also add `/32` to a lone address and clear the host bits of \
        a range.",
    evidence: "Both values parse to the same address or network. Host bits are cleared, and a lone address taken as a \
        range, only in attributes that hold ranges.",
    cure: "Write the form that the service returns.",
    logic: Logic::Equivalence(rewrite),
};

const RANGES: &str = "*cidr*|*Cidr*|*ip_range*|ip_rules|*source_ranges|*destination_ranges|*prefixes|*ip_prefix|\
    *address_prefix|*SourceIp|*whitelist|*allowlist";

fn rewrite(place: &Place, value: &Value) -> Option<Value> {
    let text = value.as_str().filter(|text| text.contains(['.', ':']) && text.len() < 50)?;
    let (address, range) = (text.parse::<IpAddr>().ok(), text.parse::<IpNet>().ok());
    let range = range.or(address.map(IpNet::from))?;
    // A tunnel's inside address keeps its host bits.
    if place.is_named(RANGES) && !place.is_named("*inside*") && !place.is("*", "tags.*|*variables.*") {
        return Some(range.trunc().to_string().into());
    }
    let is_text = place.is("*", "tags.*|*variables.*|description") || place.document.is_some();
    (!is_text).then(|| address.map_or_else(|| range.to_string(), |address| address.to_string()).into())
}
