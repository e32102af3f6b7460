"""moto gives an interface without a public address an empty association, where EC2 gives none.

So the provider never records an instance as private there, and this state is written.
"""

import re

import pytest

from support.job import drift
from support.relay import calls
from support.states import resource, state


@pytest.fixture(autouse=True)
def without_empty_associations(wire):
    empty = re.compile(rb"<association\s*/>|<association>\s*</association>")
    with wire.editing(calls("DescribeInstances"), lambda body: empty.sub(b"", body)):
        yield


def test_a_private_instance_that_is_given_an_elastic_ip_is_not_clean(job, aws):
    ec2 = aws.client("ec2")
    vpc = ec2.create_vpc(CidrBlock="10.0.0.0/16")["Vpc"]["VpcId"]
    subnet = ec2.create_subnet(VpcId=vpc, CidrBlock="10.0.1.0/24")["Subnet"]["SubnetId"]
    private = {"DeviceIndex": 0, "SubnetId": subnet, "AssociatePublicIpAddress": False}
    launched = ec2.run_instances(
        ImageId="ami-12c6146b", MinCount=1, MaxCount=1, NetworkInterfaces=[private]
    )
    instance = launched["Instances"][0]["InstanceId"]
    arn = f"arn:aws:ec2:{ec2.meta.region_name}:{aws.account}:instance/{instance}"
    recorded = resource(
        "aws_instance", "db", id=instance, arn=arn, associate_public_ip_address=False
    )
    source = job.save("db.tfstate", state(recorded))
    assert job.report(source, expect=0)["checked"] == 1

    address = ec2.allocate_address(Domain="vpc")["AllocationId"]
    ec2.associate_address(AllocationId=address, InstanceId=instance)
    report = job.report(source, expect=2)
    assert [finding["attribute"] for finding in drift(report)] == ["associate_public_ip_address"]
