"""Every version of a content folder's packs and site.yaml, from its git history.

scripts/build_hook.py imports this before any dependency is installed.
"""

import io
import json
import os
import re
import subprocess
from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from cardpress.problems import Problem, Refusal

# A wheel has no repository, so it carries this file in its content folder.
EXPORTED = "history.json"
_FETCH_SECONDS = 600
# Anywhere in the repository, since the content folder itself may have been moved.
_FILES = (":(top,glob,icase)**/packs/*.y*ml", ":(top,glob)**/site.yaml")
_LOG = ("--first-parent", "-m", "--root", "--reverse", "--raw", "--no-abbrev", "-M", "-z")
# So that no setting of the user's changes what the log looks like.
_LOG_FORMAT = ("--format=%x01%ct", "--no-relative", "--no-show-signature", "--no-color")
# A commit's time, or a file's change in it: the new blob, its old name if renamed, and its name.
_ENTRY = re.compile(r"\x01(\d+)|:\d+ \d+ \w+ (\w+) (?:R\d+\0([^\0]+)|\w)\0([^\0]+)")


class Version(NamedTuple):
    # A file's bytes, or the keys that a built site had for it.
    source: bytes | dict[str, Any]
    # When it was replaced or deleted, as `moment` writes it. Empty if that is not known.
    until: str = ""


# Each file's versions, oldest first, by its path without the ending: "site" or "packs/<id>".
History = dict[str, list[Version]]


def moment(seconds: float) -> str:
    """Such as 2027-01-15T08:30:00, in UTC. These sort as text."""
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%S")


def read_history(content: Path) -> History:
    """Empty outside a repository. Refuses if there is a history that cannot be had whole."""
    if (content / EXPORTED).exists():
        exported = json.loads((content / EXPORTED).read_bytes())
        return {
            name: [Version(text.encode("latin-1"), until) for text, until in versions]
            for name, versions in exported.items()
        }
    folder = content.resolve()
    if not any((above / ".git").exists() for above in (folder, *folder.parents)):
        return {}
    said = _git(content, "rev-parse", "--is-shallow-repository", "--show-prefix")
    shallow, prefix = os.fsdecode(said).split("\n")[:2]
    blobs = _blobs(content, prefix)
    if blobs and shallow == "true":
        _git(content, "fetch", "--quiet", "--unshallow")
        blobs = _blobs(content, prefix)
        if _git(content, "rev-parse", "--is-shallow-repository").strip() == b"true":
            raise _incomplete(content, "the clone's remote has only a part of it too")
    data = _read_blobs(content, [blob for versions in blobs.values() for blob, _ in versions])
    return {name: [Version(data[b], until) for b, until in found] for name, found in blobs.items()}


def exported_history(content: Path) -> str:
    """What goes in the file `EXPORTED`. Latin-1 keeps any bytes as they are."""
    history = read_history(content)
    return json.dumps(history, default=lambda data: data.decode("latin-1"))


def file_at(path: Path, commit: str) -> bytes | None:
    """None if the commit has no such file."""
    try:
        return _git(path.parent, "show", "--end-of-options", f"{commit}:./{path.name}")
    except Refusal:
        return None


def changed_since(commit: str, *folders: str) -> list[Path]:
    """The files in these folders of the current one that differ from a commit."""
    diff = ("diff", "--name-only", "--relative", "-z", "--end-of-options", commit)
    try:
        names = os.fsdecode(_git(Path(), *diff, "--", *folders))
    except Refusal:
        message = f'git cannot compare with "{commit}". Check the name, and fetch it.'
        raise Refusal(message) from None
    return [Path(name) for name in names.split("\0") if name]


def _blobs(content: Path, prefix: str) -> dict[str, list[tuple[str, str]]]:
    """As `History`, with each version's blob. A renamed file has its past under both names."""
    log = _git(content, "log", *_LOG, *_LOG_FORMAT, "--ignore-missing", "HEAD", "--", *_FILES)
    files: dict[str, list[tuple[str, str]]] = defaultdict(list)
    now = ""
    for seconds, blob, old_path, path in _ENTRY.findall(os.fsdecode(log)):
        if seconds:
            now = moment(int(seconds))
            continue
        name, old_name = (
            str(PurePosixPath(one).with_suffix("")) for one in (path, old_path or path)
        )
        for ended in {name, old_name}:
            files[ended] = [(one, until or now) for one, until in files[ended]]
        if old_name != name:
            files[name] += [one for one in files[old_name] if one not in files[name]]
        # A deletion's blob is all zeros.
        if blob.strip("0"):
            files[name].append((blob, ""))
    here = re.compile(f"{re.escape(prefix)}(site|packs/[^/]+)")
    return {found[1]: blobs for name, blobs in files.items() if (found := here.fullmatch(name))}


def _read_blobs(content: Path, blobs: list[str]) -> dict[str, bytes]:
    wanted = "".join(f"{blob}\n" for blob in set(blobs)).encode()
    stream, data = io.BytesIO(_git(content, "cat-file", "--batch", stdin=wanted)), {}
    while heading := stream.readline().decode().split():
        if heading[1] == "missing":
            raise _incomplete(content, f"the object {heading[0]} is missing")
        data[heading[0]] = stream.read(int(heading[2]) + 1)[:-1]
    return data


def _git(folder: Path, *arguments: str, stdin: bytes = b"") -> bytes:
    try:
        return subprocess.run(
            ["git", *arguments],
            cwd=folder,
            input=stdin,
            env=os.environ | {"GIT_TERMINAL_PROMPT": "0"},
            capture_output=True,
            check=True,
            timeout=_FETCH_SECONDS,
        ).stdout
    except subprocess.CalledProcessError as error:
        said = error.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise _incomplete(folder, f"git {arguments[0]} said: {said}") from None
    except (OSError, subprocess.TimeoutExpired):
        raise _incomplete(folder, "git is not installed, or did not answer") from None


def _incomplete(folder: Path, why: str) -> Refusal:
    message = (
        f"printed cards need the whole git history, and it cannot be read ({why}). "
        'Use a full clone. In a workflow, give actions/checkout "fetch-depth: 0".'
    )
    return Refusal(Problem(message, folder, None, "history"))
