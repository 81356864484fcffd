import type { MethodId } from '../../en/methods.js';
import type { Words } from '../../locale.js';
import { methodName } from '../phrases.js';

/** "siamés" is "siames". */
const plainName = (method: MethodId) =>
  methodName(method)
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z\d]+/g, '-');

export const files: Words['bot']['files'] = {
  square: (n, method) => `cuadrado-${n}-${plainName(method)}`,
  cube: (n) => `cubo-${n}`,
  animation: (n, method) => `explicacion-${n}-${plainName(method)}`,
  step: (number) => `explicacion-paso-${number}`,
  draft: 'tu-cuadrado',
  worksheet: 'ficha',
  key: 'soluciones',
  warnings: 'avisos',
  pupils: 'estudiantes',
  answers: 'respuestas',
  gradebook: 'calificaciones',
  questions: 'preguntas',
  chart: 'grafico',
  solution: 'solucion',
  working: 'razonamiento',
  reading: 'lectura',
  checked: 'cuadrado-comprobado',
  famous: 'cuadrado-famoso',
  wrongMove: 'movimiento-incorrecto',
  board: 'tablero',
  lesson: 'leccion',
  question: 'pregunta',
  answer: 'respuesta',
  daily: 'reto-del-dia',
  birthday: 'cuadrado-de-cumple',
};
