// What flows down a page, and on to the next.

import { total } from '@magic-square/core/square';
import { wrap } from '../../measure.js';
import { type Lettering, type Rect, type TextRun, text } from '../../scene.js';

/** A strip of a page that is never split. Its shapes are placed from its own top. */
export interface Strip {
  readonly height: number;
  readonly shapes: readonly (Rect | TextRun)[];
}

export const heightOf = (strips: readonly Strip[]) => total(strips.map(({ height }) => height));

export const gap = (height: number): Strip => ({ height, shapes: [] });

export const sideBySide = (strips: readonly Strip[]): Strip => ({
  height: Math.max(...strips.map(({ height }) => height)),
  shapes: strips.flatMap(({ shapes }) => shapes),
});

export function oneBelowAnother(strips: readonly Strip[]): Strip {
  let height = 0;
  const shapes = strips.flatMap((strip) => {
    const top = height;
    height += strip.height;
    return strip.shapes.map((shape) => ({ ...shape, y: shape.y + top }));
  });
  return { height, shapes };
}

/** A strip for each line. Those of a numbered step hang beside its number. */
export function paragraph(content: string, x: number, width: number, lettering: Lettering): Strip[] {
  const { advance } = lettering;
  const [number] = /^\d+\. /.exec(content) ?? [''];
  const height = Math.round(2.3 * advance);
  return wrap(content.slice(number.length), Math.floor(width / advance) - number.length).map((line, i) => ({
    height,
    shapes: [text((i === 0 ? number : ' '.repeat(number.length)) + line, [x, height / 2], lettering)],
  }));
}

/** Each group stays on one page, unless it is taller than a page. */
export function paginated(groups: readonly (readonly Strip[])[], room: number): Strip[][] {
  const pages: Strip[][] = [[]];
  const parts = groups.flatMap((group) => (heightOf(group) > room ? group.map((strip) => [strip]) : [group]));
  for (const part of parts) {
    const page = pages[pages.length - 1];
    if (page.length > 0 && heightOf([...page, ...part]) > room) pages.push([...part]);
    else page.push(...part);
  }
  return pages;
}
