import type { Attempt, DailyPuzzle, Tier } from '@magic-square/core/play';
import { DAILY_POINTS, dailyPoints, isSolved, TIERS } from '@magic-square/core/play';
import type { Words } from '@magic-square/words';
import { button, lines, literalName, type Row, subtext } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import type { AttemptKey } from '../../store/attempts.js';
import type { PlayerPoints } from '../../store/scores.js';
import { dailyBoard } from '../board/ids.js';
import { boardView, entryRows, statusOf, undoAndHint, whyOfHint } from '../board/view.js';
import { figureView } from '../figure-view.js';
import { type Names, ranking } from '../ranking.js';
import { openId, shareId, switchId } from './ids.js';

/** With the puzzle that its player is at. */
export type ShownAttempt = AttemptKey & Attempt & { readonly tier: Tier };

function heading(date: string, tier: Tier, { clues, difficulty }: DailyPuzzle, words: Words): string {
  return words.bot.daily.heading(tier, date, clues.length, words.difficulties[difficulty]);
}

/** `podium` is last week's, on a Monday. */
export function announcementView(
  date: string,
  puzzle: DailyPuzzle,
  podium: readonly PlayerPoints[],
  names: Names,
  words: Words,
): View {
  const { title, picture, task, buttons, podium: podiumHeading } = words.bot.daily;
  const cells = puzzle.clues.flat();
  const marked = [...cells.keys()].filter((cell) => cells[cell] === '_');
  return figureView(
    words.bot.files.daily,
    { cells, marked },
    { title, detail: date, summary: picture },
    words,
    (block) => ({
      content: lines(
        podium.length > 0 && `${lines(podiumHeading, ...ranking(podium, names, words))}\n`,
        heading(date, 'own', puzzle, words),
        task(puzzle.givenSum),
        block,
      ),
      rows: [
        [
          button(buttons.solve, openId.encode({ tier: 'own' }), { primary: true }),
          button(buttons.easier, openId.encode({ tier: 'easier' })),
        ],
      ],
    }),
  );
}

function resultOf({ boards }: Attempt, tier: Tier, streak: number, words: Words): string {
  const { hints, misses } = boards[tier];
  const marks = `${'💡'.repeat(Math.min(hints, 10))}${'🟧'.repeat(Math.min(misses, 10))}🟦`;
  return `${marks} ${words.bot.daily.result({ points: dailyPoints(tier, boards[tier]), hints, misses }, streak)}`;
}

/** `yesterday` is an attempt that can still be finished. */
export function attemptView(
  attempt: ShownAttempt,
  streak: number,
  yesterday: ShownAttempt | undefined,
  words: Words,
): View {
  const { date, tier, puzzles, boards, points } = attempt;
  const { solved, worth, buttons } = words.bot.daily;
  const key = { of: date, number: TIERS.indexOf(tier) };
  const shown = { ids: dailyBoard, key, puzzle: puzzles[tier], board: boards[tier] };
  const other = tier === 'own' ? 'easier' : 'own';
  const elsewhere = [
    button(buttons[other], switchId.encode({ date, tier: other })),
    ...(yesterday ? [button(buttons.yesterday, switchId.encode(yesterday))] : []),
  ];
  const screen = (note: string | undefined, rows: Row[]) =>
    boardView(shown, words, (written) => ({
      isLayout: true,
      content: lines(heading(date, tier, shown.puzzle, words), note, written),
      rows,
    }));
  if (isSolved(shown.puzzle, shown.board)) {
    const share = button(buttons.share, shareId.encode(attempt), { primary: true });
    return screen(undefined, [lines(solved, resultOf(attempt, tier, streak, words)), [share, ...elsewhere]]);
  }
  return screen(subtext(worth(dailyPoints(tier, shown.board), DAILY_POINTS.miss, points)), [
    statusOf(shown, words),
    ...entryRows(shown, words),
    [...undoAndHint(shown, words, DAILY_POINTS.stage), ...elsewhere, ...whyOfHint(shown, words)],
  ]);
}

/** Of the puzzle whose points count. No number of it is shown. */
export function shareView(attempt: AttemptKey & Attempt, name: string, streak: number, words: Words): View {
  const { date, puzzles, boards, points } = attempt;
  const { solvedBy, buttons } = words.bot.daily;
  const tier =
    isSolved(puzzles.own, boards.own) && dailyPoints('own', boards.own) === points ? 'own' : 'easier';
  return {
    content: lines(
      heading(date, tier, puzzles[tier], words),
      solvedBy(literalName(name)),
      resultOf(attempt, tier, streak, words),
    ),
    rows: [[button(buttons.tryIt, openId.encode({ tier }))]],
  };
}
