// Twin of game/chance.py.

export const CODE_LETTERS = "23456789ACDEFGHJKMNPQRTVWXY";

export class Chance {
  /** @param {string} key */
  constructor(key) {
    let [a, b, c, d] = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344];
    for (const byte of new TextEncoder().encode(key)) {
      a = Math.imul(a ^ byte, 0x9e3779b1);
      b = Math.imul(b ^ a ^ (a >>> 15), 0x85ebca77);
      c = Math.imul(c ^ b ^ (b >>> 13), 0xc2b2ae3d);
      d = Math.imul(d ^ c ^ (c >>> 16), 0x27d4eb2f);
    }
    this.state = Uint32Array.of(a, b, c, d);
    for (let round = 0; round < 16; round++) this.next();
  }

  next() {
    const state = this.state;
    const [b, c] = [state[1], state[2]];
    const value = (state[0] + b + state[3]++) >>> 0;
    state[0] = b ^ (b >>> 9);
    state[1] = Math.imul(c, 9);
    state[2] = ((c << 21) | (c >>> 11)) + value;
    return value;
  }

  /** @param {number} bound */
  below(bound) {
    const limit = 0x100000000 - (0x100000000 % bound);
    for (;;) {
      const value = this.next();
      if (value < limit) return value % bound;
    }
  }

  /** @template T @param {T[]} values @param {number} count */
  sample(values, count) {
    const pool = [...values];
    for (let index = 0; index < Math.min(count, pool.length - 1); index++) {
      const other = index + this.below(pool.length - index);
      [pool[index], pool[other]] = [pool[other], pool[index]];
    }
    return pool.slice(0, count);
  }

  /** @template T @param {T[]} values */
  shuffled(values) {
    return this.sample(values, values.length);
  }
}

/** Chance that nobody can predict or repeat, from the browser's secure source. */
export class SecureChance extends Chance {
  constructor() {
    super("");
  }

  next() {
    return crypto.getRandomValues(new Uint32Array(1))[0];
  }
}

/** Five characters that are hard to misread. @param {Chance} chance */
export const randomCode = (chance) =>
  Array.from({ length: 5 }, () => CODE_LETTERS[chance.below(CODE_LETTERS.length)]).join("");

/** @param {string} key */
export const batchCode = (key) => randomCode(new Chance(`code\n${key}`));
