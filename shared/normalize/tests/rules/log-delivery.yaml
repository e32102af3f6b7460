phantoms:
  - about: AWS let a flow log write to the bucket.
    resources:
      - address: aws_s3_bucket_policy.a
        values: {bucket: logs, policy: '{"Statement":[]}'}
        live: {policy: '{"Statement":[{"Sid":"AWSLogDeliveryWrite","Effect":"Allow","Principal":{"Service":"delivery.logs.amazonaws.com"},"Action":"s3:PutObject","Resource":"arn:aws:s3:::logs/AWSLogs/123456789012/*","Condition":{"StringEquals":{"aws:SourceAccount":"123456789012"}}}]}'}
      - address: aws_flow_log.a
        account: "123456789012"
        values: {log_destination_type: s3, log_destination: "arn:aws:s3:::logs"}
  - about: And read the bucket's ACL.
    resources:
      - address: aws_s3_bucket_policy.a
        values: {bucket: logs, policy: '{"Statement":[]}'}
        live: {policy: '{"Statement":[{"Sid":"AWSLogDeliveryWrite","Effect":"Allow","Principal":{"Service":"delivery.logs.amazonaws.com"},"Action":"s3:GetBucketAcl","Resource":"arn:aws:s3:::logs","Condition":{"StringEquals":{"aws:SourceAccount":"123456789012"}}}]}'}
      - address: aws_flow_log.a
        account: "123456789012"
        values: {log_destination_type: s3, log_destination: "arn:aws:s3:::logs"}

worst:
  about: A statement of the same name lets anyone write.
  resources:
    - address: aws_s3_bucket_policy.a
      values: {bucket: logs, policy: '{"Statement":[]}'}
      live: {policy: '{"Statement":[{"Sid":"AWSLogDeliveryWrite","Effect":"Allow","Principal":"*","Action":"s3:PutObject","Resource":"arn:aws:s3:::logs/AWSLogs/123456789012/*","Condition":{"StringEquals":{"aws:SourceAccount":"123456789012"}}}]}'}
    - address: aws_flow_log.a
      account: "123456789012"
      values: {log_destination_type: s3, log_destination: "arn:aws:s3:::logs"}

drift:
  - about: It is on behalf of another account.
    resources:
      - address: aws_s3_bucket_policy.a
        values: {bucket: logs, policy: '{"Statement":[]}'}
        live: {policy: '{"Statement":[{"Sid":"AWSLogDeliveryWrite","Effect":"Allow","Principal":{"Service":"delivery.logs.amazonaws.com"},"Action":"s3:PutObject","Resource":"arn:aws:s3:::logs/AWSLogs/111122223333/*","Condition":{"StringEquals":{"aws:SourceAccount":"111122223333"}}}]}'}
      - address: aws_flow_log.a
        account: "123456789012"
        values: {log_destination_type: s3, log_destination: "arn:aws:s3:::logs"}
  - about: It is on behalf of any account.
    resources:
      - address: aws_s3_bucket_policy.a
        values: {bucket: logs, policy: '{"Statement":[]}'}
        live: {policy: '{"Statement":[{"Sid":"AWSLogDeliveryWrite","Effect":"Allow","Principal":{"Service":"delivery.logs.amazonaws.com"},"Action":"s3:PutObject","Resource":"arn:aws:s3:::logs/AWSLogs/123456789012/*"}]}'}
      - address: aws_flow_log.a
        account: "123456789012"
        values: {log_destination_type: s3, log_destination: "arn:aws:s3:::logs"}
  - about: It also reads the logs.
    resources:
      - address: aws_s3_bucket_policy.a
        values: {bucket: logs, policy: '{"Statement":[]}'}
        live: {policy: '{"Statement":[{"Sid":"AWSLogDeliveryWrite","Effect":"Allow","Principal":{"Service":"delivery.logs.amazonaws.com"},"Action":["s3:PutObject","s3:GetObject"],"Resource":"arn:aws:s3:::logs/AWSLogs/123456789012/*","Condition":{"StringEquals":{"aws:SourceAccount":"123456789012"}}}]}'}
      - address: aws_flow_log.a
        account: "123456789012"
        values: {log_destination_type: s3, log_destination: "arn:aws:s3:::logs"}
  - about: It covers the whole bucket.
    resources:
      - address: aws_s3_bucket_policy.a
        values: {bucket: logs, policy: '{"Statement":[]}'}
        live: {policy: '{"Statement":[{"Sid":"AWSLogDeliveryWrite","Effect":"Allow","Principal":{"Service":"delivery.logs.amazonaws.com"},"Action":"s3:PutObject","Resource":"arn:aws:s3:::logs/*","Condition":{"StringEquals":{"aws:SourceAccount":"123456789012"}}}]}'}
      - address: aws_flow_log.a
        account: "123456789012"
        values: {log_destination_type: s3, log_destination: "arn:aws:s3:::logs"}
  - about: The flow log writes to another bucket.
    resources:
      - address: aws_s3_bucket_policy.a
        values: {bucket: logs, policy: '{"Statement":[]}'}
        live: {policy: '{"Statement":[{"Sid":"AWSLogDeliveryWrite","Effect":"Allow","Principal":{"Service":"delivery.logs.amazonaws.com"},"Action":"s3:PutObject","Resource":"arn:aws:s3:::logs/AWSLogs/123456789012/*","Condition":{"StringEquals":{"aws:SourceAccount":"123456789012"}}}]}'}
      - address: aws_flow_log.a
        account: "123456789012"
        values: {log_destination_type: s3, log_destination: "arn:aws:s3:::other"}
