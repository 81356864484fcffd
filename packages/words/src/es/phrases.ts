// The pieces that Spanish sentences are made of.
import type { MethodId } from '../en/methods.js';
import { grammarOf } from '../grammar.js';
import type { LineName, Numeral, Offset, Place, Requirement, Side } from '../nouns.js';
import { methods } from './methods.js';

const grammar = grammarOf('es');

export const { isOne, date } = grammar;

/** A conjunction changes before its own sound. `Intl` knows that of plain words, but not of the letter y or past a quote. */
const changingBefore =
  (sound: RegExp, list: typeof grammar.and, changed: string) => (items: readonly Numeral[]) => {
    const [text, last] = [list(items), `${items.at(-1)}`];
    return items.length > 1 && sound.test(last.replace(/^["(*]+/, ''))
      ? `${text.slice(0, -last.length - 2)}${changed} ${last}`
      : text;
  };

/** "x e y" */
export const and = changingBefore(/^(?:[ií]|h[ií](?![ae])|y(?!\p{L}))/iu, grammar.and, 'e');

/** "7 u 11" */
export const or = changingBefore(/^(?:h?[oó]|8|11(?:\d{3})*(?!\d))/i, grammar.or, 'u');

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count} ${isOne(count) ? one : many}`;

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** "de la casilla", but "del 5" */
const of = (what: string) => (what.startsWith('el ') ? `d${what}` : `de ${what}`);

export const place = ({ row, column }: Place) => `fila ${row}, columna ${column}`;

/** To follow a preposition. */
export const cell = (at: Place) => `la ${place(at)}`;

/** To be the subject of a sentence. */
export const theCell = (at: Place) => `la casilla de ${cell(at)}`;

/** Always feminine, with its article. */
export function line({ kind, index }: LineName): string {
  if (kind === 'diagonal') return 'la diagonal principal';
  if (kind === 'antidiagonal') return 'la diagonal secundaria';
  return `la ${kind === 'row' ? 'fila' : 'columna'} ${index + 1}`;
}

export function plainLine(name: LineName): string {
  if (name.kind === 'diagonal') return 'la diagonal que baja desde la izquierda';
  return name.kind === 'antidiagonal' ? 'la diagonal que baja desde la derecha' : line(name);
}

const SIDES = { left: 'izquierda', right: 'derecha' };

export const towards = (side: Side) => `hacia la ${SIDES[side]}`;

const vertical = (rows: number) => (rows < 0 ? 'arriba' : 'abajo');
const horizontal = (columns: number) => SIDES[columns < 0 ? 'left' : 'right'];

/** As it is typed: "arriba 1, derecha 1" */
export function move([rows, columns]: Offset, eitherSide = false): string {
  const side = eitherSide ? 'izquierda o derecha' : horizontal(columns);
  const legs = [
    ...(rows === 0 ? [] : [`${vertical(rows)} ${Math.abs(rows)}`]),
    ...(columns === 0 ? [] : [`${side} ${Math.abs(columns)}`]),
  ];
  return legs.join(', ') || 'sin moverse';
}

/** As it is said: "2 casillas hacia abajo y 1 a la derecha" */
export function going([rows, columns]: Offset): string {
  const first = counted(Math.abs(rows || columns), 'casilla');
  if (rows === 0) return columns === 0 ? first : `${first} a la ${horizontal(columns)}`;
  const second = columns === 0 ? '' : ` y ${Math.abs(columns)} a la ${horizontal(columns)}`;
  return `${first} hacia ${vertical(rows)}${second}`;
}

/** Where a move from `what` ends: "debajo del 5" */
export function beside(offset: Offset, what: string): string {
  const [rows, columns] = offset;
  if (rows === 1 && columns === 0) return `debajo ${of(what)}`;
  if (rows === -1 && columns === 1) return `arriba y a la derecha ${of(what)}`;
  return `${going(offset)} desde ${what}`;
}

export const requirementNames: Record<Requirement, string> = {
  pandiagonal: 'pandiagonal',
  associative: 'asociativo',
};

export const quantities = { sum: 'la suma', product: 'el producto', numbers: 'los números' };

export const methodName = (method: MethodId) => methods[method].names[0];

/** A noun with a method's shown name: "método siamés", but "método del caballo" */
export function called(noun: string, name: string): string {
  const method = Object.values(methods).find(({ names }) => names[0] === name);
  return `${noun} ${method?.afterNoun ?? name}`;
}
