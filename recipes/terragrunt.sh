#!/usr/bin/env bash
# Plans every unit below this folder, and checks all plans in one run. Arguments go to truedrift.
set -euo pipefail
: "${STACK:?name this tree of units, for the alerts}"

work=$(mktemp -d) # a plan holds secrets in clear text
trap 'rm -rf "$work"' EXIT

# A unit that fails must not keep the drift of the others untold.
planned=0
terragrunt run --all --non-interactive --queue-ignore-errors \
  --out-dir "$work/binary" --json-out-dir "$work/json/$STACK" -- plan -lock-timeout=10m >&2 || planned=$?

if [[ -f truedrift.toml ]]; then set -- --config "$PWD/truedrift.toml" "$@"; fi

# From here each plan has the same name in every run: STACK/UNIT/tfplan.json.
cd "$work/json"
shopt -s globstar dotglob failglob
checked=0
truedrift check "$@" -- "$STACK"/**/tfplan.json || checked=$?

if ((planned != 0)); then
  echo "A unit could not be planned, and so is unchecked." >&2
  exit 1
fi
exit "$checked"
