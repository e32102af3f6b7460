phantoms:
  - about: An AAAA record is written in full.
    resources:
      - address: aws_route53_record.a
        values: {type: AAAA, records: ["2001:db8::1"]}
        desired: {records: ["2001:0DB8:0:0:0:0:0:1"]}
  - about: EC2 clears the host bits.
    resources:
      - address: aws_vpc_security_group_ingress_rule.a
        values: {cidr_ipv4: 10.1.0.0/24}
        desired: {cidr_ipv4: 10.1.0.5/24}

worst:
  about: One address became every address, with its host bits left in place.
  resources:
    - address: aws_vpc_security_group_ingress_rule.a
      values: {cidr_ipv4: 10.1.0.5/32}
      live: {cidr_ipv4: 10.1.0.5/0}

drift:
  - about: The range is wider.
    resources:
      - address: aws_vpc_security_group_ingress_rule.a
        values: {cidr_ipv4: 10.1.0.0/24}
        live: {cidr_ipv4: 10.1.0.0/16}
  - about: An interface's address keeps its host bits.
    resources:
      - address: aws_dx_private_virtual_interface.a
        values: {customer_address: 169.254.0.1/30}
        live: {customer_address: 169.254.0.2/30}
