import type { Words } from '../../locale.js';
import { isOne, place } from '../phrases.js';

export const board: Words['bot']['board'] = {
  task: (sum) => `Cada fila, columna y diagonal debe sumar ${sum ? `**${sum}**` : 'lo mismo'}.`,
  soFar: (multiplies) => `${multiplies ? 'Productos' : 'Sumas'} hasta ahora`,
  spokenTotals: ({ rows, columns, diagonals }) =>
    `Un cuadrado para completar. Hasta ahora sus filas dan ${rows.join(', ')}; sus columnas, ${columns.join(', ')}${diagonals.length > 0 ? `; sus diagonales, ${diagonals.join(', ')}` : ''}.`,
  wrongLines: (count, sum) =>
    `❌ ${count} ${isOne(count) ? 'línea llena no da' : 'líneas llenas no dan'} ${sum ? `**${sum}**` : 'la suma'}.`,
  undo: 'Deshacer',
  hint: (cost) => `Pista${cost > 0 ? ` (-${cost})` : ''}`,
  typeAll: 'Todas',
  formTitle: (sum, multiplies) =>
    sum
      ? `Cada línea ${multiplies ? 'da' : 'suma'} ${sum}`
      : `Todas ${multiplies ? 'dan' : 'suman'} lo mismo`,
  blank: (letter, at) => `${letter} · ${place(at)}`,
  lineKinds: { row: 'Fila', column: 'Columna', diagonal: '↘', antidiagonal: '↙' },
  own: {
    heading: '**Tu cuadrado**',
    task: 'Rellena los huecos con los botones de abajo.',
    solved: (total) => `✅ **¡Lo terminaste!** Cada línea da ${total}.`,
  },
  wholeSquare: 'Cambia cada _ o pon los números que faltan',
};
