use super::{Logic, Rule};
use crate::Side;
use crate::difference::{Difference, Reason};
use crate::place::matches;
use crate::value;

pub(crate) static RULE: Rule = Rule {
    id: "moves-by-itself",
    summary: "the service moves this value by itself",
    cause: "Timestamps, revision counters, Aurora's storage and the zone of a Multi-AZ primary change with nobody \
        touching them.",
    evidence: "The value is a modification time or a revision counter that the configuration does not write; or the \
        resource is in the condition under which its service moves the attribute.",
    cure: "Leave the attribute out of the configuration.",
    logic: Logic::Explanation(explain),
};

const TIMES: &str = "*modified*|*updated*|*update_time*|*changed*|last_*|latest_*|*_last_*";
const COUNTERS: &str =
    "etag|generation|resource_version|resourceVersion|*fingerprint|metageneration|lock_token|observed_generation";

/// Types and attributes that move while the named attribute has one of these values.
const MOVING: &[(&str, &str, &str, &str)] = &[
    ("aws_rds_cluster|aws_db_instance", "allocated_storage", "engine", "aurora*"),
    ("aws_ecs_service", "desired_count", "scheduling_strategy", "DAEMON"),
    ("aws_dynamodb_table", "*warm_throughput*", "billing_mode", "PAY_PER_REQUEST"),
    ("aws_db_instance", "availability_zone", "multi_az", "true"),
    ("aws_instance", "associate_public_ip_address", "instance_state", "stopped|stopping"),
    ("aws_elasticache_replication_group", "preferred_cache_cluster_azs", "automatic_failover_enabled", "true"),
];

fn explain(difference: &Difference) -> Option<Reason> {
    let place = difference.place;
    let holds =
        |name, values| difference.attribute(name).and_then(value::text).is_some_and(|text| matches(values, &text));
    if let Some((_, _, cause, _)) =
        MOVING.iter().find(|(types, moving, cause, values)| place.is(types, moving) && holds(cause, values))
    {
        return (difference.against == Side::Recorded)
            .then(|| Reason::new(format!("with this {cause}, the service moves it by itself")));
    }
    let is_time = place.is_named(TIMES)
        && difference
            .live
            .as_str()
            .is_some_and(|text| text.get(..10).is_some_and(|day| day.parse::<jiff::civil::Date>().is_ok()));
    // An object's etag is the hash of its content, and a key's fingerprint that of the key.
    let is_counter = place.is_named(COUNTERS) && !place.is("*_object|*_blob|*_key|*_key_pair|*certificate*", "*");
    let is_data = place.is("*", "*tags.*|*labels.*|*variables.*|*annotations.*|data.*") || place.document.is_some();
    let is_pinned = place.resource.planned.as_ref().is_some_and(|planned| planned.written.contains(&place.spelled));
    ((is_time || is_counter) && !is_data && !is_pinned && difference.against == Side::Recorded)
        .then(|| Reason::new(RULE.summary))
}
