from ..changes import drift, gone, harmless


@harmless("aws_cloudwatch_log_group.api")
def stream_created(aws, group):
    aws.logs.create_log_stream(logGroupName=group["name"], logStreamName="today")


@drift("aws_cloudwatch_log_group.api", "retention_in_days")
def retention_removed(aws, group):
    aws.logs.delete_retention_policy(logGroupName=group["name"])


@drift('aws_cloudwatch_log_group.plain["audit-trail"]', "retention_in_days")
def retention_set_where_there_was_none(aws, group):
    aws.logs.put_retention_policy(logGroupName=group["name"], retentionInDays=1)


@gone('aws_cloudwatch_log_group.plain["audit"]')
def group_deleted(aws, group):
    aws.logs.delete_log_group(logGroupName=group["name"])
