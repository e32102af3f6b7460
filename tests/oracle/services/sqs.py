import json

from ..changes import drift, gone, harmless

NOT_ON_MOTO = {"aws_sqs_queue_redrive_allow_policy": "moto does not return the attribute"}


@harmless("aws_sqs_queue.jobs")
def message_sent(aws, queue):
    aws.sqs.send_message(QueueUrl=queue["url"], MessageBody="work")


@harmless("aws_sqs_queue_policy.jobs")
def policy_saved_again(aws, policy):
    document = json.dumps(json.loads(policy["policy"]), indent=2)
    aws.sqs.set_queue_attributes(QueueUrl=policy["queue_url"], Attributes={"Policy": document})


@drift("aws_sqs_queue.jobs", "visibility_timeout_seconds", "redrive_policy")
def queue_edited(aws, queue):
    redrive = json.dumps(json.loads(queue["redrive_policy"]) | {"maxReceiveCount": 50})
    attributes = {"VisibilityTimeout": "5", "RedrivePolicy": redrive}
    aws.sqs.set_queue_attributes(QueueUrl=queue["url"], Attributes=attributes)


@drift("aws_sqs_queue.jobs", "tags.Team")
def queue_untagged(aws, queue):
    aws.sqs.untag_queue(QueueUrl=queue["url"], TagKeys=["Team"])


@drift("aws_sqs_queue.payments", "content_based_deduplication")
def deduplication_turned_off(aws, queue):
    attributes = {"ContentBasedDeduplication": "false"}
    aws.sqs.set_queue_attributes(QueueUrl=queue["url"], Attributes=attributes)


@drift('aws_sqs_queue.plain["dead-jobs"]', "policy")
def policy_put_on_a_queue_without_one(aws, queue):
    aws.sqs.add_permission(
        QueueUrl=queue["url"], Label="peek", AWSAccountIds=["999999999999"], Actions=["*"]
    )


@gone('aws_sqs_queue.plain["retired"]')
def queue_deleted(aws, queue):
    aws.sqs.delete_queue(QueueUrl=queue["url"])


@drift("aws_sqs_queue_policy.jobs", "policy")
def policy_widened(aws, policy):
    document = policy["policy"].replace("sqs:SendMessage", "sqs:*")
    aws.sqs.set_queue_attributes(QueueUrl=policy["queue_url"], Attributes={"Policy": document})


@drift("aws_sqs_queue_redrive_policy.mail", "redrive_policy")
def messages_retried_more_often(aws, policy):
    redrive = json.dumps(json.loads(policy["redrive_policy"]) | {"maxReceiveCount": 30})
    aws.sqs.set_queue_attributes(
        QueueUrl=policy["queue_url"], Attributes={"RedrivePolicy": redrive}
    )
