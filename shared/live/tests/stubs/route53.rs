//! Route 53.

use crate::harness::*;

const LIST: &str = "ListResourceRecordSets";

fn record(fqdn: &str, set_identifier: &str) -> Resource {
    resource(
        "aws_route53_record",
        json!({"zone_id": "Z1", "fqdn": fqdn, "type": "A", "set_identifier": set_identifier}),
    )
}

/// Record sets of type A, each a name and more fields, and the fields that say where the next page starts.
fn page(sets: &[(&str, &str)], next: &str) -> Reply {
    let set = |(name, fields): &(&str, &str)| {
        format!("<ResourceRecordSet><Name>{name}</Name><Type>A</Type>{fields}</ResourceRecordSet>")
    };
    Reply::xml(format!(
        "<{LIST}Response><ResourceRecordSets>{}</ResourceRecordSets>
         <IsTruncated>{}</IsTruncated>{next}<MaxItems>300</MaxItems></{LIST}Response>",
        sets.iter().map(set).collect::<String>(),
        !next.is_empty(),
    ))
}

fn starts(stub: &Stub) -> Vec<String> {
    stub.calls(LIST).iter().map(|call| call.values("name").concat()).collect()
}

#[test]
fn a_large_zone_is_listed_only_around_the_records_of_the_state() {
    let more = "<NextRecordName>c.example.com.</NextRecordName><NextRecordType>A</NextRecordType>";
    let stub = Stub::new()
        .on_text(LIST, "name=a.", page(&[("a.example.com.", "<TTL>1</TTL>"), ("b.example.com.", "<TTL>2</TTL>")], more))
        .on_text(LIST, "name=z.", page(&[("z.example.com.", "<TTL>3</TTL>")], ""));

    let read = stub.read(["z.example.com", "b.example.com", "a.example.com"].map(|name| record(name, "")));

    assert_eq!(read.iter().map(|it| it.found()["ttl"].clone()).collect::<Value>(), json!([3, 2, 1]));
    assert_eq!(starts(&stub), ["a.example.com.", "z.example.com."]);
}

#[test]
fn the_sets_of_one_name_may_span_pages() {
    let more = "<NextRecordName>b.example.com.</NextRecordName><NextRecordType>A</NextRecordType>
        <NextRecordIdentifier>green</NextRecordIdentifier>";
    let blue = ("b.example.com.", "<SetIdentifier>blue</SetIdentifier><Weight>9</Weight>");
    let green = ("b.example.com.", "<SetIdentifier>green</SetIdentifier><Weight>0</Weight>");
    let stub = Stub::new()
        .on_text(LIST, "name=a.", page(&[("a.example.com.", ""), blue], more))
        .on_text(LIST, "name=b.", page(&[blue], more))
        .on_text(LIST, "type=A&identifier=green", page(&[green], ""));

    let read =
        stub.read([record("a.example.com", ""), record("b.example.com", "blue"), record("b.example.com", "green")]);

    read[1].assert_has(json!({"weighted_routing_policy": [{"weight": 9}]}));
    read[2].assert_has(json!({"weighted_routing_policy": [{"weight": 0}]}));
}

#[test]
fn the_record_after_a_missing_one_is_not_taken_for_it() {
    let stub = Stub::new().on(LIST, page(&[("b.example.com.", "")], ""));

    assert!(stub.read([record("a.example.com", "")])[0].is_gone());
}

#[test]
fn names_come_back_escaped_and_in_lower_case() {
    let alias = r"<AliasTarget><HostedZoneId>Z2</HostedZoneId><DNSName>\052.cdn.example.com.</DNSName>
        <EvaluateTargetHealth>false</EvaluateTargetHealth></AliasTarget>";
    let stub = Stub::new().on(LIST, page(&[(r"\052.example.com.", alias)], ""));

    for read in stub.read(["*.Example.com", r"\052.example.com"].map(|name| record(name, ""))) {
        assert_eq!(read.found()["alias"][0]["name"], "*.cdn.example.com");
    }
}

#[test]
fn a_listing_starts_at_the_escaped_name() {
    let stub =
        Stub::new().on_text(LIST, r"name=0\05725.example.com.", page(&[(r"0\05725.example.com.", "<TTL>1</TTL>")], ""));

    stub.read([record("0/25.example.com", "")])[0].assert_has(json!({"ttl": 1}));
}

#[test]
fn a_deleted_zone_takes_its_records_but_throttling_does_not() {
    let read = |error: Reply| {
        let stub = [LIST, "GetHostedZone", "ListTagsForResources"]
            .iter()
            .fold(Stub::new(), |stub, call| stub.on(call, error.clone()));
        stub.read([resource("aws_route53_zone", json!({"id": "Z1"})), record("a.example.com", "")])
    };

    assert!(read(Reply::error(404, "NoSuchHostedZone")).iter().all(Outcome::is_gone));
    assert!(read(Reply::error(400, "Throttling")).iter().all(|it| it.cause() == Some(Cause::Throttled)));
}

#[test]
fn private_zones_have_their_vpcs_and_tags_come_ten_zones_at_a_time() {
    let zone = "<GetHostedZoneResponse>
        <HostedZone><Id>/hostedzone/Z0</Id><Name>internal.</Name><CallerReference>once</CallerReference></HostedZone>
        <VPCs><VPC><VPCRegion>eu-west-1</VPCRegion><VPCId>vpc-1</VPCId></VPC></VPCs>
    </GetHostedZoneResponse>";
    let tags = "<ListTagsForResourcesResponse><ResourceTagSets><ResourceTagSet>
        <ResourceId>Z0</ResourceId><Tags><Tag><Key>Team</Key><Value>dns</Value></Tag></Tags>
    </ResourceTagSet></ResourceTagSets></ListTagsForResourcesResponse>";
    let stub = Stub::new().on("GetHostedZone", Reply::xml(zone)).on("ListTagsForResources", Reply::xml(tags));

    let read = stub.read((0..11).map(|n| resource("aws_route53_zone", json!({"id": format!("Z{n}")}))));

    let vpcs = json!([{"vpc_id": "vpc-1", "vpc_region": "eu-west-1"}]);
    read[0].assert_has(json!({"name": "internal", "vpc": vpcs, "tags": {"Team": "dns"}}));
    let calls = stub.calls("ListTagsForResources");
    assert_eq!(calls.iter().map(|call| call.text.matches("<ResourceId>").count()).collect::<Vec<_>>(), [10, 1]);
}
