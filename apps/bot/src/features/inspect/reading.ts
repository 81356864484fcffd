import { Mistake, resultOrMistake } from '@magic-square/core/errors';
import type { Question } from '@magic-square/core/question';
import { readQuestion, topicAskedIn } from '@magic-square/core/text';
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
