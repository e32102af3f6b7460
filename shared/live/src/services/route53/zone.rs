use aws_sdk_route53::operation::get_hosted_zone::GetHostedZoneOutput;
use aws_sdk_route53::types::{HostedZone, ResourceTagSet, TagResourceType};

use super::name;
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_route53_zone"],
    actions: &["route53:GetHostedZone", "route53:ListTagsForResources"],
    gone: &["NoSuchHostedZone"],
    compared: COMPARED,
    left_out: &[],
    note: Some(
        "moto does not serve the VPCs of a private zone, which are tested on a reply built from the \
         API's documentation.",
    ),
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let id = resource.id()?;
    // Asked for before the zone is known to exist: at five calls a second, zones come back too far apart to batch.
    let (reply, tag_sets) =
        futures::join!(aws.route53().get_hosted_zone().id(id).send(), aws.batch(10, list_tags).all(id));
    let reply = reply?;
    let zone = reply.hosted_zone().ok_or_else(|| Error::failed("GetHostedZone: the reply has no zone"))?;
    let tags = tag_sets.map(|sets| map(sets.iter().flat_map(|set| set.tags()).map(|tag| (tag.key(), tag.value()))));
    Ok(attributes(zone, &reply, tags, resource))
}

async fn list_tags(aws: Aws, ids: Vec<String>) -> Result<Vec<(String, ResourceTagSet)>> {
    let request = aws.route53().list_tags_for_resources().resource_type(TagResourceType::Hostedzone);
    let sets = request.set_resource_ids(Some(ids)).send().await?.resource_tag_sets;
    keyed(sets, ResourceTagSet::resource_id)
}

table! {
    const COMPARED = fn attributes(
        zone: &HostedZone,
        reply: &GetHostedZoneOutput,
        tags: Result<Value>,
        resource: &Resource,
    ) {
        "comment" => zone.config().map(|config| config.comment()),
        "delegation_set_id" => returned(reply.delegation_set().and_then(|set| set.id()?.rsplit('/').next())),
        "enable_accelerated_recovery" => returned(zone.features().and_then(|it| it.accelerated_recovery_status()).map(
            |status| ["ENABLED", "ENABLING", "ENABLING_HOSTED_ZONE_LOCKED"].contains(&status.as_str())
        )),
        "name" => name::as_recorded(zone.name(), resource.recorded_str("name")),
        "tags" => tags,
        "vpc" => blocks(reply.vpcs(), |vpc| object! { "vpc_id" => vpc.vpc_id(), "vpc_region" => vpc.vpc_region() }),
    }
}
