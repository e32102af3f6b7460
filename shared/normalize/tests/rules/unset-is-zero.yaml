phantoms:
  - about: A refresh would record false and 0.
    is_state: true
    resources:
      - address: aws_db_instance.a
        values: {deletion_protection: null, iops: null}
        live: {deletion_protection: false, iops: 0}
  - about: Members of a set that have no name are still paired.
    is_state: true
    resources:
      - address: aws_instance.a
        values: {ephemeral_block_device: [{virtual_name: a, no_device: null, x: null, y: null}, {virtual_name: b, no_device: null, x: null, y: null}]}
        live: {ephemeral_block_device: [{virtual_name: b, no_device: false, x: 0, y: 0}, {virtual_name: a, no_device: false, x: 0, y: 0}]}

worst:
  about: A function without a limit was throttled to nothing.
  resources:
    - address: aws_lambda_function.a
      values: {reserved_concurrent_executions: null}
      live: {reserved_concurrent_executions: 0}

drift:
  - about: A flag that is on by default was turned off.
    resources:
      - address: aws_vpc.a
        values: {enable_dns_support: null}
        live: {enable_dns_support: false}
  - about: Nothing says that this provider's unset flag is false.
    resources:
      - address: example_site.a
        values: {verify: null}
        live: {verify: false}

pending:
  - about: A container stops being essential.
    resources:
      - address: aws_ecs_task_definition.a
        values: {container_definitions: '[{"name":"a"}]'}
        desired: {container_definitions: '[{"name":"a","essential":false}]'}
  - about: The first refresh filled in a zero, and an edit replaces the resource.
    resources:
      - address: google_compute_disk.a
        values: {zone: a, provisioned_iops: null}
        live: {provisioned_iops: 0}
        desired: {zone: b}
        replace: [zone]
