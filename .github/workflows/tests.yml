name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    # Debian, because Ubuntu has Chromium only as a snap.
    container: python:3.11-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run

  others:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install -e ".[dev]"
      - run: python -m playwright install chromium
      # Without CI, the tests that need qpdf, poppler or Debian's fonts are skipped, not failed.
      - run: env -u CI python -m pytest -n auto
