# Runs every check, and keeps the site that passed them.
name: Checks

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # pip cannot install from a shallow clone.
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          # The last one is the default. The build finds 3.14 beside it for the bytecode.
          python-version: |
            3.14
            3.13
      - uses: actions/cache@v6
        with:
          path: ~/.cache/outfox/packages
          key: packages-${{ hashFiles('web/outfox_web/builder/packages.py') }}
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
