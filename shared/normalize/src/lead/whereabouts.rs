//! Where a resource is in the cloud.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use crate::model::path::dotted;
use crate::model::resource::{Attributes, Resource};
use crate::model::value::partition_of;
use crate::place::Place;
use crate::stakes::secrets;

/// What is left means nothing to a shell, to Markdown or to a chat.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');

/// A shorter secret is in many a name by chance.
const SHORTEST_SECRET: usize = 4;

/// Where the console shows what has no ARN of its own: the attribute, and that parent's service and kind.
const PARENTS: [(&str, &str, &str); 11] = [
    ("bucket", "s3", ""),
    ("role", "iam", "role/"),
    ("role_name", "iam", "role/"),
    ("user", "iam", "user/"),
    ("user_name", "iam", "user/"),
    ("group", "iam", "group/"),
    ("security_group_id", "ec2", "security-group/"),
    ("route_table_id", "ec2", "route-table/"),
    ("network_acl_id", "ec2", "network-acl/"),
    ("function_name", "lambda", "function:"),
    ("zone_id", "route53", "hostedzone/"),
];

/// Each field is there where it is known, and is no secret.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Whereabouts {
    /// The AWS account.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub account: Option<String>,
    /// The region.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
    /// What the cloud calls it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Its own ARN.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub arn: Option<String>,
    /// A link to it, or to what it is a part of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub console: Option<String>,
}

impl Whereabouts {
    pub(crate) fn of(resource: &Resource) -> Self {
        let shown = |text: &&str| !gives_away_a_secret(resource, text);
        let arn = own_arn(resource).filter(shown).map(str::to_owned);
        // A database's id is one that the console does not show, and that of a random string is the string.
        let id = ["identifier", "id"].into_iter().filter(|_| !resource.is_state_only());
        let id = id.filter_map(|name| text(resource, name)).next().filter(shown);
        Self {
            account: resource.account.clone(),
            region: resource.region.clone(),
            id: id.map(str::to_owned),
            console: arn.clone().or_else(|| parent_arn(resource)).as_deref().and_then(console_link),
            arn,
        }
    }
}

/// `None` also where the attribute `arn` names another resource.
pub fn own_arn(resource: &Resource) -> Option<&str> {
    let type_name = resource.type_name.as_str();
    // awscc names it after the type: `db_cluster_arn`.
    let is_own = |name: &&str| name.strip_suffix("_arn").is_some_and(|kind| type_name.ends_with(kind));
    let named = side(resource)?.keys().map(String::as_str).filter(|_| type_name.starts_with("awscc_")).filter(is_own);
    let names = ["arn", "id"].into_iter().filter(|_| type_name != "aws_cloudwatch_event_target").chain(named);
    names.filter_map(|name| text(resource, name)).find(|text| text.starts_with("arn:"))
}

/// Whether `name`, an id or the like, is a secret of `resource` or has one in it. No mark follows a value into an id.
pub fn gives_away_a_secret(resource: &Resource, name: &str) -> bool {
    let root = Place::root(resource);
    let is_within = |text: &str| text == name || text.len() >= SHORTEST_SECRET && name.contains(text);
    let mut attributes = side(resource).into_iter().flatten();
    attributes.any(|(key, value)| value.as_str().is_some_and(is_within) && secrets::is_secret(&root.key(key), value))
        || resource.sensitive.iter().any(|path| dotted(path) == "metadata.name")
}

fn parent_arn(resource: &Resource) -> Option<String> {
    let partition = partition_of(resource.region.as_deref().unwrap_or_default());
    let is_of = |service: &str| match service {
        "ec2" => resource.type_name.starts_with("aws_"),
        _ => resource.type_name.starts_with(&format!("aws_{service}_")),
    };
    let mut parents = PARENTS.iter().filter(|(_, service, _)| is_of(service));
    let (name, service, kind) =
        parents.find_map(|&(key, service, kind)| Some((text(resource, key)?, service, kind)))?;
    let (region, account) = match service {
        _ if gives_away_a_secret(resource, name) => return None,
        _ if name.starts_with("arn:") => return Some(name.to_owned()),
        "s3" | "route53" => ("", ""),
        "iam" => ("", resource.account.as_deref()?),
        _ => (resource.region.as_deref()?, resource.account.as_deref()?),
    };
    Some(format!("arn:{partition}:{service}:{region}:{account}:{kind}{name}"))
}

fn console_link(arn: &str) -> Option<String> {
    let host = match arn.split(':').nth(1)? {
        "aws" => "console.aws.amazon.com",
        "aws-cn" => "console.amazonaws.cn",
        "aws-us-gov" => "console.amazonaws-us-gov.com",
        _ => return None,
    };
    Some(format!("https://{host}/go/view?arn={}", utf8_percent_encode(arn, ESCAPED)))
}

fn side(resource: &Resource) -> Option<&Attributes> {
    resource.recorded.as_ref().or(resource.live_attributes())
}

fn text<'a>(resource: &'a Resource, name: &str) -> Option<&'a str> {
    side(resource)?.get(name)?.as_str().filter(|text| !text.is_empty())
}
