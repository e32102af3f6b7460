phantoms:
  - about: A deployment moved the traffic to green.
    resources:
      - address: aws_lb_listener_rule.a
        values: {arn: rule-1, action: [{forward: [{target_group: [{arn: blue, weight: 100}, {arn: green, weight: 0}]}]}]}
        live: {action: [{forward: [{target_group: [{arn: blue, weight: 0}, {arn: green, weight: 100}]}]}]}
      - address: aws_ecs_service.a
        values: {deployment_configuration: [{strategy: BLUE_GREEN}], load_balancer: [{target_group_arn: blue, advanced_configuration: [{alternate_target_group_arn: green, production_listener_rule: rule-1}]}]}

worst:
  about: The traffic went to a third target group.
  resources:
    - address: aws_lb_listener_rule.a
      values: {arn: rule-1, action: [{forward: [{target_group: [{arn: blue, weight: 100}, {arn: other, weight: 0}]}]}]}
      live: {action: [{forward: [{target_group: [{arn: blue, weight: 0}, {arn: other, weight: 100}]}]}]}
    - address: aws_ecs_service.a
      values: {deployment_configuration: [{strategy: BLUE_GREEN}], load_balancer: [{target_group_arn: blue, advanced_configuration: [{alternate_target_group_arn: green, production_listener_rule: rule-1}]}]}

drift:
  - about: No traffic flows at all.
    resources:
      - address: aws_lb_listener_rule.a
        values: {arn: rule-1, action: [{forward: [{target_group: [{arn: blue, weight: 100}, {arn: green, weight: 0}]}]}]}
        live: {action: [{forward: [{target_group: [{arn: blue, weight: 0}, {arn: green, weight: 0}]}]}]}
      - address: aws_ecs_service.a
        values: {deployment_configuration: [{strategy: BLUE_GREEN}], load_balancer: [{target_group_arn: blue, advanced_configuration: [{alternate_target_group_arn: green, production_listener_rule: rule-1}]}]}
  - about: The service deploys by rolling.
    resources:
      - address: aws_lb_listener_rule.a
        values: {arn: rule-1, action: [{forward: [{target_group: [{arn: blue, weight: 100}, {arn: green, weight: 0}]}]}]}
        live: {action: [{forward: [{target_group: [{arn: blue, weight: 0}, {arn: green, weight: 100}]}]}]}
      - address: aws_ecs_service.a
        values: {deployment_configuration: [{strategy: ROLLING}], load_balancer: [{target_group_arn: blue, advanced_configuration: [{alternate_target_group_arn: green, production_listener_rule: rule-1}]}]}
  - about: The service shifts another rule.
    resources:
      - address: aws_lb_listener_rule.a
        values: {arn: rule-1, action: [{forward: [{target_group: [{arn: blue, weight: 100}, {arn: green, weight: 0}]}]}]}
        live: {action: [{forward: [{target_group: [{arn: blue, weight: 0}, {arn: green, weight: 100}]}]}]}
      - address: aws_ecs_service.a
        values: {deployment_configuration: [{strategy: BLUE_GREEN}], load_balancer: [{target_group_arn: blue, advanced_configuration: [{alternate_target_group_arn: green, production_listener_rule: rule-2}]}]}
