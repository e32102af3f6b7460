use std::collections::HashSet;

use aws_sdk_route53::types::{ResourceRecordSet, RrType};

use super::name;
use crate::guard::PageTokens;
use crate::reader::*;

pub const READER: Reader = Reader {
    names: &["aws_route53_record"],
    actions: &["route53:ListResourceRecordSets"],
    gone: &["NoSuchHostedZone"],
    compared: COMPARED,
    left_out: &[(PROVIDER_ONLY, &["allow_overwrite"]), (IDENTIFIES, &["name", "set_identifier", "type", "zone_id"])],
    note: None,
    read: |aws, resource| Box::pin(read(aws, resource)),
};

async fn read(aws: &Aws, resource: &Resource) -> Result<Found> {
    let zone = resource.required("zone_id")?.trim_start_matches("/hostedzone/");
    let (kind, identifier) = (resource.required("type")?, resource.recorded_str("set_identifier"));
    let sets = aws.batch_within(zone, usize::MAX, list_named).all(&name::plain(resource.required("fqdn")?)).await?;
    let set = sets.iter().find(|set| set.r#type().as_str() == kind && set.set_identifier() == identifier);
    Ok(attributes(set.ok_or(Error::GoneFromParent)?, resource))
}

/// Every record set with one of these names, without listing a whole zone that others fill.
///
/// A listing can only start at a name and run on from there. So each starts at a name that is still wanted, and
/// settles every other that it happens to pass.
async fn list_named(aws: Aws, zone: String, mut names: Vec<String>) -> Result<Vec<(String, ResourceRecordSet)>> {
    // Route 53's own order, near enough: a mistake here costs a call, not a record.
    names.sort_by_cached_key(|name| name.rsplit('.').map(|label| format!("{label}.")).collect::<String>());
    let mut wanted: HashSet<_> = names.iter().cloned().collect();
    let mut found = Vec::new();
    for start in &names {
        if wanted.contains(start) {
            let mut sets = list_from(&aws, &zone, start).await?;
            sets.retain(|(name, _)| wanted.contains(name));
            for (name, _) in &sets {
                wanted.remove(name);
            }
            wanted.remove(start);
            found.extend(sets);
        }
    }
    Ok(found)
}

/// A page from `start` on, or as many as that name takes. Each name comes with all of its sets or none.
async fn list_from(aws: &Aws, zone: &str, start: &str) -> Result<Vec<(String, ResourceRecordSet)>> {
    let mut request =
        aws.route53().list_resource_record_sets().hosted_zone_id(zone).start_record_name(name::escaped(start));
    let (mut sets, mut tokens) = (Vec::new(), PageTokens::default());
    loop {
        let page = request.clone().send().await?;
        let position = page.next_record_name().filter(|name| page.is_truncated && !name.is_empty());
        let position =
            position.map(|name| format!("{:?}", (name, &page.next_record_type, &page.next_record_identifier)));
        tokens
            .follow(position, page.is_truncated)
            .map_err(|fault| Error::failed(format!("ListResourceRecordSets: {fault}")))?;
        sets.extend(page.resource_record_sets.into_iter().map(|set| (name::plain(set.name()), set)));
        let next = page.next_record_name.as_deref().filter(|_| page.is_truncated).map(name::plain);
        if next.as_deref() != Some(start) {
            sets.retain(|(name, _)| Some(name) != next.as_ref());
            return Ok(sets);
        }
        request = request
            .set_start_record_name(page.next_record_name)
            .set_start_record_type(page.next_record_type)
            .set_start_record_identifier(page.next_record_identifier);
    }
}

/// The provider puts quotes around a text, and takes them off again.
fn values(set: &ResourceRecordSet) -> Value {
    let is_text = matches!(set.r#type(), RrType::Txt | RrType::Spf);
    list(set.resource_records().iter().map(|record| {
        let unquoted = record.value().strip_prefix('"').and_then(|text| text.strip_suffix('"'));
        unquoted.filter(|_| is_text).unwrap_or(record.value())
    }))
}

table! {
    const COMPARED = fn attributes(set: &ResourceRecordSet, resource: &Resource) {
        "alias" => block(set.alias_target(), |alias| object! {
            "evaluate_target_health" => alias.evaluate_target_health(),
            "name" => name::as_recorded(alias.dns_name(), resource.recorded_value("alias")[0]["name"].as_str()),
            "zone_id" => alias.hosted_zone_id(),
        }),
        "cidr_routing_policy" => block(set.cidr_routing_config(), |cidr| object! {
            "collection_id" => cidr.collection_id(),
            "location_name" => cidr.location_name(),
        }),
        "failover_routing_policy" => block(set.failover(), |role| object! { "type" => role }),
        "geolocation_routing_policy" => block(set.geo_location(), |place| object! {
            "continent" => place.continent_code(),
            "country" => place.country_code(),
            "subdivision" => place.subdivision_code(),
        }),
        "geoproximity_routing_policy" => block(set.geo_proximity_location(), |place| object! {
            "aws_region" => place.aws_region(),
            "bias" => place.bias(),
            "coordinates" =>
                block(place.coordinates(), |it| object! { "latitude" => it.latitude(), "longitude" => it.longitude() }),
            "local_zone_group" => place.local_zone_group(),
        }),
        "health_check_id" => set.health_check_id(),
        "latency_routing_policy" => block(set.region(), |region| object! { "region" => region }),
        "multivalue_answer_routing_policy" => set.multi_value_answer(),
        "records" => values(set),
        "ttl" => set.ttl(),
        "weighted_routing_policy" => block(set.weight(), |weight| object! { "weight" => weight }),
    }
}
