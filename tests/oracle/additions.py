"""What is added by hand to the whole estate, and the decoys that AWS would add by itself."""

import io
import json
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple

from support.states import Queue, resource, state

from .estate import Estate, Hands

ANYBODY = {"Effect": "Allow", "Principal": "*", "Action": "*", "Resource": "*"}
EVERYTHING = {"Effect": "Allow", "Action": "*", "Resource": "*"}


class Addition(NamedTuple):
    type: str
    import_id: str
    parent: str | None
    severity: str


def policy(statement: dict[str, Any]) -> str:
    return json.dumps({"Version": "2012-10-17", "Statement": [statement]})


def trusting(service: str) -> str:
    return policy(
        {"Effect": "Allow", "Principal": {"Service": service}, "Action": "sts:AssumeRole"}
    )


def prerequisites(account: str) -> str:
    """A second state, for what the services make before the apply."""
    topic = f"arn:aws:sns:us-east-1:{account}:trail-deliveries"
    return state(
        resource("awscc_s3_bucket", "trail", id="trail-logs"),
        resource("aws_s3_bucket", "flows", id="vpc-flow-logs"),
        resource("awscc_sns_topic", "trail", id=topic, topic_arn=topic),
        resource("awscc_logs_log_group", "flows", id="vpc-flow-logs"),
        resource("aws_iam_instance_profile", "web", id="instances-web"),
    )


class Adder:
    def __init__(self, estate: Estate) -> None:
        self.estate, self.aws = estate, Hands(estate, "")
        self.parent: str | None = None

    def to(self, address: str) -> dict[str, Any]:
        """The recorded resource, which is the parent of what is added next."""
        self.parent = f"module.{address}"
        return self.estate.recorded[self.parent]

    def part(self, type_name: str, import_id: str, severity: str = "high") -> Addition:
        return Addition(type_name, import_id, self.parent, severity)

    def make_function(self, name: str) -> None:
        code = io.BytesIO()
        zipfile.ZipFile(code, "w").close()
        role = self.estate.recorded["module.lambda.aws_iam_role.functions"]["arn"]
        function = {"Runtime": "python3.12", "Handler": "a.b", "Code": {"ZipFile": code.getvalue()}}
        self.aws.lambda_.create_function(FunctionName=name, Role=role, **function)

    def all(self) -> list[Addition]:
        groups = [self.functions, self.identities, self.networks, self.others, self.wholes]
        return [addition for group in groups for addition in group()]

    def functions(self) -> Iterator[Addition]:
        client, name = self.aws.lambda_, self.to("lambda.aws_lambda_function.api")["id"]
        invoke = {"Action": "lambda:InvokeFunction", "Principal": "*"}
        client.add_permission(FunctionName=name, StatementId="public", **invoke)
        yield self.part("aws_lambda_permission", f"{name}/public")
        client.create_alias(FunctionName=name, Name="by-hand", FunctionVersion="$LATEST")
        yield self.part("aws_lambda_alias", f"{name}/by-hand", "normal")
        queue = self.estate.recorded["module.lambda.aws_sqs_queue.source"]["arn"]
        name = self.to('lambda.aws_lambda_function.plain["consumer"]')["id"]
        mapping = client.create_event_source_mapping(FunctionName=name, EventSourceArn=queue)
        yield self.part("aws_lambda_event_source_mapping", mapping["UUID"], "normal")
        # The others have one, and an earlier change has deleted this function.
        name = self.to('lambda.aws_lambda_function.plain["retired"]')["id"]
        self.make_function(name)
        client.create_function_url_config(FunctionName=name, AuthType="NONE")
        yield self.part("aws_lambda_function_url", name)

    def identities(self) -> Iterator[Addition]:
        iam, user = self.aws.iam, self.to("iam.aws_iam_user.deployer")["id"]
        key = iam.create_access_key(UserName=user)["AccessKey"]["AccessKeyId"]
        yield self.part("aws_iam_access_key", key)
        iam.create_login_profile(UserName=user, Password="canary-Passw0rd")
        yield self.part("aws_iam_user_login_profile", user)
        made = iam.create_policy(PolicyName="by-hand-admin", PolicyDocument=policy(EVERYTHING))
        arn = made["Policy"]["Arn"]
        yield Addition("aws_iam_policy", arn, None, "high")
        for kind, label in [("user", "deployer"), ("role", "worker"), ("group", "developers")]:
            name = self.to(f"iam.aws_iam_{kind}.{label}")["id"]
            whose = {f"{kind.title()}Name": name}
            getattr(iam, f"attach_{kind}_policy")(**whose, PolicyArn=arn)
            yield self.part(f"aws_iam_{kind}_policy_attachment", f"{name}/{arn}")
            inline = {"PolicyName": "added", "PolicyDocument": policy(EVERYTHING)}
            getattr(iam, f"put_{kind}_policy")(**whose, **inline)
            yield self.part(f"aws_iam_{kind}_policy", f"{name}:added")
        iam.add_user_to_group(GroupName=name, UserName=user)
        yield self.part("aws_iam_user_group_membership", f"{user}/{name}")

        # Its key and its policy go with it.
        iam.create_user(UserName="new-administrator")
        iam.attach_user_policy(UserName="new-administrator", PolicyArn=arn)
        iam.create_access_key(UserName="new-administrator")
        yield Addition("aws_iam_user", "new-administrator", None, "high")
        trust = trusting("ec2.amazonaws.com")
        iam.create_role(RoleName="lookalike", Path="/service-role/", AssumeRolePolicyDocument=trust)
        yield Addition("aws_iam_role", "lookalike", None, "high")

    def networks(self) -> Iterator[Addition]:
        ec2 = self.aws.ec2
        for label in "classic", "modern":
            group = self.to(f"security_groups.aws_security_group.{label}")["id"]
            rule = {"IpProtocol": "tcp", "FromPort": 5901, "ToPort": 5901, "CidrIp": "0.0.0.0/0"}
            (made,) = ec2.authorize_security_group_ingress(GroupId=group, **rule)[
                "SecurityGroupRules"
            ]
            yield self.part("aws_vpc_security_group_ingress_rule", made["SecurityGroupRuleId"])
        gateway = self.estate.recorded["module.vpc.aws_internet_gateway.main"]["id"]
        table = self.to("vpc.aws_route_table.separate")["id"]
        ec2.create_route(RouteTableId=table, DestinationCidrBlock="8.8.0.0/16", GatewayId=gateway)
        yield self.part("aws_route", f"{table}_8.8.0.0/16")
        acl = self.to("network_access.aws_network_acl.separate")["id"]
        entry = {"Protocol": "-1", "RuleAction": "allow", "Egress": False, "CidrBlock": "0.0.0.0/0"}
        ec2.create_network_acl_entry(NetworkAclId=acl, RuleNumber=7, **entry)
        yield self.part("aws_network_acl_rule", f"{acl}:7:-1:false")

        refuse = {"StatusCode": "403", "ContentType": "text/plain"}
        actions = [{"Type": "fixed-response", "FixedResponseConfig": refuse}]
        (listener,) = self.aws.elbv2.create_listener(
            LoadBalancerArn=self.to("elbv2.aws_lb.application")["arn"],
            Protocol="HTTP",
            Port=8443,
            DefaultActions=actions,
        )["Listeners"]
        yield self.part("aws_lb_listener", listener["ListenerArn"])
        (rule,) = self.aws.elbv2.create_rule(
            ListenerArn=self.to("elbv2.aws_lb_listener.secure")["arn"],
            Priority=777,
            Conditions=[{"Field": "path-pattern", "PathPatternConfig": {"Values": ["/admin"]}}],
            Actions=actions,
        )["Rules"]
        yield self.part("aws_lb_listener_rule", rule["RuleArn"])

    def others(self) -> Iterator[Addition]:
        aws, elsewhere = self.aws, "arn:aws:sqs:us-east-1:999988887777:theirs"
        topic = self.to("sns.aws_sns_topic.orders")["arn"]
        made = aws.sns.subscribe(
            TopicArn=topic, Protocol="https", Endpoint="https://x/canary-token"
        )
        yield self.part("aws_sns_topic_subscription", made["SubscriptionArn"])
        rule = self.to("eventbridge.aws_cloudwatch_event_rule.nightly")["name"]
        aws.events.put_targets(Rule=rule, Targets=[{"Id": "copy", "Arn": elsewhere}])
        yield self.part("aws_cloudwatch_event_target", f"default/{rule}/copy")
        zone = self.to("route53.aws_route53_zone.public")
        for name, kind, value in [("added", "A", "192.0.2.1"), ("sub", "NS", "ns.example.org")]:
            record = {"Name": f"{name}.{zone['name']}", "Type": kind, "TTL": 60}
            change = {"ResourceRecordSet": record | {"ResourceRecords": [{"Value": value}]}}
            batch = {"Changes": [{"Action": "CREATE", **change}]}
            aws.route53.change_resource_record_sets(HostedZoneId=zone["id"], ChangeBatch=batch)
            yield self.part("aws_route53_record", f"{zone['id']}_{record['Name']}_{kind}", "normal")
        key = self.to("kms.aws_kms_key.data")["id"]
        grantee = "arn:aws:iam::999988887777:root"
        grant = aws.kms.create_grant(KeyId=key, GranteePrincipal=grantee, Operations=["Decrypt"])
        yield self.part("aws_kms_grant", f"{key}:{grant['GrantId']}")
        bucket = self.to("s3.aws_s3_bucket.docs")["id"]
        aws.s3.put_bucket_policy(Bucket=bucket, Policy=policy(ANYBODY))
        yield self.part("aws_s3_bucket_policy", bucket)

    def wholes(self) -> Iterator[Addition]:
        aws, name, self.parent = self.aws, "made-by-hand", None
        alarm = {"MetricName": "m", "Namespace": "n", "Period": 60, "EvaluationPeriods": 1}
        alarm |= {"Statistic": "Sum", "Threshold": 1, "ComparisonOperator": "GreaterThanThreshold"}
        key = {"AttributeName": "id"}
        aws.s3.create_bucket(Bucket=name)
        aws.logs.create_log_group(logGroupName=name)
        aws.ecr.create_repository(repositoryName=name)
        aws.ecs.create_cluster(clusterName=name)
        aws.ssm.put_parameter(Name=name, Value="canary-value", Type="SecureString")
        self.make_function(name)
        aws.cloudwatch.put_metric_alarm(AlarmName=name, **alarm)
        aws.dynamodb.create_table(
            TableName=name,
            KeySchema=[key | {"KeyType": "HASH"}],
            AttributeDefinitions=[key | {"AttributeType": "S"}],
            BillingMode="PAY_PER_REQUEST",
        )
        kinds = "s3_bucket cloudwatch_log_group ecr_repository ecs_cluster ssm_parameter"
        for kind in f"{kinds} lambda_function cloudwatch_metric_alarm dynamodb_table".split():
            yield self.part(f"aws_{kind}", name, "normal")

        vpc = aws.ec2.create_vpc(CidrBlock="10.77.0.0/16")["Vpc"]["VpcId"]
        group = aws.ec2.create_security_group(GroupName=name, Description=name, VpcId=vpc)
        image = self.estate.recorded["module.network_access.aws_instance.web"]["ami"]
        (instance,) = aws.ec2.run_instances(ImageId=image, MinCount=1, MaxCount=1)["Instances"]
        secret = aws.secretsmanager.create_secret(Name=name, SecretString="canary-value")
        for kind, import_id in [
            ("vpc", vpc),
            ("security_group", group["GroupId"]),
            (
                "ebs_volume",
                aws.ec2.create_volume(AvailabilityZone="us-east-1a", Size=1)["VolumeId"],
            ),
            ("sqs_queue", Queue(self.estate.emulator).import_id),
            ("sns_topic", aws.sns.create_topic(Name=name)["TopicArn"]),
            ("kms_key", aws.kms.create_key()["KeyMetadata"]["KeyId"]),
            ("secretsmanager_secret", secret["ARN"]),
        ]:
            yield self.part(f"aws_{kind}", import_id, "normal")
        yield self.part("aws_instance", instance["InstanceId"])

    def decoys(self) -> None:
        aws = self.aws
        aws.iam.create_service_linked_role(AWSServiceName="ecs.amazonaws.com")
        name = {"RoleName": "AWSReservedSSO_Admin_0123456789abcdef"}
        path, trust = "/aws-reserved/sso.amazonaws.com/", trusting("sso.amazonaws.com")
        aws.iam.create_role(**name, Path=path, AssumeRolePolicyDocument=trust)
        aws.iam.put_role_policy(**name, PolicyName="sso", PolicyDocument=policy(EVERYTHING))
        aws.logs.create_log_group(logGroupName="/aws/lambda/made-by-hand")
        aws.kms.describe_key(KeyId="alias/aws/ssm")
        group = self.estate.recorded["module.autoscaling.aws_autoscaling_group.full"]
        aws.autoscaling.set_desired_capacity(
            AutoScalingGroupName=group["name"], DesiredCapacity=group["max_size"]
        )
        inline = {"PolicyName": "own", "PolicyDocument": policy(EVERYTHING)}
        role = {"AssumeRolePolicyDocument": trust, "Policies": [inline]}
        resources = {
            "Queue": {"Type": "AWS::SQS::Queue", "Properties": {"QueueName": "of-a-stack"}},
            "Role": {"Type": "AWS::IAM::Role", "Properties": role},
        }
        template = json.dumps({"Resources": resources})
        aws.cloudformation.create_stack(StackName="decoy", TemplateBody=template)
