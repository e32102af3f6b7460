//! Whether the order of a list means anything. It does until something says that it does not.

use std::collections::HashSet;

use serde_json::Value;

use crate::model::pattern::matches;
use crate::place::{Document, Place, Role};
use crate::schema::facts::{Attribute, Kind};
use crate::tables::row::Fact;

/// Order matters here, although some schemas say that it does not.
const ORDERED: &str = "layers|layer_arns|network_interface_ids|command|commands|entry_point|entryPoint|args|arguments|\
    ordered_*|cache_behaviors|*dns_servers|dnsServers|domain_name_servers|dns_search_domains|placement_strategies|\
    key_schema|processors|steps|stages|columns|partition_keys|overrides|override|custom_rules|routing_rules|*_priority|\
    preferred_*|components|functions|transformations|environment_files|environmentFiles|*failover*|*fallback*";

/// In container definitions.
const ORDER_FREE_IN_CONTAINERS: &str = "container_definitions|environment|secrets|portMappings|mountPoints|volumesFrom|\
    ulimits|dependsOn|extraHosts|systemControls|resourceRequirements|secretOptions|add|drop|volumes|links";

const ID_PREFIXES: &str = "subnet-*|sg-*|rtb-*|vpc-*|vpce-*|pl-*|eipalloc-*";

pub(crate) fn is_order_free(place: &Place, lists: &[&[Value]]) -> bool {
    if place.role == Role::Member {
        return false;
    }
    match place.document {
        Some(Document::Policy) => false,
        Some(Document::Containers) => place.is_named(ORDER_FREE_IN_CONTAINERS),
        // A range is written as ["<", 5, ">", 1].
        Some(Document::Other) => {
            !place.is_named("numeric") && !place.is_named(ORDERED) && place.is_known(Fact::OrderFree)
        }
        // Terraform itself reorders a set, so the order that it records means nothing.
        None if place.has_fact(|facts| facts.kind() == Kind::Set) => true,
        None if place.is_named(ORDERED) => false,
        None => {
            let is_id = |member: &Value| member.as_str().is_some_and(|id| matches(ID_PREFIXES, id));
            place.has_fact(Attribute::is_order_free)
                || place.is_known(Fact::OrderFree)
                || lists.iter().copied().flatten().all(is_id)
                || are_independent(place, lists)
        }
    }
}

fn are_independent(place: &Place, lists: &[&[Value]]) -> bool {
    let mut marks = place.known(|fact| if let Fact::OrderFreeUnless(mark) = fact { Some(mark) } else { None });
    marks.next().is_some_and(|mark| {
        lists.iter().all(|list| {
            let names: HashSet<_> = list.iter().map(|member| &member["name"]).collect();
            names.len() == list.len() && list.iter().all(|member| !member.to_string().contains(mark))
        })
    })
}
