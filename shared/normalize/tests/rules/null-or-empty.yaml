phantoms:
  - about: An unset list and string are read as empty.
    is_state: true
    resources:
      - address: aws_db_instance.a
        values: {enabled_cloudwatch_logs_exports: null, domain: null}
        live: {enabled_cloudwatch_logs_exports: [], domain: ""}
  - about: A service's selector is a plain map.
    is_state: true
    resources:
      - address: kubernetes_service_v1.a
        values: {spec: [{type: ExternalName, selector: null}]}
        live: {spec: [{type: ExternalName, selector: {}}]}

worst:
  about: An empty selector selects every namespace.
  resources:
    - address: kubernetes_manifest.a
      values: {object: {peer: {namespaceSelector: null}}}
      live: {object: {peer: {namespaceSelector: {}}}}

drift:
  - about: A label with no value was added.
    resources:
      - address: google_storage_bucket.a
        values: {labels: {}}
        live: {labels: {public: ""}}
  - about: An empty object is the action.
    resources:
      - address: awscc_wafv2_web_acl.a
        values: {default_action: {allow: null, block: {custom_response: null}}}
        live: {default_action: {allow: {custom_request_handling: null}, block: null}}
