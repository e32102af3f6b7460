phantoms:
  - about: A new subnet joined the default ACL.
    resources:
      - address: aws_default_network_acl.a
        values: {id: acl-1, vpc_id: vpc-1, subnet_ids: []}
        live: {subnet_ids: [subnet-1]}
      - address: aws_subnet.a
        values: {id: subnet-1, vpc_id: vpc-1}
  - about: The same apply gave the subnet an ACL of its own.
    resources:
      - address: aws_default_network_acl.a
        values: {id: acl-1, vpc_id: vpc-1, subnet_ids: [subnet-2]}
        recorded: {subnet_ids: [subnet-1, subnet-2]}
      - address: aws_network_acl.strict
        values: {id: acl-2, vpc_id: vpc-1, subnet_ids: [subnet-1]}

worst:
  about: A subnet was moved from a strict ACL into the default one.
  resources:
    - address: aws_default_network_acl.a
      values: {id: acl-1, vpc_id: vpc-1, subnet_ids: []}
      live: {subnet_ids: [subnet-1]}
    - address: aws_subnet.a
      values: {id: subnet-1, vpc_id: vpc-1}
    - address: aws_network_acl.strict
      values: {id: acl-2, vpc_id: vpc-1, subnet_ids: [subnet-1]}
      live: {subnet_ids: []}

drift:
  - about: No resource manages the subnet.
    resources:
      - address: aws_default_network_acl.a
        values: {id: acl-1, vpc_id: vpc-1, subnet_ids: []}
        live: {subnet_ids: [subnet-1]}
  - about: The subnet was moved to an ACL that nothing manages.
    resources:
      - address: aws_default_network_acl.a
        values: {id: acl-1, vpc_id: vpc-1, subnet_ids: [subnet-2]}
        recorded: {subnet_ids: [subnet-1, subnet-2]}
      - address: aws_network_acl.strict
        values: {id: acl-2, vpc_id: vpc-1, subnet_ids: [subnet-3]}
  - about: The subnet was moved by hand to a managed ACL, which reports it.
    resources:
      - address: aws_default_network_acl.a
        values: {id: acl-1, vpc_id: vpc-1, subnet_ids: [subnet-2]}
        recorded: {subnet_ids: [subnet-1, subnet-2]}
      - address: aws_network_acl.open
        values: {id: acl-2, vpc_id: vpc-1, subnet_ids: [subnet-1]}
        recorded: {subnet_ids: []}
