//! Which resources manage a part of another: one row for each attribute that shows their work.

/// An attribute of a parent whose members, or whose whole value, separate resources can manage.
pub(crate) struct Family {
    pub parents: &'static str,
    /// The attribute by which owners name the parent.
    pub parent_key: &'static str,
    pub attribute: &'static str,
    pub member: Member,
    pub owners: &'static [Owner],
    /// A member that nothing owns opens access, so it is drift even where a plan leaves it alone.
    pub is_guarded: bool,
}

/// What identifies a member, on the parent or on its owner.
#[derive(Clone, Copy)]
pub(crate) enum Member {
    /// The member is a string.
    Itself,
    /// The first of these fields that is set. A dotted name reaches into a block.
    Field(&'static [&'static str]),
    /// The member is an entry of a map.
    MapKey,
    GroupRule,
    /// The owner manages all of the attribute. It may hold a copy under the same name.
    Whole,
}

pub(crate) struct Owner {
    pub type_name: &'static str,
    /// The attribute that names one parent or several.
    pub parent: &'static str,
    pub member: Member,
    /// An attribute and the value that it must have.
    pub only_if: Option<(&'static str, &'static str)>,
}

use Member::{Field, GroupRule, Itself, MapKey, Whole};

const fn owner(type_name: &'static str, parent: &'static str, member: Member) -> Owner {
    Owner { type_name, parent, member, only_if: None }
}

const fn owner_if(
    type_name: &'static str,
    parent: &'static str,
    member: Member,
    only_if: (&'static str, &'static str),
) -> Owner {
    Owner { type_name, parent, member, only_if: Some(only_if) }
}

/// Parent types, the key that owners know them by, and the attribute.
type Parent = (&'static str, &'static str, &'static str);

const fn family((parents, parent_key, attribute): Parent, member: Member, owners: &'static [Owner]) -> Family {
    Family { parents, parent_key, attribute, member, owners, is_guarded: false }
}

const fn guarded(parent: Parent, member: Member, owners: &'static [Owner]) -> Family {
    Family { is_guarded: true, ..family(parent, member, owners) }
}

/// A parent's attributes that only repeat what one other resource manages.
macro_rules! mirror {
    ($parents:literal . $key:literal, $attributes:literal <- $($owner:literal . $parent:literal),+) => {
        family(($parents, $key, $attributes), Whole, &[$(owner($owner, $parent, Whole)),+])
    };
}

/// A parent's list of strings, to which each owner adds some.
macro_rules! list {
    ($parents:literal . $key:literal, $attribute:literal <-
        $($owner:literal . $parent:literal => $($field:literal)|+),+) => {
        family(($parents, $key, $attribute), Itself, &[$(owner($owner, $parent, Field(&[$($field),+]))),+])
    };
}

const GROUPS: &str = "aws_security_group|aws_default_security_group";
const TABLES: &str = "aws_route_table|aws_default_route_table";
const ACLS: &str = "aws_network_acl|aws_default_network_acl";
const EC2: &str = "aws_vpc*|aws_subnet|aws_*security_group|aws_instance|aws_*route_table|aws_*_gateway|aws_eip|\
    aws_ebs_*|aws_network_*|aws_ec2_*|aws_ami*|aws_vpn_*|aws_default_*";
const DESTINATION: Member = Field(&[
    "cidr_block",
    "ipv6_cidr_block",
    "destination_cidr_block",
    "destination_ipv6_cidr_block",
    "destination_prefix_list_id",
]);
const NAME: Member = Field(&["name", "policy_name"]);
const POLICY: Member = Field(&["policy_arn"]);
const RULE_NUMBER: Member = Field(&["rule_no", "rule_number"]);

#[rustfmt::skip]
pub(crate) const FAMILIES: &[Family] = &[
    guarded((GROUPS, "id", "ingress"), GroupRule, &[
        owner_if("aws_security_group_rule", "security_group_id", GroupRule, ("type", "ingress")),
        owner("aws_vpc_security_group_ingress_rule", "security_group_id", GroupRule),
    ]),
    guarded((GROUPS, "id", "egress"), GroupRule, &[
        owner_if("aws_security_group_rule", "security_group_id", GroupRule, ("type", "egress")),
        owner("aws_vpc_security_group_egress_rule", "security_group_id", GroupRule),
    ]),
    guarded((TABLES, "id", "route"), DESTINATION, &[owner("aws_route", "route_table_id", DESTINATION)]),
    guarded((ACLS, "id", "ingress"), RULE_NUMBER, &[
        owner_if("aws_network_acl_rule", "network_acl_id", RULE_NUMBER, ("egress", "false")),
    ]),
    guarded((ACLS, "id", "egress"), RULE_NUMBER, &[
        owner_if("aws_network_acl_rule", "network_acl_id", RULE_NUMBER, ("egress", "true")),
    ]),

    guarded(("aws_iam_role", "name", "managed_policy_arns"), Itself, &[
        owner("aws_iam_role_policy_attachment", "role", POLICY),
        owner("aws_iam_policy_attachment", "roles", POLICY),
        owner("aws_iam_role_policy_attachments_exclusive", "role_name", Field(&["policy_arns"])),
    ]),
    guarded(("aws_iam_user", "name", "managed_policy_arns"), Itself, &[
        owner("aws_iam_user_policy_attachment", "user", POLICY),
        owner("aws_iam_policy_attachment", "users", POLICY),
        owner("aws_iam_user_policy_attachments_exclusive", "user_name", Field(&["policy_arns"])),
    ]),
    guarded(("aws_iam_group", "name", "managed_policy_arns"), Itself, &[
        owner("aws_iam_group_policy_attachment", "group", POLICY),
        owner("aws_iam_policy_attachment", "groups", POLICY),
        owner("aws_iam_group_policy_attachments_exclusive", "group_name", Field(&["policy_arns"])),
    ]),
    guarded(("aws_iam_role", "name", "inline_policy"), NAME, &[owner("aws_iam_role_policy", "role", NAME)]),
    guarded(("aws_iam_user", "name", "inline_policy"), NAME, &[owner("aws_iam_user_policy", "user", NAME)]),
    guarded(("aws_iam_group", "name", "inline_policy"), NAME, &[owner("aws_iam_group_policy", "group", NAME)]),

    list!("aws_autoscaling_group"."name", "target_group_arns" <-
        "aws_autoscaling_attachment"."autoscaling_group_name" => "lb_target_group_arn" | "alb_target_group_arn",
        "aws_autoscaling_traffic_source_attachment"."autoscaling_group_name" => "traffic_source.identifier"),
    list!("aws_autoscaling_group"."name", "load_balancers" <-
        "aws_autoscaling_attachment"."autoscaling_group_name" => "elb",
        "aws_autoscaling_traffic_source_attachment"."autoscaling_group_name" => "traffic_source.identifier"),
    list!("aws_rds_cluster"."cluster_identifier", "cluster_members" <-
        "aws_rds_cluster_instance"."cluster_identifier" => "identifier"),
    list!("aws_docdb_cluster"."cluster_identifier", "cluster_members" <-
        "aws_docdb_cluster_instance"."cluster_identifier" => "identifier"),
    list!("aws_rds_cluster"."cluster_identifier", "iam_roles" <-
        "aws_rds_cluster_role_association"."db_cluster_identifier" => "role_arn"),
    list!("aws_redshift_cluster"."cluster_identifier", "iam_roles" <-
        "aws_redshift_cluster_iam_roles"."cluster_identifier" => "iam_role_arns"),
    list!("aws_route_table|aws_default_route_table"."id", "propagating_vgws" <-
        "aws_vpn_gateway_route_propagation"."route_table_id" => "vpn_gateway_id"),
    list!("aws_network_acl|aws_default_network_acl"."id", "subnet_ids" <-
        "aws_network_acl_association"."network_acl_id" => "subnet_id"),
    list!("aws_vpc_endpoint"."id", "route_table_ids" <-
        "aws_vpc_endpoint_route_table_association"."vpc_endpoint_id" => "route_table_id"),
    list!("aws_vpc_endpoint"."id", "subnet_ids" <-
        "aws_vpc_endpoint_subnet_association"."vpc_endpoint_id" => "subnet_id"),
    list!("aws_vpc_endpoint"."id", "security_group_ids" <-
        "aws_vpc_endpoint_security_group_association"."vpc_endpoint_id" => "security_group_id"),
    list!("aws_vpc_endpoint_service"."id", "allowed_principals" <-
        "aws_vpc_endpoint_service_allowed_principal"."vpc_endpoint_service_id" => "principal_arn"),
    list!("aws_instance"."primary_network_interface_id", "vpc_security_group_ids" <-
        "aws_network_interface_sg_attachment"."network_interface_id" => "security_group_id"),
    list!("aws_network_interface"."id", "security_groups" <-
        "aws_network_interface_sg_attachment"."network_interface_id" => "security_group_id"),
    list!("aws_nat_gateway"."id", "secondary_allocation_ids" <-
        "aws_nat_gateway_eip_association"."nat_gateway_id" => "allocation_id"),
    list!("aws_iam_group_membership"."group", "users" <- "aws_iam_user_group_membership"."groups" => "user"),
    list!("aws_elb"."name", "instances" <- "aws_elb_attachment"."elb" => "instance"),
    list!("aws_elasticache_user_group"."user_group_id", "user_ids" <-
        "aws_elasticache_user_group_association"."user_group_id" => "user_id"),

    family(("aws_autoscaling_group", "name", "traffic_source"), Field(&["identifier"]), &[
        owner("aws_autoscaling_attachment", "autoscaling_group_name", Field(&["lb_target_group_arn", "alb_target_group_arn", "elb"])),
        owner("aws_autoscaling_traffic_source_attachment", "autoscaling_group_name", Field(&["traffic_source.identifier"])),
    ]),
    family(("aws_autoscaling_group", "name", "tag"), Field(&["key"]), &[
        owner("aws_autoscaling_group_tag", "autoscaling_group_name", Field(&["tag.key"])),
    ]),
    family(("aws_instance", "id", "ebs_block_device"), Field(&["device_name"]), &[
        owner("aws_volume_attachment", "instance_id", Field(&["device_name"])),
    ]),
    family(("aws_route53_zone", "zone_id", "vpc"), Field(&["vpc_id"]), &[
        owner("aws_route53_zone_association", "zone_id", Field(&["vpc_id"])),
    ]),
    family(("aws_ec2_managed_prefix_list", "id", "entry"), Field(&["cidr"]), &[
        owner("aws_ec2_managed_prefix_list_entry", "prefix_list_id", Field(&["cidr"])),
    ]),
    family(("aws_dynamodb_table", "arn", "replica"), Field(&["region_name"]), &[
        owner("aws_dynamodb_table_replica", "global_table_arn", Field(&["region"])),
    ]),
    family(("aws_dynamodb_table", "name", "global_secondary_index"), NAME, &[
        owner("aws_dynamodb_global_secondary_index", "table_name", Field(&["index_name"])),
    ]),
    family(("aws_wafv2_web_acl", "arn", "rule"), NAME, &[
        owner("aws_wafv2_web_acl_rule_group_association", "web_acl_arn", Field(&["rule_name"])),
        owner("aws_wafv2_web_acl_rule", "web_acl_arn", NAME),
    ]),
    family(("azurerm_network_security_group", "name", "security_rule"), NAME, &[
        owner("azurerm_network_security_rule", "network_security_group_name", NAME),
    ]),
    family(("azurerm_key_vault", "id", "access_policy"), Field(&["object_id"]), &[
        owner("azurerm_key_vault_access_policy", "key_vault_id", Field(&["object_id"])),
    ]),
    family(("google_compute_instance", "id", "attached_disk"), Field(&["device_name"]), &[
        owner("google_compute_attached_disk", "instance", Field(&["device_name"])),
    ]),
    family(("azurerm_route_table", "name", "route"), NAME, &[owner("azurerm_route", "route_table_name", NAME)]),
    family(("azurerm_virtual_network", "name", "subnet"), NAME, &[
        owner("azurerm_subnet", "virtual_network_name", NAME),
    ]),
    family(("aws_ecs_*|aws_dynamodb_table", "arn", "tags"), MapKey, &[
        owner("aws_ecs_tag", "resource_arn", Field(&["key"])),
        owner("aws_dynamodb_tag", "resource_arn", Field(&["key"])),
    ]),
    family((EC2, "id", "tags"), MapKey, &[owner("aws_ec2_tag", "resource_id", Field(&["key"]))]),

    mirror!("aws_s3_bucket"."bucket", "policy" <- "aws_s3_bucket_policy"."bucket"),
    mirror!("aws_s3_bucket"."bucket", "versioning" <- "aws_s3_bucket_versioning"."bucket"),
    mirror!("aws_s3_bucket"."bucket", "logging" <- "aws_s3_bucket_logging"."bucket"),
    mirror!("aws_s3_bucket"."bucket", "lifecycle_rule" <- "aws_s3_bucket_lifecycle_configuration"."bucket"),
    mirror!("aws_s3_bucket"."bucket", "server_side_encryption_configuration" <-
        "aws_s3_bucket_server_side_encryption_configuration"."bucket"),
    mirror!("aws_s3_bucket"."bucket", "cors_rule" <- "aws_s3_bucket_cors_configuration"."bucket"),
    mirror!("aws_s3_bucket"."bucket", "website|website_domain|website_endpoint" <-
        "aws_s3_bucket_website_configuration"."bucket"),
    mirror!("aws_s3_bucket"."bucket", "acl|grant" <- "aws_s3_bucket_acl"."bucket"),
    mirror!("aws_s3_bucket"."bucket", "acceleration_status" <- "aws_s3_bucket_accelerate_configuration"."bucket"),
    mirror!("aws_s3_bucket"."bucket", "request_payer" <- "aws_s3_bucket_request_payment_configuration"."bucket"),
    mirror!("aws_s3_bucket"."bucket", "replication_configuration" <-
        "aws_s3_bucket_replication_configuration"."bucket"),
    mirror!("aws_s3_bucket"."bucket", "object_lock_configuration|object_lock_enabled" <-
        "aws_s3_bucket_object_lock_configuration"."bucket"),
    mirror!("aws_dynamodb_table"."name", "attribute" <- "aws_dynamodb_global_secondary_index"."table_name"),
    mirror!("aws_sqs_queue"."id", "policy" <- "aws_sqs_queue_policy"."queue_url"),
    mirror!("aws_sqs_queue"."id", "redrive_policy" <- "aws_sqs_queue_redrive_policy"."queue_url"),
    mirror!("aws_sqs_queue"."id", "redrive_allow_policy" <- "aws_sqs_queue_redrive_allow_policy"."queue_url"),
    mirror!("aws_sns_topic"."arn", "policy" <- "aws_sns_topic_policy"."arn"),
    mirror!("aws_kms_key"."key_id", "policy" <- "aws_kms_key_policy"."key_id"),
    mirror!("aws_secretsmanager_secret"."arn", "policy" <- "aws_secretsmanager_secret_policy"."secret_arn"),
    mirror!("aws_secretsmanager_secret"."arn", "rotation_*" <- "aws_secretsmanager_secret_rotation"."secret_id"),
    mirror!("aws_vpc_endpoint"."id", "policy" <- "aws_vpc_endpoint_policy"."vpc_endpoint_id"),
    mirror!("aws_vpc_endpoint"."id", "private_dns_enabled" <- "aws_vpc_endpoint_private_dns"."vpc_endpoint_id"),
    mirror!("aws_api_gateway_rest_api"."id", "policy" <- "aws_api_gateway_rest_api_policy"."rest_api_id"),
    mirror!("aws_opensearch_domain|aws_elasticsearch_domain"."domain_name", "access_policies" <-
        "aws_opensearch_domain_policy"."domain_name", "aws_elasticsearch_domain_policy"."domain_name"),
    mirror!("aws_ecs_cluster"."name", "capacity_providers|default_capacity_provider_strategy" <-
        "aws_ecs_cluster_capacity_providers"."cluster_name"),
    mirror!("aws_internet_gateway"."id", "vpc_id" <- "aws_internet_gateway_attachment"."internet_gateway_id"),
    mirror!("aws_vpn_gateway"."id", "vpc_id" <- "aws_vpn_gateway_attachment"."vpn_gateway_id"),
    mirror!("aws_vpc"."id", "ipv6_cidr_block*|assign_generated_ipv6_cidr_block|ipv6_ipam_pool_id" <-
        "aws_vpc_ipv6_cidr_block_association"."vpc_id"),
    mirror!("aws_vpc_peering_connection"."id", "accepter|requester" <-
        "aws_vpc_peering_connection_options"."vpc_peering_connection_id"),
    mirror!("aws_eip"."id", "instance|network_interface|associate_with_private_ip" <-
        "aws_eip_association"."allocation_id", "aws_nat_gateway"."allocation_id", "aws_nat_gateway"."secondary_allocation_ids",
        "aws_lb"."subnet_mapping.allocation_id"),
    mirror!("aws_instance"."id", "associate_public_ip_address" <-
        "aws_eip"."instance", "aws_eip_association"."instance_id"),
    mirror!("aws_network_interface"."id", "attachment" <- "aws_network_interface_attachment"."network_interface_id"),
    mirror!("aws_rds_cluster"."arn", "global_cluster_identifier" <-
        "aws_rds_global_cluster"."source_db_cluster_identifier"),
    mirror!("aws_rds_cluster_instance"."cluster_identifier", "engine_version|preferred_backup_window|port|network_type" <-
        "aws_rds_cluster"."cluster_identifier"),
];
