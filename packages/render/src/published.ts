// Drawing as the library has it, in `magic-square/draw`. Everything here is kept working in later releases.

import { Mistake } from '@magic-square/core/errors';
import type { Table } from '@magic-square/core/grid';
import { isGrid, sumTexts } from '@magic-square/core/grid';
import { type LocaleOption, speaking } from '@magic-square/core/locale';
import { type Rows, tableOf } from '@magic-square/core/rows';
import type { Words } from '@magic-square/words';
import type { Style, ThemeName } from './choices.js';
import { STYLES, THEME_NAMES } from './choices.js';
import { drawSquare, layersOf } from './draw/square.js';
import { toPng } from './output/png.js';
import { toSvg } from './output/svg.js';
import type { Scene } from './scene.js';

export interface DrawOptions extends LocaleOption {
  readonly style?: Style | undefined;
  readonly theme?: ThemeName | undefined;
}

export function drawPng(square: Table | Rows, options: DrawOptions = {}): Uint8Array {
  return toPng(speaking(options, (words) => sceneOf(tableOf(square), options, words)));
}

export function drawSvg(square: Table | Rows, options: DrawOptions = {}): string {
  return new TextDecoder().decode(
    toSvg(speaking(options, (words) => sceneOf(tableOf(square), options, words))),
  );
}

/** The caption names a sum only if every line has it. */
function sceneOf(table: Table, { style = 'plain', theme = 'light' }: DrawOptions, words: Words): Scene {
  if (!STYLES.includes(style))
    throw new Mistake({ code: 'option-not-offered', name: 'style', values: STYLES });
  if (!THEME_NAMES.includes(theme))
    throw new Mistake({ code: 'option-not-offered', name: 'theme', values: THEME_NAMES });
  const [sum, another] = new Set(sumTexts(table));
  const isMagic = another === undefined && !(isGrid(table) && table.cells.includes(null));
  const caption = { title: `${table.n} × ${table.n}`, detail: isMagic ? words.pictures.sum(sum) : '' };
  return drawSquare(table, { caption, theme, ...layersOf(style, table) });
}
