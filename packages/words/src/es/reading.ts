import type { Words } from '../locale.js';
import { quote } from '../notation.js';
import type { Subject } from '../nouns.js';
import { capital, cell, counted, date, isOne, or, theCell } from './phrases.js';

const SUBJECTS = {
  order: 'El orden',
  count: 'La cantidad',
  seed: 'La semilla',
  sum: 'La suma',
  product: 'El producto',
  width: 'El ancho',
  answer: 'Tu respuesta',
  entry: 'Uno de tus números',
};

const named = (subject: Subject) =>
  typeof subject === 'string' ? SUBJECTS[subject] : `El valor de ${cell(subject)}`;

export const readingMistakes = {
  'not-a-requirement': ({ text }) =>
    `No puedo exigir ${quote(text, 40)}. Elige pandiagonal, asociativo o ambos, así: pandiagonal,asociativo.`,
  'too-large-for-requirement': ({ most }) =>
    `Si vale cualquier número, puedo exigir eso hasta el orden ${most}. Usa del 1 al n², o un cuadrado más pequeño.`,
  'input-too-long': ({ megabytes, order }) =>
    `Eso ocupa más de ${megabytes} MB. Envía un cuadrado de orden ${order} o menor, o una imagen más pequeña.`,
  'not-text': 'Eso no es un archivo de texto. Guarda el cuadrado como .txt o .csv, o pega sus números.',
  'no-square-in-picture':
    'No encontré ningún cuadrado de orden 3 a 12 en esa imagen. Tómala más cerca, de frente y con toda la cuadrícula a la vista, o escribe los números.',
  'picture-damaged':
    'Esa imagen está dañada o incompleta. Envíala de nuevo, o envía una captura de pantalla.',
  'picture-format': ({ format }) =>
    `No puedo abrir imágenes ${format}. Envía una captura de pantalla, o guárdala como JPEG.`,
  'picture-too-large': ({ megapixels }) =>
    `Esa imagen tiene más de ${megapixels} megapíxeles. Recórtala al cuadrado, o envía una captura de pantalla.`,
  'grid-too-large': ({ most }) => `Eso supera el orden ${most}, el mayor que se puede leer.`,
  'no-square': 'Ahí no hay ningún cuadrado. Escribe sus filas así: 8 1 6 / 3 5 7 / 4 9 2',
  'source-code':
    'Eso parece un programa, y nunca ejecuto código. Ejecútalo tú con el orden 5 y pega el cuadrado que imprima.',
  'several-squares': 'Ahí hay más de un cuadrado. Envíalos de uno en uno.',
  'unmatched-brackets': ({ row }) =>
    `Los corchetes no coinciden en la fila ${row}. Cierra cada fila y luego toda la lista.`,
  'empty-table': 'Esa tabla está vacía y no es cuadrada. Escribe _ en cada hueco.',
  'one-row': ({ cells, n }) =>
    `Eso es una sola fila de ${counted(cells, 'casilla')}, y un cuadrado de ${n}×${n} tiene ${n * n}. Mira si falta o sobra algún número, o separa las filas con /.`,
  'one-column': ({ text }) =>
    `La fila 1, ${quote(text)}, es una sola casilla. Separa las casillas con espacios o comas.`,
  'ragged-row': ({ number, text, cells, usual, usualRow }) =>
    `La fila ${number}, ${quote(text)}, tiene ${counted(cells, 'casilla')}, pero la fila ${usualRow} tiene ${usual}. Pon la misma cantidad en todas, y escribe _ en cada hueco.`,
  'not-square': ({ rows, columns }) =>
    `Hay ${counted(rows, 'fila')} de ${counted(columns, 'casilla')}, y eso no es un cuadrado. ${
      rows > columns
        ? `Sobra la fila ${columns + 1}: quita los encabezados y los totales, y envía un solo cuadrado.`
        : `Puede que falte la fila ${rows + 1}. Si no, quita los nombres de las filas y los totales.`
    }`,
  'in-square': ({ number, problem }) => `Cuadrado ${number}: ${problem}`,
  'cell-listed-twice': ({ at }) =>
    `${capital(theCell(at))} aparece con dos números distintos. Deja solo uno.`,
  'unreadable-set': ({ text }) =>
    `Los números ${quote(text)} no son una lista ni un intervalo. Escribe normal, cualquiera, 5,17,29 o 1..9.`,
  'set-does-not-fit': ({ given, cells, blanks }) => {
    const missing = isOne(blanks) ? 'el que falta' : `los ${blanks} que faltan`;
    return `Hay ${counted(given, 'número')}. Escribe ${isOne(cells) ? 'el único' : `los ${cells}`} del cuadrado${blanks < cells ? `, o ${missing}` : ''}.`;
  },
  'set-too-wide':
    'Esos números están demasiado separados para buscar con ellos. Usa otros más pequeños, o permite cualquier número.',
  'too-large-for-product': ({ most }) =>
    `Trabajo con productos hasta el orden ${most}. Usa un cuadrado más pequeño, o pregunta por sus sumas.`,
  'too-large-for-letters': ({ most }) =>
    `Hallo el valor de las letras hasta el orden ${most}. En un cuadrado mayor, escribe _ en cada hueco.`,
  'sum-and-product': 'Indica la suma o el producto, no los dos.',
  'product-not-positive': ({ most }) =>
    `Resuelvo cuadrados multiplicativos de números positivos con factores primos menores que ${most}. Mira si hay un cero o un signo menos.`,
  'letters-in-product':
    'No puedo usar letras repetidas ni expresiones en un cuadrado multiplicativo. Escribe _ en cada incógnita.',
  'huge-denominator':
    'El denominador común de estas fracciones es demasiado grande. Multiplícalas para que sean enteros.',
  'blank-cell': ({ at }) => `${capital(theCell(at))} está vacía. Llénala, o resuelve antes el cuadrado.`,

  'not-a-number': ({ subject, text }) =>
    `${named(subject)} es ${quote(text)}, que no es un número. Escribe números como 7, -2.5 o 3/4.`,
  'not-whole': ({ subject, text }) =>
    `${named(subject)} debe ser un número entero, y ${quote(text)} no lo es.`,
  'ambiguous-number': ({ subject, text, whole, decimal }) =>
    `${named(subject)} es ${quote(text)}, que puede ser ${or([whole, decimal])}. Quita el separador de miles, o escribe una cuarta cifra decimal.`,
  'too-many-digits': ({ subject, most }) =>
    `${named(subject)} tiene más de ${most} cifras. Usa un número más corto.`,
  'zero-denominator': ({ subject }) =>
    `${named(subject)} tiene una división entre cero. Revisa el denominador.`,

  'not-a-cell': ({ text }) =>
    `${quote(text)} no es una casilla. Indica su fila y su columna, contando desde 1, como 1,3.`,
  'not-a-date': ({ text }) =>
    `${quote(text)} no es una fecha completa con el año de cuatro cifras. Escríbela como 1887-12-22 o 22 dic 1887.`,
  'no-such-day': ({ text }) => `El día ${quote(text)} no existe. Escribe la fecha como 22 dic 1887.`,
  'ambiguous-date': ({ text, readings }) =>
    `${quote(text)} puede ser el ${date(readings[0])} o el ${date(readings[1])}. Escribe la fecha que quieres decir.`,
} satisfies Partial<Words['mistakes']>;
