phantoms:
  - about: A function's hash follows its image, whose move is harmless here.
    is_state: true
    resources:
      - address: aws_lambda_function.a
        values: {image_uri: app, code_sha256: old}
        live: {image_uri: "arn:aws:ecr:eu-west-1:123456789012:repository/app", code_sha256: new}

drift:
  - about: The hash moved alone.
    is_state: true
    resources:
      - address: aws_lambda_function.a
        values: {image_uri: app, code_sha256: old}
        live: {code_sha256: new}
