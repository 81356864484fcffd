import type { Words } from '@magic-square/words';
import { differences } from '../../construct/walking.js';
import { positionOf } from '../../square.js';
import type { Diagnosis } from './diagnose.js';

/** Names a right walk. Of a wrong one: the first wrong number, where it is and belongs, and what to change. */
export function sentencesOn(n: number, diagnosis: Diagnosis, { diagnosing }: Words): string[] {
  const { cause, walk, intended, known, fault, firstWrong } = diagnosis;
  const name = diagnosing.name(known, intended);
  if (!cause || !firstWrong)
    return [diagnosing.right(name, positionOf(n, walk.start), known ? walk : undefined)];
  const { due, cell } = firstWrong;
  const wrong = {
    value: due.value,
    at: cell === undefined ? undefined : positionOf(n, cell),
    belongs: positionOf(n, due.cell),
    move: due.blocked === undefined ? intended.step : intended.breakMove,
  };
  const advice = diagnosing.advice[cause]({ n, walk, fix: differences(n, walk, intended), fault });
  return [diagnosing.finding(cause, name, wrong), advice];
}

export const diagnosisText = (n: number, diagnosis: Diagnosis, words: Words) =>
  sentencesOn(n, diagnosis, words).join(' ');

/** For the picture that `drawWrongMove` gives. */
export const diagnosisAltText = ({ firstWrong }: Diagnosis, { diagnosing }: Words) =>
  diagnosing.picture(firstWrong?.due.value ?? 0);

/** As the library and JSON have it. */
export function publishedDiagnosis(n: number, diagnosis: Diagnosis, words: Words) {
  const { cause, walk, known, firstWrong } = diagnosis;
  const { row, column } = positionOf(n, walk.start);
  return {
    cause,
    // A program that counts from 0 is wrong at its 0.
    firstWrong: firstWrong ? firstWrong.due.value - Number(cause === 'zero-based') : null,
    walk: { start: [row, column] as const, step: walk.step, break: walk.breakMove },
    method: known?.method ?? null,
    orientation: known?.orientation ?? null,
    text: diagnosisText(n, diagnosis, words),
  };
}
