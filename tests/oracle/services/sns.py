import json

from ..changes import drift, gone, harmless


def set_on_topic(aws, topic, name, value):
    aws.sns.set_topic_attributes(TopicArn=topic["arn"], AttributeName=name, AttributeValue=value)


def set_on_subscription(aws, subscription, name, value):
    aws.sns.set_subscription_attributes(
        SubscriptionArn=subscription["arn"], AttributeName=name, AttributeValue=value
    )


@harmless("aws_sns_topic_subscription.jobs")
def filter_saved_again(aws, subscription):
    document = json.dumps(json.loads(subscription["filter_policy"]), indent=2)
    set_on_subscription(aws, subscription, "FilterPolicy", document)


@drift("aws_sns_topic.orders", "display_name")
def topic_renamed(aws, topic):
    set_on_topic(aws, topic, "DisplayName", "Sales")


@drift('aws_sns_topic.plain["pages"]', "policy")
def default_policy_widened(aws, topic):
    aws.sns.add_permission(
        TopicArn=topic["arn"], Label="page", AWSAccountId=["999999999999"], ActionName=["Publish"]
    )


@gone('aws_sns_topic.plain["retired"]')
def topic_deleted(aws, topic):
    aws.sns.delete_topic(TopicArn=topic["arn"])


@drift("aws_sns_topic_policy.orders", "policy")
def policy_widened(aws, policy):
    set_on_topic(aws, policy, "Policy", policy["policy"].replace("sns:Publish", "sns:*"))


@drift("aws_sns_topic_subscription.jobs", "raw_message_delivery", "filter_policy")
def subscription_edited(aws, subscription):
    set_on_subscription(aws, subscription, "RawMessageDelivery", "false")
    set_on_subscription(aws, subscription, "FilterPolicy", json.dumps({"kind": ["placed"]}))


@gone("aws_sns_topic_subscription.api")
def unsubscribed(aws, subscription):
    aws.sns.unsubscribe(SubscriptionArn=subscription["arn"])
