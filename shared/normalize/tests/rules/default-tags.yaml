phantoms:
  - about: A tag moves into the provider's default_tags.
    resources:
      - address: aws_vpc.a
        values: {tags: {Team: a}, tags_all: {Team: a}}
        desired: {tags: {}}

worst:
  about: A default tag on which access depends was changed.
  resources:
    - address: aws_vpc.a
      values: {tags: {}, tags_all: {Team: a}}
      live: {tags: {Team: b}, tags_all: {Team: b}}

pending:
  - about: It is taken out of both.
    resources:
      - address: aws_vpc.a
        values: {tags: {Team: a}, tags_all: {Team: a}}
        desired: {tags: {}, tags_all: {}}
