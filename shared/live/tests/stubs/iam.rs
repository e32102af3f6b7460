//! IAM.

use crate::harness::*;

const ROLE: &str = "<Role><RoleName>worker</RoleName><Path>/</Path>
    <AssumeRolePolicyDocument>%7B%22Sid%22%3A%22a+b%20c%22%7D</AssumeRolePolicyDocument></Role>";

fn attached(arn: &str) -> String {
    format!("<AttachedPolicies><member><PolicyArn>{arn}</PolicyArn></member></AttachedPolicies>")
}

fn inline(name: &str) -> String {
    format!("<PolicyNames><member>{name}</member></PolicyNames>")
}

fn role_with_two_pages_of_policies() -> Stub {
    const MORE: &str = "<IsTruncated>true</IsTruncated><Marker>page2</Marker>";
    Stub::new()
        .on("GetRole", Reply::xml(ROLE))
        .on("ListAttachedRolePolicies", Reply::xml(attached("arn:first") + MORE))
        .on_text("ListAttachedRolePolicies", "page2", Reply::xml(attached("arn:second")))
        .on("ListRolePolicies", Reply::xml(inline("first") + MORE))
        .on_text("ListRolePolicies", "page2", Reply::xml(inline("second")))
        .on("GetRolePolicy", Reply::xml("<PolicyDocument>%7B%7D</PolicyDocument>"))
}

fn attachment(arn: &str) -> Resource {
    resource("aws_iam_role_policy_attachment", json!({"role": "worker", "policy_arn": arn}))
}

#[test]
fn a_role_has_the_policies_of_every_page_and_its_documents_decoded() {
    role_with_two_pages_of_policies().read_one("aws_iam_role", json!({"name": "worker"})).assert_has(json!({
        "assume_role_policy": r#"{"Sid":"a+b c"}"#,
        "managed_policy_arns": ["arn:first", "arn:second"],
        "inline_policy": [{"name": "first", "policy": "{}"}, {"name": "second", "policy": "{}"}],
    }));
}

#[test]
fn a_role_shares_its_replies_with_its_policies_and_attachments() {
    let stub = role_with_two_pages_of_policies();

    let read = stub.read([
        resource("aws_iam_role", json!({"name": "worker"})),
        resource("aws_iam_role_policy", json!({"role": "worker", "name": "second"})),
        attachment("arn:second"),
        attachment("arn:detached"),
    ]);

    assert_eq!(read.iter().map(Outcome::is_gone).collect::<Vec<_>>(), [false, false, false, true]);
    assert_eq!(stub.calls("ListAttachedRolePolicies").len(), 2);
    assert_eq!(stub.calls("GetRolePolicy").len(), 2);
}

#[test]
fn a_user_and_a_role_of_one_name_do_not_share_policies() {
    let stub = role_with_two_pages_of_policies().on("ListAttachedUserPolicies", Reply::xml(attached("arn:other")));
    let of_user = resource("aws_iam_user_policy_attachment", json!({"user": "worker", "policy_arn": "arn:first"}));

    let read = stub.read([attachment("arn:first"), of_user]);

    assert_eq!(read.iter().map(Outcome::is_gone).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_denied_list_is_neither_an_empty_role_nor_a_detached_policy() {
    let stub = role_with_two_pages_of_policies().on("ListAttachedRolePolicies", Reply::error(403, "AccessDenied"));

    let read = stub.read([resource("aws_iam_role", json!({"name": "worker"})), attachment("arn:first")]);

    assert_eq!(read[0].unread_attributes(), [("managed_policy_arns", Cause::Denied)]);
    assert_eq!(read[1].cause(), Some(Cause::Denied));
}

#[test]
fn a_deleted_role_takes_its_attachments_with_it() {
    let calls = ["GetRole", "ListAttachedRolePolicies", "ListRolePolicies"];
    let stub = calls.into_iter().fold(Stub::new(), |stub, call| stub.on(call, Reply::error(404, "NoSuchEntity")));

    let read = stub.read([resource("aws_iam_role", json!({"name": "worker"})), attachment("arn:first")]);

    assert!(read.iter().all(Outcome::is_gone));
}
