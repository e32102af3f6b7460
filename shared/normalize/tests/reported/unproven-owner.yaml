# Model-labelled.

- about: "Everyone was granted read access, while the ACL resource goes on saying private and plans nothing."
  resources:
    - address: aws_s3_bucket.assets
      values: {"id": "example-assets", "bucket": "example-assets", "arn": "arn:aws:s3:::example-assets", "region": "eu-west-1", "grant": [{"id": "0a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f6001", "type": "CanonicalUser", "uri": "", "permissions": ["FULL_CONTROL"]}, {"id": "", "type": "Group", "uri": "http://acs.amazonaws.com/groups/global/AllUsers", "permissions": ["READ"]}]}
      recorded: {"grant": [{"id": "0a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f6001", "type": "CanonicalUser", "uri": "", "permissions": ["FULL_CONTROL"]}]}
      written: ["bucket"]
    - address: aws_s3_bucket_acl.assets
      values: {"id": "example-assets,private", "bucket": "example-assets", "acl": "private", "access_control_policy": [{"grant": [{"permission": "FULL_CONTROL", "grantee": [{"id": "0a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f6001", "type": "CanonicalUser", "uri": ""}]}, {"permission": "READ", "grantee": [{"id": "", "type": "Group", "uri": "http://acs.amazonaws.com/groups/global/AllUsers"}]}], "owner": [{"id": "0a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f6001"}]}]}
      recorded: {"access_control_policy": [{"grant": [{"permission": "FULL_CONTROL", "grantee": [{"id": "0a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f6001", "type": "CanonicalUser", "uri": ""}]}], "owner": [{"id": "0a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f6001"}]}]}
      written: ["acl", "bucket"]
  expect:
    - ["aws_s3_bucket_acl.assets", "", "drift"]
    - ["aws_s3_bucket.assets", "grant", "quiet"]

- about: "The bucket reads back the public grant that its ACL resource asks for."
  resources:
    - address: aws_s3_bucket.assets
      values: {"id": "example-assets", "bucket": "example-assets", "arn": "arn:aws:s3:::example-assets", "region": "eu-west-1", "grant": [{"id": "0a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f6001", "type": "CanonicalUser", "uri": "", "permissions": ["FULL_CONTROL"]}, {"id": "", "type": "Group", "uri": "http://acs.amazonaws.com/groups/global/AllUsers", "permissions": ["READ"]}]}
      recorded: {"grant": [{"id": "0a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f6001", "type": "CanonicalUser", "uri": "", "permissions": ["FULL_CONTROL"]}]}
      written: ["bucket"]
    - address: aws_s3_bucket_acl.assets
      values: {"id": "example-assets,public-read", "bucket": "example-assets", "acl": "public-read", "access_control_policy": [{"grant": [{"permission": "FULL_CONTROL", "grantee": [{"id": "0a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f6001", "type": "CanonicalUser", "uri": ""}]}, {"permission": "READ", "grantee": [{"id": "", "type": "Group", "uri": "http://acs.amazonaws.com/groups/global/AllUsers"}]}], "owner": [{"id": "0a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f60010a1b2c3d4e5f6001"}]}]}
      written: ["acl", "bucket"]
  expect:
    - ["aws_s3_bucket.assets", "grant", "suppressed"]

- about: "The bucket was set by hand to replicate to one place, and the resource that the plan has yet to create names another."
  resources:
    - address: aws_s3_bucket.ledger
      values: {"id": "example-ledger", "bucket": "example-ledger", "arn": "arn:aws:s3:::example-ledger", "region": "eu-west-1", "replication_configuration": [{"role": "arn:aws:iam::123456789012:role/replication", "rules": [{"id": "all", "status": "Enabled", "destination": [{"bucket": "arn:aws:s3:::example-outside-copy"}]}]}]}
      recorded: {"replication_configuration": []}
      written: ["bucket"]
    - address: aws_s3_bucket_replication_configuration.ledger
      values: {"bucket": "example-ledger", "role": "arn:aws:iam::123456789012:role/replication", "rule": [{"id": "all", "status": "Enabled", "destination": [{"bucket": "arn:aws:s3:::example-ledger-standby"}]}]}
      recorded: null
      live: null
      unknown: ["id"]
  expect:
    - ["aws_s3_bucket.ledger", "replication_configuration", "drift"]
    - ["aws_s3_bucket_replication_configuration.ledger", "", "pending"]

- about: "The bucket reads back, in its own spelling, the replication that its separate resource applied."
  resources:
    - address: aws_s3_bucket.ledger
      values: {"id": "example-ledger", "bucket": "example-ledger", "arn": "arn:aws:s3:::example-ledger", "region": "eu-west-1", "replication_configuration": [{"role": "arn:aws:iam::123456789012:role/replication", "rules": [{"id": "all", "status": "Enabled", "destination": [{"bucket": "arn:aws:s3:::example-ledger-standby"}]}]}]}
      recorded: {"replication_configuration": []}
      written: ["bucket"]
    - address: aws_s3_bucket_replication_configuration.ledger
      values: {"id": "example-ledger", "bucket": "example-ledger", "role": "arn:aws:iam::123456789012:role/replication", "rule": [{"id": "all", "status": "Enabled", "destination": [{"bucket": "arn:aws:s3:::example-ledger-standby"}]}]}
  expect:
    - ["aws_s3_bucket.ledger", "replication_configuration", "suppressed"]

- about: "Retention was cut to one day by hand, and the resource that the plan has yet to create asks for a year."
  resources:
    - address: aws_s3_bucket.audit
      values: {"id": "example-audit", "bucket": "example-audit", "arn": "arn:aws:s3:::example-audit", "region": "eu-west-1", "object_lock_enabled": true, "object_lock_configuration": [{"object_lock_enabled": "Enabled", "rule": [{"default_retention": [{"mode": "GOVERNANCE", "days": 1, "years": 0}]}]}]}
      recorded: {"object_lock_configuration": [{"object_lock_enabled": "Enabled", "rule": [{"default_retention": [{"mode": "GOVERNANCE", "days": 365, "years": 0}]}]}]}
      written: ["bucket", "object_lock_enabled"]
    - address: aws_s3_bucket_object_lock_configuration.audit
      values: {"bucket": "example-audit", "object_lock_enabled": "Enabled", "rule": [{"default_retention": [{"mode": "GOVERNANCE", "days": 365, "years": 0}]}]}
      recorded: null
      live: null
      unknown: ["id"]
  expect:
    - ["aws_s3_bucket.audit", "object_lock_configuration", "drift"]
    - ["aws_s3_bucket_object_lock_configuration.audit", "", "pending"]

- about: "The address was given to one instance by hand, and the association that the plan has yet to create is for another."
  resources:
    - address: aws_eip.partner
      values: {"id": "eipalloc-0a1b2c3d4e5f60001", "allocation_id": "eipalloc-0a1b2c3d4e5f60001", "domain": "vpc", "public_ip": "203.0.113.10", "instance": "i-0a1b2c3d4e5f60009", "network_interface": "eni-0a1b2c3d4e5f60009", "association_id": "eipassoc-0a1b2c3d4e5f60009"}
      recorded: {"instance": "", "network_interface": "", "association_id": ""}
      written: ["domain"]
    - address: aws_eip_association.partner
      values: {"allocation_id": "eipalloc-0a1b2c3d4e5f60001", "instance_id": "i-0a1b2c3d4e5f60001"}
      recorded: null
      live: null
      unknown: ["id", "network_interface_id"]
  expect:
    - ["aws_eip.partner", "", "drift"]
    - ["aws_eip_association.partner", "", "pending"]

- about: "The address reads back the instance and interface that its association holds."
  resources:
    - address: aws_eip.partner
      values: {"id": "eipalloc-0a1b2c3d4e5f60001", "allocation_id": "eipalloc-0a1b2c3d4e5f60001", "domain": "vpc", "public_ip": "203.0.113.10", "instance": "i-0a1b2c3d4e5f60001", "network_interface": "eni-0a1b2c3d4e5f60001", "association_id": "eipassoc-0a1b2c3d4e5f60001"}
      recorded: {"instance": "", "network_interface": "", "association_id": ""}
      written: ["domain"]
    - address: aws_eip_association.partner
      values: {"id": "eipassoc-0a1b2c3d4e5f60001", "network_interface_id": "eni-0a1b2c3d4e5f60001", "allocation_id": "eipalloc-0a1b2c3d4e5f60001", "instance_id": "i-0a1b2c3d4e5f60001"}
  expect:
    - ["aws_eip.partner", "", "suppressed"]

- about: "A private table got a default route to the internet gateway, and the planned route for that range goes to a NAT gateway."
  resources:
    - address: aws_route_table.private
      values: {"id": "rtb-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:route-table/rtb-0a1b2c3d4e5f60001", "vpc_id": "vpc-0a1b2c3d4e5f60001", "route": [{"cidr_block": "0.0.0.0/0", "gateway_id": "igw-0a1b2c3d4e5f60001", "nat_gateway_id": ""}]}
      recorded: {"route": []}
      written: ["vpc_id"]
    - address: aws_route.outbound
      values: {"route_table_id": "rtb-0a1b2c3d4e5f60001", "destination_cidr_block": "0.0.0.0/0", "nat_gateway_id": "nat-0a1b2c3d4e5f60001"}
      recorded: null
      live: null
      unknown: ["id"]
  expect:
    - ["aws_route_table.private", "route", "drift"]
    - ["aws_route.outbound", "", "pending"]

- about: "The route that was added by hand is exactly the one that the configuration now has a resource for."
  resources:
    - address: aws_route_table.private
      values: {"id": "rtb-0a1b2c3d4e5f60001", "arn": "arn:aws:ec2:eu-west-1:123456789012:route-table/rtb-0a1b2c3d4e5f60001", "vpc_id": "vpc-0a1b2c3d4e5f60001", "route": [{"cidr_block": "0.0.0.0/0", "gateway_id": "", "nat_gateway_id": "nat-0a1b2c3d4e5f60001"}]}
      recorded: {"route": []}
      written: ["vpc_id"]
    - address: aws_route.outbound
      values: {"route_table_id": "rtb-0a1b2c3d4e5f60001", "destination_cidr_block": "0.0.0.0/0", "nat_gateway_id": "nat-0a1b2c3d4e5f60001"}
      recorded: null
      live: null
      unknown: ["id"]
  expect:
    - ["aws_route_table.private", "route", "quiet"]
    - ["aws_route.outbound", "", "pending"]
