import {
  cubeIn,
  cubeVerdict,
  diagnosisLeads,
  examine,
  isUnfinished,
  tallyOf,
} from '@magic-square/core/check';
import { eachSquare } from '@magic-square/core/errors';
import { PUZZLE_ORDERS } from '@magic-square/core/play';
import { complete, type Outcome, type SolveOptions, withOptions } from '@magic-square/core/solve';
import type { Job } from '../../discord/job.js';
import { button, lines, literal } from '../../discord/message.js';
import { inDecimalCommas } from '../decimal-commas.js';
import { lessonOpening } from '../explain/topic-view.js';
import { progressSaid } from './hint-view.js';
import type { Policy } from './policy.js';
import { questionsOrTopic, usesDecimalComma } from './reading.js';
import { type Checked, hasDetails, reportSaid, reportView } from './report-view.js';
import { type Asking, Carried, detailsButton, revisionIds, workButtons } from './revising.js';
import { refuseSecrets, type Secrets } from './secrets.js';
import { severalView } from './several.js';
import { veiledName } from './showing.js';
import type { Pasted } from './source.js';

export interface Wishes {
  readonly offersSolve: boolean;
  readonly isDetails: boolean;
  /** An offer that was taken up. */
  readonly options: SolveOptions | undefined;
}

interface Input extends Wishes {
  readonly pasted: Pasted;
  readonly secrets: Secrets;
  readonly asking: Asking;
  readonly policy: Policy;
}

export const checkJob: Job<Input> = {
  name: 'check',
  lane: 'large',
  views({ pasted, secrets, asking, policy, options, offersSolve, isDetails }, words, outOfTime) {
    const read = questionsOrTopic(pasted);
    if (typeof read === 'string') return lessonOpening(read, words);
    const questions = read.map((each) => (options ? withOptions(each, options) : each));
    const hasComma = usesDecimalComma(pasted, options, questions);
    const carried = new Carried(questions, hasComma, words);
    const cube = cubeIn(questions);
    if (cube) {
      const [verdict, ...remarks] = cubeVerdict(cube, questions, words);
      return carried.under({ content: lines(`**${verdict}**`, ...remarks.map(literal)) }, asking, []);
    }

    const squares = eachSquare(questions, (question) =>
      isUnfinished(question) ? complete(question, { outOfTime }) : { question, findings: examine(question) },
    );
    refuseSecrets(squares, secrets);
    const finished = squares.filter((square) => 'findings' in square);
    // Details could not bring back what the small print leaves out.
    const isCarriedWhole = carried.fits && questions.every(({ layoutFaults }) => layoutFaults.length === 0);
    const extent = isDetails || !isCarriedWhole ? 'whole' : 'brief';
    // Whoever asks for a hint finds the repair behind Details.
    const holdsBack = extent === 'brief' && questions.some(({ wantsHint }) => wantsHint);
    const framing = {
      extent,
      policy: holdsBack ? ({ shows: 'hints' } as const) : policy,
      room: carried.room,
      fileName: veiledName(`${words.bot.files.answers}.txt`, policy),
    } as const;

    const [only, another] = squares;
    const said = (square: (typeof squares)[number]) =>
      'findings' in square ? reportSaid(square, framing, words) : progressSaid(square, words, outOfTime);
    const tally = () =>
      finished.length === squares.length ? tallyOf(finished, words) : words.bot.solve.tally(squares.length);
    const report =
      !only || another
        ? severalView(tally(), squares.map(said), words, framing)
        : 'findings' in only
          ? reportView(only, framing, words)
          : { content: said(only).text };
    const view = hasComma ? inDecimalCommas(report) : report;
    if (isDetails) return view;

    const open = squares.map((square) =>
      'findings' in square ? withZerosAsBlanks(square, outOfTime) : square,
    );
    refuseSecrets(
      open.flatMap((outcome) => outcome ?? []),
      secrets,
    );
    const maySolve = offersSolve && open.every(Boolean) && policy.shows !== 'hints';
    return carried.under(view, asking, [
      ...workButtons(open, words, outOfTime),
      ...(maySolve ? [button(words.bot.check.solve, revisionIds.solve.use.encode(asking))] : []),
      ...(finished.some((square) => hasDetails(square, framing.policy, policy, words))
        ? [detailsButton('check', words)]
        : []),
    ]);
  },
};

/** Several zeros in a small square that is not magic may be its blanks, as /solve takes them to be. */
function withZerosAsBlanks({ question, findings }: Checked, outOfTime: () => boolean): Outcome | undefined {
  const { n, cells } = question.grid;
  const mayBeBlanks =
    cells.filter((cell) => cell === 0n).length > 1 && !findings.magic && !diagnosisLeads(findings, question);
  const outcome = mayBeBlanks && n <= PUZZLE_ORDERS.max ? complete(question, { outOfTime }) : undefined;
  return outcome?.grid && outcome.question.grid.cells.includes(null) ? outcome : undefined;
}
