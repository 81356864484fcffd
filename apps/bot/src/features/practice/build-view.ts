import type { Build } from '@magic-square/core/play';
import { BUILD_CHOICES, cellsBuilt } from '@magic-square/core/play';
import type { BoardPicture } from '@magic-square/render';
import type { Words } from '@magic-square/words';
import { ButtonStyle } from 'discord-api-types/v10';
import type { Button } from '../../discord/message.js';
import { button, lines, subtext } from '../../discord/message.js';
import type { BoardKey } from '../board/ids.js';
import { chooseId, tapId } from './ids.js';

/** A row for each walk, with its sizes. */
export function choiceRows(key: BoardKey, words: Words): Button[][] {
  return [...new Set(BUILD_CHOICES.map(({ method }) => method))].map((walk) =>
    BUILD_CHOICES.flatMap(({ method, n }, choice) =>
      method === walk
        ? button(words.bot.practice.walkChoice(method, n), chooseId.encode({ ...key, choice }), {
            primary: true,
          })
        : [],
    ),
  );
}

const LETTERS = 'ABCD';

/** The numbers so far with the last one marked, and a letter on each cell that may be chosen. */
export function buildPicture(build: Build, offered: readonly number[]): BoardPicture {
  const values = cellsBuilt(build);
  return {
    cells: values.map((value, cell) => ({
      text: value > 0 ? `${value}` : undefined,
      letter: LETTERS[offered.indexOf(cell)],
    })),
    marked: offered.length > 0 ? values.indexOf(build.placed) : undefined,
  };
}

/** The rule above the picture may be off a small screen, so its moves are repeated here. */
export function buildPrompt({ latest, placed, walk }: Build, words: Words): string {
  const { place, reminder } = words.bot.practice;
  return lines(latest && `❌ ${words.slips[latest.slip].tip}`, place(placed + 1), subtext(reminder(walk)));
}

export function letterButtons(
  key: BoardKey,
  { placed, latest }: Build,
  offered: readonly number[],
): Button[] {
  return offered.map((cell, i) => ({
    ...button(LETTERS.charAt(i), tapId.encode({ ...key, value: placed + 1, cell }), { primary: true }),
    ...(cell === latest?.cell && { style: ButtonStyle.Danger }),
  }));
}
