import json

from oracle.changes import drift, gone, harmless


@harmless("aws_cloudwatch_dashboard.shop")
def dashboard_reformatted(aws, dashboard):
    body = json.dumps(json.loads(dashboard["dashboard_body"]), indent=4)
    aws.cloudwatch.put_dashboard(DashboardName="shop", DashboardBody=body)


@harmless("aws_cloudwatch_log_resource_policy.events")
def actions_reordered(aws, policy):
    document = json.loads(policy["policy_document"])
    document["Statement"][0]["Action"].reverse()
    aws.logs.put_resource_policy(policyName="events", policyDocument=json.dumps(document, indent=1))


@harmless("aws_cloudwatch_event_archive.orders")
def sources_reordered(aws, archive):
    pattern = json.dumps({"source": ["warehouse", "shop"]}, indent=1)
    aws.events.update_archive(ArchiveName="orders", EventPattern=pattern)


@drift("aws_cloudwatch_dashboard.shop", "dashboard_body")
def widget_rewritten(aws, dashboard):
    body = dashboard["dashboard_body"].replace("Orders", "Nothing")
    aws.cloudwatch.put_dashboard(DashboardName="shop", DashboardBody=body)


@gone("aws_cloudwatch_log_stream.audit")
def stream_deleted(aws, stream):
    aws.logs.delete_log_stream(logGroupName="/shop", logStreamName="audit")


@drift("aws_cloudwatch_log_metric_filter.errors", "pattern")
def pattern_narrowed(aws, _):
    metric = {"metricName": "Errors", "metricNamespace": "Shop", "metricValue": "1", "unit": "None"}
    aws.logs.delete_metric_filter(logGroupName="/shop", filterName="errors")
    aws.logs.put_metric_filter(
        logGroupName="/shop",
        filterName="errors",
        filterPattern="FATAL",
        metricTransformations=[metric],
    )


@drift("aws_cloudwatch_log_resource_policy.events", "policy_document")
def action_added(aws, policy):
    document = json.loads(policy["policy_document"])
    document["Statement"][0]["Action"].append("logs:DeleteLogGroup")
    aws.logs.put_resource_policy(policyName="events", policyDocument=json.dumps(document))


@drift("aws_cloudwatch_event_bus.orders", "tags.Estate")
def default_tag_removed(aws, bus):
    aws.events.untag_resource(ResourceARN=bus["arn"], TagKeys=["Estate"])


@drift("aws_cloudwatch_event_archive.orders", "retention_days")
def retention_shortened(aws, _):
    aws.events.update_archive(ArchiveName="orders", RetentionDays=1)


@drift("aws_cloudwatch_event_permission.partner", "principal")
def another_account_let_in(aws, permission):
    named = {"EventBusName": "orders", "StatementId": "partner"}
    aws.events.remove_permission(**named)
    aws.events.put_permission(**named, Action=permission["action"], Principal="222222222222")


@drift("aws_cloudwatch_event_connection.partner", "description")
def connection_described(aws, _):
    aws.events.update_connection(Name="partner", Description="Do not use")


@drift("aws_cloudwatch_event_api_destination.partner", "invocation_endpoint")
def destination_redirected(aws, _):
    aws.events.update_api_destination(
        Name="partner", InvocationEndpoint="https://elsewhere.example.com/"
    )


@drift("aws_scheduler_schedule_group.jobs", "tags.Owner")
def group_tagged(aws, group):
    aws.scheduler.tag_resource(ResourceArn=group["arn"], Tags=[{"Key": "Owner", "Value": "nobody"}])


@drift("aws_scheduler_schedule.nightly", "target[0].input")
def input_replaced(aws, _):
    schedule = aws.scheduler.get_schedule(Name="nightly", GroupName="jobs")
    schedule["Target"]["Input"] = json.dumps({"job": "canary-another-input"})
    kept = "Name GroupName ScheduleExpression ScheduleExpressionTimezone State FlexibleTimeWindow"
    aws.scheduler.update_schedule(
        **{name: schedule[name] for name in kept.split()}, Target=schedule["Target"]
    )
