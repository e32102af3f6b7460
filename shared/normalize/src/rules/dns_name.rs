use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::model::pattern::matches;
use crate::place::Place;
use crate::tables::row::Fact;

pub(crate) static RULE: Rule = Rule {
    id: "dns-name",
    summary: "DNS names are the same with a final dot, in another case, or with escapes",
    cause: "DNS services store names in lower case, add or drop the final dot, and Route 53 writes `*` as `\\052`. \
        Its console puts `dualstack.` before a load balancer's name.",
    evidence: "The attribute holds a DNS name, or is the data of a CNAME, MX, NS, PTR or SRV record. \
        `dualstack.` is dropped only in an A record, where it changes no answer.",
    cure: "Write the name as the service returns it.",
    logic: Logic::Equivalence(rewrite),
};

fn rewrite(place: &Place, value: &Value) -> Option<Value> {
    const DUALSTACK: &str = "dualstack.";
    let may_change = |name: &&str| {
        name.ends_with('.')
            || name.starts_with(DUALSTACK)
            || name.contains(|c: char| c == '\\' || c.is_ascii_uppercase())
    };
    let name = value.as_str().filter(may_change).filter(|name| !name.contains([':', '/', '"']))?;
    let is_of = |kinds| {
        place.resource.sides().find_map(|side| side.get("type")?.as_str()).is_some_and(|kind| matches(kinds, kind))
    };
    let is_name = (!place.is_free_text() && place.is_known(Fact::DnsName))
        || (place.is_known(Fact::RecordData) && is_of("CNAME|MX|NS|PTR|SRV|ALIAS"));
    let bare = name.strip_suffix('.').filter(|bare| !bare.is_empty() && !bare.ends_with('.')).unwrap_or(name);
    let is_balancer =
        |rest: &&str| matches("*.elb.*amazonaws.com*", rest) && place.is_known(Fact::AliasTarget) && is_of("A");
    let bare = bare.strip_prefix(DUALSTACK).filter(is_balancer).unwrap_or(bare);
    is_name.then(|| bare.replace("\\052", "*").replace("\\100", "@").to_ascii_lowercase().into())
}
