import type { MethodId } from '../en/methods.js';
import { say } from '../facts.js';
import type { Words } from '../locale.js';
import { quote } from '../notation.js';
import type { LineValue, Parameter, WalkChange } from '../nouns.js';
import { methods, orders } from './methods.js';
import {
  and,
  called,
  capital,
  cell,
  counted,
  isOne,
  line,
  methodName,
  move,
  or,
  towards,
} from './phrases.js';

const PARAMETERS: Record<Parameter, string> = {
  start: 'inicio',
  direction: 'dirección',
  step: 'paso',
  break: 'desvío',
};

const OWN_NUMBERS = {
  sum: 'así que no admite una suma. Quítala.',
  lesson: 'y no tiene pasos que seguir. Pide solo el cuadrado.',
  normal: 'y aquí hace falta un cuadrado del 1 al n². Elige otro método.',
};

const theMethod = (method: MethodId) => called('el método', methodName(method));
const squareBy = (method: MethodId) => called('cuadrado', methodName(method));
const anyOf = (offered: readonly MethodId[]) => or(offered.map(methodName));
const tryOrders = (nearest: readonly number[]) => `Prueba con el orden ${or(nearest)}.`;

export function lineValue({ kind, value }: LineValue): string {
  if (kind === 'sum') return `suma ${value}`;
  const { length } = `${value}`;
  return length > 30 ? `producto de ${length} cifras` : `producto ${value}`;
}

export const clauses: Words['clauses'] = {
  method: ({ method }) => methods[method].rule,
  'stands-for': ({ method }) => `${methodName(method)}: ${methods[method].rule}`,
  walk: ({ step, breakMove, eitherSide }) =>
    `Paso ${move(step, eitherSide)}; si está ocupada, ${move(breakMove)}`,
  shifted: ({ by }) => `Después, suma ${by} a cada número`,
  'shifted-unevenly':
    'Después se ajusta de forma desigual hasta dar la suma, lo que solo conserva filas, columnas y diagonales',
  substituted: ({ method }) =>
    `Con esta suma, el ${squareBy(method)} tendría números menores que 1, así que se usa otro. Solo se garantizan sus filas, columnas y diagonales`,
};

export const building: Words['building'] = {
  rule: (parts) => parts.map((part) => say(clauses, part)).join('. '),
  title({ method, naming: { alias, changes }, adjusted }) {
    const name = methodName(method);
    const own = changes.length > 0 ? ` con ${and(changes.map((each) => `tu ${PARAMETERS[each]}`))}` : '';
    return `${alias && alias !== name ? `${alias} (${name})` : name}${own}${adjusted ? ', ajustado' : ''}`;
  },
  name: methodName,
  names: (id) => (methodName(id) === id ? id : `${methodName(id)} (${id})`),
  withRule: (name, rule) => `${name}: ${rule}`,
  shortfall: ({ method, n, found, wanted, randomHasMore }) =>
    `Solo ${counted(found, 'cuadrado')}, no ${wanted}: ${theMethod(method)} no construye más de orden ${n} con estas opciones.${randomHasMore ? ' El método aleatorio da más.' : ''}`,
  aboutNames: [
    'Los nombres merzirac (siamés) y loubere vienen de los programas didácticos clásicos en C.',
    'Los historiadores atribuyen el primer recorrido a De la Loubère y el segundo a Bachet de Méziriac, así que guíate por los movimientos.',
  ],
};

const MISSING = {
  rows: 'las filas',
  columns: 'las columnas',
  diagonal: 'la diagonal principal',
  antidiagonal: 'la diagonal secundaria',
};

export const walkFlaws: Words['walkFlaws'] = {
  collides: ({ value }) => `en el número ${value} vuelve a una casilla ocupada`,
  misses: ({ lines }) =>
    `${and(lines.map((each) => MISSING[each]))} no ${isOne(lines.length) && !lines[0]?.endsWith('s') ? 'da' : 'dan'} la suma`,
};

/** A noun phrase: 'el inicio en la fila 1, columna 3 y el desvío "abajo 1"' */
const walkChange = ({ start, step, breakMove }: WalkChange) =>
  and(
    [
      start && `el inicio en ${cell(start)}`,
      step && `el paso "${move(step)}"`,
      breakMove && `el desvío "${move(breakMove)}"`,
    ].filter((part) => part !== undefined),
  );

function nearMethods(
  guess: { name: string; builds?: keyof typeof orders } | undefined,
  offered: readonly MethodId[],
): string {
  if (!guess) return `Prueba con ${anyOf(offered)}.`;
  if (!guess.builds) return `¿Querías decir ${or([guess.name, ...offered.map(methodName)])}?`;
  return `Si querías decir ${guess.name}, solo construye ${orders[guess.builds]}. Prueba con ${anyOf(offered)}.`;
}

export const buildingMistakes = {
  'walk-fails': ({ flaw, fix }) =>
    `Ese recorrido no da un cuadrado mágico: ${say(walkFlaws, flaw)}. Funciona con ${walkChange(fix)}.`,
  'not-a-move': ({ text }) =>
    `${quote(text)} no es un movimiento. Escríbelo como "arriba 1, derecha 1", o como filas hacia abajo y columnas a la derecha: -1,1.`,
  'bad-move': ({ most }) =>
    `Un movimiento son dos números enteros, filas hacia abajo y columnas a la derecha, cada uno entre -${most} y ${most}.`,
  'step-and-direction': 'El paso ya dice hacia dónde va. Indica el paso o la dirección, no los dos.',
  'bad-order': ({ n }) => `El orden es el número de filas: un entero a partir de 1, como 5. ${n} no sirve.`,
  'order-too-large': ({ n, most }) => `El orden ${n} es demasiado grande. El máximo es ${most}.`,
  'order-2':
    'No hay ningún cuadrado mágico de orden 2: para sumar lo mismo, los cuatro números tendrían que ser iguales. Prueba con el orden 3.',
  'unknown-method': ({ name, guess, offered }) =>
    `No existe el método ${quote(name)}. ${nearMethods(guess, offered)}`,
  'not-a-method': ({ name, option }) => `${quote(name)} no es un método. Escribe ${option} en su lugar.`,
  'unsupported-order': ({ method, builds, n, nearest, offered }) =>
    `${capital(theMethod(method))} construye ${orders[builds]}. ${tryOrders(nearest)} Para el orden ${n}, usa ${anyOf(offered)}.`,
  'none-exists': ({ method, n, nearest }) =>
    `No existe ningún ${squareBy(method)} de orden ${n}. ${tryOrders(nearest)}`,
  'cannot-build': ({ method, builds, n, nearest }) =>
    `No sé construir un ${squareBy(method)} de orden ${n}, aunque puede que exista. Construyo ${orders[builds]}. ${tryOrders(nearest)}`,
  'own-numbers': ({ method, wish }) =>
    `${capital(theMethod(method))} elige sus propios números, ${OWN_NUMBERS[wish]}`,
  'bad-cube-order': ({ n, min, max }) =>
    `${n === 2 ? 'No existe ningún cubo mágico de orden 2. ' : ''}Construyo cubos de orden ${min} a ${max}.`,
  'needs-every-cell': ({ at }) =>
    `Para eso hacen falta todos los números, y falta el de ${cell(at)}. Escríbelo, o resuelve antes el cuadrado.`,
  'unsupported-parameter': ({ parameter, takers }) =>
    `Ese método no admite ${PARAMETERS[parameter]}. Quita esa opción, o elige ${anyOf(takers)} con un orden impar.`,
  'bad-direction': 'La dirección es izquierda (left) o derecha (right).',
  'bad-count': 'La cantidad es un número entero a partir de 1.',
  'bad-seed': `La semilla es un número entero entre 0 y ${Number.MAX_SAFE_INTEGER}, como 42.`,
  'count-too-large': ({ method, most }) =>
    `${capital(theMethod(method))} da hasta ${most} cuadrados a la vez. Pide menos.`,
  'start-outside': ({ start, n }) =>
    `El inicio ${start.row},${start.column} está fuera del cuadrado. Las filas y las columnas van de 1 a ${n}.`,
  'bad-start': ({ start, direction, misses, constant, nearest, otherWay }) =>
    `Si vas ${towards(direction)} desde ${cell(start)}, ` +
    `${and(misses.map((miss) => `${line(miss.line)} suma ${miss.sum}`))}, no ${constant}. ` +
    `Inicios más cercanos que funcionan, como (fila,columna): ${or(nearest.map(({ row, column }) => `(${row},${column})`))}.` +
    (otherWay ? ` O deja este inicio y ve ${towards(otherWay)}.` : ''),
  'too-large-for-sum': ({ most }) => `Se puede elegir la suma hasta el orden ${most}.`,
  'sum-needs-thirds': ({ sum, nearest }) =>
    `Con números enteros, un cuadrado de 3×3 no puede sumar ${sum}: la suma es el triple del centro, que sería ${sum}/3. Prueba con la suma ${or(nearest.map(String))}, o con el orden 4.`,
  'too-large-to-explain': ({ most, smaller }) =>
    `Las explicaciones llegan hasta el orden ${most}. ${smaller ? `Las reglas son las mismas en todos los tamaños, así que prueba con el orden ${smaller}.` : 'Este método no tiene cuadrados tan pequeños. Pide solo el cuadrado.'}`,
  'bad-width': ({ least, most }) =>
    `El ancho debe estar entre ${least}, lo que ocupa el número más largo, y ${most}.`,
} satisfies Partial<Words['mistakes']>;

export const birthdayNotes: Words['birthdayNotes'] = {
  'must-repeat':
    'Con esta fecha no se pueden evitar a la vez los negativos y las repeticiones. Este cuadrado repite lo menos posible.',
  'date-repeats': 'La propia fecha repite un número. No se repite nada más.',
};
