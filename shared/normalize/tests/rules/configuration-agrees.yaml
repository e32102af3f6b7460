phantoms:
  - about: The attribute is under ignore_changes.
    resources:
      - address: aws_sqs_queue.a
        values: {delay_seconds: 9}
        recorded: {delay_seconds: 0}
  - about: The group's own configuration now has the rule.
    resources:
      - address: aws_security_group.a
        values: {id: sg-1, ingress: [{protocol: tcp, from_port: 22, to_port: 22, cidr_blocks: [10.0.0.0/8]}]}
        recorded: {ingress: []}
        written: [ingress]
  - about: The configuration now names the code that was deployed by hand.
    resources:
      - address: aws_lambda_function.a
        values: {code_sha256: new, source_code_hash: new}
        recorded: {code_sha256: old, source_code_hash: old}
        written: [source_code_hash]

worst:
  about: A bucket whose configuration has no policy was made public.
  resources:
    - address: aws_s3_bucket.a
      values: {bucket: b, policy: '{"Statement":[{"Effect":"Allow","Principal":"*","Action":"s3:GetObject","Resource":"*"}]}'}
      recorded: {policy: ""}

drift:
  - about: A route that nothing owns stays in place.
    resources:
      - address: aws_route_table.a
        values: {id: rtb-1, route: [{cidr_block: 0.0.0.0/0, gateway_id: igw-1}]}
        recorded: {route: []}
  - about: So does an inline policy.
    resources:
      - address: aws_iam_role.a
        values: {name: r, inline_policy: [{name: extra, policy: "{}"}]}
        recorded: {inline_policy: []}
  - about: An older provider keeps the live hash in source_code_hash.
    resources:
      - address: aws_lambda_function.a
        values: {source_code_hash: new}
        recorded: {source_code_hash: old}
