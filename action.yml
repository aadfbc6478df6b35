name: anyhip
description: Build, run and check HIP code on a Linux runner that has no GPU.

inputs:
  run:
    description: Commands to run once anyhip is installed, such as the build.
  check:
    description: Commands to run under `anyhip check` after that. A finding fails the step.
  strict:
    description: "1 refuses what ROCm would refuse (ANYHIP_STRICT), and 0 does not."
    default: "1"
  report:
    description: The name of the artifact that gets the checker's report. Each job needs its own.
    default: anyhip-check-${{ github.job }}-${{ strategy.job-index }}
  tarball:
    description: A tarball of anyhip to install, in place of the one for this action's version.

outputs:
  prefix:
    description: The installation's folder.
    value: ${{ runner.temp }}/anyhip/prefix
  sarif:
    description: The checker's report, as code scanning reads it.
    value: ${{ runner.temp }}/anyhip/check.sarif

runs:
  using: composite
  steps:
    - id: identify
      shell: bash
      run: '"$GITHUB_ACTION_PATH/packaging/action.sh" identify'

    - if: inputs.tarball == ''
      id: restore
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/anyhip/tarball
        key: anyhip-${{ steps.identify.outputs.key }}

    - shell: bash
      env:
        TARBALL: ${{ inputs.tarball }}
        STRICT: ${{ inputs.strict }}
        REPOSITORY: ${{ github.action_repository }}
        REF: ${{ github.action_ref }}
        GH_TOKEN: ${{ github.token }}
      run: '"$GITHUB_ACTION_PATH/packaging/action.sh" install'

    # Saved now, so that a job whose tests fail need not build anyhip again.
    - if: inputs.tarball == '' && steps.restore.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/anyhip/tarball
        key: anyhip-${{ steps.identify.outputs.key }}

    - uses: actions/cache@v4
      with:
        path: ${{ runner.temp }}/anyhip/kernels
        key: anyhip-kernels-${{ steps.identify.outputs.key }}-${{ github.job }}-${{ strategy.job-index }}-${{ github.sha }}
        restore-keys: anyhip-kernels-${{ steps.identify.outputs.key }}-${{ github.job }}-${{ strategy.job-index }}-

    - if: inputs.run != ''
      shell: bash
      env:
        COMMANDS: ${{ inputs.run }}
      run: bash -eo pipefail -c "$COMMANDS"

    - if: inputs.check != ''
      id: check
      shell: bash
      env:
        COMMANDS: ${{ inputs.check }}
      run: '"$GITHUB_ACTION_PATH/packaging/action.sh" check'

    - if: ${{ !cancelled() && steps.check.outcome != 'skipped' }}
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.report }}
        path: ${{ runner.temp }}/anyhip/check.sarif
