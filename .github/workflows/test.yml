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
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - name: Fetch actionlint from conda-forge
        run: |
          "$CONDA/bin/conda" create -y -q -p .venv/actionlint --override-channels -c conda-forge actionlint
      - run: make lint-workflows test
