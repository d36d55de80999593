// QR codes for links that exist only in the browser; segno draws all the others, and the tests
// compare the two. One form is enough here: bytes, error level L and mask 0 (ISO/IEC 18004).

import { range } from "../../packs/js/model.js";

// For versions 1 to 25. Denser codes do not scan from across a room.
const BLOCKS = [1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 4, 4, 6, 6, 6, 6, 7, 8, 8, 9, 9, 10, 12];
const CHECK_BYTES = [
  7, 10, 15, 20, 26, 18, 20, 24, 30, 18, 20, 24, 26, 30, 22, 24, 28, 30, 28, 28, 28, 28, 30, 30, 26,
];
const FORMAT = 0b111011111000100;

/** Multiplies in GF(256). @param {number} a @param {number} b @returns {number} */
const times = (a, b) => (b ? (b & 1 ? a : 0) ^ times((a << 1) ^ (a & 128 ? 0x11d : 0), b >> 1) : 0);

/** Reed-Solomon. @param {number[]} data @param {number} count */
function checkBytes(data, count) {
  let divisor = [1];
  for (let root = 1; divisor.length <= count; root = times(root, 2)) {
    const before = divisor;
    divisor = [...before, 0].map((term, at) => term ^ times(before[at - 1] ?? 0, root));
  }
  const rest = [...data, ...Array(count).fill(0)];
  for (const at of range(0, data.length)) {
    const lead = rest[at];
    divisor.forEach((term, offset) => (rest[at + offset] ^= times(term, lead)));
  }
  return rest.slice(data.length);
}

/** A version's fixed patterns, with null where data goes. @param {number} version */
function frame(version) {
  const size = 17 + 4 * version;
  /** @type {(number | null)[][]} */
  const grid = range(0, size).map((y) =>
    range(0, size).map((x) => (x === 6 || y === 6 ? (x + y + 1) % 2 : null)),
  );
  const rings = (
    /** @type {number} */ x,
    /** @type {number} */ y,
    /** @type {number[]} */ shades,
  ) => {
    const reach = range(1 - shades.length, shades.length);
    for (const down of reach.filter((step) => grid[y + step])) {
      for (const across of reach.filter((step) => grid[x + step])) {
        grid[y + down][x + across] = shades[Math.max(Math.abs(down), Math.abs(across))];
      }
    }
  };
  const count = version > 1 ? Math.floor(version / 7) + 2 : 0;
  const step = 2 * Math.ceil((size - 13) / (2 * count - 2));
  const marks = range(0, count).map((index) => (index ? size - 7 - (count - 1 - index) * step : 6));
  const underFinder = [`6,6`, `6,${size - 7}`, `${size - 7},6`];
  for (const x of marks)
    for (const y of marks) if (!underFinder.includes(`${x},${y}`)) rings(x, y, [1, 0, 1]);
  for (const [x, y] of [
    [3, 3],
    [size - 4, 3],
    [3, size - 4],
  ])
    rings(x, y, [1, 1, 0, 1, 0]);

  const nearCorner = [0, 1, 2, 3, 4, 5, 7, 8];
  for (const bit of range(0, 15)) {
    const shade = (FORMAT >> bit) & 1;
    if (bit < 8) grid[nearCorner[bit]][8] = grid[8][size - 1 - bit] = shade;
    else grid[8][nearCorner[14 - bit]] = grid[size - 15 + bit][8] = shade;
  }
  grid[size - 8][8] = 1;
  let check = version << 12;
  for (const bit of range(0, 6).reverse()) if (check >> (12 + bit)) check ^= 0x1f25 << bit;
  for (const bit of range(0, version >= 7 ? 18 : 0)) {
    const [near, far] = [Math.floor(bit / 3), size - 11 + (bit % 3)];
    grid[near][far] = grid[far][near] = (((version << 12) | check) >> bit) & 1;
  }
  return grid;
}

/** @param {number} value @param {number} width */
const bitsOf = (value, width = 8) => value.toString(2).padStart(width, "0");

/** The code as rows of "1" and "0", or null if the text is too long. @param {string} text */
export function qrRows(text) {
  const bytes = [...new TextEncoder().encode(text)];
  for (const [index, blocks] of BLOCKS.entries()) {
    const grid = frame(index + 1);
    const room =
      (grid.flat().filter((shade) => shade === null).length >> 3) - blocks * CHECK_BYTES[index];
    const message = `0100${bitsOf(bytes.length, index < 9 ? 8 : 16)}${bytes.map((b) => bitsOf(b)).join("")}0000`;
    if (message.length > 8 * room) continue;

    const data = range(0, message.length, 8).map((at) => parseInt(message.slice(at, at + 8), 2));
    // Readers stop at the terminator. The filler after it is segno's, so that the two compare.
    if (data.length < room) data.push(0);
    data.push(...range(0, room - data.length).map((at) => (at % 2 ? 0x11 : 0xec)));
    const parts = range(0, blocks).map((block) =>
      data.splice(0, Math.floor((room + block) / blocks)),
    );
    const checks = parts.map((part) => checkBytes(part, CHECK_BYTES[index]));
    const stream = [parts, checks].flatMap((lists) =>
      range(0, lists[blocks - 1].length).flatMap((at) => lists.flatMap((list) => list[at] ?? [])),
    );
    place(grid, stream.map((byte) => bitsOf(byte)).join(""));
    return grid.map((row) => row.join(""));
  }
  return null;
}

/** Snakes up and down two columns at a time, from the right. @param {(number | null)[][]} grid @param {string} bits */
function place(grid, bits) {
  const rows = range(0, grid.length);
  const columns = rows.filter((x) => x !== 6).reverse();
  let next = 0;
  for (const pair of range(0, columns.length, 2)) {
    for (const y of rows.reverse()) {
      for (const x of columns.slice(pair, pair + 2)) {
        grid[y][x] ??= Number(bits[next++] ?? 0) ^ ((x + y + 1) % 2);
      }
    }
  }
}
