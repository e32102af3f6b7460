phantoms:
  - about: Two statements were merged, renamed and recased.
    resources:
      - address: aws_iam_policy.a
        values: {policy: '{"Statement":[{"Sid":"A","Effect":"Allow","Action":"s3:GetObject","Resource":"*"},{"Effect":"Allow","Action":"s3:PutObject","Resource":"*"}]}'}
        live: {policy: '{"Version":"2012-10-17","Statement":{"Effect":"Allow","Action":["S3:putobject","s3:GetObject"],"Resource":["*"]}}'}
  - about: A condition's flag loses its quotes.
    resources:
      - address: aws_kms_key.a
        values: {policy: '{"Statement":[{"Effect":"Deny","Principal":"*","Action":"*","Condition":{"Bool":{"aws:SecureTransport":"false"}}}]}'}
        desired: {policy: '{"Statement":[{"Effect":"Deny","Principal":{"AWS":"*"},"Action":"*","Condition":{"Bool":{"aws:securetransport":false}}}]}'}
  - about: IAM drops an empty list of principals.
    is_state: true
    resources:
      - address: aws_iam_role.a
        values: {assume_role_policy: '{"Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"AWS":[],"Service":"ec2.amazonaws.com"}}]}'}
        live: {assume_role_policy: '{"Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"ec2.amazonaws.com"}}]}'}

worst:
  about: Split in two, NotAction allows everything.
  resources:
    - address: aws_iam_policy.a
      values: {policy: '{"Statement":[{"Effect":"Allow","NotAction":["iam:*","kms:*"],"Resource":"*"}]}'}
      live: {policy: '{"Statement":[{"Effect":"Allow","NotAction":"iam:*","Resource":"*"},{"Effect":"Allow","NotAction":"kms:*","Resource":"*"}]}'}

drift:
  - about: The empty list became everyone.
    is_state: true
    resources:
      - address: aws_iam_role.a
        values: {assume_role_policy: '{"Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"AWS":[],"Service":"ec2.amazonaws.com"}}]}'}
        live: {assume_role_policy: '{"Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"AWS":"*","Service":"ec2.amazonaws.com"}}]}'}
  - about: Two statements exchanged their resources.
    resources:
      - address: aws_iam_policy.a
        values: {policy: '{"Statement":[{"Effect":"Allow","Action":"s3:Get*","Resource":"a"},{"Effect":"Allow","Action":"s3:Put*","Resource":"b"}]}'}
        live: {policy: '{"Statement":[{"Effect":"Allow","Action":"s3:Get*","Resource":"b"},{"Effect":"Allow","Action":"s3:Put*","Resource":"a"}]}'}
  - about: Under the old version, a variable is only text.
    resources:
      - address: aws_iam_policy.a
        values: {policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Deny","Action":"*","Resource":"${aws:username}"}]}'}
        live: {policy: '{"Version":"2008-10-17","Statement":[{"Effect":"Deny","Action":"*","Resource":"${aws:username}"}]}'}
