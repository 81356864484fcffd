import type { Words } from '../locale.js';
import { methods } from './methods.js';
import { and, beside, cell, isOne, line, or } from './phrases.js';

/** In reading order. */
const CORNERS = [
  'arriba a la izquierda',
  'arriba a la derecha',
  'abajo a la izquierda',
  'abajo a la derecha',
];

const BLOCK_MOVES = {
  stage: 'Empieza en el bloque central de arriba',
  step: 'Ve un bloque arriba y a la derecha',
  wrap: 'Ve arriba y a la derecha, entra por el lado opuesto',
  break: 'El siguiente bloque está ocupado, así que baja uno',
};

const NO_RULE = 'No hay una regla para hacerlo a mano, pero';

const wrapping = (wraps: boolean) => (wraps ? ', entrando por el lado opuesto' : '');

function ringPattern(order: number): string {
  if (order % 2 === 1) {
    return 'abajo y derecha por turnos; luego, esquina superior derecha, lado izquierdo y esquina superior izquierda; luego, arriba e izquierda por turnos';
  }
  const fours = order > 6 ? '; luego, de cuatro en cuatro, los dos extremos frente a los dos del medio' : '';
  return `${order % 4 === 0 ? 'seis' : 'diez'} en un patrón fijo que equilibra los lados${fours}`;
}

export const lessons: Words['lessons'] = {
  'walk-start': ({ at }) => `Empieza con el 1 en ${cell(at)}.`,
  'walk-step': ({ value, step }) => `El ${value} va ${beside(step, `el ${value - 1}`)}.`,
  'walk-wrap': ({ value, step, at }) =>
    `Al ir ${beside(step, `el ${value - 1}`)} te sales del cuadrado, así que el ${value} entra por el lado opuesto, en ${cell(at)}.`,
  'walk-break': ({ value, step, blocker, breakMove, wraps }) =>
    `Al ir ${beside(step, `el ${value - 1}`)} chocas con el ${blocker}, así que el ${value} va ${beside(breakMove, `el ${value - 1}`)}${wrapping(wraps)}.`,
  'walk-starts': ({ at, works, starts }) => {
    const listed = starts.length <= 7 ? `: ${or(starts.map(({ row, column }) => `(${row},${column})`))}` : '';
    const which = isOne(starts.length) ? 'la casilla marcada' : `las ${starts.length} casillas marcadas`;
    return `Empieza con el 1 en ${cell(at)}${works ? '.' : ', aunque va a fallar.'} Las diagonales solo salen bien desde ${which}${listed}.`;
  },
  'walk-stuck': ({ value, blocker, replaces }) =>
    `El recorrido falla en el ${value}: el paso lleva al ${blocker} y el desvío al ${replaces}, así que no tiene adónde ir.`,
  'walk-misses': ({ sum, misses }) => {
    const named = misses.slice(0, 2).map((miss) => `${line(miss.line)} suma ${miss.sum}`);
    const more = misses.length - named.length;
    const rest = more > 0 ? [`${isOne(more) ? 'falla' : 'fallan'} ${more} más`] : [];
    return `El cuadrado está lleno, pero no es mágico. Cada línea debería sumar ${sum}, pero ${and([...named, ...rest])}.`;
  },

  'diamond-start': ({ value, diagonal, at }) =>
    `El impar ${value} empieza la diagonal ${diagonal} del rombo, en ${cell(at)}.`,
  'diamond-step': ({ value, from, wraps, carries }) =>
    `${carries ? `Los pares continúan la diagonal ${carries}, así que el` : 'El'} ${value} va arriba y a la derecha del ${from}${wrapping(wraps)}.`,

  'count-along': ({ row, from, to }) => `Escribe del ${from} al ${to} en la fila ${row}.`,
  'mark-diagonals': ({ n }) =>
    `Marca las dos diagonales ${n === 4 ? 'del cuadrado' : 'de cada bloque de 4×4'}.`,
  complement: ({ value, pair }) =>
    `Cambia el ${value} marcado por su complemento, ${pair} - ${value} = ${pair - value}, y el ${pair - value} por el ${value}.`,

  'tile-quarter': ({ corner, order }) =>
    `Llena el cuadrante de ${CORNERS[corner]} con el cuadrado siamés de orden ${order}.`,
  'lift-quarter': ({ corner, by }) => `Suma ${by} a cada número del cuadrante de ${CORNERS[corner]}.`,
  'swap-rows': ({ rows, columns, shifted }) =>
    `Intercambia las filas ${and(rows)} en ${isOne(columns.length) ? 'la columna' : 'las columnas'} ${and(columns)}${shifted ? ': en esta fila central se empieza una más a la derecha' : ''}.`,

  'label-blocks': ({ hasX }) =>
    `Marca con L los bloques de 2×2 hasta la fila central${hasX ? ', una fila con U y el resto con X' : ' y una fila con U'}. Intercambia la L del centro con la U de debajo.`,
  'fill-letter': ({ reachedBy, from, letter, corners }) =>
    `${BLOCK_MOVES[reachedBy]} y escribe del ${from} al ${from + 3} en forma de ${letter}: ${corners.map((corner) => CORNERS[corner]).join(', ')}.`,

  'write-multiples': ({ n }) =>
    `Escribe en la fila 1 los múltiplos de ${n} desde el 0, con la mitad derecha al revés.`,
  'exchange-halves': ({ row }) => `La fila ${row} es la fila ${row - 1} con sus dos mitades intercambiadas.`,
  'add-down': ({ column, amounts }) => `Baja por la columna ${column} sumando ${and(amounts)}.`,

  'make-core': ({ order, from, to }) =>
    `Haz un núcleo mágico de orden ${order} con los números del medio, del ${from} al ${to}.`,
  'start-ring': ({ order, from, to }) =>
    `El siguiente anillo lleva del ${from} al ${to}: ${ringPattern(order)}.`,
  'place-pair': ({ value, at, pair }) =>
    `El ${value} va en ${cell(at)}, y enfrente va ${pair} - ${value} = ${pair - value}.`,

  'number-blocks': ({ side, order }) =>
    `Divide el cuadrado en bloques de ${side}×${side} y numéralos como un cuadrado mágico de orden ${order}.`,
  'first-block': ({ side }) => `Llena el bloque 1 con un cuadrado mágico de orden ${side}.`,
  'next-block': ({ block, by }) =>
    `El bloque ${block} es el bloque ${block - 1}, sumando ${by} a cada número.`,

  'promise-normal': ({ n, sum }) =>
    `${NO_RULE} el cuadrado tiene los números del 1 al ${n * n}, una vez cada uno, y cada fila, columna y diagonal suma ${sum}.`,
  'promise-pandiagonal': ({ sum }) =>
    `${NO_RULE} cada fila, columna y diagonal suma ${sum}, incluso las diagonales quebradas, que siguen por el lado opuesto.`,
  'promise-kind': ({ method, sum }) => `${NO_RULE} cada línea suma ${sum}. ${methods[method].rule}.`,

  finished: ({ sum }) => `Cada fila, columna y diagonal suma ${sum}.`,
};
