phantoms:
  - about: Datadog reports a metric alert as a query alert.
    resources:
      - address: datadog_monitor.a
        values: {type: metric alert}
        live: {type: query alert}

worst:
  about: The monitor watches logs in the place of a metric.
  resources:
    - address: datadog_monitor.a
      values: {type: metric alert}
      live: {type: log alert}

drift:
  - about: The words are listed for another type.
    resources:
      - address: example_monitor.a
        values: {type: metric alert}
        live: {type: query alert}
