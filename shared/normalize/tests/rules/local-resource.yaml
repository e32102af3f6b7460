phantoms:
  - about: A fresh runner lacks the file.
    resources:
      - address: local_file.a
        values: {filename: kubeconfig}
        live: null
  - about: A finished job was cleaned up.
    is_state: true
    resources:
      - address: kubernetes_job_v1.a
        values: {spec: [{ttl_seconds_after_finished: "60"}]}
        live: null

worst:
  about: An object in S3 was deleted.
  resources:
    - address: aws_s3_object.a
      values: {key: kubeconfig}
      live: null

drift:
  - about: A job that never expires was deleted.
    is_state: true
    resources:
      - address: kubernetes_job_v1.a
        values: {spec: [{ttl_seconds_after_finished: ""}]}
        live: null
