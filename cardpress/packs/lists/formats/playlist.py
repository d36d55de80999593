"""M3U playlists: the song is the square, and its artist the note.

Twin: js/lists/formats/playlist.js.
"""

from cardpress.packs.dialects import pattern, rewrite
from cardpress.packs.lists.definitions import halves, repeats
from cardpress.packs.lists.rows import (
    MOST_ROWS,
    Cell,
    Row,
    SourceRows,
    first_lines,
    most,
    numbered_lines,
    too_long,
)
from cardpress.packs.text import clean
from cardpress.problems import FileReport


def is_playlist(text: str) -> bool:
    paths = (pattern("song_path").search(line[-300:]) for line in first_lines(text))
    return bool(pattern("m3u").search(text)) or most(paths, 0.9)


def read_playlist(text: str, file: FileReport) -> SourceRows:
    # Each has its line, its name as a player shows it, and the name of its file.
    tracks: list[tuple[int, str, str]] = []
    awaits_file = False
    for line, content in numbered_lines(text, file):
        if found := pattern("m3u_track").match(content):
            tracks.append((line, clean(found[1]), ""))
            awaits_file = True
        elif content and not content.startswith("#"):
            stem = clean(rewrite("song_file", content))
            start, name, _ = tracks.pop() if awaits_file else (line, "", "")
            tracks.append((start, name or stem, stem if name else ""))
            awaits_file = False
        if len(tracks) > MOST_ROWS:
            raise too_long(line, file)
    tracks = [track for track in tracks if track[1]]
    pairs = [halves(name, pattern("song_divider")) for _, name, _ in tracks]
    song_first = _is_song_first([(*p, t[2]) for p, t in zip(pairs, tracks, strict=True) if p])
    rows = [
        Row(line, [Cell(text, True) for text in pair or ((name, "") if song_first else ("", name))])
        for (line, name, _), pair in zip(tracks, pairs, strict=True)
    ]
    title = clean(named[1]) if (named := pattern("m3u_title").search(text)) else ""
    roles = ["text", "note"] if song_first else ["note", "text"]
    return SourceRows(rows, exported=True, title=title, roles=roles)


def _is_song_first(tracks: list[tuple[str, str, str]]) -> bool:
    """Most players write "Artist - Song", and iTunes the reverse. A file is named for its song."""
    votes = sum((left in stem) - (right in stem) for left, right, stem in tracks)
    return (votes or repeats([t[1] for t in tracks]) - repeats([t[0] for t in tracks])) > 0
