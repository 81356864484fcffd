import type { Words } from '../locale.js';
import { excerpts, quote } from '../notation.js';
import type { Offset } from '../nouns.js';
import { walkChange } from './building.js';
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

const wrapFaults: Diagnosing['wrapFaults'] = {
  clamps: 'Tu programa se detiene en el borde en vez de entrar por el lado opuesto.',
  absolute: 'Tu programa toma el valor absoluto de un índice negativo en vez de entrar por el lado opuesto.',
  'off-by-one': 'Tu programa entra por el lado opuesto con una casilla de error.',
  overshoots:
    'Tu programa se pasa del borde una casilla antes de entrar por el lado opuesto, como ocurre al comprobar índice > n.',
  resets: 'Tu programa salta al borde opuesto sin contar cuánto se salió el movimiento.',
  'corner-untested':
    'En la esquina, tu programa entra por el lado opuesto sin comprobar si esa casilla está libre.',
  'edge-untested': 'Al entrar por el lado opuesto, tu programa no comprueba si esa casilla está libre.',
  'edge-breaks': 'En el borde, tu programa toma el desvío en vez de entrar por el lado opuesto.',
};

const advice: Diagnosing['advice'] = {
  'break-from-blocked-cell': () =>
    'Guarda la fila y la columna anteriores hasta saber que la siguiente casilla está libre.',
  'wrong-start': () => 'Los movimientos están bien, pero no funcionan desde todas las casillas.',
  'wrong-break': ({ walk, fix }) =>
    `El desvío de tu programa es "${move(walk.breakMove)}". Usa ${walkChange(fix)}.`,
  'wrong-step': ({ walk, fix }) => `El paso de tu programa es "${move(walk.step)}". Usa ${walkChange(fix)}.`,
  'wrong-wrap': ({ fault = 'off-by-one' }) =>
    `${wrapFaults[fault]} Ajusta los dos índices con (índice + n) % n y después comprueba la casilla.`,
  overwrites: () =>
    'Tu programa nunca comprueba si la siguiente casilla está ocupada. Compruébalo y, si lo está, toma el desvío.',
  'stopped-early': ({ n }) =>
    `Tu bucle termina demasiado pronto. Debe llegar hasta n × n = ${n * n}, incluido.`,
  'zero-based': () => 'Empieza a contar en 1 y termina en n × n.',
  slip: () => 'Revisa qué pasa en ese movimiento.',
};

const rule = ({ step, breakMove }: { step: Offset; breakMove: Offset }) =>
  `paso ${move(step)}; si está ocupada, ${move(breakMove)}`;

export const diagnosing: Diagnosing = {
  orientations,
  wrapFaults,
  advice,
  name: (known, moves) =>
    known
      ? `${called('el recorrido', methodName(known.method))}${orientations[known.orientation]}`
      : `un recorrido (${rule(moves)})`,
  right: (name, start, moves) => `Hecho con ${name} desde ${cell(start)}${moves ? `: ${rule(moves)}` : ''}.`,
  finding(cause, name, { value, at, belongs, move: offset }) {
    if (cause === 'zero-based') return `Sigue ${name}, pero cuenta desde 0.`;
    const opening = value > 2 ? `Sigue ${name} hasta el ${value - 1}.` : `Intenta seguir ${name}.`;
    const due = `${value === 1 ? '' : `${beside(offset, `el ${value - 1}`)}, `}en ${cell(belongs)}`;
    if (!at) return `${opening} Falta el ${value}. Va ${due}.`;
    const put = `${cause === 'break-from-blocked-cell' ? `${beside(offset, 'la casilla ocupada')}, ` : ''}en ${cell(at)}`;
    return `${opening} Pusiste el ${value} ${put}, pero va ${due}.`;
  },
  cross: '× donde lo pusiste',
  caption: (value) => `donde va el ${value}`,
  picture: (value) => `El recorrido hasta el ${value}, con una flecha que señala dónde va.`,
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
