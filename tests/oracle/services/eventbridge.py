import json

from ..changes import drift, gone, harmless


@harmless('aws_cloudwatch_event_rule.on["payments"]')
def pattern_saved_again(aws, rule):
    pattern = json.dumps(json.loads(rule["event_pattern"]), indent=2)
    aws.events.put_rule(Name=rule["name"], EventPattern=pattern, State="ENABLED")


@drift("aws_cloudwatch_event_rule.nightly", "state")
def rule_disabled(aws, rule):
    aws.events.disable_rule(Name=rule["name"])


@drift('aws_cloudwatch_event_rule.on["payments"]', "event_pattern")
def pattern_narrowed(aws, rule):
    pattern = json.loads(rule["event_pattern"]) | {"detail-type": ["Paid"]}
    aws.events.put_rule(Name=rule["name"], EventPattern=json.dumps(pattern), State="ENABLED")


@gone('aws_cloudwatch_event_rule.on["retired"]')
def rule_deleted(aws, rule):
    aws.events.delete_rule(Name=rule["name"])


@drift("aws_cloudwatch_event_target.report", "input")
@drift(
    "aws_cloudwatch_event_target.report",
    "dead_letter_config",
    terraform_misses="the provider keeps a block that AWS no longer returns",
)
def target_edited(aws, target):
    (live,) = aws.events.list_targets_by_rule(Rule=target["rule"])["Targets"]
    del live["DeadLetterConfig"]
    live["Input"] = json.dumps({"token": "canary-another-token"})
    aws.events.put_targets(Rule=target["rule"], Targets=[live])


@gone("aws_cloudwatch_event_target.payments")
def target_removed(aws, target):
    aws.events.remove_targets(Rule=target["rule"], Ids=[target["target_id"]])
