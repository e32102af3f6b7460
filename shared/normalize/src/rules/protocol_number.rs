use serde_json::Value;

use super::{Logic, Rule};
use crate::place::Place;
use crate::value;

pub(crate) static RULE: Rule = Rule {
    id: "protocol-number",
    summary: "an IP protocol is the same by name and by number",
    cause: "Firewall rules take `tcp` or `6`, `all` or `-1`, and each service returns one of the two.",
    evidence: "The attribute is the protocol of a security group, network ACL or firewall rule.",
    cure: "Write the form that the service returns.",
    logic: Logic::Equivalence(rewrite),
};

fn rewrite(place: &Place, value: &Value) -> Option<Value> {
    let is_protocol =
        place.is_named("protocol|ip_protocol") && place.is("*security_group*|*secgroup*|*network_acl*|*firewall*", "*");
    is_protocol.then(|| value::text(value))?.map(|protocol| name(&protocol).into())
}

pub(crate) fn name(protocol: &str) -> String {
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
