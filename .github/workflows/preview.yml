# Needs no secrets and no write access, so it works for pull requests from forks.
name: Check and preview

on:
  pull_request:
    paths: ["content/**", "themes/**"]

permissions:
  contents: read

concurrency:
  group: preview-${{ github.ref }}
  cancel-in-progress: true

jobs:
  preview:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      # This is the pull request merged into its base, which is the first parent.
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: cardpress check --strict --changed-since HEAD^1 --previews previews
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: previews
          path: previews
          if-no-files-found: ignore
          retention-days: 14
