# Model-labelled.

- about: "BigQuery returns its own name for a type, and the default mode."
  resources:
    - address: google_bigquery_table.a
      values: {"id": "a", "schema": "[{\"name\": \"a\", \"type\": \"INT64\"}]"}
      live: {"schema": "[{\"name\": \"a\", \"type\": \"INTEGER\", \"mode\": \"NULLABLE\"}]"}
  expect:
    - ["google_bigquery_table.a", "schema", "suppressed"]

- about: "A column was made optional."
  resources:
    - address: google_bigquery_table.a
      values: {"id": "a", "schema": "[{\"name\": \"a\", \"type\": \"INT64\", \"mode\": \"REQUIRED\"}]"}
      live: {"schema": "[{\"name\": \"a\", \"type\": \"INTEGER\", \"mode\": \"NULLABLE\"}]"}
  expect:
    - ["google_bigquery_table.a", "schema", "drift"]

- about: "OpenSearch lists an option at its default."
  resources:
    - address: aws_opensearch_domain.a
      values: {"id": "a", "advanced_options": {"a": "1"}}
      live: {"advanced_options": {"a": "1", "override_main_response_version": "false"}}
  expect:
    - ["aws_opensearch_domain.a", "advanced_options", "suppressed"]

- about: "That option was turned on."
  resources:
    - address: aws_opensearch_domain.a
      values: {"id": "a", "advanced_options": {"a": "1"}}
      live: {"advanced_options": {"a": "1", "override_main_response_version": "true"}}
  expect:
    - ["aws_opensearch_domain.a", "advanced_options", "drift"]

- about: "Grafana stamps a dashboard with its id and version."
  resources:
    - address: grafana_dashboard.a
      values: {"id": "a", "config_json": "{\"title\": \"a\"}"}
      live: {"config_json": "{\"title\": \"a\", \"id\": 4, \"version\": 2}"}
  expect:
    - ["grafana_dashboard.a", "config_json", "suppressed"]

- about: "The dashboard was edited."
  resources:
    - address: grafana_dashboard.a
      values: {"id": "a", "config_json": "{\"title\": \"a\"}"}
      live: {"config_json": "{\"title\": \"b\", \"id\": 4, \"version\": 2}"}
  expect:
    - ["grafana_dashboard.a", "config_json", "drift"]

- about: "A secret's rotation was put on a schedule, which takes the place of its number of days."
  is_state: true
  resources:
    - address: aws_secretsmanager_secret_rotation.db
      values: {rotation_enabled: true, rotation_rules: [{automatically_after_days: 30, schedule_expression: ""}]}
      live: {rotation_rules: [{automatically_after_days: null, schedule_expression: "rate(300 days)"}]}
  expect:
    - ["aws_secretsmanager_secret_rotation.db", "rotation_rules[0].schedule_expression", "drift"]
    - ["aws_secretsmanager_secret_rotation.db", "rotation_rules[0].automatically_after_days", "suppressed"]
