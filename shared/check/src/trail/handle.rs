//! One spelling for the names by which calls and states know a resource.

use std::collections::BTreeSet;

use truedrift_normalize::Resource;
use truedrift_normalize::lead::{gives_away_a_secret, own_arn};

/// The attributes that name what a resource is a part of. A call on that may have changed it.
const PARENTS: [&str; 23] = [
    "allocation_id",
    "autoscaling_group_name",
    "bucket",
    "cluster_name",
    "function_name",
    "group",
    "group_name",
    "log_group_name",
    "network_acl_id",
    "queue_url",
    "repository",
    "resource_id",
    "role",
    "role_name",
    "route_table_id",
    "rule",
    "secret_arn",
    "secret_id",
    "security_group_id",
    "target_group_arn",
    "user",
    "user_name",
    "vpc_endpoint_id",
];

/// Their resources belong to no region, whichever one recorded the call.
const GLOBAL: [&str; 5] = ["cloudfront", "iam", "organizations", "route53", "s3"];

/// A name within a service. Names repeat across services, and seldom within one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Handle {
    service: String,
    name: String,
}

impl Handle {
    /// For an id, a name, a URL or an ARN. `None` for the ARN of another service, which a call only refers to.
    pub fn new(service: &str, text: &str) -> Option<Self> {
        let service = one_name_for(service);
        let name = match text.strip_prefix("arn:") {
            Some(arn) if arn.split(':').nth(1).map(one_name_for) != Some(service) => return None,
            Some(arn) => name_in(service, arn.splitn(5, ':').nth(4)?),
            None => text,
        };
        let name = shortest(service, name).to_lowercase().replace("\\052", "*");
        (!name.is_empty()).then(|| Self { service: service.to_owned(), name })
    }

    /// For an ARN, in whichever service it names.
    pub(super) fn of_arn(arn: &str) -> Option<Self> {
        Self::new(arn.strip_prefix("arn:")?.split(':').nth(1)?, arn)
    }

    /// Those of `resource` and of what it is a part of. A name that gives away a secret is left out.
    pub fn of(resource: &Resource) -> BTreeSet<Self> {
        let Some(service) = service_of(resource) else { return BTreeSet::new() };
        names_of(resource).filter_map(|name| Self::new(&service, name)).collect()
    }

    /// Whether its region says nothing.
    pub fn is_global(&self) -> bool {
        GLOBAL.contains(&self.service.as_str())
    }

    pub(super) fn service(&self) -> &str {
        &self.service
    }
}

impl std::fmt::Display for Handle {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", self.service, self.name)
    }
}

/// The account and region whose events tell of calls on `resource`. `None` if no event could be matched with it.
pub fn place_of_events(resource: &Resource) -> Option<(&str, &str)> {
    let handle = Handle::of(resource).pop_first()?;
    // A bucket's name is global, and calls on it are recorded in its own region.
    let region = if handle.is_global() && handle.service != "s3" { "us-east-1" } else { resource.region.as_deref()? };
    Some((resource.account.as_deref()?, region))
}

/// As the resource spells them. Calls are most likely to be filed under the first.
pub(super) fn names_of(resource: &Resource) -> impl Iterator<Item = &str> {
    let recorded = |name: &&str| resource.recorded_str(name);
    let parents = Vec::from_iter(PARENTS.iter().filter_map(recorded));
    // An ARN ends in the name, and a part's name is unique only within its parent.
    let (arn, is_part) = (own_arn(resource), !parents.is_empty());
    let is_identifying = |id: &&str| !is_part || is_generated_id(id) || resource.type_name.ends_with("_mapping");
    let mut names = Vec::from_iter(["fqdn", "identifier", "grant_id"].iter().filter_map(recorded).chain(parents));
    names.extend(resource.recorded_str("id").filter(is_identifying));
    names.extend(resource.recorded_str("name").filter(|_| arn.is_none() && !is_part));
    names.extend(arn);
    names.into_iter().filter(|name| !gives_away_a_secret(resource, name))
}

/// Such as `sg-0a1b2c3d`.
pub(super) fn is_generated_id(text: &str) -> bool {
    text.rsplit_once('-').is_some_and(|(kind, number)| {
        kind.chars().all(|c| c.is_ascii_lowercase() || c == '-')
            && matches!(number.len(), 8 | 17)
            && number.chars().all(|c| c.is_ascii_hexdigit())
    })
}

fn service_of(resource: &Resource) -> Option<String> {
    let type_name = resource.type_name.as_str();
    let in_arn = || own_arn(resource)?.split(':').nth(2);
    match type_name.split('_').collect::<Vec<_>>()[..] {
        ["aws", ..] => truedrift_live::iam_prefix(type_name).or_else(in_arn),
        ["awscc", service, ..] => in_arn().or(Some(service)),
        _ => None,
    }
    .map(str::to_owned)
}

/// An event's source, an ARN and an IAM action do not always agree.
fn one_name_for(service: &str) -> &str {
    match service {
        "monitoring" => "cloudwatch",
        "application-autoscaling" => "autoscaling",
        "apigatewayv2" | "execute-api" => "apigateway",
        "elasticloadbalancingv2" => "elasticloadbalancing",
        _ => service,
    }
}

/// What follows the kind in the last part of an ARN.
fn name_in<'a>(service: &str, resource: &'a str) -> &'a str {
    let name = resource.split_once(['/', ':']).map_or(resource, |(_, name)| name);
    match service {
        "s3" => resource.split('/').next().unwrap_or_default(),
        "sns" => resource,
        "autoscaling" => resource.rsplit("Name/").next().unwrap_or_default(),
        "secretsmanager" => name.rsplit_once('-').filter(|(_, added)| added.len() == 6).map_or(name, |(name, _)| name),
        _ => name,
    }
}

/// Without the paths, versions and qualifiers that only some spellings have.
fn shortest<'a>(service: &str, name: &'a str) -> &'a str {
    let last = name.rsplit('/').next().unwrap_or_default();
    let unqualified = |name: &'a str| name.split(':').next().unwrap_or_default();
    match service {
        "iam" | "sqs" | "events" => last,
        "route53" => last.trim_end_matches('.'),
        "ecs" => unqualified(last),
        "lambda" => unqualified(name.rsplit("function:").next().unwrap_or_default()),
        "logs" => unqualified(name),
        "kms" => name.strip_prefix("alias/").unwrap_or(name),
        "ssm" => name.trim_start_matches('/'),
        _ => name,
    }
}
