phantoms:
  - about: A claim was bound.
    is_state: true
    resources:
      - address: kubernetes_persistent_volume_claim_v1.a
        values: {spec: [{volume_name: ""}]}
        live: {spec: [{volume_name: pvc-1}]}
  - about: An operator added its finalizer.
    is_state: true
    resources:
      - address: kubernetes_manifest.a
        values: {object: {metadata: {finalizers: [a]}}}
        live: {object: {metadata: {finalizers: [a, b]}}}
  - about: An audit device's path is its type.
    is_state: true
    resources:
      - address: vault_audit.a
        values: {type: file, path: null}
        live: {path: file}

worst:
  about: A volume went to another claim.
  is_state: true
  resources:
    - address: kubernetes_persistent_volume_v1.a
      values: {spec: [{claim_ref: [{name: data, namespace: shop}]}]}
      live: {spec: [{claim_ref: [{name: data, namespace: guests}]}]}

drift:
  - about: One finalizer was taken off.
    is_state: true
    resources:
      - address: kubernetes_manifest.a
        values: {object: {metadata: {finalizers: [a, b]}}}
        live: {object: {metadata: {finalizers: [a]}}}
  - about: A node port was chosen anew.
    is_state: true
    resources:
      - address: kubernetes_service_v1.a
        values: {spec: [{type: NodePort, port: [{node_port: 30001}]}]}
        live: {spec: [{type: NodePort, port: [{node_port: 30002}]}]}
  - about: A volume that had no class was given one.
    is_state: true
    resources:
      - address: kubernetes_persistent_volume_v1.a
        values: {spec: [{storage_class_name: ""}]}
        live: {spec: [{storage_class_name: fast}]}
