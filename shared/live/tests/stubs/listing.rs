//! Listings that take pages, or that fail.

use std::time::Duration;

use truedrift_normalize::unmanaged::Listing;

use crate::harness::*;

const ENOUGH: Duration = Duration::from_secs(600);

fn ids(listing: &Listing) -> Vec<&str> {
    listing.objects.iter().map(|object| object.import_id.as_str()).collect()
}

fn unlisted(listing: &Listing) -> Vec<(&str, Option<&str>, Cause)> {
    listing.unlisted.iter().map(|one| (one.type_name.as_str(), one.within.as_deref(), one.why.cause)).collect()
}

fn topics(names: &[&str], token: &str) -> Reply {
    let topics = String::from_iter(names.iter().map(|name| format!("<member><TopicArn>{name}</TopicArn></member>")));
    Reply::xml(format!("<Topics>{topics}</Topics><NextToken>{token}</NextToken>"))
}

fn subscription(arn: &str) -> Reply {
    Reply::xml(format!("<Subscriptions><member><SubscriptionArn>{arn}</SubscriptionArn></member></Subscriptions>"))
}

#[test]
fn every_page_is_read_whatever_the_token_is_called() {
    let queues = Stub::new().on("ListQueues", Reply::json(json!({"QueueUrls": ["a"], "NextToken": "more"}))).on_text(
        "ListQueues",
        "more",
        Reply::json(json!({"QueueUrls": ["b"]})),
    );
    let tables = Stub::new()
        .on("ListTables", Reply::json(json!({"TableNames": ["a"], "LastEvaluatedTableName": "more"})))
        .on_text("ListTables", "more", Reply::json(json!({"TableNames": ["b"]})));
    let function = |name: &str| json!([{"FunctionName": name}]);
    let functions = Stub::new()
        .on("ListFunctions", Reply::json(json!({"Functions": function("a"), "NextMarker": "more"})))
        .on_text("ListFunctions", "Marker=more", Reply::json(json!({"Functions": function("b")})));
    let user = |name: &str| format!("<UserDetailList><member><UserName>{name}</UserName></member></UserDetailList>");
    let users = Stub::new()
        .on(
            "GetAccountAuthorizationDetails",
            Reply::xml(user("a") + "<IsTruncated>true</IsTruncated><Marker>more</Marker>"),
        )
        .on_text("GetAccountAuthorizationDetails", "Marker=more", Reply::xml(user("b")));

    for (service, stub) in [("sqs", &queues), ("dynamodb", &tables), ("lambda", &functions), ("iam", &users)] {
        let names = Vec::from_iter(stub.list(service, ENOUGH).objects.iter().map(|one| one.text("id").to_owned()));
        assert_eq!(names, ["a", "b"], "{service}");
    }
    assert!(queues.calls("ListQueues")[0].text.contains("MaxResults"), "without it, SQS gives no token");
}

#[test]
fn a_zones_records_go_on_at_a_name_a_type_and_an_identifier() {
    let zone =
        "<HostedZone><Id>/hostedzone/Z1</Id><Name>a.com.</Name><CallerReference>r</CallerReference></HostedZone>";
    let zones = format!("<ListHostedZonesResponse><HostedZones>{zone}</HostedZones></ListHostedZonesResponse>");
    let page = |set: &str, rest: &str| {
        let record = format!("<Name>\\052.a.com.</Name><Type>A</Type><SetIdentifier>{set}</SetIdentifier>");
        let sets = format!("<ResourceRecordSets><ResourceRecordSet>{record}</ResourceRecordSet></ResourceRecordSets>");
        Reply::xml(format!("<ListResourceRecordSetsResponse>{sets}{rest}</ListResourceRecordSetsResponse>"))
    };
    let next = "<IsTruncated>true</IsTruncated><NextRecordName>w.a.com.</NextRecordName><NextRecordType>A</NextRecordType>\
        <NextRecordIdentifier>green</NextRecordIdentifier>";
    let stub = Stub::new()
        .on("ListHostedZones", Reply::xml(zones))
        .on("ListResourceRecordSets", page("blue", next))
        .on_text("ListResourceRecordSets", "name=w.a.com.&type=A&identifier=green", page("green", ""));

    assert_eq!(ids(&stub.list("route53", ENOUGH)), ["Z1", "Z1_*.a.com_A_blue", "Z1_*.a.com_A_green"]);
}

#[test]
fn a_listing_that_fails_is_unlisted_with_its_parts_and_never_empty() {
    for (second_page, cause) in [
        (Reply::error(403, "AuthorizationError"), Cause::Denied),
        (Reply::error(400, "Throttling"), Cause::Throttled),
        (topics(&["b"], "more"), Cause::Failed),
        (Reply::xml(""), Cause::Failed),
    ] {
        let stub = Stub::new().on("ListTopics", topics(&["a"], "more")).on_text("ListTopics", "more", second_page);
        let listing = stub.list("sns", ENOUGH);

        assert!(listing.objects.is_empty());
        assert_eq!(unlisted(&listing), [("aws_sns_topic", None, cause), ("aws_sns_topic_subscription", None, cause)]);
    }
}

#[test]
fn a_parent_that_refuses_costs_only_its_own_parts_and_one_that_has_gone_nothing() {
    let stub = Stub::new()
        .on("ListTopics", topics(&["open", "shut", "gone", "asked"], ""))
        .on_text("ListSubscriptionsByTopic", "=open", subscription("arn:one"))
        .on_text("ListSubscriptionsByTopic", "=shut", Reply::error(403, "AuthorizationError"))
        .on_text("ListSubscriptionsByTopic", "=gone", Reply::error(404, "NotFound"))
        .on_text("ListSubscriptionsByTopic", "=asked", subscription("PendingConfirmation"));

    let listing = stub.list("sns", ENOUGH);

    assert_eq!(ids(&listing)[4..], ["arn:one"]);
    assert_eq!(unlisted(&listing), [("aws_sns_topic_subscription", Some("shut"), Cause::Denied)]);
}

#[test]
fn the_parts_of_what_a_parent_would_not_show_are_unlisted_too() {
    let buses = Stub::new()
        .on("ListEventBuses", Reply::json(json!({"EventBuses": [{"Name": "shut"}]})))
        .on("ListRules", Reply::error(400, "ThrottlingException"));
    let keys = Stub::new()
        .on("ListAliases", Reply::json(json!({"Aliases": []})))
        .on("ListKeys", Reply::json(json!({"Keys": [{"KeyId": "shut"}]})))
        .on("DescribeKey", Reply::error(400, "ThrottlingException"));

    for (listing, types) in [
        (buses.list("events", ENOUGH), ["aws_cloudwatch_event_rule", "aws_cloudwatch_event_target"]),
        (keys.list("kms", ENOUGH), ["aws_kms_key", "aws_kms_grant"]),
    ] {
        assert_eq!(unlisted(&listing), types.map(|name| (name, Some("shut"), Cause::Throttled)));
    }
}

#[test]
fn a_key_that_shuts_the_account_out_is_listed_all_the_same() {
    let stub = Stub::new()
        .on("ListKeys", Reply::json(json!({"Keys": [{"KeyId": "k"}]})))
        .on("DescribeKey", Reply::error(400, "AccessDeniedException"));

    assert_eq!(ids(&stub.list("kms", ENOUGH)), ["k"]);
}

#[test]
fn what_is_not_listed_by_the_deadline_is_out_of_time() {
    let listing = Stub::new().on("ListQueues", Reply::Never).list("sqs", Duration::from_millis(50));

    assert_eq!(unlisted(&listing), [("aws_sqs_queue", None, Cause::OutOfTime)]);
}

#[test]
fn where_every_call_fails_every_type_is_unlisted_once() {
    for (service, types) in truedrift_live::listed_services() {
        let listing = Stub::new().list(service, ENOUGH);

        let mut failed =
            Vec::from_iter(unlisted(&listing).into_iter().filter(|one| one.2 == Cause::Failed).map(|one| one.0));
        failed.sort_unstable();
        assert_eq!(failed, types);
    }
}

#[test]
fn the_manual_names_every_type_that_is_listed() {
    let page = include_str!("../../../../docs/unmanaged.md");
    for type_name in truedrift_live::listed_services().flat_map(|(_, types)| types) {
        assert!(page.contains(&format!("`{}`", type_name.trim_start_matches("aws_"))), "{type_name}");
    }
}
