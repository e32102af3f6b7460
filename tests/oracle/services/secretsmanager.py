import json

from ..changes import drift, gone, harmless


@harmless("aws_secretsmanager_secret.database")
def value_rotated(aws, secret):
    aws.secretsmanager.put_secret_value(SecretId=secret["arn"], SecretString="canary-password")


@harmless("aws_secretsmanager_secret_rotation.rotating")
def rotation_ran_again(aws, rotation):
    aws.secretsmanager.rotate_secret(SecretId=rotation["secret_id"])


@drift("aws_secretsmanager_secret.database", "description")
def description_edited(aws, secret):
    aws.secretsmanager.update_secret(
        SecretId=secret["arn"], Description="Do not use", KmsKeyId=secret["kms_key_id"]
    )


@drift('aws_secretsmanager_secret.plain["webhook"]', "policy")
def secret_shared_with_another_account(aws, secret):
    stranger = {"AWS": "arn:aws:iam::999999999999:root"}
    grant = {"Effect": "Allow", "Principal": stranger, "Action": "*", "Resource": "*"}
    document = json.dumps({"Version": "2012-10-17", "Statement": [grant]})
    aws.secretsmanager.put_resource_policy(SecretId=secret["arn"], ResourcePolicy=document)


@gone('aws_secretsmanager_secret.plain["retired"]')
def deletion_scheduled(aws, secret):
    aws.secretsmanager.delete_secret(SecretId=secret["arn"], RecoveryWindowInDays=7)


@drift("aws_secretsmanager_secret_policy.database", "policy")
def policy_deleted(aws, policy):
    aws.secretsmanager.delete_resource_policy(SecretId=policy["secret_arn"])


@drift('aws_secretsmanager_secret_version.valued["fixed"]', "version_stages")
def value_put_by_hand(aws, version):
    aws.secretsmanager.put_secret_value(SecretId=version["secret_id"], SecretString="canary-new")


@drift("aws_secretsmanager_secret_rotation.rotating", "rotation_rules")
def rotation_slowed_down(aws, rotation):
    aws.secretsmanager.rotate_secret(
        SecretId=rotation["secret_id"], RotationRules={"AutomaticallyAfterDays": 1000}
    )
