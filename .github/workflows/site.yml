# The repository's settings must name GitHub Actions as the source of Pages.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: site

jobs:
  make:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    env:
      LOKOGEN_SITE_CACHE: /opt/site-cache
    steps:
      - run: apt-get update && apt-get install -y git python3-venv npm zstd
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v5
        with:
          path: /opt/site-cache
          key: site-${{ hashFiles('packer/web/sources.py', 'packer/web/compiling.py') }}
      - run: python3 -m venv .venv && .venv/bin/pip install -e ".[site]"
      - run: .venv/bin/python packer/pack_site.py dist/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    needs: make
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
