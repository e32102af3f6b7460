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
  - about: A role's rules and verbs are all tried.
    is_state: true
    resources:
      - address: kubernetes_role_v1.a
        values: {rule: [{resources: [pods], verbs: [get, list]}, {resources: [jobs], verbs: [get]}]}
        live: {rule: [{resources: [jobs], verbs: [get]}, {resources: [pods], verbs: [list, get]}]}
  - about: No variable refers to another.
    is_state: true
    resources:
      - address: kubernetes_pod_v1.a
        values: {spec: [{container: [{name: app, env: [{name: A, value: a}, {name: B, value: b}]}]}]}
        live: {spec: [{container: [{name: app, env: [{name: B, value: b}, {name: A, value: a}]}]}]}
  - about: Vault allows each of the domains.
    is_state: true
    resources:
      - address: vault_pki_secret_backend_role.a
        values: {allowed_domains: [a.example, b.example]}
        live: {allowed_domains: [b.example, a.example]}

worst:
  about: The behaviour that matches every path now comes before the one that asks for a signature.
  resources:
    - address: aws_cloudfront_distribution.a
      values: {ordered_cache_behavior: [{path_pattern: /private/*, trusted_signers: [self]}, {path_pattern: /*, trusted_signers: []}]}
      live: {ordered_cache_behavior: [{path_pattern: /*, trusted_signers: []}, {path_pattern: /private/*, trusted_signers: [self]}]}

drift:
  - about: Two rules swapped their verbs.
    is_state: true
    resources:
      - address: kubernetes_role_v1.a
        values: {rule: [{resources: [pods], verbs: [delete]}, {resources: [secrets], verbs: [list]}]}
        live: {rule: [{resources: [pods], verbs: [list]}, {resources: [secrets], verbs: [delete]}]}
  - about: A variable now stands before the one that it refers to.
    is_state: true
    resources:
      - address: kubernetes_pod_v1.a
        values: {spec: [{container: [{name: app, env: [{name: A, value: a}, {name: B, value: $(A)}]}]}]}
        live: {spec: [{container: [{name: app, env: [{name: B, value: $(A)}, {name: A, value: a}]}]}]}
  - about: Of two variables of one name, the last wins.
    is_state: true
    resources:
      - address: kubernetes_pod_v1.a
        values: {spec: [{container: [{name: app, env: [{name: A, value: a}, {name: A, value: b}]}]}]}
        live: {spec: [{container: [{name: app, env: [{name: A, value: b}, {name: A, value: a}]}]}]}
  - about: A search path is tried in turn.
    is_state: true
    resources:
      - address: postgresql_role.a
        values: {search_path: [sales, public]}
        live: {search_path: [public, sales]}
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
