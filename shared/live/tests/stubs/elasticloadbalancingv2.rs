//! Elastic Load Balancing.

use crate::harness::*;

fn members(list: &str, members: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let members: String = members.into_iter().map(|member| format!("<member>{}</member>", member.as_ref())).collect();
    format!("<{list}>{members}</{list}>")
}

fn settings(pairs: &[(&str, &str)]) -> Reply {
    Reply::xml(members(
        "Attributes",
        pairs.iter().map(|(key, value)| format!("<Key>{key}</Key><Value>{value}</Value>")),
    ))
}

fn untagged() -> Stub {
    Stub::new().on("DescribeTags", Reply::xml("<TagDescriptions/>"))
}

#[test]
fn arns_go_twenty_at_a_time_and_a_missing_one_hides_no_other() {
    let stub = untagged()
        .on("DescribeTargetGroupAttributes", settings(&[]))
        .answer("DescribeTargetGroups", |request| {
            let groups = request
                .values("TargetGroupArns.")
                .into_iter()
                .map(|arn| format!("<TargetGroupArn>{arn}</TargetGroupArn>"));
            Reply::xml(members("TargetGroups", groups))
        })
        .on_text("DescribeTargetGroups", "arn-21", Reply::error(400, "TargetGroupNotFound"));

    let read = stub.read((0..23).map(|n| resource("aws_lb_target_group", json!({"id": format!("arn-{n:02}")}))));

    let sizes = |operation, list| stub.calls(operation).iter().map(|call| call.values(list).len()).collect::<Vec<_>>();
    assert_eq!(sizes("DescribeTargetGroups", "TargetGroupArns."), [20, 3, 1, 1, 1]);
    assert!(sizes("DescribeTags", "ResourceArns.").iter().all(|&size| size <= 20));
    assert!(read[21].is_gone());
    assert_eq!(read.iter().filter(|it| it.live_attributes().is_some()).count(), 22);
}

#[test]
fn children_go_with_their_parents() {
    let stub = Stub::new()
        .on("DescribeLoadBalancers", Reply::error(400, "LoadBalancerNotFound"))
        .on("DescribeListeners", Reply::error(400, "LoadBalancerNotFound"))
        .on("DescribeRules", Reply::error(400, "ListenerNotFound"));

    let read = stub.read([
        resource("aws_alb", json!({"id": "balancer"})),
        resource("aws_alb_listener", json!({"id": "listener", "load_balancer_arn": "balancer"})),
        resource("aws_alb_listener_rule", json!({"id": "rule", "listener_arn": "listener"})),
    ]);

    assert!(read.iter().all(Outcome::is_gone));
}

#[test]
fn settings_that_do_not_apply_are_not_compared() {
    let balancer = "<LoadBalancerArn>arn</LoadBalancerArn><Type>application</Type>";
    let pairs = [("load_balancing.cross_zone.enabled", "true"), ("idle_timeout.timeout_seconds", "60")];
    let stub = untagged()
        .on("DescribeLoadBalancers", Reply::xml(members("LoadBalancers", [balancer])))
        .on("DescribeLoadBalancerAttributes", settings(&pairs));

    let found = stub.read_one("aws_lb", json!({"id": "arn"})).found();

    assert_eq!(found["idle_timeout"], 60);
    assert_eq!((found.get("enable_cross_zone_load_balancing"), found.get("enable_zonal_shift")), (None, None));
}

#[test]
fn a_target_groups_blocks_are_made_of_its_settings() {
    let group = "<TargetGroupArn>arn</TargetGroupArn><Protocol>HTTPS</Protocol><ProtocolVersion>GRPC</ProtocolVersion>
        <Matcher><GrpcCode>12</GrpcCode></Matcher>";
    let pairs = [
        ("stickiness.enabled", "true"),
        ("stickiness.type", "app_cookie"),
        ("stickiness.app_cookie.cookie_name", "session"),
        ("stickiness.app_cookie.duration_seconds", "60"),
        ("stickiness.lb_cookie.duration_seconds", "86400"),
        ("target_group_health.dns_failover.minimum_healthy_targets.count", "off"),
        ("target_group_health.unhealthy_state_routing.minimum_healthy_targets.count", "2"),
    ];
    let stub = untagged()
        .on("DescribeTargetGroups", Reply::xml(members("TargetGroups", [group])))
        .on("DescribeTargetGroupAttributes", settings(&pairs));

    let read = stub.read_one("aws_lb_target_group", json!({"id": "arn"}));

    assert_eq!(read.found()["health_check"][0]["matcher"], "12");
    read.assert_has(json!({
        "stickiness": [{"enabled": true, "type": "app_cookie", "cookie_name": "session", "cookie_duration": 60}],
        "target_group_health": [{
            "dns_failover": [{"minimum_healthy_targets_count": "off"}],
            "unhealthy_state_routing": [{"minimum_healthy_targets_count": 2}],
        }],
    }));
}

/// The actions of a rule on the second page, whose forward action is listed before the one that runs first.
fn actions(targets: &[&str], recorded: Value) -> Value {
    let groups = targets.iter().map(|arn| format!("<TargetGroupArn>{arn}</TargetGroupArn><Weight>1</Weight>"));
    let forward = format!(
        "<Type>forward</Type><Order>2</Order><ForwardConfig>{}</ForwardConfig>",
        members("TargetGroups", groups)
    );
    let login = "<Type>authenticate-oidc</Type><Order>1</Order>
        <AuthenticateOidcConfig><ClientId>app</ClientId></AuthenticateOidcConfig>";
    let rule = format!("<RuleArn>rule</RuleArn>{}", members("Actions", [&forward, login]));
    let stub = untagged().on("DescribeRules", Reply::xml("<Rules/><NextMarker>second</NextMarker>")).on_text(
        "DescribeRules",
        "second",
        Reply::xml(members("Rules", [rule])),
    );
    let recorded = json!({"id": "rule", "listener_arn": "listener", "action": [{}, recorded]});
    stub.read_one("aws_lb_listener_rule", recorded).found()["action"].clone()
}

#[test]
fn actions_are_in_running_order_and_without_the_client_secret() {
    let login = &actions(&["blue"], json!({}))[0]["authenticate_oidc"][0];

    assert_eq!((&login["client_id"], login.get("client_secret")), (&json!("app"), None));
}

#[test]
fn a_forward_is_spelled_as_in_the_state_while_that_can_express_it() {
    let (short, long) = (json!({"target_group_arn": "blue", "forward": []}), json!({"forward": [{}]}));

    let action = &actions(&["blue"], short.clone())[1];
    assert_eq!((&action["target_group_arn"], &action["forward"]), (&json!("blue"), &json!([])));

    let action = &actions(&["blue"], long)[1];
    assert_eq!(action.get("target_group_arn"), None);
    assert_eq!(action["forward"][0]["target_group"], json!([{"arn": "blue"}]));

    let action = &actions(&["blue", "green"], short)[1];
    assert_eq!(action["forward"][0]["target_group"][1], json!({"arn": "green", "weight": 1}));
}

#[test]
fn a_listener_has_settings_unless_its_protocol_lacks_them() {
    let listeners = [
        "<ListenerArn>https</ListenerArn><Protocol>HTTPS</Protocol>",
        "<ListenerArn>tls</ListenerArn><Protocol>TLS</Protocol><AlpnPolicy><member>HTTP2Only</member></AlpnPolicy>",
    ];
    let header = [("routing.http.response.x_frame_options.header_value", "DENY")];
    let stub = untagged().on("DescribeListeners", Reply::xml(members("Listeners", listeners))).on_text(
        "DescribeListenerAttributes",
        "ListenerArn=https",
        settings(&header),
    );

    let read =
        stub.read(["https", "tls"].map(|id| resource("aws_lb_listener", json!({"id": id, "load_balancer_arn": "lb"}))));

    read[0].assert_has(json!({"routing_http_response_x_frame_options_header_value": "DENY"}));
    read[1].assert_has(json!({"alpn_policy": "HTTP2Only"}));
    assert_eq!(stub.calls("DescribeListeners").len(), 1);
}
