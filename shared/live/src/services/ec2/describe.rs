//! Looks things up by id, in batches that all readers share.
//!
//! Ids go in a filter: given as ids, one that is unknown would fail the whole call.

use std::sync::Arc;

use aws_sdk_ec2::types::{
    Filter, FlowLog, Instance, InternetGateway, NatGateway, RouteTable, SecurityGroup, SecurityGroupRule, Subnet,
    Volume, Vpc,
};

use crate::reader::*;

/// The most that one call takes.
pub const FILTER_VALUES: usize = 200;

pub fn filter(name: &str, values: Vec<String>) -> Filter {
    Filter::builder().name(name).set_values(Some(values)).build()
}

macro_rules! by_id {
    ($($name:ident -> $type:ident.$id:ident = $operation:ident.$filters:ident($filter:literal).$items:ident;)*) => {$(
        pub async fn $name(aws: &Aws, id: &str) -> Result<Arc<$type>> {
            async fn fetch(aws: Aws, ids: Vec<String>) -> Result<Vec<(String, $type)>> {
                let request = aws.ec2().$operation().$filters(filter($filter, ids));
                keyed(paged!(request, $items).await?, $type::$id)
            }
            aws.batch(FILTER_VALUES, fetch).one(id).await
        }
    )*};
}

by_id! {
    flow_log -> FlowLog.flow_log_id = describe_flow_logs.filter("flow-log-id").flow_logs;
    internet_gateway -> InternetGateway.internet_gateway_id =
        describe_internet_gateways.filters("internet-gateway-id").internet_gateways;
    nat_gateway -> NatGateway.nat_gateway_id = describe_nat_gateways.filter("nat-gateway-id").nat_gateways;
    route_table -> RouteTable.route_table_id = describe_route_tables.filters("route-table-id").route_tables;
    security_group -> SecurityGroup.group_id = describe_security_groups.filters("group-id").security_groups;
    security_group_rule -> SecurityGroupRule.security_group_rule_id =
        describe_security_group_rules.filters("security-group-rule-id").security_group_rules;
    subnet -> Subnet.subnet_id = describe_subnets.filters("subnet-id").subnets;
    volume -> Volume.volume_id = describe_volumes.filters("volume-id").volumes;
    vpc -> Vpc.vpc_id = describe_vpcs.filters("vpc-id").vpcs;
}

pub async fn instance(aws: &Aws, id: &str) -> Result<Arc<Instance>> {
    async fn fetch(aws: Aws, ids: Vec<String>) -> Result<Vec<(String, Instance)>> {
        let request = aws.ec2().describe_instances().filters(filter("instance-id", ids));
        let reservations = paged!(request, reservations).await?;
        let instances = reservations.into_iter().flat_map(|reservation| reservation.instances.unwrap_or_default());
        keyed(instances, Instance::instance_id)
    }
    aws.batch(FILTER_VALUES, fetch).one(id).await
}
