const SPACE = 0x20;

/** "0000" to "9999", each as four bytes in one little-endian word. */
const ZERO_PADDED = new Uint32Array(10_000);
/** The same with spaces for the leading zeros. Entry 0 is all spaces. */
const SPACE_PADDED = new Uint32Array(10_000);
const DIGIT_COUNT = new Uint8Array(10_000);

SPACE_PADDED[0] = 0x20202020;
ZERO_PADDED[0] = 0x30303030;
let tabulated = 1;

/** Fills the tables as far as needed, so that a small square does not pay for a large one. */
function tabulate(largest: number): void {
  for (; tabulated <= Math.min(largest, 9999); tabulated++) {
    const head = (tabulated / 10) | 0;
    const lastDigit = (0x30 + (tabulated % 10)) << 24;
    ZERO_PADDED[tabulated] = (ZERO_PADDED[head] >>> 8) | lastDigit;
    SPACE_PADDED[tabulated] = (SPACE_PADDED[head] >>> 8) | lastDigit;
    DIGIT_COUNT[tabulated] = DIGIT_COUNT[head] + 1;
  }
}

/** Writes are four bytes wide, and the next one covers what was not meant. The last needs room to spill. */
const OVERRUN = 4;

/** ASCII output, written straight into a buffer. Numbers run from 1 to 99,999,999. */
export class ByteWriter {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  #length = 0;

  constructor(capacity: number, largestNumber: number) {
    tabulate(largestNumber);
    this.#bytes = new Uint8Array(capacity + OVERRUN);
    this.#view = new DataView(this.#bytes.buffer);
  }

  text(ascii: string): void {
    for (let i = 0; i < ascii.length; i++) this.#bytes[this.#length++] = ascii.charCodeAt(i);
  }

  /** Each number right-aligned in `width`, or as it comes when that is 0. The separator has at most four bytes. */
  numbers(values: Uint32Array, width: number, separator: string): void {
    const view = this.#view;
    const separatorWord = [...separator].reduce((word, char, i) => word | (char.charCodeAt(0) << (8 * i)), 0);
    const separatorLength = separator.length;
    let at = this.#length;
    for (let i = 0; i < values.length; i++) {
      const value = values[i] | 0;
      const high = (value / 10_000) | 0;
      const low = value - high * 10_000;
      let size = width || (high > 0 ? DIGIT_COUNT[high] + 4 : DIGIT_COUNT[low]);
      for (; size > 8; size--) view.setUint8(at++, SPACE);
      const tail = high > 0 ? ZERO_PADDED[low] : SPACE_PADDED[low];
      if (size > 4) {
        view.setUint32(at, SPACE_PADDED[high] >>> (64 - 8 * size), true);
        view.setUint32(at + size - 4, tail, true);
      } else {
        view.setUint32(at, tail >>> (32 - 8 * size), true);
      }
      view.setUint32(at + size, separatorWord, true);
      at += size + separatorLength;
    }
    this.#length = at - separatorLength;
  }

  finish(): Uint8Array {
    return this.#bytes.subarray(0, this.#length);
  }
}
