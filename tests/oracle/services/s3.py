import json
from contextlib import contextmanager

from ..changes import drift, gone, harmless


def after_apply(aws):
    # moto drops the tags that CreateBucket is given.
    plain = [f'plain["{name}"]' for name in ("exports", "retired")]
    for address in ("assets", "logs", "site", "archive", "docs", "moved", *plain):
        bucket = aws[f"aws_s3_bucket.{address}"]
        if bucket["tags_all"]:
            put_tags(aws, bucket, {})


def put_tags(aws, bucket, more):
    tags = [{"Key": key, "Value": value} for key, value in (bucket["tags_all"] | more).items()]
    aws.s3.put_bucket_tagging(Bucket=bucket["id"], Tagging={"TagSet": tags})


@contextmanager
def notifications_of(aws, resource):
    configuration = aws.s3.get_bucket_notification_configuration(Bucket=resource["bucket"])
    del configuration["ResponseMetadata"]
    yield configuration
    aws.s3.put_bucket_notification_configuration(
        Bucket=resource["bucket"], NotificationConfiguration=configuration
    )


@contextmanager
def rules_of(aws, resource):
    reply = aws.s3.get_bucket_replication(Bucket=resource["bucket"])
    configuration = reply["ReplicationConfiguration"]
    yield configuration["Rules"]
    aws.s3.put_bucket_replication(Bucket=resource["bucket"], ReplicationConfiguration=configuration)


@harmless("aws_s3_bucket_policy.logs")
def policy_saved_again(aws, policy):
    document = json.loads(policy["policy"])
    document["Statement"][0]["Action"] = ["s3:PutObject"]
    aws.s3.put_bucket_policy(Bucket=policy["bucket"], Policy=json.dumps(document, indent=4))


@harmless("aws_s3_bucket.site")
def object_uploaded(aws, bucket):
    aws.s3.put_object(Bucket=bucket["id"], Key="index.html", Body=b"hello")


@harmless("aws_s3_bucket_notification.docs")
def notifications_saved_in_another_order(aws, notification):
    with notifications_of(aws, notification) as configuration:
        configuration["QueueConfigurations"].reverse()


@harmless("aws_s3_bucket_replication_configuration.archive")
def replication_rules_saved_in_another_order(aws, replication):
    with rules_of(aws, replication) as rules:
        rules.reverse()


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


@drift("aws_s3_bucket_acl.archive", "access_control_policy")
def private_bucket_made_public(aws, acl):
    aws.s3.put_bucket_acl(Bucket=acl["bucket"], ACL="public-read")


@drift("aws_s3_bucket_acl.docs", "access_control_policy")
def grant_withdrawn(aws, acl):
    reply = aws.s3.get_bucket_acl(Bucket=acl["bucket"])
    grants = [grant for grant in reply["Grants"] if grant["Permission"] != "WRITE"]
    aws.s3.put_bucket_acl(
        Bucket=acl["bucket"], AccessControlPolicy={"Owner": reply["Owner"], "Grants": grants}
    )


@drift("aws_s3_bucket_object_lock_configuration.archive", "rule")
def retention_shortened(aws, lock):
    rule = {"DefaultRetention": {"Mode": "COMPLIANCE", "Days": 1}}
    aws.s3.put_object_lock_configuration(
        Bucket=lock["bucket"],
        ObjectLockConfiguration={"ObjectLockEnabled": "Enabled", "Rule": rule},
    )


@drift("aws_s3_bucket_replication_configuration.archive", "rule")
def replication_redirected(aws, replication):
    with rules_of(aws, replication) as rules:
        near = next(rule for rule in rules if rule["ID"] == "near")
        near["Destination"]["Bucket"] = "arn:aws:s3:::a-strangers-bucket"


@drift("aws_s3_bucket_website_configuration.docs", "routing_rule")
def visitors_sent_to_another_host(aws, website):
    configuration = aws.s3.get_bucket_website(Bucket=website["bucket"])
    del configuration["ResponseMetadata"]
    configuration["RoutingRules"][0]["Redirect"]["HostName"] = "example.net"
    aws.s3.put_bucket_website(Bucket=website["bucket"], WebsiteConfiguration=configuration)


@gone("aws_s3_bucket_website_configuration.moved")
def redirect_removed(aws, website):
    aws.s3.delete_bucket_website(Bucket=website["bucket"])


@drift("aws_s3_bucket_notification.docs", "queue")
def events_sent_to_another_queue(aws, notification):
    with notifications_of(aws, notification) as configuration:
        configuration["QueueConfigurations"][0]["QueueArn"] = "arn:aws:sqs:us-east-1:999999999999:a"


@drift("aws_s3_bucket_notification.moved", "lambda_function")
def notifications_cleared(aws, notification):
    with notifications_of(aws, notification) as configuration:
        configuration.clear()
