"""Names and values are written by others, and must neither act nor break where they are shown."""

import json
import re
import shlex

import pytest

from support.plans import Planned, plan


def tagged(address, value):
    return plan(Planned(address, {"tags": {"Team": "shop"}}, {"tags": {"Team": value}}))


@pytest.mark.parametrize("key", ["user@example.com", "a<b", "a`b"])
def test_the_command_in_a_chat_message_can_be_pasted(job, key):
    job.configure(format="chat")
    source = job.save("plan.json", tagged(f'aws_iam_user.staff["{key}"]', "other"))
    job.notify(source, expect=2)

    (alert,) = job.news()
    text = alert["content"]["description"]
    assert key not in text
    (command,) = re.findall(r"terraform apply .*", text)
    _, _, target = shlex.split(command)
    # Terraform reads the escapes of an index as JSON does.
    assert json.loads(target.removeprefix("-target=aws_iam_user.staff")) == [key]


@pytest.mark.parametrize("form", ["text", "markdown", "json"])
def test_a_legacy_workflow_command_in_a_tag_is_inert(job, form):
    source = job.save("plan.json", tagged("aws_iam_user.ci", "##[error]forged ###[add-mask]x"))
    result = job.run("check", source, "--format", form, expect=2)

    assert "forged" in result.stdout
    assert "##[" not in result.stdout + result.stderr
