import { say } from '../facts.js';
import type { Words } from '../locale.js';
import { quote } from '../notation.js';
import type { NumberList } from '../nouns.js';
import { and, capital, counted, quantities, requirementNames } from './phrases.js';

export const assumptions: Words['assumptions'] = {
  unit: ({ unit }) => `en ${unit}`,
  totals: 'totales en los márgenes',
  'blank-mark': ({ mark }) => `${mark} se lee como casilla vacía`,
  'no-diagonals': 'las diagonales no cuentan',
  'may-repeat': 'se puede repetir',
  equation: ({ text }) => text,
};

export const demands = {
  distinct: 'números sin repetir',
  whole: 'números enteros',
  positive: 'números positivos',
  'not-negative': 'ningún negativo',
};

/** To follow "los números". */
export function numberList({ shown, last }: NumberList): string {
  if (last === undefined) return shown.join(', ');
  return shown.length === 1 ? `del ${shown[0]} al ${last}` : `${shown.join(', ')} … ${last}`;
}

const LINES = {
  sum: { is: 'suma', wish: 'debe sumar', same: 'lo mismo' },
  product: { is: 'tiene', wish: 'debe tener', same: 'el mismo producto' },
};

export const answering: Words['answering'] = {
  understood({ title, n, lines, numbers, assumed, mayRepeat, wanted = [], ...rest }, isWish) {
    const { is, wish, same } = LINES[lines.kind];
    const value = lines.value && `${lines.kind === 'product' ? 'producto ' : ''}${lines.value}`;
    const chosen =
      typeof numbers === 'object'
        ? `${numberList(numbers)}${mayRepeat ? '' : ', una vez cada uno'}${assumed ? ' (supongo)' : ''}`
        : numbers && `cualquier número${numbers === 'any' ? '' : ' positivo'}`;
    return [
      title,
      `${n}×${n}`,
      `cada línea ${isWish ? wish : is} ${value || same}`,
      chosen,
      wanted.length > 0 && `hallar ${and(wanted)}`,
      ...rest.requirements.map((requirement) => requirementNames[requirement]),
      ...rest.demands.map((demand) => demands[demand]),
      ...rest.assumptions.map((assumption) => say(assumptions, assumption)),
    ]
      .filter(Boolean)
      .join(' · ');
  },
  wanted: { sum: 'la suma mágica', product: 'el producto mágico', centre: 'el centro' },
  ignored: (text, offer) =>
    `Esta respuesta no tiene en cuenta ${quote(text, 100)}.${offer ? ` Si indica ${quantities[offer.option]}, añade ${offer.spelled}` : ''}`,
  use: (option, value) => `Usar ${value} como ${quantities[option].replace(/^\w+ /, '')}`,
  restating: {
    sentence: (text) => `${text}.`,
    sum: (value) => `Cada línea suma ${value.replace(/\.\d{3}$/, '$&0')}`,
    product: (value) =>
      value ? `El producto de cada línea es ${value}` : 'Cada línea tiene el mismo producto',
    numbers: (list) => `Usa ${list.replace(/\.\d{3}\b/g, '$&0')}`,
    anyNumbers: 'Usa cualquier número',
    mayRepeat: 'Se puede repetir',
    noDiagonals: 'Las diagonales no cuentan',
    requirement: (requirement) => `Debe ser ${requirementNames[requirement]}`,
    demand: (kind) => capital(demands[kind]),
    inTermsOf: (letters) => `Resuelve en función de ${letters}`,
    find: (name) => `Halla ${name}`,
  },
  moreIgnored: (count) => `Tampoco tiene en cuenta ${counted(count, 'parte')} más del texto.`,
  square: (number) => `Cuadrado ${number}`,
};
