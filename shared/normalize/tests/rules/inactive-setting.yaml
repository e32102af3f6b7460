phantoms:
  - about: An on-demand table has no capacity.
    resources:
      - address: aws_dynamodb_table.a
        values: {billing_mode: PAY_PER_REQUEST, global_secondary_index: [{name: i, read_capacity: 5}]}
        live: {global_secondary_index: [{name: i, read_capacity: 0}]}
  - about: Performance Insights is off.
    resources:
      - address: aws_db_instance.a
        values: {performance_insights_enabled: false, performance_insights_retention_period: 7}
        live: {performance_insights_retention_period: 0}

worst:
  about: A rule for one port was opened to every protocol, which leaves its ports unused.
  resources:
    - address: aws_vpc_security_group_ingress_rule.a
      values: {ip_protocol: tcp, from_port: 443, to_port: 443}
      live: {ip_protocol: "-1", from_port: null, to_port: null}

drift:
  - about: The logs are on, and lost their prefix.
    resources:
      - address: aws_lb.a
        values: {access_logs: [{bucket: b, prefix: web, enabled: true}]}
        live: {access_logs: [{bucket: b, prefix: "", enabled: true}]}
  - about: The switch itself was turned off.
    resources:
      - address: aws_db_instance.a
        values: {performance_insights_enabled: true, performance_insights_retention_period: 7}
        live: {performance_insights_enabled: false, performance_insights_retention_period: 0}
