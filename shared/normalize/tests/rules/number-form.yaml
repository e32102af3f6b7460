phantoms:
  - about: A price gains zeros.
    resources:
      - address: aws_spot_instance_request.a
        values: {spot_price: "0.050000"}
        desired: {spot_price: "0.05"}
  - about: Kubernetes respells a quantity.
    resources:
      - address: kubernetes_pod.a
        values: {resources: [{limits: {cpu: "1", memory: 1Gi}}]}
        desired: {resources: [{limits: {cpu: 1000m, memory: 1024Mi}}]}

worst:
  about: A limit of 512 mebibytes became one of half a byte.
  resources:
    - address: kubernetes_pod.a
      values: {resources: [{limits: {memory: 512Mi}}]}
      live: {resources: [{limits: {memory: 512m}}]}

drift:
  - about: In an event pattern, a quoted number matches only strings.
    resources:
      - address: aws_cloudwatch_event_rule.a
        values: {event_pattern: '{"detail":{"code":[5]}}'}
        live: {event_pattern: '{"detail":{"code":["5"]}}'}
  - about: 1.30 is not 1.3.
    resources:
      - address: aws_eks_cluster.a
        values: {version: "1.3"}
        live: {version: "1.30"}
