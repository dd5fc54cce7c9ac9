name: Apps

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  pack:
    strategy:
      fail-fast: false
      matrix:
        # An app for Linux runs on systems as new as the one that packed it, so that one is old.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install -e ".[app]"
      - run: python packer/pack_app.py dist
      - run: python .ci/try_app.py dist/lokogen-app
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/lokogen-[0-9]*
          if-no-files-found: error

  # A draft, because whoever publishes the apps has duties under the GPL: see NOTICES.md.
  release:
    if: github.ref_type == 'tag'
    needs: pack
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: apps
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" apps/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
