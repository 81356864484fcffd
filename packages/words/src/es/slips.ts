import type { Words } from '../locale.js';

/** Teachers and players both read the names, so those are impersonal. */
export const slips: Words['slips'] = {
  miscount: { name: 'Error por poco', tip: 'Fallaste por poco. Vuelve a calcularlo, despacio.' },
  tens: { name: 'Error en las decenas', tip: 'La última cifra está bien. Revisa las decenas.' },
  sign: { name: 'Signo menos olvidado', tip: 'Parece que se perdió un signo menos. Revísalos uno a uno.' },
  'stray-minus': {
    name: 'Signo menos de más',
    tip: 'Las cifras están bien, pero la respuesta no es negativa.',
  },
  'left-out': { name: 'Número olvidado', tip: 'Faltó un número. Cuéntalos mientras sumas.' },
  'good-row': { name: 'Fila que sí suma bien', tip: 'Esa fila tiene la suma correcta. Suma las demás.' },
  'false-alarm': { name: 'Línea mal sumada', tip: 'Si una línea parece estar mal, súmala otra vez.' },
  'missed-line': { name: 'Línea incorrecta sin detectar', tip: 'Suma todas las filas y todas las columnas.' },
  'missed-diagonal': { name: 'Diagonales olvidadas', tip: 'Las dos diagonales también cuentan.' },
  'wrong-pair': {
    name: 'Pareja equivocada',
    tip: 'Busca las líneas que están mal. Ahí están los números cambiados.',
  },
  'gave-the-sum': {
    name: 'La suma en vez del hueco',
    tip: 'Eso es toda la línea. Réstale los otros números.',
  },
  'not-subtracted': {
    name: 'Faltó restar',
    tip: 'Eso es lo que suman los otros números. Réstalo de la suma.',
  },
  'off-the-middle': {
    name: 'Error en el número del medio',
    tip: 'Busca antes el número que está a medio camino entre el primero y el último.',
  },
  'whole-square': {
    name: 'Suma de todo el cuadrado',
    tip: 'Eso suman todos los números juntos. Repártelo entre las filas.',
  },
  'not-halved': {
    name: 'Faltó dividir entre 2',
    tip: 'El número del medio es el primero más el último, dividido entre 2.',
  },
  'needless-break': {
    name: 'Desvío antes de tiempo',
    tip: 'La siguiente casilla está libre, así que da el paso de siempre.',
  },
  'missed-break': {
    name: 'Paso a una casilla ocupada',
    tip: 'Esa casilla está ocupada, así que toma el desvío.',
  },
  'break-from-blocked-cell': {
    name: 'Movimiento desde la casilla ocupada',
    tip: 'Toma el desvío desde tu último número, no desde la casilla ocupada.',
  },
  'no-wrap': { name: 'Parada en el borde', tip: 'Sal por el borde y vuelve a entrar por el lado opuesto.' },
  'half-a-move': { name: 'Movimiento a medias', tip: 'El movimiento tiene dos partes. Haz las dos.' },
  'wrong-way': { name: 'Dirección equivocada', tip: 'Revisa arriba y abajo, izquierda y derecha.' },
  'other-cell': { name: 'Camino perdido', tip: 'Empieza en tu último número y cuenta las casillas.' },
  'wrong-board': {
    name: 'Cuadrado mal completado',
    tip: 'Comprueba cada línea antes de llenar el último hueco.',
  },
  'needed-hints': {
    name: 'Hicieron falta pistas',
    tip: 'Empieza por la línea a la que le falten menos números.',
  },
  skipped: { name: 'Pregunta saltada', tip: 'Puedes intentar otra parecida más tarde.' },
  other: { name: 'Otro error', tip: 'Sigue la explicación paso a paso.' },
};
