import type { Words } from '../locale.js';
import { excerpts, quote } from '../notation.js';
import type { Offset } from '../nouns.js';
import { beside, called, cell, counted, methodName, move } from './phrases.js';

type Diagnosing = Words['diagnosing'];

const orientations: Diagnosing['orientations'] = {
  same: '',
  transposed: ' (traspuesto: con las filas y las columnas intercambiadas)',
  mirrored: ' (reflejado de izquierda a derecha)',
  'upside-down': ' (reflejado de arriba abajo)',
  'anti-transposed': ' (reflejado en la diagonal secundaria)',
  rotated: ' (girado)',
};

const situations: Diagnosing['situations'] = {
  step: 'paso normal',
  'top-edge': 'movimiento que sale por arriba',
  'bottom-edge': 'movimiento que sale por abajo',
  'side-edge': 'movimiento que sale por un lado',
  corner: 'movimiento que sale por la esquina',
  taken: 'movimiento hacia una casilla ocupada',
  'taken-at-edge': 'movimiento hacia una casilla ocupada cuyo desvío cruza un borde',
};

const bugs: Diagnosing['bugs'] = {
  'from-blocked': 'toma el desvío desde la casilla ocupada',
  break: (bug) => `usa el desvío "${move(bug.move)}"`,
  step: (bug) => `usa el paso "${move(bug.move)}"`,
  start: 'se mueve bien pero empieza en otra casilla',
  'from-zero': 'cuenta desde 0',
  'taken-untested': 'nunca comprueba si la casilla está ocupada',
  'corner-untested': 'en la esquina no comprueba si la casilla está ocupada',
  'edge-untested': 'no comprueba la casilla al entrar por el lado opuesto',
  'edge-breaks': 'toma el desvío en cada borde',
  'always-breaks': 'toma el desvío en cada movimiento',
  clamps: 'se detiene en el borde en vez de entrar por el lado opuesto',
  absolute: 'toma el valor absoluto de un índice negativo',
  'wraps-early': 'pasa al lado opuesto una casilla antes de tiempo',
  'wraps-one-off': 'entra por el lado opuesto con una casilla de error',
  resets: 'salta al borde opuesto sin contar cuánto se salió',
};

const wrecks: Diagnosing['wrecks'] = {
  'one-number': ({ value }) => `Todas las casillas tienen un ${value}.`,
  misnumbered: 'Los números se repiten con un patrón, en vez de ir del 1 a n × n.',
  'leftover-memory': ({ value }) => `Los números como ${value} parecen basura de la memoria.`,
  'one-cell': ({ from, last, at }) =>
    `Faltan los números del ${from} al ${last - 1}, como si cada uno quedara tapado por el siguiente en ${cell(at)}.`,
};

const stages: Diagnosing['stages'] = {
  count: ({ first }) => `la cuenta empieza en ${first}`,
  choice: 'no se complementan las casillas correctas',
  'long-diagonals': 'solo se complementan las dos diagonales largas',
  complement: ({ used }) =>
    used === undefined ? 'los complementos están mal calculados' : `usa ${used} − v como complemento`,
  tile: ({ order }) => `el cuadrado de orden ${order} de sus cuadrantes no es mágico`,
  lift: () => 'a los cuadrantes no se les suma lo que corresponde',
  copied: 'algunas casillas se copian entre arriba y abajo en vez de intercambiarse',
  columns: () => 'no se intercambian las columnas correctas',
  unshifted: 'el intercambio de la fila central no está desplazado',
  blocks: () => 'sus bloques de 2×2 no van en el orden correcto',
  untraded: 'la L del centro y la U de debajo no se han intercambiado',
  stroke: ({ letter }) => `todos los bloques ${letter} se llenan en un orden equivocado`,
  letters: () => 'algunos bloques no tienen la forma de su letra',
};

const stageFixes: Diagnosing['stageFixes'] = {
  count: () => 'Cuenta desde 1 y usa n × n + 1 − v como complemento.',
  choice:
    'Complementa la mitad de cada fila y columna, por ejemplo las dos diagonales de cada bloque de 4×4.',
  'long-diagonals': 'Complementa las dos diagonales de cada bloque de 4×4.',
  complement: ({ pair }) => `El complemento de v es n × n + 1 − v, es decir, ${pair} − v.`,
  tile: ({ order }) => `Comprueba primero ese cuadrado de orden ${order} por separado.`,
  lift: ({ size }) =>
    `Suma ${size} abajo a la derecha, ${2 * size} arriba a la derecha y ${3 * size} abajo a la izquierda.`,
  copied: 'Guarda uno de los números en una variable auxiliar mientras los intercambias.',
  columns: ({ left }) =>
    `Intercambia ${counted(left, 'columna')} a la izquierda y ${left - 1 || 'ninguna'} a la derecha. En la fila central de los cuadrantes, empieza una casilla más a la derecha.`,
  unshifted:
    'En la fila central de los cuadrantes, empieza el intercambio de la izquierda una casilla más a la derecha.',
  blocks: ({ order }) => `Visítalos como el recorrido siamés visita las casillas del orden ${order}.`,
  untraded: 'Intercambia esas dos letras antes de llenar los bloques.',
  stroke: ({ letter, stroke: [a, b, c, d] }) => `La ${letter} lleva ${a} ${b} arriba y ${c} ${d} abajo.`,
  letters: ({ rowsOfL }) =>
    `Pon ${rowsOfL} filas de L, una de U y, si quedan, las demás de X. Después intercambia la L del centro con la U de debajo.`,
};

const rule = ({ step, breakMove }: { step: Offset; breakMove: Offset }) =>
  `paso ${move(step)}; si está ocupada, ${move(breakMove)}`;

export const diagnosing: Diagnosing = {
  orientations,
  situations,
  bugs,
  fixes: {
    'break-from-blocked-cell':
      'Guarda la fila y la columna anteriores hasta saber que la siguiente casilla está libre.',
    'wrong-break': 'Revisa cómo cambian la fila y la columna cuando una casilla está ocupada.',
    'wrong-step': 'Revisa cómo cambian la fila y la columna en cada paso.',
    'wrong-start': 'Revisa la fila y la columna con las que empiezas.',
    'zero-based': 'Empieza a contar en 1 y termina en n × n.',
    overwrites:
      'En cada movimiento, ajusta los índices, comprueba la casilla y toma el desvío solo si está ocupada.',
    'wrong-wrap': 'Ajusta los dos índices con (índice + n) % n y después comprueba la casilla.',
  },
  wrecks,
  wreckFixes: {
    'one-number':
      'Comprueba que cada vuelta del bucle escribe su contador en una sola casilla, y que imprimes cada casilla.',
    misnumbered:
      'Revisa el número que escribes en cada casilla: puede ser una fila, una columna o una fórmula equivocada.',
    'leftover-memory': 'Pon todas las casillas a 0 antes de empezar, o las libres parecerán ocupadas.',
    'one-cell': 'Comprueba que la fila y la columna cambian de verdad en ese movimiento.',
  },
  stages,
  stageFixes,
  name: (known, moves) =>
    known
      ? `${called('el recorrido', methodName(known.method))}${orientations[known.orientation]}`
      : `un recorrido (${rule(moves)})`,
  right: (name, start, moves) => `Hecho con ${name} desde ${cell(start)}${moves ? `: ${rule(moves)}` : ''}.`,
  finding(name, { value, belongs, move: offset, situation, isSure }) {
    if (situation === 'end') return `Sigue ${name} hasta el final, pero continúa después del ${value - 1}.`;
    if (value === 1) return `En ${name}, el 1 va en ${cell(belongs)}.`;
    const [starts, follows] = isSure ? ['Empieza', 'Sigue'] : ['Parece empezar', 'Parece seguir'];
    const opening = value === 2 ? `${starts} como ${name}` : `${follows} ${name} hasta el ${value - 1}`;
    return `${opening}, pero el ${value} va ${beside(offset, `el ${value - 1}`)}, en ${cell(belongs)}.`;
  },
  fromZero: (name) => `Sigue ${name}, pero su cuenta va uno por detrás.`,
  lookAt(value, situation, isFirst) {
    if (situation === 'start') return 'Revisa cómo coloca tu programa el primer número.';
    if (situation === 'end') return 'Revisa la condición que termina tu bucle.';
    return `El ${value} es ${isFirst ? 'el primer' : 'un'} ${situations[situation]}, así que revisa qué hace tu programa en ese caso.`;
  },
  lacksLast: (value) => `Solo falta el ${value}, así que comprueba que tu bucle incluye n × n.`,
  stops: (value) =>
    `No hay nada a partir del ${value}: el programa se detuvo, falló o se salió del cuadrado.`,
  covered: (first, last) =>
    `Hay casillas tapadas por números posteriores, así que el primer error puede estar entre el ${first} y el ${last}.`,
  printedBy: ([first, second]) =>
    `Un programa que ${first} imprime exactamente esto${second ? `, y también uno que ${second}` : ''}.`,
  put: (value, at) => `Tu ${value} está en ${cell(at)}.`,
  askForOrder5: 'El orden 3 oculta muchos errores, así que comprueba también tu salida para el orden 5.',
  ifProgram: 'Si lo imprimió un programa:',
  nearMethod: (method, fault) => `Sigue ${called('el método', methodName(method))}, pero ${fault}.`,
  wrongCells: (count, first) => `Eso afecta a ${counted(count, 'casilla')}, a partir de ${cell(first)}.`,
  joined: (sentences) => sentences.join(' '),
  cross: '× donde lo pusiste',
  caption: (value) => `donde va el ${value}`,
  picture: (value) => `El recorrido hasta el ${value}, con una flecha que señala dónde va.`,
  stageCaption: 'las casillas a revisar',
  marked: 'Tu cuadrado, con las casillas que salieron mal marcadas.',
};

export const differences: Words['differences'] = {
  line({ expected, got }) {
    const [wanted, found] = excerpts(expected, got);
    return `no coincide.\nesperado ${wanted}\nobtenido ${found}`;
  },
  'not-a-number': ({ got, n }) =>
    `aparece ${quote(got)} donde debería ir un número del cuadrado de orden ${n}.`,
  'not-normal': ({ n }) =>
    `el cuadrado de orden ${n} no es un cuadrado mágico con los números del 1 al ${n * n}.`,
  'ends-early': ({ n }) => `la salida termina antes de completar el cuadrado de orden ${n}.`,
  extra: ({ got }) => `aparece ${quote(got)} después del último cuadrado.`,
  trailing: 'no puede haber nada después del último cuadrado, ni siquiera una línea en blanco.',
};

export const judging: Words['judging'] = {
  verdicts: { accepted: 'Aceptado', presentation: 'Error de presentación', wrong: 'Respuesta incorrecta' },
  at: (line, difference) => `Línea ${line}: ${difference}`,
};

export const layoutFaults: Words['layoutFaults'] = {
  'header-sum': ({ sum, n, constant }) =>
    `El encabezado dice sum=${sum}, pero la suma del orden ${n} es ${constant}. Imprime n × (n × n + 1) / 2.`,
  'header-spacing': ({ header }) => `El juez pide el encabezado exactamente así: "${header}".`,
  padding: ({ row, width }) =>
    `El juez no acepta el espaciado de la fila ${row}. Imprime cada número, también el primero, con un espacio delante y alineado a la derecha en ${counted(width, 'carácter', 'caracteres')}, sin nada después del último.`,
  gap: 'El juez pide exactamente una línea en blanco antes de este encabezado.',
};
