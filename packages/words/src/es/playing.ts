import { say } from '../facts.js';
import type { Words } from '../locale.js';
import { added, chain, quote } from '../notation.js';
import type { LineName } from '../nouns.js';
import { lessons } from './lessons.js';
import { and, capital, cell, counted, going, isOne, plainLine as line, place, theCell } from './phrases.js';
import { deductionsNaming, obstacles, progress } from './solving.js';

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

export const playingMistakes = {
  'bad-puzzle-order': ({ min, max }) => `El orden de los ejercicios va de ${min} a ${max}.`,
  'not-a-beginner-puzzle':
    'Los ejercicios de nivel principiante son de 3×3, con números naturales hasta el 20. Para otro orden u otros números, elige el nivel fácil.',
  'no-beginner-walks':
    'El nivel principiante no tiene recorridos. Elige el nivel fácil, u otro tipo de pregunta.',
  'nothing-to-rise-from':
    'Ese es el nivel más fácil para estos ejercicios. Para ir subiendo, elige terminar en uno más difícil.',
  'example-needs-two': 'Tu primer ejercicio pasa a ser el ejemplo resuelto, así que da al menos dos.',
  'sheet-title-too-long': ({ most }) => `El título de una ficha puede tener hasta ${most} caracteres.`,
  'cannot-print': ({ text }) =>
    `Mis fuentes no pueden imprimir ${quote(text)}. Usa letras del español, del inglés o del chino simplificado.`,
  'too-long-to-print': ({ text }) =>
    `${quote(text)} es demasiado largo para una casilla. Usa números más cortos.`,
  'bad-puzzle-count': ({ most }) => `Una ficha tiene de 1 a ${most} ejercicios.`,
  'wrong-number-of-entries': ({ given, blanks, cells }) =>
    `Escribiste ${counted(given, 'número')}. Escribe ${isOne(blanks) ? 'el que falta' : `los ${blanks} que faltan, fila por fila`}, o los ${cells} del cuadrado.`,
  'too-many-puzzles': ({ most }) => `Son más de ${most} cuadrados. Ponlos en varias partes.`,
  'puzzle-has-no-blank': 'No tiene nada que completar. Escribe _ en cada hueco.',
  'puzzle-too-hard': 'No me dio tiempo a encontrar una solución. Añade un número más.',
  'puzzle-impossible': ({ reason, ignored }) =>
    `${ignored ? `No entendí ${quote(ignored, 60)}, y sin eso no` : 'No'} tiene solución. ${reason ? `${say(obstacles, reason)} ` : ''}Revisa sus números y condiciones.`,
  'not-for-board':
    'Ese cuadrado no se puede poner en un tablero. Necesita una solución con números de hasta nueve cifras.',
  'no-hint-in-time':
    'No me dio tiempo a encontrar una pista. Deshaz tu último número, o pon otro más, y vuelve a pedirla.',
  'entry-too-large': ({ most }) =>
    `Ese número es demasiado grande para este cuadrado. Usa uno entre -${most} y ${most}.`,
  'clue-changed': ({ clue, at }) => `El ${clue} de ${cell(at)} ya venía dado. Vuelve a ponerlo.`,
} satisfies Partial<Words['mistakes']>;
