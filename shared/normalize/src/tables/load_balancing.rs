//! Elastic Load Balancing and WAF.

use super::family::*;
use super::row::Fact::*;
use super::row::{Table, about, at};

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("aws_lb*|aws_alb*", &[at("*action.type|*.host_header.values|*.http_header_name", Caseless)]),
        about("aws_lb|aws_alb", &[at("subnet_mapping", Repeats { lists: &["subnets"], key: "subnet_id" })]),
        about("aws_lb_target_group|aws_alb_target_group", &[
            at("protocol_version", Default("HTTP1")),
            at("ip_address_type", Default("ipv4")),
            at("health_check.enabled", Default("true")),
            at("health_check.port", Default("traffic-port")),
            at("load_balancing_cross_zone_enabled", Default("use_load_balancer_configuration")),
            at("stickiness.cookie_name", OffWhen { switch: "type", is: "lb_cookie|source_ip*" }),
            at("health_check.path|health_check.matcher", OffWhen { switch: "protocol", is: "TCP" }),
        ]),
        about("aws_lb_listener*|aws_alb_listener*", &[
            at("*.forward.target_group.weight", Default("1")),
            at("mutual_authentication.mode", Default("off")),
            at("*.authenticate_*.session_timeout", Default("604800")),
            at("*.authenticate_*.session_cookie_name", Default("AWSELBAuthSessionCookie")),
            at("*.authenticate_*.scope", Default("openid")),
            at("*.authenticate_*.on_unauthenticated_request", Default("authenticate")),
            at("*.authenticate_oidc.client_secret", NeverReturned),
            at("*action.order", Rank),
            at("*action.forward", Follows(&["target_group_arn"])),
            at("port|protocol|*action.type", Guards),
        ]),
        about("aws_lb_listener_rule|aws_alb_listener_rule", &[
            at("condition.http_header.values", Secret),
        ]).judged_by("aws_ecs_service"),
        about("aws_wafv2_*", &[at("*.single_header.name|*.single_query_argument.name", Caseless)]),
        // Of these alternatives, one comes where another goes.
        about("aws_wafv2_*", &[
            at("*action.block", Follows(&["allow", "count", "captcha", "challenge"])),
            at("*action.count", Follows(&["allow", "captcha", "challenge"])),
            at("*override_action.none", Follows(&["count"])),
        ]),
        about("aws_wafv2_*|awscc_wafv2_*", &[at("*.field_to_match.*|*action.*", PresenceIsMeaning)]),
    ],
    families: &[
        Parent { types: "aws_elb", key: "name" }.list("instances", &[adds("aws_elb_attachment", "elb", &["instance"])]),
        Parent { types: "aws_wafv2_web_acl", key: "arn" }.members("rule", Member::Field(&["name"]), &[
            adds("aws_wafv2_web_acl_rule_group_association", "web_acl_arn", &["rule_name"]).holding(&[same("priority")]),
            adds("aws_wafv2_web_acl_rule", "web_acl_arn", &["name"]).holding(EVERY_FIELD),
        ]).mixed(),
    ],
};
