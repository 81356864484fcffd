import { Mistake } from '@magic-square/core/errors';
import type { WorksheetRequest } from '@magic-square/core/play';
import { makeWorksheet } from '@magic-square/core/play';
import { worksheetPdf } from '@magic-square/render';
import type { Paper } from '@magic-square/render/choices';
import type { Job } from '../../discord/job.js';
import type { View } from '../../discord/view.js';

/** The puzzles, then their key. Only the key names the seed, since the seed gives the key. */
export const worksheetJob: Job<{ request: WorksheetRequest; paper: Paper }> = {
  name: 'worksheet',
  lane: 'large',
  views({ request, paper }, words) {
    const sheet = makeWorksheet(request);
    const pdf = (name: string, part: 'puzzles' | 'key', content: string): View => ({
      offered: [() => ({ name, data: worksheetPdf(sheet, paper, [part], words) })],
      show({ files, notes }) {
        if (files.length === 0) throw new Mistake({ code: 'worksheet-not-attached', reasons: notes });
        return { content, files };
      },
    });
    const { puzzles, key } = words.bot.worksheet;
    return [
      pdf('worksheet.pdf', 'puzzles', puzzles(request)),
      pdf('answer-key.pdf', 'key', key(request.seed)),
    ];
  },
};
