import { Mistake, resultOrMistake } from '../errors.js';
import type { Question } from '../question.js';
import { Random } from '../random.js';
import { complete } from '../solve/solve.js';
import { range } from '../square.js';
import { beginnerDeck, type Run } from './beginner.js';
import { MAX_WORKSHEET_PUZZLES } from './choices.js';
import { DIFFICULTIES, type Difficulty } from './level.js';
import { BEGINNER_PUZZLE, makePuzzle, type Puzzle, type PuzzleKind } from './puzzle.js';
import { type TeachersPuzzle, teachersPuzzles } from './teachers-puzzles.js';

const LONGEST_TITLE = 80;

export interface SheetOptions {
  readonly title?: string | undefined;
  /** Whether it opens with a worked example. */
  readonly example?: boolean | undefined;
}

export interface WorksheetRequest extends PuzzleKind, SheetOptions {
  readonly count: number;
  readonly seed: number;
  /** Whether it climbs to its difficulty from the easiest that its order and numbers have. */
  readonly rising?: boolean | undefined;
}

export type GradedPuzzle = Puzzle & { readonly difficulty: Difficulty };

export type OwnPuzzle = TeachersPuzzle & {
  /** The teacher named no numbers, and its solution rests on 1 to n². */
  readonly needsNormalNumbers: boolean;
};

interface Sheet<Each> {
  readonly title: string | undefined;
  readonly example: Each | undefined;
  readonly puzzles: readonly Each[];
}

export type SeededWorksheet = Sheet<GradedPuzzle> & { readonly request: WorksheetRequest };
export type OwnWorksheet = Sheet<OwnPuzzle>;
export type Worksheet = SeededWorksheet | OwnWorksheet;

export function makeWorksheet(request: WorksheetRequest): SeededWorksheet {
  const { count, seed } = request;
  if (!Number.isInteger(count) || count < 1 || count > MAX_WORKSHEET_PUZZLES) {
    throw new Mistake({ code: 'bad-puzzle-count', most: MAX_WORKSHEET_PUZZLES });
  }
  const title = titleOf(request);
  const random = new Random(seed);
  const deck = beginnerDeck(seed);
  const solutions = new Set<string>();
  // No puzzle may give another away.
  const another = (difficulty: Difficulty, run: Run): GradedPuzzle => {
    const puzzle = makePuzzle({ ...request, difficulty }, random, run);
    if (solutions.has(`${puzzle.solution.cells}`)) return another(difficulty, run);
    solutions.add(`${puzzle.solution.cells}`);
    return { ...puzzle, difficulty };
  };
  const climb = request.rising ? climbTo(request) : [request.difficulty];
  const stepAt = (i: number) => (i === count - 1 ? climb.length - 1 : Math.floor((i * climb.length) / count));
  const puzzles = range(count).map((i) => another(climb[stepAt(i)], deck.runAt(i)));
  // Made last, so that a seed gives the same puzzles with it and without.
  const example = request.example ? another(puzzles[0].difficulty, deck.example) : undefined;
  return { request, title, puzzles, example };
}

function climbTo({ n, numbers, difficulty }: PuzzleKind): Difficulty[] {
  const suitsBeginners = n === BEGINNER_PUZZLE.n && numbers === BEGINNER_PUZZLE.numbers;
  const climb = DIFFICULTIES.slice(suitsBeginners ? 0 : 1, DIFFICULTIES.indexOf(difficulty) + 1);
  if (climb.length < 2) throw new Mistake({ code: 'nothing-to-rise-from' });
  return climb;
}

/** A teacher's own puzzles, in their order. The first is the worked example, if there is to be one. */
export function ownWorksheet(
  questions: readonly Question[],
  options: SheetOptions,
  outOfTime: () => boolean,
): OwnWorksheet {
  const title = titleOf(options);
  if (options.example && questions.length < 2) throw new Mistake({ code: 'example-needs-two' });
  const puzzles = teachersPuzzles(questions, MAX_WORKSHEET_PUZZLES, outOfTime).map((puzzle) =>
    withoutNeedlessAssumption(withLettersLeftFree(puzzle), outOfTime),
  );
  return options.example
    ? { title, example: puzzles[0], puzzles: puzzles.slice(1) }
    : { title, example: undefined, puzzles };
}

/** A solution in letters is one answer, whatever they are. */
const withLettersLeftFree = (puzzle: TeachersPuzzle): TeachersPuzzle =>
  puzzle.inLetters ? { ...puzzle, status: puzzle.inLetters.hasChoices ? 'multiple' : 'unique' } : puzzle;

/** Pupils have only the sheet, so the working may take the numbers to be 1 to n² only if the sheet says so. */
function withoutNeedlessAssumption(puzzle: TeachersPuzzle, outOfTime: () => boolean): OwnPuzzle {
  const { question, numbers } = puzzle;
  if (question.numbers || numbers !== 'normal') return { ...puzzle, needsNormalNumbers: false };
  // Words that were not understood are not printed, so they leave nothing in doubt.
  const free = resultOrMistake(() => complete({ ...question, numbers: 'any', unused: [] }, { outOfTime }));
  return free instanceof Mistake || free.status !== 'unique' || !free.grid
    ? { ...puzzle, needsNormalNumbers: true }
    : {
        ...free,
        grid: free.grid,
        question,
        unused: [...question.unused, ...free.unused],
        needsNormalNumbers: false,
      };
}

/** On one line, and without what cannot be seen. */
function titleOf({ title = '' }: SheetOptions): string | undefined {
  const plain = title
    .normalize()
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, '')
    .trim();
  if (plain.length > LONGEST_TITLE) throw new Mistake({ code: 'sheet-title-too-long', most: LONGEST_TITLE });
  return plain || undefined;
}
