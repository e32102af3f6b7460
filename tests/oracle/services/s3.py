import json

from ..changes import drift, gone, harmless


def after_apply(aws):
    # moto drops the tags that CreateBucket is given.
    for address in ("assets", "logs", "site", 'plain["exports"]', 'plain["retired"]'):
        bucket = aws[f"aws_s3_bucket.{address}"]
        if bucket["tags_all"]:
            put_tags(aws, bucket, {})


def put_tags(aws, bucket, more):
    tags = [{"Key": key, "Value": value} for key, value in (bucket["tags_all"] | more).items()]
    aws.s3.put_bucket_tagging(Bucket=bucket["id"], Tagging={"TagSet": tags})


@harmless("aws_s3_bucket_policy.logs")
def policy_saved_again(aws, policy):
    document = json.loads(policy["policy"])
    document["Statement"][0]["Action"] = ["s3:PutObject"]
    aws.s3.put_bucket_policy(Bucket=policy["bucket"], Policy=json.dumps(document, indent=4))


@harmless("aws_s3_bucket.site")
def object_uploaded(aws, bucket):
    aws.s3.put_object(Bucket=bucket["id"], Key="index.html", Body=b"hello")


@drift('aws_s3_bucket.plain["exports"]', "policy")
def policy_put_on_a_bucket_without_one(aws, bucket):
    resource = f"{bucket['arn']}/*"
    public = {"Effect": "Allow", "Principal": "*", "Action": "s3:GetObject", "Resource": resource}
    document = {"Version": "2012-10-17", "Statement": [public]}
    aws.s3.put_bucket_policy(Bucket=bucket["id"], Policy=json.dumps(document))


@drift('aws_s3_bucket.plain["exports"]', "lifecycle_rule")
def expiry_put_on_a_bucket_without_one(aws, bucket):
    rule = {"ID": "all", "Status": "Enabled", "Filter": {"Prefix": "a/"}, "Expiration": {"Days": 1}}
    aws.s3.put_bucket_lifecycle_configuration(
        Bucket=bucket["id"], LifecycleConfiguration={"Rules": [rule]}
    )


@drift('aws_s3_bucket.plain["exports"]', "grant")
def bucket_made_public(aws, bucket):
    aws.s3.put_bucket_acl(Bucket=bucket["id"], ACL="public-read")


@drift("aws_s3_bucket.site", "versioning")
def buckets_own_versioning_suspended(aws, bucket):
    suspended = {"Status": "Suspended"}
    aws.s3.put_bucket_versioning(Bucket=bucket["id"], VersioningConfiguration=suspended)


@drift("aws_s3_bucket.site", "website")
def website_turned_off(aws, bucket):
    aws.s3.delete_bucket_website(Bucket=bucket["id"])


@drift("aws_s3_bucket.site", "tags.Owner")
def bucket_tagged(aws, bucket):
    put_tags(aws, bucket, {"Owner": "nobody"})


@gone('aws_s3_bucket.plain["retired"]')
def bucket_deleted(aws, bucket):
    aws.s3.delete_bucket(Bucket=bucket["id"])


@drift("aws_s3_bucket_policy.assets", "policy")
def denial_turned_into_a_grant(aws, policy):
    document = policy["policy"].replace("Deny", "Allow")
    aws.s3.put_bucket_policy(Bucket=policy["bucket"], Policy=document)


@drift("aws_s3_bucket_public_access_block.assets", "block_public_policy")
def public_policies_allowed(aws, block):
    kept = dict.fromkeys(["BlockPublicAcls", "IgnorePublicAcls", "RestrictPublicBuckets"], True)
    aws.s3.put_public_access_block(
        Bucket=block["bucket"], PublicAccessBlockConfiguration=kept | {"BlockPublicPolicy": False}
    )


@gone("aws_s3_bucket_public_access_block.logs")
def public_access_block_removed(aws, block):
    aws.s3.delete_public_access_block(Bucket=block["bucket"])


@drift("aws_s3_bucket_versioning.assets", "versioning_configuration")
def versioning_suspended(aws, versioning):
    suspended = {"Status": "Suspended"}
    aws.s3.put_bucket_versioning(Bucket=versioning["bucket"], VersioningConfiguration=suspended)


@drift("aws_s3_bucket_server_side_encryption_configuration.assets", "rule")
def encryption_key_swapped(aws, encryption):
    default = {"SSEAlgorithm": "aws:kms", "KMSMasterKeyID": "alias/another"}
    rule = {"ApplyServerSideEncryptionByDefault": default, "BucketKeyEnabled": True}
    aws.s3.put_bucket_encryption(
        Bucket=encryption["bucket"], ServerSideEncryptionConfiguration={"Rules": [rule]}
    )


@drift("aws_s3_bucket_lifecycle_configuration.assets", "rule")
def logs_expire_sooner(aws, lifecycle):
    rules = aws.s3.get_bucket_lifecycle_configuration(Bucket=lifecycle["bucket"])["Rules"]
    next(rule for rule in rules if rule["ID"] == "logs")["Expiration"] = {"Days": 100}
    aws.s3.put_bucket_lifecycle_configuration(
        Bucket=lifecycle["bucket"], LifecycleConfiguration={"Rules": rules}
    )


@gone("aws_s3_bucket_logging.assets")
def logging_turned_off(aws, logging):
    aws.s3.put_bucket_logging(Bucket=logging["bucket"], BucketLoggingStatus={})


@drift("aws_s3_bucket_ownership_controls.assets", "rule")
def access_control_lists_enabled(aws, controls):
    aws.s3.put_bucket_ownership_controls(
        Bucket=controls["bucket"],
        OwnershipControls={"Rules": [{"ObjectOwnership": "ObjectWriter"}]},
    )


@drift("aws_s3_bucket_cors_configuration.assets", "cors_rule")
def another_origin_allowed(aws, cors):
    rules = aws.s3.get_bucket_cors(Bucket=cors["bucket"])["CORSRules"]
    rules.append({"AllowedMethods": ["PUT"], "AllowedOrigins": ["*"]})
    aws.s3.put_bucket_cors(Bucket=cors["bucket"], CORSConfiguration={"CORSRules": rules})
