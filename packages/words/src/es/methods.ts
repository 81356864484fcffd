import type { MethodId, MethodWords } from '../en/methods.js';
import type { Words } from '../locale.js';

/** `afterNoun` stands for the shown name where that cannot follow "método" as it is. */
export const methods: Record<MethodId, MethodWords & { readonly afterNoun?: string }> = {
  auto: { names: ['auto', 'automático'], rule: 'El mismo cuadrado que magic(n) en MATLAB y Octave' },
  merzirac: {
    names: ['siamés', 'método siamés', 'siamesa', 'siam'],
    rule: 'Empieza arriba en el centro; paso arriba 1, derecha 1; si está ocupada, abajo 1',
  },
  loubere: {
    names: ['loubere'],
    rule: 'Empieza encima del centro; paso arriba 1, derecha 1; si está ocupada, arriba 2',
  },
  horse: {
    names: [
      'caballo',
      'método del caballo',
      'salto del caballo',
      'salto de caballo',
      'movimiento del caballo',
    ],
    afterNoun: 'del caballo',
    rule: 'Inicio válido al azar; paso abajo 2, derecha (o izquierda) 1; si está ocupada, abajo 1',
  },
  'doubly-even': {
    names: ['doblemente par', 'doble par'],
    rule: 'Numera por filas y complementa las diagonales de cada bloque de 4×4',
  },
  strachey: {
    names: ['strachey', 'simplemente par'],
    afterNoun: 'de Strachey',
    rule: 'Junta cuatro cuadrados impares, aumenta tres de ellos e intercambia algunas columnas',
  },
  lozenge: {
    names: ['rombo', 'diamante', 'losange'],
    afterNoun: 'del rombo',
    rule: 'Los impares llenan un rombo central, y los pares, las esquinas',
  },
  moschopoulos: {
    names: ['moschopoulos', 'moscópulo'],
    afterNoun: 'de Moschopoulos',
    rule: 'Empieza arriba en el centro; paso abajo 2, derecha 1; si está ocupada, abajo 4',
  },
  lux: {
    names: ['lux'],
    afterNoun: 'LUX',
    rule: 'Recorre bloques de 2×2 y llena cada uno en forma de L, de U o de X',
  },
  bordered: {
    names: ['concéntrico', 'con bordes', 'bordes', 'orlado'],
    rule: 'Núcleo mágico con anillos de parejas complementarias; todo cuadrado interior es mágico',
  },
  composite: {
    names: ['compuesto', 'producto'],
    rule: 'Cambia cada casilla de un cuadrado mágico por una copia aumentada de otro',
  },
  'most-perfect': {
    names: ['más perfecto'],
    afterNoun: '"más perfecto"',
    rule: 'Los bloques de 2×2 suman igual, y las casillas a n/2 en diagonal son complementarias',
  },
  pandiagonal: {
    names: ['pandiagonal', 'panmágico', 'diabólico'],
    rule: 'Las diagonales quebradas, que siguen por el lado opuesto, también dan la suma',
  },
  random: {
    names: ['aleatorio', 'al azar', 'azar'],
    rule: 'Un cuadrado mágico al azar, a partir de una semilla',
  },
  walk: {
    names: ['recorrido', 'recorrido propio', 'propio'],
    afterNoun: 'del recorrido',
    rule: 'Tú eliges el inicio, el paso y el desvío',
  },
  associative: {
    names: ['asociativo', 'simétrico'],
    rule: 'Las parejas de casillas opuestas respecto al centro suman lo mismo',
  },
  ultramagic: {
    names: ['ultramágico'],
    rule: 'Las parejas de casillas opuestas suman igual, y las diagonales quebradas dan la suma',
  },
  franklin: {
    names: ['franklin'],
    afterNoun: 'de Franklin',
    rule: 'Las diagonales dobladas y las quebradas dan la suma, y cada media fila, la mitad',
  },
  bimagic: { names: ['bimágico'], rule: 'Sigue siendo mágico al elevar cada número al cuadrado' },
  trimagic: { names: ['trimágico'], rule: 'Sigue siendo mágico al elevar cada número al cuadrado o al cubo' },
  prime: {
    names: ['primos', 'primo', 'números primos'],
    afterNoun: 'de primos',
    rule: 'Primos distintos, con la menor suma posible',
  },
  multiplicative: {
    names: ['multiplicativo', 'multiplicación'],
    rule: 'Todas las filas, columnas y diagonales tienen el mismo producto',
  },
};

/** Each completes "Este método construye ...". */
export const orders: Words['orders'] = {
  all: 'todos los órdenes menos el 2',
  'from-3': 'todos los órdenes desde el 3',
  odd: 'órdenes impares (1, 3, 5 ...)',
  'doubly-even': 'órdenes múltiplos de 4 (4, 8, 12 ...)',
  'singly-even': 'órdenes 4k + 2 (6, 10, 14 ...)',
  products: 'órdenes que son producto de dos números mayores o iguales que 3 (9, 12, 15 ...)',
  pandiagonal: 'todos los órdenes menos 3 y 4k + 2',
  associative: 'todos los órdenes menos 4k + 2',
  ultramagic: 'todos los órdenes menos 3, 4 y 4k + 2',
  'multiples-of-8': 'órdenes múltiplos de 8',
  bimagic: 'los órdenes 8, 16, 32, los cuadrados impares (9, 25 ...) y sus productos',
  trimagic: 'los órdenes 32 y 1024',
  prime: 'los órdenes del 3 al 30',
  multiplicative: 'los órdenes del 3 al 100',
};
