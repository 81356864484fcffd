import { cube } from '@magic-square/core/construct';
import { extensionOf, formatCube } from '@magic-square/core/text';
import { drawCube, LARGEST_NUMBERED_CUBE } from '@magic-square/render';
import type { Job } from '../../discord/job.js';
import { button, codeBlock, lines, subtext } from '../../discord/message.js';
import { pictureFile } from '../picture.js';
import { type CubeState, showId } from './state.js';

/** What fits a phone's screen, and what fits a message. */
const [LARGEST_TEXT_BY_DEFAULT, LARGEST_TEXT] = [4, 7];

export const cubeJob: Job<CubeState> = {
  name: 'cube',
  lane: 'large',
  isShared: true,
  views({ n, format, theme }, words) {
    const built = cube(n);
    const { heading, rule, picture } = words.bot.cube;
    const head = lines(heading(n, built.sum), rule);
    const block = n <= LARGEST_TEXT && codeBlock(formatCube(built, 'text'));
    const switchTo = (other: 'text' | 'image') => [
      [button(words.bot.magic.buttons[other], showId.encode({ n, format: other, theme }))],
    ];
    if (block && (format === 'text' || (format === 'auto' && !theme && n <= LARGEST_TEXT_BY_DEFAULT)))
      return { content: lines(head, block), rows: switchTo('image') };

    const isPicture = format === 'auto' || format === 'image';
    const fileFormat = isPicture ? 'text' : format;
    const file = () => ({
      name: words.bot.files.cube(n) + extensionOf(fileFormat),
      data: Buffer.from(formatCube(built, fileFormat)),
    });
    return {
      offered: isPicture
        ? [
            () => pictureFile(words.bot.files.cube(n), drawCube(built, words, theme), picture(n, built.sum)),
            file,
          ]
        : [file],
      show({ files, notes }) {
        const isDrawn = files.some(({ description }) => description);
        return {
          content: lines(
            head,
            files.length === 0 && block,
            n > LARGEST_NUMBERED_CUBE && isDrawn && subtext(words.bot.magic.heatMap),
            ...notes.map(subtext),
          ),
          files,
          rows: switchTo(isDrawn ? 'text' : 'image'),
        };
      },
    };
  },
};
