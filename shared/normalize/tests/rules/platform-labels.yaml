phantoms:
  - about: A rollout counted itself.
    resources:
      - address: kubernetes_deployment.a
        values: {metadata: [{annotations: {}}]}
        live: {metadata: [{annotations: {deployment.kubernetes.io/revision: "4"}}]}

worst:
  about: This annotation makes a load balancer public.
  resources:
    - address: kubernetes_service.a
      values: {metadata: [{annotations: {}}]}
      live: {metadata: [{annotations: {service.beta.kubernetes.io/aws-load-balancer-scheme: internet-facing}}]}
