phantoms:
  - about: A name is read back in full.
    resources:
      - address: cloudflare_dns_record.a
        values: {zone_id: z1, name: "www"}
        live: {name: "www.example.com"}
      - address: cloudflare_zone.a
        values: {id: z1, name: example.com}
  - about: So is the apex.
    resources:
      - address: cloudflare_dns_record.a
        values: {zone_id: z1, name: "@"}
        live: {name: "example.com"}
      - address: cloudflare_zone.a
        values: {id: z1, name: example.com}

worst:
  about: The record was moved below another name in its zone.
  resources:
    - address: cloudflare_dns_record.a
      values: {zone_id: z1, name: "www"}
      live: {name: "www.old.example.com"}
    - address: cloudflare_zone.a
      values: {id: z1, name: example.com}

drift:
  - about: The apex became a wildcard.
    resources:
      - address: cloudflare_dns_record.a
        values: {zone_id: z1, name: "@"}
        live: {name: "*.example.com"}
      - address: cloudflare_zone.a
        values: {id: z1, name: example.com}
  - about: The zone at hand is not the record's.
    resources:
      - address: cloudflare_dns_record.a
        values: {zone_id: z2, name: "www"}
        live: {name: "www.example.com"}
      - address: cloudflare_zone.a
        values: {id: z1, name: example.com}
