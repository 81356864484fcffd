import type { MethodId } from '../en/methods.js';

/** The first name of each method is the one shown. All are understood when typed. */
export const methodNames: Record<MethodId, readonly [string, ...string[]]> = {
  auto: ['auto', 'automático'],
  merzirac: ['siamés', 'método siamés', 'siamesa', 'siam'],
  loubere: ['loubere'],
  horse: ['caballo', 'método del caballo', 'salto del caballo', 'salto de caballo', 'movimiento del caballo'],
  'doubly-even': ['doblemente par', 'doble par'],
  strachey: ['strachey', 'simplemente par'],
  lozenge: ['rombo', 'diamante', 'losange'],
  moschopoulos: ['moschopoulos', 'moscópulo'],
  lux: ['lux'],
  bordered: ['concéntrico', 'con bordes', 'bordes', 'orlado'],
  composite: ['compuesto', 'producto'],
  'most-perfect': ['más perfecto'],
  pandiagonal: ['pandiagonal', 'panmágico', 'diabólico'],
  random: ['aleatorio', 'al azar', 'azar'],
  walk: ['recorrido', 'recorrido propio', 'propio'],
  associative: ['asociativo', 'simétrico'],
  ultramagic: ['ultramágico'],
  franklin: ['franklin'],
  bimagic: ['bimágico'],
  trimagic: ['trimágico'],
  prime: ['primos', 'primo', 'números primos'],
  multiplicative: ['multiplicativo', 'multiplicación'],
};
