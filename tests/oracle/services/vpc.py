from ..changes import drift, gone, harmless


def before_apply(aws):
    aws.s3.create_bucket(Bucket="vpc-flow-logs")
    aws.logs.create_log_group(logGroupName="vpc-flow-logs")


def tag(aws, resource, key="Owner"):
    aws.ec2.create_tags(Resources=[resource["id"]], Tags=[{"Key": key, "Value": "by-hand"}])


@harmless("aws_vpc.plain")
def subnet_that_nothing_manages(aws, vpc):
    aws.ec2.create_subnet(VpcId=vpc["id"], CidrBlock="10.1.9.0/24")


@harmless("aws_subnet.public")
def tag_from_aws(aws, subnet):
    tag(aws, subnet, "aws:cloudformation:stack-name")


@harmless('aws_route.nat["kept"]')
def route_made_again(aws, route):
    where = {"RouteTableId": route["route_table_id"], "DestinationCidrBlock": "172.16.0.0/16"}
    aws.ec2.delete_route(**where)
    aws.ec2.create_route(**where, NatGatewayId=route["nat_gateway_id"])


@drift("aws_vpc.main", "enable_dns_hostnames", "tags.Name")
def vpc_settings(aws, vpc):
    aws.ec2.modify_vpc_attribute(VpcId=vpc["id"], EnableDnsHostnames={"Value": False})
    tag(aws, vpc, "Name")


@drift("aws_vpc.plain", "enable_dns_support", "tags.Estate")
def vpc_settings_that_were_never_configured(aws, vpc):
    aws.ec2.modify_vpc_attribute(VpcId=vpc["id"], EnableDnsSupport={"Value": False})
    aws.ec2.delete_tags(Resources=[vpc["id"]], Tags=[{"Key": "Estate"}])


@gone("aws_vpc.doomed")
def vpc_deleted(aws, vpc):
    aws.ec2.delete_vpc(VpcId=vpc["id"])


@drift("aws_subnet.private[0]", "map_public_ip_on_launch")
def subnet_made_public(aws, subnet):
    aws.ec2.modify_subnet_attribute(SubnetId=subnet["id"], MapPublicIpOnLaunch={"Value": True})


@gone("aws_subnet.private[3]")
def subnet_deleted(aws, subnet):
    aws.ec2.delete_subnet(SubnetId=subnet["id"])


@drift("aws_internet_gateway.plain", "vpc_id")
def gateway_detached(aws, gateway):
    aws.ec2.detach_internet_gateway(InternetGatewayId=gateway["id"], VpcId=gateway["vpc_id"])


@drift("aws_eip.nat", "tags.Owner")
def address_tagged(aws, address):
    tag(aws, address)


@gone("aws_eip.doomed")
def address_released(aws, address):
    aws.ec2.release_address(AllocationId=address["id"])


@drift("aws_nat_gateway.public", "tags.Owner")
def nat_gateway_tagged(aws, gateway):
    tag(aws, gateway)


@gone("aws_nat_gateway.private")
def nat_gateway_deleted(aws, gateway):
    aws.ec2.delete_nat_gateway(NatGatewayId=gateway["id"])


# The old target goes and the new one comes. Routes are a set, so the index is not fixed.
@drift("aws_route_table.inline", "route", findings=2)
def inline_route_moved(aws, table):
    aws.ec2.replace_route(
        RouteTableId=table["id"],
        DestinationCidrBlock="0.0.0.0/0",
        NatGatewayId=aws["aws_nat_gateway.public"]["id"],
    )


@drift("aws_route_table.separate", "route")
def stray_route(aws, table):
    aws.ec2.create_route(
        RouteTableId=table["id"],
        DestinationCidrBlock="192.0.2.0/24",
        GatewayId=aws["aws_internet_gateway.main"]["id"],
    )


@drift('aws_route.nat["moved"]', "gateway_id", "nat_gateway_id")
def route_moved(aws, route):
    aws.ec2.replace_route(
        RouteTableId=route["route_table_id"],
        DestinationCidrBlock="0.0.0.0/0",
        GatewayId=aws["aws_internet_gateway.main"]["id"],
    )


@gone('aws_route.nat["doomed"]')
def route_deleted(aws, route):
    aws.ec2.delete_route(RouteTableId=route["route_table_id"], DestinationCidrBlock="172.17.0.0/16")


@gone("aws_route_table_association.private[1]")
def subnet_moved_to_another_table(aws, association):
    aws.ec2.replace_route_table_association(
        AssociationId=association["id"], RouteTableId=aws["aws_route_table.spare"]["id"]
    )


@gone("aws_route_table_association.private[2]")
def subnet_disassociated(aws, association):
    aws.ec2.disassociate_route_table(AssociationId=association["id"])


@drift("aws_vpc_endpoint.gateway", "route_table_ids")
def endpoint_taken_off_a_table(aws, endpoint):
    tables = [aws["aws_route_table.inline"]["id"]]
    aws.ec2.modify_vpc_endpoint(VpcEndpointId=endpoint["id"], RemoveRouteTableIds=tables)


@drift("aws_vpc_endpoint.interface", "subnet_ids")
def endpoint_given_a_subnet(aws, endpoint):
    subnets = [aws["aws_subnet.public"]["id"]]
    aws.ec2.modify_vpc_endpoint(VpcEndpointId=endpoint["id"], AddSubnetIds=subnets)


@gone("aws_vpc_endpoint.doomed")
def endpoint_deleted(aws, endpoint):
    aws.ec2.delete_vpc_endpoints(VpcEndpointIds=[endpoint["id"]])


@drift("aws_flow_log.subnet", "tags.Owner")
def flow_log_tagged(aws, log):
    tag(aws, log)


@gone("aws_flow_log.vpc")
def flow_log_deleted(aws, log):
    aws.ec2.delete_flow_logs(FlowLogIds=[log["id"]])


@drift("aws_vpc_endpoint.gateway", "policy")
def endpoint_closed(aws, endpoint):
    policy = endpoint["policy"].replace("Allow", "Deny")
    aws.ec2.modify_vpc_endpoint(VpcEndpointId=endpoint["id"], PolicyDocument=policy)


@drift("aws_route_table.spare", "route")
def stray_ipv6_route_in_an_empty_table(aws, table):
    aws.ec2.create_route(
        RouteTableId=table["id"],
        DestinationIpv6CidrBlock="::/0",
        GatewayId=aws["aws_internet_gateway.main"]["id"],
    )
