//! Network ACLs, a VPC's defaults, addresses, endpoint policies and key pairs.

use super::{items, listing};
use crate::harness::*;

fn entry(number: u32, egress: bool, rest: &str) -> String {
    format!("<ruleNumber>{number}</ruleNumber><egress>{egress}</egress><ruleAction>allow</ruleAction>{rest}")
}

fn acl() -> Stub {
    let entries = [
        entry(100, false, "<protocol>6</protocol><portRange><from>22</from><to>23</to></portRange>"),
        entry(100, true, "<protocol>58</protocol><icmpTypeCode><code>-1</code><type>128</type></icmpTypeCode>"),
        entry(32767, false, "<protocol>-1</protocol><cidrBlock>0.0.0.0/0</cidrBlock>"),
        entry(32768, true, "<protocol>-1</protocol><ipv6CidrBlock>::/0</ipv6CidrBlock>"),
    ];
    let association = "<networkAclAssociationId>aclassoc-1</networkAclAssociationId><subnetId>subnet-1</subnetId>";
    let acl = format!(
        "<networkAclId>acl-1</networkAclId>{}{}",
        items("entrySet", entries),
        items("associationSet", [association])
    );
    Stub::new().on("DescribeNetworkAcls", Reply::xml("<networkAclSet/><nextToken>second</nextToken>")).on_text(
        "DescribeNetworkAcls",
        "second",
        listing("networkAclSet", &acl),
    )
}

fn rule(acl: &str, number: u32, egress: bool) -> Resource {
    resource("aws_network_acl_rule", json!({"network_acl_id": acl, "rule_number": number, "egress": egress}))
}

fn association(id: &str) -> Resource {
    resource("aws_network_acl_association", json!({"id": id, "network_acl_id": "acl-1"}))
}

#[test]
fn an_acl_and_its_parts_share_one_listing_that_leaves_out_the_closing_denials() {
    let stub = acl();

    let read = stub.read([
        resource("aws_network_acl", json!({"id": "acl-1"})),
        rule("acl-1", 100, false),
        association("aclassoc-1"),
    ]);

    let ssh = json!({
        "rule_no": 100, "action": "allow", "protocol": "6", "from_port": 22, "to_port": 23, "icmp_code": null,
        "icmp_type": null, "cidr_block": null, "ipv6_cidr_block": null,
    });
    read[0].assert_has(json!({"ingress": [ssh], "subnet_ids": ["subnet-1"]}));
    let egress = read[0].found()["egress"].take();
    assert!(matches!(&egress.as_array().unwrap()[..], [only] if only["icmp_type"] == 128 && only["icmp_code"] == -1));
    read[1].assert_has(json!({"from_port": 22, "to_port": 23}));
    read[2].assert_has(json!({"network_acl_id": "acl-1", "subnet_id": "subnet-1"}));
    assert_eq!(stub.calls("DescribeNetworkAcls").len(), 2);
}

#[test]
fn an_acl_rule_is_found_by_its_direction_and_has_only_the_numbers_of_its_protocol() {
    let read = acl().read([rule("acl-1", 100, false), rule("acl-1", 100, true)]);

    assert_eq!(read[0].found().get("icmp_type"), None);
    read[1].assert_has(json!({"protocol": "58", "icmp_type": 128, "icmp_code": -1}));
    assert_eq!(read[1].found().get("from_port"), None);
}

#[test]
fn an_acl_or_a_part_that_is_not_listed_is_gone() {
    let acls = ["aws_network_acl", "aws_default_network_acl"].map(|name| resource(name, json!({"id": "acl-2"})));
    let parts = [rule("acl-1", 110, false), rule("acl-2", 100, false), association("aclassoc-2")];

    assert!(acl().read(acls.into_iter().chain(parts)).iter().all(Outcome::is_gone));
}

#[test]
fn only_a_subnet_that_still_exists_has_left_the_default_acl() {
    let recorded = json!({"id": "acl-1", "subnet_ids": ["subnet-1", "subnet-moved", "subnet-deleted"]});
    let read = |subnets| acl().on("DescribeSubnets", subnets).read_one("aws_default_network_acl", recorded.clone());

    let answered = read(listing("subnetSet", "<subnetId>subnet-moved</subnetId>"));
    let denied = read(Reply::error(403, "UnauthorizedOperation"));

    answered.assert_has(json!({"subnet_ids": ["subnet-1", "subnet-deleted"]}));
    assert_eq!(denied.unread_attributes(), [("subnet_ids", Cause::Denied)]);
}

#[test]
fn a_default_group_or_table_is_read_with_the_others() {
    let routes = items(
        "routeSet",
        [
            "<destinationCidrBlock>10.0.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId>",
            "<destinationCidrBlock>0.0.0.0/0</destinationCidrBlock><gatewayId>igw-1</gatewayId>",
        ],
    );
    let stub = Stub::new()
        .on(
            "DescribeSecurityGroups",
            listing("securityGroupInfo", "<groupId>a</groupId><groupName>default</groupName>"),
        )
        .on("DescribeRouteTables", listing("routeTableSet", &format!("<routeTableId>a</routeTableId>{routes}")));
    let types = ["aws_default_security_group", "aws_default_route_table"];

    let read = stub.read(["a", "b"].iter().flat_map(|id| types.map(|name| resource(name, json!({"id": id})))));

    read[0].assert_has(json!({"name": "default", "ingress": []}));
    assert_eq!(read[1].found()["route"][0]["gateway_id"], "igw-1");
    assert!(read[2].is_gone() && read[3].is_gone());
    assert_eq!((stub.calls("DescribeSecurityGroups").len(), stub.calls("DescribeRouteTables").len()), (1, 1));
}

#[test]
fn an_association_is_gone_once_its_address_is_moved_or_released() {
    let address = "<allocationId>eip-1</allocationId><associationId>new</associationId><instanceId>i-2</instanceId>";
    let stub = Stub::new().on("DescribeAddresses", listing("addressesSet", address));
    let association = |(id, address)| resource("aws_eip_association", json!({"id": id, "allocation_id": address}));

    let read = stub.read([("new", "eip-1"), ("old", "eip-1"), ("other", "eip-2")].map(association));

    read[0].assert_has(json!({"instance_id": "i-2"}));
    assert!(read[1].is_gone() && read[2].is_gone());
}

#[test]
fn an_endpoints_policy_goes_with_its_endpoint() {
    let endpoints = [
        "<vpcEndpointId>kept</vpcEndpointId><policyDocument>{}</policyDocument>",
        "<vpcEndpointId>deleted</vpcEndpointId><state>deleted</state>",
    ];
    let stub = Stub::new().on("DescribeVpcEndpoints", Reply::xml(items("vpcEndpointSet", endpoints))).on_text(
        "DescribeVpcEndpoints",
        "unknown",
        Reply::error(400, "InvalidVpcEndpointId.NotFound"),
    );
    let policy = |id| resource("aws_vpc_endpoint_policy", json!({"vpc_endpoint_id": id}));

    let read = stub.read(["kept", "deleted", "unknown"].map(policy));

    read[0].assert_has(json!({"policy": "{}"}));
    assert!(read[1].is_gone() && read[2].is_gone());
}

#[test]
fn one_missing_key_pair_does_not_hide_the_others() {
    let pair = r"<keyName>corp\deploy</keyName><keyPairId>key-1</keyPairId><keyFingerprint>1f:51</keyFingerprint>";
    let stub = Stub::new().on_text("DescribeKeyPairs", "KeyName.1=corp", listing("keySet", pair)).on_text(
        "DescribeKeyPairs",
        "missing",
        Reply::error(400, "InvalidKeyPair.NotFound"),
    );

    let read = stub.read([r"corp\deploy", "missing"].map(|name| resource("aws_key_pair", json!({"id": name}))));

    read[0].assert_has(json!({"fingerprint": "1f:51", "key_pair_id": "key-1"}));
    assert!(read[1].is_gone());
}
