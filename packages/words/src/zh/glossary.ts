import { calendar } from '../en/calendar.js';
import type { Glossary, Rewrite, Rewrites, ZoneNaming } from '../glossary.js';
import { DIGITS, numeral } from './numeral.js';

const HAN = '[\u3400-\u9fff]';

/** Chinese has no spaces, so each English word brings its own, and so does whatever is left. */
function rulesOf(rules: readonly Rewrite[]): Rewrites {
  const spaced = rules.map(
    ([pattern, english]): Rewrite => [pattern, typeof english === 'string' ? ` ${english} ` : english],
  );
  return { marks: HAN, rules: [...spaced, [`${HAN}+`, ' $& ']] };
}

const place = () =>
  rulesOf([
    numeral,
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

const PARTS_OF_DAY: Readonly<Record<string, string>> = {
  凌晨: 'am',
  早上: 'morning',
  早晨: 'morning',
  上午: 'am',
  中午: 'lunchtime',
  下午: 'afternoon',
  傍晚: 'evening',
  晚上: 'night',
};

const MINUTES: Readonly<Record<string, string>> = { 半: '30', '1刻': '15', '3刻': '45' };

function clock(part: string, hour: string, mark: string, minutes: string): string {
  const figures = minutes ? `${hour}:${MINUTES[minutes] ?? minutes.padStart(2, '0')}` : hour;
  if (!part) return mark === ':' ? ` ${figures} ` : ` at ${figures} `;
  // 上午12点 is noon.
  return ` at ${figures} ${part === '上午' && Number(hour) === 12 ? 'pm' : PARTS_OF_DAY[part]} `;
}

const time = () =>
  rulesOf([
    ...calendar.weekdays.map(
      (name, i): Rewrite => [
        `[本这]?${WEEK}(?:${i < 6 ? `${DIGITS[i + 1]}|${i + 1}(?![\\d点:])` : '日|天'})`,
        name,
      ],
    ),
    numeral,
    ['([今明])(早|晚)上?', (day, part) => `${day}天${part}上`],
    ['每天', ''],
    [
      String.raw`(${Object.keys(PARTS_OF_DAY).join('|')})? ?(\d{1,2})([点时]钟?|:)(半|[13]刻|\d{0,2})[分整]?`,
      clock,
    ],
    ['中午|正午', '12pm'],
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

export const zoneNaming: ZoneNaming = {
  locale: 'zh',
  place: /^(.+)时间$/,
  others: {
    'Asia/Shanghai': '北京|上海|东八区',
    'Asia/Hong_Kong': '香港',
    'Asia/Macau': '澳门',
    'Asia/Taipei': '台北',
    'Asia/Tokyo': '东京',
    'Asia/Seoul': '首尔',
    'Europe/London': '伦敦',
    'Europe/Paris': '巴黎',
    'Europe/Berlin': '柏林',
    'Europe/Madrid': '马德里',
  },
};
