# Rebuilt from public bug reports, and model-labelled.

- about: "A resource was added to the configuration."
  resources:
    - address: aws_sqs_queue.jobs
      values: {"name": "jobs"}
      recorded: null
      live: null
      unknown: ["id", "arn"]
  expect:
    - ["aws_sqs_queue.jobs", "", "pending"]

- about: "A resource was taken out of the configuration."
  resources:
    - address: aws_sqs_queue.jobs
      values: {"id": "jobs", "name": "jobs"}
      desired: null
  expect:
    - ["aws_sqs_queue.jobs", "", "pending"]

- about: "One attribute was edited in the configuration and another was changed by hand."
  resources:
    - address: "module.queues[\"a.b[0]\"].aws_sqs_queue.this[0]"
      values: {"id": "jobs", "delay_seconds": 0, "visibility_timeout_seconds": 30}
      live: {"visibility_timeout_seconds": 300}
      desired: {"delay_seconds": 5}
  expect:
    - ["module.queues[\"a.b[0]\"].aws_sqs_queue.this[0]", "visibility_timeout_seconds", "drift"]
    - ["module.queues[\"a.b[0]\"].aws_sqs_queue.this[0]", "delay_seconds", "pending"]

- about: "A change by hand was then written into the configuration, so the apply wipes out nothing."
  resources:
    - address: aws_sqs_queue.jobs
      values: {"id": "jobs", "visibility_timeout_seconds": 300}
      recorded: {"visibility_timeout_seconds": 30}
  expect:
    - ["aws_sqs_queue.jobs", "visibility_timeout_seconds", "suppressed"]

- about: "A sensitive value drifted; the report names the attribute and neither value."
  resources:
    - address: aws_ssm_parameter.token
      values: {"id": "/shop/token", "type": "SecureString", "value": "canary-old-token"}
      live: {"value": "canary-new-token"}
      sensitive: ["value"]
  expect:
    - ["aws_ssm_parameter.token", "value", "drift"]

- about: "The sensitive attribute is a JSON document, and looking inside it must not reveal it."
  resources:
    - address: aws_ssm_parameter.login
      values: {"id": "/shop/login", "type": "SecureString", "value": "{\"canary-key\":\"canary-old\"}"}
      live: {"value": "{\"canary-key\":\"canary-new\"}"}
      sensitive: ["value"]
  expect:
    - ["aws_ssm_parameter.login", "value", "drift"]

- about: "Environment variables often hold secrets that nothing marks as sensitive."
  resources:
    - address: aws_lambda_function.api
      values: {"id": "api", "function_name": "api", "environment": [{"variables": {"MODE": "live"}}]}
      live: {"environment": [{"variables": {"MODE": "live", "UPSTREAM": "canary-unmarked-secret"}}]}
  expect:
    - ["aws_lambda_function.api", "environment", "drift"]
