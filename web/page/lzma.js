// Unpacks a .lzma file, as `xz --format=lzma` writes it. The games are shipped so because gzip, the only form
// that every browser can unpack, makes them half as large again. The names are those of the format.

const headerSize = 13;
const even = 1 << 10; // a probability has 11 bits

/** @param {number} size */
function probabilities(size) {
  return new Uint16Array(size).fill(even);
}

class RangeDecoder {
  /** @param {Uint8Array} input */
  constructor(input) {
    this.input = input;
    this.at = headerSize + 5;
    // Both are unsigned, and kept in signed 32-bit integers.
    this.range = -1;
    this.code = new DataView(input.buffer, input.byteOffset).getInt32(headerSize + 1);
  }

  normalize() {
    if (this.range >>> 24 !== 0) return;
    if (this.at === this.input.length) throw new Error("the file is cut short");
    this.range <<= 8;
    this.code = (this.code << 8) | this.input[this.at++];
  }

  /**
   * Reads a bit by one of some probabilities, and adapts that.
   * @param {Uint16Array} table
   * @param {number} index
   */
  bit(table, index) {
    this.normalize();
    const probability = table[index];
    const bound = Math.imul(this.range >>> 11, probability);
    if (this.code >>> 0 < bound >>> 0) {
      this.range = bound;
      table[index] = probability + ((2 * even - probability) >> 5);
      return 0;
    }
    this.range = (this.range - bound) | 0;
    this.code = (this.code - bound) | 0;
    table[index] = probability - (probability >> 5);
    return 1;
  }

  /** @param {number} bits */
  direct(bits) {
    let value = 0;
    for (let i = 0; i < bits; i++) {
      this.normalize();
      this.range >>>= 1;
      const bit = this.code >>> 0 >= this.range ? 1 : 0;
      this.code = (this.code - bit * this.range) | 0;
      value = (value << 1) | bit;
    }
    return value;
  }

  /**
   * Reads a number, its highest bit first.
   * @param {Uint16Array} table
   * @param {number} start
   * @param {number} bits
   */
  tree(table, start, bits) {
    let node = 1;
    while (node >> bits === 0) node = (node << 1) | this.bit(table, start + node);
    return node - (1 << bits);
  }

  /**
   * Reads a number, its lowest bit first.
   * @param {Uint16Array} table
   * @param {number} start
   * @param {number} bits
   */
  reverseTree(table, start, bits) {
    const reversed = this.tree(table, start, bits);
    let value = 0;
    for (let i = 0; i < bits; i++) value = (value << 1) | ((reversed >> i) & 1);
    return value;
  }
}

class LengthDecoder {
  choices = probabilities(2);
  low = probabilities(16 << 3);
  middle = probabilities(16 << 3);
  high = probabilities(1 << 8);

  /**
   * @param {RangeDecoder} decoder
   * @param {number} positionState
   */
  read(decoder, positionState) {
    if (!decoder.bit(this.choices, 0)) return 2 + decoder.tree(this.low, positionState << 3, 3);
    if (!decoder.bit(this.choices, 1)) return 10 + decoder.tree(this.middle, positionState << 3, 3);
    return 18 + decoder.tree(this.high, 0, 8);
  }
}

const states = 12;
const firstStateAfterCopy = 7;
const stateAfterLiteral = [0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5];
const endMark = -1;

class Unpacker {
  output = new Uint8Array(1 << 24);
  size = 0;
  state = 0;
  /** The distances of the last four copies, less one, the latest first. */
  reps = new Int32Array(4);

  isMatch = probabilities(states << 4);
  isRep = probabilities(states);
  isOlderRep = probabilities(3 * states);
  isLongRep = probabilities(states << 4);
  slots = probabilities(4 << 6);
  nearBits = probabilities(1 << 7);
  alignBits = probabilities(1 << 4);
  matchLengths = new LengthDecoder();
  repLengths = new LengthDecoder();

  /** @param {Uint8Array} input */
  constructor(input) {
    const properties = input[0];
    this.contextBits = properties % 9;
    this.literalMask = (1 << (Math.floor(properties / 9) % 5)) - 1;
    this.positionMask = (1 << Math.floor(properties / 45)) - 1;
    this.literals = probabilities((0x300 << this.contextBits) * (this.literalMask + 1));
    this.decoder = new RangeDecoder(input);
  }

  /** Reads a literal or a copy, and returns false at the end. */
  step() {
    const { decoder, state } = this;
    const positionState = this.size & this.positionMask;
    const afterLiteral = state < firstStateAfterCopy;
    this.makeRoom();
    if (!decoder.bit(this.isMatch, (state << 4) + positionState)) {
      this.literal();
      this.state = stateAfterLiteral[state];
    } else if (!decoder.bit(this.isRep, state)) {
      const length = this.matchLengths.read(decoder, positionState);
      const distance = this.distance(length);
      if (distance === endMark) return false;
      this.putFirst(distance, 3);
      this.copy(length);
      this.state = afterLiteral ? 7 : 10;
    } else if (this.pickRep() === 0 && !decoder.bit(this.isLongRep, (state << 4) + positionState)) {
      this.copy(1);
      this.state = afterLiteral ? 9 : 11;
    } else {
      this.copy(this.repLengths.read(decoder, positionState));
      this.state = afterLiteral ? 8 : 11;
    }
    return true;
  }

  makeRoom() {
    const longestCopy = 273;
    if (this.size + longestCopy <= this.output.length) return;
    const larger = new Uint8Array(2 * this.output.length);
    larger.set(this.output);
    this.output = larger;
  }

  literal() {
    const previous = this.size > 0 ? this.output[this.size - 1] : 0;
    const context = ((this.size & this.literalMask) << this.contextBits) + (previous >> (8 - this.contextBits));
    // After a copy, the byte that it would have given next is a guess, for as long as its bits are right.
    let isGuessing = this.state >= firstStateAfterCopy;
    const guess = isGuessing ? this.output[this.size - this.reps[0] - 1] : 0;
    let node = 1;
    for (let i = 7; i >= 0; i--) {
      const guessed = (guess >> i) & 1;
      const part = isGuessing ? (1 + guessed) << 8 : 0;
      const bit = this.decoder.bit(this.literals, 0x300 * context + part + node);
      isGuessing &&= bit === guessed;
      node = (node << 1) | bit;
    }
    this.output[this.size++] = node;
  }

  /** @param {number} length */
  distance(length) {
    const { decoder } = this;
    const slot = decoder.tree(this.slots, Math.min(length - 2, 3) << 6, 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + decoder.reverseTree(this.nearBits, base - slot, bits);
    const middle = decoder.direct(bits - 4) << 4;
    return base | middle | decoder.reverseTree(this.alignBits, 0, 4);
  }

  /** Reads which of the last distances is used again, and puts that first. */
  pickRep() {
    let rep = 0;
    while (rep < 3 && this.decoder.bit(this.isOlderRep, rep * states + this.state)) rep++;
    this.putFirst(this.reps[rep], rep);
    return rep;
  }

  /**
   * @param {number} distance
   * @param {number} dropped The index of the distance that makes way.
   */
  putFirst(distance, dropped) {
    for (let i = dropped; i > 0; i--) this.reps[i] = this.reps[i - 1];
    this.reps[0] = distance;
  }

  /** @param {number} length */
  copy(length) {
    const { output, size } = this;
    const from = size - this.reps[0] - 1;
    if (from < 0 || from >= size) throw new Error("the file is damaged");
    for (let i = 0; i < length; i++) output[size + i] = output[from + i];
    this.size += length;
  }
}

/**
 * @param {Uint8Array} input
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function unpack(input) {
  const unpacker = new Unpacker(input);
  while (unpacker.step());
  return unpacker.output.subarray(0, unpacker.size);
}
