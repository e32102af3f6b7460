from oracle.changes import drift, gone, harmless


def tag(aws, resource):
    aws.ec2.create_tags(Resources=[resource["id"]], Tags=[{"Key": "Owner", "Value": "nobody"}])


@harmless("aws_service_discovery_service.orders")
def instance_registered(aws, service):
    aws.servicediscovery.register_instance(
        ServiceId=service["id"], InstanceId="task", Attributes={"AWS_INSTANCE_IPV4": "10.2.0.9"}
    )


@drift("aws_vpc_dhcp_options.main", "tags.Owner")
def options_tagged(aws, options):
    tag(aws, options)


@gone("aws_vpc_dhcp_options_association.main")
def options_taken_off(aws, association):
    aws.ec2.associate_dhcp_options(VpcId=association["vpc_id"], DhcpOptionsId="default")


@drift("aws_vpc_peering_connection.sides", "accepter[0].allow_remote_vpc_dns_resolution")
def names_resolved_across(aws, peering):
    aws.ec2.modify_vpc_peering_connection_options(
        VpcPeeringConnectionId=peering["id"],
        AccepterPeeringConnectionOptions={"AllowDnsResolutionFromRemoteVpc": True},
    )


@drift("aws_network_interface.appliance", "source_dest_check")
def forwarding_allowed(aws, interface):
    aws.ec2.modify_network_interface_attribute(
        NetworkInterfaceId=interface["id"], SourceDestCheck={"Value": False}
    )


def modify_list(aws, prefix_list, **change):
    (now,) = aws.ec2.describe_managed_prefix_lists(PrefixListIds=[prefix_list])["PrefixLists"]
    aws.ec2.modify_managed_prefix_list(
        PrefixListId=prefix_list, PrefixListName="offices", CurrentVersion=now["Version"], **change
    )


def after_apply(aws):
    # moto forgets the list's name when Terraform adds its entry.
    modify_list(aws, aws["aws_ec2_managed_prefix_list.offices"]["id"])


@drift("aws_ec2_managed_prefix_list.offices", "entry")
def everyone_listed(aws, offices):
    modify_list(aws, offices["id"], AddEntries=[{"Cidr": "0.0.0.0/0"}])


@gone("aws_ec2_managed_prefix_list_entry.office")
def office_unlisted(aws, entry):
    modify_list(aws, entry["prefix_list_id"], RemoveEntries=[{"Cidr": entry["cidr"]}])


@drift("aws_customer_gateway.office", "tags.Owner")
def gateway_tagged(aws, gateway):
    tag(aws, gateway)


@drift("aws_ec2_transit_gateway.hub", "auto_accept_shared_attachments")
def any_attachment_accepted(aws, hub):
    aws.ec2.modify_transit_gateway(
        TransitGatewayId=hub["id"], Options={"AutoAcceptSharedAttachments": "enable"}
    )


@drift("aws_ebs_encryption_by_default.on", "enabled")
def encryption_turned_off(aws, _):
    aws.ec2.disable_ebs_encryption_by_default()


@drift("aws_route53_health_check.site", "disabled")
def check_disabled(aws, check):
    aws.route53.update_health_check(HealthCheckId=check["id"], Disabled=True)


@drift("aws_service_discovery_private_dns_namespace.shop", "description")
def namespace_described(aws, namespace):
    aws.servicediscovery.update_private_dns_namespace(
        Id=namespace["id"], Namespace={"Description": "Do not use"}
    )


@drift("aws_service_discovery_service.orders", "dns_config[0].dns_records[0].ttl")
def answers_kept_longer(aws, service):
    records = [{"Type": "A", "TTL": 3600}]
    aws.servicediscovery.update_service(
        Id=service["id"], Service={"DnsConfig": {"DnsRecords": records}}
    )


@gone("aws_lb_target_group_attachment.web")
def target_taken_out(aws, target):
    aws.elbv2.deregister_targets(
        TargetGroupArn=target["target_group_arn"], Targets=[{"Id": target["target_id"], "Port": 80}]
    )
