import type { Words } from '../locale.js';
import { quote } from '../notation.js';
import { capital, cell, counted, methodName, or, towards } from './phrases.js';

const input = 'por defecto, la entrada estándar';

export const cli: Words['cli'] = {
  about: 'Construye, explica, comprueba y resuelve cuadrados mágicos.',
  version: 'muestra la versión',
  help: 'muestra esta ayuda',
  language: 'el idioma de los mensajes',
  titles: {
    usage: 'Uso:',
    arguments: 'Argumentos:',
    options: 'Opciones:',
    commands: 'Comandos:',
    methods: 'Métodos:',
  },
  values: (choices) => `valores: ${choices.join(', ')}`,
  byDefault: (value) => `${value} por defecto`,
  withNotes: (description, notes) => `${description} (${notes.join('; ')})`,
  paste: 'Pega el cuadrado y pulsa Ctrl+D.',
  outputFailed: (cause) => `no se puede escribir la salida: ${cause}`,

  square: {
    n: 'el orden: cuántas filas tiene',
    method: 'cómo construirlo',
    start: 'la primera casilla del recorrido, contando desde 1',
    step: 'su paso, como "arriba 1, derecha 1" o en filas hacia abajo y columnas a la derecha: --step=-1,1',
    break: 'su desvío desde la última casilla escrita, cuando la siguiente está ocupada',
    direction: 'hacia qué lado salta el caballo',
    seed: 'repite un cuadrado aleatorio',
    theme: 'los colores de la imagen',
    format: 'por defecto, text o la extensión de --out',
    out: 'escribe en un archivo',
    count: 'cuántos cuadrados distintos',
    sum: 'enteros distintos con esta suma en cada línea',
    width: 'solo los números, alineados a la derecha con este ancho',
    style: 'qué muestra la imagen',
    repeat: (seed) => `Repítelo con --seed ${seed}`,
  },
  explain: {
    about: 'muestra los pasos de una construcción',
    out: 'los guarda como GIF animado',
    heading: (rule, seed) => `${rule}.${seed === undefined ? '' : ` Semilla ${seed}.`}`,
    failing: (reason) => `Este recorrido falla. ${reason}`,
    ending: (sum) => `Cada línea suma ${sum}.`,
  },
  check: {
    about: 'comprueba cada cuadrado: sale con 0 si todos son mágicos, 1 si no, 2 si no se pueden leer',
    file: input,
    json: 'muestra el análisis en JSON',
  },
  solve: {
    about:
      'completa los huecos (_) de un cuadrado: sale con 0 si hay solución, 1 si no, 2 si no se puede leer',
    file: input,
    sum: 'la suma de cada línea, si se conoce',
    product: 'las líneas tienen el mismo producto, que se puede indicar',
    numbers: 'normal (de 1 a n²), cualquiera, o una lista o un intervalo como 5,17,29 o -7..8',
    require: 'pandiagonal, asociativo o ambos: pandiagonal,asociativo',
    count: 'cuenta también las soluciones, durante 10 s como máximo',
    all: 'muestra cada solución al encontrarla, sin límite de tiempo',
    json: 'muestra el resultado en JSON',
    searching: (seconds) => `Buscando… ${seconds} s`,
    listed: (count, isAll) =>
      `${counted(count, 'solución', 'soluciones')}${isAll ? ', y no hay más' : '. Puede que haya más, pero no puedo mostrarlas'}.`,
  },
  read: {
    about: 'imprime la pregunta de una foto o captura, como texto que check y solve aceptan',
    file: `un PNG, JPEG, WebP o GIF: ${input}`,
    json: 'imprime una línea de JSON por cuadrado',
    heading: 'Esto es lo que leí en la imagen:',
    unsure: (cells) => `Tengo dudas en ${cells.map(cell).join('; ')}. Compara con la imagen.`,
    unclear: 'La imagen es difícil de leer. Compara cada casilla con ella.',
  },
  cube: {
    about: 'muestra un cubo mágico por capas',
    n: ({ min, max }) => `el orden, de ${min} a ${max}`,
  },
  transform: {
    about: 'gira, refleja, complementa o pasa a forma estándar cada cuadrado, o multiplica dos',
    operation: 'qué hacer',
    files: input,
    turns: 'para rotate: cuartos de vuelta en sentido horario',
    format: 'text por defecto',
    axis: 'para reflect: left-right por defecto',
  },
  worksheet: {
    about: 'crea un PDF con ejercicios, seguidos de sus soluciones',
    out: 'el PDF que se crea',
    key: 'pone las soluciones aparte, en este PDF',
    order: ({ min, max }) => `de ${min} a ${max}`,
    count: (most) => `de 1 a ${most} ejercicios`,
    difficulty: 'cuánto hay que razonar',
    numbers: 'qué hay en las casillas',
    paper: 'el tamaño de la página',
    seed: 'repite una ficha',
    title: 'un título para la ficha',
    rising: 'empieza por lo más fácil y sube hasta la dificultad elegida (entonces, hard por defecto)',
    example: 'empieza con un ejemplo resuelto: si los ejercicios son tuyos, el primero',
    square: 'tus propios ejercicios, como en solve',
    file: 'tus propios ejercicios, en un archivo, o - para la entrada estándar',
  },
  judge: {
    compare: 'en lugar de responder, evalúa esta salida de un programa: sale con 0 si se acepta, 1 si no',
    about: 'lee órdenes de la entrada estándar y responde con el formato de un juez en línea',
    style: 'el formato',
    method: 'cómo construir los cuadrados',
  },
  menu: {
    about: 'el programa interactivo clásico',
    entry: (method, rule) => `${capital(method).padEnd(10)}${rule}`,
    exit: 'Salir',
    askChoice: 'Opción: ',
    askOrder: (usual) => `Orden (impar) [${usual}]: `,
    askCount: (usual) => `Cuántos cuadrados [${usual}]: `,
    heading: (n, { method, lines, start, direction }) =>
      `${methodName(method)}, orden ${n}, suma ${lines.value}${start ? `, desde ${cell(start)}` : ''}${start && direction ? `, ${towards(direction)}` : ''}`,
  },
};

const FILE_TROUBLES: Record<string, string> = {
  ENOENT: 'no existe ese archivo o carpeta',
  EISDIR: 'es una carpeta',
  EACCES: 'no hay permiso',
};

const EXAMPLE = 'Prueba con magic-square 7 caballo, o consulta --help.';

export const cliMistakes = {
  'unknown-flag': ({ flag, guess }) =>
    `No existe la opción ${quote(flag)}. ${guess ? `¿Querías decir ${guess}?` : 'Consulta --help.'}`,
  'argument-missing': ({ name }) => `Indica también ${name}. ${EXAMPLE}`,
  'flag-missing': ({ flag }) => `Indica también ${flag}.`,
  'flag-needs-value': ({ flag }) => `Falta el valor de ${flag}.`,
  'flags-conflict': ({ flags }) => `Indica ${or(flags)}, pero no las dos opciones.`,
  'too-many-arguments':
    'Hay demasiados argumentos. Pon entre comillas los valores con espacios, o consulta --help.',
  'see-it-fail': ({ problem }) => `${problem} Para ver cómo falla, escribe explain antes del orden.`,
  'output-too-large': ({ megabytes }) =>
    `La salida puede ocupar hasta ${megabytes} MB. Evalúa menos órdenes a la vez.`,
  'not-a-command': ({ text }) => `${quote(text)} no es ni un orden ni un comando. ${EXAMPLE}`,
  'bad-flag-value': ({ flag, text, values }) => `${flag} no puede ser ${quote(text)}. Elige ${or(values)}.`,
  'file-trouble': ({ action, file, cause, detail }) =>
    `No se puede ${action === 'read' ? 'leer' : 'escribir'} ${file}: ${FILE_TROUBLES[cause] ?? detail}. Revisa la ruta.`,
  'needs-two-squares': ({ found }) =>
    `Para multiplicar hacen falta dos cuadrados, en un archivo o en dos. Encontré ${found}.`,
  'flag-for-other': ({ flag, operation }) => `${flag} solo se usa con ${operation}. Quita esa opción.`,
  'all-needs-one-square': '--all muestra las soluciones de un solo cuadrado. Pásalos de uno en uno.',
  'letters-in-transform': 'Las letras no se pueden transformar. Escribe números, y _ en cada hueco.',
  'not-a-gif': 'La animación es un GIF. El nombre debe terminar en .gif.',
  'not-a-picture': 'Eso no es un PNG, JPEG, WebP ni GIF. Si es texto, dáselo a check o a solve.',
  'style-without-picture': '--style y --theme son para imágenes. Añade --out square.png',
  'width-without-text': ({ format }) => `--width solo funciona con text, no con ${format}.`,
  'bad-extension': ({ extension, known }) =>
    `Un cuadrado no se puede guardar como ${extension}. Usa ${known.join(', ')}.`,
  'picture-without-file': ({ format }) => `Las imágenes necesitan un archivo. Añade --out square.${format}`,
  'on-line': ({ line, problem }) => `Línea ${line}: ${problem}`,
  'not-on-menu': ({ text, choices }) => `${quote(text)} no está en el menú. Escribe ${or(choices)}.`,
} satisfies Partial<Words['mistakes']>;
