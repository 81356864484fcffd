import { type Cue, LEXICONS, type Lexicon, type WordMeaning } from '@magic-square/words/lexicons';

type Entry = (WordMeaning | Cue)[];

/** The tables of a lexicon that a dictionary is made from. */
type Tables = readonly ('meanings' | 'cues')[];

/** A word, a run of figures, or any other character. Chinese words are runs of single characters. */
const PIECE = / *([a-z]+(?:['’][a-z]+)?|\d+|\S)/uy;

function* piecesFrom(text: string, start: number): Generator<{ piece: string; end: number }> {
  for (let end = start; ; ) {
    PIECE.lastIndex = end;
    const piece = PIECE.exec(text)?.[1];
    if (!piece) return;
    end = PIECE.lastIndex;
    yield { piece: piece.replace(/['’]/, ''), end };
  }
}

/** Looks up the words of some languages, in text that is in lower case and has no accents. */
export class Dictionary {
  readonly hasDoubtfulThousands: boolean;
  /** Each start of a phrase is there too, perhaps with no meaning. */
  readonly #entries = new Map<string, Entry>();
  readonly #numerals: readonly (readonly [RegExp, Lexicon['numeral'][1]])[];

  constructor(lexicons: readonly Lexicon[], tables: Tables) {
    this.hasDoubtfulThousands = lexicons.some((lexicon) => lexicon.hasDoubtfulThousands);
    this.#numerals = lexicons.map(({ numeral: [pattern, value] }) => [new RegExp(pattern, 'y'), value]);
    const listed = lexicons.flatMap((lexicon) => tables.flatMap((table) => Object.entries(lexicon[table])));
    for (const [meaning, words] of listed) {
      for (const phrase of words.match(/\S+/g)?.flatMap(formsOf) ?? []) {
        let key = '';
        for (const { piece } of piecesFrom(phrase, 0)) {
          key += ` ${piece}`;
          if (!this.#entries.has(key)) this.#entries.set(key, []);
        }
        this.#entries.get(key)?.push(meaning as Entry[number]);
      }
    }
  }

  /** The longest phrase or numeral that starts here. */
  wordAt(text: string, start: number): { end: number; meanings: Entry; figures?: string } | undefined {
    let found: ReturnType<Dictionary['wordAt']>;
    let key = '';
    for (const { piece, end } of piecesFrom(text, start)) {
      key += ` ${piece}`;
      const meanings = this.#entries.get(key);
      if (!meanings) break;
      if (meanings.length > 0) found = { end, meanings };
    }
    for (const [pattern, value] of this.#numerals) {
      pattern.lastIndex = start;
      const [words] = pattern.exec(text) ?? [];
      if (words && pattern.lastIndex > (found?.end ?? 0))
        found = { end: pattern.lastIndex, meanings: [], figures: value(words) };
    }
    return found;
  }
}

/** `add/s_up` is "add up" and "adds up". */
function formsOf(entry: string): string[] {
  return entry.split('_').reduce(
    (starts, word) => {
      const [stem, ...endings] = word.split('/');
      return starts.flatMap((start) => ['', ...endings].map((ending) => `${start} ${stem}${ending}`));
    },
    [''],
  );
}

/** English and Spanish, each with Chinese, which has no word in common with them. They are made when first needed. */
function dictionariesOf(...tables: Tables): () => Dictionary[] {
  const { zh, ...others } = LEXICONS;
  let made: Dictionary[] | undefined;
  return () => (made ??= Object.values(others).map((lexicon) => new Dictionary([lexicon, zh], tables)));
}

export const allDictionaries = dictionariesOf('meanings');

export const dictionariesWithCues = dictionariesOf('meanings', 'cues');
