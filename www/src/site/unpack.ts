/**
 * Undoes scripts/pack.rs: LZMA with 4 bits of literal context and none of position. The published decoders take every
 * variant of the format, and weigh 9 KB or more where this weighs 1.
 */

const HEADER_BYTES = 13;
const STATES = 12;
/** States from here on follow a match, and those below follow a literal. */
const AFTER_MATCH = 7;

/** Adaptive chances of a 0 bit, out of 2,048. */
const chances = (count: number) => new Uint16Array(count).fill(1024);

class RangeDecoder {
  /** These two are unsigned, but kept as signed integers: floats would be slower. */
  private range = -1;
  private code = 0;
  private at = HEADER_BYTES;

  constructor(private readonly bytes: Uint8Array) {
    for (let count = 0; count < 5; count++) this.shift();
  }

  bit(model: Uint16Array, index: number): number {
    const chance = model[index] ?? 0;
    const bound = Math.imul(this.range >>> 11, chance);
    const bit = Number(this.code >>> 0 >= bound >>> 0);
    model[index] = bit ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    this.code = (this.code - (bound & -bit)) | 0;
    this.narrow(bit ? (this.range - bound) | 0 : bound);
    return bit;
  }

  /** Bits that are as likely 0 as 1. */
  plain(bits: number): number {
    let value = 0;
    for (let count = 0; count < bits; count++) {
      const half = this.range >>> 1;
      const bit = Number(this.code >>> 0 >= half);
      this.code = (this.code - (half & -bit)) | 0;
      this.narrow(half);
      value = value * 2 + bit;
    }
    return value;
  }

  /** A number, highest bit first, each bit modelled on those before it. */
  tree(model: Uint16Array, base: number, bits: number): number {
    let node = 1;
    while (node < 1 << bits) node = node * 2 + this.bit(model, base + node);
    return node - (1 << bits);
  }

  /** The same, lowest bit first. */
  reversedTree(model: Uint16Array, base: number, bits: number): number {
    const mirrored = this.tree(model, base, bits);
    let value = 0;
    for (let place = 0; place < bits; place++) value = value * 2 + ((mirrored >> place) & 1);
    return value;
  }

  private narrow(range: number): void {
    this.range = range;
    if (range >>> 24) return;
    this.range <<= 8;
    this.shift();
  }

  private shift(): void {
    const byte = this.bytes[this.at++];
    if (byte === undefined) throw new Error("the engine's file is cut short");
    this.code = (this.code << 8) | byte;
  }
}

/** Right after a match, a literal is modelled on the byte that would have continued it, while the two agree. */
function readLiteral(input: RangeDecoder, model: Uint16Array, previous: number, expected: number | undefined): number {
  const base = (previous >> 4) * 0x300;
  let node = 1;
  for (let place = 7; place >= 0; place--) {
    const agrees = expected !== undefined && (expected + 256) >> (place + 1) === node;
    node = node * 2 + input.bit(model, base + node + (agrees ? 256 << ((expected >> place) & 1) : 0));
  }
  return node - 256;
}

function readLength(input: RangeDecoder, model: Uint16Array): number {
  if (!input.bit(model, 0)) return 2 + input.tree(model, 8, 3);
  return input.bit(model, 1) ? 18 + input.tree(model, 24, 8) : 10 + input.tree(model, 16, 3);
}

function readDistance(input: RangeDecoder, model: Uint16Array, length: number): number {
  const slot = input.tree(model, 64 * Math.min(length - 2, 3), 6);
  if (slot < 4) return slot + 1;
  const bits = (slot >> 1) - 1;
  const least = (2 + (slot & 1)) << bits;
  if (slot < 14) return 1 + least + input.reversedTree(model, 272 + least, bits);
  return 1 + least + 16 * input.plain(bits - 4) + input.reversedTree(model, 256, 4);
}

/** Puts a distance at the head of the last four, in place of the one at `age`. */
function putFirst(recent: number[], age: number, distance: number): void {
  for (let place = age; place > 0; place--) recent[place] = recent[place - 1] ?? 0;
  recent[0] = distance;
}

export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const input = new RangeDecoder(packed);
  const out = new Uint8Array(new DataView(packed.buffer, packed.byteOffset).getUint32(5, true));
  const [literals, distances, lengths, repeatLengths] = [chances(16 * 0x300), chances(400), chances(280), chances(280)];
  const choices = chances(6 * STATES);
  const recent = [1, 1, 1, 1];
  let state = 0;
  const chosen = (choice: number) => input.bit(choices, choice * STATES + state);
  const copied = (at: number) => out[at - (recent[0] ?? 0)] ?? 0;

  for (let at = 0; at < out.length; ) {
    const afterMatch = state >= AFTER_MATCH;
    if (!chosen(0)) {
      out[at] = readLiteral(input, literals, out[at - 1] ?? 0, afterMatch ? copied(at) : undefined);
      at++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    let length = 1;
    if (!chosen(1)) {
      length = readLength(input, lengths);
      putFirst(recent, 3, readDistance(input, distances, length));
      state = afterMatch ? 10 : 7;
    } else {
      const age = chosen(2) && 1 + (chosen(3) && 1 + chosen(4));
      if (age || chosen(5)) length = readLength(input, repeatLengths);
      putFirst(recent, age, recent[age] ?? 0);
      state = afterMatch ? 11 : length > 1 ? 8 : 9;
    }
    for (const end = at + length; at < end; at++) out[at] = copied(at);
  }
  return out;
}
