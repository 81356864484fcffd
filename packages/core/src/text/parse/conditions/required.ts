import type { Requirement } from '@magic-square/words';
import { vocabulary } from '@magic-square/words/input';
import { Mistake } from '../../../errors.js';
import { REQUIREMENTS } from '../../../patterns.js';
import { plainCharacters } from '../characters.js';
import { Sentence } from './sentence.js';

/** One that is denied, or only asked about, is left to be quoted. */
export function takeRequirements(sentence: Sentence): Requirement[] {
  const { requirements, negation, doubt } = vocabulary;
  if (negation.test(sentence.rest) || doubt.test(sentence.rest)) return [];
  const named = REQUIREMENTS.filter((each) => sentence.find(requirements[each]).length > 0);
  for (const each of named) sentence.strikeAll(requirements[each]);
  return named;
}

/** The value of an option, which may hold nothing else. */
export function parseRequirements(text: string): Requirement[] {
  const sentence = new Sentence(plainCharacters(text));
  const named = takeRequirements(sentence);
  sentence.strikeAll(vocabulary.and);
  if (named.length === 0 || /[\p{L}\p{N}]/u.test(sentence.rest))
    throw new Mistake({ code: 'not-a-requirement', text });
  return named;
}
