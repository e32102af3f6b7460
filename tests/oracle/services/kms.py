import json

from ..changes import drift, gone, harmless


@harmless("aws_kms_key.data")
def key_material_rotated(aws, key):
    aws.kms.rotate_key_on_demand(KeyId=key["id"])


@harmless("aws_kms_key.signing")
def policy_saved_again(aws, key):
    document = json.dumps(json.loads(key["policy"]), indent=2)
    aws.kms.put_key_policy(KeyId=key["id"], PolicyName="default", Policy=document)


@drift("aws_kms_key.data", "enable_key_rotation")
def rotation_turned_off(aws, key):
    aws.kms.disable_key_rotation(KeyId=key["id"])


@drift("aws_kms_key.signing", "policy")
def key_given_to_another_account(aws, key):
    document = json.loads(key["policy"])
    stranger = {"Principal": {"AWS": "arn:aws:iam::999999999999:root"}}
    document["Statement"].append(document["Statement"][0] | stranger)
    aws.kms.put_key_policy(KeyId=key["id"], PolicyName="default", Policy=json.dumps(document))


@drift('aws_kms_key.plain["spare"]', "is_enabled")
def key_disabled(aws, key):
    aws.kms.disable_key(KeyId=key["id"])


@gone('aws_kms_key.plain["retired"]')
def deletion_scheduled(aws, key):
    aws.kms.schedule_key_deletion(KeyId=key["id"])


@drift("aws_kms_alias.data", "target_key_id")
def alias_repointed(aws, alias):
    spare = aws['aws_kms_key.plain["spare"]']
    aws.kms.update_alias(AliasName=alias["name"], TargetKeyId=spare["id"])


@gone("aws_kms_alias.signing")
def alias_deleted(aws, alias):
    aws.kms.delete_alias(AliasName=alias["name"])


@drift("aws_kms_key_policy.data", "policy")
def policy_narrowed(aws, policy):
    document = policy["policy"].replace("kms:*", "kms:Put*")
    aws.kms.put_key_policy(KeyId=policy["key_id"], PolicyName="default", Policy=document)
