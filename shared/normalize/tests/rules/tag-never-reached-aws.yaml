phantoms:
  - about: The state has the tag under tags alone.
    is_state: true
    resources:
      - address: aws_appautoscaling_target.a
        values: {tags: {Name: a, Id: "1"}, tags_all: {Name: a}}
        live: {tags: {Name: a}}
  - about: A new value does not get there either.
    resources:
      - address: aws_appautoscaling_target.a
        values: {tags: {Name: a}, tags_all: {Name: a}}
        desired: {tags: {Name: b}}

worst:
  about: A tag left AWS.
  is_state: true
  resources:
    - address: aws_appautoscaling_target.a
      values: {tags: {Name: a}, tags_all: {Name: a}}
      live: {tags: {}, tags_all: {}}
