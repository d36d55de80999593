"""A site's git repository, as a maintainer or GitHub's web editor changes it."""

import os
import subprocess


def git(folder, *arguments, day="2027-01-05"):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    env = os.environ | {"GIT_COMMITTER_DATE": f"{day}T12:00:00Z"}
    subprocess.run(["git", *identity, *map(str, arguments)], cwd=folder, env=env, check=True)


def commit(folder, day="2027-01-05"):
    for command in (["init", "-q"], ["add", "content"], ["commit", "-qm", "An edit"]):
        git(folder, *command, day=day)
