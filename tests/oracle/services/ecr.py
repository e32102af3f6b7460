import json

from ..changes import drift, gone, harmless


@harmless("aws_ecr_repository_policy.web")
def policy_saved_again(aws, policy):
    document = json.loads(policy["policy"])
    document["Statement"][0]["Action"].reverse()
    aws.ecr.set_repository_policy(
        repositoryName=policy["repository"], policyText=json.dumps(document, indent=2)
    )


@drift("aws_ecr_repository.web", "image_tag_mutability")
def tags_made_mutable(aws, repository):
    aws.ecr.put_image_tag_mutability(repositoryName=repository["id"], imageTagMutability="MUTABLE")


@drift("aws_ecr_repository.web", "image_scanning_configuration")
def scanning_turned_off(aws, repository):
    aws.ecr.put_image_scanning_configuration(
        repositoryName=repository["id"], imageScanningConfiguration={"scanOnPush": False}
    )


@gone('aws_ecr_repository.plain["retired"]')
def repository_deleted(aws, repository):
    aws.ecr.delete_repository(repositoryName=repository["id"])


@drift("aws_ecr_repository_policy.web", "policy")
def another_account_may_pull(aws, policy):
    document = policy["policy"].replace("210987654321", "999999999999")
    aws.ecr.set_repository_policy(repositoryName=policy["repository"], policyText=document)


@drift('aws_ecr_lifecycle_policy.expire["web"]', "policy")
def fewer_images_kept(aws, policy):
    document = policy["policy"].replace("30", "3")
    aws.ecr.put_lifecycle_policy(repositoryName=policy["repository"], lifecyclePolicyText=document)


@gone('aws_ecr_lifecycle_policy.expire["tools"]')
def lifecycle_policy_deleted(aws, policy):
    aws.ecr.delete_lifecycle_policy(repositoryName=policy["repository"])
