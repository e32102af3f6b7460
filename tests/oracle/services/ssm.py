from ..changes import drift, gone, harmless


@harmless("aws_ssm_parameter.zones")
def version_labelled(aws, parameter):
    aws.ssm.label_parameter_version(Name=parameter["name"], Labels=["current"])


@drift("aws_ssm_parameter.token", "version")
def value_overwritten(aws, parameter):
    aws.ssm.put_parameter(
        Name=parameter["name"],
        Type=parameter["type"],
        Description=parameter["description"],
        Value="canary-another-token",
        Overwrite=True,
    )


@drift("aws_ssm_parameter.zones", "tags.Owner")
def parameter_tagged(aws, parameter):
    aws.ssm.add_tags_to_resource(
        ResourceType="Parameter",
        ResourceId=parameter["name"],
        Tags=[{"Key": "Owner", "Value": "nobody"}],
    )


@gone("aws_ssm_parameter.retired")
def parameter_deleted(aws, parameter):
    aws.ssm.delete_parameter(Name=parameter["name"])
