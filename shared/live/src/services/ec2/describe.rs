//! Looks things up by id, in batches that all readers share.
//!
//! Ids go in a filter: given as ids, one that is unknown would fail the whole call.

use std::collections::HashMap;
use std::sync::Arc;

use aws_sdk_ec2::types::{
    Address, Filter, FlowLog, Instance, InternetGateway, NatGateway, NetworkAcl, RouteTable, SecurityGroup,
    SecurityGroupRule, Subnet, Volume, Vpc, VpcEndpoint,
};

use super::exists;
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

/// Unlike the other calls, this one has no pages.
pub async fn address(aws: &Aws, allocation_id: &str) -> Result<Arc<Address>> {
    async fn fetch(aws: Aws, ids: Vec<String>) -> Result<Vec<(String, Address)>> {
        let reply = aws.ec2().describe_addresses().filters(filter("allocation-id", ids)).send().await?;
        keyed(reply.addresses.unwrap_or_default(), Address::allocation_id)
    }
    aws.batch(FILTER_VALUES, fetch).one(allocation_id).await
}

/// From a listing of all, since emulators lack the filter and a region has few.
pub async fn network_acl(aws: &Aws, id: &str) -> Result<Arc<NetworkAcl>> {
    async fn fetch(aws: Aws, _: String) -> Result<HashMap<String, Arc<NetworkAcl>>> {
        let acls = paged!(aws.ec2().describe_network_acls().max_results(1000), network_acls).await?;
        Ok(keyed(acls.into_iter().map(Arc::new), |acl| acl.network_acl_id())?.into_iter().collect())
    }
    aws.shared("", fetch).await?.get(id).cloned().ok_or(Error::Gone)
}

/// By id, since emulators lack the filter.
pub async fn vpc_endpoint(aws: &Aws, id: &str) -> Result<Arc<VpcEndpoint>> {
    async fn fetch(aws: Aws, ids: Vec<String>) -> Result<Vec<(String, VpcEndpoint)>> {
        let request = aws.ec2().describe_vpc_endpoints().set_vpc_endpoint_ids(Some(ids));
        keyed(paged!(request, vpc_endpoints).await?, VpcEndpoint::vpc_endpoint_id)
    }
    let endpoint = aws.batch(100, fetch).one(id).await?;
    exists(endpoint.state(), &["deleting", "deleted"])?;
    Ok(endpoint)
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
