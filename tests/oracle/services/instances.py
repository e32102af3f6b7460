from base64 import b64encode

from ..changes import drift, gone, harmless

# moto wants it encoded once more than AWS does.
OTHER_USER_DATA = {"Value": b64encode(b"canary-by-hand")}


def before_apply(aws):
    aws.iam.create_instance_profile(InstanceProfileName="instances-web")


def latest_data(aws, template):
    reply = aws.ec2.describe_launch_template_versions(LaunchTemplateId=template["id"])
    return reply["LaunchTemplateVersions"][-1]["LaunchTemplateData"]


def add_version(aws, template, data):
    aws.ec2.create_launch_template_version(
        LaunchTemplateId=template["id"],
        LaunchTemplateData=data,
        VersionDescription=template["description"],
    )


@harmless('aws_instance.plain["restarted"]')
def instance_restarted(aws, instance):
    aws.ec2.stop_instances(InstanceIds=[instance["id"]])
    aws.ec2.start_instances(InstanceIds=[instance["id"]])


@harmless('aws_instance.plain["stopped"]')
def instance_stopped(aws, instance):
    aws.ec2.stop_instances(InstanceIds=[instance["id"]])


@drift("aws_instance.templated", "ebs_block_device")
def volume_attached(aws, instance):
    volume = aws['aws_ebs_volume.data["attached"]']
    aws.ec2.attach_volume(VolumeId=volume["id"], InstanceId=instance["id"], Device="/dev/sdg")


@harmless('aws_ebs_volume.data["grown"]')
def snapshot_taken(aws, volume):
    aws.ec2.create_snapshot(VolumeId=volume["id"])


@drift(
    "aws_instance.full",
    "disable_api_termination",
    "metadata_options[0].http_tokens",
    "root_block_device[0].volume_size",
    "ebs_block_device",
    "user_data",
    "iam_instance_profile",
    "vpc_security_group_ids",
)
def instance_settings(aws, instance):
    which = {"InstanceId": instance["id"]}
    groups = [aws[f"aws_security_group.main[{index}]"]["id"] for index in (0, 1)]
    aws.ec2.modify_instance_attribute(**which, DisableApiTermination={"Value": True})
    aws.ec2.modify_instance_attribute(**which, UserData=OTHER_USER_DATA)
    aws.ec2.modify_instance_attribute(**which, Groups=groups)
    aws.ec2.modify_instance_metadata_options(**which, HttpTokens="optional")
    aws.ec2.modify_volume(VolumeId=instance["root_block_device"][0]["volume_id"], Size=40)
    aws.ec2.modify_volume(VolumeId=instance["ebs_block_device"][0]["volume_id"], Size=6)
    associations = aws.ec2.describe_iam_instance_profile_associations()
    for association in associations["IamInstanceProfileAssociations"]:
        if association["InstanceId"] == instance["id"]:
            aws.ec2.disassociate_iam_instance_profile(AssociationId=association["AssociationId"])


@drift('aws_instance.plain["resized"]', "instance_type", "source_dest_check", "volume_tags.Name")
def instance_resized(aws, instance):
    which = {"InstanceId": instance["id"]}
    aws.ec2.modify_instance_attribute(**which, InstanceType={"Value": "m5.xlarge"})
    aws.ec2.modify_instance_attribute(**which, SourceDestCheck={"Value": False})
    root = instance["root_block_device"][0]["volume_id"]
    aws.ec2.create_tags(Resources=[root], Tags=[{"Key": "Name", "Value": "by-hand"}])


@drift("aws_instance.encoded", "user_data_base64")
def encoded_user_data_replaced(aws, instance):
    aws.ec2.modify_instance_attribute(InstanceId=instance["id"], UserData=OTHER_USER_DATA)


@gone('aws_instance.plain["doomed"]')
def instance_terminated(aws, instance):
    aws.ec2.terminate_instances(InstanceIds=[instance["id"]])


@drift("aws_eip.moved", "instance")
def address_taken_off(aws, address):
    aws.ec2.disassociate_address(AssociationId=address["association_id"])


@drift('aws_ebs_volume.data["grown"]', "size")
def volume_grown(aws, volume):
    aws.ec2.modify_volume(VolumeId=volume["id"], Size=50)


@gone('aws_ebs_volume.data["doomed"]')
def volume_deleted(aws, volume):
    aws.ec2.delete_volume(VolumeId=volume["id"])


@drift('aws_launch_template.plain["revised"]', "instance_type", "key_name", "default_version")
def template_revised(aws, template):
    data = {"InstanceType": "c5.large", "KeyName": "by-hand"}
    add_version(aws, template, latest_data(aws, template) | data)
    aws.ec2.modify_launch_template(LaunchTemplateId=template["id"], DefaultVersion="2")


@drift(
    "aws_launch_template.full",
    "block_device_mappings[0].ebs[0].encrypted",
    "metadata_options[0].http_tokens",
)
def nested_template_settings(aws, template):
    data = latest_data(aws, template)
    data["BlockDeviceMappings"][0]["Ebs"]["Encrypted"] = False
    data["MetadataOptions"]["HttpTokens"] = "optional"
    add_version(aws, template, data)


@gone('aws_launch_template.plain["doomed"]')
def template_deleted(aws, template):
    aws.ec2.delete_launch_template(LaunchTemplateId=template["id"])


@drift('aws_instance.plain["addressed"]', "root_block_device[0].volume_type")
def root_volume_that_was_never_configured(aws, instance):
    aws.ec2.modify_volume(
        VolumeId=instance["root_block_device"][0]["volume_id"], VolumeType="standard"
    )
