//! Questions about a resource's relatives that several rules ask.

use serde_json::Value;

use crate::difference::Difference;
use crate::estate::Evidence;
use crate::model::value::{self, Arn};
use crate::place::Place;
use crate::tables::row::Fact;

/// `None` unless every member of the cluster is known.
pub(crate) fn cluster_members<'a>(cluster: &Difference<'a>) -> Option<Vec<Evidence<'a>>> {
    let list = Place::root(cluster.place.resource).key("cluster_members");
    let member_type = list.known(|fact| if let Fact::MembersOf(name) = fact { Some(name) } else { None }).next()?;
    let names = cluster.place.resource.live_attributes()?.get("cluster_members")?.as_array()?;
    let find =
        |name: &Value| cluster.find(member_type, "identifier", name.as_str()?).into_iter().find(Evidence::exists);
    names.iter().map(find).collect()
}

/// The `auto_scaling_group_provider` block of each ECS capacity provider that uses this group.
pub(crate) fn capacity_providers<'a>(group: &Difference<'a>) -> Vec<&'a Value> {
    let key = "auto_scaling_group_provider.auto_scaling_group_arn";
    let names = ["arn", "name"].into_iter().filter_map(|name| group.text(name));
    let providers = names.flat_map(|name| group.find("aws_ecs_capacity_provider", key, name));
    providers.filter_map(|provider| value::block(provider.live("auto_scaling_group_provider")?)).collect()
}

/// A bare name means the one in the resource's own account and region.
pub(crate) fn is_local(difference: &Difference, arn: &Arn) -> bool {
    let resource = difference.place.resource;
    let agrees = |own: &Option<String>, named: &str| {
        named.is_empty() || named == "aws" || own.as_deref().is_none_or(|own| own == named)
    };
    agrees(&resource.account, arn.account) && agrees(&resource.region, arn.region)
}
