name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        # The oldest release of each range in `engines`, and the latest of each line.
        node: ["20.19.0", "20", "22.12.0", "22", "24"]
    steps:
      - uses: actions/checkout@v4
        with:
          # The package check installs from this repository by git, which clones it.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: bash .ci/run
