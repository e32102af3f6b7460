//! Networks: VPCs, their firewalls, routes, gateways and endpoints.

use super::family::*;
use super::row::Fact::*;
use super::row::{Table, about, at};

const GROUP: Parent = by_id("aws_security_group|aws_default_security_group");
const ROUTE_TABLE: Parent = by_id("aws_route_table|aws_default_route_table");
const ACL: Parent = by_id("aws_network_acl|aws_default_network_acl");
const ENDPOINT: Parent = by_id("aws_vpc_endpoint");
const ACL_RULE: Owner = adds("aws_network_acl_rule", "network_acl_id", &["rule_number"]).holding(EVERY_FIELD);
const DESTINATION: &[&str] = &["destination_cidr_block", "destination_ipv6_cidr_block", "destination_prefix_list_id"];

const fn by_id(types: &'static str) -> Parent {
    Parent { types, key: "id" }
}

const fn group_rule(type_name: &'static str) -> Owner {
    Owner { member: Member::GroupRule, ..adds(type_name, "security_group_id", &[]) }
}

#[rustfmt::skip]
pub(super) const TABLE: Table = Table {
    about: &[
        about("aws_vpc|awscc_ec2_vpc", &[
            at("enable_dns_support", Default("true")),
            at("instance_tenancy", Default("default")),
        ]),
        about("aws_subnet", &[at("private_dns_hostname_type_on_launch", Default("ip-name"))]),
        about("aws_subnet|aws_vpc", &[]).judged_by("aws_eks_cluster"),
        about("aws_nat_gateway", &[at("connectivity_type", Default("public")), at("availability_mode", Default("zonal"))]),
        about("aws_flow_log", &[
            at("max_aggregation_interval", Default("600")),
            at("destination_options.file_format", Default("plain-text")),
        ]),
        about("aws_security_group", &[at("description", Default("Managed by Terraform"))]),
        about("aws_vpc_security_group_*_rule", &[
            at("from_port|to_port", Default("-1")),
            at("from_port|to_port", UnusedWhen { switch: "ip_protocol", is: "-1|all" }),
        ]),
        about("aws_security_group_rule|aws_network_acl_rule", &[
            at("from_port|to_port", UnusedWhen { switch: "protocol", is: "-1|all" }),
        ]),
        // An apply records the name that the configuration has, and EC2 knows only numbers.
        about("aws_*network_acl|aws_network_acl_rule", &[
            at("*protocol", Synonyms(&["2", "igmp"])),
            at("*protocol", Synonyms(&["4", "ipv4"])),
            at("*protocol", Synonyms(&["41", "ipv6"])),
            at("*protocol", Synonyms(&["47", "gre"])),
            at("*protocol", Synonyms(&["50", "esp"])),
            at("*protocol", Synonyms(&["51", "ah"])),
            at("*protocol", Synonyms(&["icmpv6", "ipv6-icmp"])),
            at("*protocol", Synonyms(&["103", "pim"])),
            at("*protocol", Synonyms(&["112", "vrrp"])),
            at("*protocol", Synonyms(&["115", "l2tp"])),
            at("*protocol", Synonyms(&["132", "sctp"])),
        ]),
        about("aws_*network_acl", &[
            at("*.from_port|*.to_port", OffWhen { switch: "protocol", is: "1|2|4|41|47|50|51|58|103|112|115|132" }),
            at("*.icmp_type|*.icmp_code", OffWhen { switch: "protocol", is: "-1|6|17" }),
        ]),
        about("aws_default_network_acl", &[]).judged_by("aws_subnet|aws_network_acl"),
        about("aws_vpc_endpoint", &[at("subnet_configuration", Repeats { lists: &["subnet_ids"], key: "subnet_id" })]),
    ],
    families: &[
        GROUP.members("ingress", Member::GroupRule, &[
            group_rule("aws_security_group_rule").only_if("type", "ingress"),
            group_rule("aws_vpc_security_group_ingress_rule"),
        ]).guarded(),
        GROUP.members("egress", Member::GroupRule, &[
            group_rule("aws_security_group_rule").only_if("type", "egress"),
            group_rule("aws_vpc_security_group_egress_rule"),
        ]).guarded(),
        ROUTE_TABLE.members("route", Member::Field(&["cidr_block", "ipv6_cidr_block", "destination_prefix_list_id"]), &[
            adds("aws_route", "route_table_id", DESTINATION).holding(EVERY_FIELD),
        ]).guarded(),
        ROUTE_TABLE.list("propagating_vgws", &[
            adds("aws_vpn_gateway_route_propagation", "route_table_id", &["vpn_gateway_id"]),
        ]),
        ACL.members("ingress", Member::Field(&["rule_no"]), &[ACL_RULE.only_if("egress", "false")]).guarded(),
        ACL.members("egress", Member::Field(&["rule_no"]), &[ACL_RULE.only_if("egress", "true")]).guarded(),
        ACL.list("subnet_ids", &[adds("aws_network_acl_association", "network_acl_id", &["subnet_id"])]),
        ENDPOINT.list("route_table_ids", &[
            adds("aws_vpc_endpoint_route_table_association", "vpc_endpoint_id", &["route_table_id"]),
        ]),
        ENDPOINT.list("subnet_ids", &[adds("aws_vpc_endpoint_subnet_association", "vpc_endpoint_id", &["subnet_id"])]),
        ENDPOINT.list("security_group_ids", &[
            adds("aws_vpc_endpoint_security_group_association", "vpc_endpoint_id", &["security_group_id"]),
        ]),
        ENDPOINT.mirror("policy", &[sets("aws_vpc_endpoint_policy", "vpc_endpoint_id")]),
        ENDPOINT.mirror("private_dns_enabled", &[sets("aws_vpc_endpoint_private_dns", "vpc_endpoint_id")]),
        by_id("aws_vpc_endpoint_service").list("allowed_principals", &[
            adds("aws_vpc_endpoint_service_allowed_principal", "vpc_endpoint_service_id", &["principal_arn"]),
        ]),
        by_id("aws_nat_gateway").list("secondary_allocation_ids", &[
            adds("aws_nat_gateway_eip_association", "nat_gateway_id", &["allocation_id"]),
        ]),
        by_id("aws_ec2_managed_prefix_list").members("entry", Member::Field(&["cidr"]), &[
            adds("aws_ec2_managed_prefix_list_entry", "prefix_list_id", &["cidr"]),
        ]),
        by_id("aws_internet_gateway").mirror("vpc_id", &[sets("aws_internet_gateway_attachment", "internet_gateway_id")]),
        by_id("aws_vpn_gateway").mirror("vpc_id", &[sets("aws_vpn_gateway_attachment", "vpn_gateway_id")]),
        by_id("aws_vpc").mirror("ipv6_cidr_block*|assign_generated_ipv6_cidr_block|ipv6_ipam_pool_id", &[
            sets("aws_vpc_ipv6_cidr_block_association", "vpc_id").holding(&[
                same("ipv6_cidr_block|ipv6_ipam_pool_id"),
                implied("ipv6_cidr_block_network_border_group|assign_generated_ipv6_cidr_block"),
            ]),
        ]),
        by_id("aws_vpc_peering_connection").mirror("accepter|requester", &[
            sets("aws_vpc_peering_connection_options", "vpc_peering_connection_id"),
            sets("aws_vpc_peering_connection_accepter", "vpc_peering_connection_id"),
        ]),
        by_id("aws_vpc_peering_connection_accepter").mirror("accepter|requester", &[
            sets("aws_vpc_peering_connection_options", "vpc_peering_connection_id"),
        ]),
        by_id("aws_ec2_client_vpn_endpoint").mirror("vpc_id", &[
            sets("aws_ec2_client_vpn_network_association", "client_vpn_endpoint_id"),
        ]),
    ],
};
