phantoms:
  - about: A tag moves into the provider's default_tags.
    resources:
      - address: aws_vpc.a
        values: {tags: {Team: a}, tags_all: {Team: a}}
        desired: {tags: {}}

pending:
  - about: It is taken out of both.
    resources:
      - address: aws_vpc.a
        values: {tags: {Team: a}, tags_all: {Team: a}}
        desired: {tags: {}, tags_all: {}}
