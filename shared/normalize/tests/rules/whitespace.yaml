phantoms:
  - about: A public key loses its line end.
    resources:
      - address: aws_transfer_ssh_key.a
        values: {body: ssh-ed25519 AAAA}
        desired: {body: "ssh-ed25519 AAAA\n"}
  - about: A policy with a comment was laid out anew.
    is_state: true
    resources:
      - address: vault_policy.a
        values: {policy: "# Shop\npath \"a\" {\n  capabilities = [\"read\"]\n}\n"}
        live: {policy: "# Shop \r\npath \"a\" { capabilities = [\"read\"] }"}

worst:
  about: A second key was added after the line end.
  resources:
    - address: aws_transfer_ssh_key.a
      values: {body: "ssh-ed25519 AAAA\n"}
      live: {body: "ssh-ed25519 AAAA\nssh-ed25519 BBBB"}

drift:
  - about: A denial moved into the comment before it.
    is_state: true
    resources:
      - address: vault_policy.a
        values: {policy: "# Shop\npath \"a\" { capabilities = [\"deny\"] }"}
        live: {policy: "# Shop path \"a\" { capabilities = [\"deny\"] }"}
  - about: A parameter's value is data.
    resources:
      - address: aws_ssm_parameter.a
        values: {value: canary-1}
        live: {value: "canary-1\n"}
