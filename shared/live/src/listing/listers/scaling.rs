//! EC2 Auto Scaling and Application Auto Scaling.

use crate::listing::gathering::*;
use crate::reader::*;

pub const OF_GROUPS: Lister = Lister {
    service: "autoscaling",
    types: &["aws_autoscaling_group", "aws_autoscaling_policy"],
    actions: &["autoscaling:DescribeAutoScalingGroups", "autoscaling:DescribePolicies"],
    absent: &[],
    list: |aws, found| {
        Box::pin(async move {
            found.all("aws_autoscaling_policy", group_policies(aws).await);
            found.all("aws_autoscaling_group", groups(aws).await);
        })
    },
};

pub const OF_APPLICATIONS: Lister = Lister {
    service: "application-autoscaling",
    types: &["aws_appautoscaling_policy", "aws_appautoscaling_target"],
    actions: &["application-autoscaling:DescribeScalableTargets", "application-autoscaling:DescribeScalingPolicies"],
    absent: &[],
    list: |aws, found| {
        Box::pin(
            async move { found.all("aws_appautoscaling_target|aws_appautoscaling_policy", applications(aws).await) },
        )
    },
};

/// Each takes calls of its own. These are the services whose resources are listed, and every region has them.
const NAMESPACES: [&str; 4] = ["dynamodb", "ecs", "lambda", "rds"];

async fn groups(aws: &Aws) -> Objects {
    let groups = paged!(aws.autoscaling().describe_auto_scaling_groups().max_records(100), auto_scaling_groups).await?;
    // Only a group that is being deleted has a status.
    objects!(groups.iter().filter(|it| it.status().is_none_or(str::is_empty)), |it| "aws_autoscaling_group", it.auto_scaling_group_name(), {
        "name" => it.auto_scaling_group_name(),
        "arn" => it.auto_scaling_group_arn(),
        "tags" => tags!(it.tags()),
    })
}

async fn group_policies(aws: &Aws) -> Objects {
    let policies = paged!(aws.autoscaling().describe_policies(), scaling_policies).await?;
    let import_id = |group: Option<&str>, name: Option<&str>| Some(format!("{}/{}", group?, name?));
    objects!(policies, |it| "aws_autoscaling_policy", import_id(it.auto_scaling_group_name(), it.policy_name()), {
        "autoscaling_group_name" => it.auto_scaling_group_name(),
        "name" => it.policy_name(),
        "arn" => it.policy_arn(),
    })
}

async fn applications(aws: &Aws) -> Objects {
    let (client, mut all) = (aws.applicationautoscaling(), Vec::new());
    for namespace in NAMESPACES {
        let of = |resource: &str, dimension: &str| format!("{namespace}/{resource}/{dimension}");
        let targets =
            paged!(client.describe_scalable_targets().service_namespace(namespace.into()), scalable_targets).await?;
        if targets.is_empty() {
            continue;
        }
        all.extend(objects!(targets, |it| "aws_appautoscaling_target", of(it.resource_id(), it.scalable_dimension().as_str()), {
            "service_namespace" => namespace,
            "resource_id" => it.resource_id(),
            "scalable_dimension" => it.scalable_dimension(),
        })?);
        let policies =
            paged!(client.describe_scaling_policies().service_namespace(namespace.into()), scaling_policies).await?;
        for it in policies {
            let import_id = format!("{}/{}", of(it.resource_id(), it.scalable_dimension().as_str()), it.policy_name());
            let attributes = object! {
                "resource_id" => it.resource_id(),
                "scalable_dimension" => it.scalable_dimension(),
                "name" => it.policy_name(),
                "arn" => it.policy_arn(),
            };
            all.push(one("aws_appautoscaling_policy", import_id, attributes)?);
        }
    }
    Ok(all)
}
