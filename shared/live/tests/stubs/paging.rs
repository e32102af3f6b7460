//! Listings whose tokens are empty, repeated or missing.

use std::path::Path;

use crate::harness::*;

/// A listing that a type is read with. `page` makes an empty page that ends in a token.
struct Listing {
    type_name: &'static str,
    recorded: Value,
    operation: &'static str,
    page: fn(&str) -> Reply,
}

fn listings() -> [Listing; 4] {
    [
        Listing {
            type_name: "aws_cloudwatch_log_group",
            recorded: json!({"id": "app"}),
            operation: "DescribeLogGroups",
            page: |token| Reply::json(json!({"logGroups": [], "nextToken": token})),
        },
        Listing {
            type_name: "aws_cloudwatch_event_target",
            recorded: json!({"rule": "nightly", "target_id": "job"}),
            operation: "ListTargetsByRule",
            page: |token| Reply::json(json!({"Targets": [], "NextToken": token})),
        },
        Listing {
            type_name: "aws_rds_cluster",
            recorded: json!({"cluster_identifier": "orders"}),
            operation: "DescribeDBClusters",
            page: |token| Reply::xml(format!("<DBClusters/><Marker>{token}</Marker>")),
        },
        Listing {
            type_name: "aws_security_group",
            recorded: json!({"id": "sg-1"}),
            operation: "DescribeSecurityGroups",
            page: |token| Reply::xml(format!("<securityGroupInfo/><nextToken>{token}</nextToken>")),
        },
    ]
}

/// Serves a page for each token in turn. One request more is denied, so that a loop fails its test.
fn serving(operation: &'static str, page: fn(&str) -> Reply, tokens: &'static [&'static str]) -> Stub {
    let tokens = std::sync::Mutex::new(tokens.iter());
    Stub::new()
        .answer(operation, move |_| tokens.lock().unwrap().next().map_or(Reply::error(403, "Looped"), |it| page(it)))
}

#[test]
fn an_empty_token_is_the_end() {
    for Listing { type_name, recorded, operation, page } in listings() {
        let stub = serving(operation, page, &["a", ""]);

        assert!(stub.read_one(type_name, recorded).is_gone(), "{operation}");
        assert_eq!(stub.calls(operation).len(), 2);
    }
}

#[test]
fn a_token_that_comes_again_fails_the_read() {
    for tokens in [&["a", "a"][..], &["a", "b", "a"]] {
        for Listing { type_name, recorded, operation, page } in listings() {
            let read = serving(operation, page, tokens).read_one(type_name, recorded);

            assert_eq!(read.cause(), Some(Cause::Failed), "{operation}");
            assert!(read.detail().ends_with(": the listing repeats a page"), "{}", read.detail());
        }
    }
}

#[test]
fn a_page_that_promises_more_and_has_no_token_fails_the_read() {
    let stub =
        Stub::new().on("ListAttachedRolePolicies", Reply::xml("<AttachedPolicies/><IsTruncated>true</IsTruncated>"));

    let read = stub.read_one("aws_iam_role_policy_attachment", json!({"role": "api", "policy_arn": "arn:policy"}));

    assert_eq!(read.detail(), "ListAttachedRolePolicies: the listing breaks off");
}

#[test]
fn a_zone_that_lists_in_circles_or_breaks_off_fails_the_read() {
    let page = |next: &str| {
        let members = "<ResourceRecordSets/><IsTruncated>true</IsTruncated><MaxItems>1</MaxItems>";
        Reply::xml(format!("<ListResourceRecordSetsResponse>{members}{next}</ListResourceRecordSetsResponse>"))
    };
    const SAME: &str = "<NextRecordName>www.example.com.</NextRecordName><NextRecordType>A</NextRecordType>";
    let recorded = json!({"zone_id": "Z1", "name": "www.example.com", "fqdn": "www.example.com", "type": "A"});
    for (positions, fault) in [(&[SAME, SAME][..], "repeats a page"), (&[""], "breaks off")] {
        let read = serving("ListResourceRecordSets", page, positions).read_one("aws_route53_record", recorded.clone());

        assert_eq!(read.detail(), format!("ListResourceRecordSets: the listing {fault}"));
    }
}

#[test]
fn no_reader_uses_a_paginator_of_the_sdk() {
    let mut paths = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src")];
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else {
            assert!(!std::fs::read_to_string(&path).unwrap().contains("into_paginator"), "{path:?}: use `paged!`");
        }
    }
}
