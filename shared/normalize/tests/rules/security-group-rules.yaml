phantoms:
  - about: Two blocks for one port are read back as one.
    is_state: true
    resources:
      - address: aws_security_group.a
        values: {id: sg-1, ingress: [{protocol: tcp, from_port: 22, to_port: 22, cidr_blocks: [10.1.0.0/16]}, {protocol: tcp, from_port: 22, to_port: 22, cidr_blocks: [10.2.0.0/16]}]}
        live: {ingress: [{protocol: tcp, from_port: 22, to_port: 22, cidr_blocks: [10.2.0.0/16, 10.1.0.0/16]}]}

worst:
  about: Two ports exchanged their peers.
  is_state: true
  resources:
    - address: aws_security_group.a
      values: {id: sg-1, ingress: [{protocol: tcp, from_port: 22, to_port: 22, cidr_blocks: [10.1.0.0/16]}, {protocol: tcp, from_port: 80, to_port: 80, cidr_blocks: [0.0.0.0/0]}]}
      live: {ingress: [{protocol: tcp, from_port: 80, to_port: 80, cidr_blocks: [10.1.0.0/16]}, {protocol: tcp, from_port: 22, to_port: 22, cidr_blocks: [0.0.0.0/0]}]}
