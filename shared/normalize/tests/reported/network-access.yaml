# Model-labelled.

- about: The apply recorded an ACL's rules as they were written, and EC2 has numbers and drops what a protocol lacks.
  is_state: true
  resources:
    - address: aws_network_acl.vpn
      values: {id: acl-1}
      recorded:
        ingress:
          - {rule_no: 100, action: allow, protocol: esp, from_port: 0, to_port: 65535, icmp_type: null}
          - {rule_no: 110, action: allow, protocol: ipv6-icmp, from_port: 0, to_port: 0, icmp_type: -1}
          - {rule_no: 120, action: allow, protocol: tcp, from_port: 22, to_port: 22, icmp_type: -1}
      live:
        ingress:
          - {rule_no: 100, action: allow, protocol: "50", from_port: 0, to_port: 0, icmp_type: 0}
          - {rule_no: 110, action: allow, protocol: "58", from_port: 0, to_port: 0, icmp_type: -1}
          - {rule_no: 120, action: allow, protocol: "6", from_port: 22, to_port: 22, icmp_type: 0}
  expect:
    - [aws_network_acl.vpn, ingress, suppressed]

- about: A rule for one protocol now allows all, and a denial of ports now covers only port 0.
  is_state: true
  resources:
    - address: aws_default_network_acl.main
      values: {id: acl-1}
      recorded:
        ingress: [{rule_no: 100, action: allow, protocol: esp, from_port: 0, to_port: 0}]
        egress: [{rule_no: 100, action: deny, protocol: tcp, from_port: 0, to_port: 1023}]
      live:
        ingress: [{rule_no: 100, action: allow, protocol: "-1", from_port: 0, to_port: 0}]
        egress: [{rule_no: 100, action: deny, protocol: "6", from_port: 0, to_port: 0}]
  expect:
    - [aws_default_network_acl.main, ingress, drift]
    - [aws_default_network_acl.main, egress, drift]

- about: Two interfaces got their addresses first, and their instance later in the same apply.
  is_state: true
  resources:
    - address: aws_eip_association.first
      values: {network_interface_id: eni-1, instance_id: ""}
      live: {instance_id: i-1}
    - address: aws_eip_association.second
      values: {network_interface_id: eni-2, instance_id: ""}
      live: {instance_id: i-1}
    - address: aws_instance.gateway
      values: {id: i-1, network_interface: [{device_index: 0, network_interface_id: eni-1}]}
    - address: aws_network_interface_attachment.second
      values: {network_interface_id: eni-2, instance_id: i-1}
      is_unread: true
  expect:
    - [aws_eip_association.first, instance_id, suppressed]
    - [aws_eip_association.second, instance_id, suppressed]

- about: Two interfaces were moved, with their addresses, to an instance that nothing manages.
  is_state: true
  resources:
    - address: aws_eip_association.first
      values: {network_interface_id: eni-1, instance_id: ""}
      live: {instance_id: i-2}
    - address: aws_eip_association.second
      values: {network_interface_id: eni-2, instance_id: i-1}
      live: {instance_id: i-2}
    - address: aws_instance.gateway
      values: {id: i-1, network_interface: [{device_index: 1, network_interface_id: eni-1}]}
    - address: aws_network_interface_attachment.second
      values: {network_interface_id: eni-2, instance_id: i-1}
      is_unread: true
  expect:
    - [aws_eip_association.first, instance_id, drift]
    - [aws_eip_association.second, instance_id, drift]
