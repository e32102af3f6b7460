"""A subscriber to a topic."""

import json
from dataclasses import dataclass
from typing import Any

from .emulator import Emulator


@dataclass(frozen=True)
class Message:
    subject: str
    body: str
    attributes: dict[str, str]

    def json(self) -> dict[str, Any]:
        return dict(json.loads(self.body))


class Inbox:
    """A queue on the topic, which keeps every message that it has received."""

    def __init__(self, aws: Emulator, topic_arn: str) -> None:
        self.topic_arn = topic_arn
        self._sqs = aws.client("sqs")
        self._messages: list[Message] = []
        name = f"inbox-{topic_arn.rsplit(':', 1)[1]}"
        from_sns = {
            "Effect": "Allow",
            "Principal": {"Service": "sns.amazonaws.com"},
            "Action": "sqs:SendMessage",
            "Resource": "*",
        }
        policy = json.dumps({"Version": "2012-10-17", "Statement": [from_sns]})
        created = self._sqs.create_queue(QueueName=name, Attributes={"Policy": policy})
        self._url = created["QueueUrl"]
        queue = self._sqs.get_queue_attributes(QueueUrl=self._url, AttributeNames=["QueueArn"])
        aws.client("sns").subscribe(
            TopicArn=topic_arn, Protocol="sqs", Endpoint=queue["Attributes"]["QueueArn"]
        )

    def read(self, **attributes: str) -> list[Message]:
        """The messages so far that have these attributes, oldest first."""
        while batch := self._receive():
            for received in batch:
                envelope = json.loads(received["Body"])
                sent = envelope.get("MessageAttributes", {})
                values = {name: attribute["Value"] for name, attribute in sent.items()}
                self._messages.append(Message(envelope["Subject"], envelope["Message"], values))
                self._sqs.delete_message(
                    QueueUrl=self._url, ReceiptHandle=received["ReceiptHandle"]
                )
        return [m for m in self._messages if attributes.items() <= m.attributes.items()]

    def take(self) -> list[Message]:
        """The messages so far, which it then forgets."""
        messages = self.read()
        self._messages.clear()
        return messages

    def clear(self) -> None:
        self.take()

    def _receive(self) -> list[dict[str, Any]]:
        reply = self._sqs.receive_message(QueueUrl=self._url, MaxNumberOfMessages=10)
        return list(reply.get("Messages", []))
