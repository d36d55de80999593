# Runs "New term" every day. GitHub switches a schedule off, with its whole file, after 60 days
# without activity in the repository. So it has this file to itself, and the button keeps working.
name: Daily term check

on:
  schedule:
    - cron: "17 4 * * *"

permissions: {}

jobs:
  term:
    permissions:
      contents: write
      actions: write
    uses: ./.github/workflows/term.yml
    # `cardpress term --if-due` leaves a seed that was set on purpose.
    with:
      if-due: true
