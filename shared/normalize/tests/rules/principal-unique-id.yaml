phantoms:
  - about: A user is shown by its id beside another principal.
    resources:
      - address: aws_s3_bucket_policy.a
        values: {policy: '{"Statement":[{"Effect":"Allow","Action":"s3:*","Principal":{"AWS":["arn:aws:iam::123456789012:user/u","111122223333"]}}]}'}
        live: {policy: '{"Statement":[{"Effect":"Allow","Action":"s3:*","Principal":{"AWS":["111122223333","AIDA1"]}}]}'}
      - address: aws_iam_user.a
        values: {arn: "arn:aws:iam::123456789012:user/u", unique_id: AIDA1}

worst:
  about: The id is another user's.
  resources:
    - address: aws_s3_bucket_policy.a
      values: {policy: '{"Statement":[{"Effect":"Allow","Action":"s3:*","Principal":{"AWS":"arn:aws:iam::123456789012:user/u"}}]}'}
      live: {policy: '{"Statement":[{"Effect":"Allow","Action":"s3:*","Principal":{"AWS":"AIDA2"}}]}'}
    - address: aws_iam_user.a
      values: {arn: "arn:aws:iam::123456789012:user/other", unique_id: AIDA2}
