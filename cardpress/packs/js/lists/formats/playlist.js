// M3U playlists: the song is the square, and its artist the note.
// Twin of packs/lists/formats/playlist.py.

import { splitInTwo, countRepeats } from "../halves.js";
import { matches, pattern, rewrite } from "../dialects.js";
import { count, mostly } from "../counting.js";
import { MOST_ROWS, cellsOf, firstLines, numberedLines, rowOf, tooManyCells } from "../rows.js";
import { clean } from "../../text.js";

/** @param {string} text */
export const isPlaylist = (text) =>
  matches("m3u")(text) ||
  mostly(firstLines(text), (line) => matches("song_path")(line.slice(-300)), 0.9);

/**
 * @param {string} text
 * @returns {import("../rows.js").SourceRows}
 */
export function readPlaylist(text) {
  /** Each has its line, its name as a player shows it, and the name of its file. */
  const all = [];
  let awaitsFile = false;
  for (const { line, content } of numberedLines(text)) {
    const found = pattern("m3u_track").exec(content);
    if (found) {
      all.push({ line, name: clean(found[1]), stem: "" });
      awaitsFile = true;
    } else if (content && !content.startsWith("#")) {
      if (!awaitsFile) all.push({ line, name: "", stem: "" });
      const track = all[all.length - 1];
      track[track.name ? "stem" : "name"] = clean(rewrite("song_file", content));
      awaitsFile = false;
    }
    if (all.length > MOST_ROWS) throw tooManyCells(line);
  }
  const tracks = all
    .filter(({ name }) => name)
    .map((track) => ({ ...track, pair: splitInTwo(track.name, pattern("song_divider")) }));
  const songFirst = isSongFirst(
    tracks.flatMap(({ pair, stem }) => (pair ? [[...pair, stem]] : [])),
  );
  const rows = tracks.map(({ line, name, pair }) =>
    rowOf(line, cellsOf(pair ?? (songFirst ? [name, ""] : ["", name]), true)),
  );
  const title = clean(pattern("m3u_title").exec(text)?.[1] ?? "");
  return { rows, isExport: true, title, roles: songFirst ? ["text", "note"] : ["note", "text"] };
}

/**
 * Most players write "Artist - Song", and iTunes the reverse. A file is named for its song.
 * @param {string[][]} tracks
 */
function isSongFirst(tracks) {
  const named = (/** @type {number} */ side) =>
    count(tracks, (track) => track[2].includes(track[side]));
  const repeated = (/** @type {number} */ side) => countRepeats(tracks.map((track) => track[side]));
  return (named(0) - named(1) || repeated(1) - repeated(0)) > 0;
}
