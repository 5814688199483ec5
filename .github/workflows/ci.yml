name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: actions/cache@v5
        with:
          path: ~/.cache/misnomer-ci
          key: ci-tools-${{ runner.os }}-${{ hashFiles('.ci/run') }}
      - run: pipx install pre-commit
      # This includes the installs, arm64 under qemu and Windows under Wine.
      - run: .ci/run
