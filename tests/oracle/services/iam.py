import json

from ..changes import drift, gone, harmless

ANYTHING = json.dumps(
    {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "*", "Resource": "*"}]}
)
NO_SUCH_ATTRIBUTE = "the provider has no attribute for the policies of a user or group"


def respelled(document):
    policy = json.loads(document)
    policy["Statement"][0]["Action"].reverse()
    return json.dumps(policy, indent=4)


def new_policy(aws, name):
    return aws.iam.create_policy(PolicyName=name, PolicyDocument=ANYTHING)["Policy"]["Arn"]


@harmless('aws_iam_role_policy.worker["archive"]')
def inline_policy_saved_again(aws, policy):
    document = respelled(policy["policy"])
    aws.iam.put_role_policy(RoleName="worker", PolicyName="archive", PolicyDocument=document)


@harmless('aws_iam_policy.shared["list"]')
def same_policy_published_as_a_new_version(aws, policy):
    aws.iam.create_policy_version(
        PolicyArn=policy["arn"], PolicyDocument=respelled(policy["policy"]), SetAsDefault=True
    )


@harmless("aws_iam_policy.boundary")
def version_drafted_but_not_made_the_default(aws, policy):
    aws.iam.create_policy_version(PolicyArn=policy["arn"], PolicyDocument=ANYTHING)


@harmless("aws_iam_user_group_membership.bob")
def user_put_in_a_group_again(aws, membership):
    aws.iam.remove_user_from_group(GroupName="operators", UserName=membership["user"])
    aws.iam.add_user_to_group(GroupName="operators", UserName=membership["user"])


@drift("aws_iam_role.worker", "managed_policy_arns")
def role_given_a_managed_policy(aws, role):
    aws.iam.attach_role_policy(RoleName=role["name"], PolicyArn=new_policy(aws, "role-admin"))


@drift("aws_iam_role.worker", "inline_policy")
def role_given_an_inline_policy(aws, role):
    aws.iam.put_role_policy(RoleName=role["name"], PolicyName="debug", PolicyDocument=ANYTHING)


@drift("aws_iam_role.worker", "max_session_duration", "description")
def role_edited(aws, role):
    aws.iam.update_role(RoleName=role["name"], MaxSessionDuration=43200, Description="Edited")


@drift("aws_iam_role.auditor", "assume_role_policy")
def role_trusts_another_service(aws, role):
    document = role["assume_role_policy"].replace("lambda.", "ec2.")
    aws.iam.update_assume_role_policy(RoleName=role["name"], PolicyDocument=document)


@drift("aws_iam_role.auditor", "permissions_boundary")
def boundary_lifted(aws, role):
    aws.iam.delete_role_permissions_boundary(RoleName=role["name"])


@drift("aws_iam_role.auditor", "inline_policy")
def roles_own_inline_policy_widened(aws, role):
    document = role["inline_policy"][0]["policy"].replace("s3:GetObject", "s3:*")
    aws.iam.put_role_policy(RoleName=role["name"], PolicyName="reports", PolicyDocument=document)


@gone("aws_iam_role.retired")
def role_deleted(aws, role):
    aws.iam.delete_role(RoleName=role["name"])


@drift('aws_iam_role_policy.worker["reports"]', "policy")
def role_policy_widened(aws, policy):
    document = policy["policy"].replace("s3:GetObject", "s3:*")
    aws.iam.put_role_policy(RoleName="worker", PolicyName="reports", PolicyDocument=document)


@gone('aws_iam_role_policy_attachment.worker["list"]')
def role_policy_detached(aws, attachment):
    aws.iam.detach_role_policy(RoleName="worker", PolicyArn=attachment["policy_arn"])


@drift('aws_iam_policy.shared["read"]', "policy")
def managed_policy_widened(aws, policy):
    document = policy["policy"].replace("s3:GetObject", "s3:*")
    aws.iam.create_policy_version(
        PolicyArn=policy["arn"], PolicyDocument=document, SetAsDefault=True
    )


@drift("aws_iam_user.deployer", "tags.Team")
def user_retagged(aws, user):
    aws.iam.tag_user(UserName=user["name"], Tags=[{"Key": "Team", "Value": "nobody"}])


@drift("aws_iam_user.deployer", "managed_policy_arns", terraform_misses=NO_SUCH_ATTRIBUTE)
def user_given_a_managed_policy(aws, user):
    aws.iam.attach_user_policy(UserName=user["name"], PolicyArn=new_policy(aws, "user-admin"))


@drift("aws_iam_user_policy.deployer", "policy")
def user_policy_widened(aws, policy):
    document = policy["policy"].replace("s3:GetObject", "s3:*")
    aws.iam.put_user_policy(UserName="deployer", PolicyName="reports", PolicyDocument=document)


@gone('aws_iam_user_policy_attachment.deployer["list"]')
def user_policy_detached(aws, attachment):
    aws.iam.detach_user_policy(UserName="deployer", PolicyArn=attachment["policy_arn"])


@drift("aws_iam_group.developers", "inline_policy", terraform_misses=NO_SUCH_ATTRIBUTE)
def group_given_an_inline_policy(aws, group):
    aws.iam.put_group_policy(GroupName=group["name"], PolicyName="debug", PolicyDocument=ANYTHING)


@gone("aws_iam_group_policy.developers")
def group_policy_deleted(aws, policy):
    aws.iam.delete_group_policy(GroupName="developers", PolicyName=policy["name"])


@gone('aws_iam_group_policy_attachment.developers["list"]')
def group_policy_detached(aws, attachment):
    aws.iam.detach_group_policy(GroupName="developers", PolicyArn=attachment["policy_arn"])


@drift("aws_iam_instance_profile.worker", "role")
def profile_given_another_role(aws, profile):
    name = profile["name"]
    aws.iam.remove_role_from_instance_profile(InstanceProfileName=name, RoleName="worker")
    aws.iam.add_role_to_instance_profile(InstanceProfileName=name, RoleName="auditor")


@drift("aws_iam_openid_connect_provider.ci", "thumbprint_list")
def thumbprint_added(aws, provider):
    aws.iam.update_open_id_connect_provider_thumbprint(
        OpenIDConnectProviderArn=provider["arn"],
        ThumbprintList=[*provider["thumbprint_list"], "f" * 40],
    )


@drift('aws_iam_access_key.deployer["current"]', "status")
def key_deactivated(aws, key):
    aws.iam.update_access_key(UserName=key["user"], AccessKeyId=key["id"], Status="Inactive")


@gone('aws_iam_access_key.deployer["old"]')
def key_deleted(aws, key):
    aws.iam.delete_access_key(UserName=key["user"], AccessKeyId=key["id"])


@drift("aws_iam_group_membership.admins", "users")
def user_added_to_admins(aws, membership):
    aws.iam.add_user_to_group(GroupName=membership["group"], UserName="carol")


@drift("aws_iam_user_group_membership.bob", "groups")
def user_taken_out_of_a_group(aws, membership):
    aws.iam.remove_user_from_group(GroupName="operators", UserName=membership["user"])


@drift("aws_iam_policy_attachment.billing", "users")
def policy_given_to_another_user(aws, attachment):
    aws.iam.attach_user_policy(UserName="carol", PolicyArn=attachment["policy_arn"])


@drift("aws_iam_policy_attachment.billing", "roles")
def policy_taken_from_its_role(aws, attachment):
    aws.iam.detach_role_policy(RoleName="worker", PolicyArn=attachment["policy_arn"])


@drift("aws_iam_role_policies_exclusive.sealed", "policy_names")
def sealed_role_given_an_inline_policy(aws, _):
    aws.iam.put_role_policy(RoleName="sealed", PolicyName="debug", PolicyDocument=ANYTHING)


@gone('aws_iam_role_policy.sealed["archive"]')
def listed_inline_policy_deleted(aws, policy):
    aws.iam.delete_role_policy(RoleName="sealed", PolicyName=policy["name"])


@drift('aws_iam_role_policy.sealed["reports"]', "policy")
def listed_inline_policy_widened(aws, policy):
    document = policy["policy"].replace("s3:GetObject", "s3:*")
    aws.iam.put_role_policy(RoleName="sealed", PolicyName="reports", PolicyDocument=document)


@drift("aws_iam_role_policy_attachments_exclusive.sealed", "policy_arns")
def sealed_role_given_a_managed_policy(aws, _):
    aws.iam.attach_role_policy(RoleName="sealed", PolicyArn=new_policy(aws, "sealed-role-admin"))


@gone("aws_iam_role_policy_attachment.sealed")
def listed_policy_detached(aws, attachment):
    aws.iam.detach_role_policy(RoleName="sealed", PolicyArn=attachment["policy_arn"])


@drift("aws_iam_user_policies_exclusive.sealed", "policy_names")
def sealed_user_given_an_inline_policy(aws, _):
    aws.iam.put_user_policy(UserName="sealed", PolicyName="debug", PolicyDocument=ANYTHING)


@drift("aws_iam_user_policy_attachments_exclusive.sealed", "policy_arns")
def sealed_users_policy_detached(aws, listed):
    aws.iam.detach_user_policy(UserName="sealed", PolicyArn=listed["policy_arns"][0])


@drift("aws_iam_group_policies_exclusive.sealed", "policy_names")
def sealed_group_given_an_inline_policy(aws, _):
    aws.iam.put_group_policy(GroupName="sealed", PolicyName="debug", PolicyDocument=ANYTHING)


@drift("aws_iam_group_policy_attachments_exclusive.sealed", "policy_arns")
def sealed_group_given_a_managed_policy(aws, _):
    aws.iam.attach_group_policy(GroupName="sealed", PolicyArn=new_policy(aws, "sealed-group-admin"))
