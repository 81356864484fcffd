import { say } from '../facts.js';
import type { Words } from '../locale.js';
import { quote } from '../notation.js';
import { cell, counted, isOne } from './phrases.js';
import { obstacles } from './solving.js';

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
