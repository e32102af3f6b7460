"""`truedrift providers upload`."""

import hashlib
import re

import pytest

from support import environment, run, tool

AWS = "registry.terraform.io/hashicorp/aws"


def install(folder, provider, version, platform):
    """Gives the program's text, which no other has."""
    program = (
        folder / provider / version / platform / f"terraform-provider-{provider.split('/')[2]}"
    )
    program.parent.mkdir(parents=True)
    program.write_text(f"{provider} {version} {platform}")
    program.chmod(0o755)
    return program.read_text()


def uploaded(job):
    keys = [entry["Key"] for entry in job.s3.list_objects_v2(Bucket=job.bucket).get("Contents", [])]
    return {
        key: job.s3.get_object(Bucket=job.bucket, Key=key)["Body"].read().decode() for key in keys
    }


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


@pytest.mark.parametrize(
    ("args", "platform"), [([], "linux_amd64"), (["--architecture=arm64"], "linux_arm64")]
)
def test_the_newest_linux_build_of_each_provider_is_uploaded_and_pinned(job, args, platform):
    for other in ["linux_amd64", "linux_arm64", "darwin_arm64"]:
        install(job.folder / "one", AWS, "6.9.0", other)
        install(job.folder / "two", AWS, "6.10.0", other)
    install(job.folder / "one", "example.com/tests/laptop", "1.0.0", "darwin_arm64")

    result = job.run("providers", "upload", "two", "one", f"{job.prefix}plugins", *args)

    program = f"{AWS} 6.10.0 {platform}"
    assert uploaded(job) == {f"plugins/{sha256(program)}.tfplugin": program}
    assert dict(re.findall(r'(\w+) += "?([^"{\n]+)', result.stdout)) == {
        "url": f"{job.prefix}plugins/",
        "architecture": "arm64" if args else "x86_64",
        "version": "6.10.0",
        "sha256": sha256(program),
        "bytes": str(len(program)),
    }
    assert "example.com/tests/laptop is left out" in result.stderr
    run([tool("terraform", "tofu"), "fmt", "-check", "-"], env=environment(), stdin=result.stdout)


def test_plugins_among_the_states_are_not_checked_as_states(job):
    install(job.folder / "one", AWS, "6.9.0", "linux_amd64")
    job.run("providers", "upload", "one", job.prefix)
    job.configure('[watch]\ninclude = ["*"]')
    source = job.upload("empty.tfstate", '{"version": 4, "resources": []}')

    assert job.report(job.prefix, expect=0)["source"] == source


@pytest.mark.parametrize(
    ("version", "platform", "url", "complaint"),
    [
        ("6.9.0", "darwin_arm64", "{}", "no plugin for linux_amd64"),
        ("6.9.0-${path.root}", "linux_amd64", "{}", "names no provider and version"),
        ("6.9.0", "linux_amd64", "{}*/", "use only letters"),
        ("6.9.0", "linux_amd64", "one", "expected s3://BUCKET/PREFIX/"),
        ("6.9.0", "linux_amd64", "s3://no-such-bucket/", "NoSuchBucket"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_pinned(job, version, platform, url, complaint):
    install(job.folder / "one", AWS, version, platform)

    result = job.run("providers", "upload", "one", url.format(job.prefix), expect=1)

    assert complaint in result.stderr
    assert (result.stdout, uploaded(job)) == ("", {})
