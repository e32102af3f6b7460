use serde_json::Value;

use super::{Logic, Rule};
use crate::facts::{Attribute, Kind};
use crate::place::{Document, Place, Role, Table, matches};
use crate::value;

pub(crate) static RULE: Rule = Rule {
    id: "unordered-list",
    summary: "the order of this list means nothing",
    cause: "A service returns the members of a list in an order of its own, and the provider keeps them in a list \
        rather than a set.",
    evidence: "The schema calls the list a set or order-free, it is on the list of those known to be, or every member \
        is the id of a subnet, security group or the like. Layers, commands, name servers and rules that are tried in \
        turn keep their order, whatever a schema says.",
    cure: "Write the members in the order that the service returns.",
    logic: Logic::Equivalence(rewrite),
};

/// Order matters here, although some schemas say that it does not.
const ORDERED: &str = "layers|layer_arns|network_interface_ids|command|commands|entry_point|entryPoint|args|arguments|\
    ordered_*|cache_behaviors|*dns_servers|dnsServers|domain_name_servers|dns_search_domains|placement_strategies|\
    key_schema|processors|steps|stages|columns|partition_keys|overrides|override|custom_rules|routing_rules|*_priority|\
    preferred_*|components|functions|transformations|environment_files|environmentFiles";

const ORDER_FREE: Table = &[
    (
        "*",
        "*_ids|*_arns|*attribute_definitions|*non_key_attributes|targets.values|*auth_flows|*oauth_flows|\
            *identity_providers",
    ),
    ("aws_codebuild_project", "environment.environment_variable"),
    ("google_*_iam_policy", "policy_data.bindings|policy_data.bindings.members"),
    ("*", "*subnets|*security_groups|vpc_zone_identifier|*availability_zones|zones"),
    ("*", "*cidr_blocks|*cidrs|*_ranges|*allowed_prefixes|*ip_rules|*address_prefixes|ip_addresses"),
    ("*", "*log_types|*logs_exports|*log_exports|*alarm_actions|*ok_actions|*insufficient_data_actions"),
    (
        "*",
        "*allowed_methods|*allowed_origins|*allowed_headers|*expose_headers|*allow_methods|*allow_origins|\
            *allow_headers|*cached_methods",
    ),
    (
        "*",
        "*scopes|*callback_urls|*logout_urls|*redirect_uris|client_id_list|thumbprint_list|subject_alternative_names|\
            aliases|*.events|events",
    ),
    ("*", "*principals|*permissions|members|*regions|*resource_types|tags"),
    ("*record|*record_set|*recordset*", "records|resource_records|rrdatas"),
    ("*", "redrive_allow_policy.sourceQueueArns|filter_policy.*|event_pattern.*|*filter.pattern.*"),
    ("*ecr_lifecycle_policy", "policy.rules|policy.rules.selection.tag*List"),
];

/// In container definitions.
const ORDER_FREE_IN_CONTAINERS: &str = "container_definitions|environment|secrets|portMappings|mountPoints|volumesFrom|\
    ulimits|dependsOn|extraHosts|systemControls|resourceRequirements|secretOptions|add|drop|volumes|links";

const ID_PREFIXES: &str = "subnet-*|sg-*|rtb-*|vpc-*|vpce-*|pl-*|eipalloc-*";

fn rewrite(place: &Place, value: &Value) -> Option<Value> {
    let members = value.as_array().filter(|members| members.len() > 1)?;
    is_order_free(place, &[members]).then(|| value::sorted(members.clone()).into())
}

pub(crate) fn is_order_free(place: &Place, lists: &[&[Value]]) -> bool {
    if place.role == Role::Member {
        return false;
    }
    match place.document {
        Some(Document::Policy) => false,
        Some(Document::Containers) => place.is_named(ORDER_FREE_IN_CONTAINERS),
        // A range is written as ["<", 5, ">", 1].
        Some(Document::Other) => !place.is_named("numeric") && !place.is_named(ORDERED) && place.is_in(ORDER_FREE),
        // Terraform itself reorders a set, so the order that it records means nothing.
        None if place.has_fact(|facts| facts.kind() == Kind::Set) => true,
        None if place.is_named(ORDERED) => false,
        None => {
            let is_id = |member: &Value| member.as_str().is_some_and(|id| matches(ID_PREFIXES, id));
            place.has_fact(Attribute::is_order_free)
                || place.is_in(ORDER_FREE)
                || lists.iter().copied().flatten().all(is_id)
        }
    }
}
