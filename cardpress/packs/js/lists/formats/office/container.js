// The file system inside a file of Office 2003, as Microsoft's [MS-CFB] describes it.
// Python has olefile for this. The cfb package never returns from some damaged files.

// A larger number than this ends a chain of sectors.
const LAST_SECTOR = 0xfffffffa;
const [ENTRY_BYTES, SMALL_SECTOR_BYTES, SMALL_STREAM_BYTES] = [128, 64, 4096];

/**
 * The name and content of the first of these top-level streams that the file has, if any.
 * @param {Uint8Array} bytes
 * @param {string[]} names
 */
export function findStream(bytes, names) {
  let size = bytes[30] === 12 ? 4096 : 512;
  let body = bytes.subarray(size);
  const header = numbers(bytes.subarray(0, 512));
  // Where the table of each sector's successor is. The header has room for only part of this.
  const places = header.slice(19);
  for (let more = header[17]; more < LAST_SECTOR && places.length < body.length / size;) {
    const found = numbers(joined(body, [more], size));
    more = found.pop() ?? LAST_SECTOR;
    places.push(...found);
  }
  let table = numbers(joined(body, places.slice(0, body.length / size / (size / 4) + 1), size));
  const directory = chain(body, table, header[12], size);
  const entries = topEntries(directory);
  const name = names.find((name) => entries.has(name)) ?? "";
  const [start, length] = entries.get(name) ?? [LAST_SECTOR, 0];
  if (length && length < SMALL_STREAM_BYTES) {
    const small = chain(body, table, numbers(directory.subarray(116, 120))[0], size);
    [body, table] = [small, numbers(chain(body, table, header[15], size))];
    size = SMALL_SECTOR_BYTES;
  }
  return { name, content: chain(body, table, start, size).subarray(0, length) };
}

/** @param {Uint8Array} bytes */
const numbers = (bytes) => [...new Uint32Array(bytes.slice().buffer)];

/**
 * @param {Uint8Array} body
 * @param {number[]} places
 * @param {number} size
 */
function joined(body, places, size) {
  const bytes = new Uint8Array(places.length * size);
  places.forEach((at, nth) => bytes.set(body.subarray(at * size, (at + 1) * size), nth * size));
  return bytes;
}

/**
 * @param {Uint8Array} body
 * @param {number[]} table
 * @param {number} start
 * @param {number} size
 */
function chain(body, table, start, size) {
  const places = [];
  for (let at = start; at < LAST_SECTOR; at = table[at]) {
    if (places.length * size > body.length) throw new Error("the sectors form a circle");
    places.push(at);
  }
  return joined(body, places, size);
}

/**
 * The first sector and the length of each, by its name in small letters.
 * @param {Uint8Array} directory
 */
function topEntries(directory) {
  /** @type {Map<string, number[]>} */
  const entries = new Map();
  const waiting = numbers(directory.subarray(76, 80));
  for (const at of waiting) {
    const entry = directory.subarray(at * ENTRY_BYTES, (at + 1) * ENTRY_BYTES);
    const [name] = new TextDecoder("utf-16le")
      .decode(entry.subarray(0, 64))
      .toLowerCase()
      .split("\0");
    if (!entry.length || entries.has(name)) continue;
    entries.set(name, numbers(entry.subarray(116, 124)));
    // Its two neighbors in a search tree.
    waiting.push(...numbers(entry.subarray(68, 76)));
  }
  return entries;
}
