use serde_json::Value;

use super::{Logic, Rule};
use crate::Side;
use crate::difference::{Difference, Reason};
use crate::estate::Evidence;
use crate::value;

pub(crate) static RULE: Rule = Rule {
    id: "autoscaled-capacity",
    summary: "autoscaling moved the capacity within its bounds",
    cause: "A scaling policy or schedule changes a task count, a table's throughput or a group's size all day, while \
        the state keeps the number from the last apply.",
    evidence: "A live scaling target, policy or schedule names this very resource and is not suspended, and the live \
        value lies within its bounds or is the one that the schedule sets.",
    cure: "Add the attribute to `ignore_changes`.",
    logic: Logic::Explanation(explain),
};

/// Type, attribute, scalable dimension, and the target's resource id with the resource's attributes in braces.
const SCALABLE: &[(&str, &str, &str, &str)] = &[
    ("aws_ecs_service", "desired_count", "ecs:service:DesiredCount", "service/{cluster}/{name}"),
    ("aws_dynamodb_table", "read_capacity", "dynamodb:table:ReadCapacityUnits", "table/{name}"),
    ("aws_dynamodb_table", "write_capacity", "dynamodb:table:WriteCapacityUnits", "table/{name}"),
    (
        "aws_dynamodb_table",
        "global_secondary_index.read_capacity",
        "dynamodb:index:ReadCapacityUnits",
        "table/{name}/index/{index}",
    ),
    (
        "aws_dynamodb_table",
        "global_secondary_index.write_capacity",
        "dynamodb:index:WriteCapacityUnits",
        "table/{name}/index/{index}",
    ),
    (
        "aws_elasticache_replication_group",
        "num_node_groups",
        "elasticache:replication-group:NodeGroups",
        "replication-group/{replication_group_id}",
    ),
    (
        "aws_elasticache_replication_group",
        "replicas_per_node_group",
        "elasticache:replication-group:Replicas",
        "replication-group/{replication_group_id}",
    ),
    ("aws_elasticache_cluster", "num_cache_nodes", "elasticache:cache-cluster:Nodes", "cache-cluster/{cluster_id}"),
    (
        "aws_lambda_provisioned_concurrency_config",
        "provisioned_concurrent_executions",
        "lambda:function:ProvisionedConcurrency",
        "function:{function_name}:{qualifier}",
    ),
    ("aws_spot_fleet_request", "target_capacity", "ec2:spot-fleet-request:TargetCapacity", "spot-fleet-request/{id}"),
    ("aws_appstream_fleet", "compute_capacity.desired_instances", "appstream:fleet:DesiredCapacity", "fleet/{name}"),
    (
        "aws_emr_instance_group",
        "instance_count",
        "elasticmapreduce:instancegroup:InstanceCount",
        "instancegroup/{cluster_id}/{id}",
    ),
    (
        "aws_keyspaces_table",
        "capacity_specification.read_capacity_units",
        "cassandra:table:ReadCapacityUnits",
        "keyspace/{keyspace_name}/table/{table_name}",
    ),
    (
        "aws_keyspaces_table",
        "capacity_specification.write_capacity_units",
        "cassandra:table:WriteCapacityUnits",
        "keyspace/{keyspace_name}/table/{table_name}",
    ),
    ("aws_msk_cluster", "*.volume_size", "kafka:broker-storage:VolumeSize", "{arn}"),
];

/// Types that hold their own bounds: the count, the setting that turns scaling on, the minimum and the maximum.
const SELF_SCALING: &[(&str, &str, [&str; 3])] = &[
    ("azurerm_kubernetes_cluster*", "*node_count", ["auto_scaling_enabled", "min_count", "max_count"]),
    ("azurerm_kubernetes_cluster*", "*node_count", ["enable_auto_scaling", "min_count", "max_count"]),
    ("aws_batch_compute_environment", "compute_resources.desired_vcpus", ["type", "min_vcpus", "max_vcpus"]),
    ("google_container_node_pool", "node_count", ["autoscaling", "min_node_count", "max_node_count"]),
    ("digitalocean_kubernetes_*", "*node_count", ["auto_scale", "min_nodes", "max_nodes"]),
];

fn explain(difference: &Difference) -> Option<Reason> {
    // Against the configuration alone, a different number is an edit.
    if difference.against != Side::Recorded {
        return None;
    }
    if difference.place.is("aws_rds_cluster", "cluster_members") {
        return replica(difference);
    }
    let live = value::number(difference.live)?;
    let reason = by_target(difference, live).or_else(|| by_policy(difference, live));
    let reason = reason.or_else(|| by_schedule(difference, live)).or_else(|| by_pod_autoscaler(difference, live));
    let reason = reason.or_else(|| by_itself(difference, live))?;
    let is_scaled_out = value::number(difference.declared).is_some_and(|declared| declared < live);
    Some(if is_scaled_out {
        reason.with_warning("the apply will take away capacity that autoscaling added")
    } else {
        reason
    })
}

fn by_target(difference: &Difference, live: f64) -> Option<Reason> {
    let (_, _, dimension, id) = SCALABLE.iter().find(|(types, attribute, ..)| difference.place.is(types, attribute))?;
    let target = targets(difference, &resource_id(difference, id)?, dimension)
        .find(|target| is_between(live, target.live("min_capacity"), target.live("max_capacity")))?;
    let (min, max) = (target.quote("min_capacity"), target.quote("max_capacity"));
    Some(Reason::new(format!("its scaling target keeps it between {min} and {max}")))
}

fn targets<'a>(
    difference: &Difference<'a>,
    id: &str,
    dimension: &'a str,
) -> impl Iterator<Item = Evidence<'a>> + use<'a> {
    let is_suspended = |target: &Evidence| {
        let switches = target.live("suspended_state").and_then(value::block).and_then(Value::as_object);
        switches.is_some_and(|switches| !switches.is_empty() && switches.values().all(|is_off| is_off == true))
    };
    let targets = difference.find("aws_appautoscaling_target", "resource_id", id).into_iter();
    targets.filter(move |target| target.fixed("scalable_dimension") == Some(dimension) && !is_suspended(target))
}

fn resource_id(difference: &Difference, template: &str) -> Option<String> {
    let fill = |(position, part): (usize, &str)| -> Option<String> {
        Some(
            match part {
                _ if position % 2 == 0 => part,
                "index" => difference.nearest("index_name").or_else(|| difference.nearest("name"))?.as_str()?,
                "cluster" => value::last_segment(difference.text(part).unwrap_or("default")),
                "function_name" => difference.text(part)?.rsplit(':').next()?,
                _ => difference.text(part)?,
            }
            .to_owned(),
        )
    };
    template.split(['{', '}']).enumerate().map(fill).collect()
}

/// Aurora Auto Scaling adds and removes readers under names of its own.
fn replica(difference: &Difference) -> Option<Reason> {
    let name = difference.live.as_str().or(difference.declared.as_str())?;
    let id = format!("cluster:{}", difference.text("cluster_identifier")?);
    let is_scaled = targets(difference, &id, "rds:cluster:ReadReplicaCount").next().is_some();
    (is_scaled && name.starts_with("application-autoscaling-"))
        .then(|| Reason::new("its scaling target adds and removes such readers"))
}

fn by_policy(difference: &Difference, live: f64) -> Option<Reason> {
    if !difference.place.is("aws_autoscaling_group", "desired_capacity") {
        return None;
    }
    let is_enabled = |policy: &Evidence| policy.exists() && policy.live("enabled").and_then(value::flag) != Some(false);
    let is_suspended = difference
        .attribute("suspended_processes")
        .is_some_and(|all| value::members(all).contains(&"AlarmNotification".into()));
    let has_policy = difference
        .find("aws_autoscaling_policy", "autoscaling_group_name", difference.text("name")?)
        .iter()
        .any(is_enabled);
    let is_scaled = (has_policy && !is_suspended) || has_managed_scaling(difference);
    (is_scaled && is_between(live, difference.attribute("min_size"), difference.attribute("max_size")))
        .then(|| Reason::new("a scaling policy moves it between min_size and max_size"))
}

/// ECS makes the policy itself, so a plan shows only the capacity provider.
fn has_managed_scaling(group: &Difference) -> bool {
    super::aws_tags::capacity_providers(group).iter().any(|provider| {
        value::block(&provider["managed_scaling"]).is_some_and(|scaling| scaling["status"] == "ENABLED")
    })
}

fn by_schedule(difference: &Difference, live: f64) -> Option<Reason> {
    let (place, name) = (difference.place, difference.place.name());
    let is_set = if place.is("aws_autoscaling_group", "min_size|max_size|desired_capacity") {
        // A new minimum or maximum pulls the desired capacity along.
        let sizes: &[_] = if name == "desired_capacity" { &[name, "min_size", "max_size"] } else { &[name] };
        let schedules = difference.find("aws_autoscaling_schedule", "autoscaling_group_name", difference.text("name")?);
        schedules
            .iter()
            .any(|schedule| sizes.iter().any(|size| schedule.live(size).and_then(value::number) == Some(live)))
    } else if place.is("aws_appautoscaling_target", "min_capacity|max_capacity") {
        let actions =
            difference.find("aws_appautoscaling_scheduled_action", "resource_id", difference.text("resource_id")?);
        let mut actions =
            actions.iter().filter(|action| action.fixed("scalable_dimension") == difference.text("scalable_dimension"));
        actions.any(|action| {
            action.live("scalable_target_action").and_then(value::block).and_then(|sets| value::number(&sets[name]))
                == Some(live)
        })
    } else {
        false
    };
    is_set.then(|| Reason::new("one of its scheduled actions sets this value"))
}

fn by_itself(difference: &Difference, live: f64) -> Option<Reason> {
    let mut rows = SELF_SCALING.iter().filter(|(types, attribute, _)| difference.place.is(types, attribute));
    let is_scaled = rows.any(|(_, _, settings)| {
        let Some(switch) = difference.nearest(settings[0]).and_then(value::block) else { return false };
        // The switch may be a block that holds the bounds.
        let [min, max] = [settings[1], settings[2]].map(|name| switch.get(name).or_else(|| difference.nearest(name)));
        (switch == true || switch == "MANAGED" || switch.is_object()) && is_between(live, min, max)
    });
    is_scaled.then(|| Reason::new(RULE.summary))
}

fn by_pod_autoscaler(difference: &Difference, live: f64) -> Option<Reason> {
    const AUTOSCALERS: [&str; 3] = [
        "kubernetes_horizontal_pod_autoscaler",
        "kubernetes_horizontal_pod_autoscaler_v1",
        "kubernetes_horizontal_pod_autoscaler_v2",
    ];
    if !difference.place.is("kubernetes_deployment*|kubernetes_stateful_set*", "spec.replicas") {
        return None;
    }
    let workload = value::block(difference.attribute("metadata")?)?;
    let kind = if difference.place.type_name.contains("deployment") { "Deployment" } else { "StatefulSet" };
    let namespace = workload["namespace"].as_str()?;
    let autoscalers =
        AUTOSCALERS.into_iter().flat_map(|type_name| difference.find(type_name, "metadata.namespace", namespace));
    let is_scaled = autoscalers.filter_map(|autoscaler| value::block(autoscaler.live("spec")?)).any(|spec| {
        value::block(&spec["scale_target_ref"])
            .is_some_and(|target| target["kind"] == kind && target["name"] == workload["name"])
            && is_between(live, spec.get("min_replicas"), spec.get("max_replicas"))
    });
    is_scaled.then(|| Reason::new("its pod autoscaler moves it within its bounds"))
}

fn is_between(live: f64, min: Option<&Value>, max: Option<&Value>) -> bool {
    min.and_then(value::number).zip(max.and_then(value::number)).is_some_and(|(min, max)| (min..=max).contains(&live))
}
