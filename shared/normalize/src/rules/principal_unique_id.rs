use serde_json::Value;

use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::forms::policy;
use crate::model::value;
use crate::place::Document;

pub(crate) static RULE: Rule = Rule {
    id: "principal-unique-id",
    summary: "the principal is shown by its unique id",
    cause: "For a short while after a role or user is made, a resource policy shows its unique id in place of its \
        ARN. It also does so for good once that principal is deleted. S3 shows the canonical user of a CloudFront \
        access identity by its ARN.",
    evidence: "A live role or user in the same source has exactly that unique id, and the ARN on the other side. A \
        dead id is drift: a role made again under the same name has lost its access. For a canonical user, a live access \
        identity has both.",
    cure: "None. The service goes back to the ARN by itself.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let place = difference.place;
    if place.is("aws_s3_bucket|aws_s3_bucket_policy", "policy") && place.is_top_level() {
        let [live, declared] =
            [difference.live, difference.declared].map(|policy| with_identities_by_arn(difference, policy));
        return difference.are_equivalent(&live?, &declared?).then(|| Reason::new(RULE.summary));
    }
    if place.document != Some(Document::Policy) || !place.is("aws*", "*Principal.AWS") {
        return None;
    }
    let is_id_of = |id: &str, arn: &str| {
        let mut principals =
            ["aws_iam_role", "aws_iam_user"].into_iter().flat_map(|kind| difference.find(kind, "unique_id", id));
        principals.any(|principal| principal.fixed("arn") == Some(arn))
    };
    difference.spellings().into_iter().any(|(a, b)| is_id_of(a, b) || is_id_of(b, a)).then(|| Reason::new(RULE.summary))
}

fn with_identities_by_arn(difference: &Difference, policy: &Value) -> Option<Value> {
    let arn_of = |user: &Value| {
        let identities =
            difference.find("aws_cloudfront_origin_access_identity", "s3_canonical_user_id", user.as_str()?);
        identities.iter().find_map(|identity| identity.fixed("iam_arn")).map(Value::from)
    };
    let mut policy = policy::tidy(&value::document(policy).filter(value::is_policy)?);
    for statement in policy["Statement"].as_array_mut()? {
        let Some(kinds) = statement.get_mut("Principal").and_then(Value::as_object_mut) else { continue };
        let Some(users) = kinds.remove("CanonicalUser") else { continue };
        for user in value::members(&users) {
            let (kind, name) = arn_of(user).map_or(("CanonicalUser", user.clone()), |arn| ("AWS", arn));
            kinds.entry(kind).or_insert(Value::Array(Vec::new())).as_array_mut()?.push(name);
        }
    }
    Some(policy.to_string().into())
}
