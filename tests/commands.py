"""Runs the command line, in this process unless a test needs one of its own."""

import contextlib
import io
import os
import subprocess
import sys

from cardpress.cli import main
from tests.shared_browser import in_thread, lending_the_browser


def _run_here(arguments, cwd):
    streams = [io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2)]
    with (
        contextlib.chdir(cwd),
        lending_the_browser(),
        contextlib.redirect_stdout(streams[0]),
        contextlib.redirect_stderr(streams[1]),
    ):
        try:
            status = in_thread(main, arguments)
        except SystemExit as usage:
            status = usage.code
    said = [stream.buffer.getvalue().decode() for stream in streams]
    return subprocess.CompletedProcess(arguments, status, *said)


def _run_apart(arguments, cwd, env, options):
    return subprocess.run(
        [sys.executable, "-m", "cardpress", *arguments],
        cwd=cwd,
        env=os.environ | {"PYTHONUTF8": "1"} | (env or {}),
        capture_output=True,
        encoding="utf-8",
        timeout=1800,
        **options,
    )


def run_cardpress(*arguments, cwd, env=None, status=0, own_process=False, **options):
    """Checks the exit status, and returns what `subprocess.run` would.

    Starting Python, its libraries and Chromium costs more than most commands, so only
    `own_process`, an `env` or an option of `subprocess.run` gets its own process and browser.
    """
    arguments = list(map(str, arguments))
    if own_process or env or options:
        result = _run_apart(arguments, cwd, env, options)
    else:
        result = _run_here(arguments, cwd)
    assert "Traceback" not in result.stderr, result.stderr
    assert result.returncode == status, result.stderr
    return result
