import { expect, test } from 'vitest';
import { parseDue } from '../src/features/class/due.js';
import { parseTime } from '../src/features/time-of-day.js';
import { parseZone, zonesMatching, zoneText } from '../src/features/zones.js';

// Monday 2 March, 23:00 in Sydney.
const due = (text) =>
  new Date(parseDue(text, Date.parse('2026-03-02T12:00Z'), 'Australia/Sydney').time)
    .toISOString()
    .slice(0, 16);

test.each([
  [['3 days', 'in 3 days', '3d', '72 hours', '72h'], '2026-03-05T12:00'],
  [['a week', '1w'], '2026-03-09T12:00'],
  [['90 min', 'in 90 minutes'], '2026-03-02T13:30'],
  [
    [
      'Friday 5pm',
      'fri at 17:00',
      '5 PM on Friday',
      '6 March, 5.00pm',
      '2026-03-06T17:00',
      'Friday 6th March 2026 17:00',
    ],
    '2026-03-06T06:00',
  ],
  [['tomorrow', 'Tuesday', 'by 3 Mar', '3/3'], '2026-03-03T12:59'],
  [['9am', 'tomorrow ０９:００'], '2026-03-02T22:00'],
  [['monday 9am'], '2026-03-08T22:00'],
  [['1 March'], '2027-03-01T12:59'],
])('%j is due at %s', (texts, time) => {
  expect(texts.map(due)).toEqual(texts.map(() => time));
});

test.each([
  ['soon', 'cannot tell'],
  ['5', 'cannot tell'],
  ['2 months', 'cannot tell'],
  ['next friday', 'cannot tell'],
  ['friday 5', 'cannot tell'],
  ['Thursday 6 March 2026', 'cannot tell'],
  ['5pm EST', 'cannot tell'],
  ['4/5', '4 May'],
  ['25:00', 'cannot tell'],
  ['today 9am', 'is past'],
  ['0 days', 'is past'],
  ['1 Jan 2030', 'over a year'],
])('"%s" is refused', (text, message) => {
  expect(() => due(text)).toThrow(message);
});

const MONDAY_NOON = Date.parse('2026-03-02T12:00Z');

test.each([
  [
    '2026-03-06T17:00',
    'viernes 17:00',
    'el viernes a las 5 de la tarde',
    'Viernes a las 17',
    'viernes 5 p. m.',
    '周五下午5点',
    '星期五17:00',
    '本周五下午五点前',
  ],
  [
    '2026-03-04T09:30',
    'miércoles a las 9 y media de la mañana',
    'pasado mañana 09:30',
    '后天上午9点半',
    '周三 09:30',
  ],
  ['2026-03-03T20:00', '明晚8点', 'mañana a las ocho de la noche', 'antes del martes 20 h'],
  ['2026-03-03T23:59', 'mañana', 'para mañana', 'martes', '明天'],
  ['2026-03-12T23:59', '12 de marzo', '12 marzo 2026', '3月12日', '三月十二号', '2026年3月12日'],
  ['2026-03-05T12:00', '3 días', 'en tres días', 'dentro de 3 dias', '3天', '三天后'],
  ['2026-03-16T12:00', 'dos semanas', '两周', '2个星期'],
  [
    '2026-03-08T12:00',
    'domingo 12:00',
    'domingo al mediodía',
    'domingo a las 12 de la mañana',
    '周日上午12点',
    '周日中午12点',
  ],
])('homework is due at %s', (time, ...texts) => {
  for (const text of texts)
    expect(parseDue(text, MONDAY_NOON, 'UTC').time, text).toBe(Date.parse(`${time}Z`));
});

test.each([
  'el próximo viernes',
  'a las 12 de la noche',
  'viernes a la 1 de la noche',
  '周五晚上1点',
  '下周五',
  '晚上12点',
  '13月1日',
])('%s could be misread, and is refused', (text) =>
  expect(() => parseDue(text, MONDAY_NOON, 'UTC')).toThrow(/cannot tell when/),
);

test.each(['5 de la tarde', 'a las 17', '下午5点', '17点', '17：00'])('%s is five in the afternoon', (text) =>
  expect(parseTime(text)).toBe(17 * 60),
);

const dueInUtc = (text, now = MONDAY_NOON) =>
  new Date(parseDue(text, now, 'UTC').time).toISOString().slice(0, 16);

test.each([
  [
    '2026-03-03T12:00',
    'tomorrow noon',
    'midday tomorrow',
    'tomorrow at 12 noon',
    'mañana al mediodía',
    '明天中午',
  ],
  ['2026-03-12T12:00', '12 March noon', '2026-03-12 noon', '12 de marzo a mediodía', '3月12日中午'],
  ['2026-03-02T20:00', 'tonight at 8', 'this evening at 8', 'esta noche a las 8', '今晚8点', '今天晚上20点'],
  [
    '2026-03-06T17:30',
    'Friday evening at 5:30',
    'half past 5 in the afternoon on Friday',
    'viernes a las 5 y media de la tarde',
    'el viernes por la tarde a las cinco y media',
    '周五下午5点半',
  ],
  ['2026-03-03T08:15', 'tomorrow morning at 8.15', 'mañana a las 8 y cuarto de la mañana', '明早8点一刻'],
  ['2026-03-03T13:00', 'mañana a la una del mediodía', 'mañana a la 1 de la tarde', '明天中午1点'],
  ['2026-03-06T10:30', '2026-03-06T10:30', '2026-03-06 10:30', 'Friday 10:30am'],
])('in words, too, it is due at %s', (time, ...texts) => {
  for (const text of texts) expect(dueInUtc(text), text).toBe(time);
});

test.each([
  (hour) => `Friday ${hour}:30`,
  (hour) => `Friday at ${hour}`,
  (hour) => `tomorrow ${hour} o'clock`,
  (hour) => `half past ${hour} on 12 March`,
  (hour) => `viernes a las ${hour}`,
  (hour) => `viernes a las ${hour} y media`,
  (hour) => `mañana a las ${hour}:15 h`,
  (hour) => `周五${hour}点`,
  (hour) => `周五${hour}点半`,
  (hour) => `明天${hour}:45`,
])('an hour that could be morning or evening is refused with both readings: form %#', (form) => {
  for (let hour = 1; hour < 12; hour++)
    expect(() => dueInUtc(form(hour)), form(hour)).toThrow(
      new RegExp(`as 0?${hour}:\\d\\d am or ${hour + 12}:`),
    );
});

test('what that refusal suggests is taken', () => {
  const morning = ['Friday 10:30 am', 'viernes 10:30 a. m.', '周五上午10:30'];
  expect(new Set(morning.map((text) => dueInUtc(text)))).toEqual(new Set(['2026-03-06T10:30']));
  expect(['00:00 am', '00:00 a. m.', '上午00:00'].map(parseTime)).toEqual([0, 0, 0]);
});

test.each([
  'tomorrow morning',
  'Friday midnight',
  'viernes 6 por la tarde',
  'Friday night at 1',
  'Friday 5pm EST',
  'Friday 9am evening',
  'viernes a las 5 menos cuarto de la tarde',
])('%s names no one time', (text) => expect(() => dueInUtc(text)).toThrow(/cannot tell when/));

test('a daily time in bare figures is on the 24-hour clock, and one in words must say which half', () => {
  expect(['9', '9:30', 'noon', '每天早上9点'].map(parseTime)).toEqual([540, 570, 720, 540]);
  for (const text of ['a las 5 y media', '5点半', "5 o'clock"])
    expect(() => parseTime(text), text).toThrow('morning or evening');
});

test('only dates that are still to come are offered', () => {
  const onBoxingDay = (text) => dueInUtc(text, Date.parse('2026-12-26T12:00Z'));
  expect(() => onBoxingDay('5/1')).toThrow(/5 January 2027 or 1 May 2027/);
  expect(() => onBoxingDay('5/1/2026')).toThrow('is past');
  expect(onBoxingDay('Tuesday 5/1')).toBe('2027-01-05T23:59');
  expect(() => dueInUtc('2/4')).toThrow(/2 April 2026 or 4 February 2027/);
});

test.each([
  ['Asia/Shanghai', 'Beijing', 'beijing time', 'China', 'Pekín', '北京', '北京时间', '中国'],
  ['Europe/Madrid', 'España', 'espana', 'hora de España', 'Spain', '西班牙'],
  ['America/New_York', 'Nueva York', '纽约'],
  ['America/Lima', 'Perú', '秘鲁'],
  ['Etc/GMT-8', 'UTC+8', 'gmt +08:00', '+8', 'ＵＴＣ＋８', 'Etc/GMT-8'],
  ['Etc/GMT+5', 'UTC-5', 'UTC−05'],
  ['UTC', 'UTC+0', 'utc'],
])('%s goes by other names', (zone, ...names) => {
  for (const name of names) {
    expect(parseZone(name), name).toBe(zone);
    if (!name.includes('/')) expect(zonesMatching(name).map(parseZone), name).toContain(zone);
  }
});

test('an offset keeps its sign', () => {
  const zone = parseZone('UTC+8');
  expect(zoneText(zone)).toBe('UTC+8');
  expect(parseDue('tomorrow noon', MONDAY_NOON, zone).time).toBe(Date.parse('2026-03-03T12:00+08:00'));
});

test('a place with several zones, or an offset with none, is refused', () => {
  expect(() => parseZone('México')).toThrow('Did you mean America/Mexico_City');
  for (const name of ['Estados Unidos', '美国', 'Australia', 'CST', 'ET', 'UTC+15', 'UTC+5:30'])
    expect(() => parseZone(name), name).toThrow('not a time zone');
});
