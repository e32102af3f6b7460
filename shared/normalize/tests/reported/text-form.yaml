# Rebuilt from public bug reports, and model-labelled.

- about: "The alias target is configured with a final dot and stored without one."
  resources:
    - address: aws_route53_record.www
      values: {"id": "Z0EXAMPLE0000000001_www.example.com_A", "zone_id": "Z0EXAMPLE0000000001", "name": "www.example.com", "type": "A"}
      recorded: {"alias": [{"name": "edge.eu.example.com", "zone_id": "Z0EXAMPLE0000000001", "evaluate_target_health": false}]}
      live: {"alias": [{"name": "edge.eu.example.com", "zone_id": "Z0EXAMPLE0000000001", "evaluate_target_health": false}]}
      desired: {"alias": [{"name": "edge.eu.example.com.", "zone_id": "Z0EXAMPLE0000000001", "evaluate_target_health": false}]}
  expect:
    - ["aws_route53_record.www", "alias", "suppressed"]

- about: "The alias points at another host whose name differs only by a dot in the middle."
  resources:
    - address: aws_route53_record.www
      values: {"id": "Z0EXAMPLE0000000001_www.example.com_A", "zone_id": "Z0EXAMPLE0000000001", "name": "www.example.com", "type": "A"}
      recorded: {"alias": [{"name": "edge.eu.example.com", "zone_id": "Z0EXAMPLE0000000001", "evaluate_target_health": false}]}
      live: {"alias": [{"name": "edgeeu.example.com", "zone_id": "Z0EXAMPLE0000000001", "evaluate_target_health": false}]}
      desired: {"alias": [{"name": "edge.eu.example.com.", "zone_id": "Z0EXAMPLE0000000001", "evaluate_target_health": false}]}
  expect:
    - ["aws_route53_record.www", "alias", "drift"]

- about: "The service spells an IPv6 prefix in full and the configuration uses the short form."
  resources:
    - address: aws_dx_gateway_association.transit
      values: {"id": "ga-6c5b4a39-2817-4f6e-9d5c-4b3a29180707tgw-0a1b2c3d4e5f60001", "dx_gateway_id": "6c5b4a39-2817-4f6e-9d5c-4b3a29180707", "associated_gateway_id": "tgw-0a1b2c3d4e5f60001"}
      recorded: {"allowed_prefixes": ["10.40.0.0/16", "2001:0db8:005a:0000:0000:0000:0000:0000/48"]}
      live: {"allowed_prefixes": ["10.40.0.0/16", "2001:0db8:005a:0000:0000:0000:0000:0000/48"]}
      desired: {"allowed_prefixes": ["10.40.0.0/16", "2001:db8:5a::/48"]}
  expect:
    - ["aws_dx_gateway_association.transit", "allowed_prefixes", "suppressed"]

- about: "The prefix has the same digits with the zeros after them, which is a different network."
  resources:
    - address: aws_dx_gateway_association.transit
      values: {"id": "ga-6c5b4a39-2817-4f6e-9d5c-4b3a29180707tgw-0a1b2c3d4e5f60001", "dx_gateway_id": "6c5b4a39-2817-4f6e-9d5c-4b3a29180707", "associated_gateway_id": "tgw-0a1b2c3d4e5f60001"}
      recorded: {"allowed_prefixes": ["10.40.0.0/16", "2001:0db8:005a:0000:0000:0000:0000:0000/48"]}
      live: {"allowed_prefixes": ["10.40.0.0/16", "2001:0db8:5a00:0000:0000:0000:0000:0000/48"]}
      desired: {"allowed_prefixes": ["10.40.0.0/16", "2001:db8:5a::/48"]}
  expect:
    - ["aws_dx_gateway_association.transit", "allowed_prefixes", "drift"]

- about: "The receive count is a quoted number in an indented document and comes back as a number in a compact one."
  resources:
    - address: aws_sqs_queue.jobs
      values: {"id": "https://sqs.eu-west-1.amazonaws.com/123456789012/jobs", "arn": "arn:aws:sqs:eu-west-1:123456789012:jobs", "name": "jobs"}
      recorded: {"redrive_policy": "{\"deadLetterTargetArn\":\"arn:aws:sqs:eu-west-1:123456789012:jobs-dead\",\"maxReceiveCount\":5}"}
      live: {"redrive_policy": "{\"deadLetterTargetArn\":\"arn:aws:sqs:eu-west-1:123456789012:jobs-dead\",\"maxReceiveCount\":5}"}
      desired: {"redrive_policy": "{\n  \"maxReceiveCount\": \"5\",\n  \"deadLetterTargetArn\": \"arn:aws:sqs:eu-west-1:123456789012:jobs-dead\"\n}\n"}
  expect:
    - ["aws_sqs_queue.jobs", "redrive_policy", "suppressed"]

- about: "The receive count was raised from 5 to 50 behind the same formatting noise."
  resources:
    - address: aws_sqs_queue.jobs
      values: {"id": "https://sqs.eu-west-1.amazonaws.com/123456789012/jobs", "arn": "arn:aws:sqs:eu-west-1:123456789012:jobs", "name": "jobs"}
      recorded: {"redrive_policy": "{\"deadLetterTargetArn\":\"arn:aws:sqs:eu-west-1:123456789012:jobs-dead\",\"maxReceiveCount\":5}"}
      live: {"redrive_policy": "{\"deadLetterTargetArn\":\"arn:aws:sqs:eu-west-1:123456789012:jobs-dead\",\"maxReceiveCount\":50}"}
      desired: {"redrive_policy": "{\n  \"maxReceiveCount\": \"5\",\n  \"deadLetterTargetArn\": \"arn:aws:sqs:eu-west-1:123456789012:jobs-dead\"\n}\n"}
  expect:
    - ["aws_sqs_queue.jobs", "redrive_policy", "drift"]
