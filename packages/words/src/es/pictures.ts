import type { Words } from '../locale.js';
import { numberList } from './answering.js';
import { lineValue } from './building.js';
import { and, capital, line } from './phrases.js';
import { difficulties, numberKinds } from './playing.js';

const PROOFS = {
  squares: (sum: string) => `; sus cuadrados suman ${sum}`,
  cubes: (sum: string) => `; sus cubos suman ${sum}`,
  products: () => '',
  bent: () => ', también en la diagonal doblada marcada',
  broken: () => ', también en la diagonal quebrada marcada',
  opposite: () => '; las parejas opuestas, como la marcada, suman igual',
};

const MARKED = { bent: 'una diagonal doblada', broken: 'una diagonal quebrada' };

export const pictures: Words['pictures'] = {
  sum: (sum) => `suma ${sum}`,
  lines: (lines, proof, margin = '') => `${lineValue(lines)}${proof ? PROOFS[proof](margin) : ''}`,
  cube: (n) => `cubo de ${n} × ${n} × ${n}`,
  layer: (number) => `capa ${number}`,
  cubeLines: { pillar: 'Un pilar, de arriba abajo', diagonal: 'Una diagonal por el centro' },
  marked: (what, working) => `${capital(typeof what === 'string' ? MARKED[what] : line(what))}: ${working}`,
  lesson: (n, method, fails) => `${n} × ${n} ${method}${fails ? ', FALLA' : ''}`,
  step: (number, of) => `paso ${number} de ${of}`,
  rule: (rule) => `${rule}.`,
};

export const sheet: Words['sheet'] = {
  title: 'Cuadrados mágicos',
  keyTitle: 'Soluciones',
  name: 'Nombre: ____________________',
  instructions:
    'Completa las casillas vacías para que cada fila, cada columna y las dos diagonales sumen lo mismo. Cada cuadrado tiene una sola solución.',
  ownInstructions:
    'Completa cada cuadrado para que cada fila, cada columna y las dos diagonales sumen lo mismo, salvo que se indique otra cosa.',
  example: 'Ejemplo resuelto',
  shaded: 'Las casillas sombreadas son las respuestas.',
  repeats: (shaded, seed) =>
    `${shaded} Con las mismas opciones, la semilla ${seed} vuelve a crear esta ficha.`,
  sum: 'Suma:',
  product: 'Producto:',
  use: (numbers, mayRepeat) =>
    `Usa los números ${numberList(numbers)}${mayRepeat ? '' : ', una vez cada uno'}.`,
  find: (letters) => `Halla ${and(letters)}.`,
  level: (difficulty) => `Nivel: ${difficulties[difficulty]}`,
  kind: ({ n, easiest, difficulty, numbers }) =>
    `${n} × ${n}, nivel ${easiest === difficulty ? '' : `de ${difficulties[easiest]} a `}${difficulties[difficulty]}, ${numberKinds[numbers]}`,
  footer: (kind, page, pages) => `${kind ? `${kind}. ` : ''}Página ${page} de ${pages}`,
  numbersAdded: (last) =>
    `No indicas los números, así que la ficha pide usar del 1 al ${last}. Para admitir otros, añade "Usa cualquier número".`,
  about: {
    example: (warning) => `El ejemplo: ${warning}`,
    puzzles: (numbers, warning) =>
      `${numbers.length > 1 ? 'Cada uno de los ejercicios' : 'Ejercicio'} ${and(numbers.map(String))}: ${warning}`,
  },
};
