// Judges a program's whole output, as an online judge would, and says where it first goes wrong.

import type { Fact, Words } from '@magic-square/words';
import type { FullGrid } from '../grid.js';
import { integerGrid } from '../grid.js';
import type { Square } from '../square.js';
import { magicConstant } from '../square.js';
import type { JudgeStyle } from '../text/format.js';
import { formatJudge } from '../text/format.js';
import { verify } from '../verify.js';
import { diagnose } from './diagnosis/diagnose.js';

export interface Judgement {
  readonly verdict: keyof Words['judging']['verdicts'];
  /** Counted from 1. */
  readonly line?: number;
  readonly difference?: Fact<Words['differences']>;
  /** The square that is wrong. */
  readonly grid?: FullGrid;
}

const HEADER = /\s*n\s*=\s*(\d+)\s*,?\s*sum\s*=\s*(-?\d+)/iy;
const WORD = /\s*(\S+)/y;

/** Wrong numbers anywhere outweigh wrong spacing before them. `expected` has a square for each order. */
export function judgeOutput(text: string, style: JudgeStyle, expected: Iterable<Square>): Judgement {
  const output = new Output(text);
  let misformatted: Judgement | undefined;
  for (const square of expected) {
    const from = output.position;
    const read = style === 'sicily' ? readExactly(output, square) : readAnyMagic(output, square.n);
    if ('verdict' in read) return read;
    const wanted = (from > 0 ? '\n\n' : '') + textOf(read, style).slice(0, -1);
    misformatted ??= output.compareLayout(from, wanted, style);
  }
  const end = output.position;
  const extra = output.next(WORD);
  if (extra) return output.wrongAt(output.position, { code: 'extra', got: extra[1] });
  const ending = text.slice(end);
  const endsWell = style === 'batch' || /^\n?$/.test(ending);
  return (
    misformatted ??
    (endsWell
      ? { verdict: 'accepted' }
      : {
          verdict: 'presentation',
          line: output.lineAt(end) + Number(ending.startsWith('\n')),
          difference: { code: 'trailing' },
        })
  );
}

const textOf = (square: Square, style: JudgeStyle) => new TextDecoder().decode(formatJudge(square, style));

function readExactly(output: Output, square: Square): Square | Judgement {
  const { n } = square;
  const [from, expectedLines] = [output.position, () => textOf(square, 'sicily').split('\n')];
  const header = output.next(HEADER);
  if (Number(header?.[1]) !== n || Number(header?.[2]) !== magicConstant(n)) {
    output.position = from;
    const start = output.next(WORD) ? output.position : undefined;
    return start === undefined
      ? output.endsEarly(n)
      : output.wrongAt(start, { code: 'line', expected: expectedLines()[0], got: output.lineTextAt(start) });
  }
  const read = output.cells(n);
  if ('verdict' in read) return read;
  const wrong = square.cells.findIndex((value, cell) => value !== read.values[cell]);
  if (wrong < 0) return square;
  const at = read.ends[wrong];
  const difference = {
    code: 'line',
    expected: expectedLines()[1 + Math.floor(wrong / n)],
    got: output.lineTextAt(at),
  } as const;
  return { ...output.wrongAt(at, difference), grid: integerGrid(n, read.values) };
}

function readAnyMagic(output: Output, n: number): Square | Judgement {
  const read = output.cells(n);
  if ('verdict' in read) return read;
  const square = {
    n,
    cells: Uint32Array.from(read.values, (value) => (value > 0 && value <= n * n ? value : 0)),
  };
  if (verify(square)) return square;
  const grid = integerGrid(n, read.values);
  const diagnosis = diagnose(grid);
  const wrong =
    diagnosis?.kind === 'stage'
      ? diagnosis.cells[0]
      : (diagnosis?.firstWrong?.cell ?? diagnosis?.firstWrong?.due.cell);
  return {
    ...output.wrongAt(read.ends[wrong ?? 0], { code: 'not-normal', n }),
    grid,
  };
}

/** A text that is read from start to end. */
class Output {
  readonly #text: string;
  position = 0;

  constructor(text: string) {
    this.#text = text;
  }

  next(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.position;
    const match = pattern.exec(this.#text);
    if (match) this.position = pattern.lastIndex;
    return match;
  }

  /** The next n² numbers, and where each ends. */
  cells(n: number): { values: Float64Array; ends: Uint32Array } | Judgement {
    const [values, ends] = [new Float64Array(n * n), new Uint32Array(n * n)];
    for (let cell = 0; cell < n * n; cell++) {
      const word = this.next(WORD)?.[1];
      if (word === undefined) return this.endsEarly(n);
      if (!/^(?:0|-?[1-9]\d{0,14})$/.test(word))
        return this.wrongAt(this.position, { code: 'not-a-number', got: word, n });
      values[cell] = Number(word);
      ends[cell] = this.position;
    }
    return { values, ends };
  }

  /** Of the text from there to the end of the line just read. The batch exercise takes any run of spaces. */
  compareLayout(from: number, wanted: string, style: JudgeStyle): Judgement | undefined {
    const lineEnd = this.#text.indexOf('\n', this.position);
    const written = this.#text.slice(from, lineEnd < 0 ? undefined : lineEnd);
    if (written === wanted) return undefined;
    const [lines, expected] = [written.split('\n'), wanted.split('\n')];
    const tidied = (line = '') => (style === 'batch' ? line.trim().replace(/[ \t]+/g, ' ') : line);
    const at = expected.findIndex((line, i) => line !== tidied(lines[i]));
    if (at < 0) return undefined;
    return {
      verdict: 'presentation',
      line: this.lineAt(from) + at,
      difference: { code: 'line', expected: expected[at], got: lines[at] ?? '' },
    };
  }

  wrongAt(offset: number, difference: NonNullable<Judgement['difference']>): Judgement {
    return { verdict: 'wrong', line: this.lineAt(offset), difference };
  }

  endsEarly(n: number): Judgement {
    return this.wrongAt(this.#text.length, { code: 'ends-early', n });
  }

  lineAt(offset: number): number {
    let line = 1;
    for (let at = this.#text.indexOf('\n'); at >= 0 && at < offset; at = this.#text.indexOf('\n', at + 1))
      line++;
    return line;
  }

  lineTextAt(offset: number): string {
    const end = this.#text.indexOf('\n', offset);
    return this.#text.slice(this.#text.lastIndexOf('\n', offset - 1) + 1, end < 0 ? undefined : end);
  }
}
