"""The demo's story: real Terraform, an Aurora cluster, a phantom, real drift and the daily job."""

from demo import demo


def test_the_story_holds(fresh, tmp_path):
    demo.tell_story(fresh, demo.start_cluster(fresh.aws, tmp_path))

    kinds = [message.attributes["kind"] for message in fresh.emails.read()]
    assert kinds == ["drift", "drift", "resolved"]
