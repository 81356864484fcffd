import { type Fact, say } from '../facts.js';
import { chain, quote } from '../notation.js';
import type { LineName, NumberList, Place, Requirement } from '../nouns.js';
import { demands, numberList } from './answering.js';
import { and, capital, cell, line, or, plainLine } from './phrases.js';

const BLOCKS = {
  corners: 'four corners',
  centre: 'four central cells',
  'top-and-bottom': 'middle cells of the top and bottom rows',
  sides: 'middle cells of the first and last columns',
};

const TRICKS = {
  third: 'The sum of a 3×3 square is three times its centre',
  centre: 'The centre of a 3×3 square is the average of two opposite cells',
  corner: 'A corner of a 3×3 square is the average of the two edge cells far from it',
};

type ByTrick = { trick: keyof typeof TRICKS; multiple: string; letter: string };
type Written = { line: LineName; terms: readonly string[] };
type Found = { value: string };
type Among = { numbers: NumberList };
type Placed = Found & { at: Place };
type Lacking = { line: LineName; needed: string };
type InLetters = {
  blanks: readonly { name: string; at: Place }[];
  lines: readonly Written[];
  sum?: string;
  /** The two sides of the equation with their terms collected, if there are just two. */
  collected: readonly string[];
  letter: string;
};
type Addition = Found & { terms: readonly string[] };

/** Steps that a person can follow. Quiz rounds and daily puzzles store them, so their codes and fields never change. */
export const deductionsNaming = (line: (name: LineName) => string) => ({
  'sum-given': ({ value }: Found) => `The question gives the sum: ${value}`,
  'sum-of-set': ({ n, numbers, total, value }: Found & { n: number; numbers: NumberList; total: string }) =>
    `The numbers ${numberList(numbers)} add up to ${total}, so each of the ${n} rows has ${total} ÷ ${n} = ${value}`,
  'one-gap': ({ line: name, sum, terms, value }: Addition & { line: LineName; sum: string }) =>
    `${capital(line(name))} has one gap: ${chain([sum, ...terms], '-')} = ${value}`,
  'complete-line': ({ line: name, terms, value }: Addition & { line: LineName }) =>
    `${capital(line(name))} is complete and gives the sum: ${terms.length > 0 ? `${chain(terms)} =` : 'it is'} ${value}`,
  'centre-from-sum': ({ sum, value }: Found & { sum: string }) =>
    `The centre of a 3×3 square is a third of the sum: ${sum} ÷ 3 = ${value}`,
  'sum-from-centre': ({ centre, value }: Found & { centre: string }) =>
    `${TRICKS.third}: 3 × ${centre} = ${value}`,
  'centre-halfway': ({ terms, value }: Addition) => `${TRICKS.centre}: (${chain(terms)}) ÷ 2 = ${value}`,
  'crossing-lines': ({
    lines,
    terms,
    less,
    at,
    value,
  }: Addition & Placed & { lines: readonly [LineName, LineName]; less: readonly string[] }) =>
    `${capital(line(lines[0]))} and ${line(lines[1])} share a gap, so their other cells have the same total, and ${cell(at)} is ${chain([chain(terms), ...less], '-')} = ${value}`,
  corner: ({ at, terms, value }: Addition & Placed) =>
    `${TRICKS.corner}, so ${cell(at)} is (${chain(terms)}) ÷ 2 = ${value}`,
  'block-of-four': ({ block, sum, terms, value }: Addition & { block: keyof typeof BLOCKS; sum: string }) =>
    `The ${BLOCKS[block]} of a 4×4 square also reach the sum: ${chain([sum, ...terms], '-')} = ${value}`,
  'only-fit': ({ value, at }: Placed) =>
    `Of the unused numbers, only ${value} lets every line through ${cell(at)} reach the sum`,
  'pairs-round-centre': ({ total, pairs }: { total: string; pairs: readonly (readonly string[])[] }) =>
    `Cells opposite each other make ${total}, so the numbers pair up round the centre: ${pairs.map((pair) => chain(pair)).join(', ')}`,
  'corner-numbers': ({ sum, numbers }: { sum: string; numbers: readonly string[] }) =>
    `A corner lies on three lines. Besides the centre, only ${and(numbers)} make ${sum} in three ways, so they are the corners`,
  'corner-choice': ({ options, side, at, value }: Placed & { options: readonly string[]; side?: Lacking }) =>
    (side ? `${capital(line(side.line))} needs ${side.needed} from its corners. ` : '') +
    (options.length > 1
      ? `${capital(cell(at))} can be ${or(options)}, which only turns or mirrors the square. Take ${value}`
      : `Only ${value} fits in ${cell(at)}`),
  'letter-from-lines': ({ blanks, lines, sum, collected, letter, value }: Found & InLetters) => {
    const naming = blanks.map(({ name, at }) => `${name} for ${cell(at)}`);
    const named = capital(and(lines.map((each) => line(each.line))));
    const equation = [...lines.map(({ terms }) => chain(terms)), ...(sum ? [sum] : [])].join(' = ');
    const verb = sum ? `${lines.length > 1 ? 'reach' : 'reaches'} the sum` : 'have the same sum';
    if (lines.length === 0) return `Take the equations of all the lines together, so ${letter} = ${value}`;
    const simpler = collected.length > 0 ? `. That is ${collected.join(' = ')}` : '';
    return `${naming.length > 0 ? `Write ${and(naming)}. ` : ''}${named} ${verb}: ${equation}${simpler}, so ${letter} = ${value}`;
  },
  'letter-from-trick': ({ trick, multiple, terms, letter, value }: Addition & ByTrick) =>
    `${TRICKS[trick]}: ${multiple} = ${chain(terms)}, so ${letter} = ${value}`,
  'letter-from-cell': ({
    expression,
    holds,
    letter,
    value,
  }: Found & { expression: string; holds: string; letter: string }) =>
    `${expression} = ${holds}, so ${letter} = ${value}`,
  'cell-from-letters': ({
    known,
    expression,
    value,
  }: Found & { known: readonly string[]; expression: string }) =>
    `You know that ${and(known)}, so ${expression} = ${value}`,
  'product-given': ({ value }: Found) => `The question gives the product: ${value}`,
  'product-of-set': ({ n, value }: Found & { n: number }) =>
    `All the numbers multiply to ${value}^${n}, so each of the ${n} rows has the product ${value}`,
  'product-of-line': ({ line: name, terms, value }: Addition & { line: LineName }) =>
    `${capital(line(name))} is complete and gives the product: ${terms.join(' × ')} = ${value}`,
  'product-gap': ({ line: name, product, terms, value }: Addition & { line: LineName; product: string }) =>
    `${capital(line(name))} has one gap: ${[product, ...terms.map((term) => (term.includes('/') ? `(${term})` : term))].join(' ÷ ')} = ${value}`,
  'product-centre': ({ centre, product }: { centre: string; product: string }) =>
    `The product of a 3×3 square is its centre cubed: ${centre} × ${centre} × ${centre} = ${product}`,
  'centre-between': ({ terms, value }: Addition) =>
    `The centre of a 3×3 square, squared, is the product of two opposite cells: ${terms.join(' × ')} = ${value} × ${value}`,
});

export const deductions = deductionsNaming(line);

/** Why a square cannot be completed. */
export const obstacles = {
  'centre-disagrees': ({ centre, forced, sum }: { centre: string; forced: string; sum: string }) =>
    `A centre of ${centre} forces the sum ${forced}, not ${sum}.`,
  'line-disagrees': ({ line: name, total, sum }: { line: LineName; total: string; sum: string }) =>
    `${capital(plainLine(name))} comes to ${total}, not ${sum}.`,
  'equations-disagree': 'The equations of the rows, columns and diagonals contradict each other.',
  'order-2': 'There is no magic square of order 2 with four different numbers.',
  'sum-disagrees': ({ numbers, constant }: Among & { constant: string }) =>
    `The numbers ${numberList(numbers)} always give the sum ${constant}.`,
  'product-disagrees': ({ product }: { product: string }) =>
    `Those numbers always give the product ${product}.`,
  'uneven-set': ({ n }: { n: number }) => `Those numbers cannot be shared equally among ${n} rows.`,
  'needs-root': 'A cell would have to be a root that is no fraction.',
  'clue-not-allowed': ({ numbers, value, at }: Placed & Among) =>
    `The ${value} in ${cell(at)} is not one of ${numberList(numbers)}.`,
  'clue-repeated': ({ value }: Found) => `${value} is given too often.`,
  'result-not-allowed': ({ numbers, value, at }: Placed & Among) =>
    `${capital(cell(at))} would be ${value}, which is not one of ${numberList(numbers)}.`,
  'result-repeated': ({ value, at }: Placed) =>
    `${capital(cell(at))} would be ${value}, which is already used.`,
  'out-of-reach': ({ line: name, needed }: Lacking) =>
    `${capital(plainLine(name))} needs ${needed} more, which the unused numbers cannot make.`,
  'centre-elsewhere': ({ at }: { at: Place }) =>
    `The number in ${cell(at)} is needed elsewhere. Which number must be in the centre?`,
  'no-partner': ({ value, partner }: Found & { partner: string }) =>
    `The numbers must pair up round the centre, and ${value} has no ${partner} to stand opposite it.`,
  'sides-miss': 'However the pairs go round the centre, an outer row or column misses the sum.',
  'too-few-corners': ({ sum }: { sum: string }) =>
    `A corner lies on three lines, and fewer than four of the numbers round the centre make ${sum} in three ways.`,
  misplaced: ({ value, at, isInCorner, sum }: Placed & { isInCorner: boolean; sum: string }) =>
    isInCorner
      ? `The ${value} in ${cell(at)} cannot be a corner: it does not make ${sum} in three ways.`
      : `The ${value} in ${cell(at)} must be a corner: only four numbers round the centre make ${sum} in three ways.`,
  'none-of-order': ({ n, requirements }: { n: number; requirements: readonly Requirement[] }) =>
    `No square of order ${n} on evenly spaced numbers is ${and(requirements)}.`,
  'lacks-requirement': ({ requirements }: { requirements: readonly Requirement[] }) =>
    `No square with these clues is ${and(requirements)}.`,
  'search-exhausted': 'A complete search found no way to place the unused numbers.',
};

type Demanded = { kind: keyof typeof demands };
type Explained = { reason: Fact<typeof obstacles> | undefined };
type LineTotal = { line: LineName; total: string };

/** How unfinished work stands. */
export const progress = {
  'right-so-far': 'Right so far: it can still be finished.',
  'right-with-any-numbers': ({ n }: { n: number }) =>
    `Right so far if any numbers may be used, but not with 1 to ${n * n}.`,
  unsettled: 'No full line is wrong, but I could not tell in time whether it can be finished.',
  'breaks-demand': ({ kind }: Demanded) => `It can no longer be finished with ${demands[kind]}.`,
  'demand-unsettled': ({ kind }: Demanded) =>
    `The lines can still be finished, but I could not tell whether with ${demands[kind]}.`,
  'wrong-line': ({ line: name, total, target }: LineTotal & { target: string }) =>
    `${capital(plainLine(name))} is wrong: it makes ${total}, not ${target}.`,
  'lines-differ': ({ lines }: { lines: readonly LineTotal[] }) =>
    `${capital(lines.map((each) => `${plainLine(each.line)} makes ${each.total}`).join(', but '))}. One of them is wrong.`,
  'dead-line': ({ line: name, reason }: Explained & { line: LineName }) =>
    `${capital(plainLine(name))} can no longer be finished.${reason ? ` ${say(obstacles, reason)}` : ''}`,
  'cannot-finish': ({ reason }: Explained) =>
    `It can no longer be finished. ${reason ? say(obstacles, reason) : 'No single line shows why.'}`,
};

const RESTS = {
  search: 'No simple step goes further, so a search filled the rest.',
  equations: 'No simple step goes further, so the line equations, solved together, filled the rest.',
  choice: 'The clues leave a free choice, so I chose the rest.',
};

export const solvingNotes = {
  'option-wins': ({ option, stated }: { option: string; stated: 'sum' | 'product' | 'numbers' }) =>
    `The ${option} option disagrees with the ${stated} in the text, and I followed the option.`,
  'sum-overruled': ({ stated, given }: { stated: string; given: string }) =>
    `The text says ${stated}, but the option says ${given}. I followed the option.`,
  'zeros-are-numbers': 'Each 0 is read as a number. Write a blank as _.',
  'needs-thirds': ({ centre }: { centre: string }) =>
    `No whole numbers give this sum: the centre would be ${centre}.`,
  'not-normal': ({ n }: { n: number }) => `The numbers 1 to ${n * n} cannot do it, so I allowed any numbers.`,
  'rest-filled': ({ by }: { by: keyof typeof RESTS }) => RESTS[by],
};

export const solving = {
  outcomes: {
    unique: 'Solved, and the solution is unique.',
    multiple: 'There are multiple solutions. Here is one.',
    solved: 'Solved. Whether there are other solutions is not settled.',
    impossible: 'Impossible.',
    'gave-up':
      'I gave up: the search is too long for the time allowed, and there may still be a solution. Add a clue, or allow any numbers.',
  },
  /** In place of those, when some of the text was not understood. */
  partial: 'Here is a square that fits part of the question.',
  impossibleAsRead: 'Impossible, as far as I understood the question.',
  impossibleUnder: (texts: readonly string[]) =>
    `With ${and(texts.map((text) => quote(text, 50)))}, it is impossible.`,
  without: {
    possible: 'Without those words it can be finished.',
    impossible: 'It cannot be finished without those words either.',
    unknown: 'I could not tell whether it can be finished without those words.',
  },
  inTermsOf: (letters: readonly string[], sum: string) =>
    `Solved in terms of ${and(letters)}. Each line adds up to ${sum}, whatever ${letters.length > 1 ? 'they are' : `${letters[0]} is`}.`,
  answers: {
    answer: (name: string, value: string, choice?: string) =>
      name === value
        ? `${name} can be any number`
        : `${name.startsWith('the ') ? `${capital(name)} is` : `${name} =`} ${value}${choice ? `, which is ${choice}` : ''}`,
    joined: (answers: readonly string[]) => answers.join('; '),
    inThisSolution: (answers: string) => `${answers} in this solution. The question may allow other values.`,
  },
  count(count: number | null, kinds: number | null, isLowerBound: boolean): string {
    if (count === null) return 'Solutions: infinitely many. Give a set of numbers to count among.';
    const figure = (value: number) => `${isLowerBound ? 'at least ' : ''}${value.toLocaleString('en')}`;
    const alike = kinds && count > 1 ? `, or ${figure(kinds)} if rotations and reflections count as one` : '';
    return `Solutions: ${figure(count)}${alike}.${isLowerBound ? ' The count could not be finished.' : ''}`;
  },
  /** To a teacher. */
  notOneSolution: (isSure: boolean): string =>
    `It ${isSure ? 'has' : 'may have'} several solutions, and any of them is right.`,
  countNeedsSet: 'Solutions: at least 1. Give a set of numbers to count among.',
  letters: (values: Readonly<Record<string, string>>) =>
    Object.entries(values)
      .map((pair) => pair.join(' = '))
      .join(', '),
};
