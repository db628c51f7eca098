# Builds the pocket site and publishes it. Set the repository's Pages source to "GitHub Actions".
name: Publish the pocket site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# A publication that has begun is left to finish, so that the site is never half of two.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: pip install -e ".[pocket]"
      - run: python -m tools.pocket build/site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/site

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
