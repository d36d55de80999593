# GitHub switches off a scheduled workflow after 60 days without activity in the repository.
# So the schedule has this file to itself, and each run renews it.
name: New term

on:
  schedule:
    - cron: "17 4 * * *"
  workflow_dispatch:

permissions: {}

concurrency:
  group: term

jobs:
  term:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      actions: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - name: Renew the schedule
        run: gh workflow enable term.yml
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
          cache: pip
          cache-dependency-path: requirements.txt
      - run: python -m pip install -q -r requirements.txt -e .
      - name: Move the seed, commit and push
        id: term
        run: python scripts/commit_term.py >> "$GITHUB_OUTPUT"
      # A push with this token starts no workflow, but a dispatch does.
      - if: steps.term.outputs.moved == 'true' || github.event_name == 'workflow_dispatch'
        run: gh workflow run deploy.yml --ref "$GITHUB_REF_NAME"
