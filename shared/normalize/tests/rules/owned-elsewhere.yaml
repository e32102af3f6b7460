phantoms:
  - about: A route that the last apply added.
    is_state: true
    resources:
      - address: aws_route_table.a
        values: {id: rtb-1, route: []}
        live: {route: [{cidr_block: 0.0.0.0/0, gateway_id: igw-1}]}
      - address: aws_route.a
        values: {route_table_id: rtb-1, destination_cidr_block: 0.0.0.0/0}
  - about: A bucket repeats its policy resource.
    is_state: true
    resources:
      - address: aws_s3_bucket.a
        values: {bucket: b, policy: ""}
        live: {policy: '{"Statement":[{"Effect":"Deny","Action":"*","Resource":"canary-1"}]}'}
      - address: aws_s3_bucket_policy.a
        values: {bucket: b, policy: '{"Statement":[{"Effect":"Deny","Action":"*","Resource":"canary-1"}]}'}
        sensitive: [policy]
  - about: A user has no attribute for its attachments.
    is_state: true
    resources:
      - address: aws_iam_user.a
        values: {name: u}
        live: {managed_policy_arns: ["arn:aws:iam::aws:policy/ReadOnlyAccess"]}
      - address: aws_iam_user_policy_attachment.a
        values: {user: u, policy_arn: "arn:aws:iam::aws:policy/ReadOnlyAccess"}
  - about: The last apply destroyed one of two attachments.
    is_state: true
    resources:
      - address: aws_iam_role.a
        values: {name: r, managed_policy_arns: ["arn:one", "arn:two"]}
        live: {managed_policy_arns: ["arn:one"]}
      - address: aws_iam_role_policy_attachment.a
        values: {role: r, policy_arn: "arn:one"}
  - about: A rule for every protocol from the group itself.
    is_state: true
    resources:
      - address: aws_security_group.a
        values: {id: sg-1, ingress: []}
        live: {ingress: [{protocol: "-1", from_port: 0, to_port: 0, self: true}]}
      - address: aws_vpc_security_group_ingress_rule.a
        values: {security_group_id: sg-1, ip_protocol: "-1", from_port: null, to_port: null, referenced_security_group_id: sg-1}
  - about: A tag resource tags a shared subnet.
    resources:
      - address: aws_subnet.a
        values: {id: subnet-1, tags: {}, tags_all: {}}
        live: {tags: {Role: lb}, tags_all: {Role: lb}}
      - address: aws_ec2_tag.a
        values: {resource_id: subnet-1, key: Role, value: lb}
  - about: A separate resource sets the label.
    is_state: true
    resources:
      - address: kubernetes_service_account_v1.a
        values: {metadata: [{name: web, namespace: shop, labels: {}}]}
        live: {metadata: [{name: web, namespace: shop, labels: {team: a}}]}
      - address: kubernetes_labels.a
        values: {kind: ServiceAccount, metadata: [{name: web, namespace: shop}], labels: {team: a}}
  - about: A separate resource sets the variable.
    is_state: true
    resources:
      - address: kubernetes_deployment_v1.a
        values: {metadata: [{name: web, namespace: shop}], spec: [{template: [{spec: [{container: [{name: app, env: []}]}]}]}]}
        live: {metadata: [{name: web, namespace: shop}], spec: [{template: [{spec: [{container: [{name: app, env: [{name: A, value: a}]}]}]}]}]}
      - address: kubernetes_env.a
        values: {kind: Deployment, metadata: [{name: web, namespace: shop}], container: app, env: [{name: A, value: a}]}
  - about: A separate resource grants the role.
    is_state: true
    resources:
      - address: postgresql_role.a
        values: {name: app, roles: null}
        live: {roles: [readers]}
      - address: postgresql_grant_role.a
        values: {role: app, grant_role: readers}
  - about: A separate resource sets a group's policy.
    is_state: true
    resources:
      - address: vault_identity_group.a
        values: {id: g, policies: []}
        live: {policies: [audit]}
      - address: vault_identity_group_policies.a
        values: {group_id: g, policies: [audit]}

worst:
  about: A bucket was made public, beside an ACL resource that nothing reads.
  is_state: true
  resources:
    - address: aws_s3_bucket.a
      values: {bucket: b, grant: [{id: owner, permissions: [FULL_CONTROL]}]}
      live: {grant: [{id: owner, permissions: [FULL_CONTROL]}, {uri: "http://acs.amazonaws.com/groups/global/AllUsers", permissions: [READ]}]}
    - address: aws_s3_bucket_acl.a
      values: {bucket: b, acl: private, access_control_policy: [{grant: [{grantee: [{id: owner}], permission: FULL_CONTROL}]}]}
      is_unread: true

drift:
  - about: The label is set on another kind of object.
    is_state: true
    resources:
      - address: kubernetes_service_account_v1.a
        values: {metadata: [{name: web, namespace: shop, labels: {}}]}
        live: {metadata: [{name: web, namespace: shop, labels: {team: a}}]}
      - address: kubernetes_labels.a
        values: {kind: Service, metadata: [{name: web, namespace: shop}], labels: {team: a}}
  - about: The label is set in another namespace.
    is_state: true
    resources:
      - address: kubernetes_service_account_v1.a
        values: {metadata: [{name: web, namespace: shop, labels: {}}]}
        live: {metadata: [{name: web, namespace: shop, labels: {team: a}}]}
      - address: kubernetes_labels.a
        values: {kind: ServiceAccount, metadata: [{name: web, namespace: guests}], labels: {team: a}}
  - about: The label is set to another value.
    is_state: true
    resources:
      - address: kubernetes_service_account_v1.a
        values: {metadata: [{name: web, namespace: shop, labels: {}}]}
        live: {metadata: [{name: web, namespace: shop, labels: {team: a}}]}
      - address: kubernetes_labels.a
        values: {kind: ServiceAccount, metadata: [{name: web, namespace: shop}], labels: {team: b}}
  - about: The variable is set in another container.
    is_state: true
    resources:
      - address: kubernetes_deployment_v1.a
        values: {metadata: [{name: web, namespace: shop}], spec: [{template: [{spec: [{container: [{name: app, env: []}]}]}]}]}
        live: {metadata: [{name: web, namespace: shop}], spec: [{template: [{spec: [{container: [{name: app, env: [{name: A, value: a}]}]}]}]}]}
      - address: kubernetes_env.a
        values: {kind: Deployment, metadata: [{name: web, namespace: shop}], container: proxy, env: [{name: A, value: a}]}
  - about: Nothing grants the second role.
    is_state: true
    resources:
      - address: postgresql_role.a
        values: {name: app, roles: null}
        live: {roles: [readers, admins]}
      - address: postgresql_grant_role.a
        values: {role: app, grant_role: readers}
  - about: A role's own membership was revoked beside a separate one.
    is_state: true
    resources:
      - address: postgresql_role.a
        values: {name: app, roles: [writers]}
        live: {roles: [readers]}
      - address: postgresql_grant_role.a
        values: {role: app, grant_role: readers}
  - about: All of a block was turned off, beside a companion that has nothing to do with it.
    resources:
      - address: example_registry.a
        values: {name: r, scanning: [{on_push: true}]}
        live: {scanning: [{on_push: false}]}
      - address: example_registry_policy.a
        values: {registry: r, policy: p}
  - about: A cluster was given a setting that its instance happens to have.
    resources:
      - address: aws_rds_cluster.a
        values: {id: c, copy_tags_to_snapshot: false}
        live: {copy_tags_to_snapshot: true}
      - address: aws_rds_cluster_instance.a
        values: {cluster_identifier: c, copy_tags_to_snapshot: true}
  - about: Nothing owns the user's policy.
    is_state: true
    resources:
      - address: aws_iam_user.a
        values: {name: u}
        live: {managed_policy_arns: ["arn:aws:iam::aws:policy/AdministratorAccess"]}
  - about: The rule resource is for the other direction.
    is_state: true
    resources:
      - address: aws_security_group.a
        values: {id: sg-1, ingress: []}
        live: {ingress: [{protocol: tcp, from_port: 22, to_port: 22, cidr_blocks: [0.0.0.0/0]}]}
      - address: aws_security_group_rule.a
        values: {type: egress, security_group_id: sg-1, protocol: tcp, from_port: 22, to_port: 22, cidr_blocks: [0.0.0.0/0]}
  - about: An inline rule was removed.
    is_state: true
    resources:
      - address: aws_security_group.a
        values: {id: sg-1, ingress: [{protocol: tcp, from_port: 22, to_port: 22, cidr_blocks: [10.0.0.0/8]}]}
        live: {ingress: []}
  - about: The attachment is for a role of the same name in another account.
    is_state: true
    resources:
      - address: aws_iam_role.a
        account: "123456789012"
        values: {name: r, managed_policy_arns: []}
        live: {managed_policy_arns: ["arn:one"]}
      - address: aws_iam_role_policy_attachment.a
        account: "111122223333"
        values: {role: r, policy_arn: "arn:one"}
  - about: The instance's version is not the cluster's.
    resources:
      - address: aws_rds_cluster_instance.a
        values: {cluster_identifier: c, engine_version: "15.4"}
        live: {engine_version: "16.1"}
      - address: aws_rds_cluster.a
        values: {cluster_identifier: c, engine_version: "15.4"}
