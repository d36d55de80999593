"""M3U playlists: the song is the square, and its artist the note.

Twin: js/lists/formats/playlist.js.
"""

from typing import NamedTuple

from cardpress.packs.dialects import pattern, rewrite
from cardpress.packs.lists.halves import count_repeats, split_in_two
from cardpress.packs.lists.rows import (
    MOST_ROWS,
    Cell,
    Row,
    SourceRows,
    first_lines,
    mostly,
    numbered_lines,
    too_many_cells,
)
from cardpress.packs.text import clean
from cardpress.problems import FileReport


class _Track(NamedTuple):
    line: int
    # As a player shows it.
    name: str = ""
    # The name of its file, without the folder and the suffix.
    stem: str = ""


def is_playlist(text: str) -> bool:
    paths = (pattern("song_path").search(line[-300:]) for line in first_lines(text))
    return bool(pattern("m3u").search(text)) or mostly(paths, 0.9)


def read_playlist(text: str, file: FileReport) -> SourceRows:
    tracks: list[_Track] = []
    awaits_file = False
    for line, content in numbered_lines(text, file):
        if found := pattern("m3u_track").match(content):
            tracks.append(_Track(line, clean(found[1])))
            awaits_file = True
        elif content and not content.startswith("#"):
            stem = clean(rewrite("song_file", content))
            start, name, _ = tracks.pop() if awaits_file else _Track(line)
            tracks.append(_Track(start, name or stem, stem if name else ""))
            awaits_file = False
        if len(tracks) > MOST_ROWS:
            raise too_many_cells(line, file)
    pairs = {t: split_in_two(t.name, pattern("song_divider")) for t in tracks if t.name}
    song_first = _is_song_first([(*pair, track.stem) for track, pair in pairs.items() if pair])
    rows = [
        Row(line, [Cell(text, True) for text in pair or ((name, "") if song_first else ("", name))])
        for (line, name, _), pair in pairs.items()
    ]
    title = clean(named[1]) if (named := pattern("m3u_title").search(text)) else ""
    roles = ["text", "note"] if song_first else ["note", "text"]
    return SourceRows(rows, is_export=True, title=title, roles=roles)


def _is_song_first(tracks: list[tuple[str, str, str]]) -> bool:
    """Most players write "Artist - Song", and iTunes the reverse. A file is named for its song."""
    votes = sum((left in stem) - (right in stem) for left, right, stem in tracks)
    lefts, rights = ([track[side] for track in tracks] for side in (0, 1))
    return (votes or count_repeats(rights) - count_repeats(lefts)) > 0
