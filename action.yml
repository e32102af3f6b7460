name: truedrift
description: Tells genuine drift from phantom differences in Terraform plans and states.
branding: { icon: activity, color: blue }

inputs:
  sources:
    description: What to check, one on each line. Each is a plan as JSON, a state, or an s3:// URL.
    required: true
  name:
    description: What reports, alerts and ignores call the source, if there is only one.
  stop-on:
    description: Fail the step on these, so that an apply after it does not run. It takes replace, high or both.
  fail-on-drift:
    description: Fail the step on any drift.
    default: "false"
  fail-on:
    description: Fail the step on drift, and on these too. It takes pending, unchecked or both.
  notify:
    description: The ARN of an SNS topic to tell.
  ledger:
    description: The s3:// URL of a ledger, so that drift is told once.
  config:
    description: The configuration. By default truedrift.toml, if it is there.
  release:
    description: The URL of a copy of this version's release, for runners that cannot reach the action's repository.

outputs:
  status:
    description: The exit status of truedrift check. 0 is no drift, 2 drift, 3 what stop-on names, and 1 an error.
    value: ${{ steps.check.outputs.status }}
  drift:
    description: How many changes are drift.
    value: ${{ steps.check.outputs.drift }}
  high:
    description: How many of those have high severity.
    value: ${{ steps.check.outputs.high }}
  unchecked:
    description: How many resources, or parts of one, went unchecked.
    value: ${{ steps.check.outputs.unchecked }}

runs:
  using: composite
  steps:
    - id: check
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/github-action"'
      env:
        ACTION_REPOSITORY: ${{ github.action_repository || github.repository }}
        INPUT_SOURCES: ${{ inputs.sources }}
        INPUT_NAME: ${{ inputs.name }}
        INPUT_STOP_ON: ${{ inputs.stop-on }}
        INPUT_FAIL_ON_DRIFT: ${{ inputs.fail-on-drift }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_NOTIFY: ${{ inputs.notify }}
        INPUT_LEDGER: ${{ inputs.ledger }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_RELEASE: ${{ inputs.release }}
