import { calendar } from '../en/calendar.js';
import type { Glossary, Rewrite, Rewrites } from '../glossary.js';
import { DIGITS, lexicon } from './lexicon.js';

const HAN = '[\u3400-\u9fff]';

/** Chinese has no spaces, so each English word brings its own, and so does whatever is left. */
function rulesOf(rules: readonly Rewrite[]): Rewrites {
  const spaced = rules.map(
    ([pattern, english]): Rewrite => [pattern, typeof english === 'string' ? ` ${english} ` : english],
  );
  return { marks: HAN, rules: [...spaced, [`${HAN}+`, ' $& ']] };
}

const numerals = lexicon.numeral;

const place = () =>
  rulesOf([
    numerals,
    ['[向往朝移动走跳格步方角正斜]', () => ''],
    [String.raw`([左右])([上下]) ?(\d+)`, (side, way, count) => `${side}${count}${way}${count}`],
    [String.raw`第? ?(\d+) ?行`, 'row $1'],
    [String.raw`第? ?(\d+) ?列`, 'column $1'],
    ['上', 'up'],
    ['下', 'down'],
    ['左', 'left'],
    ['右', 'right'],
    ['然后|再', 'then'],
  ]);

const WEEK = '(?:周|星期|礼拜)';

const MORNING = '上午|早上|早晨|凌晨';

/** An hour whose half of the day is in doubt stays a bare number, which is no due time. */
function clock(half: string, hour: string, minutes: string): string {
  const [number, time] = [Number(hour), `${hour}:${minutes === '半' ? 30 : minutes.padStart(2, '0')}`];
  if (number > 12 || (!half && minutes)) return ` ${time} `;
  if (!half || (half === '晚上' && (number < 5 || number === 12))) return ` ${hour}${half} `;
  const isMorning =
    number === 12 ? half === '凌晨' : MORNING.includes(half) || (half === '中午' && number === 11);
  return ` ${time}${isMorning ? 'am' : 'pm'} `;
}

const time = () =>
  rulesOf([
    ...calendar.weekdays.map(
      (name, i): Rewrite => [
        `[本这]?${WEEK}(?:${i < 6 ? `${DIGITS[i + 1]}|${i + 1}(?![\\d点:])` : '日|天'})`,
        name,
      ],
    ),
    numerals,
    ['([今明])晚', (day) => `${day}天晚上`],
    ['每天', ''],
    [String.raw`(${MORNING}|中午|下午|傍晚|晚上)? ?(\d{1,2})(?:[点时]钟?|:)(半|\d{0,2})分?`, clock],
    [String.raw`(\d{1,2}) ?月`, (month) => ` ${calendar.months[Number(month) - 1] ?? `${month}月`} `],
    ['今天', 'today'],
    ['明天', 'tomorrow'],
    ['^后天', 'day after tomorrow'],
    ['分钟', 'minutes'],
    ['个?小时', 'hours'],
    ['天', 'days'],
    [`个?${WEEK}`, 'weeks'],
    ['[年日号]|[之以]?[前后内]|公元(?!前)', ''],
  ]);

export const glossary: Glossary = { place, time };
