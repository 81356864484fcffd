import type { Words } from '../../locale.js';
import { isOne, place } from '../phrases.js';

export const board: Words['bot']['board'] = {
  task: (sum) => `Cada fila, columna y diagonal debe sumar ${sum ? `**${sum}**` : 'lo mismo'}.`,
  soFar: 'Sumas hasta ahora',
  spokenTotals: ({ rows, columns, diagonals }) =>
    `Un cuadrado para completar. Hasta ahora sus filas suman ${rows.join(', ')}; sus columnas, ${columns.join(', ')}; sus diagonales, ${diagonals.join(', ')}.`,
  wrongLines: (count, sum) =>
    `❌ ${count} ${isOne(count) ? 'línea llena no da' : 'líneas llenas no dan'} ${sum ? `**${sum}**` : 'la suma'}.`,
  undo: 'Deshacer',
  hint: (cost) => `Pista${cost > 0 ? ` (-${cost})` : ''}`,
  typeAll: 'Todas',
  formTitle: (sum) => (sum ? `Cada línea suma ${sum}` : 'Todas suman lo mismo'),
  blank: (letter, at) => `${letter} · ${place(at)}`,
  lineKinds: { row: 'Fila', column: 'Columna', diagonal: '↘', antidiagonal: '↙' },
  wholeSquare: 'Cambia cada _ o pon los números que faltan',
};
