//! EC2.

mod access;

use crate::harness::*;

fn items(set: &str, items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let items: String = items.into_iter().map(|item| format!("<item>{}</item>", item.as_ref())).collect();
    format!("<{set}>{items}</{set}>")
}

fn listing(set: &str, item: &str) -> Reply {
    Reply::xml(items(set, [item]))
}

#[test]
fn ids_go_in_filters_of_at_most_200_values() {
    let stub = Stub::new().answer("DescribeSubnets", |request| {
        let ids = request.values("Filter.1.Value.").into_iter().filter(|&id| id != "subnet-7");
        Reply::xml(items("subnetSet", ids.map(|id| format!("<subnetId>{id}</subnetId>"))))
    });

    let read = stub.read((0..450).map(|n| resource("aws_subnet", json!({"id": format!("subnet-{n}")}))));

    let sizes: Vec<_> = stub.calls("DescribeSubnets").iter().map(|call| call.values("Filter.1.Value.").len()).collect();
    assert_eq!(sizes, [200, 200, 50]);
    let missing: Vec<_> = read.iter().filter(|it| it.live_attributes().is_none()).collect();
    assert!(matches!(missing[..], [only] if only.is_gone() && only.recorded_str("id") == Some("subnet-7")));
}

#[test]
fn a_page_may_be_empty_and_still_have_a_next() {
    let stub = Stub::new()
        .on("DescribeSecurityGroups", Reply::xml("<securityGroupInfo/><nextToken>second</nextToken>"))
        .on_text(
            "DescribeSecurityGroups",
            "second",
            listing("securityGroupInfo", "<groupId>sg-1</groupId><groupName>web</groupName>"),
        );

    stub.read_one("aws_security_group", json!({"id": "sg-1"})).assert_has(json!({"name": "web"}));
}

#[test]
fn what_is_listed_after_its_deletion_is_gone() {
    let instance =
        items("instancesSet", ["<instanceId>x</instanceId><instanceState><name>terminated</name></instanceState>"]);
    let stub = Stub::new()
        .on("DescribeInstances", listing("reservationSet", &instance))
        .on("DescribeNatGateways", listing("natGatewaySet", "<natGatewayId>x</natGatewayId><state>deleted</state>"))
        .on("DescribeVolumes", listing("volumeSet", "<volumeId>x</volumeId><status>deleting</status>"))
        .on(
            "DescribeVpcEndpoints",
            listing("vpcEndpointSet", "<vpcEndpointId>x</vpcEndpointId><state>Deleted</state>"),
        );

    for type_name in ["aws_instance", "aws_nat_gateway", "aws_ebs_volume", "aws_vpc_endpoint"] {
        assert!(stub.read_one(type_name, json!({"id": "x"})).is_gone(), "{type_name}");
    }
}

#[test]
fn an_endpoint_that_is_no_longer_listed_is_gone() {
    let stub = Stub::new().on("DescribeVpcEndpoints", Reply::error(400, "InvalidVpcEndpointId.NotFound"));

    assert!(stub.read_one("aws_vpc_endpoint", json!({"id": "vpce-1"})).is_gone());
}

#[test]
fn a_denied_listing_is_not_a_deletion() {
    let stub = Stub::new().on("DescribeRouteTables", Reply::error(403, "UnauthorizedOperation"));

    let route = stub.read_one("aws_route", json!({"route_table_id": "rtb-1", "destination_cidr_block": "0.0.0.0/0"}));

    assert_eq!(route.cause(), Some(Cause::Denied));
}

#[test]
fn one_missing_launch_template_does_not_hide_the_others() {
    let template = "<launchTemplateId>lt-1</launchTemplateId><latestVersionNumber>7</latestVersionNumber>";
    let version = "<launchTemplateData>
        <instanceType>m5.large</instanceType><ebsOptimized>false</ebsOptimized>
        <instanceRequirements><memoryGiBPerVCpu><min>0.5</min></memoryGiBPerVCpu></instanceRequirements>
    </launchTemplateData>";
    let stub = Stub::new()
        .on("DescribeLaunchTemplates", listing("launchTemplates", template))
        .on_text("DescribeLaunchTemplates", "lt-2", Reply::error(400, "InvalidLaunchTemplateId.NotFound"))
        .on_text(
            "DescribeLaunchTemplateVersions",
            "LaunchTemplateVersion.1=7",
            listing("launchTemplateVersionSet", version),
        );

    let read = stub.read(["lt-1", "lt-2"].map(|id| resource("aws_launch_template", json!({"id": id}))));

    let found = read[0].found();
    assert_eq!(found["ebs_optimized"], "false");
    assert_eq!(found["instance_requirements"][0]["memory_gib_per_vcpu"], json!([{"min": 0.5, "max": null}]));
    assert_eq!(found.get("credit_specification"), None, "the provider does not send it for this type");
    assert!(read[1].is_gone());
}

#[test]
fn a_vpc_keeps_to_its_own_ipv6_range_and_survives_a_refused_setting() {
    let range = |id, cidr, state| {
        format!(
            "<associationId>{id}</associationId><ipv6CidrBlock>{cidr}</ipv6CidrBlock><ipv6Pool>Amazon</ipv6Pool>
             <ipv6CidrBlockState><state>{state}</state></ipv6CidrBlockState>"
        )
    };
    let ranges = [
        range("old", "a::/56", "disassociated"),
        range("own", "b::/56", "associated"),
        range("other", "c::/56", "associated"),
    ];
    let stub = Stub::new()
        .on(
            "DescribeVpcs",
            listing("vpcSet", &format!("<vpcId>vpc-1</vpcId>{}", items("ipv6CidrBlockAssociationSet", ranges))),
        )
        .on("DescribeVpcAttribute", Reply::xml("<enableDnsSupport><value>true</value></enableDnsSupport>"))
        .on_text("DescribeVpcAttribute", "enableDnsHostnames", Reply::error(503, "RequestLimitExceeded"))
        .on_text("DescribeVpcAttribute", "UsageMetrics", Reply::error(400, "InvalidParameterValue"));

    let vpc = stub.read_one("aws_vpc", json!({"id": "vpc-1", "ipv6_association_id": "own"}));

    vpc.assert_has(
        json!({"ipv6_cidr_block": "b::/56", "assign_generated_ipv6_cidr_block": true, "enable_dns_support": true}),
    );
    assert_eq!(vpc.unread_attributes(), [("enable_dns_hostnames", Cause::Throttled)]);
    assert_eq!(vpc.found().get("enable_network_address_usage_metrics"), None);
}

fn route_table() -> Stub {
    let routes = [
        "<destinationCidrBlock>10.0.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId>",
        "<destinationPrefixListId>pl-s3</destinationPrefixListId><gatewayId>vpce-s3</gatewayId>",
        "<destinationCidrBlock>169.254.171.0/24</destinationCidrBlock><gatewayId>VpcLattice</gatewayId>",
        "<destinationCidrBlock>198.19.0.1/32</destinationCidrBlock><instanceOwnerId>999999999999</instanceOwnerId>",
        "<destinationCidrBlock>10.9.0.0/16</destinationCidrBlock><gatewayId>vgw-1</gatewayId>
         <origin>EnableVgwRoutePropagation</origin>",
        "<destinationIpv6CidrBlock>2001:db8::/32</destinationIpv6CidrBlock><gatewayId>vpce-firewall</gatewayId>",
    ];
    let table = format!("<routeTableId>rtb-1</routeTableId><ownerId>{ACCOUNT}</ownerId>{}", items("routeSet", routes));
    Stub::new().on("DescribeRouteTables", listing("routeTableSet", &table))
}

#[test]
fn a_table_lists_the_routes_of_aws_only_if_the_state_does() {
    let targets = |recorded| {
        let found = route_table().read_one("aws_route_table", json!({"id": "rtb-1", "route": recorded})).found();
        let routes = found["route"].as_array().unwrap().iter();
        routes.map(|route| json!([route["gateway_id"], route["vpc_endpoint_id"]])).collect::<Value>()
    };

    assert_eq!(targets(json!([])), json!([[null, "vpce-firewall"]]));
    assert_eq!(targets(json!([{"cidr_block": "10.0.0.0/16"}])), json!([["local", null], [null, "vpce-firewall"]]));
}

#[test]
fn routes_and_associations_share_their_tables_reply() {
    let stub = route_table();

    let read = stub.read([
        resource("aws_route", json!({"route_table_id": "rtb-1", "destination_ipv6_cidr_block": "2001:0DB8:0::/32"})),
        resource("aws_route", json!({"route_table_id": "rtb-1", "destination_cidr_block": "10.9.0.0/16"})),
        resource("aws_route_table_association", json!({"route_table_id": "rtb-1", "id": "rtbassoc-1"})),
    ]);

    read[0].assert_has(json!({"vpc_endpoint_id": "vpce-firewall", "gateway_id": null}));
    assert!(read[1].is_gone(), "a propagated route does not stand in for a static one");
    assert!(read[2].is_gone());
    assert_eq!(stub.calls("DescribeRouteTables").len(), 1);
}

#[test]
fn a_group_of_another_account_is_named_with_that_account() {
    let peers = items("groups", ["<userId>999999999999</userId><groupId>sg-2</groupId>"]);
    let permission = format!("<ipProtocol>50</ipProtocol>{peers}");
    let group = format!("<groupId>sg-1</groupId><ownerId>{ACCOUNT}</ownerId>{}", items("ipPermissions", [permission]));
    let stub = Stub::new().on("DescribeSecurityGroups", listing("securityGroupInfo", &group));
    let rule = |kind| {
        let peer = "999999999999/sg-2";
        json!({"security_group_id": "sg-1", "type": kind, "protocol": "50", "to_port": 65535, "source_security_group_id": peer})
    };

    let read = stub.read([
        resource("aws_security_group", json!({"id": "sg-1"})),
        resource("aws_security_group_rule", rule("ingress")),
        resource("aws_security_group_rule", rule("egress")),
    ]);

    assert_eq!(read[0].found()["ingress"][0]["security_groups"], json!(["999999999999/sg-2"]));
    read[1].assert_has(json!({"source_security_group_id": "999999999999/sg-2"}));
    assert!(read[2].is_gone());
}

#[test]
fn a_rule_keeps_the_states_spelling_of_protocol_and_ports() {
    let rule = "<securityGroupRuleId>sgr-1</securityGroupRuleId><ipProtocol>icmp</ipProtocol>
        <fromPort>-1</fromPort><toPort>-1</toPort>";
    let stub = Stub::new().on("DescribeSecurityGroupRules", listing("securityGroupRuleSet", rule));
    let read = |protocol| {
        let recorded = json!({"id": "sgr-1", "ip_protocol": protocol, "from_port": 8, "to_port": null});
        stub.read_one("aws_vpc_security_group_ingress_rule", recorded)
    };

    read("1").assert_has(json!({"ip_protocol": "1", "from_port": -1, "to_port": null}));
    read("6").assert_has(json!({"ip_protocol": "icmp"}));
}

/// An instance whose user data is `hello`, with a root volume that is tagged `Name = root` and `Team = default`.
fn instance(state: &str, association: &str) -> Stub {
    let interface = format!("<attachment><deviceIndex>0</deviceIndex></attachment>{association}");
    let instance = format!(
        "<instanceId>i-1</instanceId><instanceType>t3.micro</instanceType><rootDeviceName>/dev/xvda</rootDeviceName>
         <instanceState><name>{state}</name></instanceState>
         <iamInstanceProfile><arn>arn:aws:iam::1:instance-profile/team/web</arn></iamInstanceProfile>{}{}",
        items("networkInterfaceSet", [interface]),
        items("blockDeviceMapping", ["<deviceName>/dev/xvda</deviceName><ebs><volumeId>vol-1</volumeId></ebs>"]),
    );
    let tags = items("tagSet", ["<key>Name</key><value>root</value>", "<key>Team</key><value>default</value>"]);
    let credits = "<instanceId>i-1</instanceId><cpuCredits>unlimited</cpuCredits>";
    Stub::new()
        .on("DescribeInstances", listing("reservationSet", &items("instancesSet", [instance])))
        .on("DescribeInstanceAttribute", Reply::xml("<userData><value>aGVsbG8=</value></userData>"))
        .on("DescribeInstanceCreditSpecifications", listing("instanceCreditSpecificationSet", credits))
        .on("DescribeVolumes", listing("volumeSet", &format!("<volumeId>vol-1</volumeId>{tags}")))
}

#[test]
fn user_data_is_given_in_the_form_that_each_provider_records() {
    let sha1_of_hello = "aaf4c61ddcc5e8a2dabede0f3b482cd9aea9434d";
    let live = |recorded| {
        instance("running", "").read_one("aws_instance", json!({"id": "i-1", "user_data": recorded})).found()["user_data"].clone()
    };

    for unchanged in ["hello", "aGVsbG8=", sha1_of_hello] {
        assert_eq!(live(unchanged), unchanged);
    }
    for changed in ["", "goodbye", &sha1_of_hello.replace('a', "b")] {
        assert_eq!(live(changed), "hello");
    }
}

#[test]
fn a_public_address_is_compared_only_where_it_shows_the_setting() {
    let owned_by = |owner| format!("<association><ipOwnerId>{owner}</ipOwnerId></association>");
    let live = |state, association: &str| {
        let found = instance(state, association).read_one("aws_instance", json!({"id": "i-1"})).found();
        found.get("associate_public_ip_address").cloned()
    };

    assert_eq!(live("running", &owned_by("amazon")), Some(json!(true)));
    assert_eq!(live("running", ""), Some(json!(false)));
    assert_eq!(live("running", &owned_by(ACCOUNT)), Some(json!(true)), "an Elastic IP");
    assert_eq!(live("stopped", &owned_by(ACCOUNT)), Some(json!(true)));
    assert_eq!(live("stopped", ""), None);
    assert_eq!(instance("stopping", "").read_one("aws_instance", json!({"id": "i-1"})).cause(), Some(Cause::Busy));
}

#[test]
fn default_tags_on_a_volume_are_not_its_own() {
    let stub = instance("running", "");
    let root = json!({"volume_id": "vol-1", "tags": {}, "tags_all": {"Team": "default"}});
    let recorded = |volume_tags| json!({"id": "i-1", "tags_all": {"Team": "default"}, "root_block_device": [root], "volume_tags": volume_tags});

    let own = stub.read_one("aws_instance", recorded(json!(null)));
    let shared = stub.read_one("aws_instance", recorded(json!({"Name": "web"})));

    assert_eq!(own.found()["root_block_device"][0]["tags"], json!({"Name": "root"}));
    own.assert_has(json!({"iam_instance_profile": "web", "credit_specification": [{"cpu_credits": "unlimited"}]}));
    shared.assert_has(json!({"volume_tags": {"Name": "root"}}));
}

#[test]
fn denied_volumes_leave_the_rest_of_an_instance_checked() {
    let stub = instance("running", "").on("DescribeVolumes", Reply::error(403, "UnauthorizedOperation"));

    let read = stub.read_one("aws_instance", json!({"id": "i-1"}));

    read.assert_has(json!({"instance_type": "t3.micro"}));
    assert!(read.unread_attributes().contains(&("root_block_device", Cause::Denied)));
}

#[test]
fn a_nat_gateways_primary_address_need_not_come_first() {
    let addresses = [
        "<allocationId>second</allocationId><isPrimary>false</isPrimary>",
        "<allocationId>first</allocationId><isPrimary>true</isPrimary>",
    ];
    let gateway = format!("<natGatewayId>nat-1</natGatewayId>{}", items("natGatewayAddressSet", addresses));
    let stub = Stub::new().on("DescribeNatGateways", listing("natGatewaySet", &gateway));

    let read = stub.read_one("aws_nat_gateway", json!({"id": "nat-1"}));

    read.assert_has(json!({"allocation_id": "first", "secondary_allocation_ids": ["second"]}));
}
