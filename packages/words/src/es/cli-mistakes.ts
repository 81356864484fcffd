import type { Words } from '../locale.js';
import { quote } from '../notation.js';
import { or } from './phrases.js';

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
