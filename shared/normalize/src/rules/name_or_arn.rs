use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::estate::Evidence;
use crate::model::value::{self, Arn};
use crate::place::Document;
use crate::relations;

pub(crate) static RULE: Rule = Rule {
    id: "name-or-arn",
    summary: "both values name the same thing",
    cause: "An argument takes a name, an id or an ARN, and the service reports whichever it prefers.",
    evidence: "One value is an ARN in the resource's own account and region, or a resource's full path, and the other \
        is its name; or one is an account id and the other that account's root; or a security group in the same plan \
        has the one as its name and the other as its id.",
    cure: "Write the form that the service returns.",
    logic: Logic::Explanation(explain),
};

pub(super) fn explain(difference: &Difference) -> Option<Reason> {
    let place = difference.place;
    let is_data =
        place.is_free_text() && !place.is_named("*arn|*Arn|*_id|*_name|*Id") || place.is("*", "tags.*|*variables.*");
    // In a policy an ARN is a pattern, and a bare name matches nothing.
    if is_data || place.document == Some(Document::Policy) {
        return None;
    }
    let are_one = |(a, b): (&str, &str)| abbreviates(difference, a, b) || abbreviates(difference, b, a);
    difference.spellings().into_iter().any(are_one).then(|| Reason::new(RULE.summary))
}

fn abbreviates(difference: &Difference, short: &str, long: &str) -> bool {
    if short.is_empty() || short == "*" {
        return false;
    }
    if let Some(arn) = Arn::parse(long) {
        return value::whole_account(long) == Some(short)
            || (arn.service == "logs" && long.strip_suffix(":*") == Some(short))
            || (relations::is_local(difference, &arn)
                && (names(&arn).contains(&short) || is_latest_revision(difference, short, long)));
    }
    let is_path = long.starts_with("projects/") || long.starts_with("https://www.googleapis.com/");
    let own_project = difference.text("project").map(|project| format!("projects/{project}/"));
    let is_own = short.starts_with("projects/") || own_project.is_none_or(|project| long.contains(&project));
    (is_path && is_own && long.strip_suffix(short).is_some_and(|rest| rest.ends_with('/')))
        || (difference.place.is("*_openid_connect_provider|*_oidc_provider", "url")
            && long.strip_prefix("https://") == Some(short))
        || is_latest_revision(difference, short, long)
        || (long.strip_prefix("/hostedzone/") == Some(short))
        || (long.starts_with("sg-")
            && is_of_aws(difference)
            && difference.find("aws_security_group", "id", long).iter().any(|group| group.fixed("name") == Some(short)))
}

/// A family alone stands for its latest revision, which is the one that the source manages.
fn is_latest_revision(difference: &Difference, family: &str, long: &str) -> bool {
    let is_it =
        |definition: &Evidence| definition.fixed("arn").map(value::last_segment) == Some(value::last_segment(long));
    difference.place.is_named("task_definition*")
        && is_of_aws(difference)
        && difference.find("aws_ecs_task_definition", "family", family).iter().any(is_it)
}

/// What an ARN's resource is called: `queue`, `role/PATH/NAME`, `function:NAME:ALIAS`, `task-definition/FAMILY:7`.
fn names<'a>(arn: &Arn<'a>) -> Vec<&'a str> {
    let after_kind = arn.resource.split_once(['/', ':']).map(|(_, name)| name);
    match arn.service {
        "s3" => vec![arn.resource],
        // An alias is not the key that has its name as an id.
        "kms" if arn.resource.starts_with("alias/") => vec![arn.resource],
        "iam" | "ecs" => after_kind.into_iter().chain(after_kind.map(value::last_segment)).collect(),
        "ssm" => after_kind.into_iter().chain(arn.resource.strip_prefix("parameter")).collect(),
        "logs" => after_kind.map(|name| name.trim_end_matches(":*")).into_iter().collect(),
        // Secrets Manager adds a dash and six characters.
        "secretsmanager" => after_kind.and_then(|name| Some(name.rsplit_once('-')?.0)).into_iter().collect(),
        _ => vec![after_kind.unwrap_or(arn.resource)],
    }
}

fn is_of_aws(difference: &Difference) -> bool {
    difference.place.type_name.starts_with("aws")
}
