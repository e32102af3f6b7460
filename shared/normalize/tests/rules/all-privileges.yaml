phantoms:
  - about: PostgreSQL 17 added MAINTAIN.
    is_state: true
    resources:
      - address: postgresql_grant.a
        values: {object_type: table, privileges: [ALL]}
        live: {privileges: [DELETE, INSERT, MAINTAIN, REFERENCES, SELECT, TRIGGER, TRUNCATE, UPDATE]}

worst:
  about: One privilege was revoked.
  is_state: true
  resources:
    - address: postgresql_grant.a
      values: {object_type: database, privileges: [ALL]}
      live: {privileges: [CREATE, TEMPORARY]}

drift:
  - about: All were revoked.
    is_state: true
    resources:
      - address: postgresql_grant.a
        values: {object_type: table, privileges: [ALL]}
        live: {privileges: []}
  - about: One privilege became all.
    is_state: true
    resources:
      - address: postgresql_grant.a
        values: {object_type: schema, privileges: [USAGE]}
        live: {privileges: [ALL]}
