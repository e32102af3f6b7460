# For an image that has terraform and truedrift. Set TOPIC_ARN, and run the pipeline on a schedule.
drift:
  script:
    - terraform init -input=false
    - terraform plan -input=false -lock-timeout=10m -out=tfplan
    - terraform show -json tfplan | truedrift check - --name "$CI_PROJECT_PATH" --notify "$TOPIC_ARN" --stop-on replace
  # Drift marks the job with a warning. An error, or what --stop-on names, ends the pipeline.
  allow_failure:
    exit_codes: 2
