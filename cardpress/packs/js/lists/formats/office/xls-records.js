// The records that an .xls file is made of, as Microsoft's [MS-XLS] describes them.
// Python has the xlrd library for this.

const CONTINUE = 0x3c;
const [WIDE, HAS_PRONUNCIATION, HAS_RUNS] = [1, 4, 8];

/** Reads a record's fields in order, on through the records that continue it. */
export class XlsRecord {
  /**
   * @param {DataView} stream
   * @param {number} start
   */
  constructor(stream, start) {
    this.stream = stream;
    this.kind = stream.getUint16(start, true);
    this.at = start + 4;
    this.end = this.at + stream.getUint16(start + 2, true);
  }

  /** Moves into the next record if this one is used up, and says whether it did. */
  #continued() {
    if (this.at < this.end) return false;
    const next = new XlsRecord(this.stream, this.end);
    if (next.kind !== CONTINUE) throw new Error("the record is too short");
    [this.at, this.end] = [next.at, next.end];
    return true;
  }

  get hasMore() {
    return this.at < this.end || this.stream.getUint16(this.end, true) === CONTINUE;
  }

  /** @param {number} bytes */
  whole(bytes) {
    let value = 0;
    for (let place = 0; place < bytes; place++) {
      this.#continued();
      value += this.stream.getUint8(this.at++) * 256 ** place;
    }
    return value;
  }

  /** @param {number} bytes */
  skip(bytes) {
    while (bytes--) this.whole(1);
    return this;
  }

  float() {
    return this.stream.getFloat64(this.skip(8).at - 8, true);
  }

  /** A number in four bytes: a whole one or the top of a float, and perhaps in hundredths. */
  shortNumber() {
    const bits = this.whole(4);
    const float = new DataView(new ArrayBuffer(8));
    float.setUint32(0, bits & ~3);
    return (bits & 2 ? bits >> 2 : float.getFloat64(0)) / (bits & 1 ? 100 : 1);
  }

  /** A text, and where each of its fonts starts. */
  string(lengthBytes = 2) {
    const length = this.whole(lengthBytes);
    let flags = length || this.at < this.end ? this.whole(1) : 0;
    const runs = flags & HAS_RUNS ? this.whole(2) : 0;
    const pronunciation = flags & HAS_PRONUNCIATION ? this.whole(4) : 0;
    let text = "";
    while (text.length < length) {
      // Each record says again how wide the characters are.
      if (this.#continued()) flags = this.whole(1);
      text += String.fromCharCode(this.whole(flags & WIDE ? 2 : 1));
    }
    const fonts = Array.from({ length: runs }, () => ({
      start: this.whole(2),
      font: this.whole(2),
    }));
    this.skip(pronunciation);
    return { text, fonts };
  }
}

/**
 * The records of the workbook's settings or of a sheet, without those of the charts in it.
 * @param {DataView} stream
 * @param {number} start
 */
export function* recordsFrom(stream, start) {
  const [BEGIN, END] = [0x809, 0xa];
  let depth = 0;
  do {
    const record = new XlsRecord(stream, start);
    if (record.kind === BEGIN) depth++;
    if (!depth) throw new Error("nothing begins here");
    if (depth === 1) yield record;
    if (record.kind === END) depth--;
    start = record.end;
  } while (depth > 0);
}
