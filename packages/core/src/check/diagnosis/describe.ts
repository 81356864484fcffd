import { say, type Words } from '@magic-square/words';
import { positionOf, range } from '../../square.js';
import type { Diagnosis, WalkDiagnosis } from './diagnose.js';
import { stageSentences } from './even/stage.js';
import { situationOf } from './first-wrong.js';

/** What is wrong, then what prints it or where to look, then the rest. Of a right walk, its name. */
export function sentencesOn(n: number, diagnosis: Diagnosis, words: Words): string[] {
  if (diagnosis.kind === 'stage') return stageSentences(diagnosis, words);
  const [{ diagnosing }, { cause, intended, known, firstWrong, doubt, suspects, wreck }] = [words, diagnosis];
  const name = diagnosing.name(known, intended);
  if (!cause) return [diagnosing.right(name, positionOf(n, intended.start), known && intended)];
  const onWreck = wreck ? [say(diagnosing.wrecks, wreck), diagnosing.wreckFixes[wreck.code]] : [];
  const last = n === 3 && suspects.length !== 1 ? [diagnosing.askForOrder5] : [];
  if (!firstWrong || cause === 'one-number' || cause === 'misnumbered') return [...onWreck, ...last];

  const { due, situation, cell } = firstWrong;
  const { value } = due;
  const move = due.blocked === undefined ? intended.step : intended.breakMove;
  const wrong = { value, situation, move, belongs: positionOf(n, due.cell), isSure: !doubt };
  const finding = cause === 'zero-based' ? diagnosing.fromZero(name) : diagnosing.finding(name, wrong);
  // A long walk is not retraced to see whether it has met the situation before.
  const isFirst =
    value < 5000 && range(value - 1).every((i) => situationOf(n, intended, i + 1) !== situation);
  const where = diagnosing.lookAt(value, situation, isFirst);
  if (suspects.length > 0) {
    const printedBy = diagnosing.printedBy(suspects.map(({ bug }) => say(diagnosing.bugs, bug)));
    return [finding, printedBy, ...new Set(suspects.map((each) => diagnosing.fixes[each.cause])), ...last];
  }
  if (cause === 'leftover-memory') return [...onWreck, finding, where, ...last];
  if (cause === 'stopped-early' && value === n * n) return [finding, diagnosing.lacksLast(value)];
  const rest = [
    cause === 'stopped-early' && diagnosing.stops(value),
    cell !== undefined && diagnosing.put(value, positionOf(n, cell)),
    doubt && diagnosing.covered(...doubt),
  ].filter((sentence) => typeof sentence === 'string');
  // A few numbers out of place may well be a pupil's own.
  if (cause === 'slip' && cell !== undefined) return [finding, ...rest];
  return [finding, where, ...onWreck, ...rest, ...last];
}

export const diagnosisText = (n: number, diagnosis: Diagnosis, words: Words) =>
  words.diagnosing.joined(sentencesOn(n, diagnosis, words));

/** For the picture that `drawWrongMove` gives. */
export const diagnosisAltText = (diagnosis: Diagnosis, { diagnosing }: Words) =>
  diagnosis.kind === 'walk' ? diagnosing.picture(diagnosis.firstWrong?.due.value ?? 0) : diagnosing.marked;

/** As the library and JSON have it. */
export function publishedDiagnosis(n: number, diagnosis: WalkDiagnosis, words: Words) {
  const { cause, intended, known, firstWrong, suspects } = diagnosis;
  const { start, step, breakMove } = { ...intended, ...suspects[0]?.changes };
  const { row, column } = positionOf(n, start);
  return {
    cause,
    // A program that counts from 0 is wrong at its 0.
    firstWrong: firstWrong ? firstWrong.due.value - Number(cause === 'zero-based') : null,
    situation: firstWrong?.situation ?? null,
    bugs: suspects.map(({ bug }) => bug.code),
    walk: { start: [row, column] as const, step, break: breakMove },
    method: known?.method ?? null,
    orientation: known?.orientation ?? null,
    text: diagnosisText(n, diagnosis, words),
  };
}
