//! The account and region of each resource. A state keeps no provider settings, so they are read off the resources.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;
use truedrift_normalize::{Attributes, is_account_id, is_region};

/// On these, `region` is an argument with a meaning of its own.
const OTHER_REGION: [&str; 5] = [
    "aws_cloudformation_stack_set_instance",
    "aws_config_aggregate_authorization",
    "aws_dx_hosted_connection",
    "aws_servicequotas_template",
    "aws_ssmincidents_replication_set",
];

/// On these, `arn` names another resource, which may be anywhere.
const OTHER_ARN: [&str; 3] = ["aws_cloudwatch_event_target", "aws_lakeformation_resource", "aws_iam_policy_attachment"];

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Placement {
    pub account: Option<String>,
    pub region: Option<String>,
}

/// What a resource says of itself. `identity` is the object that newer states keep beside the attributes.
pub(crate) fn of(type_name: &str, attributes: &Attributes, identity: &Value) -> Placement {
    if !type_name.starts_with("aws_") && !type_name.starts_with("awscc_") {
        return Placement::default();
    }
    let text = |name: &str| attributes.get(name)?.as_str();
    // awscc names a resource's own ARN after its type: `db_cluster_arn`.
    let is_own = |name: &&str| {
        type_name.starts_with("awscc_") && name.strip_suffix("_arn").is_some_and(|kind| type_name.ends_with(kind))
    };
    let names = ["arn", "id"].into_iter().chain(attributes.keys().map(String::as_str).filter(is_own));
    let arn = names.filter_map(text).find(|text| text.starts_with("arn:") && !OTHER_ARN.contains(&type_name));
    let arn_part = |position| arn?.split(':').nth(position);
    // A subscription's ARN is that of its topic, which may be another account's.
    let subscriber = text("owner_id").filter(|_| type_name == "aws_sns_topic_subscription");
    let own_region = text("region").filter(|_| type_name.starts_with("aws_") && !OTHER_REGION.contains(&type_name));
    Placement {
        account: [identity["account_id"].as_str(), subscriber, arn_part(4)]
            .into_iter()
            .flatten()
            .find(|id| is_account_id(id))
            .map(str::to_owned),
        region: [own_region, identity["region"].as_str(), arn_part(3)]
            .into_iter()
            .flatten()
            .find(|name| is_region(name))
            .map(str::to_owned),
    }
}

/// The account that the `arn` of a resource of this type places it in.
pub(crate) fn account_in<'a>(type_name: &str, arn: &'a str) -> Option<&'a str> {
    let is_own = !OTHER_ARN.contains(&type_name) && type_name != "aws_sns_topic_subscription";
    arn.split(':').nth(4).filter(|id| is_own && is_account_id(id))
}

/// What a data source says of the provider that read it. The others describe things that may be anywhere.
pub(crate) fn of_data_source(type_name: &str, attributes: &Attributes) -> Placement {
    let text = |name: &str| attributes.get(name)?.as_str();
    let account = text("account_id").filter(|id| type_name == "aws_caller_identity" && is_account_id(id));
    Placement { account: account.map(str::to_owned), region: None }
}

/// The accounts and regions in which each provider configuration has resources.
#[derive(Default)]
pub(crate) struct Providers {
    numbers: HashMap<String, usize>,
    seen: Vec<[BTreeSet<String>; 2]>,
}

impl Providers {
    /// Returns the number by which [`Self::complete`] knows the provider.
    pub fn note(&mut self, provider: &str, placement: &Placement) -> usize {
        let number = self.numbers.get(provider).copied().unwrap_or_else(|| {
            self.numbers.insert(provider.to_owned(), self.seen.len());
            self.seen.push(Default::default());
            self.seen.len() - 1
        });
        let [accounts, regions] = &mut self.seen[number];
        accounts.extend(placement.account.clone());
        regions.extend(placement.region.clone());
        number
    }

    /// A resource that names no account or region takes that of its siblings, if they all agree.
    pub fn complete(&self, provider: usize, own: Placement) -> Placement {
        let only = |seen: &BTreeSet<String>| seen.first().filter(|_| seen.len() == 1).cloned();
        let [accounts, regions] = &self.seen[provider];
        Placement { account: own.account.or_else(|| only(accounts)), region: own.region.or_else(|| only(regions)) }
    }
}
