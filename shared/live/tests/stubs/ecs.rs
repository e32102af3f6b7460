//! ECS.

use crate::harness::*;

fn service(cluster: &str, name: &str) -> Resource {
    resource("aws_ecs_service", json!({"cluster": cluster, "name": name, "desired_count": 0}))
}

fn read_service(mut live: Value, mut recorded: Value) -> Value {
    (live["serviceName"], recorded["name"]) = (json!("web"), json!("web"));
    let stub = Stub::new().on("DescribeServices", Reply::json(json!({"services": [live]})));
    stub.read_one("aws_ecs_service", recorded).found()
}

#[test]
fn services_are_described_ten_at_a_time_within_their_cluster() {
    let stub = Stub::new().answer("DescribeServices", |request| {
        let names = request.json["services"].as_array().unwrap().iter();
        Reply::json(json!({"services": names.map(|name| json!({"serviceName": name})).collect::<Vec<_>>()}))
    });
    let by_name = (0..11).map(|number| service("shop", &format!("web-{number}")));
    let others = [service("arn:aws:ecs:us-east-1:123456789012:cluster/shop", "api"), service("jobs", "api")];

    let read = stub.read(by_name.chain(others));

    assert!(read.iter().all(|service| service.found()["name"] == service.recorded_str("name").unwrap()));
    let mut sizes: Vec<_> =
        stub.calls("DescribeServices").iter().map(|call| call.json["services"].as_array().unwrap().len()).collect();
    sizes.sort_unstable();
    assert_eq!(sizes, [1, 2, 10]);
}

#[test]
fn a_service_is_gone_if_missing_or_inactive_but_not_for_another_failure() {
    let reply = json!({
        "services": [
            {"serviceName": "inactive", "status": "INACTIVE"},
            {"serviceName": "draining", "status": "DRAINING"},
        ],
        "failures": [{"arn": "service/missing", "reason": "MISSING"}, {"arn": "service/odd", "reason": "OTHER"}],
    });
    let stub = Stub::new().on("DescribeServices", Reply::json(reply)).on_text(
        "DescribeServices",
        "deleted",
        Reply::error(400, "ClusterNotFoundException"),
    );
    let services = ["odd", "inactive", "draining", "missing"].map(|name| service("shop", name));

    let read = stub.read(services.into_iter().chain([service("deleted", "web")]));

    assert_eq!(read[0].cause(), Some(Cause::Failed));
    assert!(read[1..].iter().all(Outcome::is_gone));
}

#[test]
fn a_count_that_moved_is_unchecked_if_its_target_cannot_be_read() {
    let stub = Stub::new()
        .on("DescribeServices", Reply::json(json!({"services": [{"serviceName": "web", "desiredCount": 4}]})))
        .on("DescribeScalableTargets", Reply::error(400, "AccessDeniedException"));

    let read = stub.read([service("shop", "web")]);

    assert_eq!(read[0].unread_attributes(), [("desired_count", Cause::Denied)]);
    assert_eq!(stub.calls("DescribeScalableTargets")[0].json["ResourceIds"], json!(["service/shop/web"]));
}

#[test]
fn a_daemons_count_is_not_compared() {
    let found = read_service(json!({"schedulingStrategy": "DAEMON", "desiredCount": 7}), json!({"desired_count": 3}));

    assert_eq!(found.get("desired_count"), None);
}

#[test]
fn a_service_has_capacity_providers_or_a_launch_type() {
    let live = |service| read_service(service, json!({"desired_count": 0}));

    let spot = live(json!({"capacityProviderStrategy": [{"capacityProvider": "FARGATE_SPOT", "weight": 2}]}));
    let plain = live(json!({"launchType": "FARGATE"}));

    assert_eq!(
        spot["capacity_provider_strategy"],
        json!([{"capacity_provider": "FARGATE_SPOT", "weight": 2, "base": 0}])
    );
    assert_eq!((&plain["launch_type"], plain.get("capacity_provider_strategy")), (&json!("FARGATE"), None));
}

#[test]
fn a_deployments_blocks_are_read_only_for_providers_that_read_them() {
    let connect = json!({"enabled": true, "namespace": "arn:namespace", "services": [{"portName": "http"}]});
    let live = json!({
        "deploymentConfiguration": {"strategy": "BLUE_GREEN", "bakeTimeInMinutes": 0},
        "deployments": [
            {"status": "ACTIVE"},
            {"status": "PRIMARY", "serviceConnectConfiguration": connect, "volumeConfigurations": [{"name": "data"}]},
        ],
    });

    let recent = read_service(live.clone(), json!({"desired_count": 0, "deployment_configuration": [{}]}));
    let older = read_service(live, json!({"desired_count": 0}));

    assert_eq!(recent["service_connect_configuration"][0]["service"][0]["port_name"], "http");
    assert_eq!(recent["volume_configuration"], json!([{"name": "data", "managed_ebs_volume": []}]));
    assert_eq!(recent["deployment_configuration"][0]["bake_time_in_minutes"], "0");
    assert_eq!(older.get("service_connect_configuration"), None);
}

#[test]
fn a_cluster_is_gone_if_missing_or_inactive() {
    let reply = json!({
        "clusters": [{"clusterName": "inactive", "status": "INACTIVE"}],
        "failures": [{"arn": "arn:cluster/missing", "reason": "MISSING"}],
    });
    let clusters = ["inactive", "missing"].map(|name| resource("aws_ecs_cluster", json!({"name": name})));

    assert!(Stub::new().on("DescribeClusters", Reply::json(reply)).read(clusters).iter().all(Outcome::is_gone));
}

#[test]
fn a_definition_that_tracks_the_latest_revision_has_its_containers_compared() {
    let latest = json!({"taskDefinitionArn": "arn:web:2", "containerDefinitions": [{"image": "web:2"}]});
    let stub = Stub::new().on("DescribeTaskDefinition", Reply::json(json!({"taskDefinition": latest})));

    let read =
        stub.read_one("aws_ecs_task_definition", json!({"arn": "arn:web:1", "family": "web", "track_latest": true}));

    read.assert_has(json!({"container_definitions": r#"[{"image":"web:2"}]"#}));
    assert_eq!(stub.calls("DescribeTaskDefinition")[0].json["taskDefinition"], "web");
}

#[test]
fn only_one_client_exception_means_that_a_definition_is_gone() {
    let read = |message| {
        let stub =
            Stub::new().on("DescribeTaskDefinition", Reply::Error { status: 400, code: "ClientException", message });
        stub.read_one("aws_ecs_task_definition", json!({"arn": "arn:web:1"}))
    };

    assert!(read("Unable to describe task definition.").is_gone());
    assert_eq!(read("Something else went wrong.").cause(), Some(Cause::Failed));
}

fn capacity_provider(arn: &str) -> Resource {
    resource("aws_ecs_capacity_provider", json!({"id": arn}))
}

#[test]
fn capacity_providers_are_asked_for_by_the_hundred_and_come_by_the_ten() {
    let stub = Stub::new().answer("DescribeCapacityProviders", |request| {
        let arns = request.json["capacityProviders"].as_array().unwrap();
        assert!(arns.len() <= 100 && request.json["include"] == json!(["TAGS"]));
        let from: usize = request.json["nextToken"].as_str().map_or(0, |token| token.parse().unwrap());
        let page = arns.iter().skip(from).take(10).map(|arn| json!({"capacityProviderArn": arn, "name": arn}));
        let token = (from + 10 < arns.len()).then(|| (from + 10).to_string());
        Reply::json(json!({"capacityProviders": page.collect::<Value>(), "nextToken": token}))
    });

    let read = stub.read((0..105).map(|number| capacity_provider(&format!("hosts-{number}"))));

    assert!(read.iter().all(|provider| provider.found()["name"] == provider.recorded_str("id").unwrap()));
    assert_eq!(stub.calls("DescribeCapacityProviders").len(), 11);
}

#[test]
fn a_capacity_provider_is_gone_if_missing_or_inactive_but_not_for_another_failure() {
    let read = |reason| {
        let inactive = json!({"capacityProviderArn": "a", "status": "INACTIVE"});
        let reply = json!({"capacityProviders": [inactive], "failures": [{"arn": "b", "reason": reason}]});
        Stub::new().on("DescribeCapacityProviders", Reply::json(reply)).read(["a", "b"].map(capacity_provider))
    };

    assert!(read("MISSING").iter().all(Outcome::is_gone));
    assert_eq!(read("OTHER")[1].cause(), Some(Cause::Failed));
}

#[test]
fn managed_instances_have_their_role_network_and_requirements() {
    let template = json!({
        "ec2InstanceProfileArn": "profile",
        "networkConfiguration": {"subnets": ["subnet-1"], "securityGroups": ["sg-1"]},
        "instanceRequirements": {"vCpuCount": {"min": 2}, "memoryMiB": {"min": 1024, "max": 4096}},
    });
    let instances = json!({"infrastructureRoleArn": "role", "instanceLaunchTemplate": template});
    let provider = json!({"capacityProviderArn": "a", "cluster": "shop", "managedInstancesProvider": instances});
    let stub = Stub::new().on("DescribeCapacityProviders", Reply::json(json!({"capacityProviders": [provider]})));

    let read = stub.read([capacity_provider("a")]).remove(0);

    read.assert_has(json!({"cluster": "shop", "auto_scaling_group_provider": []}));
    let instances = &read.found()["managed_instances_provider"][0];
    let template = &instances["instance_launch_template"][0];
    assert_eq!(instances["infrastructure_role_arn"], "role");
    assert_eq!(template["network_configuration"], json!([{"subnets": ["subnet-1"], "security_groups": ["sg-1"]}]));
    assert_eq!(template["instance_requirements"][0]["memory_mib"], json!([{"min": 1024, "max": 4096}]));
}

#[test]
fn a_clusters_capacity_providers_are_read_with_it_and_go_with_it() {
    let clusters = json!([
        {"clusterName": "shop", "capacityProviders": ["FARGATE"]},
        {"clusterName": "retired", "status": "INACTIVE"},
    ]);
    let stub = Stub::new().on("DescribeClusters", Reply::json(json!({"clusters": clusters})));
    let providers = |name| resource("aws_ecs_cluster_capacity_providers", json!({"cluster_name": name}));

    let read =
        stub.read([providers("shop"), providers("retired"), resource("aws_ecs_cluster", json!({"name": "shop"}))]);

    read[0].assert_has(json!({"capacity_providers": ["FARGATE"], "default_capacity_provider_strategy": []}));
    assert!(read[1].is_gone());
    assert_eq!(stub.calls("DescribeClusters").len(), 1);
}
