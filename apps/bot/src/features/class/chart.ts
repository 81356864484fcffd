import type { accuracyBySkill } from '@magic-square/core/play';
import { drawChart } from '@magic-square/render';
import type { Words } from '@magic-square/words';
import { pictureFile } from '../picture.js';
import { type Pupil, scoreOf, shareOf } from './pupils.js';

/** Of scores, in percent. */
const BANDS = [
  [80, 100],
  [60, 79],
  [40, 59],
  [0, 39],
] as const;

export function chartOf(skills: ReturnType<typeof accuracyBySkill>, pupils: readonly Pupil[], words: Words) {
  const { bySkill, byPupil, percent, band, spoken } = words.bot.classroom.chart;
  const percents = pupils.map((pupil) => Math.round(100 * scoreOf(pupil)));
  const groups = [
    {
      title: bySkill,
      bars: skills.map((each) => ({
        label: words.skills[each.skill],
        share: shareOf(each),
        value: percent(shareOf(each)),
      })),
    },
    {
      title: byPupil,
      bars: BANDS.map(([least, most]) => {
        const count = percents.filter((each) => each >= least && each <= most).length;
        return { label: band(least, most), share: count / Math.max(1, pupils.length), value: `${count}` };
      }),
    },
  ];
  return pictureFile(words.bot.files.chart, drawChart(groups), spoken(groups));
}
