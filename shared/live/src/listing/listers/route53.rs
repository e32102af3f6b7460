//! Route 53.

use aws_sdk_route53::operation::list_resource_record_sets::ListResourceRecordSetsOutput;
use truedrift_normalize::unmanaged::Listed;

use crate::listing::gathering::*;
use crate::reader::*;
use crate::services::route53::name::plain;

pub const LISTER: Lister = Lister {
    service: "route53",
    types: &["aws_route53_record", "aws_route53_zone"],
    actions: &["route53:ListHostedZones", "route53:ListResourceRecordSets"],
    absent: &["NoSuchHostedZone"],
    list: |aws, found| {
        Box::pin(async move {
            let zones = found.parents("aws_route53_zone", zones(aws).await);
            _ = found.each("aws_route53_record", aws, &zones, records).await;
        })
    },
};

async fn zones(aws: &Aws) -> Objects {
    let zones =
        paged!(aws.route53().list_hosted_zones(), hosted_zones, next_marker => set_marker, is_truncated).await?;
    objects!(zones, |it| "aws_route53_zone", last(it.id()), {
        "zone_id" => last(it.id()),
        "name" => plain(it.name()),
        "managed_by" => it.linked_service().and_then(|service| service.service_principal()),
    })
}

/// A page ends in a name, a type and perhaps an identifier, which stand in one token here.
async fn records(aws: Aws, zone: Listed) -> Objects {
    let request = aws.route53().list_resource_record_sets().hosted_zone_id(&zone.import_id);
    let fetch = move |token: Option<String>| {
        let mut start = token.iter().flat_map(|token| token.splitn(3, '\n')).map(str::to_owned);
        let request = request.clone().set_start_record_name(start.next());
        let request = request.set_start_record_type(start.next().map(|kind| kind.as_str().into()));
        request.set_start_record_identifier(start.next()).send()
    };
    let open = |page: ListResourceRecordSetsOutput| {
        let next = [page.next_record_name(), page.next_record_type().map(AsRef::as_ref), page.next_record_identifier()];
        let token = page.is_truncated.then(|| Vec::from_iter(next.into_iter().flatten()).join("\n"));
        Page { token, is_truncated: page.is_truncated, items: page.resource_record_sets }
    };
    let import_id = |name: &str, kind: &str, set: Option<&str>| {
        Vec::from_iter([zone.import_id.as_str(), &plain(name), kind].into_iter().chain(set)).join("_")
    };
    let sets = all_pages(fetch, open).await?;
    objects!(sets, |it| "aws_route53_record", import_id(it.name(), it.r#type().as_str(), it.set_identifier()), {
        "zone_id" => &zone.import_id,
        "fqdn" => plain(it.name()),
        "type" => it.r#type(),
        "set_identifier" => it.set_identifier(),
    })
}
