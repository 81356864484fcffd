import { widthOf } from './measure.js';

/** 0xRRGGBB */
export type Colour = number;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Point = readonly [x: number, y: number];

export interface Rect extends Box {
  readonly kind: 'rect';
  readonly colour: Colour;
}

/** Sized by the advance of a digit. The Latin font is monospaced, so its glyphs start on whole pixels. */
export interface TextRun {
  readonly kind: 'text';
  readonly text: string;
  /** The left edge. */
  readonly x: number;
  /** The middle of the digits. */
  readonly y: number;
  readonly advance: number;
  readonly bold: boolean;
  readonly colour: Colour;
}

/** A straight line with round ends. */
export interface Stroke {
  readonly kind: 'stroke';
  readonly from: Point;
  readonly to: Point;
  readonly width: number;
  readonly colour: Colour;
}

/** A square of `side` × `side` tiles, each `scale` pixels wide and coloured by its index. */
export interface Mosaic {
  readonly kind: 'mosaic';
  readonly x: number;
  readonly y: number;
  readonly side: number;
  readonly scale: number;
  readonly indexes: Uint8Array;
  readonly colours: readonly Colour[];
}

export type Shape = Rect | TextRun | Stroke | Mosaic;

/** A picture as shapes, back to front. Layout happens once here, and PNG, SVG, GIF and PDF only paint it. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly background: Colour;
  readonly shapes: readonly Shape[];
}

export function rect(box: Box, colour: Colour): Rect {
  return { kind: 'rect', ...box, colour };
}

export function stroke(from: Point, to: Point, width: number, colour: Colour): Stroke {
  return { kind: 'stroke', from, to, width, colour };
}

export interface Lettering {
  readonly advance: number;
  readonly colour: Colour;
  readonly bold?: boolean;
}

export function text(content: string, [x, y]: Point, { advance, colour, bold = false }: Lettering): TextRun {
  return { kind: 'text', text: content, x: Math.round(x), y: Math.round(y), advance, bold, colour };
}

export function centredText(content: string, [x, y]: Point, lettering: Lettering): TextRun {
  return text(content, [x - (widthOf(content) * lettering.advance) / 2, y], lettering);
}

export function outline({ x, y, width, height }: Box, thickness: number, colour: Colour): Rect[] {
  return [
    { x, y, width, height: thickness },
    { x, y: y + height - thickness, width, height: thickness },
    { x, y, width: thickness, height },
    { x: x + width - thickness, y, width: thickness, height },
  ].map((side) => rect(side, colour));
}

/** A phone shows a picture at the message's full width. With room at its sides, it leaves room for the words. */
export function widened(scene: Scene, aspect = 4 / 3): Scene {
  const width = Math.max(scene.width, Math.round(aspect * scene.height));
  const by = (width - scene.width) >> 1;
  const moved = ([x, y]: Point): Point => [x + by, y];
  const shapes = scene.shapes.map((shape) =>
    shape.kind === 'stroke'
      ? { ...shape, from: moved(shape.from), to: moved(shape.to) }
      : { ...shape, x: shape.x + by },
  );
  return { ...scene, width, shapes };
}
