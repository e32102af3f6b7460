import json

from oracle.changes import drift, gone, harmless


def limit_key_age(aws, days):
    (rule,) = aws.config.describe_config_rules(ConfigRuleNames=["keys"])["ConfigRules"]
    parameters = json.dumps({"maxAccessKeyAge": days}, indent=1)
    # moto drops the tags that an update leaves out.
    tags = aws.config.list_tags_for_resource(ResourceArn=rule["ConfigRuleArn"])["Tags"]
    aws.config.put_config_rule(ConfigRule=rule | {"InputParameters": parameters}, Tags=tags)


@harmless("aws_config_config_rule.keys")
def parameters_reformatted(aws, _):
    limit_key_age(aws, "90")


@drift("aws_ssm_document.restart", "content")
def command_replaced(aws, document):
    content = document["content"].replace('"true"', '"reboot"')
    aws.ssm.update_document(Name="restart", Content=content, DocumentVersion="$LATEST")
    aws.ssm.update_document_default_version(Name="restart", DocumentVersion="2")


@gone("aws_ssm_maintenance_window.weekly")
def window_deleted(aws, window):
    aws.ssm.delete_maintenance_window(WindowId=window["id"])


@gone("aws_codebuild_project.shop")
def project_deleted(aws, _):
    aws.codebuild.delete_project(name="shop")


@drift("aws_codepipeline.shop", "stage[0].action[0].configuration.S3Bucket")
def source_replaced(aws, _):
    pipeline = aws.codepipeline.get_pipeline(name="shop")["pipeline"]
    pipeline["stages"][0]["actions"][0]["configuration"]["S3Bucket"] = "elsewhere"
    aws.codepipeline.update_pipeline(pipeline=pipeline)


@drift("aws_config_configuration_recorder.main", "role_arn")
def role_replaced(aws, recorder):
    role = f"arn:aws:iam::{aws.account}:role/another"
    aws.config.put_configuration_recorder(
        ConfigurationRecorder={"name": recorder["name"], "roleARN": role}
    )


@drift("aws_config_delivery_channel.main", "s3_bucket_name")
def records_redirected(aws, channel):
    aws.config.put_delivery_channel(
        DeliveryChannel={"name": channel["name"], "s3BucketName": "elsewhere"}
    )


@drift("aws_config_configuration_recorder_status.main", "is_enabled")
def recorder_stopped(aws, status):
    aws.config.stop_configuration_recorder(ConfigurationRecorderName=status["name"])


@drift("aws_config_config_rule.keys", "input_parameters")
def keys_kept_longer(aws, _):
    limit_key_age(aws, "900")


@drift("aws_guardduty_detector.main", "enable")
def detector_turned_off(aws, detector):
    aws.guardduty.update_detector(DetectorId=detector["id"], Enable=False)


@drift("aws_resourcegroups_group.shop", "description")
def group_described(aws, _):
    aws.resource_groups.update_group(GroupName="shop", Description="Do not use")


@drift("aws_cloudformation_stack.legacy", "parameters")
def parameter_replaced(aws, stack):
    aws.cloudformation.update_stack(
        StackName="legacy",
        TemplateBody=stack["template_body"],
        Parameters=[{"ParameterKey": "Name", "ParameterValue": "canary-another-parameter"}],
    )
