import { eachSquare } from '@magic-square/core/errors';
import { ladderFor } from '@magic-square/core/play';
import { complete, type Outcome, type SolveOptions, workingOf } from '@magic-square/core/solve';
import type { Words } from '@magic-square/words';
import type { Job } from '../../discord/job.js';
import { button, lines, subtext } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import { inDecimalCommas } from '../decimal-commas.js';
import { lessonOpening, whyButton } from '../explain/topic-view.js';
import { hintSaid } from './hint-view.js';
import type { Policy } from './policy.js';
import { questionsOrTopic, usesDecimalComma } from './reading.js';
import { type Asking, Carried, detailsButton, rungId, workButtons } from './revising.js';
import { refuseSecrets, type Secrets } from './secrets.js';
import { severalView } from './several.js';
import { highestRung, veiledName } from './showing.js';
import { briefSolution, solutionSaid, wholeSolution, workingView } from './solution-view.js';
import type { Pasted } from './source.js';

/** The first reply to a question, what its Details button adds, or a later rung of its hint. */
export type Screen = 'first' | 'details' | { readonly rung: number };

interface Input {
  readonly pasted: Pasted;
  readonly secrets: Secrets;
  readonly asking: Asking;
  readonly options: Omit<SolveOptions, 'outOfTime'>;
  readonly policy: Policy;
  readonly screen: Screen;
}

export const solveJob: Job<Input> = {
  name: 'solve',
  lane: 'slow',
  views(input, words, outOfTime) {
    const { pasted, secrets, asking, options, policy, screen } = input;
    const questions = questionsOrTopic(pasted);
    if (typeof questions === 'string') return lessonOpening(questions, words);
    const outcomes = eachSquare(questions, (question) => complete(question, { ...options, outOfTime }));
    refuseSecrets(outcomes, secrets);

    const hint = asking.hint || questions.some(({ wantsHint }) => wantsHint);
    const asked = outcomes.map(({ question }) => question);
    const hasComma = usesDecimalComma(pasted, options, asked);
    const carried = new Carried(asked, hasComma, words);
    // A button may be older than the server's setting, so hints come before any screen.
    const view =
      hint || policy.shows === 'hints'
        ? hintsView(outcomes, carried, { ...input, asking: { ...asking, hint } }, words, outOfTime)
        : screen === 'details'
          ? detailsView(outcomes, words)
          : solutionsView(outcomes, carried, input, words, outOfTime);
    return hasComma ? inDecimalCommas(view) : view;
  },
};

function solutionsView(
  outcomes: readonly Outcome[],
  carried: Carried,
  { asking, policy }: Input,
  words: Words,
  outOfTime: () => boolean,
): View {
  const { room } = carried;
  const [only, another] = outcomes;
  const buttons = workButtons(outcomes, words, outOfTime);
  if (!only || another) {
    const answers = outcomes.map((outcome) => solutionSaid(outcome, policy, words));
    const fileName = veiledName(`${words.bot.files.answers}.txt`, policy);
    const view = severalView(words.bot.solve.tally(outcomes.length), answers, words, { room, fileName });
    return carried.under(view, asking, [...buttons, detailsButton('solve', words)]);
  }

  const { needsNoSquare } = only.question;
  const brief = (carried.fits || needsNoSquare) && briefSolution(only, policy, room, words);
  if (needsNoSquare)
    buttons.push(whyButton(only.question.wanted.includes('centre') ? 'centre' : 'sum', words));
  else if (brief && workingOf(only, words).length > 0) buttons.push(detailsButton('solve', words));
  return carried.under(brief || wholeSolution(only, policy, room, words), asking, buttons);
}

/** It is private, and was asked for, so nothing in it is veiled. */
function detailsView(outcomes: readonly Outcome[], words: Words): View {
  const [only, another] = outcomes;
  if (only && !another) return workingView(only, { shows: 'full' }, words);
  const answers = outcomes.map((outcome) => lines(...workingOf(outcome, words)));
  return severalView(
    words.bot.solve.working,
    answers.map((text) => ({ text, plain: text })),
    words,
  );
}

function hintsView(
  outcomes: readonly Outcome[],
  carried: Carried,
  { asking, policy, screen }: Input,
  words: Words,
  outOfTime: () => boolean,
): View {
  const { nextHint, onlyHints, tally } = words.bot.solve;
  // With no button for the next rung, a hint goes straight to the reasoning.
  const rung = typeof screen === 'object' ? screen.rung : carried.fits ? 1 : 2;
  const ladders = outcomes.map(ladderFor);
  const hints = outcomes.map((outcome, i) =>
    hintSaid(outcome, ladders[i], { rung, policy }, words, outOfTime),
  );
  const [first] = ladders.filter((ladder) => ladder !== undefined);
  const buttons = [
    ...(first && rung < highestRung(policy)
      ? [button(nextHint, rungId.encode({ rung: rung + 1 }), { primary: true })]
      : []),
    ...workButtons(outcomes, words, outOfTime),
    ...(first?.topic && outcomes.length === 1 ? [whyButton(first.topic, words)] : []),
  ];
  const why = !asking.hint && subtext(onlyHints(policy.isAssumed));
  const view =
    hints.length === 1
      ? { content: lines(hints[0]?.text, why) }
      : severalView(tally(hints.length), hints, words, { room: carried.room });
  return carried.under(view, asking, buttons);
}
