// Makes every one-token slip in a student's program, and runs it. Nothing here comes from core.

const TOKEN = /[A-Za-z]\w*|\d+|\+\+|--|[-+<>=!]=|&&|\|\||\S/g;
const KEYWORDS = 'if else for while do continue break at put int mod'.split(' ');

const INTERCHANGEABLE = [
  ['+', '-'],
  ['*', '+'],
  ['/', '%'],
  ['++', '--'],
  ['+=', '-='],
  ['<', '<=', '>', '>=', '==', '!='],
  ['&&', '||'],
];

const variablesOf = (source) =>
  [...new Set(source.match(/[A-Za-z]\w*/g))].filter((word) => !KEYWORDS.includes(word));

function replacementsOf(token, variables) {
  if (/^\d/.test(token)) return [`(${Number(token) - 1})`, `${Number(token) + 1}`];
  // A student who tests at order 3 may write 3 for n.
  if (variables.includes(token)) return token === 'n' ? [...variables, '3'] : variables;
  return INTERCHANGEABLE.find((group) => group.includes(token)) ?? [];
}

/** With each constant, operator and variable changed, and each statement dropped. */
function mutantsOf(source) {
  const variables = variablesOf(source);
  const spliced = ({ index, 0: old }, text) =>
    `${source.slice(0, index)} ${text} ${source.slice(index + old.length)}`;
  return [
    ...[...source.matchAll(TOKEN)].flatMap((token) =>
      replacementsOf(token[0], variables)
        .filter((other) => other !== token[0])
        .map((other) => spliced(token, other)),
    ),
    ...[...source.matchAll(/(?:\b\w+ ?(?:[-+]?= |\+\+|--)|put\(|continue|break)[^;\n]*;/g)].map((statement) =>
      spliced(statement, ';'),
    ),
  ];
}

class Crash extends Error {}

const mod = (value, n) => ((value % n) + n) % n;

/** What each language makes of an index. C has a 20 × 20 array, and checks nothing. */
const INDEXES = {
  c: (index) => index,
  java(index, size) {
    if (index < 0 || index >= size) throw new Crash();
    return index;
  },
  python: (index, size) => INDEXES.java(index < 0 ? index + size : index, size),
};

function compiled(source, variables) {
  const guarded = source.replace(/while \(/g, '$&tick() && ').replace(/for \([^;]*;/g, '$& tick() && ');
  const declared = variables.filter((name) => name !== 'n').map((name) => `let ${name} = 0;`);
  return new Function('n', 'at', 'put', 'int', 'mod', 'tick', declared.join('') + guarded);
}

/** The square that is printed, and where each number was first put. Nothing after a crash or an endless loop. */
function outputOf(run, n, { language, empty = 0, base = 0 }) {
  const addressOf = (row, column) => {
    if (!Number.isInteger(row) || !Number.isInteger(column)) throw new Crash();
    return 20 * INDEXES[language](row, n + base) + INDEXES[language](column, n + base);
  };
  const [memory, placed] = [new Map(), new Map()];
  const at = (row, column) => memory.get(addressOf(row, column)) ?? empty;
  function put(row, column, value) {
    if (!Number.isSafeInteger(value)) throw new Crash();
    memory.set(addressOf(row, column), value);
    if (!placed.has(value)) placed.set(value, addressOf(row, column));
  }
  let turns = 0;
  function tick() {
    if (++turns > 20 * n * n) throw new Crash();
    return true;
  }
  try {
    run(n, at, put, Math.trunc, mod, tick);
  } catch (error) {
    if (error instanceof Crash) return undefined;
    throw error;
  }
  const indexes = Array.from({ length: n }, (_, i) => i + base);
  return { rows: indexes.map((row) => indexes.map((column) => at(row, column))), placed };
}

export const rowsOf = (program, n) =>
  outputOf(compiled(program.source, variablesOf(program.source)), n, program).rows;

/**
 * The different outputs of a program's mutants. `firstWrong` is the least number that the mutant did not put where the
 * program does, or n² + 1 if it put them all there.
 */
export function mutatedOutputs(program, orders) {
  const variables = variablesOf(program.source);
  const mutants = mutantsOf(program.source).map((source) => compiled(source, variables));
  return orders.flatMap((n) => {
    const right = outputOf(compiled(program.source, variables), n, program).placed;
    const outputs = new Map();
    for (const run of mutants) {
      const { rows, placed } = outputOf(run, n, program) ?? {};
      if (!rows) continue;
      let firstWrong = 1;
      while (firstWrong <= n * n && placed.get(firstWrong) === right.get(firstWrong)) firstWrong++;
      outputs.set(`${rows} ${firstWrong}`, { rows, firstWrong });
    }
    return [...outputs.values()];
  });
}
