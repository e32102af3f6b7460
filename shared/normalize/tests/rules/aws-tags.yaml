phantoms:
  - about: CloudFormation tagged the resource.
    is_state: true
    resources:
      - address: aws_db_instance.a
        values: {tags: {}, tags_all: {}}
        live: {tags: {"aws:cloudformation:stack-name": s}, tags_all: {"aws:cloudformation:stack-name": s}}
  - about: awscc lists its tags.
    is_state: true
    resources:
      - address: awscc_logs_log_group.a
        values: {tags: [{key: Team, value: a}]}
        live: {tags: [{key: "aws:servicecatalog:id", value: p}, {key: Team, value: a}]}
  - about: ECS tagged the group of its capacity provider.
    resources:
      - address: aws_autoscaling_group.a
        values: {name: web, arn: "arn:aws:autoscaling:::web", tag: []}
        live: {tag: [{key: AmazonECSManaged, value: "", propagate_at_launch: true}]}
      - address: aws_ecs_capacity_provider.a
        values: {auto_scaling_group_provider: [{auto_scaling_group_arn: "arn:aws:autoscaling:::web"}]}
  - about: A reader brought that capacity provider along.
    is_state: true
    resources:
      - address: aws_autoscaling_group.a
        values: {name: web, arn: "arn:aws:autoscaling:::web", tag: []}
        live: {tag: [{key: AmazonECSManaged, value: "", propagate_at_launch: true}]}
        related: [[aws_ecs_capacity_provider, {auto_scaling_group_provider: [{auto_scaling_group_arn: "arn:aws:autoscaling:::web"}]}]]

worst:
  about: The tag by which ECS protects busy instances was removed.
  resources:
    - address: aws_autoscaling_group.a
      values: {name: web, arn: "arn:aws:autoscaling:::web", tag: [{key: AmazonECSManaged, value: "", propagate_at_launch: true}]}
      live: {tag: []}
    - address: aws_ecs_capacity_provider.a
      values: {auto_scaling_group_provider: [{auto_scaling_group_arn: "arn:aws:autoscaling:::web"}]}

drift:
  - about: The capacity provider uses another group.
    is_state: true
    resources:
      - address: aws_autoscaling_group.a
        values: {name: web, arn: "arn:aws:autoscaling:::web", tag: []}
        live: {tag: [{key: AmazonECSManaged, value: "", propagate_at_launch: true}]}
        related: [[aws_ecs_capacity_provider, {auto_scaling_group_provider: [{auto_scaling_group_arn: "arn:aws:autoscaling:::batch"}]}]]
  - about: Anyone can write a key that only looks the same.
    is_state: true
    resources:
      - address: aws_db_instance.a
        values: {tags: {}, tags_all: {}}
        live: {tags: {aws-owner: me}, tags_all: {aws-owner: me}}
