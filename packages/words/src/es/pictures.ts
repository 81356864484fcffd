import type { Words } from '../locale.js';
import { lineValue } from './building.js';
import { difficulties, numberKinds } from './playing.js';

const PROOFS = {
  squares: (sum: string) => `; sus cuadrados suman ${sum}`,
  cubes: (sum: string) => `; sus cubos suman ${sum}`,
  products: () => '',
  bent: () => ', también en la diagonal doblada marcada',
  broken: () => ', también en la diagonal quebrada marcada',
  opposite: () => '; las parejas opuestas, como la marcada, suman igual',
};

export const pictures: Words['pictures'] = {
  sum: (sum) => `suma ${sum}`,
  lines: (lines, proof, margin = '') => `${lineValue(lines)}${proof ? PROOFS[proof](margin) : ''}`,
  cube: (n) => `cubo de ${n} × ${n} × ${n}`,
  layer: (number) => `capa ${number}`,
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
  keyInstructions: (seed) =>
    `Las casillas sombreadas son las respuestas. La semilla ${seed} vuelve a crear esta ficha.`,
  sum: 'Suma:',
  footer: ({ n, difficulty, numbers }, page, pages) =>
    `${n} × ${n}, nivel ${difficulties[difficulty]}, ${numberKinds[numbers]}. Página ${page} de ${pages}`,
};
