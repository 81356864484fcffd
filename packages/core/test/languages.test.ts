import { LOCALES } from '@magic-square/words';
import { wordsFor } from '@magic-square/words/languages';
import { describe, expect, test } from 'vitest';
import { METHODS, methodNamed, namesOf } from '../src/construct/methods.js';
import { check, explain, generate, magic, parse, solve, textRows } from '../src/index.js';
import { parseDate } from '../src/text/parse/date.js';
import { parseMove } from '../src/text/parse/move.js';
import { parsePosition } from '../src/text/parse/position.js';

const EMPTY = '_ _ _\n_ _ _\n_ _ _';
const LO_SHU = '4 9 2\n3 5 7\n8 1 6';

const answerTo = (text, options) => {
  const { sum, grid, unused } = solve(parse(text), options);
  const rows = grid ? textRows(grid) : [];
  return {
    sum,
    rows,
    unused,
    numbers: rows
      .flat()
      .map(Number)
      .sort((a, b) => a - b),
  };
};

describe('a condition', () => {
  test.each([
    'Cada fila suma 30',
    'La constante mágica es 30.',
    'CONSTANTE MAGICA: 30',
    'La constante ma\u0301gica es treinta',
    'Suma = 30',
    'Completa el cuadrado mágico de 3 por 3 de modo que todas las filas, columnas y diagonales sumen 30.',
    'Ejercicio 4. La suma de cada fila, cada columna y las dos diagonales debe ser igual a 30.',
    'Cada línea tiene que dar 30',
    '¿Puedes hacer que sume 30 en todas las direcciones?',
    '幻和为30',
    '幻和是三十。',
    '幻和＝３０',
    '幻和:30',
    '每行、每列、每条对角线上三个数的和都是30。',
    '1、在空格里填上合适的数，使横、竖、斜行的三个数相加都得30。',
    '第3题 完成这个三阶幻方，使每一行、每一列及两条对角线上的数之和均等于30',
  ])('%s gives the sum', (condition) => {
    for (const text of [`${condition}\n${EMPTY}`, `${EMPTY}\n${condition}`])
      expect(answerTo(text)).toMatchObject({ sum: '30', unused: [] });
  });

  test.each([
    ['幻和为30：_ _ _ / _ _ _ / _ _ 9', '30'],
    ['_ _ _ / _ _ _ / _ _ 9。幻和为30。', '30'],
    [`每行的和是负三\n${EMPTY}`, '-3'],
    [`每行的和是四分之三\n${EMPTY}`, '3/4'],
    [`Cada fila suma once\n${EMPTY}`, '11'],
    [`幻和为一百零五\n${EMPTY}`, '105'],
    [`Cada fila suma ciento treinta y cinco\n${EMPTY}`, '135'],
    [`Cada fila suma menos 3\n${EMPTY}`, '-3'],
    [`Cada fila suma 7,5.\n${EMPTY}`, '7.5'],
  ])('%j has the sum %s', (text, sum) => expect(answerTo(text)).toMatchObject({ sum, unused: [] }));

  test.each([
    ['Usa los números del 2 al 10 sin repetir.', 2, 1],
    ['Números de 2 a 10', 2, 1],
    ['Coloca los números entre 2 y 10, una sola vez cada uno', 2, 1],
    ['Coloca 2, 3, 4, 5, 6, 7, 8, 9 y 10', 2, 1],
    ['Utiliza los nueve primeros números impares', 1, 2],
    ['Usa los números pares del 2 al 18', 2, 2],
    ['Con los múltiplos de 3 desde el 3 hasta el 27', 3, 3],
    ['Usa números consecutivos empezando por el 5', 5, 1],
    ['把2~10这九个数填入方格中，每个数只能用一次。', 2, 1],
    ['将2、3、4、5、6、7、8、9、10填入九宫格', 2, 1],
    ['用1到17的奇数', 1, 2],
    ['填一填（6分）：把2、4、6、8、10、12、14、16、18九个数填入方格', 2, 2],
    ['把3～11九个数填入方格', 3, 1],
    ['Usa los números desde -3 hasta +5 (2 puntos)', -3, 1],
    ['用从5开始的9个连续自然数', 5, 1],
    ['用九个连续偶数，使幻和为30', 2, 2],
  ])('%s gives the numbers', (condition, first, step) => {
    const numbers = Array.from({ length: 9 }, (_, i) => first + i * step);
    expect(answerTo(`${condition}\n${EMPTY}`)).toMatchObject({ numbers, unused: [] });
  });

  test.each([
    ['Las esquinas suman 20', 'Las esquinas suman 20'],
    ['La suma no es 30', 'La suma no es 30'],
    ['Todos los números suman 45', 'Todos los números suman 45'],
    ['Cada fila suma más de 30', 'Cada fila suma más de 30'],
    ['Cada fila suma 1.500', 'Cada fila suma 1.500'],
    ['Cada fila suma 15, pero las esquinas son pares', 'las esquinas son pares'],
    ['四个角的和是20', '四个角的和是20'],
    ['幻和不是30', '幻和不是30'],
    ['九个数的总和是45', '数的总和是45'],
    ['幻和大于30', '幻和大于30'],
    ['幻和为15，四个角都是偶数', '四个角都是偶数'],
  ])('%s is not misread, and is quoted as it was written', (condition, quoted) => {
    expect(answerTo(`${condition}\n${EMPTY}`)).toMatchObject({
      sum: '15',
      unused: [expect.stringContaining(quoted)],
    });
  });

  test.each([
    'Cada fila suma tres cuartos',
    'Cada fila suma una docena',
    'Cada fila suma 30 como máximo',
    'Suma 5 a cada número',
    'Las tres filas juntas suman 90',
    'Usa los cuadrados de los números del 1 al 9',
    'Que todas las filas sumen distinto',
    '幻和是3万',
    '幻和为30左右',
    '幻和是12的相反数',
    '三行的总和是90',
    '用1到9的平方',
    '每行的和互不相等',
    'Each row adds up to three quarters',
    'Use the squares of 1 to 9',
  ])('%s is more than a plain sum or set, and is quoted', (condition) => {
    expect(answerTo(`${condition}\n${EMPTY}`)).toMatchObject({ sum: '15', unused: [expect.any(String)] });
  });

  test('the sum of two unknowns is not that of a line, nor is a column a row', () => {
    expect(answerTo('甲与乙的和是8\n8 甲 6\n3 5 乙\n4 9 2')).toMatchObject({
      sum: '15',
      unused: [],
    });
    expect(answerTo('Columna 1: 8 _ 4\nColumna 2: 1 5 9\nColumna 3: 6 7 2').unused).toContain('Columna 1');
  });

  test('a point that may group thousands is refused', () => {
    expect(() => parse('1.600 200 1.200\n_ 1.000 _\n800 _ _')).toThrow(/could mean 1600 or 1.600/);
  });

  test.each(['El producto de cada fila es 216', '每行的乘积都是216'])('%s gives the product', (condition) => {
    expect(solve(parse(`${condition}\n2 9 _\n_ 6 _\n_ _ _`))).toMatchObject({
      product: '216',
      status: 'unique',
      unused: [],
    });
  });

  test.each([
    'Construye un cuadrado mágico de orden 3 con los números del 2 al 10',
    '用2到10构造一个三阶幻方',
    'Cada fila suma 18\nfila 1, columna 1 es 5\nfila 1, columna 2 es 10',
    '幻和为18，第1行第1列是5，第1行第2列是10',
  ])('%j needs no grid', (text) => {
    expect(answerTo(text)).toMatchObject({ numbers: [2, 3, 4, 5, 6, 7, 8, 9, 10], unused: [] });
  });

  test('an option may be in any language', () => {
    const puzzle = parse('_ _ _ _\n_ _ _ _\n_ _ _ _\n_ _ _ 1');
    for (const [given, same] of [
      [{ require: 'asociativo' }, { require: 'associative' }],
      [{ require: '泛对角线' }, { require: 'pandiagonal' }],
      [{ numbers: 'Cualquiera' }, { numbers: 'any' }],
      [{ numbers: '0到15' }, { numbers: '0..15' }],
    ])
      expect(solve(puzzle, given)).toEqual(solve(puzzle, same));
  });
});

test('a number after a thousand sentences is still not dropped', () => {
  const { unused } = answerTo(`${'请帮帮我。'.repeat(2000)}幻和为30\n${EMPTY}`);
  expect(unused).toHaveLength(1);
});

test('cells may be Chinese numerals, and other characters are unknowns', () => {
  expect(parse('四 九 二\n三 五 七\n八 一 六')).toEqual(parse(LO_SHU));
  expect(solve(parse('4 9 甲\n3 5 7\n乙 1 6')).letters).toEqual({ 甲: '2', 乙: '8' });
  expect(solve(parse('Fila 1: 4 y 2\nFila 2: 3 5 7\nFila 3: 8 1 6')).letters).toEqual({ y: '9' });
});

test('English is left as it is', () => {
  expect(answerTo(`La Salle school: find the sum once you have a row\n${EMPTY}`).sum).toBe('15');
});

test.each([
  [
    [-1, 1],
    'arriba 1, derecha 1',
    'una casilla hacia arriba y una a la derecha',
    '上1，右1',
    '右上',
    '向上一格，再向右一格',
  ],
  [
    [2, -1],
    'dos abajo y uno a la izquierda',
    'abajo 2 izquierda 1',
    '下2左1',
    '向下两格，向左1格',
    '下移2行，左移1列',
  ],
  [[-2, 2], '向右上方走2格'],
])('the move %j', (move, ...texts) => {
  for (const text of texts) expect(parseMove(text), text).toEqual(move);
});

test.each(['fila 1, columna 3', '第1行第3列', '第一行，第三列', '1，3'])('%s is a cell', (text) =>
  expect(parsePosition(text)).toEqual({ row: 1, column: 3 }),
);

test.each([
  '12 marzo 2014',
  'miércoles, 12 de marzo de 2014',
  '12 mar 2014',
  '2014年3月12日',
  '二〇一四年三月十二号',
  '2014年3月12日 星期三',
])('%s is a date', (text) => expect(parseDate(text)).toEqual({ year: 2014, month: 3, day: 12 }));

test.each(['农历2014年3月12日', '30 de febrero de 2014', '2014年13月1日'])('%s is not', (text) =>
  expect(() => parseDate(text)).toThrow(/date/),
);

test('each name of a method means that method alone', () => {
  for (const method of METHODS) {
    const shown = LOCALES.map((locale) => wordsFor(locale).building.name(method.id));
    for (const name of [...namesOf(method), ...shown]) expect(methodNamed(name).id, name).toBe(method.id);
  }
  expect(['caballo', 'Siamés', '马步', '罗伯法'].map((name) => methodNamed(name).id)).toEqual([
    'horse',
    'merzirac',
    'horse',
    'merzirac',
  ]);
});

test('a locale changes the sentences of the library, and nothing else', () => {
  const keysOf = (value) =>
    JSON.stringify(value, (_, part) => (typeof part === 'string' || typeof part === 'bigint' ? '' : part));
  const calls = [
    (locale) => check(parse('9 1 5/3 4 8/6 7 2'), { locale }),
    (locale) => solve(parse('8 _ 6/_ 5 _/4 _ _'), { locale }),
    (locale) => explain({ n: 3, locale }),
    (locale) => [...generate({ n: 4, locale })],
  ];
  const text = (value) => JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? '' : part));
  for (const call of calls) {
    expect(text(call('zh-CN'))).toMatch(/\p{sc=Han}/u);
    expect(keysOf(call('zh-CN'))).toBe(keysOf(call()));
    expect(call('es-MX')).not.toEqual(call());
    expect(call('fr')).toEqual(call());
  }
  expect(() => magic(2, 'auto', { locale: 'es' })).toThrow(/cuadrado mágico de orden 2/);
  expect(() => parse(`${LO_SHU}\n\n1 2 3\n4 5 6\n7 8`, { locale: 'zh' })).toThrow(/^[^a-z]+$/i);
});
