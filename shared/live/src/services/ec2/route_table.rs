use aws_sdk_ec2::types::{Route, RouteTable};

use super::route::{is_propagated, leads_to, targets};
use super::{describe, tags};
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_route_table"],
    actions: &["ec2:DescribeRouteTables"],
    gone: &[],
    compared: COMPARED,
    left_out: &[],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

pub const DEFAULT: Reader =
    Reader { names: &["aws_default_route_table"], left_out: &[(IDENTIFIES, &["default_route_table_id"])], ..READER };

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let table = describe::route_table(aws, resource.id()?).await?;
    Ok(attributes(&table, resource.recorded_list("route")))
}

/// Routes that AWS adds and removes for the sake of something else.
fn is_kept_by_aws(route: &Route, table: &RouteTable) -> bool {
    let gateway = route.gateway_id().unwrap_or_default();
    let is_gateway_endpoint = gateway.starts_with("vpce-") && route.destination_prefix_list_id().is_some();
    // A service such as FSx routes to an interface of its own instance.
    let leads_to_a_service = route.instance_owner_id().is_some_and(|owner| Some(owner) != table.owner_id());
    ["local", "VpcLattice"].contains(&gateway) || is_gateway_endpoint || is_propagated(route) || leads_to_a_service
}

/// The configuration may take over the local route, or route to another account's interface.
fn is_recorded(route: &Route, recorded: &[Value]) -> bool {
    let destinations = recorded.iter().flat_map(|block| [&block["cidr_block"], &block["ipv6_cidr_block"]]);
    !is_propagated(route) && destinations.filter_map(Value::as_str).any(|destination| leads_to(route, destination))
}

fn route(route: &Route) -> Value {
    let mut fields = targets(route);
    fields.set("cidr_block", route.destination_cidr_block());
    fields.set("destination_prefix_list_id", route.destination_prefix_list_id());
    fields.set("ipv6_cidr_block", route.destination_ipv6_cidr_block());
    fields.attributes.into()
}

table! {
    const COMPARED = fn attributes(table: &RouteTable, recorded: &[Value]) {
        "propagating_vgws" => list(table.propagating_vgws().iter().map(|gateway| gateway.gateway_id())),
        "route" => blocks(
            table.routes().iter().filter(|route| !is_kept_by_aws(route, table) || is_recorded(route, recorded)),
            route,
        ),
        "tags" => tags(table.tags()),
        "vpc_id" => table.vpc_id(),
    }
}
