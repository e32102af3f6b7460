phantoms:
  - about: Aurora's storage grew.
    is_state: true
    resources:
      - address: aws_rds_cluster.a
        values: {engine: aurora-postgresql, allocated_storage: 1}
        live: {allocated_storage: 12}
  - about: A Multi-AZ instance failed over.
    is_state: true
    resources:
      - address: aws_db_instance.a
        values: {multi_az: true, availability_zone: us-east-2a}
        live: {availability_zone: us-east-2b}
  - about: A revision counter rose.
    resources:
      - address: example_thing.a
        values: {etag: a, updated_at: "2026-01-01T00:00:00Z"}
        live: {etag: b, updated_at: "2026-02-01T00:00:00Z"}
        unknown: [etag, updated_at]
  - about: A daemon runs one task on each instance.
    is_state: true
    resources:
      - address: aws_ecs_service.a
        values: {scheduling_strategy: DAEMON, desired_count: 2}
        live: {desired_count: 5}
  - about: The control plane fills an aggregated role.
    is_state: true
    resources:
      - address: kubernetes_cluster_role_v1.a
        values: {aggregation_rule: [{cluster_role_selectors: [{match_labels: {to: a}}]}], rule: []}
        live: {rule: [{resources: [pods], verbs: [get]}]}
  - about: A new table joins a publication of all tables.
    is_state: true
    resources:
      - address: postgresql_publication.a
        values: {all_tables: true, tables: [public.a]}
        live: {tables: [public.a, public.b]}
  - about: A secret whose value is read was touched.
    is_state: true
    resources:
      - address: kubernetes_secret_v1.a
        values: {data_wo_revision: null, metadata: [{resource_version: "1"}]}
        live: {metadata: [{resource_version: "2"}]}

worst:
  about: An object's etag is its content.
  resources:
    - address: aws_s3_object.a
      values: {etag: a}
      live: {etag: b}

drift:
  - about: A role that aggregates nothing gained a rule.
    is_state: true
    resources:
      - address: kubernetes_cluster_role_v1.a
        values: {aggregation_rule: [], rule: []}
        live: {rule: [{resources: [pods], verbs: [get]}]}
  - about: A table was added to a publication.
    is_state: true
    resources:
      - address: postgresql_publication.a
        values: {all_tables: false, tables: [public.a]}
        live: {tables: [public.a, public.b]}
  - about: A secret whose value is never read was written.
    is_state: true
    resources:
      - address: kubernetes_secret_v1.a
        values: {data_wo_revision: 1, metadata: [{resource_version: "1"}]}
        live: {metadata: [{resource_version: "2"}]}
  - about: A block that is named like a counter holds settings.
    resources:
      - address: aws_wafv2_web_acl.a
        values: {rule: [{statement: [{byte_match_statement: [{field_to_match: [{ja3_fingerprint: [{fallback_behavior: MATCH}]}]}]}]}]}
        live: {rule: [{statement: [{byte_match_statement: [{field_to_match: [{ja3_fingerprint: [{fallback_behavior: NO_MATCH}]}]}]}]}]}
  - about: This etag pins the definition of an API.
    resources:
      - address: awscc_apigatewayv2_api.a
        values: {body_s3_location: {etag: a}}
        live: {body_s3_location: {etag: b}}
  - about: The storage of a Multi-AZ cluster is provisioned.
    is_state: true
    resources:
      - address: aws_rds_cluster.a
        values: {engine: postgres, allocated_storage: 100}
        live: {allocated_storage: 400}
  - about: An expiry date is a setting.
    resources:
      - address: example_token.a
        values: {expires_at: "2026-01-01T00:00:00Z"}
        live: {expires_at: "2036-01-01T00:00:00Z"}
