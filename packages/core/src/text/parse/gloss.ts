import { GLOSSARIES, type Glossary, type Rewrites } from '@magic-square/words/input';
import { withoutAccents } from './characters.js';

const made: Partial<Record<keyof Glossary, Rewrites[]>> = {};

/** A move, a cell or a date, with the words of each language that it shows signs of put into English. */
export function inEnglish(text: string, topic: keyof Glossary): string {
  const plain = withoutAccents(text);
  made[topic] ??= GLOSSARIES.map((glossary) => glossary[topic]());
  const rewrites = made[topic].flatMap(({ marks, rules }) =>
    new RegExp(marks, 'i').test(plain) ? rules : [],
  );
  if (rewrites.length === 0) return text;
  const rewritten = rewrites.reduce((soFar, [source, english]) => {
    const pattern = new RegExp(source, 'gi');
    if (typeof english === 'string') return soFar.replace(pattern, english);
    return soFar.replace(pattern, (_, ...groups) =>
      english(...groups.slice(0, -2).map((group) => group ?? '')),
    );
  }, plain);
  return rewritten.replace(/ {2,}/g, ' ').replace(/^ | $| (?=[,;:](?: |$))/g, '');
}
