phantoms:
  - about: A function outside any VPC reads back an empty block.
    resources:
      - address: aws_lambda_function.a
        values: {vpc_config: [{vpc_id: "", subnet_ids: [], security_group_ids: [], ipv6_allowed_for_dual_stack: false}]}
        desired: {vpc_config: []}
  - about: A disabled block appears on refresh.
    resources:
      - address: aws_lb.a
        values: {access_logs: []}
        live: {access_logs: [{bucket: "", prefix: "", enabled: false}]}

worst:
  about: A web ACL allows what it used to block.
  resources:
    - address: aws_wafv2_web_acl.a
      values: {default_action: [{allow: [], block: [{custom_response: []}]}]}
      live: {default_action: [{allow: [{custom_request_handling: []}], block: []}]}

drift:
  - about: A blank toleration tolerates every taint.
    resources:
      - address: kubernetes_pod.a
        values: {spec: [{toleration: []}]}
        live: {spec: [{toleration: [{key: "", operator: "", value: "", effect: ""}]}]}
  - about: One blank alternative gave way to another.
    resources:
      - address: example_job.a
        values: {mode: [{batch: [{label: ""}], stream: []}]}
        live: {mode: [{batch: [], stream: [{label: ""}]}]}
  - about: A blank filter beside another one matches everything.
    resources:
      - address: example_feed.a
        values: {filter: [{prefix: logs/}]}
        live: {filter: [{prefix: logs/}, {prefix: ""}]}
