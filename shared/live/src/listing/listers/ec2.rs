//! EC2's networks and machines.

use std::collections::HashSet;

use aws_sdk_ec2::types::{Instance, RouteTable};
use truedrift_normalize::unmanaged::Listed;

use super::firewalls;
use crate::listing::gathering::*;
use crate::reader::*;

pub const LISTER: Lister = Lister {
    service: "ec2",
    types: &[
        "aws_ebs_volume",
        "aws_eip",
        "aws_flow_log",
        "aws_instance",
        "aws_internet_gateway",
        "aws_key_pair",
        "aws_launch_template",
        "aws_nat_gateway",
        "aws_network_acl",
        "aws_network_acl_rule",
        "aws_route",
        "aws_route_table",
        "aws_route_table_association",
        "aws_security_group",
        "aws_subnet",
        "aws_vpc",
        "aws_vpc_endpoint",
        "aws_vpc_security_group_egress_rule",
        "aws_vpc_security_group_ingress_rule",
    ],
    actions: &[
        "ec2:DescribeAddresses",
        "ec2:DescribeFlowLogs",
        "ec2:DescribeInstances",
        "ec2:DescribeInternetGateways",
        "ec2:DescribeKeyPairs",
        "ec2:DescribeLaunchTemplates",
        "ec2:DescribeNatGateways",
        "ec2:DescribeNetworkAcls",
        "ec2:DescribeRouteTables",
        "ec2:DescribeSecurityGroupRules",
        "ec2:DescribeSecurityGroups",
        "ec2:DescribeSubnets",
        "ec2:DescribeVolumes",
        "ec2:DescribeVpcEndpoints",
        "ec2:DescribeVpcs",
    ],
    absent: &[],
    list: |aws, found| Box::pin(list(aws, found)),
};

/// EC2 goes on listing what was deleted for a while.
const ENDED: [&str; 7] = ["deleting", "deleted", "failed", "rejected", "expired", "shutting-down", "terminated"];

/// What refers to something comes before it, so that a new one never lacks what explains it.
async fn list(aws: &Aws, found: &Gathering) {
    found.all("aws_vpc_security_group_ingress_rule|aws_vpc_security_group_egress_rule", firewalls::rules(aws).await);
    found.all("aws_security_group", firewalls::groups(aws).await);
    found.all("aws_network_acl|aws_network_acl_rule", firewalls::acls(aws).await);
    found.all("aws_route_table|aws_route|aws_route_table_association", route_tables(aws).await);
    found.all("aws_internet_gateway", internet_gateways(aws).await);
    found.all("aws_nat_gateway", nat_gateways(aws).await);
    found.all("aws_vpc_endpoint", endpoints(aws).await);
    found.all("aws_flow_log", flow_logs(aws).await);
    found.all("aws_subnet", subnets(aws).await);
    found.all("aws_vpc", vpcs(aws).await);
    found.all("aws_eip", addresses(aws).await);
    found.all("aws_instance|aws_ebs_volume", instances_and_volumes(aws).await);
    found.all("aws_key_pair", key_pairs(aws).await);
    found.all("aws_launch_template", templates(aws).await);
}

fn lives(state: Option<impl AsRef<str>>) -> bool {
    !state.is_some_and(|state| ENDED.iter().any(|end| state.as_ref().eq_ignore_ascii_case(end)))
}

async fn vpcs(aws: &Aws) -> Objects {
    let vpcs = paged!(aws.ec2().describe_vpcs(), vpcs).await?;
    objects!(own(aws, vpcs, |it| it.owner_id()), |it| "aws_vpc", it.vpc_id(), {
        "is_default" => it.is_default(),
        "tags" => tags!(it.tags()),
    })
}

async fn subnets(aws: &Aws) -> Objects {
    let subnets = paged!(aws.ec2().describe_subnets(), subnets).await?;
    objects!(own(aws, subnets, |it| it.owner_id()), |it| "aws_subnet", it.subnet_id(), {
        "arn" => it.subnet_arn(),
        "is_default" => it.default_for_az(),
        "tags" => tags!(it.tags()),
    })
}

async fn internet_gateways(aws: &Aws) -> Objects {
    let gateways = paged!(aws.ec2().describe_internet_gateways(), internet_gateways).await?;
    objects!(own(aws, gateways, |it| it.owner_id()), |it| "aws_internet_gateway", it.internet_gateway_id(), {
        "vpc_id" => it.attachments().first().and_then(|attachment| attachment.vpc_id()),
        "tags" => tags!(it.tags()),
    })
}

async fn nat_gateways(aws: &Aws) -> Objects {
    let gateways = paged!(aws.ec2().describe_nat_gateways(), nat_gateways).await?;
    objects!(gateways.iter().filter(|it| lives(it.state())), |it| "aws_nat_gateway", it.nat_gateway_id(), {
        "tags" => tags!(it.tags()),
    })
}

async fn endpoints(aws: &Aws) -> Objects {
    let endpoints = paged!(aws.ec2().describe_vpc_endpoints(), vpc_endpoints).await?;
    objects!(endpoints.iter().filter(|it| lives(it.state())), |it| "aws_vpc_endpoint", it.vpc_endpoint_id(), {
        "managed_by" => it.requester_managed(),
        "tags" => tags!(it.tags()),
    })
}

async fn flow_logs(aws: &Aws) -> Objects {
    let logs = paged!(aws.ec2().describe_flow_logs(), flow_logs).await?;
    objects!(logs, |it| "aws_flow_log", it.flow_log_id(), {"tags" => tags!(it.tags())})
}

async fn addresses(aws: &Aws) -> Objects {
    let reply = aws.ec2().describe_addresses().send().await?;
    objects!(reply.addresses(), |it| "aws_eip", it.allocation_id(), {
        "public_ip" => it.public_ip(),
        "service_managed" => it.service_managed(),
        "tags" => tags!(it.tags()),
    })
}

async fn route_tables(aws: &Aws) -> Objects {
    let (tables, mut all) =
        (paged!(aws.ec2().describe_route_tables().max_results(100), route_tables).await?, Vec::new());
    for table in own(aws, tables, |it| it.owner_id()) {
        let is_main = table.associations().iter().any(|association| association.main() == Some(true));
        let attributes = object! {"is_default" => is_main, "tags" => tags!(table.tags())};
        all.push(one("aws_route_table", table.route_table_id(), attributes)?);
        all.extend(parts_of(&table)?);
    }
    Ok(all)
}

/// The local route, propagated ones and a gateway endpoint's are no resources.
fn parts_of(table: &RouteTable) -> Result<Vec<Listed>> {
    let (id, mut parts) = (table.route_table_id().unwrap_or_default(), Vec::new());
    for route in table.routes() {
        let is_automatic = route.origin().is_some_and(|origin| origin.as_str() != "CreateRoute");
        let gateway = route.gateway_id().unwrap_or_default();
        let list = route.destination_prefix_list_id();
        if is_automatic || matches!(gateway, "local" | "VpcLattice") || gateway.starts_with("vpce-") && list.is_some() {
            continue;
        }
        let destination = route.destination_cidr_block().or(route.destination_ipv6_cidr_block()).or(list);
        let attributes =
            object! {"route_table_id" => id, "destination_cidr_block" => destination, "gateway_id" => gateway};
        parts.push(one("aws_route", destination.map(|destination| format!("{id}_{destination}")), attributes)?);
    }
    for association in table.associations().iter().filter(|association| association.main() != Some(true)) {
        let import_id = association.subnet_id().or(association.gateway_id()).map(|other| format!("{other}/{id}"));
        let attributes = object! {"id" => association.route_table_association_id(), "route_table_id" => id};
        parts.push(one("aws_route_table_association", import_id, attributes)?);
    }
    Ok(parts)
}

async fn instances_and_volumes(aws: &Aws) -> Objects {
    let volumes = paged!(aws.ec2().describe_volumes().max_results(500), volumes).await?;
    let reservations = paged!(aws.ec2().describe_instances().max_results(1000), reservations).await?;
    let instances = Vec::from_iter(reservations.iter().flat_map(|reservation| reservation.instances()));
    let roots = HashSet::<_>::from_iter(instances.iter().filter_map(|instance| root_volume(instance)));

    let living = instances.iter().filter(|it| lives(it.state().and_then(|state| state.name())));
    let mut all = objects!(living, |it| "aws_instance", it.instance_id(), {
        "is_public" => it.public_ip_address().is_some(),
        "managed_by" => it.operator().and_then(|operator| operator.managed()),
        "tags" => tags!(it.tags()),
    })?;
    all.extend(objects!(volumes.iter().filter(|it| lives(it.state())), |it| "aws_ebs_volume", it.volume_id(), {
        "is_root" => it.volume_id().is_some_and(|id| roots.contains(id)),
        "delete_on_termination" => it.attachments().iter().any(|one| one.delete_on_termination() == Some(true)),
        "managed_by" => it.operator().and_then(|operator| operator.managed()),
        "tags" => tags!(it.tags()),
    })?);
    Ok(all)
}

fn root_volume(instance: &Instance) -> Option<&str> {
    let mut devices = instance.block_device_mappings().iter();
    devices.find(|device| device.device_name() == instance.root_device_name())?.ebs()?.volume_id()
}

async fn key_pairs(aws: &Aws) -> Objects {
    let reply = aws.ec2().describe_key_pairs().send().await?;
    objects!(reply.key_pairs(), |it| "aws_key_pair", it.key_name(), {"tags" => tags!(it.tags())})
}

async fn templates(aws: &Aws) -> Objects {
    let templates = paged!(aws.ec2().describe_launch_templates(), launch_templates).await?;
    objects!(templates, |it| "aws_launch_template", it.launch_template_id(), {
        "managed_by" => it.operator().and_then(|operator| operator.managed()),
        "tags" => tags!(it.tags()),
    })
}
