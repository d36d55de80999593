"""For the term workflow: move the seed, commit and push.

Prints `moved=true` or `moved=false`. Further arguments go to `cardpress term`.
"""

import subprocess
import sys
import time

SITE = "content/site.yaml"
# Well inside the 60 idle days after which GitHub switches a schedule off.
MOST_IDLE_DAYS = 45
BOT = (
    *("-c", "user.name=github-actions[bot]"),
    *("-c", "user.email=41898282+github-actions[bot]@users.noreply.github.com"),
)


def run(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def commit_and_push(subject: str, body: str) -> None:
    run("git", *BOT, "commit", "--allow-empty", "-m", subject, "-m", body, "--", SITE)
    run("git", "push", "--quiet")


def main() -> None:
    said = run(sys.executable, "-m", "cardpress", "term", *sys.argv[1:])
    print(said, file=sys.stderr)
    moved = bool(run("git", "status", "--porcelain", "--", SITE))
    idle_days = (time.time() - int(run("git", "log", "-1", "--format=%ct"))) / 86_400
    if moved:
        commit_and_push("Start a new term", said)
    elif idle_days > MOST_IDLE_DAYS:
        commit_and_push("Keep the term schedule running", "GitHub stops idle schedules.")
    print(f"moved={str(moved).lower()}")


if __name__ == "__main__":
    main()
