// A reply carries its question in small print. That shows how it was read, and lets its buttons take it up again.

import { Mistake, resultOrMistake } from '@magic-square/core/errors';
import { ownBoard } from '@magic-square/core/play';
import type { Question } from '@magic-square/core/question';
import type { Outcome } from '@magic-square/core/solve';
import { readQuestion, topicAskedIn, withDecimalCommas } from '@magic-square/core/text';
import type { Topic } from '@magic-square/core/topic';
import { offersIn, restated } from '@magic-square/core/understood';
import type { Words } from '@magic-square/words';
import type { NewMessageAudience } from '../../discord/answer.js';
import type { ComponentContext } from '../../discord/context.js';
import { CustomId } from '../../discord/custom-id.js';
import { audienceField, flagField, required, textField, wholeField } from '../../discord/fields.js';
import {
  type Button,
  button,
  clip,
  inGroups,
  lines,
  MAX_CONTENT,
  MAX_IN_ROW,
  subtext,
} from '../../discord/message.js';
import { type View, withEachMessage } from '../../discord/view.js';
import { withFourthPlaces } from '../decimal-commas.js';
import { whyButton } from '../explain/topic-view.js';

const settings = { audience: audienceField, hint: flagField(), count: flagField() };
const withOffer = { ...settings, sum: textField(), product: textField(), numbers: textField() };

export const revisionIds = {
  solve: {
    edit: new CustomId('solve:1:revise', settings),
    use: new CustomId('solve:1:use', withOffer),
    details: new CustomId('solve:1:details', {}),
  },
  check: {
    edit: new CustomId('check:1:revise', settings),
    use: new CustomId('check:1:use', withOffer),
    details: new CustomId('check:1:details', {}),
  },
};
export const rungId = new CustomId('solve:1:rung', { rung: required(wholeField(2, 3)) });
/** Which of the question's squares, from 0. */
export const workId = new CustomId('solve:1:work', { square: required(wholeField(0, 999)) });

/** How a question was asked, which a revision keeps. */
export interface Asking {
  readonly command: keyof typeof revisionIds;
  readonly audience: NewMessageAudience;
  readonly hint: boolean;
  readonly count: boolean;
}

/** A longer question would crowd out its answer, and has to be pasted again. */
const [LARGEST_CARRIED, LONGEST_CARRIED] = [12, 600];
/** What a button has room for. */
const LONGEST_OFFER = 50;

/** Questions as a reply carries them. */
export class Carried {
  /** Undefined if they are too long. */
  readonly #text: string | undefined;
  readonly #offers: ReturnType<typeof offersIn>;
  /** Lessons that answer what was ignored, such as "Why is 5 in the middle?" */
  readonly #topics: Topic[];
  readonly #words: Words;

  constructor(questions: readonly Question[], hasComma: boolean, words: Words) {
    const unused = questions.flatMap((question) => question.unused);
    // Taking up one offer must not make the other ignored text vanish.
    const hasOthers = new Set(unused.map(({ text }) => text)).size > 1;
    const offers = hasOthers && questions.length > 1 ? [] : offersIn(unused);
    this.#offers = offers.filter(({ value }) => value.length <= LONGEST_OFFER);
    const ignored = hasOthers && this.#offers.length > 0 ? unused.map(({ text }) => text) : [];
    const isSmall = questions.every(({ grid }) => grid.n <= LARGEST_CARRIED);
    const text = isSmall ? inOneLine(questions, ignored, words) : '';
    if (text && text.length <= LONGEST_CARRIED) this.#text = hasComma ? inCommasIfSafe(text, words) : text;
    this.#topics = unused.slice(0, 3).flatMap((each) => topicAskedIn(each.text) ?? []);
    this.#words = words;
  }

  /** If not, no button can come back to the question, and a reply must say all at once. */
  get fits(): boolean {
    return this.#text !== undefined;
  }

  /** What the rest of a message may take. */
  get room(): number {
    return MAX_CONTENT - (this.#text?.length ?? 0) - 10;
  }

  /** The reply with a button for each thing that the ignored text may have meant, then `more`, then Edit. */
  under(view: View, { command, ...state }: Asking, more: readonly Button[]): View {
    const { edit, use } = revisionIds[command];
    const editButton = button(this.#words.bot.editDraft, edit.encode(state));
    const offers = this.#offers.map(({ option, value }) =>
      button(this.#words.answering.use(option, value), use.encode({ ...state, [option]: value }), {
        primary: true,
      }),
    );
    const lessons = this.#topics.map((topic) => whyButton(topic, this.#words));
    const buttons = new Map(
      [...offers, ...lessons, ...more, editButton].map((each) => [each.custom_id, each]),
    );
    return withEachMessage(view, (message) =>
      this.fits
        ? {
            ...message,
            content: lines(clip(message.content, this.room), subtext(`\`${this.#text}\``)),
            rows: inGroups([...buttons.values()], MAX_IN_ROW),
          }
        : { ...message, rows: [[editButton]] },
    );
  }
}

const MOST_BOARDS_OFFERED = 5;

/** For each square that can go on a board. A finished one has no outcome. */
export function workButtons(
  outcomes: readonly (Outcome | undefined)[],
  words: Words,
  outOfTime: () => boolean,
): Button[] {
  const label = (square: number) => words.bot.solve.workOn(outcomes.length > 1 ? square + 1 : undefined);
  return outcomes
    .slice(0, MOST_BOARDS_OFFERED)
    .flatMap((outcome, square) => (outcome && ownBoard(outcome, outOfTime) ? [square] : []))
    .map((square) => button(label(square), workId.encode({ square }), { primary: true }));
}

export const detailsButton = (command: Asking['command'], words: Words) =>
  button(words.bot.solve.details, revisionIds[command].details.encode({}));

function inOneLine(questions: readonly Question[], ignored: readonly string[], words: Words): string {
  const plain = (line: string) => line.replace(/ ?\/ ?/g, '/').replaceAll('`', '');
  const squares = questions.map((question, i) => [
    ...(questions.length > 1 ? [`(${i + 1})`] : []),
    ...restated(question, words),
    ...ignored,
  ]);
  return squares.map((square) => square.map(plain).join(' / ')).join(' // ');
}

const unfolded = (line: string) => line.replaceAll(' // ', '\n\n').replaceAll(' / ', '\n');

/** Points stay only where commas would read back as something else. Buttons learn of the commas from this line. */
function inCommasIfSafe(line: string, words: Words): string {
  const readBack = (text: string) => {
    const questions = resultOrMistake(() => readQuestion(unfolded(text)));
    return questions instanceof Mistake ? undefined : withDecimalCommas(inOneLine(questions, [], words));
  };
  const inCommas = withDecimalCommas(line);
  const meant = readBack(line);
  return [inCommas, withFourthPlaces(inCommas)].find((each) => readBack(each) === meant) ?? line;
}

/** The question in the message whose button was pressed. */
export function questionIn({ interaction }: ComponentContext): string | undefined {
  const text = /^-# `([^`\n]+)`$/m.exec(interaction.message?.content ?? '')?.[1];
  return text && unfolded(text);
}

/** For a button that is only ever put under one. */
export function carriedQuestion(context: ComponentContext): string {
  const text = questionIn(context);
  if (text === undefined) throw new Mistake({ code: 'stale-button' });
  return text;
}
