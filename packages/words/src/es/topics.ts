import type { Words } from '../locale.js';
import { and } from './phrases.js';

export const topics: Words['topics'] = {
  sum: 'Hallar la suma',
  centre: 'Centro y esquinas',
  'new-from-old': 'De uno salen otros',
  tricks: 'Trucos si te atascas',
  siamese: 'El método siamés',
};

export const teaching: Words['teaching'] = {
  'all-together': ({ all }) =>
    `Puedes saber la suma antes de colocar ningún número. Vayan donde vayan, los números del 1 al 9 suman ${all} en total.`,
  'shared-by-rows': ({ all, sum }) =>
    `Las 3 filas tienen cada número una vez, y deben sumar lo mismo. Así que se reparten el ${all}: ${sum} cada una. Las columnas y diagonales deben igualarlas.`,
  'paired-off': ({ n, last, pairs, pair, sum }) =>
    `Vale para cualquier tamaño. Para sumar del 1 al ${last}, junta el primero con el último, y así: ${pairs} parejas de ${pair}. Entre ${n} filas, tocan a ${sum}.`,
  'which-sum': ({ first, last }) =>
    `Con los números del ${first} al ${last} se hace un cuadrado mágico. ¿Cuánto sumará cada fila?`,
  'shared-by-cells': ({ all }) =>
    `Así repartes ${all} entre las 9 casillas. Buscas lo que le toca a una fila. ¿Cuántas filas hay?`,
  'usual-sum': ({ usual, made, all }) =>
    `${usual} es la suma con los números del 1 al 9. Tres filas de ${usual} solo dan ${made}, y estos números suman ${all}.`,
  'not-shared': ({ all }) => `${all} es lo que suman los nueve números. A una fila solo le toca su parte.`,
  'sum-found': ({ all, sum }) =>
    `3 filas iguales se reparten ${all}: tocan a ${sum}. Siempre funciona: suma todos los números y divide entre el número de filas.`,

  'four-lines': ({ sum, crossing }) =>
    `Por el centro pasan 4 líneas: una fila, una columna y las dos diagonales. Con los números del 1 al 9, cada una suma ${sum}. Las cuatro juntas dan ${crossing}.`,
  'centre-counted': ({ all, extra, centre }) =>
    `Cuentan cada casilla una vez, que da ${all}, y el centro 3 veces más. Si 3 centros son ${extra}, el centro es ${centre}. En todo 3×3 es un tercio de la suma.`,
  'opposite-pairs': ({ centre, sum, pair }) =>
    `Dos casillas opuestas dan ${sum} con el ${centre} del medio, así que suman ${pair}. Los demás números forman cuatro parejas. ¿Cuáles van en las esquinas?`,
  'too-few-ways': ({ value, sum }) =>
    `Una esquina está en 3 líneas: necesita 3 formas de sumar ${sum}. El ${value} solo tiene 2. Por eso va en medio de un lado, que solo está en 2 líneas.`,
  'corners-and-sides': ({ corners, sides }) =>
    `${and(sides)} solo tienen 2 formas. ${and(corners)} tienen 3: son las esquinas. Pon cada uno frente a su pareja, y a cada lado le queda un hueco.`,
  'which-corner': ({ first, last, sum }) =>
    `Ahora usa del ${first} al ${last}: la suma es ${sum}. ¿Cuál puede ir en una esquina?`,
  'is-the-centre': ({ value, sum }) => `${value} es un tercio de ${sum}, así que tiene que ir en el centro.`,
  'not-a-corner': ({ value, sum }) =>
    `El ${value} solo tiene 2 formas de sumar ${sum}, y una esquina necesita 3. No importa que sea par: cuenta las formas.`,
  'corner-found': ({ value, sum }) =>
    `El ${value} tiene 3 formas de sumar ${sum}, una por cada línea de la esquina. Aquí las esquinas son impares: lo que cuenta son las formas.`,

  turned: ({ versions }) =>
    `Gira un cuadrado mágico, o refléjalo. Cada línea conserva sus números, y sigue siendo mágico. Salen ${versions} versiones, y no hay otra forma de colocar del 1 al 9.`,
  added: ({ plus, gain, sum }) =>
    `Suma ${plus} a cada número. Cada línea tiene 3 números, así que gana ${gain}. Todas siguen siendo iguales: ${sum}. También vale restar.`,
  multiplied: ({ times, sum }) =>
    `Multiplica cada número por ${times}. Cada línea se multiplica también por ${times}, y todas dan ${sum}. También vale dividir, y así salen fracciones.`,
  'evenly-spaced': ({ times, plus, numbers }) =>
    `Con las dos cosas colocas nueve números que suban a saltos iguales. En ${numbers.slice(0, 3).join(', ')} … ${numbers.at(-1)}, el salto es ${times}: multiplica por ${times} y luego suma ${plus}.`,
  'add-what': ({ sum, wanted }) =>
    `La suma es ${sum} y quieres que sea ${wanted}. ¿Cuánto sumas a cada número?`,
  'gain-shared': ({ plus, gain }) =>
    `A cada línea le faltan ${gain}. Sus 3 números se lo reparten: ${gain} ÷ 3 = ${plus} para cada uno.`,
  'start-forgotten': ({ plus, wanted, sum }) =>
    `Así sale ${sum}. Tres veces ${plus} es ${wanted}, pero las líneas no partían de 0. ¿Cuánto le falta a cada una?`,
  'gain-not-shared': ({ gain, sum }) =>
    `Así sale ${sum}. A cada línea le faltan ${gain}, sí, pero se lo has dado a cada uno de sus 3 números.`,

  'crossing-trick':
    '¿No sabes la suma? Busca dos líneas que se crucen en un hueco. El hueco añade lo mismo a las dos, así que el resto de una es igual al resto de la otra.',
  'centre-trick':
    'En un 3×3, la suma es el triple del centro. Dos casillas opuestas valen 2 centros, así que el centro es su promedio. Y con él ya tienes la suma.',
  'corner-trick':
    'En un 3×3, mira las dos casillas laterales que no tocan una esquina. Esa esquina es el promedio de las dos.',
  'corner-proof':
    '¿Por qué? Estas tres líneas se cruzan en J, y de ahí salen las dos primeras igualdades. Súmalas y resta la tercera, que es el truco del centro. Queda la última.',
  'block-trick': ({ sum }) =>
    `En un 4×4, las cuatro esquinas también dan la suma, aquí ${sum}. Igual que las cuatro casillas centrales, y las cuatro del medio de dos lados opuestos.`,
  'block-proof':
    '¿Por qué? Suma la primera fila, la última y las diagonales. Resta las columnas del medio. Quedan 2 sumas, y solo las esquinas, contadas dos veces.',
  'which-number': 'Es un cuadrado mágico, y no sabes su suma. ¿Qué va arriba a la derecha?',
  'other-corner': ({ value }) =>
    `Buen truco, pero el ${value} va en la esquina que no toca esas dos casillas. Busca dos líneas que se crucen en un hueco.`,
  'lines-differ': ({ rest, other }) =>
    `La última fila y la última columna comparten un hueco. Sin él, la fila tiene ${rest} y tu columna ${other}. Deben ser iguales.`,
  'crossing-found': ({ rest, known, value }) =>
    `La última fila y la última columna comparten un hueco, así que el resto de cada una da ${rest}. Falta ${rest} - ${known} = ${value}.`,

  laps: ({ n }) =>
    `Empieza arriba en el centro y sube en diagonal a la derecha. Si sales, entra por el otro lado. Tras ${n} números chocas: es una vuelta. Baja uno y sigue.`,
  'base-and-place': ({ n, bases }) =>
    `¿Por qué sale mágico? Parte cada número en dos: la base desde la que cuenta su vuelta (${bases.join(', ')}) y su puesto en la vuelta (del 1 al ${n}).`,
  'every-base': ({ baseTotal }) =>
    `Estas son las bases. Una vuelta va en diagonal, y pasa una vez por cada fila y columna. Todas reciben una base de cada, y eso da ${baseTotal}.`,
  'every-place': ({ n, baseTotal, placeTotal, sum }) =>
    `Ahora los puestos. Cada vuelta empieza 2 más abajo y 1 a la izquierda. Como ${n} es impar, hay un 1 en cada fila y columna, y un 2, y así. Son ${placeTotal}, y con los ${baseTotal} dan ${sum}.`,
  'falling-diagonal': ({ sum }) =>
    `Faltan las diagonales. Esta cruza cada vuelta una vez, y en este cuadrado también tiene un puesto de cada. Así que da ${sum}.`,
  'rising-diagonal': ({ n, base, baseTotal }) =>
    `Esta es una vuelta entera: repite su base ${n} veces. Solo la base del medio, ${base}, da ${baseTotal} así. Al empezar arriba en el centro, esa vuelta cae aquí.`,
  'which-lap': ({ n }) => `Rellenas así un ${n}×${n}. ¿Qué números caen en esta diagonal?`,
  'other-lap': ({ made, sum }) =>
    `Esa vuelta suma ${made}, y una línea necesita ${sum}. Cae en otro sitio. ¿Cuál es la vuelta del medio?`,
  'middle-lap': ({ sum }) =>
    `Es la vuelta del medio, la única que suma ${sum}. Las anteriores se quedan cortas, y las siguientes se pasan.`,
};
