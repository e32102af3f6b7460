phantoms:
  - about: A state machine is indented differently.
    resources:
      - address: aws_sfn_state_machine.a
        values: {definition: '{"StartAt":"A","States":{"A":{"Type":"Succeed"}}}'}
        desired: {definition: '{ "States": {"A": {"Type": "Succeed"}}, "StartAt": "A" }'}
  - about: A YAML document is printed in another style.
    resources:
      - address: aws_eks_addon.a
        values: {configuration_values: "replicas: 2\nzones: [a]\n"}
        desired: {configuration_values: "zones:\n  - 'a'\nreplicas: 2"}

worst:
  about: A state machine's choices, of which the first that matches wins, were reordered.
  resources:
    - address: aws_sfn_state_machine.a
      values: {definition: '{"States":{"A":{"Choices":[{"Next":"Refuse"},{"Next":"Pay"}]}}}'}
      live: {definition: '{"States":{"A":{"Choices":[{"Next":"Pay"},{"Next":"Refuse"}]}}}'}

drift:
  - about: A state gained an empty result, which replaces its input.
    resources:
      - address: aws_sfn_state_machine.a
        values: {definition: '{"States":{"A":{"Type":"Pass"}}}'}
        live: {definition: '{"States":{"A":{"Type":"Pass","Result":[]}}}'}
  - about: A tag's value is text.
    resources:
      - address: aws_vpc.a
        values: {tags: {Map: '{"a":1}'}}
        live: {tags: {Map: '{ "a": 1 }'}}
  - about: One tag took the place of another.
    resources:
      - address: aws_cloudformation_stack.a
        values: {template_body: "Value: !Ref a"}
        live: {template_body: "Value: !ImportValue a"}
