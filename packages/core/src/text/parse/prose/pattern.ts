// Patterns over tokens. `a b` is a sequence, `a|b` one token with either meaning, and `.` any token. `?`, `*` and `+`
// repeat a token or a (group), and `@` marks the tokens that a rule will ask for. Filler may stand anywhere.

import { type Meaning, means, type Token } from './tokens.js';

interface Path {
  /** The first token that it has not used. */
  readonly end: number;
  readonly marked: readonly Token[];
}

interface Field {
  readonly tokens: readonly Token[];
  readonly limit: number;
  canSkip(at: number): boolean;
}

/** All paths advance together, and those that meet are one. So no text makes it backtrack. */
type Advance = (paths: readonly Path[], field: Field) => Path[];

const distinct = (paths: readonly Path[], seen = new Set<number>()) =>
  paths.filter(({ end }) => !seen.has(end) && seen.add(end));

function oneToken(source: string): Advance {
  const meanings = source.replace('@', '').split('|') as Meaning[];
  return (paths, { tokens, limit, canSkip }) => {
    const next: Path[] = [];
    for (const { end, marked } of paths) {
      for (let at = end; at < limit; at++) {
        if (source === '.' || means(tokens[at], ...meanings))
          next.push({ end: at + 1, marked: source[0] === '@' ? [...marked, tokens[at]] : marked });
        if (!canSkip(at)) break;
      }
    }
    return next.length > 1 ? distinct(next) : next;
  };
}

function repeated(advance: Advance, times: string): Advance {
  return (paths, field) => {
    const seen = new Set<number>();
    const all = distinct(times === '+' ? [] : paths, seen);
    for (let newest = paths; newest.length > 0; ) {
      newest = distinct(advance(newest, field), seen);
      all.push(...newest);
      if (times === '?') break;
    }
    return all;
  };
}

function sequence(symbols: string[]): Advance {
  const parts: Advance[] = [];
  for (let symbol = symbols.shift(); symbol && symbol !== ')'; symbol = symbols.shift()) {
    const part = symbol === '(' ? sequence(symbols) : oneToken(symbol);
    parts.push(/^[?*+]$/.test(symbols[0] ?? '') ? repeated(part, symbols.shift() ?? '') : part);
  }
  return (paths, field) =>
    parts.reduce((soFar, part) => (soFar.length > 0 ? part(soFar, field) : soFar), [...paths]);
}

const compiled = new Map<string, Advance>();

/** Each way in which a pattern matches from a token, the longest first. A phrase skips no bracket or line's end. */
export function matchesOf(
  pattern: string,
  tokens: readonly Token[],
  from: number,
  limit: number,
  kind: 'phrase' | 'clause',
): Path[] {
  const advance = compiled.get(pattern) ?? sequence(pattern.match(/[()?*+]|[^\s()?*+]+/g) ?? []);
  compiled.set(pattern, advance);
  const canSkip = (at: number) =>
    means(tokens[at], 'filler') && (kind === 'clause' || (at > from && !means(tokens[at], 'joint', 'so')));
  return advance([{ end: from, marked: [] }], { tokens, limit, canSkip }).sort((a, b) => b.end - a.end);
}
