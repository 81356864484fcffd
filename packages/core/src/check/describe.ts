import type { Words } from '@magic-square/words';
import { say } from '@magic-square/words';
import type { CubeFindings } from '../cube.js';
import { cellText, isUniform, valueText } from '../grid.js';
import type { Question } from '../question.js';
import { magicConstant } from '../square.js';
import { ignoredText, understoodOf } from '../understood.js';
import type { Findings } from './check.js';
import { diagnosisText, sentencesOn } from './diagnosis/describe.js';
import type { Match } from './recognise.js';

/** Whether all its lines share a sum, or a product if that was asked about. It need not be right. */
export function isMagicBy({ magic, product }: Findings, { operation }: Question): boolean {
  return operation === 'product' ? product !== null : magic;
}

export function verdictOf(findings: Findings, question: Question, words: Words): string {
  const { magic, right, sum, product, shortcomings, algebra } = findings;
  const { checking } = words;
  if (algebra) return checking.inLetters({ ...algebra, sum, magic });
  const multiplies = question.operation === 'product';
  const linesAgree = multiplies
    ? !shortcomings.some(({ code }) => code === 'products-differ')
    : magic || (sum !== null && !question.hasDiagonals);
  if (linesAgree && !right)
    return [checking.notRight, ...shortcomings.map((fact) => say(words.shortcomings, fact))].join(' ');
  if (right && !question.hasDiagonals && !isMagicBy(findings, question))
    return checking.rightWithoutDiagonals;
  if (multiplies) return product ? checking.multiplies(product, true) : checking.notMultiplicative;
  if (magic && sum) return checking.magic(sum);
  if (product) return checking.multiplies(product, false);
  return sum ? checking.semiMagic(sum) : checking.notMagic;
}

/** What the square was checked against, in one line. */
export const checkedFor = (question: Question, words: Words) =>
  words.answering.understood(understoodOf(question), true);

/** One line over the verdicts on several squares. */
export function tallyOf(
  checked: readonly { question: Question; findings: Findings }[],
  { checking }: Words,
): string {
  const wrong = checked.flatMap(({ findings }, i) => (findings.right ? [] : [i + 1]));
  const isOnlyMagic = checked.every(
    ({ question, findings }) => findings.right === isMagicBy(findings, question),
  );
  return (isOnlyMagic ? checking.tally : checking.tallyAsAsked)(checked.length, wrong);
}

export function cubeVerdict(
  { n, magic, normal, sum, failing }: CubeFindings,
  layers: readonly Question[],
  words: Words,
): string[] {
  const { cube } = words.checking;
  // No condition of a square applies to it, though the text may give its sum.
  const texts = new Set(
    layers.flatMap(({ unused, sources }) => [...unused, ...sources].map(({ text }) => text)),
  );
  const ignored = [...texts].filter((text) => `${text.match(/\d+/g)}` !== `${sum}`).map((text) => ({ text }));
  return [
    magic ? cube.magic(sum) : cube.notMagic(sum, failing),
    cube.numbers(n, normal),
    ...ignoredText(ignored, words),
  ];
}

/**
 * Whether a reply opens with the diagnosis. Most squares of order 3 are filled in by hand, and many of those look like
 * walks, so there the text must speak of a program, or the square have cells that a program left unwritten.
 */
export function diagnosisLeads({ n, diagnosis, grid }: Findings, question: Question): boolean {
  if (!diagnosis?.cause) return false;
  if (question.isProgramOutput) return true;
  if (diagnosis.kind === 'walk' && !diagnosis.isClear) return false;
  const { numbers = 'normal', target, mayRepeat } = question;
  // Every method is for 1 to n².
  if (numbers !== 'normal' || mayRepeat || (target && !target.value.equals(magicConstant(n)))) return false;
  if (n > 3) return true;
  const gaps = grid?.cells.filter((value) => value === 0n || value === -1n).length ?? 0;
  const { cause } = diagnosis;
  // A single 0 may be a pupil's number.
  return cause === 'leftover-memory' || cause === 'stopped-early' || gaps > 1;
}

/** What went wrong in the making of the square, the most important first. The first two can stand alone. */
export const diagnosisSentences = ({ n, diagnosis }: Findings, words: Words): string[] =>
  diagnosis?.cause ? sentencesOn(n, diagnosis, words) : [];

/** Everything after the verdict, a sentence each. */
export function remarksOn(findings: Findings, question: Question, words: Words): string[] {
  const { faults, remedies, extras } = remarksByKind(findings, question, words);
  const diagnosis = diagnosisLeads(findings, question)
    ? [words.diagnosing.joined(diagnosisSentences(findings, words))]
    : [];
  return [...diagnosis, ...faults, ...remedies, ...extras];
}

/** What is wrong, what gives the right numbers away, and what else is true of the square. */
export function remarksByKind(findings: Findings, question: Question, words: Words, mostLines = Infinity) {
  const { n, magic, failingLines, expectedSum, repeated, missing, repair, product } = findings;
  const { operation, numbers, layoutFaults } = question;
  const { checking } = words;
  const isAboutSums = operation === 'sum' && (magic || !product);
  // Numbers with another sum than that of 1 to n² were not meant to be those.
  const meantNormal = !numbers && expectedSum === `${magicConstant(n)}`;
  const implied = [
    (!magic || !isAboutSums || findings.properties.includes('add-multiply')) && 'multiplicative',
    findings.properties.includes('antimagic') && 'heterosquare',
  ];
  const { standardTurn, diagnosis } = findings;
  const [match] = findings.matches;
  const isOneNumber = n > 1 && findings.grid && isUniform(findings.grid);
  // Neither a wrong answer nor one number everywhere has earned any praise.
  const isPraised = (findings.right || !magic) && !isOneNumber;
  const namesWalk = diagnosis?.cause === null && match?.kind !== 'famous' && (diagnosis.known || !match);
  // In a program's output these mark the cells that it never wrote.
  const isMark = (value: string) => (value === '0' || value === '-1') && diagnosisLeads(findings, question);
  const repeats = repeated.filter((value) => !isMark(value));
  const faults = [
    ...question.overruled.map((fact) => say(words.solvingNotes, fact)),
    ...layoutFaults.map((fact) => say(words.layoutFaults, fact)),
    isAboutSums && missesByRounding(findings) && checking.rounding,
    isAboutSums && failingLines.length > 0 && missesRemark(findings, mostLines, words),
    isAboutSums && centreRemark(findings, question, words),
    ...findings.shortcomings
      .filter(({ code }) => code === 'products-differ')
      .map((fact) => say(words.shortcomings, fact)),
    repeats.length > 0 && checking.repeated(repeats),
    ...(findings.algebra?.untested ?? []).map((text) => words.answering.ignored(text)),
  ];
  const remedies = [
    repair && checking.repairable(say(words.repairs, repair.fact)),
    isAboutSums && meantNormal && missing.length > 0 && checking.missing(n, missing),
  ];
  const numbersHeld = [
    findings.normal && checking.normal(n),
    findings.countedFromZero && checking.fromZero(n),
  ];
  const praise = [
    ...findings.properties
      .filter((property) => !implied.includes(property))
      .map((property) => words.properties[property]),
    findings.untested.length > 0 && checking.untested(findings.untested),
    namesWalk
      ? diagnosisText(n, diagnosis, words)
      : match &&
        checking.recognised({
          ...namedMatch(match, words),
          ...(match.kind === 'method' && { name: words.building.name(match.id) }),
        }),
    standardTurn !== null && n > 3 && checking.standardForm(standardTurn),
  ];
  // Constants that suit only order 3 are a common bug.
  const mayHideBugs = n === 3 && question.isProgramOutput && findings.right && !diagnosis?.cause;
  const made = (remarks: readonly unknown[]) => remarks.filter((remark) => typeof remark === 'string');
  return {
    faults: made(faults),
    remedies: made(remedies),
    extras: made([
      ...numbersHeld,
      ...(isPraised ? praise : []),
      mayHideBugs && words.diagnosing.askForOrder5,
    ]),
  };
}

/** A program that prints every digit of a float prints 0.1 as 0.1000000000000000056. */
function missesByRounding({ grid, expectedSum, failingLines }: Findings): boolean {
  const expected = Number(expectedSum.includes('/') ? failingLines[0]?.sum : expectedSum);
  const isClose = ({ sum }: { sum: string }) =>
    Math.abs(Number(sum) - expected) <= 1e-13 * Math.abs(expected);
  return (
    grid !== undefined &&
    grid.denominator > 10n ** 12n &&
    failingLines.length > 0 &&
    failingLines.every(isClose)
  );
}

function missesRemark(
  { hasTarget, expectedSum, failingLines }: Findings,
  mostLines: number,
  { checking }: Words,
) {
  if (failingLines.length > mostLines)
    return checking.manyMiss(failingLines.length, hasTarget ? expectedSum : undefined);
  return hasTarget ? checking.misses(expectedSum, failingLines) : checking.differ(failingLines);
}

/** When only the diagonals of a 3×3 miss, the centre is nearly always why. */
function centreRemark({ grid, magic, sum }: Findings, { hasDiagonals }: Question, words: Words) {
  if (grid?.n !== 3 || magic || sum === null || !hasDiagonals) return undefined;
  const isThird = valueText(grid, 3n * grid.cells[4]) === sum;
  return isThird ? words.checking.centreRight : words.checking.centreWrong(cellText(grid, 4), sum);
}

export function namedMatch({ kind, id, orientation }: Match, words: Words) {
  return { kind, name: kind === 'famous' ? words.famous[id].name : id, orientation };
}
