# Publishes dist/lastmove.html on GitHub Pages. UNTRIED: it has never run on GitHub.
# In the repository's settings, Pages must first be set to deploy from GitHub Actions.
name: Publish the page (untried)

on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12 # the one system on which the build has been tried
    permissions:
      contents: read
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates curl bzip2
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/build-page && mkdir site && cp dist/lastmove.html site/index.html && cp dist/lastmove.html site/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
