phantoms:
  - about: A nightly action has run since the apply.
    is_state: true
    resources:
      - address: aws_autoscaling_schedule.a
        values: {recurrence: "0 22 * * *", start_time: "2026-10-01T22:00:00Z"}
        live: {start_time: "2026-12-01T22:00:00Z"}
  - about: So has a monthly one.
    is_state: true
    resources:
      - address: aws_autoscaling_schedule.a
        values: {recurrence: "0 0 1 * *", start_time: "2026-12-01T00:00:00Z"}
        live: {start_time: "2027-01-01T00:00:00Z"}

worst:
  about: A nightly action was put off for a week.
  is_state: true
  resources:
    - address: aws_autoscaling_schedule.a
      values: {recurrence: "0 22 * * *", start_time: "2026-10-01T22:00:00Z"}
      live: {start_time: "2026-12-08T22:00:00Z"}

drift:
  - about: The recorded start has yet to come.
    is_state: true
    resources:
      - address: aws_autoscaling_schedule.a
        values: {recurrence: "0 22 * * *", start_time: "2026-12-01T20:00:00Z"}
        live: {start_time: "2026-12-01T22:00:00Z"}
  - about: An action that runs once has no next run.
    is_state: true
    resources:
      - address: aws_autoscaling_schedule.a
        values: {recurrence: "", start_time: "2026-12-01T00:00:00Z"}
        live: {start_time: "2026-12-01T22:00:00Z"}
