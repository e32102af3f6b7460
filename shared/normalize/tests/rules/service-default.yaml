phantoms:
  - about: A whole block of defaults appears.
    resources:
      - address: aws_lambda_function.a
        values: {tracing_config: []}
        live: {tracing_config: [{mode: PassThrough}]}
  - about: ECS repeats the container's port and adds the protocol.
    resources:
      - address: aws_ecs_task_definition.a
        values: {network_mode: awsvpc, container_definitions: '[{"name":"a","cpu":0,"portMappings":[{"containerPort":80,"hostPort":80,"protocol":"tcp"}]}]'}
        desired: {container_definitions: '[{"name":"a","portMappings":[{"containerPort":80}]}]'}

worst:
  about: A queue's encryption, which is on by default, was turned off.
  resources:
    - address: aws_sqs_queue.a
      values: {sqs_managed_sse_enabled: null}
      live: {sqs_managed_sse_enabled: false}

drift:
  - about: A bucket stopped sending its events, which it does by default once the block is there.
    resources:
      - address: awscc_s3_bucket.a
        values: {notification_configuration: {event_bridge_configuration: {event_bridge_enabled: true}}}
        live: {notification_configuration: null}
  - about: A flag that was on is no longer reported.
    resources:
      - address: awscc_sqs_queue.a
        values: {sqs_managed_sse_enabled: true}
        live: {sqs_managed_sse_enabled: null}
  - about: The block holds another value.
    resources:
      - address: aws_lambda_function.a
        values: {tracing_config: []}
        live: {tracing_config: [{mode: Active}]}
  - about: A value that was set fell back to the default.
    resources:
      - address: aws_sqs_queue.a
        values: {visibility_timeout_seconds: 300}
        live: {visibility_timeout_seconds: 30}
