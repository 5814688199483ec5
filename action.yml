name: misnomer
description: Reviews the names that a change declares.
branding:
  icon: tag
  color: purple

inputs:
  threshold:
    description: Report a name whose confidence is below this. Overrides the config file, whose default is 0.3.
    default: ''
  fail-under:
    description: Report it as an error below this. Overrides the config file, whose default is 0.05.
    default: ''
  comment:
    description: Post a review on the pull request (true), or only annotate (false).
    default: 'true'
  fail:
    description: Fail the step when there is an error (true), which makes it a gate.
    default: 'false'
  config:
    description: The config file, relative to working-directory. Defaults to .misnomer.yml at the repository root.
    default: ''
  working-directory:
    description: The folder to review, which is the checkout or a part of it.
    default: .
  sarif:
    description: Also write the findings as SARIF to this file, relative to working-directory.
    default: ''
  token:
    description: The token that reads the repository and comments.
    default: ${{ github.token }}

outputs:
  checked:
    description: How many new names were scored.
    value: ${{ steps.review.outputs.checked }}
  findings:
    description: How many findings there are.
    value: ${{ steps.review.outputs.findings }}
  errors:
    description: How many of the findings are errors.
    value: ${{ steps.review.outputs.errors }}
  warnings:
    description: How many of the findings are warnings.
    value: ${{ steps.review.outputs.warnings }}
  skipped:
    description: How many source files could not be reviewed.
    value: ${{ steps.review.outputs.skipped }}

runs:
  using: composite
  steps:
    - name: Download misnomer
      id: download
      shell: bash
      env:
        ACTION_PATH: ${{ github.action_path }}
      run: bash "$ACTION_PATH/.github/scripts/download.sh"

    - name: Restore an earlier build
      id: cache
      if: steps.download.outputs.build-key != ''
      uses: actions/cache/restore@v5
      with:
        path: ${{ steps.download.outputs.binary }}
        key: ${{ steps.download.outputs.build-key }}

    # setup-go changes the Go of later steps too, so it is the last resort.
    - name: Install Go
      if: steps.download.outputs.needs-go == 'true' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/setup-go@v6
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false

    - name: Build misnomer
      if: steps.download.outputs.build-key != '' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      env:
        ACTION_PATH: ${{ github.action_path }}
        MISNOMER: ${{ steps.download.outputs.binary }}
      run: |
        # The job's Go settings are meant for the project under review.
        unset GOOS GOARCH GOFLAGS GOEXPERIMENT
        cd "$ACTION_PATH"
        CGO_ENABLED=1 GOTOOLCHAIN=auto GOWORK=off go build -buildvcs=false -o "$MISNOMER" ./cmd/misnomer

    # Saved before the review, since a job that fails saves nothing at its end.
    - name: Save the build
      if: steps.download.outputs.build-key != '' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.download.outputs.binary }}
        key: ${{ steps.download.outputs.build-key }}

    - name: Review names
      id: review
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        MISNOMER: ${{ steps.download.outputs.binary }}
        GITHUB_TOKEN: ${{ inputs.token }}
        THRESHOLD: ${{ inputs.threshold }}
        FAIL_UNDER: ${{ inputs.fail-under }}
        COMMENT: ${{ inputs.comment }}
        FAIL: ${{ inputs.fail }}
        CONFIG: ${{ inputs.config }}
        SARIF: ${{ inputs.sarif }}
      run: |
        case $FAIL in
          true | True | TRUE) gate=1 ;;
          false | False | FALSE) gate=0 ;;
          *) echo "::error title=misnomer::The input 'fail' must be true or false."; exit 2 ;;
        esac
        status=0
        "$MISNOMER" github "--comment=$COMMENT" ${THRESHOLD:+"--threshold=$THRESHOLD"} ${FAIL_UNDER:+"--fail-under=$FAIL_UNDER"} \
          ${CONFIG:+"--config=$CONFIG"} ${SARIF:+"--sarif=$SARIF"} . || status=$?
        # Status 1 means findings. Any other failure means no review, which never passes.
        exit $((status == 1 ? gate : status))
