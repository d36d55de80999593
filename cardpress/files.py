"""Writes files whole or not at all."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path


def write_files(files: Mapping[Path, bytes]) -> None:
    """No file is replaced until all are safely on the disk."""
    drafts = {path: path.with_name(f".{path.name[:100]}.{os.getpid()}.part") for path in files}
    try:
        for path, data in files.items():
            try:
                with drafts[path].open("wb") as stream:
                    stream.write(data)
                    stream.flush()
                    os.fsync(stream.fileno())
                if path.exists():
                    shutil.copymode(path, drafts[path])
            except OSError as error:
                error.filename = path
                raise
        for path, draft in drafts.items():
            draft.replace(path)
    finally:
        for draft in drafts.values():
            if draft.exists():
                draft.unlink()
