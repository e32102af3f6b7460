use serde_json::Value;

use super::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::place::Role;
use crate::value;

pub(crate) static RULE: Rule = Rule {
    id: "aws-tags",
    summary: "AWS put this tag there itself",
    cause: "Services tag resources under the `aws:` prefix, which no user can write. ECS also puts `AmazonECSManaged` \
        on the Auto Scaling group of a capacity provider.",
    evidence: "The tag's key starts with `aws:`; or it is `AmazonECSManaged` on a group that a live capacity provider \
        names.",
    cure: "List the key under the provider's `ignore_tags`, or declare `AmazonECSManaged` as a `tag` of the group.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let place = difference.place;
    let key = match place.role {
        Role::Entry if place.spelled.strip_suffix(place.name()).is_some_and(|map| map.ends_with("tags.")) => {
            place.name()
        }
        Role::Member if place.is_named("tag|tags") => {
            difference.live["key"].as_str().or(difference.declared["key"].as_str())?
        }
        _ => return None,
    };
    let is_from_ecs = || {
        key == "AmazonECSManaged" && difference.added_member().is_some() && !capacity_providers(difference).is_empty()
    };
    (place.type_name.starts_with("aws") && (key.starts_with("aws:") || is_from_ecs()))
        .then(|| Reason::new(RULE.summary))
}

/// The `auto_scaling_group_provider` block of each ECS capacity provider that uses this group.
pub(super) fn capacity_providers<'a>(group: &Difference<'a>) -> Vec<&'a Value> {
    let key = "auto_scaling_group_provider.auto_scaling_group_arn";
    let names = ["arn", "name"].into_iter().filter_map(|name| group.text(name));
    let providers = names.flat_map(|name| group.find("aws_ecs_capacity_provider", key, name));
    providers.filter_map(|provider| value::block(provider.live("auto_scaling_group_provider")?)).collect()
}
