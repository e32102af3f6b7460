phantoms:
  - about: A volume reports the ARN of the key behind the alias.
    resources:
      - address: aws_ebs_volume.a
        values: {kms_key_id: alias/data}
        live: {kms_key_id: "arn:aws:kms:eu-west-1:123456789012:key/1f0c"}
      - address: aws_kms_alias.a
        values: {name: alias/data, target_key_id: 1f0c}
  - about: A data source resolves AWS's own alias.
    resources:
      - address: aws_efs_file_system.a
        values: {kms_key_id: "arn:aws:kms:eu-west-1:123456789012:key/1f0c"}
        desired: {kms_key_id: alias/aws/elasticfilesystem}
      - address: data.aws_kms_alias.a
        values: {name: alias/aws/elasticfilesystem, target_key_id: 1f0c}

worst:
  about: The alias points at another key.
  resources:
    - address: aws_cloudtrail.a
      values: {kms_key_id: alias/data}
      live: {kms_key_id: "arn:aws:kms:eu-west-1:123456789012:key/8d34"}
    - address: aws_kms_alias.a
      values: {name: alias/data, target_key_id: 1f0c}
