name: Test

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    # The tests guard cardpress's own library, which a fork is free to change or remove.
    # A pull request from a fork runs in this repository, and so is tested.
    if: ${{ !github.event.repository.fork }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/setup
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - name: Build actionlint
        run: GOBIN="$PWD/.venv/actionlint/bin" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
      - run: make lint-workflows test-all
