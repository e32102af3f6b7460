use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::estate::Evidence;
use crate::model::finding::Side;
use crate::model::pattern::matches;
use crate::model::value;
use crate::relations;
use crate::tables::row::Fact;

mod pods;
mod schedule;

pub(crate) static RULE: Rule = Rule {
    id: "autoscaled-capacity",
    summary: "autoscaling moved the capacity within its bounds",
    cause: "A scaling policy or schedule changes a task count, a table's throughput or a group's size all day, while \
        the state keeps the number from the last apply.",
    evidence: "A live scaling target, policy or schedule names this very resource and is not suspended, or the \
        resource is set up to scale itself. The live value lies within the bounds, or is the one that a schedule sets \
        that can already have run.",
    cure: "Add the attribute to `ignore_changes`.",
    logic: Logic::Explanation(explain),
};

const SUSPENSIONS: [&str; 3] =
    ["dynamic_scaling_in_suspended", "dynamic_scaling_out_suspended", "scheduled_scaling_suspended"];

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
    let reason = reason.or_else(|| by_itself(difference, live)).or_else(|| by_tag(difference, live))?;
    let is_scaled_out = value::number(difference.declared).is_some_and(|declared| declared < live);
    Some(if is_scaled_out {
        reason.with_warning("the apply will take away capacity that autoscaling added")
    } else {
        reason
    })
}

fn by_target(difference: &Difference, live: f64) -> Option<Reason> {
    let scaled =
        |fact| if let Fact::Scaled { dimension, resource_id } = fact { Some((dimension, resource_id)) } else { None };
    let (dimension, id) = difference.place.known(scaled).next()?;
    let is_outwards = value::number(difference.declared).is_none_or(|declared| declared < live);
    let way = if is_outwards { "dynamic_scaling_out_suspended" } else { "dynamic_scaling_in_suspended" };
    let target = targets(difference, &resource_id(difference, id)?, dimension)
        .filter(|target| !is_suspended(target, way) || !is_suspended(target, "scheduled_scaling_suspended"))
        .find(|target| is_between(live, target.live("min_capacity"), target.live("max_capacity")))?;
    let (min, max) = (target.quote("min_capacity"), target.quote("max_capacity"));
    Some(Reason::new(format!("its scaling target keeps it between {min} and {max}")))
}

fn targets<'a>(
    difference: &Difference<'a>,
    id: &str,
    dimension: &'a str,
) -> impl Iterator<Item = Evidence<'a>> + use<'a> {
    let is_idle = |target: &Evidence| SUSPENSIONS.iter().all(|switch| is_suspended(target, switch));
    let targets = difference.find("aws_appautoscaling_target", "resource_id", id).into_iter();
    targets.filter(move |target| target.fixed("scalable_dimension") == Some(dimension) && !is_idle(target))
}

fn is_suspended(target: &Evidence, switch: &str) -> bool {
    target.live("suspended_state").and_then(value::block).is_some_and(|state| state[switch] == true)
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
    let has_policy = difference
        .find("aws_autoscaling_policy", "autoscaling_group_name", difference.text("name")?)
        .iter()
        .any(is_enabled);
    let is_scaled = (has_policy && !has_suspended(difference, "AlarmNotification")) || has_managed_scaling(difference);
    (is_scaled && is_between(live, difference.attribute("min_size"), difference.attribute("max_size")))
        .then(|| Reason::new("a scaling policy moves it between min_size and max_size"))
}

fn has_suspended(group: &Difference, process: &str) -> bool {
    group.attribute("suspended_processes").is_some_and(|all| value::members(all).contains(&process.into()))
}

/// ECS makes the policy itself, so a plan shows only the capacity provider.
fn has_managed_scaling(group: &Difference) -> bool {
    relations::capacity_providers(group).iter().any(|provider| {
        value::block(&provider["managed_scaling"]).is_some_and(|scaling| scaling["status"] == "ENABLED")
    })
}

fn by_schedule(difference: &Difference, live: f64) -> Option<Reason> {
    let (place, name) = (difference.place, difference.place.name());
    let is_set = if place.is("aws_autoscaling_group", "min_size|max_size|desired_capacity") {
        // A new minimum or maximum pulls the desired capacity along.
        let sizes: &[_] = if name == "desired_capacity" { &[name, "min_size", "max_size"] } else { &[name] };
        let schedules = difference.find("aws_autoscaling_schedule", "autoscaling_group_name", difference.text("name")?);
        let mut schedules = schedules.iter().filter(|schedule| schedule::recurs(schedule, difference.estate.now));
        !has_suspended(difference, "ScheduledActions")
            && schedules
                .any(|schedule| sizes.iter().any(|size| schedule.live(size).and_then(value::number) == Some(live)))
    } else if place.is("aws_appautoscaling_target", "min_capacity|max_capacity") {
        let actions =
            difference.find("aws_appautoscaling_scheduled_action", "resource_id", difference.text("resource_id")?);
        let mut actions =
            actions.iter().filter(|action| action.fixed("scalable_dimension") == difference.text("scalable_dimension"));
        let state = difference.attribute("suspended_state").and_then(value::block);
        state.is_none_or(|state| state["scheduled_scaling_suspended"] != true)
            && actions.any(|action| {
                schedule::may_have_run(action, difference.estate.now)
                    && action
                        .live("scalable_target_action")
                        .and_then(value::block)
                        .and_then(|sets| value::number(&sets[name]))
                        == Some(live)
            })
    } else {
        false
    };
    is_set.then(|| Reason::new("one of its scheduled actions sets this value"))
}

fn by_itself(difference: &Difference, live: f64) -> Option<Reason> {
    let settings =
        |fact| if let Fact::ScalesItself { switch, min, max } = fact { Some((switch, [min, max])) } else { None };
    let is_scaled = difference.place.known(settings).any(|(switch, bounds)| {
        let Some(switch) = difference.nearest(switch).and_then(value::block) else { return false };
        let [min, max] = bounds.map(|name| switch.get(name).or_else(|| difference.nearest(name)));
        (switch == true || switch == "MANAGED" || switch.is_object()) && is_between(live, min, max)
    });
    is_scaled.then(|| Reason::new(RULE.summary))
}

fn by_tag(difference: &Difference, live: f64) -> Option<Reason> {
    let settings =
        |fact| if let Fact::ScaledIfTagged { tags, min, max } = fact { Some((tags, min, max)) } else { None };
    let (wanted, min, max) = difference.place.known(settings).next()?;
    let mut tags =
        ["tags", "tags_all"].into_iter().filter_map(|name| difference.attribute(name)?.as_object()).flatten();
    let is_tagged = tags.any(|(key, value)| matches(wanted, key) && value::flag(value) != Some(false));
    (is_tagged && is_between(live, difference.nearest(min), difference.nearest(max)))
        .then(|| Reason::new("it is tagged for the cluster autoscaler, which moves it within its bounds"))
}

fn by_pod_autoscaler(difference: &Difference, live: f64) -> Option<Reason> {
    let is_scaled = pods::bounds(difference)?.iter().any(|[min, max]| is_between(live, Some(min), Some(max)));
    is_scaled.then(|| Reason::new("its pod autoscaler moves it within its bounds"))
}

fn is_between(live: f64, min: Option<&Value>, max: Option<&Value>) -> bool {
    min.and_then(value::number).zip(max.and_then(value::number)).is_some_and(|(min, max)| (min..=max).contains(&live))
}
