from ..changes import drift, gone, harmless


def put_again(aws, alarm, edit):
    (live,) = aws.cloudwatch.describe_alarms(AlarmNames=[alarm["id"]])["MetricAlarms"]
    settings = aws.cloudwatch.meta.service_model.operation_model("PutMetricAlarm").input_shape
    request = {name: value for name, value in live.items() if value and name in settings.members}
    edit(request)
    tags = [{"Key": key, "Value": value} for key, value in alarm["tags_all"].items()]
    aws.cloudwatch.put_metric_alarm(**request, Tags=tags)


@harmless('aws_cloudwatch_metric_alarm.backlog["jobs"]')
def alarm_fired(aws, alarm):
    aws.cloudwatch.set_alarm_state(AlarmName=alarm["id"], StateValue="ALARM", StateReason="busy")


@drift('aws_cloudwatch_metric_alarm.backlog["jobs"]', "threshold", "actions_enabled")
def alarm_silenced(aws, alarm):
    put_again(aws, alarm, lambda request: request.update(Threshold=1e6, ActionsEnabled=False))


@drift("aws_cloudwatch_metric_alarm.error_rate", "metric_query")
def expression_edited(aws, alarm):
    def edit(request):
        rate = next(query for query in request["Metrics"] if query["Id"] == "rate")
        rate["Expression"] = "errors * 0"

    put_again(aws, alarm, edit)


@gone('aws_cloudwatch_metric_alarm.backlog["retired"]')
def alarm_deleted(aws, alarm):
    aws.cloudwatch.delete_alarms(AlarmNames=[alarm["id"]])
