import { Mistake } from '@magic-square/core/errors';
import type { SheetOptions, Worksheet, WorksheetRequest } from '@magic-square/core/play';
import { makeWorksheet, ownWorksheet, worksheetWarnings } from '@magic-square/core/play';
import { worksheetPdf } from '@magic-square/render';
import type { Paper } from '@magic-square/render/choices';
import type { Words } from '@magic-square/words';
import type { Job } from '../../discord/job.js';
import { lines, literal, MAX_CONTENT, subtext } from '../../discord/message.js';
import type { View } from '../../discord/view.js';
import { questionsInPastes } from '../inspect/reading.js';
import { refuseSecrets, type Secrets } from '../inspect/secrets.js';
import type { Pasted } from '../inspect/source.js';

/** What is kept free in a message for its heading, and for notes on its files. */
const ROOM_AROUND_WARNINGS = 500;

interface Delivery {
  readonly paper: Paper;
  /** Why there is to be no key. */
  readonly withheld: 'keyWithheld' | 'keyUnavailable' | undefined;
}

/** Only the key names the seed, since the seed gives the key. */
export const worksheetJob: Job<Delivery & { request: WorksheetRequest }> = {
  name: 'worksheet',
  lane: 'large',
  views({ request, ...delivery }, words) {
    const sheet = makeWorksheet(request);
    const { puzzles, key } = words.bot.worksheet;
    return [
      sheetView(
        sheet,
        puzzles({ ...request, easiest: sheet.puzzles[0]?.difficulty ?? request.difficulty }),
        delivery,
        words,
      ),
      keyView(sheet, key(request.seed), [], delivery, words),
    ];
  },
};

export const ownWorksheetJob: Job<
  Delivery & { pastes: readonly Pasted[]; options: SheetOptions; secrets: Secrets }
> = {
  name: 'own-worksheet',
  lane: 'slow',
  views({ pastes, options, secrets, ...delivery }, words, outOfTime) {
    const sheet = ownWorksheet(questionsInPastes(pastes), options, outOfTime);
    refuseSecrets([sheet.example ?? [], sheet.puzzles].flat(), secrets);
    const { ownPuzzles, key } = words.bot.worksheet;
    return [
      sheetView(sheet, ownPuzzles(sheet.puzzles.length), delivery, words),
      keyView(sheet, key(undefined), worksheetWarnings(sheet, words), delivery, words),
    ];
  },
};

function sheetView(sheet: Worksheet, summary: string, { paper }: Delivery, words: Words): View {
  const content = `**${sheet.title ? literal(sheet.title) : words.bot.worksheet.name}** · ${summary}`;
  return {
    offered: [
      () => ({
        name: `${words.bot.files.worksheet}.pdf`,
        data: worksheetPdf(sheet, paper, ['puzzles'], words),
      }),
    ],
    show({ files, notes }) {
      if (files.length === 0) throw new Mistake({ code: 'worksheet-not-attached', reasons: notes });
      return { content, files };
    },
  };
}

/** All that is for the requester alone. */
function keyView(
  sheet: Worksheet,
  heading: string,
  warnings: readonly string[],
  { paper, withheld }: Delivery,
  words: Words,
): View {
  const key = () => ({
    name: `${words.bot.files.key}.pdf`,
    data: worksheetPdf(sheet, paper, ['key'], words),
  });
  const all = () => ({
    name: `${words.bot.files.warnings}.txt`,
    data: Buffer.from(`${warnings.join('\n')}\n`),
  });
  const listed = warnings.map((warning) => `- ${literal(warning)}`);
  const shown = listed.filter(
    (_, i) => lines(...listed.slice(0, i + 1)).length < MAX_CONTENT - ROOM_AROUND_WARNINGS,
  );
  const isCut = shown.length < listed.length;
  const opening = withheld ? words.bot.worksheet[withheld] : heading;
  return {
    offered: [...(withheld ? [] : [key]), ...(isCut ? [all] : [])],
    show: ({ files, notes }) => ({
      content: lines(opening, ...shown, isCut && '…', ...notes.map(subtext)),
      files,
    }),
  };
}
