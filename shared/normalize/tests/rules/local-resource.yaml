phantoms:
  - about: A fresh runner lacks the file.
    resources:
      - address: local_file.a
        values: {filename: kubeconfig}
        live: null

worst:
  about: An object in S3 was deleted.
  resources:
    - address: aws_s3_object.a
      values: {key: kubeconfig}
      live: null
