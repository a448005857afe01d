# From a tag: tests on several systems, and publishes the page, the wheels and the web file.
# UNTRIED: it has never run on GitHub, though the scripts that it calls have run elsewhere. docs/install.md says what to
# set in the repository first.
name: Release

on:
  push:
    tags: ["v*"]

concurrency:
  group: release

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        # A system on which nobody has tried the build does not hold up a release.
        include:
          - { runner: ubuntu-latest, container: "debian:12", tried: true }
          - { runner: ubuntu-latest, container: "debian:13", tried: true }
          - { runner: ubuntu-22.04 }
          - { runner: ubuntu-24.04 }
          - { runner: ubuntu-24.04-arm }
          - { runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    continue-on-error: ${{ !matrix.tried }}
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        if: ${{ !matrix.container }}
      - run: ./run solve "1,4 vs 2,3"
      - run: scripts/test
        if: runner.os == 'Linux'

  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates curl bzip2
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: scripts/build-page
      - run: scripts/build-wheel
      - run: scripts/check-wheel
      - run: scripts/build-site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - uses: actions/upload-artifact@v7
        with:
          name: downloads
          path: dist/site/downloads

  publish:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
      - uses: actions/download-artifact@v8
        with:
          name: downloads
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --notes-file CHANGELOG.md lastmove* ./*.ipynb
        env:
          GH_TOKEN: ${{ github.token }}
