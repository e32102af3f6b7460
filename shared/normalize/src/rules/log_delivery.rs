use serde_json::{Value, json};

use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::estate::Evidence;
use crate::model::pattern::matches;
use crate::model::value::{self, Arn};

pub(crate) static RULE: Rule = Rule {
    id: "log-delivery",
    summary: "AWS added this statement so that a flow log can write to the bucket",
    cause: "When a flow log is made, AWS adds `AWSLogDeliveryWrite` and `AWSLogDeliveryAclCheck` to the policy of \
        the bucket that it writes to.",
    evidence: "A live flow log in the same source writes to this bucket. The added statement lets only the log delivery \
        service write below that account's `AWSLogs` or read the bucket's ACL, and only on behalf of that \
        account. Its name counts for nothing.",
    cure: "Write both statements into the bucket's policy.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let statement = difference.added_member()?;
    if !difference.place.is("aws_s3_bucket|aws_s3_bucket_policy", "policy.Statement") {
        return None;
    }
    let only = |name: &str| match value::members(&statement[name]) {
        [only] => only.as_str(),
        _ => None,
    };
    let is_for_delivery = statement["Effect"] == "Allow"
        && statement["Principal"] == json!({"Service": ["delivery.logs.amazonaws.com"]})
        && statement.as_object()?.keys().all(|part| matches("Sid|Effect|Principal|Action|Resource|Condition", part));
    let [account] = value::members(&statement["Condition"]["StringEquals"]["aws:SourceAccount"]) else { return None };
    let (account, resource) = (account.as_str().filter(|_| is_for_delivery)?, only("Resource")?);
    let does_only = |actions| {
        value::members(&statement["Action"]).iter().all(|one| one.as_str().is_some_and(|one| matches(actions, one)))
    };

    let is_needed_by = |log: &Evidence| {
        let Some(destination) = log.live("log_destination").and_then(Value::as_str) else { return false };
        let (destination, bucket) =
            (destination.trim_end_matches('/'), destination.split('/').next().unwrap_or_default());
        let own = [account.to_owned(), format!("aws-account-id={account}")]
            .map(|own| format!("{destination}/AWSLogs/{own}/*"));
        log.account() == Some(account)
            && Arn::parse(bucket).is_some_and(|arn| Some(arn.resource) == difference.text("bucket"))
            && (does_only("s3:PutObject") && own.iter().any(|own| own == resource)
                || does_only("s3:GetBucketAcl|s3:ListBucket") && resource == bucket)
    };
    difference.find("aws_flow_log", "log_destination_type", "s3").iter().any(is_needed_by).then(|| Reason {
        warns_without_plan: difference.place.type_name == "aws_s3_bucket_policy",
        ..Reason::new(RULE.summary).with_warning("the apply will remove it, and the flow log will stop being delivered")
    })
}
