//! EC2 Auto Scaling and Application Auto Scaling.

use super::family::*;
use super::row::Fact::*;
use super::row::{Table, about, at};

const GROUP: Parent = Parent { types: "aws_autoscaling_group", key: "name" };
const ATTACHMENT: &str = "aws_autoscaling_attachment";
const SOURCE: Owner =
    adds("aws_autoscaling_traffic_source_attachment", "autoscaling_group_name", &["traffic_source.identifier"]);

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("aws_autoscaling_group", &[
            at("termination_policies", Default(r#"["Default"]"#)),
            at("launch_template.version|*.launch_template_specification.version", Default("$Default")),
            at("availability_zone_distribution.capacity_distribution_strategy", Default("balanced-best-effort")),
            at("capacity_reservation_specification.capacity_reservation_preference", Default("default")),
            at("desired_capacity_type", Default("units")),
            at("health_check_type", Default("EC2")),
            at("min_elb_capacity|instance_refresh|ignore_failed_scaling_activities", ProviderOnly),
            at("availability_zones", Follows(&["vpc_zone_identifier"])),
            at("traffic_source", Repeats { lists: &["target_group_arns", "load_balancers"], key: "identifier" }),
            at("traffic_source*|target_group_arns|load_balancers|vpc_zone_identifier", Guards),
        ]).judged_by("aws_autoscaling_policy|aws_autoscaling_schedule|aws_ecs_capacity_provider"),
        about("aws_autoscaling_schedule", &[at("start_time", NextRun { recurrence: "recurrence" })]),
        about("aws_autoscaling_policy", &[at("enabled", Default("true"))]),
        about("aws_autoscaling_policy|aws_appautoscaling_policy", &[at("*metric_aggregation_type", Default("Average"))]),
        about("aws_appautoscaling_target", &[]).judged_by("aws_appautoscaling_scheduled_action"),
        about("aws_appstream_fleet", &[
            at("compute_capacity.desired_instances", Scaled {
                dimension: "appstream:fleet:DesiredCapacity",
                resource_id: "fleet/{name}",
            }),
        ]).judged_by("aws_appautoscaling_target"),
    ],
    families: &[
        GROUP.list("target_group_arns", &[
            adds(ATTACHMENT, "autoscaling_group_name", &["lb_target_group_arn", "alb_target_group_arn"]),
            SOURCE,
        ]),
        GROUP.list("load_balancers", &[adds(ATTACHMENT, "autoscaling_group_name", &["elb"]), SOURCE]),
        GROUP.members("traffic_source", Member::Field(&["identifier"]), &[
            adds(ATTACHMENT, "autoscaling_group_name", &["lb_target_group_arn", "alb_target_group_arn", "elb"]),
            SOURCE,
        ]),
        GROUP.members("tag", Member::Field(&["key"]), &[
            adds("aws_autoscaling_group_tag", "autoscaling_group_name", &["tag.key"]).holding(&[held("*", &["tag"])]),
        ]),
    ],
};
