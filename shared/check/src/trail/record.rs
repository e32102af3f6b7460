//! One call in CloudTrail. Its parameters may hold secrets, so only the handles among them are kept, and not stored.

use std::collections::BTreeSet;

use serde_json::Value;
use truedrift_normalize::lead::{Call, Via};
use truedrift_normalize::{is_account_id, is_region};

use super::handle::{Handle, is_generated_id};

/// How the keys end, in any case and number, under which a call names a resource.
const NAMING_KEYS: [&str; 11] =
    ["arn", "cluster", "definition", "id", "identifier", "name", "provider", "resource", "rule", "service", "url"];

/// These end like one, and name no resource.
const OTHER_KEYS: [&str; 5] = ["requestid", "parametername", "attributename", "accountid", "ownerid"];

/// Each costs a request to the ledger. A call that names more is left to the audit in part.
const MOST_HANDLES: usize = 50;

/// Callers choose some of what is kept of a call.
const LONGEST_TEXT: usize = 256;

/// A write call that succeeded.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Record {
    /// Who made it, when and how.
    pub call: Call,
    /// The account that it acted in.
    pub account: Option<String>,
    /// The region that recorded it.
    pub region: Option<String>,
    /// The name of the role that made it.
    pub role: Option<String>,
    /// What the request names.
    pub asked: BTreeSet<Handle>,
    /// What only the reply names, which is mostly what the resource refers to.
    pub answered: BTreeSet<Handle>,
}

impl Record {
    /// From the `detail` of an event, or the JSON that `LookupEvents` gives. `None` for a call that changed nothing: a
    /// read, a failure, or a data event.
    pub fn of(detail: &Value) -> Option<Self> {
        let is_read = detail["readOnly"] == true || detail["readOnly"] == "true";
        if is_read
            || !detail["errorCode"].is_null()
            || detail["eventCategory"].as_str().is_some_and(|kind| kind != "Management")
        {
            return None;
        }
        let service = detail["eventSource"].as_str()?.split('.').next()?;
        let (identity, action) = (&detail["userIdentity"], without_version(detail["eventName"].as_str()?));
        let call = Call {
            time: detail["eventTime"].as_str()?.parse().ok()?,
            actor: actor(identity),
            source_identity: identity["sessionContext"]["sourceIdentity"].as_str().map(bounded),
            action: bounded(&format!("{}:{action}", if service == "monitoring" { "cloudwatch" } else { service })),
            via: via(detail),
            event_id: bounded(detail["eventID"].as_str()?),
        };
        let asked = handles(service, [&detail["requestParameters"], &detail["resources"]]);
        let mut accounts =
            [&detail["recipientAccountId"], &identity["accountId"]].into_iter().filter_map(Value::as_str);
        Some(Self {
            call,
            account: accounts.find(|id| is_account_id(id)).map(str::to_owned),
            region: detail["awsRegion"].as_str().filter(|name| is_region(name)).map(str::to_owned),
            role: identity["sessionContext"]["sessionIssuer"]["userName"].as_str().map(str::to_owned),
            answered: &handles(service, [&detail["responseElements"]]) - &asked,
            asked,
        })
    }

    /// The same from EventBridge's envelope, which says best where the call acted.
    pub fn in_envelope(event: &Value) -> Option<Self> {
        let record = Self::of(&event["detail"])?;
        let outer = |name: &str, is_valid: fn(&str) -> bool| event[name].as_str().filter(|text| is_valid(text));
        let account = outer("account", is_account_id).map(str::to_owned).or(record.account);
        Some(Self { account, region: outer("region", is_region).map(str::to_owned).or(record.region), ..record })
    }
}

fn actor(identity: &Value) -> String {
    let names = [&identity["arn"], &identity["invokedBy"], &identity["onBehalfOf"]["userId"]];
    let names = names.into_iter().chain([&identity["userName"], &identity["accountId"]]);
    names.filter_map(Value::as_str).find(|name| !name.is_empty()).map_or_else(|| "unknown".to_owned(), bounded)
}

/// Terraform and the command line come before the console, since CloudShell has the console's credentials.
fn via(detail: &Value) -> Via {
    let (identity, agent) = (&detail["userIdentity"], detail["userAgent"].as_str().unwrap_or_default());
    let says = |words: &[&str]| words.iter().any(|word| agent.contains(word));
    let is_invoked =
        identity["invokedBy"].as_str().is_some_and(|by| by.contains(".amazonaws.com") && !by.contains("signin"));
    match () {
        () if identity["type"] == "AWSService" || is_invoked => Via::Service,
        () if says(&["Terraform/", "terraform-provider-", "OpenTofu/"]) => Via::Terraform,
        () if says(&["aws-cli/", "AWSPowerShell"]) => Via::Cli,
        () if detail["sessionCredentialFromConsole"] == "true" => Via::Console,
        () if says(&["console.amazonaws.com", "signin.amazonaws.com", "Console/", "Mozilla/"]) => Via::Console,
        () => Via::Other,
    }
}

/// Lambda and CloudFront add the date of their API: `UpdateFunctionCode20150331v2`.
fn without_version(name: &str) -> &str {
    let is_version = |rest: &str| rest.len() >= 8 && rest.chars().all(|c| c.is_ascii_digit() || "_v".contains(c));
    name.match_indices("20").find(|&(at, _)| is_version(&name[at..])).map_or(name, |(at, _)| &name[..at])
}

fn bounded(text: &str) -> String {
    text.chars().take(LONGEST_TEXT).collect()
}

fn handles<const N: usize>(service: &str, parts: [&Value; N]) -> BTreeSet<Handle> {
    let mut found = BTreeSet::new();
    let mut add = |key: &str, text: &str| {
        if found.len() < MOST_HANDLES && (is_naming(key) || text.starts_with("arn:") || is_generated_id(text)) {
            found.extend(if service == "tagging" { Handle::of_arn(text) } else { Handle::new(service, text) });
        }
    };
    parts.into_iter().for_each(|part| each_text("", part, &mut add));
    found
}

fn is_naming(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    let key = key.strip_suffix('s').unwrap_or(&key);
    NAMING_KEYS.iter().any(|ending| key.ends_with(ending)) && !OTHER_KEYS.iter().any(|other| key.ends_with(other))
}

fn each_text(key: &str, value: &Value, visit: &mut impl FnMut(&str, &str)) {
    match value {
        Value::String(text) => visit(key, text),
        Value::Array(members) => members.iter().for_each(|member| each_text(key, member, visit)),
        Value::Object(fields) => fields.iter().for_each(|(key, field)| each_text(key, field, visit)),
        _ => {}
    }
}
