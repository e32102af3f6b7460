//! IAM.

use crate::harness::*;

const ROLE: &str = "<Role><RoleName>worker</RoleName><Path>/</Path>
    <AssumeRolePolicyDocument>%7B%22Sid%22%3A%22a+b%20c%22%7D</AssumeRolePolicyDocument></Role>";
const MORE: &str = "<IsTruncated>true</IsTruncated><Marker>page2</Marker>";

fn attached(arn: &str) -> String {
    format!("<AttachedPolicies><member><PolicyArn>{arn}</PolicyArn></member></AttachedPolicies>")
}

fn inline(name: &str) -> String {
    format!("<PolicyNames><member>{name}</member></PolicyNames>")
}

fn role_with_two_pages_of_policies() -> Stub {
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

/// A list whose members each have one field.
fn listed(list: &str, field: &str, values: &[&str]) -> String {
    let members = values.iter().map(|value| format!("<member><{field}>{value}</{field}></member>"));
    format!("<{list}>{}</{list}>", members.collect::<Vec<_>>().concat())
}

fn two_pages(operation: &'static str, first: String, second: String) -> Stub {
    Stub::new().on(operation, Reply::xml(first + MORE)).on_text(operation, "page2", Reply::xml(second))
}

#[test]
fn a_key_is_looked_for_on_every_page_of_its_user() {
    let page = |id: &str, status: &str| {
        let key = format!("<AccessKeyId>{id}</AccessKeyId><Status>{status}</Status>");
        format!("<AccessKeyMetadata><member>{key}</member></AccessKeyMetadata>")
    };
    let stub = two_pages("ListAccessKeys", page("first", "Active"), page("second", "Inactive"));

    let read =
        stub.read(["second", "deleted"].map(|id| resource("aws_iam_access_key", json!({"id": id, "user": "ci"}))));

    read[0].assert_has(json!({"status": "Inactive"}));
    assert!(read[1].is_gone());
    assert_eq!(stub.calls("ListAccessKeys").len(), 2);
}

#[test]
fn a_groups_membership_has_the_users_of_every_page() {
    let page = |user| format!("<Group><GroupName>admins</GroupName></Group>{}", listed("Users", "UserName", &[user]));

    two_pages("GetGroup", page("alice"), page("mallory"))
        .read_one("aws_iam_group_membership", json!({"group": "admins", "users": ["alice"]}))
        .assert_has(json!({"users": ["alice", "mallory"]}));
}

#[test]
fn a_users_membership_has_only_the_groups_that_it_manages() {
    let page = |groups| listed("Groups", "GroupName", groups);

    two_pages("ListGroupsForUser", page(&["other"]), page(&["kept"]))
        .read_one("aws_iam_user_group_membership", json!({"user": "bob", "groups": ["kept", "left"]}))
        .assert_has(json!({"groups": ["kept"]}));
}

#[test]
fn a_policy_attachment_has_the_holders_of_every_page_and_is_gone_without_any() {
    let roles = |names| listed("PolicyRoles", "RoleName", names);
    let read = |stub: Stub| stub.read_one("aws_iam_policy_attachment", json!({"policy_arn": "arn:policy"}));
    let second = roles(&["b"]) + &listed("PolicyUsers", "UserName", &["a"]);

    read(two_pages("ListEntitiesForPolicy", roles(&["a"]), second))
        .assert_has(json!({"groups": [], "roles": ["a", "b"], "users": ["a"]}));
    assert!(read(Stub::new().on("ListEntitiesForPolicy", Reply::xml(roles(&[])))).is_gone());
}

#[test]
fn the_exclusive_lists_share_every_page_with_their_role() {
    let stub = role_with_two_pages_of_policies();

    let read = stub.read([
        resource("aws_iam_role_policy_attachments_exclusive", json!({"role_name": "worker"})),
        resource("aws_iam_role_policies_exclusive", json!({"role_name": "worker"})),
        resource("aws_iam_role", json!({"name": "worker"})),
    ]);

    read[0].assert_has(json!({"policy_arns": ["arn:first", "arn:second"]}));
    read[1].assert_has(json!({"policy_names": ["first", "second"]}));
    assert_eq!([stub.calls("ListAttachedRolePolicies").len(), stub.calls("ListRolePolicies").len()], [2, 2]);
}

#[test]
fn a_list_is_gone_with_its_subject_and_unchecked_when_denied_or_broken() {
    let recorded = json!({
        "id": "a", "user": "a", "group": "a", "policy_arn": "a", "role_name": "a", "user_name": "a", "group_name": "a",
    });
    for (type_name, operation) in [
        ("aws_iam_access_key", "ListAccessKeys"),
        ("aws_iam_group_membership", "GetGroup"),
        ("aws_iam_group_policies_exclusive", "ListGroupPolicies"),
        ("aws_iam_group_policy_attachments_exclusive", "ListAttachedGroupPolicies"),
        ("aws_iam_policy_attachment", "ListEntitiesForPolicy"),
        ("aws_iam_role_policies_exclusive", "ListRolePolicies"),
        ("aws_iam_role_policy_attachments_exclusive", "ListAttachedRolePolicies"),
        ("aws_iam_user_group_membership", "ListGroupsForUser"),
        ("aws_iam_user_policies_exclusive", "ListUserPolicies"),
        ("aws_iam_user_policy_attachments_exclusive", "ListAttachedUserPolicies"),
    ] {
        let read = |reply| Stub::new().on(operation, reply).read_one(type_name, recorded.clone());

        assert!(read(Reply::error(404, "NoSuchEntity")).is_gone(), "{type_name}");
        assert_eq!(read(Reply::error(403, "AccessDenied")).cause(), Some(Cause::Denied), "{type_name}");
        assert_eq!(read(Reply::xml("")).cause(), Some(Cause::Failed), "{type_name}");
    }
}
