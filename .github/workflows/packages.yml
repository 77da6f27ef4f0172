name: Native packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  PYTHONUTF8: "1"
  FLET_CLI_NO_RICH_OUTPUT: "1"

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: apk, runner: ubuntu-latest }
          - { target: ipa, runner: macos-latest }
          - { target: linux, runner: ubuntu-latest }
          - { target: macos, runner: macos-latest }
          - { target: windows, runner: windows-latest }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m pip install "flet[cli]==1.0.5"
      - name: Install what Flutter needs on Linux
        if: matrix.target == 'linux'
        run: |
          sudo apt-get update
          flet --version --json | jq -r '.linux_dependencies[]' | xargs sudo apt-get install -y --no-install-recommends
      - run: flet build ${{ matrix.target }} --yes --python-version 3.13 --build-number ${{ github.run_number }} --output build/package
      # An artifact's own zip would lose the links and the programs' permissions.
      - run: tar -czf woodcraft-${{ matrix.target }}.tar.gz -C build/package .
      - uses: actions/upload-artifact@v4
        with:
          name: woodcraft-${{ matrix.target }}
          path: woodcraft-${{ matrix.target }}.tar.gz
          if-no-files-found: error
