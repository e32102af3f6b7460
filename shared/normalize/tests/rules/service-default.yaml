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

drift:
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
