from ..changes import drift, gone, harmless


def change(aws, record, action="UPSERT", values=(), **settings):
    record_set = {"Name": f"{record['fqdn']}.", "Type": record["type"]}
    if not record["alias"]:
        records = [{"Value": value} for value in values or record["records"]]
        record_set |= {"TTL": record["ttl"], "ResourceRecords": records}
    changes = [{"Action": action, "ResourceRecordSet": record_set | settings}]
    aws.route53.change_resource_record_sets(
        HostedZoneId=record["zone_id"], ChangeBatch={"Changes": changes}
    )


@harmless('aws_route53_record.address[""]')
def values_reordered(aws, record):
    change(aws, record, values=reversed(record["records"]))


@harmless('aws_route53_record.address[""]')
def record_that_nothing_manages(aws, record):
    change(aws, record, "CREATE", Name="unmanaged.example.com.")


@drift("aws_route53_zone.public", "comment", "tags.Owner")
def zone_settings(aws, zone):
    aws.route53.update_hosted_zone_comment(Id=zone["id"], Comment="by hand")
    aws.route53.change_tags_for_resource(
        ResourceType="hostedzone",
        ResourceId=zone["id"],
        AddTags=[{"Key": "Owner", "Value": "by-hand"}],
    )


@gone("aws_route53_zone.doomed")
def zone_deleted(aws, zone):
    aws.route53.delete_hosted_zone(Id=zone["id"])


@drift('aws_route53_record.address["changed"]', "records", "ttl")
def address_added(aws, record):
    change(aws, record, values=[*record["records"], "203.0.113.9"], TTL=5)


@drift("aws_route53_record.text", "records")
def text_removed(aws, record):
    change(aws, record, values=['"first half""second half"'])


@drift('aws_route53_record.alias["repointed"]', "alias[0].name")
def alias_repointed(aws, record):
    target = {
        "DNSName": "other.us-east-1.elb.amazonaws.com.",
        "HostedZoneId": record["alias"][0]["zone_id"],
        "EvaluateTargetHealth": True,
    }
    change(aws, record, AliasTarget=target)


@drift('aws_route53_record.weighted["green"]', "weighted_routing_policy[0].weight")
def weight_shifted(aws, record):
    change(aws, record, SetIdentifier="green", Weight=50)


@gone('aws_route53_record.address["doomed"]')
def record_deleted(aws, record):
    change(aws, record, "DELETE")


@drift("aws_route53_record.failover", "failover_routing_policy[0].type")
def standby_promoted(aws, record):
    change(aws, record, SetIdentifier="standby", Failover="PRIMARY")


@drift('aws_route53_record.address["*.example.com"]', "ttl")
def wildcard_changed(aws, record):
    change(aws, record, Name=r"\052.example.com.", TTL=86400)
