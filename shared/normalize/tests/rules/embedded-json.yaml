phantoms:
  - about: A state machine is indented differently.
    resources:
      - address: aws_sfn_state_machine.a
        values: {definition: '{"StartAt":"A","States":{"A":{"Type":"Succeed"}}}'}
        desired: {definition: '{ "States": {"A": {"Type": "Succeed"}}, "StartAt": "A" }'}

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
