import json

from oracle.changes import drift, gone, harmless


def allow(aws, policy, actions):
    document = json.loads(policy["policy"])
    document["Statement"][0]["Action"] = [f"elasticfilesystem:Client{name}" for name in actions]
    aws.efs.put_file_system_policy(
        FileSystemId=policy["file_system_id"], Policy=json.dumps(document, indent=1)
    )


@harmless("aws_efs_file_system_policy.uploads")
def actions_reordered(aws, policy):
    allow(aws, policy, ["Write", "Mount"])


def put_flag(aws, share):
    item = {"teams": {"SS": ["b", "a"]}, "share": {"N": share}, "name": {"S": "checkout"}}
    aws.dynamodb.put_item(TableName="flags", Item=item)


@harmless("aws_dynamodb_table_item.checkout")
def string_set_reordered(aws, _):
    put_flag(aws, "10")


@drift("aws_efs_file_system.uploads", "lifecycle_policy")
def files_moved_sooner(aws, system):
    aws.efs.put_lifecycle_configuration(
        FileSystemId=system["id"], LifecyclePolicies=[{"TransitionToIA": "AFTER_7_DAYS"}]
    )


@drift("aws_efs_mount_target.uploads", "security_groups")
def group_added(aws, target):
    groups = [*target["security_groups"], aws["aws_vpc.main"]["default_security_group_id"]]
    aws.efs.modify_mount_target_security_groups(MountTargetId=target["id"], SecurityGroups=groups)


@gone("aws_efs_access_point.app")
def access_point_deleted(aws, point):
    aws.efs.delete_access_point(AccessPointId=point["id"])


@drift("aws_efs_file_system_policy.uploads", "policy")
def root_let_in(aws, policy):
    allow(aws, policy, ["Mount", "Write", "RootAccess"])


@drift("aws_elasticache_subnet_group.cache", "tags.Owner")
def subnet_group_tagged(aws, group):
    aws.elasticache.add_tags_to_resource(
        ResourceName=group["arn"], Tags=[{"Key": "Owner", "Value": "nobody"}]
    )


@drift("aws_elasticache_user.app", "tags.Owner")
def user_tagged(aws, user):
    aws.elasticache.add_tags_to_resource(
        ResourceName=user["arn"], Tags=[{"Key": "Owner", "Value": "nobody"}]
    )


@drift("aws_db_option_group.mysql", "tags.Owner")
def option_group_tagged(aws, group):
    aws.rds.add_tags_to_resource(
        ResourceName=group["arn"], Tags=[{"Key": "Owner", "Value": "nobody"}]
    )


@drift("aws_backup_vault.main", "tags.Owner")
def vault_tagged(aws, vault):
    aws.backup.tag_resource(ResourceArn=vault["arn"], Tags={"Owner": "nobody"})


@drift("aws_s3_object.settings", "etag")
def object_overwritten(aws, settings):
    aws.s3.put_object(
        Bucket=settings["bucket"],
        Key=settings["key"],
        Body=b"canary-other-content",
        ContentType="text/plain",
        Tagging="Estate=oracle",
    )


@drift("aws_dynamodb_table_item.checkout", "item")
def share_raised(aws, _):
    put_flag(aws, "100")
