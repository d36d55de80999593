// QR codes, for host kits and the caller.

import { encode } from "../../../libraries/js/qr.js";

/** Version 25 holds this many bytes. Denser codes do not scan from across a room. */
const LONGEST_ON_SCREEN = 1273;
/** Version 22 holds this many. A larger code would not fit in a host kit at a size that scans. */
export const LONGEST_ON_PAPER = 1003;

/**
 * Rows of "1" and "0" without the quiet border, or null if the link is too long.
 * @param {string} link
 */
export function qrRows(link, longest = LONGEST_ON_SCREEN) {
  const bytes = [...new TextEncoder().encode(link)];
  if (bytes.length > longest) return null;
  return encode(bytes, { ecc: "L", border: 0 }).data.map((row) => row.map(Number).join(""));
}
