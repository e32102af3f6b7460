use serde_json::Value;

use super::{Logic, Rule};
use crate::place::{Place, Table, matches};

pub(crate) static RULE: Rule = Rule {
    id: "dns-name",
    summary: "DNS names are the same with a final dot, in another case, or with escapes",
    cause: "DNS services store names in lower case, add or drop the final dot, and Route 53 writes `*` as `\\052`.",
    evidence: "The attribute holds a DNS name, or is the data of a CNAME, MX, NS, PTR or SRV record.",
    cure: "Write the name as the service returns it.",
    logic: Logic::Equivalence(rewrite),
};

const NAMES: Table = &[
    (
        "*",
        "*domain_name|*dns_name|*fqdn|*hostname|*host_name|domain|*name_servers|subject_alternative_names|aliases|\
            *cname",
    ),
    ("aws_route53_*zone|aws_route53_record|awscc_route53_hosted_zone|awscc_route53_record_set", "name|alias.name"),
    (
        "aws_route53_resolver_firewall_*|aws_ses_domain_*|aws_service_discovery_*_dns_namespace",
        "domains|block_override_domain|mail_from_domain",
    ),
    ("google_dns_record_set|cloudflare_*record|*_dns_recordset*|*_dns_zone*|digitalocean_record", "name"),
    ("azurerm_*dns_cname_record|azurerm_*dns_ns_record|azurerm_*dns_ptr_record", "record|records"),
    ("azurerm_*dns_mx_record|azurerm_*dns_srv_record", "record.exchange|record.target"),
];

const RECORD_DATA: Table = &[("*record|*record_set|*recordset*", "records|resource_records|rrdatas|content|value")];

fn rewrite(place: &Place, value: &Value) -> Option<Value> {
    let name = value
        .as_str()
        .filter(|name| name.ends_with('.') || name.contains(|c: char| c == '\\' || c.is_ascii_uppercase()))?;
    if name.contains([':', '/', '"']) {
        return None;
    }
    let names_a_host = || {
        place
            .resource
            .sides()
            .find_map(|side| side.get("type")?.as_str())
            .is_some_and(|kind| matches("CNAME|MX|NS|PTR|SRV|ALIAS", kind))
    };
    let is_name = (!place.is_free_text() && place.is_in(NAMES)) || (place.is_in(RECORD_DATA) && names_a_host());
    let bare = name.strip_suffix('.').filter(|bare| !bare.is_empty() && !bare.ends_with('.')).unwrap_or(name);
    is_name.then(|| bare.replace("\\052", "*").replace("\\100", "@").to_ascii_lowercase().into())
}
