name: Set up cardpress
description: Installs Python, the pinned dependencies and a browser.

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v7
      with:
        python-version: "3.12"
        cache: pip
        cache-dependency-path: requirements*.txt
    - run: make setup
      shell: bash
    # The runner's own Chrome would do, but the headless shell is quicker and pinned.
    - run: .venv/bin/python -m playwright install --only-shell chromium
      shell: bash
