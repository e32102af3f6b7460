phantoms:
  - about: An ACL rule reads back the number.
    resources:
      - address: aws_network_acl_rule.a
        values: {protocol: "6"}
        desired: {protocol: tcp}

worst:
  about: A rule for TCP now lets every protocol in.
  resources:
    - address: aws_network_acl_rule.a
      values: {protocol: tcp}
      live: {protocol: "-1"}

drift:
  - about: 17 is UDP.
    resources:
      - address: aws_network_acl_rule.a
        values: {protocol: tcp}
        live: {protocol: "17"}
