import type { Words } from '@magic-square/words';
import { say } from '@magic-square/words';
import { numberListOf } from '../number-set.js';
import type { Question } from '../question.js';
import { magicConstant } from '../square.js';
import type { Findings } from './check.js';
import { diagnosisText } from './diagnosis/describe.js';
import type { Diagnosis } from './diagnosis/diagnose.js';
import type { Match } from './recognise.js';

/** Whether the square is magic in the way that was asked about. */
export function isRight({ magic, product }: Findings, { operation }: Question): boolean {
  return operation === 'product' ? product !== null : magic;
}

export function verdictOf(findings: Findings, { operation }: Question, words: Words): string {
  const { magic, sum, product, shortcomings } = findings;
  const { checking } = words;
  const disagreements = shortcomings.filter(({ code }) => code !== 'products-differ');
  const followed = (verdict: string) =>
    [verdict, ...disagreements.map((fact) => say(words.shortcomings, fact))].join(' ');
  if (operation === 'product')
    return product ? followed(checking.multiplies(product, true)) : checking.notMultiplicative;
  if (magic && sum) return followed(checking.magic(sum));
  if (product) return checking.multiplies(product, false);
  return sum ? checking.semiMagic(sum) : checking.notMagic;
}

/** What the square was checked against, in one line. */
export function checkedFor(question: Question, words: Words): string {
  const { grid, title, operation, target, numbers, requirements, demands, assumptions } = question;
  return words.answering.understood(
    {
      title,
      n: grid.n,
      lines: { kind: operation, value: target?.written },
      numbers: typeof numbers === 'object' ? numberListOf(numbers, grid.decimal) : undefined,
      requirements,
      demands: [...new Set(demands.map(({ kind }) => kind))],
      assumptions,
    },
    true,
  );
}

/** Every normal square of order 3 is a walk's, so one with a slip in it was more likely filled in by hand. */
export function diagnosisWorthTelling({ n, diagnosis, magic }: Findings): Diagnosis | null {
  return n === 3 && diagnosis?.cause && (diagnosis.cause === 'slip' || magic) ? null : diagnosis;
}

/** Everything after the verdict, a sentence each. */
export function remarksOn(
  findings: Findings,
  { operation, numbers, layoutFaults }: Question,
  words: Words,
): string[] {
  const { n, magic, failingLines, expectedSum, repeated, missing, repair, product } = findings;
  const { checking } = words;
  const isAboutSums = operation === 'sum' && (magic || !product);
  // Numbers with another sum than that of 1 to n² were not meant to be those.
  const meantNormal = !numbers && expectedSum === `${magicConstant(n)}`;
  const implied = [
    (!magic || !isAboutSums || findings.properties.includes('add-multiply')) && 'multiplicative',
    findings.properties.includes('antimagic') && 'heterosquare',
  ];
  const { standardTurn } = findings;
  const [match] = findings.matches;
  const diagnosis = diagnosisWorthTelling(findings);
  const namesWalk = diagnosis?.cause === null && match?.kind !== 'famous' && (diagnosis.known || !match);
  return [
    diagnosis?.cause && diagnosisText(n, diagnosis, words),
    ...layoutFaults.map((fact) => say(words.layoutFaults, fact)),
    isAboutSums &&
      failingLines.length > 0 &&
      (findings.hasTarget ? checking.misses(expectedSum, failingLines) : checking.differ(failingLines)),
    repair && checking.repairable(say(words.repairs, repair.fact)),
    ...findings.shortcomings
      .filter(({ code }) => code === 'products-differ')
      .map((fact) => say(words.shortcomings, fact)),
    findings.normal && checking.normal(n),
    findings.countedFromZero && checking.fromZero(n),
    repeated.length > 0 && checking.repeated(repeated),
    isAboutSums && meantNormal && missing.length > 0 && checking.missing(n, missing),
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
  ].filter((remark) => typeof remark === 'string');
}

export function namedMatch({ kind, id, orientation }: Match, words: Words) {
  return { kind, name: kind === 'famous' ? words.famous[id].name : id, orientation };
}
