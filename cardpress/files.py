"""Writes files whole, and together or not at all."""

import errno
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path


def write_files(files: Mapping[Path, bytes], renames: Mapping[Path, Path] | None = None) -> None:
    """Write every file and make every rename, or on any failure leave all as it was.

    The old files leave before a new one arrives, and the first of `files` leaves first and arrives
    last. So even a power cut cannot leave old beside new, or the first without the others.
    """
    renames = renames or {}
    drafts = {
        path: path.with_name(f".{path.name[:50]}.{os.getpid()}.{n}.part")
        for n, path in enumerate(files)
    }
    # One file alone is replaced in a single step, and needs no backup.
    is_alone = len(files) == 1 and not renames
    backups = {
        path: path.with_stem(f"{path.stem[:50]}-replaced-{os.getpid()}-{n}")
        for n, path in enumerate(files)
        if not is_alone and path not in renames and os.path.lexists(path)
    }
    arrivals = {drafts[path]: path for path in reversed(drafts)}
    try:
        for path, data in files.items():
            with _blaming(path):
                _write_draft(drafts[path], data, path)
        _rename_all({**backups, **renames}, arrivals)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
    for backup in backups.values():
        backup.unlink()


def _write_draft(draft: Path, data: bytes, path: Path) -> None:
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
    with draft.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    if path.exists():
        shutil.copymode(path, draft)


def _rename_all(departures: Mapping[Path, Path], arrivals: Mapping[Path, Path]) -> None:
    begun = []
    try:
        for old, new in {**departures, **arrivals}.items():
            # Noted first, since Ctrl-C can come between a rename and the next line.
            begun.append((old, new))
            with _blaming(new if old in arrivals else old):
                old.replace(new)
    except BaseException:
        if len(departures) + len(arrivals) > 1:
            for old, new in reversed(begun):
                if not os.path.lexists(old):
                    new.replace(old)
        raise


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """Names the user's file in an error, and not its draft."""
    try:
        yield
    except OSError as error:
        error.filename = path
        raise
