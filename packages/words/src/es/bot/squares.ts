import type { Words } from '../../locale.js';
import { quote } from '../../notation.js';
import { lineValue } from '../building.js';
import { called, counted, or, place, towards } from '../phrases.js';
import { difficulties, numberKinds } from '../playing.js';
import { choices } from './choices.js';
import { privateOption } from './general.js';

const squareOptions = {
  method: 'Cómo construirlo (auto por defecto)',
  theme: 'Los colores de la imagen',
  start: 'La primera casilla del recorrido, como fila,columna. Por ejemplo: 1,3',
  step: 'El paso del recorrido. Por ejemplo: arriba 1, derecha 1',
  break: 'El desvío del recorrido si la casilla está ocupada. Por ejemplo: abajo 1',
  direction: 'Hacia qué lado salta el caballo',
  seed: 'Repite un cuadrado aleatorio',
  private: privateOption,
};

export const magic: Words['bot']['magic'] = {
  command: (largest) => ({
    description: 'Construye un cuadrado mágico',
    options: {
      ...squareOptions,
      n: `El orden: cuántas filas tiene, de 1 a ${largest}`,
      format: 'Un bloque de código, una imagen o un archivo',
      style: 'Qué muestra la imagen',
      count: 'Cuántos cuadrados distintos',
      sum: 'Enteros distintos con esta suma en cada línea',
    },
  }),
  heading: (n, title, lines, seed) =>
    `**${n}×${n} ${title}** · ${lineValue(lines)}${seed === undefined ? '' : ` · semilla ${seed}`}`,
  rule: (rule) => `${rule}.`,
  origin: (start, direction) => `Inicio: ${place(start)}${direction ? `, ${towards(direction)}` : ''}`,
  heatMap:
    'Son demasiados números para mostrarlos, así que la imagen es un mapa de calor: sus colores van del menor al mayor.',
  allSums: (n, lines) =>
    `${n === 1 ? 'La fila, la columna' : `Las ${n} filas, las ${n} columnas`} y las dos diagonales ${lines.kind === 'sum' ? `suman ${lines.value}` : `tienen el mismo ${lineValue(lines)}`}.`,
  sums: ({ rows, columns, diagonals }) =>
    `Filas: ${rows.join(', ')}\nColumnas: ${columns.join(', ')}\nDiagonales: ${diagonals.join(', ')}`,
  picture: (n, title, lines, hasDigits) =>
    `${hasDigits ? 'Un' : 'Mapa de calor de un'} cuadrado mágico de ${n} por ${n}, ${title}, ${lineValue(lines)}.`,
  cannotHold: (several) =>
    `${several ? 'Estos cuadrados no caben enteros' : 'Este cuadrado no cabe entero'} en un mensaje. Como texto cabe un cuadrado de hasta orden 21. Para más, pídemelo por mensaje directo.`,
  attached: 'Es demasiado largo para un bloque de código, así que va adjunto.',
  lastInFile:
    'En un mensaje caben diez archivos, así que el último cuadrado solo está en el archivo de texto.',
  buttons: {
    text: 'Texto',
    image: 'Imagen',
    showSums: 'Ver sumas',
    hideSums: 'Ocultar sumas',
    another: 'Otro',
    explain: 'Explicar',
    showFailure: 'Ver qué falla',
    explainAt: (n) => `Explicar ${n}×${n}`,
  },
};

export const cube: Words['bot']['cube'] = {
  command: ({ min, max }) => ({
    description: 'Construye un cubo mágico, capa por capa',
    options: {
      n: `El orden, de ${min} a ${max}`,
      format: 'Bloques de código, una imagen o un archivo',
      theme: squareOptions.theme,
      private: privateOption,
    },
  }),
  heading: (n, sum) => `**Cubo mágico de ${n}×${n}×${n}** · suma ${sum}`,
  rule: 'Cada fila, columna y pilar da la suma, igual que las cuatro diagonales que pasan por el centro. La primera capa es la de arriba.',
  picture: (n, sum) =>
    `Las ${n} capas de un cubo mágico de suma ${sum}. Están marcados un pilar y una diagonal que pasa por el centro.`,
};

export const explain: Words['bot']['explain'] = {
  command: (largest) => ({
    description: 'Aprende por qué funcionan los cuadrados mágicos, o mira cómo se construye uno',
    options: {
      ...squareOptions,
      n: `Mira cómo se construye un cuadrado con tantas filas, hasta ${largest}`,
      topic: 'Una lección corta. Sin opciones verás la lista',
      animate: 'Un GIF que repite toda la construcción',
    },
  }),
  failing: (n, title) => `**${n}×${n} ${title}** · ⚠️ este recorrido falla`,
  step: (number, of, text) => `**Paso ${number} de ${of}.** ${text}`,
  animation: (n, method) =>
    `Una animación que construye paso a paso un cuadrado de ${n} por ${n} con ${called('el método', method)}.`,
  buttons: {
    first: 'Inicio',
    back: 'Atrás',
    next: 'Siguiente',
    break: 'Próximo desvío',
    stage: 'Próxima etapa',
    last: 'Final',
    animate: 'Animar',
    steps: 'Paso a paso',
  },
};

export const birthday: Words['bot']['birthday'] = {
  command: {
    description: 'Un cuadrado mágico de 4×4 con una fecha en la primera fila',
    options: { date: 'Por ejemplo, 22 dic 1887 o 1887-12-22', private: 'Solo tú lo ves (true por defecto)' },
  },
  heading: (date, sum) =>
    `**${date}** · suma ${sum}\nLa primera fila es el día, el mes y las dos mitades del año.`,
  picture: (sum) => `Un cuadrado mágico de cumpleaños, de suma ${sum}.`,
};

export const famous: Words['bot']['famous'] = {
  command: {
    description: 'Un cuadrado famoso, con su historia',
    options: { name: 'Cuál. Si no lo indicas, verás la lista', private: privateOption },
  },
  heading: '**Cuadrados famosos**',
  choose: 'Elige uno',
  picture: (name, marked) => `${name}. ${marked}.`,
};

export const worksheet: Words['bot']['worksheet'] = {
  command: {
    description: 'Una ficha de ejercicios en PDF para imprimir. Solo tú recibes las soluciones',
    options: {
      order: 'Filas de cada cuadrado (3 por defecto)',
      count: 'Cuántos ejercicios (6 por defecto)',
      difficulty: 'Cuánto hay que razonar (fácil por defecto)',
      numbers: 'Qué hay en las casillas (números naturales por defecto)',
      paper: 'El tamaño de la página (A4 por defecto)',
      seed: 'Repite una ficha. Quien vea la semilla puede obtener las soluciones',
      private: privateOption,
      title: 'Un título para la ficha',
      rising: 'Empieza por lo más fácil y sube hasta la dificultad elegida (entonces, difícil por defecto)',
      example: 'Empieza con un ejemplo resuelto. Si los ejercicios son tuyos, es el primero',
      square: 'Tu propio ejercicio, como en /solve. Para varios, usa file',
      file: 'Tus propios ejercicios, en un archivo de texto o una imagen',
    },
  },
  name: 'Ficha',
  puzzles: ({ n, count, easiest, difficulty, numbers }) =>
    `${counted(count, 'ejercicio')} de ${n}×${n} con ${numberKinds[numbers]}, nivel ${easiest === difficulty ? '' : `de ${difficulties[easiest]} a `}${difficulties[difficulty]}`,
  ownPuzzles: (count) => counted(count, 'ejercicio'),
  key: (seed) => `**Soluciones**, solo para ti${seed === undefined ? '' : ` · semilla ${seed}`}`,
  keyWithheld:
    'En este servidor, las soluciones son solo para profesores. `/check` te dice si el tuyo está bien.',
  keyUnavailable: 'Ahora no puedo leer los ajustes de este servidor, así que no incluyo las soluciones.',
};

export const squareMistakes = {
  'cannot-fit': ({ size, limit }) =>
    limit
      ? `Eso ocuparía cerca de ${size}, y aquí el límite de subida es de ${limit}. Pide menos cuadrados o más pequeños, o usa format:${choices.image}.`
      : 'Eso necesita un archivo, y aquí no tengo el permiso Adjuntar archivos. Añade private:true para recibirlo solo tú.',
  'famous-unclear': ({ text, several, offered }) =>
    `${quote(text)} ${several ? 'coincide con varios cuadrados famosos' : 'no coincide con ningún cuadrado famoso'}. Prueba con ${or(offered)}, o usa /famous sin nombre para ver la lista.`,
  'not-for-own-puzzles': ({ options }) =>
    `Tus ejercicios se imprimen tal como los das. Quita ${options.join(', ')}.`,
  'example-withheld':
    'Un ejemplo resuelto daría la solución de tu primer ejercicio, y aquí solo puedo darte pistas. Quita example.',
  'worksheet-not-attached': ({ reasons }) =>
    `${reasons.join(' ')} La ficha es un PDF, así que pídemela por mensaje directo.`,
} satisfies Partial<Words['mistakes']>;
