phantoms:
  - about: Two ids are given in another order.
    resources:
      - address: aws_spot_instance_request.a
        values: {security_groups: [], vpc_security_group_ids: [sg-1, sg-2]}
        desired: {security_groups: [sg-2, sg-1]}
  - about: A NAT gateway is given as the gateway.
    resources:
      - address: aws_route_table.a
        values: {id: rtb-1, route: [{cidr_block: 0.0.0.0/0, gateway_id: "", nat_gateway_id: nat-1}]}
        desired: {route: [{cidr_block: 0.0.0.0/0, gateway_id: nat-1, nat_gateway_id: ""}]}
  - about: A listener's target also reads back as a block.
    resources:
      - address: aws_lb_listener.a
        values: {default_action: [{target_group_arn: "arn:a", forward: []}]}
        live: {default_action: [{target_group_arn: "arn:a", forward: [{target_group: [{arn: "arn:a", weight: 1}], stickiness: [{enabled: false}]}]}]}

worst:
  about: The route goes to another gateway.
  resources:
    - address: aws_route.a
      values: {gateway_id: "", nat_gateway_id: nat-1}
      live: {gateway_id: igw-1, nat_gateway_id: ""}

drift:
  - about: The block adds stickiness.
    resources:
      - address: aws_lb_listener.a
        values: {default_action: [{target_group_arn: "arn:a", forward: []}]}
        live: {default_action: [{target_group_arn: "arn:a", forward: [{target_group: [{arn: "arn:a", weight: 1}], stickiness: [{enabled: true}]}]}]}

pending:
  - about: Only one of them is wanted.
    resources:
      - address: aws_instance.a
        values: {security_groups: [], vpc_security_group_ids: [sg-1, sg-2]}
        desired: {security_groups: [sg-1]}
