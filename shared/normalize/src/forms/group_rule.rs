//! Security group rules, each reduced to a protocol, ports and one peer, however a resource spells them.

use serde_json::{Map, Value};

use super::network;
use crate::model::resource::Attributes;
use crate::model::value;
use crate::place::{Place, Role};

/// The lists of peers in an inline block.
const PEER_LISTS: [&str; 4] = ["cidr_blocks", "ipv6_cidr_blocks", "prefix_list_ids", "security_groups"];

/// What the rule resources of both providers call their one peer.
const PEERS: [&str; 11] = [
    "cidr_ipv4",
    "cidr_ipv6",
    "prefix_list_id",
    "referenced_security_group_id",
    "source_security_group_id",
    "cidr_ip",
    "cidr_ipv_6",
    "source_prefix_list_id",
    "destination_prefix_list_id",
    "destination_security_group_id",
    "source_security_group_name",
];

/// Whether this is a list of inline blocks, each of which may hold many peers.
pub(crate) fn is_inline(place: &Place) -> bool {
    place.role == Role::Field
        && place.resource.type_name.starts_with("aws_")
        && place.is("aws_security_group|aws_default_security_group", "ingress|egress")
}

/// One block per peer. `self` becomes the group's own id.
pub(crate) fn flatten(place: &Place, blocks: &Value) -> Option<Value> {
    let own_id = place.resource.sides().find_map(|side| side.get("id")).cloned().unwrap_or_else(|| "self".into());
    let mut rules = Vec::new();
    for block in blocks.as_array()? {
        let mut common = block.as_object()?.clone();
        common.retain(|key, _| key != "self" && !PEER_LISTS.contains(&key.as_str()));
        let peers =
            PEER_LISTS.iter().flat_map(|list| value::members(&block[list]).iter().map(move |peer| (*list, peer)));
        let peers: Vec<_> = peers.chain((block["self"] == true).then_some(("security_groups", &own_id))).collect();
        // A block without a peer opens nothing, and EC2 keeps no rule for it.
        for (list, peer) in peers {
            let mut rule: Map<_, _> = common.clone();
            rule.insert(list.to_owned(), vec![peer.clone()].into());
            rules.push(Value::Object(rule));
        }
    }
    Some(rules.into())
}

/// Such as `tcp 443 10.0.0.0/8`, one for each peer. A description is no part of it.
pub(crate) fn keys(rule: &Attributes, group_id: &str) -> Vec<String> {
    let field = |name: &str| rule.get(name).and_then(value::text);
    let protocol = network::protocol(&field("protocol").or_else(|| field("ip_protocol")).unwrap_or_default());
    let ports = match (protocol.as_str(), field("from_port"), field("to_port")) {
        ("tcp" | "udp" | "icmp" | "icmpv6", Some(from), Some(to)) if from == to && from != "-1" => format!(" {from}"),
        ("tcp" | "udp" | "icmp" | "icmpv6", Some(from), Some(to)) if from != to => format!(" {from}-{to}"),
        _ => String::new(),
    };
    let listed = PEER_LISTS.iter().filter_map(|list| rule.get(*list)).flat_map(value::members).filter_map(value::text);
    let single = PEERS.iter().find_map(|name| field(name));
    let own = (rule.get("self") == Some(&Value::Bool(true))).then(|| group_id.to_owned());
    let key = |peer: String| {
        // A group of another account is spelled ACCOUNT/sg-...
        let peer = network::range(&peer).unwrap_or_else(|| value::last_segment(&peer).to_owned());
        format!("{protocol}{ports} {peer}")
    };
    listed.chain(single).chain(own).map(key).collect()
}

pub(crate) fn is_peer(attribute: &str) -> bool {
    PEER_LISTS.contains(&attribute) || PEERS.contains(&attribute)
}
