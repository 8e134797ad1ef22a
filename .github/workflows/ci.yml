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
      - name: Every check but the public vectors, which are not in the repository
        run: .ci/run

  macos:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-15, macos-26] # the newest versions that they compile are Metal 3 and Metal 4
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Apple's compiler, which is a separate download from Xcode 26 on
        if: matrix.system == 'macos-26'
        run: xcodebuild -downloadComponent MetalToolchain
      - name: Every Metal file and example, at the oldest and newest language versions
        run: make test-metal-compile
      - name: Conformance on the runner's virtual GPU
        if: ${{ !cancelled() }}
        run: make test-metal
      - name: Exact sums and atomic addition
        if: ${{ !cancelled() }}
        run: make test-metal-sums
      - name: The Metal, Swift and Objective-C examples
        if: ${{ !cancelled() }}
        run: make test-metal-examples
      - name: The benchmark's results (a virtual GPU's timings mean nothing)
        if: ${{ !cancelled() }}
        run: make bench-metal
      - name: The checks that need no GPU
        if: ${{ !cancelled() }}
        run: make all test
