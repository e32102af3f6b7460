#!/usr/bin/env bash
# hcp.sh RUN_ID ARGUMENT...: checks the plan of a run in HCP Terraform, or in Terraform Enterprise at TFE_URL.
set -euo pipefail
: "${TFE_TOKEN:?give a user or team token that has admin access to the workspace}"
run=${1:?name the run, such as run-CZcmD7eagjhyX0vN}
shift

# The token goes by a pipe, since other users can see a program's arguments.
printf 'Authorization: Bearer %s' "$TFE_TOKEN" |
  curl --fail --silent --show-error --location --header @- \
    --url "${TFE_URL:-https://app.terraform.io}/api/v2/runs/$run/plan/json-output" |
  truedrift check - "$@"
