use serde_json::Value;

use super::{Logic, Rule};
use crate::Side;
use crate::difference::{Difference, Reason};
use crate::place::Role;

pub(crate) static RULE: Rule = Rule {
    id: "same-change",
    summary: "it follows from a change that is reported on another attribute",
    cause: "Some settings show under two attributes, such as an instance's security groups by name and by id.",
    evidence: "The attribute that it follows differs too, and is judged in its place.",
    cure: "None is needed.",
    logic: Logic::Explanation(explain),
};

/// Types, an attribute, and those that it follows in the same block or above.
const FOLLOWERS: &[(&str, &str, &[&str])] = &[
    ("aws_lambda_function", "code_sha256", &["image_uri"]),
    ("aws_lambda_function", "source_code_hash", &["code_sha256"]),
    ("aws_ssm_parameter", "insecure_value|version", &["value", "type"]),
    ("aws_instance", "security_groups", &["vpc_security_group_ids"]),
    ("aws_autoscaling_group", "availability_zones", &["vpc_zone_identifier"]),
    ("aws_autoscaling_group", "traffic_source", &["target_group_arns", "load_balancers"]),
    ("aws_lb|aws_alb", "subnet_mapping", &["subnets"]),
    ("aws_lb_listener*|aws_alb_listener*", "*action.forward", &["target_group_arn"]),
    ("aws_eip", "network_interface", &["instance"]),
    ("aws_network_interface", "private_ip_list|private_ips_count", &["private_ips"]),
    ("aws_dynamodb_table", "attribute", &["global_secondary_index"]),
    ("aws_elasticache_replication_group", "num_cache_clusters", &["replicas_per_node_group", "num_node_groups"]),
];

fn explain(difference: &Difference) -> Option<Reason> {
    let (_, _, leaders) = FOLLOWERS.iter().find(|(types, follower, _)| difference.place.is(types, follower))?;
    let around = difference
        .node
        .parent
        .filter(|_| difference.against == Side::Recorded && difference.place.role == Role::Field)?;
    let differs = |name: &&&str| {
        let form = |side: Option<&Value>| Some(difference.canon.form(&around.place.key(name), side?.get(name)?));
        let [recorded, live, desired] = around.sides.all().map(form);
        // In a plan, the leader is only reported if the apply does not accept it.
        let is_reported = difference.place.resource.planned.is_none() || desired != live || **name == "code_sha256";
        recorded.is_some() && live.is_some() && recorded != live && is_reported
    };
    Some(Reason::new(format!("it follows from the change of {}", leaders.iter().find(differs)?)))
}
