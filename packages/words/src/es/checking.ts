import type { Words } from '../locale.js';
import type { LineName, Numeral, Place } from '../nouns.js';
import { demands } from './answering.js';
import { and, called, cell, isOne, line, plainLine, requirementNames } from './phrases.js';

/** Each begins with its name and a colon. */
export const properties: Words['properties'] = {
  associative: 'Asociativo: las parejas de casillas opuestas respecto al centro suman lo mismo.',
  pandiagonal: 'Pandiagonal: las diagonales quebradas, que siguen por el lado opuesto, también dan la suma.',
  ultramagic: 'Ultramágico: es asociativo y pandiagonal a la vez.',
  'most-perfect':
    'Más perfecto: todos los bloques de 2×2 suman igual, y las casillas a distancia n/2 en diagonal son complementarias.',
  bordered: 'Concéntrico: sigue siendo mágico al quitar cada anillo exterior.',
  bimagic: 'Bimágico: sigue siendo mágico al elevar cada número al cuadrado.',
  trimagic: 'Trimágico: también sigue siendo mágico al elevar cada número al cubo.',
  'franklin-bent-diagonals':
    'Diagonales dobladas de Franklin: todas las diagonales en forma de V dan la suma.',
  multiplicative: 'Multiplicativo: todas las filas, columnas y diagonales tienen el mismo producto.',
  'add-multiply':
    'Aditivo y multiplicativo: todas las filas, columnas y diagonales tienen además el mismo producto.',
  'knights-tour': 'Recorrido del caballo: un caballo de ajedrez puede saltar de cada número al siguiente.',
  heterosquare: 'Heterocuadrado: no hay dos filas, columnas o diagonales con la misma suma.',
  antimagic: 'Antimágico: las sumas de las líneas son todas distintas y consecutivas.',
  'all-prime': 'De primos: todos sus números son primos.',
};

function propertyName(id: keyof typeof properties): string {
  const text = properties[id];
  return text.charAt(0).toLowerCase() + text.slice(1, text.indexOf(':'));
}

const entry = ({ value, at }: { value: string; at: Place }) => `el ${value} de ${cell(at)}`;

export const repairs: Words['repairs'] = {
  change: ({ wrong, to }) => `Cambia ${entry(wrong)} por un ${to}.`,
  swap: ({ first, second }) => `Intercambia ${entry(first)} con ${entry(second)}.`,
};

/** By core's number of each symmetry. */
const TURNS = [
  'déjalo como está',
  'refléjalo de izquierda a derecha',
  'refléjalo de arriba abajo',
  'dale media vuelta',
  'intercambia sus filas y sus columnas',
  'gíralo en sentido horario',
  'gíralo en sentido antihorario',
  'refléjalo en la diagonal secundaria',
];

const ORIENTATIONS = { same: '', rotated: ', girado', reflected: ', reflejado' };

const MOST_LISTED = 8;

function some(items: readonly Numeral[]): string {
  if (items.length <= MOST_LISTED) return and(items);
  return and([...items.slice(0, MOST_LISTED), `${items.length - MOST_LISTED} más`]);
}

const totals = (lines: readonly { line: LineName; sum: string }[]) =>
  some(lines.map((each) => `${plainLine(each.line)} da ${each.sum}`));

export const shortcomings: Words['shortcomings'] = {
  'other-sum': ({ sum, asked }) => `Las líneas suman ${sum}, pero el texto pide ${asked}.`,
  'other-product': ({ product, asked }) =>
    `El producto de las líneas es ${product}, pero el texto pide ${asked}.`,
  'products-differ': ({ product, lines }) => `Líneas que no dan el producto ${product}: ${totals(lines)}.`,
  'other-numbers': ({ absent }) =>
    `Le ${isOne(absent.length) ? 'falta el' : 'faltan los números'} ${some(absent)}, que el texto pide usar.`,
  'not-required-kind': ({ requirement }) =>
    `No es ${requirementNames[requirement]}, y el texto pide que lo sea.`,
  demand: ({ kind }) => `El texto pide esto: ${demands[kind]}.`,
  'stray-numbers': ({ strays }) => `Tiene ${some(strays)}, que el texto no pide usar.`,
  'letters-disagree': 'Sus letras no pueden valer lo que dice el texto.',
};

export const checking: Words['checking'] = {
  line,
  magic: (sum) => `Mágico: cada fila, columna y diagonal suma ${sum}.`,
  centreWrong: (centre, sum) =>
    `Mira el centro. En un 3×3 tiene que ser un tercio de la suma, y ${centre} no es un tercio de ${sum}.`,
  centreRight:
    'El centro está bien: es un tercio de la suma. Dos esquinas opuestas deben sumar el doble del centro.',
  semiMagic: (sum) =>
    `Semimágico, no del todo mágico: las filas y las columnas suman ${sum}, pero alguna diagonal no.`,
  notMagic: 'No es mágico.',
  notRight: 'No está bien.',
  rightWithoutDiagonals: 'Está bien: todas las filas y columnas coinciden, y las diagonales no cuentan.',
  inLetters({ letters, holdsFor, values, sum, magic }) {
    if (holdsFor === 'all' && !magic)
      return `Con cualquier valor de ${and(letters)}, cada fila y cada columna suma ${sum}. Las diagonales no cuentan.`;
    if (holdsFor === 'all') return `Mágico para cualquier valor de ${and(letters)}: cada línea suma ${sum}.`;
    if (holdsFor === 'none') return `No está bien con ningún valor de ${and(letters)}.`;
    const equations = Object.entries(values).map((pair) => pair.join(' = '));
    return `Solo está bien ${equations.length > 0 ? `si ${and(equations)}` : `con algunos valores de ${and(letters)}`}.`;
  },
  cube: {
    magic: (sum) => `Un cubo mágico: cada fila, columna, pilar y diagonal del cubo suma ${sum}.`,
    notMagic: (sum, { rows, columns, pillars, diagonals }) =>
      `No es un cubo mágico. Líneas que no suman ${sum}: filas ${rows}, columnas ${columns}, pilares ${pillars}, diagonales del cubo ${diagonals}.`,
    numbers: (n, isNormal) =>
      `Los leí como las ${n} capas de un cubo. ${isNormal ? 'Tiene' : 'No tiene'} los números del 1 al ${n ** 3}, una vez cada uno.`,
  },
  tallyAsAsked: (squares, wrong) =>
    `Cuadrados que están bien: ${squares - wrong.length} de ${squares}.${wrong.length > 0 ? ` Revisa: ${some(wrong)}.` : ''}`,
  multiplies: (product, isAsked) =>
    `${isAsked ? 'Mágico al multiplicar:' : 'No es mágico al sumar, pero'} el producto de cada fila, columna y diagonal es ${product}.`,
  notMultiplicative: 'No es mágico al multiplicar.',
  misses: (sum, lines) => `Líneas que no suman ${sum}: ${totals(lines)}.`,
  manyMiss: (count, sum) =>
    sum === undefined ? 'Las líneas no suman lo mismo.' : `Hay ${count} líneas que no suman ${sum}.`,
  differ: (lines) => `Las líneas tienen sumas distintas: ${totals(lines)}.`,
  tally(squares, wrong) {
    if (wrong.length === 0) return `Los ${squares === 2 ? 'dos' : squares} cuadrados son mágicos.`;
    return `Hay ${squares} cuadrados. ${isOne(wrong.length) ? 'No es mágico el' : 'No son mágicos los cuadrados'} ${some(wrong)}.`;
  },
  untested: (names) =>
    `Sin comprobar, porque hay demasiados números grandes: ${names.map(propertyName).join(', ')}.`,
  repairable: (repair) => `Con un solo cambio es mágico. ${repair}`,
  normal: (n) => `Normal: este cuadrado de ${n}×${n} tiene los números del 1 al ${n * n}, una vez cada uno.`,
  fromZero: (n) => `Cuenta desde 0: tiene los números del 0 al ${n * n - 1}, una vez cada uno.`,
  standardForm: (symmetry) =>
    symmetry === 0
      ? 'Está en la forma estándar de Frénicle.'
      : `Para ponerlo en la forma estándar de Frénicle, ${TURNS[symmetry]}.`,
  rounding:
    'Las sumas solo difieren en las últimas cifras, lo que parece un redondeo del ordenador. Imprime menos decimales.',
  repeated: (values) => `${isOne(values.length) ? 'Se repite' : 'Se repiten'}: ${some(values)}.`,
  missing: (n, values) => `Del 1 al ${n * n}, ${isOne(values.length) ? 'falta' : 'faltan'}: ${some(values)}.`,
  recognised: ({ kind, name, orientation }) =>
    `Lo reconozco: ${kind === 'method' ? called('el método', name) : name}${ORIENTATIONS[orientation]}.`,
};
