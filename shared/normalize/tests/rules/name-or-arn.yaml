phantoms:
  - about: A cluster is named, and read back as its ARN.
    resources:
      - address: aws_ecs_service.a
        values: {cluster: main}
        live: {cluster: "arn:aws:ecs:eu-west-1:123456789012:cluster/main"}
  - about: A key's id comes back as its ARN.
    resources:
      - address: aws_redshift_cluster.a
        values: {kms_key_id: "arn:aws:kms:eu-west-1:123456789012:key/1f0c"}
        desired: {kms_key_id: 1f0c}
  - about: A set of groups is read back by id.
    resources:
      - address: aws_launch_configuration.a
        values: {security_groups: [sg-1, sg-2]}
        desired: {security_groups: [sg-2, web]}
      - address: aws_security_group.a
        values: {id: sg-1, name: web}
  - about: Google returns the full link.
    resources:
      - address: google_compute_subnetwork.a
        values: {project: p, network: "https://www.googleapis.com/compute/v1/projects/p/global/networks/main"}
        desired: {network: main}
  - about: A family stands for the revision in the same plan.
    resources:
      - address: aws_ecs_service.a
        values: {task_definition: "web:7"}
        desired: {task_definition: web}
      - address: aws_ecs_task_definition.a
        values: {family: web, arn: "arn:aws:ecs:eu-west-1:123456789012:task-definition/web:7"}

worst:
  about: The ARN is of a function of the same name in another account.
  resources:
    - address: aws_lambda_event_source_mapping.a
      account: "123456789012"
      values: {function_name: work}
      live: {function_name: "arn:aws:lambda:eu-west-1:111122223333:function:work"}

drift:
  - about: The name only ends the same way.
    resources:
      - address: aws_ecs_service.a
        values: {cluster: main}
        live: {cluster: "arn:aws:ecs:eu-west-1:123456789012:cluster/not-main"}
  - about: The ARN names one alias of the function.
    resources:
      - address: aws_lambda_event_source_mapping.a
        values: {function_name: work}
        live: {function_name: "arn:aws:lambda:eu-west-1:123456789012:function:work:old"}

pending:
  - about: The service runs an older revision.
    resources:
      - address: aws_ecs_service.a
        values: {task_definition: "web:6"}
        desired: {task_definition: web}
      - address: aws_ecs_task_definition.a
        values: {family: web, arn: "arn:aws:ecs:eu-west-1:123456789012:task-definition/web:7"}
