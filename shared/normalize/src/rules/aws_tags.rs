use super::rule::{Logic, Rule};
use crate::difference::{Difference, Reason};
use crate::place::Role;
use crate::relations;

pub(crate) static RULE: Rule = Rule {
    id: "aws-tags",
    summary: "AWS put this tag there itself",
    cause: "Services tag resources under the `aws:` prefix, which no user can write. ECS also puts `AmazonECSManaged` \
        on the Auto Scaling group of a capacity provider, and EKS up to 1.18 tags a cluster's subnets and VPC.",
    evidence: "It is one of the resource's own tags, not one that selects others. Its key starts with `aws:`; or it \
        was added, and is `AmazonECSManaged` on a group that a live capacity provider names, or the shared tag of such \
        a cluster on a subnet or VPC that it uses.",
    cure: "List the key under the provider's `ignore_tags`, or declare `AmazonECSManaged` as a `tag` of the group.",
    logic: Logic::Explanation(explain),
};

fn explain(difference: &Difference) -> Option<Reason> {
    let place = difference.place;
    let key = match place.role {
        Role::Entry if place.is("*", "tags.*|volume_tags.*|*_block_device.tags.*") => place.name(),
        Role::Member if place.is("*", "tag|tags") => {
            difference.live["key"].as_str().or(difference.declared["key"].as_str())?
        }
        _ => return None,
    };
    let is_from_ecs = || {
        key == "AmazonECSManaged"
            && place.type_name == "aws_autoscaling_group"
            && difference.added_member().is_some()
            && !relations::capacity_providers(difference).is_empty()
    };
    (place.type_name.starts_with("aws") && (key.starts_with("aws:") || is_from_ecs() || is_from_eks(difference, key)))
        .then(|| Reason::new(RULE.summary))
}

/// The last minor version of Kubernetes 1 for which EKS tagged networks.
const LAST_TAGGING_VERSION: u32 = 18;

fn is_from_eks(difference: &Difference, key: &str) -> bool {
    let is_added = difference.live == "shared" && difference.declared.is_null();
    let name = key
        .strip_prefix("kubernetes.io/cluster/")
        .filter(|_| is_added && difference.place.is("aws_subnet|aws_vpc", "*"));
    let Some((name, id)) = name.zip(difference.text("id")) else { return false };
    difference.find("aws_eks_cluster", "name", name).iter().any(|cluster| {
        let minor =
            cluster.live("version").and_then(|version| version.as_str()?.strip_prefix("1.")?.parse::<u32>().ok());
        minor.is_some_and(|minor| minor <= LAST_TAGGING_VERSION)
            && ["vpc_config.subnet_ids", "vpc_config.vpc_id"].iter().any(|networks| cluster.ever_lists(networks, id))
    })
}
