import { say } from '../facts.js';
import type { Words } from '../locale.js';
import { added, chain } from '../notation.js';
import type { LineName } from '../nouns.js';
import { lessons } from './lessons.js';
import { and, capital, cell, going, plainLine as line, place, theCell } from './phrases.js';
import { deductionsNaming, progress } from './solving.js';

const deductions = deductionsNaming(line);

export const modes: Words['modes'] = {
  'row-sums': 'Suma la línea',
  'odd-line-out': 'La fila intrusa',
  'magic-or-not': 'Mágico o no',
  'missing-number': 'El número que falta',
  'find-the-swap': 'Números intercambiados',
  'magic-constant': 'Constante mágica',
  'next-move': 'Siguiente paso',
};

export const skills: Words['skills'] = {
  ...modes,
  'fill-in': 'Complétalo',
  'build-it-yourself': 'Constrúyelo tú',
};

/** Each can follow "nivel". */
export const difficulties: Words['difficulties'] = {
  beginner: 'principiante',
  easy: 'fácil',
  medium: 'medio',
  hard: 'difícil',
};

export const numberKinds: Words['numberKinds'] = {
  // At school, "enteros" are the numbers with a sign.
  whole: 'números naturales',
  negatives: 'negativos',
  decimals: 'decimales',
  fractions: 'fracciones',
};

const verbatim = ({ text }: { text: string }) => text;

const addedLine = ({ line: name, terms }: { line: LineName; terms: readonly number[] }) =>
  `${capital(line(name))}: ${added(terms)}`;

export const questions: Words['questions'] = {
  ...deductions,
  ...lessons,
  verbatim,

  'ask-line-sum': ({ line: name }) => `¿Cuánto suma ${line(name)}?`,
  'line-sum': addedLine,

  'ask-odd-row': ({ sum }) =>
    sum === undefined ? 'Todas las filas suman lo mismo, menos una. ¿Cuál es?' : `¿Qué fila no suma ${sum}?`,
  row: ({ row }) => `Fila ${row}`,
  'line-misses': (addition) => `${addedLine(addition)}, no ${addition.sum}`,

  'ask-if-magic': '¿Es mágico este cuadrado? Todas las filas, columnas y diagonales deben sumar lo mismo.',
  magic: 'Es mágico',
  'not-magic': 'No es mágico',
  'line-agrees': (addition) => `${addedLine(addition)}, como todas las demás líneas`,

  'ask-missing': ({ sum }) =>
    `Este cuadrado es mágico${sum === undefined ? '' : ` y cada línea suma ${sum}`}. ¿Qué número va en el signo de interrogación?`,

  'ask-swap': ({ sum }) =>
    `En un cuadrado mágico${sum === undefined ? '' : ` de suma ${sum}`} se intercambiaron dos números. ¿Cuáles son?`,
  pair: ({ pair }) => and(pair),
  'swapped-back': ({ pair, line: name, terms }) =>
    `Con ${and(pair.map((value) => `el ${value}`))} de nuevo en su lugar, ${line(name)} suma ${added(terms)}`,

  'ask-constant': ({ n, first, step, last }) =>
    `Un cuadrado mágico de ${n}×${n} tiene los números ${first}, ${first + step}, ${first + 2 * step} ... ${last}. ¿Cuánto suma cada línea?`,
  'average-line': ({ n, first, last, sum }) =>
    `Cada línea suma ${n} veces el promedio: ${n} × (${chain([first, last])}) ÷ 2 = ${sum}`,

  'ask-move': ({ step, breakMove, value }) =>
    `Este recorrido avanza ${going(step)}; si se sale, entra por el lado opuesto. Si esa casilla está ocupada, va ${going(breakMove)}. ¿Dónde va el ${value}?`,
  tapped: ({ at }) => place(at),
};

export const hints: Words['hints'] = {
  verbatim,
  'look-at-line': ({ line: name }) => `Mira ${line(name)}. Solo le falta un número.`,
  'look-at-crossing': ({ lines: [a, b] }) => `Mira ${line(a)} y ${line(b)}. Comparten un hueco.`,
  'look-at-cell': ({ at }) => `Mira el hueco de ${cell(at)}.`,
  'look-again': ({ at }) => `Revisa el número que pusiste en ${cell(at)}.`,
  'look-at-corners': 'Piensa en las esquinas. ¿Cuántas líneas pasan por cada una?',
  'find-letter': ({ letter }) =>
    `Halla primero ${letter}. Busca una ecuación en la que solo aparezca ${letter}.`,
  'add-them-all': 'Empieza por sumar todos los números. A cada fila le toca una parte igual.',
  'which-corners': 'Una esquina está en tres líneas. ¿Qué números dan la suma de tres maneras distintas?',
  'which-fits': ({ at }) =>
    `Solo con uno de los números que quedan dan la suma todas las líneas que pasan por ${cell(at)}. ¿Con cuál?`,
  'find-the-total': 'Busca una línea completa, o mira el centro. Así puedes saber cuánto da cada línea.',
  'with-your-number': ({ at, fault }) =>
    `Tu número de ${cell(at)} no puede quedarse. ${say(progress, fault)}`,
  'leads-nowhere': ({ at }) =>
    `No encuentro cómo terminar el cuadrado con tu número de ${cell(at)}. Prueba con otro.`,
  'free-choice': ({ at }) =>
    `Las líneas no deciden qué va en ${cell(at)}, así que puedes elegir. Pon un número y sigue.`,
  'name-the-gap': ({ at }) =>
    `Ninguna línea lo da por sí sola. Pon una letra en ${cell(at)} y escribe con ella los otros huecos.`,
  'try-line': ({ line: name, sum, needed, at }) =>
    `A ${line(name)} le faltan ${needed} para sumar ${sum}. ¿Qué números podrían sumar eso? Prueba uno en ${cell(at)}.`,
  'try-cell': ({ at }) => `Prueba un número en ${cell(at)} y mira qué pasa.`,
  'equate-in-letters': 'Todas las líneas suman lo mismo. Escribe dos líneas con letras e iguálalas.',
  'one-that-works': ({ at, value }) => `En ${cell(at)} sirve **${value}**.`,
  'no-further': 'Aquí las pistas no llegan más lejos. El último paso es tuyo.',
  'sum-shown': ({ line: name, sum }) =>
    `${capital(line(name))} está completa, así que cada línea suma ${sum}.`,
  'gap-equation': ({ line: name, sum, others }) =>
    `Los otros números de ${line(name)} suman ${others}. ¿Cuánto es ${chain([sum, others], '-')}?`,
  'crossing-equation': ({ lines: [a, b], totals, at }) =>
    `${capital(line(a))} lleva ${totals[0]} y ${line(b)} lleva ${totals[1]}. Su hueco común suma lo mismo a las dos, así que ${theCell(at)} pone la diferencia. ¿Cuánto es ${chain(totals, '-')}?`,
  'hint-value': ({ at, value }) => `Así que en ${cell(at)} va el **${value}**.`,
  deduction: ({ step, at }) =>
    `${say(deductions, step)}${at && !('at' in step) ? `, en ${cell(at)}` : ''}.`.replace('?.', '?'),
};
