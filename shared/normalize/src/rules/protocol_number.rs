use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::forms::network;
use crate::model::value;
use crate::place::Place;
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "protocol-number",
    summary: "an IP protocol is the same by name and by number",
    cause: "Firewall rules take `tcp` or `6`, `all` or `-1`, and each service returns one of the two.",
    evidence: "The attribute is the protocol of a security group, network ACL or firewall rule.",
    cure: "Write the form that the service returns.",
    logic: Logic::Equivalence(rewrite),
};

fn rewrite(place: &Place, value: &Value) -> Option<Value> {
    place.is_known(Fact::IpProtocol).then(|| value::text(value))?.map(|protocol| network::protocol(&protocol).into())
}
