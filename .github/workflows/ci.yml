name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The checks name their tools by Debian 12's packages.
    container: node:20-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: git config --global --add safe.directory '*'
      - run: VECTORS='' .ci/run

  macos:
    # Its Xcode includes the Metal compiler, which is a separate download from Xcode 26 on.
    runs-on: macos-15
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: make
      - name: Conformance on the runner's virtual GPU
        run: make test-metal
      - name: The Metal, Swift and Objective-C examples
        if: ${{ !cancelled() }}
        run: make test-metal-examples
      - name: The benchmark's results (a virtual GPU's timings mean nothing)
        if: ${{ !cancelled() }}
        run: make bench-metal
      - name: The checks that need no GPU
        if: ${{ !cancelled() }}
        run: make test
