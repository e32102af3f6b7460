phantoms:
  - about: A new subnet joined the default ACL.
    resources:
      - address: aws_default_network_acl.a
        values: {id: acl-1, vpc_id: vpc-1, subnet_ids: []}
        live: {subnet_ids: [subnet-1]}
      - address: aws_subnet.a
        values: {id: subnet-1, vpc_id: vpc-1}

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
