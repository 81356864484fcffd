import { channels, mix } from '../colour.js';
import type { Colour } from '../scene.js';

/** Coverage runs from 0 to this. Eight levels give smooth edges and keep the palette and the file small. */
export const OPAQUE = 7;

/** One index of a byte is left free, for "unchanged" in an animation. */
export const MOST_COLOURS = 255;

/** The colours of a picture, gathered as they are needed. When it is full, the nearest one stands in. */
export class Palette {
  readonly colours: Colour[] = [];
  readonly #indexes = new Map<Colour, number>();
  readonly #inks = new Map<Colour, Ink>();

  indexOf(colour: Colour): number {
    let index = this.#indexes.get(colour);
    if (index === undefined) {
      index = this.colours.length < MOST_COLOURS ? this.colours.push(colour) - 1 : this.#nearest(colour);
      this.#indexes.set(colour, index);
    }
    return index;
  }

  ink(colour: Colour): Ink {
    const ink = this.#inks.get(colour) ?? new Ink(this, colour);
    this.#inks.set(colour, ink);
    return ink;
  }

  #nearest(colour: Colour): number {
    const wanted = channels(colour);
    const distances = this.colours.map((each) =>
      Math.hypot(...channels(each).map((value, i) => value - wanted[i])),
    );
    return distances.indexOf(Math.min(...distances));
  }
}

/** A colour that can be laid partly over another. */
export class Ink {
  readonly #palette: Palette;
  readonly #colour: Colour;
  readonly #blends = new Int16Array(256 * (OPAQUE + 1)).fill(-1);

  constructor(palette: Palette, colour: Colour) {
    this.#palette = palette;
    this.#colour = colour;
  }

  over(index: number, coverage: number): number {
    const key = index * (OPAQUE + 1) + coverage;
    if (this.#blends[key] < 0) {
      this.#blends[key] = this.#palette.indexOf(
        mix(this.#palette.colours[index], this.#colour, coverage / OPAQUE),
      );
    }
    return this.#blends[key];
  }
}
