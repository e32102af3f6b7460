//! RDS.

use crate::harness::*;

#[test]
fn a_subnet_group_is_read_although_its_tags_are_denied() {
    let group = "<DBSubnetGroups><DBSubnetGroup>
        <DBSubnetGroupName>orders</DBSubnetGroupName><DBSubnetGroupArn>arn:subgrp</DBSubnetGroupArn>
        <Subnets><Subnet><SubnetIdentifier>subnet-1</SubnetIdentifier></Subnet></Subnets>
    </DBSubnetGroup></DBSubnetGroups>";
    let stub = Stub::new()
        .on("DescribeDBSubnetGroups", Reply::xml(group))
        .on("ListTagsForResource", Reply::error(403, "AccessDenied"));

    let read = stub.read_one("aws_db_subnet_group", json!({"name": "orders"}));

    assert_eq!(read.found(), json!({"name": "orders", "description": null, "subnet_ids": ["subnet-1"]}));
    assert_eq!(read.unread_attributes(), [("tags", Cause::Denied)]);
}

fn cluster(name: &str, members: &str) -> String {
    format!("<DBCluster><DBClusterIdentifier>{name}</DBClusterIdentifier>{members}</DBCluster>")
}

fn instance(name: &str, members: &str) -> String {
    format!("<DBInstance><DBInstanceIdentifier>{name}</DBInstanceIdentifier>{members}</DBInstance>")
}

pub fn clusters(name: &str, members: &str) -> Reply {
    Reply::xml(format!("<DBClusters>{}</DBClusters>", cluster(name, members)))
}

pub fn instances(name: &str, members: &str) -> Reply {
    Reply::xml(format!("<DBInstances>{}</DBInstances>", instance(name, members)))
}

pub const MEMBER_AND_RANGE: &str = "
    <DBClusterMembers><DBClusterMember><DBInstanceIdentifier>orders-0</DBInstanceIdentifier></DBClusterMember></DBClusterMembers>
    <ServerlessV2ScalingConfiguration><MinCapacity>0.5</MinCapacity><MaxCapacity>8.0</MaxCapacity></ServerlessV2ScalingConfiguration>";

fn orders(recorded: Value) -> Resource {
    let mut cluster = resource("aws_rds_cluster", recorded);
    cluster.recorded.as_mut().unwrap().insert("cluster_identifier".into(), "orders".into());
    cluster
}

#[test]
fn clusters_are_found_on_later_pages_and_in_any_case() {
    let first_page = format!("<DBClusters>{}</DBClusters><Marker>page-2</Marker>", cluster("a", ""));
    let tags = "<TagList><Tag><Key>Team</Key><Value>data</Value></Tag><Tag><Key>Bare</Key></Tag></TagList>";
    let stub = Stub::new().on("DescribeDBClusters", Reply::xml(first_page)).on_text(
        "DescribeDBClusters",
        "page-2",
        clusters("b", tags),
    );

    let read = stub.read(["a", "B", "c"].map(|name| resource("aws_rds_cluster", json!({"cluster_identifier": name}))));

    let tags = json!({"Team": "data", "Bare": ""});
    read[1].assert_has(json!({"cluster_identifier": "b", "tags": tags, "tags_all": tags}));
    assert_eq!(read.iter().map(Outcome::is_gone).collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn a_cluster_brings_its_members_when_its_range_differs_and_shares_them_with_their_reader() {
    let stub = Stub::new()
        .on("DescribeDBClusters", clusters("orders", MEMBER_AND_RANGE))
        .on("DescribeDBInstances", instances("orders-0", "<DBInstanceClass>db.r6g.large</DBInstanceClass>"));
    let member = resource("aws_rds_cluster_instance", json!({"identifier": "orders-0"}));

    let read = stub.read([orders(json!({"serverlessv2_scaling_configuration": []})), member]);

    read[0].assert_has(json!({"serverlessv2_scaling_configuration": [{"min_capacity": 0.5, "max_capacity": 8}]}));
    assert_eq!(read[0].evidence("aws_rds_cluster_instance")[0]["instance_class"], "db.r6g.large");
    assert_eq!(stub.calls("DescribeDBInstances").len(), 1);
}

#[test]
fn what_needs_the_members_is_unchecked_when_they_cannot_be_read() {
    let stub = Stub::new()
        .on("DescribeDBClusters", clusters("orders", MEMBER_AND_RANGE))
        .on("DescribeDBInstances", Reply::error(400, "Throttling"));

    let read = stub.read([orders(json!({"serverlessv2_scaling_configuration": [], "cluster_members": ["orders-0"]}))]);

    assert_eq!(read[0].unread_attributes(), [("serverlessv2_scaling_configuration", Cause::Throttled)]);
    assert_eq!(read[0].found().get("serverlessv2_scaling_configuration"), None);
}

#[test]
fn a_member_brings_its_cluster_when_its_version_differs() {
    let member = "<DBClusterIdentifier>orders</DBClusterIdentifier><EngineVersion>16.4</EngineVersion>";
    let stub = Stub::new()
        .on("DescribeDBInstances", instances("orders-0", member))
        .on("DescribeDBClusters", clusters("orders", "<EngineVersion>16.4</EngineVersion>"));

    let read = stub.read_one("aws_rds_cluster_instance", json!({"identifier": "orders-0", "engine_version": "16.3"}));

    assert_eq!(read.evidence("aws_rds_cluster"), [json!({"cluster_identifier": "orders", "engine_version": "16.4"})]);
}

#[test]
fn a_passing_status_is_busy_and_a_lasting_one_is_read() {
    for (status, cause) in
        [("modifying", Some(Cause::Busy)), ("configuring-log-exports", Some(Cause::Busy)), ("stopped", None)]
    {
        let stub = Stub::new().on("DescribeDBClusters", clusters("orders", &format!("<Status>{status}</Status>")));
        assert_eq!(stub.read([orders(json!({}))])[0].cause(), cause, "{status}");
    }
}

#[test]
fn a_cluster_has_left_its_global_cluster_only_if_that_says_so() {
    let global = |arn| {
        let members = format!("<GlobalClusterMember><DBClusterArn>{arn}</DBClusterArn></GlobalClusterMember>");
        let cluster = format!("<GlobalClusterMembers>{members}</GlobalClusterMembers>");
        Reply::xml(format!("<GlobalClusters><GlobalClusterMember>{cluster}</GlobalClusterMember></GlobalClusters>"))
    };
    let not_found = Reply::error(404, "GlobalClusterNotFoundFault");
    for (reply, expected) in [(global("arn:orders"), Some("world")), (global("arn:other"), None), (not_found, None)] {
        let stub = Stub::new()
            .on("DescribeDBClusters", clusters("orders", "<DBClusterArn>arn:orders</DBClusterArn>"))
            .on("DescribeGlobalClusters", reply);
        let read = stub.read([orders(json!({"global_cluster_identifier": "world"}))]);
        read[0].assert_has(json!({"global_cluster_identifier": expected}));
    }
}

#[test]
fn changes_that_wait_for_the_maintenance_window_are_queued_but_not_a_password() {
    let pending = "<DBInstanceClass>db.t4g.micro</DBInstanceClass>
        <EnabledCloudwatchLogsExports><member>audit</member><member>error</member></EnabledCloudwatchLogsExports>
        <PendingModifiedValues>
            <DBInstanceClass>db.t4g.large</DBInstanceClass><MasterUserPassword>****</MasterUserPassword>
            <PendingCloudwatchLogsExports>
                <LogTypesToEnable><member>general</member></LogTypesToEnable>
                <LogTypesToDisable><member>audit</member></LogTypesToDisable>
            </PendingCloudwatchLogsExports>
        </PendingModifiedValues>";
    let stub = Stub::new().on("DescribeDBInstances", instances("main", pending));

    let read = stub.read_one("aws_db_instance", json!({"identifier": "main"}));

    read.assert_has(json!({"instance_class": "db.t4g.micro"}));
    let queued = json!({"instance_class": "db.t4g.large", "enabled_cloudwatch_logs_exports": ["error", "general"]});
    assert_eq!(Value::from(read.queued), queued);
}

#[test]
fn a_renamed_instance_is_followed_and_a_deleted_one_is_gone() {
    let stub = Stub::new().on("DescribeDBInstances", Reply::xml("<DBInstances/>")).on_text(
        "DescribeDBInstances",
        "db-ONE",
        instances("new-name", "<DbiResourceId>db-ONE</DbiResourceId>"),
    );

    let read = stub.read(
        [("old-name", "db-ONE"), ("deleted", "db-TWO")]
            .map(|(name, id)| resource("aws_db_instance", json!({"identifier": name, "resource_id": id}))),
    );

    read[0].assert_has(json!({"identifier": "new-name"}));
    assert!(read[1].is_gone());
}

#[test]
fn an_instance_is_spelled_as_the_provider_would_record_it() {
    let replica = "<DBInstanceArn>arn:aws:rds:us-east-1:123456789012:db:main</DBInstanceArn>
        <ReadReplicaSourceDBInstanceIdentifier>source</ReadReplicaSourceDBInstanceIdentifier>
        <DbInstancePort>0</DbInstancePort><Endpoint><Port>5432</Port></Endpoint>
        <MasterUserSecret><KmsKeyId>arn:aws:kms:us-east-1:123456789012:key/1234</KmsKeyId></MasterUserSecret>";
    let stub = Stub::new().on("DescribeDBInstances", instances("main", replica));
    let source = "arn:aws:rds:us-east-1:123456789012:db:source";
    let as_configured = json!({"identifier": "main", "replicate_source_db": source, "port": 5432,
        "manage_master_user_password": true, "master_user_secret_kms_key_id": "1234"});
    stub.read_one("aws_db_instance", as_configured.clone()).assert_has(as_configured);

    let imported = json!({"identifier": "main", "manage_master_user_password": null, "master_user_secret": [{}]});
    assert_eq!(stub.read_one("aws_db_instance", imported).found().get("manage_master_user_password"), None);

    let unmanaged = json!({"identifier": "main", "manage_master_user_password": null, "master_user_secret": []});
    stub.read_one("aws_db_instance", unmanaged).assert_has(json!({"manage_master_user_password": true}));
}

fn parameters(source: &str, parameters: &[(&str, &str)], rest: &str) -> Reply {
    let parameter = |(name, value): &(&str, &str)| {
        let members = format!("<ParameterName>{name}</ParameterName><ParameterValue>{value}</ParameterValue>");
        format!("<Parameter>{members}<Source>{source}</Source></Parameter>")
    };
    Reply::xml(format!("<Parameters>{}</Parameters>{rest}", parameters.iter().map(parameter).collect::<String>()))
}

#[test]
fn parameters_are_those_of_the_user_and_the_recorded_ones_that_repeat_a_default() {
    for (type_name, group, describe_groups, describe) in [
        ("aws_db_parameter_group", "DBParameterGroup", "DescribeDBParameterGroups", "DescribeDBParameters"),
        (
            "aws_rds_cluster_parameter_group",
            "DBClusterParameterGroup",
            "DescribeDBClusterParameterGroups",
            "DescribeDBClusterParameters",
        ),
    ] {
        let stub = Stub::new()
            .on(
                describe_groups,
                Reply::xml(format!("<{group}s><{group}><Description>d</Description></{group}></{group}s>")),
            )
            .on("ListTagsForResource", Reply::xml("<TagList/>"))
            .on(describe, parameters("engine-default", &[("DateStyle", "ISO"), ("unrecorded", "1")], ""))
            .on_text(describe, "parameter-name", Reply::xml("<Parameters/>"))
            .on_text(describe, "Source=user", parameters("user", &[("work_mem", "64")], "<Marker>page-2</Marker>"))
            .on_text(describe, "page-2", parameters("user", &[("Stray", "on")], ""));
        let recorded = json!([{"name": "work_mem", "value": "32"}, {"name": "datestyle", "value": "ISO"}]);

        let read = stub.read_one(type_name, json!({"name": "main", "parameter": recorded}));

        read.assert_has(json!({"parameter": [
            {"name": "work_mem", "value": "64"}, {"name": "stray", "value": "on"}, {"name": "datestyle", "value": "ISO"},
        ]}));
    }
}

#[test]
fn each_kind_of_group_has_its_way_of_saying_not_found() {
    for (type_name, operation, code) in [
        ("aws_db_subnet_group", "DescribeDBSubnetGroups", "DBSubnetGroupNotFoundFault"),
        ("aws_db_parameter_group", "DescribeDBParameterGroups", "DBParameterGroupNotFound"),
        ("aws_rds_cluster_parameter_group", "DescribeDBClusterParameterGroups", "DBParameterGroupNotFound"),
    ] {
        let stub = Stub::new().on(operation, Reply::error(404, code));
        assert!(stub.read_one(type_name, json!({"name": "main"})).is_gone(), "{type_name}");
    }
}

#[test]
fn a_cluster_with_autoscaled_replicas_brings_its_scaling_target() {
    let replica = "application-autoscaling-1234";
    let target = crate::applicationautoscaling::target("cluster:orders", "rds:cluster:ReadReplicaCount", 3);
    let stub = Stub::new()
        .on("DescribeDBClusters", clusters("orders", &MEMBER_AND_RANGE.replace("orders-0", replica)))
        .on("DescribeDBInstances", instances(replica, ""))
        .on_text("DescribeScalableTargets", "cluster:orders", Reply::json(json!({"ScalableTargets": [target]})));

    let read = stub.read([orders(json!({"cluster_members": []}))]);

    assert_eq!(read[0].evidence("aws_appautoscaling_target")[0]["max_capacity"], 3);
}

#[test]
fn a_recorded_parameter_without_a_value_is_empty() {
    let valueless = ["sql_mode", "init_connect", "unrecorded"]
        .map(|name| format!("<Parameter><ParameterName>{name}</ParameterName></Parameter>"));
    let group = "<DBClusterParameterGroups><DBClusterParameterGroup/></DBClusterParameterGroups>";
    let stub = Stub::new()
        .on("DescribeDBClusterParameterGroups", Reply::xml(group))
        .on("ListTagsForResource", Reply::xml("<TagList/>"))
        .on("DescribeDBClusterParameters", Reply::xml(format!("<Parameters>{}</Parameters>", valueless.concat())));
    let recorded = json!([{"name": "sql_mode", "value": ""}, {"name": "init_connect", "value": "SET x"}]);

    let read = stub.read_one("aws_rds_cluster_parameter_group", json!({"name": "main", "parameter": recorded}));

    read.assert_has(json!({"parameter": [{"name": "sql_mode", "value": ""}, {"name": "init_connect", "value": ""}]}));
}

#[test]
fn an_instance_is_compared_during_work_that_can_last_for_days() {
    for status in ["backing-up", "storage-config-upgrade", "storage-initialization", "storage-optimization"] {
        let fields =
            format!("<DBInstanceStatus>{status}</DBInstanceStatus><PubliclyAccessible>true</PubliclyAccessible>");
        let stub = Stub::new().on("DescribeDBInstances", instances("main", &fields));

        stub.read_one("aws_db_instance", json!({"identifier": "main"}))
            .assert_has(json!({"publicly_accessible": true}));
    }
}
