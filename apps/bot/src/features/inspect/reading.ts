import { eachSquare, Mistake, resultOrMistake } from '@magic-square/core/errors';
import type { Question } from '@magic-square/core/question';
import type { SolveOptions } from '@magic-square/core/solve';
import { hasDecimalComma, readQuestion, topicAskedIn } from '@magic-square/core/text';
import type { Topic } from '@magic-square/core/topic';
import { joined, type Pasted } from './source.js';

/** The squares in a paste. With no grid in it, a question such as "Why is 5 in the middle?" asks for a lesson. */
export function questionsOrTopic(pasted: Pasted): Question[] | Topic {
  const text = joined(pasted);
  const read = resultOrMistake(() => readQuestion(text));
  // Only a square that is described in words says whether it is wanted, and a wanted value is answered as it stands.
  const mayAskWhy = read instanceof Mistake ? read.code === 'no-square' : read[0]?.needsNoSquare === false;
  const topic = mayAskWhy && topicAskedIn(text);
  if (topic) return topic;
  if (read instanceof Mistake) throw read;
  return read;
}

/** The squares in a teacher's pastes. A refusal says which paste it is about. */
export const questionsInPastes = (pastes: readonly Pasted[]) =>
  eachSquare(pastes, (pasted) => readQuestion(joined(pasted))).flat();

/** Whether a number of these questions was typed with a decimal comma, in the paste or in an option. */
export function usesDecimalComma(
  pasted: Pasted,
  options: SolveOptions | undefined,
  questions: readonly Question[],
): boolean {
  const { sum, product, numbers } = options ?? {};
  // A large paste of whole numbers is not worth decoding again.
  const mayHave = questions.some(({ grid, target }) => grid.decimal || target?.written.includes(','));
  return mayHave && hasDecimalComma([sum, product, numbers, joined(pasted)].join('\n'), questions);
}
