phantoms:
  - about: The only action was saved without a number.
    resources:
      - address: aws_lb_listener.a
        values: {default_action: [{type: forward, order: 1}]}
        live: {default_action: [{type: forward, order: 0}]}
  - about: Two actions were numbered anew.
    is_state: true
    resources:
      - address: aws_lb_listener_rule.a
        values: {action: [{type: authenticate-oidc, order: 1}, {type: forward, order: 2}]}
        live: {action: [{type: authenticate-oidc, order: 10}, {type: forward, order: 20}]}

worst:
  about: The login now comes after the forward.
  is_state: true
  resources:
    - address: aws_lb_listener_rule.a
      values: {action: [{type: authenticate-oidc, order: 1}, {type: forward, order: 2}]}
      live: {action: [{type: forward, order: 2}, {type: authenticate-oidc, order: 3}]}

drift:
  - about: The same, from a provider that does not sort them.
    is_state: true
    resources:
      - address: aws_lb_listener_rule.a
        values: {action: [{type: authenticate-oidc, order: 1}, {type: forward, order: 2}]}
        live: {action: [{type: authenticate-oidc, order: 3}, {type: forward, order: 2}]}
