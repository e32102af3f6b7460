# Model-labelled.

- about: "An inline policy was put on a role, and the list of its policies reports that alone."
  is_state: true
  resources:
    - address: aws_iam_role.app
      values: {name: app, inline_policy: []}
      live: {inline_policy: [{name: debug, policy: &anything '{"Statement":[{"Effect":"Allow","Action":"*","Resource":"*"}]}'}]}
    - address: aws_iam_role_policies_exclusive.app
      values: {role_name: app, policy_names: []}
      live: {policy_names: [debug]}
  expect:
    - ["aws_iam_role_policies_exclusive.app", "policy_names", "drift"]
    - ["aws_iam_role.app", "inline_policy", "suppressed"]

- about: "A role's own inline policy was widened, which a list of names cannot see."
  is_state: true
  resources:
    - address: aws_iam_role.app
      values: {name: app, inline_policy: [{name: read, policy: &read '{"Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'}]}
      live: {inline_policy: [{name: read, policy: *anything}]}
    - address: aws_iam_role_policies_exclusive.app
      values: {role_name: app, policy_names: [read]}
  expect:
    - ["aws_iam_role.app", "inline_policy", "drift"]

- about: "A role's own inline policy was deleted, and the list reports that alone."
  is_state: true
  resources:
    - address: aws_iam_role.app
      values: {name: app, inline_policy: [{name: read, policy: *read}]}
      live: {inline_policy: []}
    - address: aws_iam_role_policies_exclusive.app
      values: {role_name: app, policy_names: [read]}
      live: {policy_names: []}
  expect:
    - ["aws_iam_role_policies_exclusive.app", "policy_names", "drift"]
    - ["aws_iam_role.app", "inline_policy", "suppressed"]

- about: "An inline policy was put on a user, beside a list that nothing reads."
  is_state: true
  resources:
    - address: aws_iam_user.ci
      values: {name: ci}
      live: {inline_policy: [{name: debug, policy: *anything}]}
    - address: aws_iam_user_policies_exclusive.ci
      values: {user_name: ci, policy_names: [debug]}
      is_unread: true
  expect:
    - ["aws_iam_user.ci", "inline_policy", "drift"]

- about: "A wider policy was put by hand under the name of one that the plan has yet to create."
  resources:
    - address: aws_iam_role.app
      values: {name: app, inline_policy: [{name: read, policy: *anything}]}
      recorded: {inline_policy: []}
    - address: aws_iam_role_policy.read
      values: {role: app, name: read, policy: *read}
      recorded: null
      live: null
    - address: aws_iam_role_policies_exclusive.app
      values: {role_name: app, policy_names: []}
      live: {policy_names: [read]}
  expect:
    - ["aws_iam_role.app", "inline_policy", "drift"]
    - ["aws_iam_role_policy.read", "", "pending"]

- about: "The list names a user's inline policy, which is managed in a state that nobody watches."
  is_state: true
  resources:
    - address: aws_iam_user.ci
      values: {name: ci}
      live: {inline_policy: [{name: read, policy: *read}]}
    - address: aws_iam_user_policies_exclusive.ci
      values: {user_name: ci, policy_names: [read]}
  expect:
    - ["aws_iam_user.ci", "inline_policy", "suppressed"]

- about: "A policy was detached, and its attachment reports that alone."
  is_state: true
  resources:
    - address: aws_iam_role.app
      values: {name: app, managed_policy_arns: ["arn:read"]}
      live: {managed_policy_arns: []}
    - address: aws_iam_role_policy_attachment.read
      values: {role: app, policy_arn: "arn:read"}
      live: null
    - address: aws_iam_role_policy_attachments_exclusive.app
      values: {role_name: app, policy_arns: ["arn:read"]}
      live: {policy_arns: []}
  expect:
    - ["aws_iam_role_policy_attachment.read", "", "drift"]
    - ["aws_iam_role_policy_attachments_exclusive.app", "policy_arns", "suppressed"]
    - ["aws_iam_role.app", "managed_policy_arns", "suppressed"]

- about: "A policy was given to one more role, beside one that has an attachment of its own."
  is_state: true
  resources:
    - address: aws_iam_role.intruder
      values: {name: intruder, managed_policy_arns: []}
      live: {managed_policy_arns: ["arn:admin"]}
    - address: aws_iam_role_policy_attachment.app
      values: {role: app, policy_arn: "arn:admin"}
    - address: aws_iam_policy_attachment.admin
      values: {policy_arn: "arn:admin", roles: [app]}
      live: {roles: [app, intruder]}
  expect:
    - ["aws_iam_policy_attachment.admin", "roles", "drift"]
    - ["aws_iam_role.intruder", "managed_policy_arns", "suppressed"]
