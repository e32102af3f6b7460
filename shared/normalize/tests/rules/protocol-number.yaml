phantoms:
  - about: An ACL rule reads back the number.
    resources:
      - address: aws_network_acl_rule.a
        values: {protocol: "6"}
        desired: {protocol: tcp}

drift:
  - about: 17 is UDP.
    resources:
      - address: aws_network_acl_rule.a
        values: {protocol: tcp}
        live: {protocol: "17"}
