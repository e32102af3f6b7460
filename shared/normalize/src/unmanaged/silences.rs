//! Why a live object that no source holds is no news.

use super::key::Part;
use super::sight::Sight;
use crate::model::value::is_region;
use crate::rules::{Logic, Rule};

pub(super) const ACK_PART: &str = "part-of-ack-object";
pub(super) const PART_OF_UNMANAGED: &str = "part-of-unmanaged";

const NOTHING: &str = "None is needed.";
const GROUP_RULES: &str = "aws_vpc_security_group_ingress_rule|aws_vpc_security_group_egress_rule";

/// One reason for which nobody needs to hear of a live object.
pub struct Silence {
    /// Its id, and what `truedrift explain` says.
    pub rule: Rule,
    /// What is added to such an object is silent too.
    covers_parts: bool,
    pub(super) applies: fn(&Sight) -> bool,
}

const fn silence(
    id: &'static str,
    [summary, cause, evidence, cure]: [&'static str; 4],
    applies: fn(&Sight) -> bool,
) -> Silence {
    Silence { rule: Rule { id, summary, cause, evidence, cure, logic: Logic::Procedure }, covers_parts: false, applies }
}

impl Silence {
    const fn with_its_parts(self) -> Self {
        Self { covers_parts: true, ..self }
    }

    /// The rule with this id, if it is one of these.
    pub fn find(id: &str) -> Option<&'static Rule> {
        RULES.iter().map(|silence| &silence.rule).find(|rule| rule.id == id)
    }
}

pub(super) fn covers_parts(id: &str) -> bool {
    RULES.iter().any(|silence| silence.rule.id == id && silence.covers_parts)
}

/// In the order of their ids. An object has the first that applies.
pub static RULES: &[Silence] = &[
    silence(
        "aws-owned",
        [
            "AWS made it for itself.",
            "Services keep keys, aliases, default groups, rules, secrets and zones of their own in an account.",
            "AWS names itself or a service as the manager, or the name is one that AWS reserves: `alias/aws/*`, \
             `default.*`, the subnet groups `default` and `default-vpc-*`, Fargate's capacity providers and the resolver's own rule. AWS's \
             own IAM policies are not listed at all.",
            NOTHING,
        ],
        |it| {
            it.has("managed_by")
                || it.is("aws_kms_alias") && it.says("name", "alias/aws/*")
                || it.is("aws_db_parameter_group|aws_rds_cluster_parameter_group") && it.says("name", "default.*")
                || it.is("aws_db_subnet_group") && it.says("name", "default|default-vpc-*")
                || it.is("aws_ecs_capacity_provider") && it.says("name", "FARGATE|FARGATE_SPOT")
                || it.is("aws_route53_resolver_rule|aws_route53_resolver_rule_association") && it.says("id", "rslvr-autodefined-*")
        },
    )
    .with_its_parts(),
    silence(
        "cloudformation-stack",
        [
            "A CloudFormation stack owns it.",
            "CloudFormation, the CDK, SAM and Control Tower keep their own record of what they made.",
            "A stack in the same region lists it, or one in any swept region for a global service; or it has the tag \
             `aws:cloudformation:stack-id`, which no user can set. What is added to it is silent too, and so is a \
             stack that somebody made by hand.",
            "CloudFormation's own drift detection watches these.",
        ],
        |it| it.has_any_tag(&["aws:cloudformation:stack-id"]) || it.is_owned_by_a_stack(),
    )
    .with_its_parts(),
    silence(
        "default-egress",
        [
            "EC2 gives every new group this rule.",
            "A group starts with a rule that allows all outbound traffic. Only the AWS provider takes it away.",
            "The rule allows every protocol to every address, and its group is no `aws_security_group` or \
             `aws_default_security_group` of a source.",
            NOTHING,
        ],
        |it| {
            let by_provider = |address: &str| ["aws_security_group.", "aws_default_security_group."].iter().any(|name| address.contains(name));
            it.is("aws_vpc_security_group_egress_rule")
                && it.says("ip_protocol", "-1")
                && (it.says("cidr_ipv4", "0.0.0.0/0") || it.says("cidr_ipv6", "::/0"))
                && !it.parent_address.is_some_and(by_provider)
        },
    ),
    silence(
        "default-vpc",
        [
            "It comes with the region's default VPC.",
            "AWS gives each region a VPC, with a subnet in each zone and a way to the internet.",
            "EC2 marks the VPC or the subnet as the default; or it is that VPC's gateway, or the main table's route to \
             it. Anything else in a default VPC is listed.",
            NOTHING,
        ],
        |it| {
            let is_the_way_out = || {
                let gateway = it.scene.find(it.object, "aws_internet_gateway", &[Part::Text("gateway_id")]);
                it.says("destination_cidr_block", "0.0.0.0/0")
                    && it.parent.is_some_and(|table| *table.get("is_default") == true)
                    && gateway.is_some_and(|position| it.is_in_the_default_vpc(&it.scene.objects[position]))
            };
            it.is("aws_vpc|aws_subnet") && it.has("is_default")
                || it.is("aws_internet_gateway") && it.is_in_the_default_vpc(it.object)
                || it.is("aws_route") && is_the_way_out()
        },
    ),
    silence(
        "identity-center-role",
        [
            "IAM Identity Center made this role.",
            "Each permission set that is assigned to an account becomes a role in it.",
            "Its path is below `/aws-reserved/sso.amazonaws.com/`, where only Identity Center can write. Its policies \
             are silent too, so a new assignment is not told.",
            NOTHING,
        ],
        |it| it.is("aws_iam_role") && it.says("path", "/aws-reserved/sso.amazonaws.com/*"),
    )
    .with_its_parts(),
    silence(
        "made-by-autoscaling",
        [
            "An Auto Scaling group, a fleet or a scaling policy made it.",
            "Groups and fleets launch instances, target tracking makes alarms, and Aurora's scaling adds readers.",
            "An instance has a tag of a group or fleet, which no user can set. An alarm is named `TargetTracking-*` and \
             does nothing but call scaling policies. A reader is named `application-autoscaling-*` and has that \
             service's tag.",
            NOTHING,
        ],
        |it| {
            let is_a_policy = |action: &serde_json::Value| action.as_str().is_some_and(|arn| arn.contains(":scalingPolicy:"));
            let only_scales = || it.object.get("actions").as_array().is_some_and(|all| !all.is_empty() && all.iter().all(is_a_policy));
            it.is("aws_instance") && it.has_any_tag(&["aws:autoscaling:groupName", "aws:ec2:fleet-id", "aws:ec2spot:fleet-request-id"])
                || it.is("aws_cloudwatch_metric_alarm") && it.says("id", "TargetTracking-*") && only_scales()
                || it.is("aws_rds_cluster_instance")
                    && it.says("id", "application-autoscaling-*")
                    && it.has_any_tag(&["application-autoscaling:resourceId"])
        },
    ),
    silence(
        "made-by-ecs",
        [
            "ECS made it.",
            "A capacity provider puts a scaling policy on its group, and tasks get volumes.",
            "A policy is named `ECSManagedAutoScalingPolicy-*` and its group has the tag `AmazonECSManaged`, or a volume \
             has that tag.",
            NOTHING,
        ],
        |it| {
            it.is("aws_autoscaling_policy")
                && it.says("name", "ECSManagedAutoScalingPolicy-*")
                && it.parent.is_some_and(|group| group.has_tag("AmazonECSManaged"))
                || it.is("aws_ebs_volume") && it.has_any_tag(&["AmazonECSManaged"])
        },
    ),
    silence(
        "made-by-eks",
        [
            "EKS or one of its controllers made it.",
            "A cluster has a security group, a node group has an Auto Scaling group, a template and a profile, and \
             controllers make volumes.",
            "The security group has the tag `aws:eks:cluster-name`, which no user can set; of its rules only the one \
             for itself is silent. The others go by tags and names that a user could copy: `eks:nodegroup-name`, \
             `ebs.csi.aws.com/cluster`, `kubernetes.io/created-for/pv/name`, `karpenter.k8s.aws/cluster`, and \
             `eks-` with a UUID.",
            NOTHING,
        ],
        |it| {
            let is_for_itself = it.object.text("referenced_security_group_id") == it.object.text("security_group_id");
            it.is("aws_security_group") && it.has_any_tag(&["aws:eks:cluster-name"])
                || it.is(GROUP_RULES) && is_for_itself && it.parent.is_some_and(|group| group.has_tag("aws:eks:cluster-name"))
                || it.is("aws_autoscaling_group|aws_launch_template") && it.has_any_tag(&["eks:nodegroup-name", "karpenter.k8s.aws/cluster"])
                || it.is("aws_ebs_volume") && it.has_any_tag(&["ebs.csi.aws.com/cluster", "kubernetes.io/created-for/pv/name"])
                || it.is("aws_iam_instance_profile") && it.says("name", "eks-*-*-*-*-*") && it.object.text("name").len() == 40
        },
    ),
    silence(
        "made-by-load-balancer",
        [
            "A load balancer, or the controller of one in EKS, made it.",
            "Load balancers take addresses, and the AWS Load Balancer Controller makes balancers, target groups and \
             security groups for a cluster's services.",
            "EC2 says that a service manages the address; or it has the tag `elbv2.k8s.aws/cluster`, which a user could \
             copy. What is added to these is silent too, since the controller undoes it.",
            NOTHING,
        ],
        |it| {
            it.is("aws_eip") && it.has("service_managed")
                || it.is("aws_lb|aws_lb_target_group|aws_security_group") && it.has_any_tag(&["elbv2.k8s.aws/cluster"])
        },
    )
    .with_its_parts(),
    silence(
        "own-deployment",
        [
            "It is part of truedrift's deployment.",
            "The module's state is seldom among the sources.",
            "It has exactly the name that the module gives it, and a role trusts only Lambda or EventBridge; or it is \
             the ledger's bucket. What is added to these is listed, but for email subscriptions. A user could take \
             one of these names where there is no deployment.",
            "Give the deployment's state as a source, and switch this rule off.",
        ],
        |it| {
            it.scene.terms.deployments.iter().any(|name| is_deployed(it, name))
                || it.is("aws_s3_bucket") && Some(it.object.text("id")) == it.scene.terms.ledger_bucket
        },
    ),
    silence(
        ACK_PART,
        [
            "It is a part of what an ACK object holds.",
            "An ACK object has its rules, routes and policies in its own spec.",
            "A manifest holds its parent, of a kind whose spec truedrift does not read. So an addition by hand is \
             silent too, and is left to the controller.",
            NOTHING,
        ],
        |_| false,
    )
    .with_its_parts(),
    silence(
        PART_OF_UNMANAGED,
        [
            "It goes with an unmanaged resource.",
            "A new user comes with keys and policies, and a new group with rules.",
            "What it is a part of is listed itself, and has its severity. With a ledger, a part that is added later \
             alerts on its own.",
            "Import the parent, and its parts are listed.",
        ],
        |_| false,
    ),
    silence(
        "replica",
        [
            "It is the replica of a secret in another region.",
            "Secrets Manager makes it for the primary.",
            "It names another region as its primary.",
            NOTHING,
        ],
        |it| it.has("primary_region") && Some(it.object.text("primary_region")) != it.scene.area.region.as_deref(),
    ),
    silence(
        "root-volume",
        [
            "It was made with its instance.",
            "An instance is launched with its root volume, and with those of its image or template.",
            "It is an instance's root device, or ends with the instance. The instance is judged on its own.",
            NOTHING,
        ],
        |it| it.is("aws_ebs_volume") && (it.has("is_root") || it.has("delete_on_termination")),
    ),
    silence(
        "service-grant",
        [
            "A service took this grant to use the key.",
            "EBS, RDS, Lambda and others take a grant for each resource that a key encrypts.",
            "The grantee is a service, a service-linked role or EC2's own identity; or it is in the same account and \
             the grant is held to one function.",
            NOTHING,
        ],
        |it| {
            let own_account = format!("arn:*::{}:*", it.scene.area.account);
            let is_a_service = !it.says("grantee", "arn:*") && it.says("grantee", "*.amazonaws.com|*.amazonaws.com.cn|AWS Internal");
            it.is("aws_kms_grant")
                && (is_a_service
                    || it.says("grantee", &format!("{}:aws:ec2-infrastructure:*", it.scene.area.account))
                    || it.says("grantee", &own_account)
                        && (it.says("grantee", "*:role/aws-service-role/*|*:assumed-role/aws:ec2-infrastructure/*") || it.has("function_arn")))
        },
    ),
    silence(
        "service-linked-role",
        [
            "A service made this role for itself.",
            "Services make one when they are first used, with a policy that only they can change.",
            "Its path is below `/aws-service-role/`, which IAM reserves. `/service-role/` is anybody's, and is listed.",
            NOTHING,
        ],
        |it| it.is("aws_iam_role") && it.says("path", "/aws-service-role/*"),
    )
    .with_its_parts(),
    silence(
        "service-log-group",
        [
            "A service made this log group when it first wrote to it.",
            "Lambda, ECS, EKS, RDS, CodeBuild and API Gateway do so where there is none.",
            "It has the name that the service would give it. A user could too, and a log group grants nothing.",
            "Import it, to give it a retention.",
        ],
        |it| {
            let names = "/aws/lambda/*|/aws/lambda-insights|/aws/ecs/containerinsights/*|/aws/containerinsights/*|/aws/eks/*|\
                /aws/rds/*|RDSOSMetrics|/aws/codebuild/*|/aws/apigateway/welcome|API-Gateway-Execution-Logs_*";
            it.is("aws_cloudwatch_log_group") && it.says("name", names)
        },
    ),
    silence(
        "vpc-default",
        [
            "Every VPC comes with it.",
            "A VPC is made with a main route table, a default network ACL and a default security group.",
            "EC2 marks it as the main or default one; or it is a rule that such a group or ACL starts with, and no source \
             holds the group or ACL. Any other rule or route on them is listed.",
            NOTHING,
        ],
        |it| {
            let is_as_made = it.parent.is_some_and(|parent| *parent.get("is_default") == true) && it.parent_address.is_none();
            let is_for_itself = it.object.text("referenced_security_group_id") == it.object.text("security_group_id");
            let allows_all = it.says("protocol", "-1")
                && it.says("rule_action", "allow")
                && it.says("range", "0.0.0.0/0|::/0")
                && [100, 101].iter().any(|number| it.object.get("rule_number") == number);
            it.is("aws_route_table|aws_network_acl|aws_security_group") && it.has("is_default")
                || is_as_made && it.is("aws_vpc_security_group_ingress_rule") && is_for_itself && it.says("ip_protocol", "-1")
                || is_as_made && it.is("aws_network_acl_rule") && allows_all
        },
    ),
    silence(
        "zone-apex",
        [
            "Every zone comes with this record.",
            "Route 53 gives a new zone its NS and SOA records.",
            "It is the NS or SOA record of the zone's own name. An NS record below that is listed.",
            NOTHING,
        ],
        |it| {
            it.is("aws_route53_record")
                && it.says("type", "NS|SOA")
                && it.parent.is_some_and(|zone| zone.text("name") == it.object.text("fqdn"))
        },
    ),
];

/// Whether the module makes it, when it is called `name`.
fn is_deployed(it: &Sight, name: &str) -> bool {
    const FUNCTIONS: &[&str] = &["-reconcile", "-audit"];
    const RULES: &[&str] = &["-calls", "-forward", "-objects", "-schedule"];
    const ROLES: &[&str] = &["-reconcile-", "-audit-", "-forward-"];
    let rest = |attribute: &str| it.object.text(attribute).strip_prefix(name);
    let is_one_of = |attribute: &str, endings: &[&str]| rest(attribute).is_some_and(|rest| endings.contains(&rest));
    let is_regional = |attribute: &str, starts: &[&str]| {
        starts.iter().any(|start| rest(attribute).and_then(|rest| rest.strip_prefix(start)).is_some_and(is_region))
    };
    let is_of_a_bucket = |attribute: &str| {
        let digest = rest(attribute).and_then(|rest| rest.strip_prefix("-bucket-"));
        digest.is_some_and(|digest| digest.len() == 12 && digest.bytes().all(|byte| byte.is_ascii_hexdigit()))
    };
    let is_role = |attribute: &str| is_regional(attribute, ROLES) || is_of_a_bucket(attribute);
    let is_rule = |attribute: &str| is_one_of(attribute, RULES) || is_of_a_bucket(attribute);
    match it.object.resource.type_name.as_str() {
        "aws_lambda_function" => is_one_of("function_name", FUNCTIONS),
        "aws_lambda_permission" => {
            is_one_of("function_name", FUNCTIONS) && it.says("principal", "events.amazonaws.com")
        }
        "aws_lambda_event_source_mapping" => {
            is_one_of("function_name", FUNCTIONS) && is_one_of("source", &["-checks", "-urgent"])
        }
        "aws_sqs_queue" => is_one_of("name", &["-checks", "-urgent", "-dead-letters"]),
        "aws_sns_topic" => is_one_of("name", &[""]),
        "aws_sns_topic_subscription" => {
            it.parent.is_some_and(|topic| topic.text("name") == name) && it.says("protocol", "email")
        }
        "aws_cloudwatch_event_rule" => is_rule("name"),
        "aws_cloudwatch_event_target" => is_rule("rule") && is_one_of("target", &["-urgent", "-audit", "-forwarded"]),
        "aws_cloudwatch_metric_alarm" => {
            is_one_of("id", &["-dead-letters", "-audit-overdue", "-queue-stalled", "-urgent-stalled"])
        }
        "aws_iam_role" => is_role("name") && it.says("trusted", "lambda.amazonaws.com|events.amazonaws.com"),
        "aws_iam_role_policy" => is_role("role") && it.says("name", "reconcile|audit|forward"),
        "aws_iam_policy" => is_regional("name", &["-reads-"]) || it.says("name", &format!("{name}-extra-read-*")),
        "aws_iam_role_policy_attachment" => {
            is_regional("role", ROLES)
                && it.says("policy_arn", &format!("*:policy/{name}-reads-*|*:policy/{name}-extra-read-*"))
        }
        "aws_s3_bucket" => is_regional("id", &[&format!("-{}-", it.scene.area.account)]),
        _ => false,
    }
}
