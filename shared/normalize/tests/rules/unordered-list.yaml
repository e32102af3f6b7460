phantoms:
  - about: A set comes back in another order.
    is_state: true
    resources:
      - address: aws_db_instance.a
        values: {enabled_cloudwatch_logs_exports: [audit, error]}
        live: {enabled_cloudwatch_logs_exports: [error, audit]}
  - about: Another provider lists subnets.
    resources:
      - address: example_cluster.a
        values: {placement: [subnet-1, subnet-2]}
        live: {placement: [subnet-2, subnet-1]}
  - about: The values of an event pattern are alternatives.
    resources:
      - address: aws_cloudwatch_event_rule.a
        values: {event_pattern: '{"source":["a","b"]}'}
        live: {event_pattern: '{"source":["b","a"]}'}

worst:
  about: The behaviour that matches every path now comes before the one that asks for a signature.
  resources:
    - address: aws_cloudfront_distribution.a
      values: {ordered_cache_behavior: [{path_pattern: /private/*, trusted_signers: [self]}, {path_pattern: /*, trusted_signers: []}]}
      live: {ordered_cache_behavior: [{path_pattern: /*, trusted_signers: []}, {path_pattern: /private/*, trusted_signers: [self]}]}

drift:
  - about: Name servers are asked in turn.
    resources:
      - address: aws_vpc_dhcp_options.a
        values: {domain_name_servers: [10.0.0.2, 10.0.0.3]}
        live: {domain_name_servers: [10.0.0.3, 10.0.0.2]}
  - about: Nothing says that this list's order is free.
    resources:
      - address: example_pipeline.a
        values: {checks: [lint, deploy]}
        live: {checks: [deploy, lint]}
  - about: A numeric range is no list of alternatives.
    resources:
      - address: aws_cloudwatch_event_rule.a
        values: {event_pattern: '{"a":[{"numeric":[">",1,"<",5]}]}'}
        live: {event_pattern: '{"a":[{"numeric":["<",1,">",5]}]}'}
