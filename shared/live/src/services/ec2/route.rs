use aws_sdk_ec2::types::Route;

use super::{describe, same_network};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_route"],
    actions: &["ec2:DescribeRouteTables"],
    gone: &[],
    compared: COMPARED,
    left_out: &[(IDENTIFIES, &DESTINATIONS), (IDENTIFIES, &["route_table_id"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

const DESTINATIONS: [&str; 3] = ["destination_cidr_block", "destination_ipv6_cidr_block", "destination_prefix_list_id"];

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let destination = DESTINATIONS.iter().find_map(|name| resource.recorded_str(name));
    let destination = destination.ok_or_else(|| Error::failed("the source does not record its destination"))?;
    let table = describe::route_table(aws, resource.required("route_table_id")?).await?;
    let route = table.routes().iter().find(|route| leads_to(route, destination) && !is_propagated(route));
    Ok(targets(route.ok_or(Error::GoneFromParent)?))
}

pub fn leads_to(route: &Route, destination: &str) -> bool {
    let live =
        [route.destination_cidr_block(), route.destination_ipv6_cidr_block(), route.destination_prefix_list_id()];
    live.into_iter().flatten().any(|live| same_network(live, destination))
}

/// A table can hold a propagated route and a static one to the same destination.
pub fn is_propagated(route: &Route) -> bool {
    route.origin().is_some_and(|origin| ["EnableVgwRoutePropagation", "Advertisement"].contains(&origin.as_str()))
}

table! {
    const COMPARED = fn attributes(route: &Route, endpoint: bool) {
        "carrier_gateway_id" => route.carrier_gateway_id(),
        "core_network_arn" => route.core_network_arn(),
        "egress_only_gateway_id" => route.egress_only_internet_gateway_id(),
        "gateway_id" => route.gateway_id().filter(|_| !endpoint),
        "local_gateway_id" => route.local_gateway_id(),
        "nat_gateway_id" => route.nat_gateway_id(),
        "network_interface_id" => route.network_interface_id(),
        "transit_gateway_id" => route.transit_gateway_id(),
        "vpc_endpoint_id" => route.gateway_id().filter(|_| endpoint),
        "vpc_peering_connection_id" => route.vpc_peering_connection_id(),
    }
}

pub fn targets(route: &Route) -> Found {
    // AWS lists an endpoint as a gateway.
    attributes(route, route.gateway_id().is_some_and(|id| id.starts_with("vpce-")))
}
