import { say } from '../facts.js';
import type { Words } from '../locale.js';
import { chain, quote } from '../notation.js';
import type { LineName, Requirement } from '../nouns.js';
import { demands, numberList } from './answering.js';
import { and, capital, cell, line, or, plainLine, quantities, requirementNames, theCell } from './phrases.js';

const BLOCKS = {
  corners: 'las cuatro esquinas',
  centre: 'las cuatro casillas centrales',
  'top-and-bottom': 'las casillas centrales de la primera y la última fila',
  sides: 'las casillas centrales de la primera y la última columna',
};

const TRICKS = {
  third: 'En un cuadrado de 3×3, la suma es el triple del centro',
  centre: 'En un cuadrado de 3×3, el centro es el promedio de dos casillas opuestas',
  corner:
    'En un cuadrado de 3×3, cada esquina es el promedio de las dos casillas laterales más alejadas de ella',
};

export const deductionsNaming = (line: (name: LineName) => string): Words['deductions'] => ({
  'sum-given': ({ value }) => `El enunciado da la suma: ${value}`,
  'sum-of-set': ({ n, numbers, total, value }) =>
    `Los números ${numberList(numbers)} suman ${total}, así que cada una de las ${n} filas suma ${total} ÷ ${n} = ${value}`,
  'one-gap': ({ line: name, sum, terms, value }) =>
    `En ${line(name)} falta un solo número: ${chain([sum, ...terms], '-')} = ${value}`,
  'complete-line': ({ line: name, terms, value }) =>
    `${capital(line(name))} está completa y da la suma: ${terms.length > 0 ? `${chain(terms)} =` : 'es'} ${value}`,
  'centre-from-sum': ({ sum, value }) =>
    `En un cuadrado de 3×3, el centro es un tercio de la suma: ${sum} ÷ 3 = ${value}`,
  'sum-from-centre': ({ centre, value }) => `${TRICKS.third}: 3 × ${centre} = ${value}`,
  'centre-halfway': ({ terms, value }) => `${TRICKS.centre}: (${chain(terms)}) ÷ 2 = ${value}`,
  'crossing-lines': ({ lines, terms, less, at, value }) =>
    `${capital(line(lines[0]))} y ${line(lines[1])} comparten un hueco, así que sus otras casillas suman lo mismo, y en ${cell(at)} va ${chain([chain(terms), ...less], '-')} = ${value}`,
  corner: ({ at, terms, value }) =>
    `${TRICKS.corner}, así que en ${cell(at)} va (${chain(terms)}) ÷ 2 = ${value}`,
  'block-of-four': ({ block, sum, terms, value }) =>
    `En un cuadrado de 4×4, ${BLOCKS[block]} también dan la suma: ${chain([sum, ...terms], '-')} = ${value}`,
  'only-fit': ({ value, at }) =>
    `De los números que quedan, solo con el ${value} dan la suma todas las líneas que pasan por ${cell(at)}`,
  'pairs-round-centre': ({ total, pairs }) =>
    `Dos casillas opuestas suman ${total}, así que los números van por parejas alrededor del centro: ${pairs.map((pair) => chain(pair)).join(', ')}`,
  'corner-numbers': ({ sum, numbers }) =>
    `Una esquina está en tres líneas. Aparte del centro, solo ${and(numbers)} suman ${sum} de tres maneras, así que son las esquinas`,
  'corner-choice': ({ options, side, at, value }) =>
    (side ? `A ${line(side.line)} le faltan ${side.needed} entre sus dos esquinas. ` : '') +
    (options.length > 1
      ? `En ${cell(at)} puede ir ${or(options)}: eso solo gira o refleja el cuadrado. Tomemos el ${value}`
      : `En ${cell(at)} solo cabe el ${value}`),
  'letter-from-lines': ({ blanks, lines, sum, collected, letter, value }) => {
    const naming = blanks.map(({ name, at }) => `${name} a ${theCell(at)}`);
    const named = capital(and(lines.map((each) => line(each.line))));
    const equation = [...lines.map(({ terms }) => chain(terms)), ...(sum ? [sum] : [])].join(' = ');
    const verb = sum ? `${lines.length > 1 ? 'dan' : 'da'} la suma` : 'suman lo mismo';
    if (lines.length === 0) return `Al juntar las ecuaciones de todas las líneas, sale ${letter} = ${value}`;
    const simpler = collected.length > 0 ? `. Es decir, ${collected.join(' = ')}` : '';
    return `${naming.length > 0 ? `Llamemos ${and(naming)}. ` : ''}${named} ${verb}: ${equation}${simpler}, así que ${letter} = ${value}`;
  },
  'letter-from-trick': ({ trick, multiple, terms, letter, value }) =>
    `${TRICKS[trick]}: ${multiple} = ${chain(terms)}, así que ${letter} = ${value}`,
  'letter-from-cell': ({ expression, holds, letter, value }) =>
    `${expression} = ${holds}, así que ${letter} = ${value}`,
  'cell-from-letters': ({ known, expression, value }) =>
    `Sabes que ${and(known)}, así que ${expression} = ${value}`,
  'product-given': ({ value }) => `El enunciado da el producto: ${value}`,
  'product-of-set': ({ n, value }) =>
    `El producto de todos los números es ${value}^${n}, así que el de cada una de las ${n} filas es ${value}`,
  'product-of-line': ({ line: name, terms, value }) =>
    `${capital(line(name))} está completa y da el producto: ${terms.join(' × ')} = ${value}`,
  'product-gap': ({ line: name, product, terms, value }) =>
    `En ${line(name)} falta un solo número: ${[product, ...terms.map((term) => (term.includes('/') ? `(${term})` : term))].join(' ÷ ')} = ${value}`,
  'product-centre': ({ centre, product }) =>
    `En un cuadrado de 3×3, el producto es el centro elevado al cubo: ${centre} × ${centre} × ${centre} = ${product}`,
  'centre-between': ({ terms, value }) =>
    `En un cuadrado de 3×3, el producto de dos casillas opuestas es el centro por sí mismo: ${terms.join(' × ')} = ${value} × ${value}`,
});

export const deductions = deductionsNaming(line);

const allOf = (requirements: readonly Requirement[]) =>
  and(requirements.map((each) => requirementNames[each]));

export const obstacles: Words['obstacles'] = {
  'centre-disagrees': ({ centre, forced, sum }) =>
    `Con el ${centre} en el centro, la suma tiene que ser ${forced}, no ${sum}.`,
  'line-disagrees': ({ line: name, total, sum }) => `${capital(plainLine(name))} da ${total}, no ${sum}.`,
  'equations-disagree': 'Las ecuaciones de las filas, las columnas y las diagonales se contradicen.',
  'order-2': 'No hay ningún cuadrado mágico de orden 2 con cuatro números distintos.',
  'sum-disagrees': ({ numbers, constant }) =>
    `Los números ${numberList(numbers)} siempre dan la suma ${constant}.`,
  'product-disagrees': ({ product }) => `Esos números siempre dan el producto ${product}.`,
  'uneven-set': ({ n }) => `Esos números no se pueden repartir por igual entre ${n} filas.`,
  'needs-root': 'Una casilla tendría que ser una raíz que no se puede escribir como fracción.',
  'clue-not-allowed': ({ numbers, value, at }) =>
    `El ${value} de ${cell(at)} no es uno de los números ${numberList(numbers)}.`,
  'clue-repeated': ({ value }) => `El ${value} aparece demasiadas veces.`,
  'result-not-allowed': ({ numbers, value, at }) =>
    `En ${cell(at)} iría el ${value}, que no es uno de los números ${numberList(numbers)}.`,
  'result-repeated': ({ value, at }) => `En ${cell(at)} iría el ${value}, que ya está usado.`,
  'out-of-reach': ({ line: name, needed }) =>
    `${capital(plainLine(name))} necesita ${needed} más, y eso no se consigue con los números que quedan.`,
  'centre-elsewhere': ({ at }) =>
    `El número de ${cell(at)} hace falta en otro sitio. ¿Cuál tiene que ir en el centro?`,
  'no-partner': ({ value, partner }) =>
    `Los números van por parejas alrededor del centro, y al ${value} le falta un ${partner} enfrente.`,
  'sides-miss': 'Se pongan como se pongan las parejas alrededor del centro, algún lado no da la suma.',
  'too-few-corners': ({ sum }) =>
    `Una esquina está en tres líneas, y alrededor del centro hay menos de cuatro números que sumen ${sum} de tres maneras.`,
  misplaced: ({ value, at, isInCorner, sum }) =>
    isInCorner
      ? `El ${value} de ${cell(at)} no puede ir en una esquina: no suma ${sum} de tres maneras.`
      : `El ${value} de ${cell(at)} tiene que ir en una esquina: alrededor del centro solo cuatro números suman ${sum} de tres maneras.`,
  'none-of-order': ({ n, requirements }) =>
    `Ningún cuadrado de orden ${n} con números en progresión aritmética es ${allOf(requirements)}.`,
  'lacks-requirement': ({ requirements }) => `Ningún cuadrado con estos datos es ${allOf(requirements)}.`,
  'search-exhausted': 'Una búsqueda completa no encontró forma de colocar los números que quedan.',
};

export const progress: Words['progress'] = {
  'right-so-far': 'Vas bien: todavía se puede terminar.',
  'right-with-any-numbers': ({ n }) =>
    `Vas bien si vale cualquier número, pero no con los del 1 al ${n * n}.`,
  unsettled: 'Ninguna línea completa está mal, pero no me dio tiempo a saber si se puede terminar.',
  'breaks-demand': ({ kind }) => `Ya no se puede terminar con esta condición: ${demands[kind]}.`,
  'demand-unsettled': ({ kind }) =>
    `Las líneas aún se pueden terminar, pero no sé si con esta condición: ${demands[kind]}.`,
  'wrong-line': ({ line: name, total, target }) =>
    `${capital(plainLine(name))} está mal: da ${total}, no ${target}.`,
  'lines-differ': ({ lines }) =>
    `${capital(lines.map((each) => `${plainLine(each.line)} da ${each.total}`).join(', pero '))}. Una de las dos está mal.`,
  'dead-line': ({ line: name, reason }) =>
    `${capital(plainLine(name))} ya no se puede terminar.${reason ? ` ${say(obstacles, reason)}` : ''}`,
  'cannot-finish': ({ reason }) =>
    `Ya no se puede terminar. ${reason ? say(obstacles, reason) : 'Ninguna línea lo muestra por sí sola.'}`,
};

const RESTS = {
  search: 'No quedan pasos sencillos, así que completé el resto con una búsqueda.',
  equations:
    'No quedan pasos sencillos, así que completé el resto resolviendo juntas las ecuaciones de las líneas.',
  choice: 'Los datos dejan elegir, así que elegí el resto.',
};

export const solvingNotes: Words['solvingNotes'] = {
  'option-wins': ({ option, stated }) =>
    `La opción ${option} no coincide con ${quantities[stated]} del texto. Seguí la opción.`,
  'sum-overruled': ({ stated, given }) =>
    `El texto dice ${stated}, pero la opción dice ${given}. Seguí la opción.`,
  'zeros-are-numbers': 'Cada 0 se lee como un número. Escribe _ en cada hueco.',
  'needs-thirds': ({ centre }) => `Esta suma no se consigue con números enteros: el centro sería ${centre}.`,
  'not-normal': ({ n }) => `Con los números del 1 al ${n * n} no se puede, así que permití cualquier número.`,
  'rest-filled': ({ by }) => RESTS[by],
};

export const solving: Words['solving'] = {
  outcomes: {
    unique: 'Resuelto, y la solución es única.',
    multiple: 'Hay varias soluciones. Aquí tienes una.',
    solved: 'Resuelto. Queda por saber si hay otras soluciones.',
    impossible: 'Imposible.',
    'gave-up':
      'Me rindo: la búsqueda es demasiado larga para el tiempo que tengo, aunque puede que haya solución. Añade un dato, o permite cualquier número.',
  },
  partial: 'Este cuadrado cumple una parte del enunciado.',
  impossibleAsRead: 'Imposible, por lo que entendí del enunciado.',
  impossibleUnder: (texts) => `Con ${and(texts.map((text) => quote(text, 50)))}, es imposible.`,
  without: {
    possible: 'Sin esas palabras sí se puede completar.',
    impossible: 'Sin esas palabras tampoco se puede completar.',
    unknown: 'No pude saber si se puede completar sin esas palabras.',
  },
  inTermsOf: (letters, sum) =>
    `Resuelto en función de ${and(letters)}. Cada línea suma ${sum}, con cualquier valor.`,
  answers: {
    answer: (name, value, choice) =>
      name === value
        ? `${name} puede ser cualquier número`
        : `${/^(?:el|la) /.test(name) ? `${capital(name)} es` : `${name} =`} ${value}${choice ? `, que es la ${choice}` : ''}`,
    joined: (answers) => answers.join('; '),
    inThisSolution: (answers) => `${answers} en esta solución. El enunciado puede admitir otros valores.`,
  },
  count(count, kinds, isLowerBound) {
    if (count === null) return 'Soluciones: infinitas. Indica con qué números hay que contarlas.';
    const figure = (value: number) => `${isLowerBound ? 'al menos ' : ''}${value}`;
    const alike =
      kinds && count > 1 ? ` (${figure(kinds)} si los giros y los reflejos cuentan como una sola)` : '';
    return `Soluciones: ${figure(count)}${alike}.${isLowerBound ? ' No pude terminar de contarlas.' : ''}`;
  },
  notOneSolution: (isSure) =>
    `${isSure ? 'Tiene' : 'Puede tener'} varias soluciones, y cualquiera de ellas es correcta.`,
  countNeedsSet: 'Soluciones: al menos 1. Indica con qué números hay que contarlas.',
  letters: (values) =>
    Object.entries(values)
      .map((pair) => pair.join(' = '))
      .join(', '),
};
