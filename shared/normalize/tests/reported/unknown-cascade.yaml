# Rebuilt from public bug reports, and model-labelled.

- about: "A small change to the role defers the read of a policy document, so the untouched policy is known only after apply."
  resources:
    - address: aws_iam_role_policy.invoke
      values: {"id": "caller:invoke", "name": "invoke", "role": "caller"}
      recorded: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"Invoke\",\"Effect\":\"Allow\",\"Action\":\"lambda:InvokeFunction\",\"Resource\":\"arn:aws:lambda:eu-west-1:123456789012:function:resize\"}]}"}
      live: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"Invoke\",\"Effect\":\"Allow\",\"Action\":\"lambda:InvokeFunction\",\"Resource\":\"arn:aws:lambda:eu-west-1:123456789012:function:resize\"}]}"}
      unknown: ["policy"]
    - address: data.aws_iam_policy_document.invoke
      values: {"version": "2012-10-17", "statement": [{"sid": "Invoke", "effect": "Allow", "actions": ["lambda:InvokeFunction"], "resources": ["arn:aws:lambda:eu-west-1:123456789012:function:resize"], "not_actions": null, "not_resources": null, "condition": [], "principals": [], "not_principals": []}]}
      unknown: ["id", "json", "minified_json"]
    - address: aws_iam_role.caller
      values: {"id": "caller", "name": "caller", "arn": "arn:aws:iam::123456789012:role/caller"}
      recorded: {"description": "Calls resize"}
      live: {"description": "Calls resize"}
      desired: {"description": "Calls the resize function"}
  expect:
    - ["aws_iam_role_policy.invoke", "policy", "quiet"]
    - ["aws_iam_role.caller", "description", "pending"]

- about: "The policy was widened by hand, and the deferred read hides the planned value but not the change since the last apply."
  resources:
    - address: aws_iam_role_policy.invoke
      values: {"id": "caller:invoke", "name": "invoke", "role": "caller"}
      recorded: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"Invoke\",\"Effect\":\"Allow\",\"Action\":\"lambda:InvokeFunction\",\"Resource\":\"arn:aws:lambda:eu-west-1:123456789012:function:resize\"}]}"}
      live: {"policy": "{\"Version\":\"2012-10-17\",\"Statement\":[{\"Sid\":\"Invoke\",\"Effect\":\"Allow\",\"Action\":\"lambda:*\",\"Resource\":\"*\"}]}"}
      unknown: ["policy"]
    - address: data.aws_iam_policy_document.invoke
      values: {"version": "2012-10-17", "statement": [{"sid": "Invoke", "effect": "Allow", "actions": ["lambda:InvokeFunction"], "resources": ["arn:aws:lambda:eu-west-1:123456789012:function:resize"], "not_actions": null, "not_resources": null, "condition": [], "principals": [], "not_principals": []}]}
      unknown: ["id", "json", "minified_json"]
    - address: aws_iam_role.caller
      values: {"id": "caller", "name": "caller", "arn": "arn:aws:iam::123456789012:role/caller"}
      recorded: {"description": "Calls resize"}
      live: {"description": "Calls resize"}
      desired: {"description": "Calls the resize function"}
  expect:
    - ["aws_iam_role_policy.invoke", "policy", "drift"]
    - ["aws_iam_role.caller", "description", "pending"]

- about: "An unset flag planned as false turns every computed field of the record into a value known after apply."
  resources:
    - address: cloudflare_dns_record.docs
      values: {"id": "0a1b2c3d4e5f60718293a4b5c6d7e8f9", "zone_id": "f9e8d7c6b5a4938271605f4e3d2c1b0a", "name": "docs.example.com", "type": "CNAME", "content": "pages.example.com", "ttl": 300, "proxied": false, "proxiable": true, "created_on": "2025-02-10T09:00:00Z", "modified_on": "2025-02-10T09:00:00Z", "meta": "{}", "comment_modified_on": null, "tags_modified_on": null}
      recorded: {"settings": {"flatten_cname": null, "ipv4_only": null, "ipv6_only": null}}
      live: {"settings": {"flatten_cname": null, "ipv4_only": null, "ipv6_only": null}}
      desired: {"settings": {"flatten_cname": false, "ipv4_only": null, "ipv6_only": null}}
      unknown: ["comment_modified_on", "created_on", "meta", "modified_on", "proxiable", "tags_modified_on"]
  expect:
    - ["cloudflare_dns_record.docs", "settings", "suppressed"]

- about: "The record was pointed elsewhere, and that is one line among the same unknown computed fields."
  resources:
    - address: cloudflare_dns_record.docs
      values: {"id": "0a1b2c3d4e5f60718293a4b5c6d7e8f9", "zone_id": "f9e8d7c6b5a4938271605f4e3d2c1b0a", "name": "docs.example.com", "type": "CNAME", "ttl": 300, "proxied": false, "proxiable": true, "created_on": "2025-02-10T09:00:00Z", "meta": "{}", "comment_modified_on": null, "tags_modified_on": null}
      recorded: {"settings": {"flatten_cname": null, "ipv4_only": null, "ipv6_only": null}, "content": "pages.example.com", "modified_on": "2025-02-10T09:00:00Z"}
      live: {"settings": {"flatten_cname": null, "ipv4_only": null, "ipv6_only": null}, "content": "pages-old.example.com", "modified_on": "2025-03-01T17:20:00Z"}
      desired: {"settings": {"flatten_cname": false, "ipv4_only": null, "ipv6_only": null}, "content": "pages.example.com"}
      unknown: ["comment_modified_on", "created_on", "meta", "modified_on", "proxiable", "tags_modified_on"]
  expect:
    - ["cloudflare_dns_record.docs", "content", "drift"]
    - ["cloudflare_dns_record.docs", "settings", "suppressed"]
