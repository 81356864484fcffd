import { Mistake } from '@magic-square/core/errors';
import { PDFDocument } from '@napi-rs/canvas';
import { css } from '../colour.js';
import { baselineOf, canvasFont } from '../font.js';
import type { Rect, TextRun } from '../scene.js';
import { hasGlyph } from './glyphs.js';

/** Measured in points, 72 to the inch. */
export interface Page {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly (Rect | TextRun)[];
}

export function toPdf(title: string, pages: readonly Page[]): Uint8Array {
  refuseMissingGlyphs(pages);
  const document = new PDFDocument({ title, creator: 'magic-square' });
  for (const { width, height, shapes } of pages) {
    const context = document.beginPage(width, height);
    for (const shape of shapes) {
      context.fillStyle = css(shape.colour);
      if (shape.kind === 'rect') {
        context.fillRect(shape.x, shape.y, shape.width, shape.height);
      } else {
        context.font = canvasFont(shape);
        context.fillText(shape.text, shape.x, baselineOf(shape));
      }
    }
    document.endPage();
  }
  // Copied out of native memory, which cannot be passed between threads.
  return Uint8Array.from(document.close());
}

/** A page may hold a user's text, and what our fonts lack would be printed as a box. */
function refuseMissingGlyphs(pages: readonly Page[]): void {
  const texts = pages.flatMap(({ shapes }) =>
    shapes.map((shape) => (shape.kind === 'text' ? shape.text : '')),
  );
  const missing = [...new Set(texts.join(''))].filter((character) => !hasGlyph(character));
  if (missing.length > 0) throw new Mistake({ code: 'cannot-print', text: missing.join(' ') });
}
