name: kcrd check
description: Gives the cluster's verdict on a repository's manifests, and on what a pull request changes in them

inputs:
  path:
    description: The folder to check
    default: .
  base-ref:
    description: The commit or branch that is deployed. If it is empty, every object is judged as new
    default: ${{ github.event.pull_request.base.sha }}
  arguments:
    description: More arguments for `kcrd check`, one on each line
    default: ''
  sha256:
    description: The checksum that kcrd's archive must have. The default is the one published beside it
    default: ''

runs:
  using: composite
  steps:
    - id: source
      name: Name this revision of kcrd
      shell: bash
      # A branch moves, so the cache goes by the files and not by the ref.
      run: |
        cd "$GITHUB_ACTION_PATH/../../.."
        digest=$(find Cargo.lock Cargo.toml crates -type f | LC_ALL=C sort | git hash-object --stdin-paths | git hash-object --stdin)
        echo "digest=$digest" >>"$GITHUB_OUTPUT"
    - uses: actions/cache/restore@v4
      id: cache
      with:
        path: ${{ runner.temp }}/kcrd
        key: kcrd-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.digest }}-${{ inputs.sha256 }}
    - name: Install kcrd
      shell: bash
      env:
        REF: ${{ github.action_ref }}
        KCRD_SHA256: ${{ inputs.sha256 }}
      run: bash "$GITHUB_ACTION_PATH/install" "$RUNNER_TEMP/kcrd" "$REF"
    # Saved before the check, so that a pull request with findings does not build again.
    - uses: actions/cache/save@v4
      if: steps.cache.outputs.cache-hit != 'true'
      with:
        path: ${{ runner.temp }}/kcrd
        key: ${{ steps.cache.outputs.cache-primary-key }}
    - name: kcrd check
      shell: bash
      env:
        KCRD: ${{ runner.temp }}/kcrd/bin/kcrd
        CHECKED: ${{ inputs.path }}
        BASE_REF: ${{ inputs.base-ref }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: bash "$GITHUB_ACTION_PATH/run"
