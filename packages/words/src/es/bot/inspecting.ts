import type { Words } from '../../locale.js';
import { privateOption } from './general.js';

const sourceOptions = (example: string) => ({
  square: `Filas como ${example}. Si no lo indicas, se abre un espacio más grande`,
  file: 'Una foto o captura del cuadrado, o un archivo de texto o CSV',
  private: privateOption,
});

export const check: Words['bot']['check'] = {
  command: {
    description: 'Comprueba si un cuadrado es mágico y qué otras propiedades tiene',
    options: sourceOptions('8 1 6 / 3 5 7 / 4 9 2'),
  },
  onPost: 'Comprobar cuadrado',
  form: { title: 'Comprobar un cuadrado', square: 'Pega el cuadrado' },
  captions: {
    magic: 'mágico',
    semiMagic: 'semimágico',
    notMagic: 'no es mágico',
    multiplicative: 'mágico al multiplicar',
  },
  solve: 'Resolver',
};

export const solve: Words['bot']['solve'] = {
  command: {
    description: 'Completa los huecos de un cuadrado mágico y muestra los pasos',
    options: {
      ...sourceOptions('8 _ 6 / _ 5 _ / 4 _ _'),
      sum: 'La suma de cada línea, si la sabes. Por ejemplo: 15, -1.5 o 7/2',
      numbers: 'normal (de 1 a n²), cualquiera, o una lista o un intervalo como 5,17,29 o -7..8',
      product: 'Para un cuadrado multiplicativo: el producto de cada línea, o ? si no lo sabes',
      hint: 'Solo una pista, sin la respuesta',
      require: 'Además debe ser pandiagonal, asociativo o ambos',
      count: 'Cuenta también las soluciones',
    },
  },
  form: {
    title: 'Resolver un cuadrado',
    square: 'Pega el cuadrado, con _ en cada hueco',
    sum: 'La suma de cada línea, si la sabes',
    numbers: 'Qué números usar, por ejemplo 1..9',
    product: 'O el producto por línea (? si no lo sabes)',
    require: '¿Debe ser pandiagonal o asociativo?',
  },
  hint: (advice) => `💡 ${advice}`,
  nextHint: 'Siguiente pista',
  workOn: (number) => (number ? `Intentar el ${number}` : 'Intentarlo yo'),
  details: 'Detalles',
  working: 'Los pasos',
  onlyHints: (isAssumed) =>
    isAssumed
      ? 'Ahora no puedo leer los ajustes de este servidor, así que solo doy pistas.'
      : 'Este servidor da pistas, no respuestas.',
  noHintInTime: 'Me rindo: se acabó el tiempo antes de encontrar el siguiente paso.',
  nothingToFill: 'No queda nada por completar. El cuadrado es mágico.',
  caption: (n) => ({ title: `${n} × ${n} resuelto`, detail: 'huecos en azul' }),
  picture: 'El cuadrado resuelto.',
  tally: (squares) => `Hay ${squares} cuadrados.`,
};

export const scan: Words['bot']['scan'] = {
  upload: 'O envía una foto',
  isThisRight: '¿Es esto lo que dice tu imagen?',
  checkMarked: (mark) => `Fíjate bien en cada casilla seguida de **${mark}**.`,
  confirm: 'Está bien',
  several: (squares) => `Veo ${squares} cuadrados en tu imagen. ¿Cuál quieres?`,
  square: (number) => `Cuadrado ${number}`,
  choose: 'Elige un cuadrado',
  checkBeforePupils:
    'Revisa lo que leí en tu imagen antes de que lo vean los estudiantes. Para corregirlo, envíalo como texto.',
  cropForOthers: 'Para los demás, recorta la imagen y envíala de nuevo.',
};

export const allInFile = 'La respuesta para cada cuadrado está en el archivo.';

export const inspectingMistakes = {
  'square-and-file': 'Envía un cuadrado o un archivo, no los dos.',
  'unreadable-attachment':
    'No puedo leer ese tipo de archivo. Envía una foto o una captura, o pega los números en /check.',
  'too-much-with-picture':
    'Es demasiado texto para acompañar una imagen. Envía solo la imagen y añade lo demás con Editar.',
  'board-gone': 'Ese tablero ya se borró. Vuelve a tocar Intentarlo yo, o pega el cuadrado en /solve.',
  'question-still-open': 'Eso revelaría la respuesta. Inténtalo cuando se cierre la pregunta.',
} satisfies Partial<Words['mistakes']>;
