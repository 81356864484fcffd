import type { Glossary, Rule, Rules } from '@magic-square/words/input';
import { GLOSSARIES } from '@magic-square/words/input';
import { compiled } from './pattern.js';

type Span = readonly [start: number, end: number];

const withoutAccents = (text: string) => text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');

const UNACCENTED: Rule = ['([\u00c0-\u024f\u0300-\u036f])', withoutAccents];
const TIDY: readonly Rule[] = [
  [' {2,}', ' '],
  ['^ | $| (?=[,;:](?: |$))', ''],
];

const made: Partial<Record<keyof Glossary, Rules[]>> = {};

/** The rules of each language that the text shows signs of. */
function rulesFor(text: string, topic: keyof Glossary): Rule[] {
  // Most long texts are figures alone.
  if (!/[a-z\u00c0-\uffff]/i.test(text)) return [];
  const plain = withoutAccents(text);
  made[topic] ??= GLOSSARIES.flatMap((glossary) => glossary[topic]?.() ?? []);
  const rules = made[topic].flatMap(({ marks, rules }) => (plain.search(compiled(marks)) >= 0 ? rules : []));
  return rules.length > 0 && topic !== 'cells' ? [UNACCENTED, ...rules, ...TIDY] : rules;
}

function englishFor([, english]: Rule, [whole, ...groups]: RegExpExecArray): string {
  if (typeof english !== 'string') return english(...groups.map((group) => group ?? ''));
  return english.replace(/\$([&\d])/g, (_, name) => (name === '&' ? whole : (groups[name - 1] ?? '')));
}

/** A text with the words that the reader needs in English. It remembers what each part was, so as to quote it. */
export class Gloss {
  readonly text: string;
  readonly #original: string;
  /** For each rule that changed the text, the latest first: where each change is, before it and after it. */
  readonly #changes: { before: Span; after: Span }[][] = [];

  constructor(original: string, topic: keyof Glossary) {
    this.#original = original;
    this.text = rulesFor(original, topic).reduce((text, rule) => this.#apply(rule, text), original);
  }

  /** What was written where this part of the text is. */
  written(start: number, end = this.text.length): string {
    const span = this.#changes.reduce<Span>(
      ([from, to], changes) => {
        const first = changes.findLast(({ after }) => after[0] <= from);
        const last = changes.findLast(({ after }) => after[0] < to);
        return [
          !first ? from : from < first.after[1] ? first.before[0] : from - first.after[1] + first.before[1],
          !last ? to : Math.max(to - last.after[1], 0) + last.before[1],
        ];
      },
      [start, end],
    );
    return this.#original.slice(...span);
  }

  #apply(rule: Rule, text: string): string {
    const changes = [];
    let [result, done] = ['', 0];
    for (const match of text.matchAll(compiled(rule[0]))) {
      const english = englishFor(rule, match);
      result += text.slice(done, match.index) + english;
      done = match.index + match[0].length;
      changes.push({
        before: [match.index, done],
        after: [result.length - english.length, result.length],
      } as const);
    }
    if (changes.length > 0) this.#changes.unshift(changes);
    return result + text.slice(done);
  }
}

export const inEnglish = (text: string, topic: keyof Glossary) => new Gloss(text, topic).text;
