name: rampkit check
description: Fails when a ramp texture would look wrong in the game, and annotates the line at fault.
inputs:
  paths:
    description: Textures and folders, one a line. By default, the project.
    default: ""
  fail-on:
    description: error or warning
    default: error
  baseline:
    description: A file of accepted findings, from --write-baseline.
    default: ""
  report:
    description: Where to write the HTML page, if one is wanted.
    default: ""
runs:
  using: composite
  steps:
    - name: Build rampkit
      shell: bash
      run: '"$GITHUB_ACTION_PATH/build.sh"'
    - name: Check the ramps
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        FAIL_ON: ${{ inputs.fail-on }}
        BASELINE: ${{ inputs.baseline }}
        REPORT: ${{ inputs.report }}
      run: |
        mapfile -t paths < <(grep . <<<"$PATHS")
        "$GITHUB_ACTION_PATH/build/bin/rampkit" check --format github --fail-on "$FAIL_ON" \
          ${BASELINE:+--baseline "$BASELINE"} ${REPORT:+--report "$REPORT"} -- "${paths[@]}"
