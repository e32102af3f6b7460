phantoms:
  - about: Two ids are given in another order.
    resources:
      - address: aws_spot_instance_request.a
        values: {security_groups: [], vpc_security_group_ids: [sg-1, sg-2]}
        desired: {security_groups: [sg-2, sg-1]}

pending:
  - about: Only one of them is wanted.
    resources:
      - address: aws_instance.a
        values: {security_groups: [], vpc_security_group_ids: [sg-1, sg-2]}
        desired: {security_groups: [sg-1]}
