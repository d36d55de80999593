# Press "Run workflow" when a term begins. It is safe to press at any time.
name: New term

on:
  workflow_dispatch:
  workflow_call:
    inputs:
      if-due:
        description: Leave a seed that is not an earlier term's
        type: boolean

permissions: {}

jobs:
  term:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency:
      group: term
    permissions:
      contents: write
      actions: write
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup
        with:
          browser: "false"
      - name: Move the seed, and publish it
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
          IF_DUE: ${{ inputs.if-due && '--if-due' || '' }}
        run: |
          said=$(cardpress term ${IF_DUE:+"$IF_DUE"})
          echo "$said" >> "$GITHUB_STEP_SUMMARY"
          git add content/site.yaml
          if git diff --cached --quiet; then exit 0; fi
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git commit --quiet -m "Start a new term" -m "$said"
          if git push --quiet; then
            # A workflow's own push starts no other workflow, but a dispatch does.
            gh workflow run deploy.yml --ref "$GITHUB_REF_NAME"
          else
            # No workflow's token can pass branch protection, so a person merges the change.
            git push --quiet --force origin HEAD:refs/heads/new-term
            request="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/compare/$GITHUB_REF_NAME...new-term?expand=1"
            echo "**One step is left:** [open the pull request]($request) and merge it." >> "$GITHUB_STEP_SUMMARY"
            echo "::error::$GITHUB_REF_NAME refused the push. Open and merge $request"
            exit 1
          fi
