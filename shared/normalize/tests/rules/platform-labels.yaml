phantoms:
  - about: A rollout counted itself.
    resources:
      - address: kubernetes_deployment.a
        values: {metadata: [{annotations: {}}]}
        live: {metadata: [{annotations: {deployment.kubernetes.io/revision: "4"}}]}
  - about: A provisioner noted a claim's node.
    is_state: true
    resources:
      - address: kubernetes_manifest.a
        values: {object: {metadata: {annotations: {}}}}
        live: {object: {metadata: {annotations: {volume.kubernetes.io/selected-node: a}}}}

worst:
  about: This annotation makes a load balancer public.
  resources:
    - address: kubernetes_service.a
      values: {metadata: [{annotations: {}}]}
      live: {metadata: [{annotations: {service.beta.kubernetes.io/aws-load-balancer-scheme: internet-facing}}]}

drift:
  - about: An ingress was opened to every address.
    is_state: true
    resources:
      - address: kubernetes_manifest.a
        values: {object: {metadata: {annotations: {ingress.kubernetes.io/whitelist-source-range: 10.0.0.0/8}}}}
        live: {object: {metadata: {annotations: {ingress.kubernetes.io/whitelist-source-range: 0.0.0.0/0}}}}
