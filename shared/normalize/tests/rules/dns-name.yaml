phantoms:
  - about: A CNAME's target has a final dot and capitals.
    resources:
      - address: aws_route53_record.a
        values: {type: CNAME, records: [web.example.com]}
        desired: {records: [Web.Example.com.]}
  - about: Route 53 escapes a wildcard.
    is_state: true
    resources:
      - address: aws_route53_record.a
        values: {type: A, name: "*.example.com"}
        live: {name: '\052.example.com.'}

worst:
  about: A CNAME points at a stranger's domain that starts the same way.
  resources:
    - address: aws_route53_record.a
      values: {type: CNAME, records: [web.example.com.]}
      live: {records: [web.example.com.example.net.]}

drift:
  - about: In a TXT record, both count.
    resources:
      - address: aws_route53_record.a
        values: {type: TXT, records: [token.]}
        live: {records: [Token]}
