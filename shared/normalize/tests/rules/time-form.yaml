phantoms:
  - about: A period comes back in seconds.
    resources:
      - address: google_kms_crypto_key.a
        values: {rotation_period: 86400s}
        desired: {rotation_period: 24h}
  - about: A time comes back in UTC.
    resources:
      - address: aws_appautoscaling_scheduled_action.a
        values: {start_time: "2026-03-01T08:00:00Z"}
        desired: {start_time: "2026-03-01T09:00:00+01:00"}

worst:
  about: Data that was kept for a month is kept for a minute.
  resources:
    - address: example_store.a
      values: {retention: P1M}
      live: {retention: PT1M}

drift:
  - about: The same clock time in another zone is another instant.
    resources:
      - address: aws_appautoscaling_scheduled_action.a
        values: {start_time: "2026-03-01T09:00:00+01:00"}
        live: {start_time: "2026-03-01T09:00:00Z"}
